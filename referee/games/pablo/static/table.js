// Pablo's table: with real cards or dealt ones, in full or for the Hasty.
import { state } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { finale } from "/views/evening.js";
import { crowd, nameTag } from "/views/names.js";
import { away, inviteOnce, phones } from "/views/phones.js";
import { act, onReplay, toolBar } from "/views/play.js";
import { banner } from "./banner.js";
import { art, back, card, chip, figure } from "./cards.js";
import { example, help, overrule, pastTurns, peek } from "./dialogs.js";
import { ears } from "./ears.js";
import { entry } from "./entry.js";
import { matchOf, move } from "./match.js";
import { playable, playTomatoes, replay, stopPassage } from "./passage.js";
import { outcome, plates, songLyrics, standings } from "./song.js";
import { voice } from "./voice.js";

/** @import { FullView, HastyView, SingerView, TargetView } from "views/pablo" */
/** @import { Build, Screen } from "/shell/router.js" */
/** @import { Match } from "./match.js" */
/** @typedef {{current: number | null, arbiter: number, target?: TargetView, real: boolean, absent: number[]}} Seating */

const handHere = ({ seat, joined }) =>
  !joined &&
  !matchOf(state.play).hasty && { label: t("pablo-page-hand-here"), name: `peek ${seat}`, press: () => peek(seat) };

function replayLatest() {
  const turn = playable(matchOf(state.play));
  return turn && replay(turn);
}

function overruleLast() {
  const { last } = matchOf(state.play);
  return last && overrule(last);
}

/** @param {Match} match */
const tools = (match) => [
  { ...help, label: undefined, name: "help", "aria-label": help.label },
  match.mode === "dealt" && phones(handHere),
  {
    "aria-label": t("pablo-page-turns"),
    title: t("pablo-page-turns-title"),
    name: "turns",
    symbol: "clock",
    key: "V",
    disabled: !match.last,
    press: pastTurns,
  },
  {
    "aria-label": t("pablo-page-replay"),
    title: t("pablo-page-replay-title"),
    name: "replay",
    symbol: "play",
    key: "R",
    disabled: !playable(match),
    press: replayLatest,
  },
  {
    label: t("pablo-page-overrule"),
    symbol: "swap",
    key: "O",
    disabled: !match.last?.song || Boolean(match.song),
    press: overruleLast,
  },
];

/**
 * A tap gives the turn to a player with real cards, and shows the hand of one who has no phone.
 * @type {(player: SingerView, seat: number, seating: Seating) => HTMLElement}
 */
function singer(player, seat, { current, arbiter, target, real, absent }) {
  const { points, tokens } = player;
  const notes = [seat === arbiter && t("pablo-page-arbiter"), absent.includes(seat) && t("pablo-page-show-hand")];
  const goal = target && { max: target.points, "aria-label": t("pablo-page-of-target", { points: target.points }) };
  const content = [
    h("strong", {}, nameTag(player)),
    h("b", {}, figure(points)),
    h(
      "small",
      { title: target && t("pablo-page-tokens", { count: tokens }) },
      Array.from({ length: tokens }, () => art("token")),
      h("span", {}, notes.filter(Boolean).join(" · ")),
    ),
    goal && h("progress", { value: Math.max(points, 0), ...goal }),
  ];
  const press = target && (real ? () => act("player", { seat }) : absent.includes(seat) && (() => peek(seat)));
  const attributes = { "aria-current": seat === current && "true" };
  return press
    ? button({ ...attributes, look: "score", name: `seat ${seat}`, press }, content)
    : h("div.score", attributes, content);
}

/** @param {FullView} match */
function market({ phase, drawer: seat, deck, row, fresh }) {
  function offered(label, face, place) {
    const press = () => move({ type: "draw", place, seat });
    return phase === "drawing"
      ? button({ look: "pick", name: `draw ${place}`, "aria-label": label, press }, face)
      : face;
  }
  return h(
    "section.market",
    { "aria-label": t("pablo-page-row") },
    h(
      "div.cards",
      {},
      offered(t("pablo-page-take-from-deck"), back(deck), null),
      row.map((face, place) => offered(t("pablo-page-take", { word: face.word }), card(face), place)),
    ),
    fresh.length > 0 && [
      h("small", {}, t("pablo-page-discards")),
      h(
        "div.fresh",
        {},
        fresh.map(({ level, word }) => chip({ level, word })),
      ),
    ],
  );
}

/** @param {Match} match */
function recap(match) {
  const { last, players, hasty } = match;
  if (!last) return null;
  const { tone, title, text } = outcome(last, match);
  const words = [tone && icon(tone), h("h2", {}, title), text && h("p", {}, text)];
  const song = last.song && [!hasty && plates(last.song, players), songLyrics(last.song)];
  return h("section.recap", {}, h("header.verdict", { class: tone, role: "status" }, words), song);
}

/** @param {FullView} match */
function fullStage(match) {
  const { song, phase, players, mode, last, target } = match;
  const hint = (content) => h("div.hint", {}, art("mic"), content);
  if (song?.lines.length) {
    const open = ["singing", "sung"].includes(phase);
    return h("section.recap", {}, plates(song, players, open ? move : undefined), songLyrics(song));
  }
  if (song) return hint(phase === "singing" ? t("pablo-page-lay-hint", { mode }) : t("pablo-page-nothing-laid"));
  const welcome = hint(h("p", {}, target.name, h("small", {}, t("pablo-page-first-to", { points: target.points }))));
  return [last ? recap(match) : welcome, mode === "dealt" && market(match)];
}

/** @param {HastyView} match */
function hastyStage(match) {
  const { song, deck, card: face } = match;
  const shown = face ? card(face) : h("div.note-card.blank", {}, h("div", {}, t("pablo-page-turn-up")));
  return [
    h("section.hurry", {}, back(t("pablo-page-left", { count: deck })), shown),
    song ? song.words && h("section.recap", {}, songLyrics(song)) : recap(match),
  ];
}

/** @type {Build} */
function build({ follow }) {
  const scores = region("div.scores", {}, ([players, seating]) =>
    players.map((player, seat) => singer(player, seat, seating)),
  );
  const story = finale(follow);
  const scene = region("div.scene", {}, (match) => {
    if (match.phase === "over") return [standings(match), story];
    return match.hasty ? hastyStage(match) : fullStage(match);
  });
  const hearing = voice(follow, ({ pablo }) => pablo.quiet ?? 0);
  const typed = matchOf(state.play).mode === "real" ? entry() : null;
  const stage = h("div.boards", {}, scene, hearing, typed?.element);
  const element = h(
    "main.table.pablo",
    {},
    toolBar(follow, tools, { ears: ears(follow), example }),
    scores,
    stage,
    banner(follow),
  );
  follow(({ play, sound, pablo }) => {
    const match = matchOf(play);
    const { players, player, phase, arbiter, mode } = match;
    const full = match.hasty ? undefined : match;
    const absent = full ? away() : [];
    crowd(scores, players);
    const current = phase === "over" ? null : (full?.drawer ?? player);
    element.dataset.phase = phase;
    scores.update([players, { current, arbiter, target: full?.target, real: mode === "real", absent }]);
    scene.update({ ...match, turns: null, can: null });
    hearing.hidden = phase !== "singing" || pablo.quiet === null || Boolean(sound.deaf);
    typed?.update(match);
  });
  playTomatoes(follow, stage);
  onReplay(follow, replayLatest);
  inviteOnce(follow, handHere);
  return element;
}

/** @type {Screen} */
export const tableScreen = {
  when({ play }) {
    if (!play.match) stopPassage();
    return play.match?.game === "pablo";
  },
  build,
};
