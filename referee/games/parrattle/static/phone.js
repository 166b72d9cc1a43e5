// Parrattle on a phone: a buzzer for the race, and the answers to the referee's questions.
import { delay, moment } from "/shell/clock.js";
import { ask, state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { listed, t } from "/shell/words.js";
import { nudger, send } from "/views/handset.js";
import { nameTag } from "/views/names.js";

/** @import { ParrattleView } from "views/parrattle" */

/** Milliseconds between looks at the measured delay. */
const GLANCE_MS = 500;

const word = (word) => t("parrattle-word", { word });
const answer = (label, step, look = "main plain") => button({ label, look, press: () => send(step) });

/**
 * The question that is open, and its answers.
 * @type {(match: ParrattleView, seat: number) => [string, unknown] | null}
 */
function question({ phase, player, players, last, forbidden, swap_choices: into, maybe_winner: winner }, seat) {
  if (["paused", "over"].includes(phase)) return null;
  if (phase === "race") {
    const names = players.map(({ name }, seat) => answer(name, { type: "losers", seats: [seat] }));
    return [t("parrattle-page-who-slowest"), names];
  }
  if (phase === "swap" && player === seat && into.length === 1) {
    const pawns = forbidden.map((out) => answer(t("parrattle-page-out", { out: word(out) }), { type: "swap", out }));
    return [t("parrattle-page-which-swap"), pawns];
  }
  if (winner !== null) {
    const who = { player: players[winner].name };
    return [t("parrattle-page-has-won", who), answer(t("parrattle-page-wins", who), { type: "won", seat: winner })];
  }
  if (last?.verdict !== "unsure") return null;
  const decide = (label, fair, look) => answer(label, { type: "decide", fair, turn: last.turn }, look);
  return [
    t("parrattle-page-headline", { verdict: last.verdict, player: last.player }),
    [decide(t("parrattle-page-fair"), true, "main fair"), decide(t("parrattle-page-foul"), false, "main danger")],
  ];
}

/** @type {(facts: {match: ParrattleView, seat: number}) => unknown} */
function news({ match, seat }) {
  const [title, answers] = question(match, seat) ?? [];
  const { last, can, player, players, phase } = match;
  const takers = phase !== "over" && last?.takes_pile.length ? last.takes_pile : null;
  const turn = { name: "turn", look: "main", press: () => ask("buzzer.turn", { stage: state.seat.stage }) };
  return [
    title
      ? h("h2", {}, title)
      : takers && h("h2", {}, t("parrattle-page-takes", { players: listed(takers), count: takers.length })),
    (title || takers) && last && phase !== "swap" && h("small", {}, last.why),
    h(
      "div.row",
      {},
      answers,
      can.includes("turn") &&
        player === seat &&
        button({ label: t("parrattle-page-turn", { player: players[seat].name }), ...turn }),
    ),
  ];
}

/** It is there all game and never moves, or its coming would give the race away. */
function buzzer() {
  const buzz = ({ timeStamp }) => {
    const error = delay();
    navigator.vibrate?.(30);
    return ask("buzzer.press", { at: error === null ? null : moment(timeStamp), error: error ?? 0 });
  };
  const margin = region("small", {}, (ms) =>
    ms === null ? t("parrattle-page-measuring") : t("parrattle-page-delay", { milliseconds: ms }),
  );
  function measure() {
    const seconds = delay();
    margin.update(seconds && Math.ceil(1000 * seconds));
    setTimeout(() => margin.isConnected && measure(), GLANCE_MS);
  }
  measure();
  // A click comes only when the finger is lifted.
  const press = (event) => event.detail || buzz(event);
  const options = { label: t("parrattle-page-shout"), look: "buzz", "data-repeats": true, onpointerdown: buzz, press };
  return h("div.own-buzzer", {}, button(options), margin);
}

/** @type {import("/shell/router.js").Build} */
function build({ follow }) {
  const top = region("header", { role: "status" }, ({ player, prompt }) => [nameTag(player), h("h1", {}, prompt)]);
  const [middle, foot, nudge] = [region("section.asked", {}, news), buzzer(), nudger()];
  follow(({ seat: own }) => {
    const [match, seat] = [/** @type {ParrattleView} */ (own.match), Number(own.seat)];
    const due = match.phase === "ready" && match.player === seat;
    // In a race the table's prompt is the question, which stands below.
    top.update({
      player: match.players[seat],
      prompt: match.phase === "race" ? t("parrattle-page-shout") : match.prompt,
    });
    top.classList.toggle("due", due);
    middle.update({ match: { ...match, heard: null, clock: null, piles: [] }, seat });
    foot.hidden = middle.hidden = match.phase === "over";
    nudge(due);
  });
  return h("main.parrattle-phone", {}, top, middle, foot);
}

/** @type {import("/shell/router.js").Screen} */
export default { when: ({ seat }) => seat.match?.game === "parrattle", build, styles: ["phone.css"] };
