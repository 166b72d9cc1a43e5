// Pablo on a phone: the player's own cards or, for the Hasty, a buzzer.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { nudger, send } from "/views/handset.js";
import { nameTag } from "/views/names.js";
import { art, card, scored } from "./cards.js";
import { hand } from "./hand.js";
import { matchOf } from "./match.js";
import { outcome, standings, winnersTitle } from "./song.js";

/** @import { HandView, HastyView } from "views/pablo" */
/** @import { Build, Screen } from "/shell/router.js" */
/** @import { Match } from "./match.js" */

/** @param {Match} match */
function waitsFor(match) {
  const { phase, player, song } = match;
  if (phase === "sung") return song?.lines[0]?.seat === player ? undefined : player;
  return { turn: player, singing: player, drawing: match.hasty ? null : match.drawer }[phase];
}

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
    sung: () =>
      waitsFor(match) === undefined
        ? t("pablo-page-any-tomato")
        : who("pablo-page-your-cards", "pablo-page-which-cards"),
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
  const top = region("header", { role: "status" }, ({ player: { points, tokens, ...player }, text, hasty }) => [
    h(
      "p",
      {},
      nameTag(player),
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
  const nudge = nudger();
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
    nudge(due);
  });
  return h("main.pablo.pablo-phone", {}, top, news, own.element, other);
}

/** @type {Screen} */
export default {
  when: ({ seat }) => seat.match?.game === "pablo" && seat.own,
  build,
  styles: ["cards.css", "phone.css"],
};
