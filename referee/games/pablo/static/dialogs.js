// The last turns, a hand for a player with no phone, and the rules at a glance.
import { ask, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { act } from "/views/play.js";
import { helpDoor, setUp } from "/views/teaching.js";
import { art, back, card, chip } from "./cards.js";
import { hand } from "./hand.js";
import { matchOf, move } from "./match.js";
import { replay } from "./passage.js";
import { outcome } from "./song.js";

/** @import { LineView, PabloTurnView } from "views/pablo" */
/** @import { Match } from "./match.js" */

/**
 * With real cards, only the points change. Dealt ones have to go back to where they were.
 * @param {PabloTurnView} overruled
 */
export async function overrule({ turn, verdict }) {
  const { mode, hasty, last, song } = matchOf(state.play);
  const harmless = (mode === "real" && !hasty) || (turn === last?.turn && !song);
  const sure = () => confirm(t("pablo-page-go-back", { turn }), t("pablo-page-go-back-text"), t("pablo-page-overrule"));
  if (harmless || (await sure())) await act("decide", { turn, fair: verdict !== "fair" });
}

/** @type {(turn: PabloTurnView, match: Match) => HTMLElement} */
function row(turn, match) {
  const { tone, title, text } = outcome(turn, match);
  /** @param {LineView} line */
  const line = ({ seat, cards, sum }) => h("small", {}, `${match.players[seat].name}: `, cards.map(chip), ` ${sum}`);
  const label = t("pablo-page-reverse", { verdict: turn.verdict });
  const hear = { symbol: "play", "aria-label": t("pablo-page-replay-turn", { turn: turn.turn }) };
  return h(
    "li",
    { class: tone },
    icon(tone ?? "swap"),
    h("p", {}, `${turn.turn}. ${title}`, text && h("small", {}, text), !match.hasty && turn.song?.lines.map(line)),
    turn.song?.span && button({ ...hear, press: () => replay(turn) }),
    turn.song && button({ label, name: `turn ${turn.turn}`, press: () => overrule(turn) }),
  );
}

export const pastTurns = () =>
  dialog(t("pablo-page-turns-title"), ({ follow }) => {
    const list = region("ul.list", {}, (match) => match?.turns.toReversed().map((turn) => row(turn, match)));
    follow(({ play }) => list.update(play.match));
    return list;
  });

export async function pickStarter() {
  const { players } = matchOf(state.play);
  const names = ({ close }) =>
    h(
      "div.row",
      {},
      players.map(({ name }, seat) => button({ label: name, look: "main", press: () => close(seat) })),
    );
  const seat = await dialog(t("pablo-page-pick-starter"), names, { leave: t("page-cancel") });
  if (seat !== undefined) await act("player", { seat });
}

export async function peek(seat) {
  const { name } = matchOf(state.play).players[seat];
  if (!(await confirm(t("pablo-page-peek", { name }), t("pablo-page-peek-text"), t("pablo-page-peek-yes")))) return;
  await ask("pablo.peek", { seat });
  const own = hand(
    ({ play }) => matchOf(play),
    (step) => move(Object.assign(step, { seat })),
  );
  await dialog(
    t("pablo-page-peek-title", { name }),
    ({ follow }) => {
      follow(({ play, pablo }) => play.match && pablo.peek && own.update(matchOf(play), pablo.peek));
      return own.element;
    },
    { leave: t("pablo-page-hide") },
  );
  if (state.link === "open") await ask("pablo.peek");
}

const sample = (level, word) => chip({ level, word });
const EXAMPLES = {
  song: () => [sample("easy", "1"), sample("medium", "2"), sample("hard", "3")],
  wild: () => sample("wild", t("pablo-page-help-kind")),
  combo: () => h("b", {}, "× 2"),
  token: () => art("token"),
  tomato: () => art("tomato"),
  audience: () => icon("swap"),
};

/** A rule in pictures, for the coach. */
export const example = (rule) => EXAMPLES[rule]?.();

const blank = (level) => card({ level, word: "♪" });
const rule = (name, text) => h("li", {}, h("div", {}, example(name)), h("p", {}, text));
const rules = () => [
  setUp([
    [["easy", "easy", "medium", "hard", "wild"].map(blank), t("pablo-page-help-hand")],
    [[back(""), ["medium", "easy", "wild", "easy", "easy"].map(blank)], t("pablo-page-help-row")],
    [[art("token"), art("token"), art("token"), art("tomato")], t("pablo-page-help-pieces")],
  ]),
  h("p", {}, t("pablo-page-help-aim")),
  h(
    "ul.list.pablo-rules",
    {},
    rule("song", t("pablo-page-help-song")),
    rule("wild", t("pablo-page-help-wild")),
    rule("combo", t("pablo-page-help-combo")),
    rule("token", t("pablo-page-help-token")),
    rule("tomato", t("pablo-page-help-tomato")),
    rule("audience", t("pablo-page-help-audience")),
  ),
  h("p", {}, t("pablo-page-help-hasty")),
  h("small", {}, t("pablo-page-help-voice"), " ", t("pablo-page-help-real")),
];

export const help = helpDoor(t("pablo-page-help"), rules);
