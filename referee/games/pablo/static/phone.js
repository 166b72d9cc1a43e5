// Pablo on a phone: the player's own cards or, for the Hasty, a buzzer.
import { ask } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { art, card, scored } from "./cards.js";
import { hand } from "./hand.js";
import { matchOf } from "./match.js";
import { outcome, standings, winnersTitle } from "./song.js";

/** @import { HandView, HastyView } from "views/pablo" */
/** @import { Build, Screen } from "/shell/router.js" */
/** @import { Match, Send } from "./match.js" */

const BUZZ_MS = 80;
/** @type {Send} */
const send = (step) => ask("seat.act", { step });

/** @param {Match} match */
const waitsFor = (match) =>
  ({ turn: match.player, singing: match.player, drawing: match.hasty ? null : match.drawer })[match.phase];

/** @type {(match: Match, seat: number) => string} */
function status(match, seat) {
  const { phase, players, arbiter, winners } = match;
  const actor = waitsFor(match) ?? arbiter;
  const who = (mine, theirs) => t(actor === seat ? mine : theirs, { name: players[actor].name });
  return {
    paused: () => t("pablo-page-paused"),
    race: () => t("pablo-page-race"),
    turn: () => who("pablo-page-your-turn", "pablo-page-turn"),
    drawing: () => who("pablo-page-you-draw", "pablo-page-drawing"),
    singing: () => who("pablo-page-sing-now", "pablo-page-singing"),
    sung: () => t("pablo-page-any-tomato"),
    checking: () => t("pablo-page-listening"),
    question: () => who("pablo-page-you-decide", "pablo-page-decides"),
    over: () => (winners.includes(seat) ? t("pablo-page-you-win") : winnersTitle(match)),
  }[phase]();
}

/** @type {(match: HastyView, seat: number) => unknown} */
function buzzer({ phase, player, card: face }, seat) {
  const mine = phase === "singing" && player === seat;
  const options = mine
    ? { label: t("pablo-page-done"), press: () => send({ type: "done" }) }
    : { label: t("pablo-page-claim"), press: () => send({ type: "sing" }) };
  return [face && card(face), button({ ...options, look: "main", disabled: !mine && phase !== "race" }, art("mic"))];
}

/** @type {Build} */
function build({ follow }) {
  const top = region("header", { role: "status" }, ({ player: { name, points, tokens }, text, hasty }) => [
    h(
      "p",
      {},
      h("span", {}, name),
      Array.from({ length: tokens }, () => art("token")),
      h("b", {}, scored(points, hasty)),
    ),
    h("h1", {}, text),
  ]);
  const news = region(
    "div.last-news",
    {},
    (last) => last && h("p", { class: last.tone }, last.title, h("small", {}, last.text)),
  );
  const own = hand(({ seat }) => matchOf(seat), send);
  const other = region("div.buzzer", {}, ([match, seat]) =>
    match.phase === "over" ? standings(match) : buzzer(match, seat),
  );
  let wasDue = false;
  follow((state) => {
    const [match, mine] = [matchOf(state.seat), /** @type {HandView} */ (state.seat.own)];
    const { phase, players, hasty, last, song } = match;
    const due = waitsFor(match) === mine.seat;
    const sum = !hasty && last?.song?.lines.find(({ seat }) => seat === mine.seat)?.sum;
    top.update({ player: players[mine.seat], text: status(match, mine.seat), hasty });
    top.classList.toggle("due", due);
    news.update(!song && last && { ...outcome(last, match), ...(sum && { text: t("pablo-page-your-sum", { sum }) }) });
    own.element.hidden = hasty || phase === "over";
    other.hidden = !own.element.hidden;
    if (other.hidden) own.update(match, mine);
    else other.update([match, mine.seat]);
    if (due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    wasDue = due;
  });
  return h("main.pablo.pablo-phone", {}, top, news, own.element, other);
}

/** @type {Screen} */
export default { when: ({ seat }) => seat.match?.game === "pablo", build, styles: ["cards.css", "phone.css"] };
