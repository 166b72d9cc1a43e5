// The foot of the table: the verdict with its reason, and the buttons for what can happen next.
import { ask, state } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { act, confetti, paused } from "/views/play.js";
import { leave } from "/views/program.js";
import { badge, word } from "./cards.js";
import { current } from "./match.js";
import { raceBanner } from "./race.js";
import { headline } from "./turns.js";

/** @import { Colour, OpenRaceView, ParrattleView, RuledView } from "views/parrattle" */
/** @typedef {ParrattleView & {name: string, held: boolean, race: OpenRaceView | null}} Facts */
/** @typedef {{tone?: string, title?: string, text?: string | false, buttons?: unknown}} Content The tone is also the icon's name. */

/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 30;
const LONG_TEXT = 80;

const main = (label, press, more) => button({ label, key: "Space", look: "main", press, ...more });
/** @param {RuledView | null} last */
const verdict = (last) =>
  last && {
    tone: last.verdict === "fair" && !last.card && !last.by_table ? undefined : last.verdict,
    title: headline(last),
    text: last.why,
  };
/** @param {RuledView} [about] With real cards, play may have gone on by the time that the table answers. */
const settle = (about) => [
  button({
    label: t("parrattle-page-fair"),
    symbol: "fair",
    key: "F",
    look: "main fair",
    press: () => act("decide", { fair: true, turn: about?.turn }),
  }),
  button({
    label: t("parrattle-page-foul"),
    symbol: "foul",
    key: "X",
    look: "main danger",
    press: () => act("decide", { fair: false, turn: about?.turn }),
  }),
];

/** @param {Pick<Facts, "maybe_winner" | "players">} facts */
function winnerAsked({ maybe_winner: seat, players }) {
  if (seat === null) return null;
  const player = players[seat].name;
  return {
    tone: "unsure",
    title: t("parrattle-page-has-won", { player }),
    text: t("parrattle-page-has-won-text", { player }),
    buttons: main(t("parrattle-page-wins", { player }), () => act("won", { seat })),
  };
}

const whichGoesOut = (colours) => t("parrattle-page-which-out", { colour: word(colours[0]) });

/** @param {{into?: Colour, out: Colour}} swap */
function swapButton({ into, out }, key) {
  const label = into
    ? t("parrattle-page-in-and-out", { into: word(into), out: word(out) })
    : t("parrattle-page-out", { out: word(out) });
  return button(
    { label, key, look: `tinted is-${out} ${into ? "" : "main"}`, press: () => act("swap", { into, out }) },
    badge(out),
  );
}

/** @type {Record<string, (facts: Facts) => Content>} */
const PHASES = {
  ready: ({ last, name, held }) => ({
    ...(last
      ? verdict(last)
      : { title: t("parrattle-page-starts", { player: name }), text: t("parrattle-page-first-hint") }),
    buttons: main(t("parrattle-page-turn", { player: name }), () => ask("play.turn", { stage: state.play.stage }), {
      name: "turn",
      disabled: held,
    }),
  }),
  between: ({ last, name, ...facts }) =>
    winnerAsked(facts) ?? {
      ...(last?.takes_pile.length
        ? verdict(last)
        : {
            title: t("parrattle-page-starts", { player: name }),
            text: t(last ? "parrattle-page-between" : "parrattle-page-just-play"),
          }),
      buttons:
        last?.verdict === "unsure"
          ? settle(last)
          : button({ label: t("parrattle-page-start-round"), key: "Space", press: () => act("start-round") }),
    },
  showing: ({ name }) => ({ title: t("parrattle-page-call-it", { player: name }) }),
  listening(facts) {
    const { mode, last, maybe_forbidden: doubtful } = facts;
    if (mode === "dealt") return PHASES.showing(facts);
    if (facts.maybe_winner !== null) return winnerAsked(facts) ?? {};
    const end = button({ label: t("parrattle-page-end-round"), key: "N", press: () => act("end-round") });
    if (!last || last.takes_pile.length)
      return { title: t("parrattle-page-round-on"), text: t("parrattle-page-wrong-player"), buttons: end };
    if (last.verdict === "unsure") return { ...verdict(last), buttons: settle(last) };
    if (doubtful.length !== 2 || !last.heard?.startsWith("parra-")) return { ...verdict(last), buttons: end };
    const swaps = doubtful.map((out, index) => swapButton({ out }, String(index + 8)));
    return { ...verdict(last), text: whichGoesOut(doubtful), buttons: swaps };
  },
  swap({ swap_choices: colours, forbidden }) {
    // There is a choice of colours only where the table passed a call that the referee did not catch.
    const known = colours.length === 1;
    const swaps = colours.flatMap((into) => forbidden.map((out) => (known ? { out } : { into, out })));
    return {
      tone: "fair",
      title: known ? t("parrattle-page-goes-in", { colour: word(colours[0]) }) : t("parrattle-page-which-swap"),
      text: known && whichGoesOut(forbidden),
      buttons: swaps.map((swap, index) => swapButton(swap, String(index + 1))),
    };
  },
  unsure: ({ last }) => ({ ...verdict(last), buttons: settle() }),
  race: raceBanner,
  paused: ({ pause }) => paused(pause),
  over: ({ players, player, winner, mode }) => ({
    tone: "crown",
    title: t("parrattle-page-wins", { player: players[winner ?? player].name }),
    text: t("parrattle-page-wins-text", { mode }),
    buttons: [
      mode === "real" && button({ label: t("parrattle-page-again"), key: "Shift+N", press: () => ask("play.rematch") }),
      main(t("parrattle-page-new-game"), leave, { key: "N" }),
    ],
  }),
};

/** @param {import("/shell/connection.js").Follow} follow */
export function banner(follow) {
  const element = region("section.banner", { role: "status" }, (/** @type {Facts} */ facts) => {
    const { tone, title = "", text, buttons } = PHASES[facts.phase](facts);
    element.dataset.tone = tone ?? "";
    return [
      tone && icon(tone),
      h(
        "div.words",
        {},
        h("h2", { class: title.length > LONG_TITLE && "long" }, title),
        text && h("p", { class: text.length > LONG_TEXT && "long" }, text),
        facts.warning && h("small", {}, facts.warning),
      ),
      h("div.row", {}, buttons),
      tone === "crown" && confetti(),
    ];
  });
  follow(({ play: { held }, race: { open } }) => {
    const match = current();
    // What changes with every sound is left out, or a button could be redrawn under a finger.
    const steady = { ...match, heard: null, clock: null, turns: [], race: open && { ...open, pressed: [] } };
    element.update({ ...steady, held, name: match.players[match.player].name });
  });
  return element;
}
