// Pablo's table: with real cards or dealt ones, in full or for the Hasty.
import { state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { inviteOnce, phones } from "/views/phones.js";
import { act, onReplay, toolBar } from "/views/play.js";
import { banner, verdict } from "./banner.js";
import { art, back, card, chip, counted } from "./cards.js";
import { help, overrule, pastTurns, peek } from "./dialogs.js";
import { entry } from "./entry.js";
import { playTomatoes, playable, replay, stopPassage } from "./passage.js";
import { plates, songLyrics, standings } from "./song.js";
import { voice } from "./voice.js";

const move = (play, seat) => act("move", { play, seat });
const handHere = ({ seat, joined }) =>
  !joined && !state.play.match.hasty && { label: "Show the hand here", name: `peek ${seat}`, press: () => peek(seat) };
const replayLatest = () => playable(state.play.match) && replay(playable(state.play.match));

const tools = (match) => [
  { ...help, label: null, name: "help", "aria-label": help.label },
  match.mode === "dealt" && phones(handHere),
  {
    "aria-label": "Turns",
    title: "The last turns",
    name: "turns",
    symbol: "clock",
    key: "V",
    disabled: !match.last,
    press: pastTurns,
  },
  {
    "aria-label": "Replay",
    title: "Replay the song",
    name: "replay",
    symbol: "play",
    key: "R",
    disabled: !playable(match),
    press: replayLatest,
  },
  {
    label: "Overrule",
    symbol: "swap",
    key: "O",
    disabled: !match.last?.song || Boolean(match.song),
    press: () => overrule(state.play.match.last),
  },
];

/** A tap gives the turn to a player with real cards, and shows the hand of one who has no phone. */
function singer({ name, points, tokens }, seat, { current, arbiter, target, real, away }) {
  const notes = [seat === arbiter && "arbiter", away.includes(seat) && "show hand"].filter(Boolean);
  const content = [
    h("strong", {}, name),
    h("b", {}, String(points).replace("-", "−")),
    h(
      "small",
      { title: target && counted(tokens, "token") },
      Array.from({ length: tokens ?? 0 }, () => art("token")),
      h("span", {}, notes.join(" · ")),
    ),
    target && h("progress", { value: Math.max(points, 0), max: target.points, "aria-label": `of ${target.points}` }),
  ];
  const press = target && (real ? () => act("player", { seat }) : away.includes(seat) && (() => peek(seat)));
  const attributes = { "aria-current": seat === current && "true" };
  return press
    ? button({ ...attributes, look: "score", name: `seat ${seat}`, press }, content)
    : h("div.score", attributes, content);
}

function market({ phase, drawer, deck, row, fresh }) {
  const offered = (label, play, face) =>
    phase === "drawing"
      ? button({ look: "pick", name: play, "aria-label": label, press: () => move(play, drawer) }, face)
      : face;
  return h(
    "section.market",
    { "aria-label": "The row" },
    h(
      "div.cards",
      {},
      offered("Take one from the deck", "draw", back(deck)),
      row.map((face, place) => offered(`Take ${face.word}`, `draw ${place}`, card(face))),
    ),
    fresh.length > 0 && [
      h("small", {}, "Recover a discard for two cards:"),
      h(
        "div.fresh",
        {},
        fresh.map(({ level, word }) => chip({ level, word })),
      ),
    ],
  );
}

function recap(match) {
  const { last, players, hasty } = match;
  const song = last?.song;
  return (
    last && h("section.recap", {}, verdict(last, match), song && [!hasty && plates(song, players), songLyrics(song)])
  );
}

function fullStage(match) {
  const { song, phase, players, mode, last, target } = match;
  if (song) {
    const open = ["singing", "sung"].includes(phase);
    const hint = mode === "real" ? "Lay your cards as you sing." : "Tap your cards on the phone as you sing.";
    if (!song.lines.length)
      return h("div.hint", {}, art("mic"), phase === "singing" ? hint : "No card has been laid yet.");
    return h("section.recap", {}, plates(song, players, open && move), songLyrics(song));
  }
  const welcome =
    !last && h("div.hint", {}, art("mic"), h("p", {}, target.name, h("small", {}, `First to ${target.points} points`)));
  return [welcome, recap(match), mode === "dealt" && market(match)];
}

function hastyStage(match) {
  const { song, deck, card: face } = match;
  return [
    h(
      "section.hurry",
      {},
      back(`${deck} left`),
      face ? card(face) : h("div.note-card.blank", {}, h("div", {}, "Turn up a card")),
    ),
    song ? song.words && h("section.recap", {}, songLyrics(song)) : recap(match),
  ];
}

function build({ follow }) {
  const scores = region("div.scores", {}, (facts) => facts.players.map((player, seat) => singer(player, seat, facts)));
  const scene = region("div.scene", {}, (match) => {
    if (match.phase === "over") return [standings(match), recap(match)];
    return match.hasty ? hastyStage(match) : fullStage(match);
  });
  const hearing = voice(follow, ({ pablo }) => pablo.quiet);
  const typed = state.play.match.mode === "real" && entry();
  const stage = h("div.boards", {}, scene, hearing, typed);
  const element = h("main.table.pablo", {}, toolBar(follow, tools), scores, stage, banner(follow));
  follow(({ play: { match }, phones: { seats }, sound, pablo }) => {
    const { players, phase, arbiter, target, hasty, mode } = match;
    const away = hasty ? [] : seats.filter(({ joined }) => !joined).map(({ seat }) => seat);
    const current = phase === "over" ? null : (match.drawer ?? match.player);
    element.dataset.phase = phase;
    scores.update({ players, current, arbiter, target, real: mode === "real", away });
    scene.update({ ...match, turns: null, can: null });
    hearing.hidden = phase !== "singing" || pablo.quiet === null || Boolean(sound.deaf);
    if (!typed) return;
    typed.hidden = hasty ? ["paused", "over"].includes(phase) : !["singing", "sung"].includes(phase);
    if (!typed.hidden) typed.update(match);
  });
  playTomatoes(follow, stage);
  onReplay(follow, replayLatest);
  if (!state.play.match.hasty) inviteOnce(follow, handHere);
  return element;
}

export const pabloTable = {
  when({ play }) {
    if (!play.match) stopPassage();
    return play.match?.game === "pablo";
  },
  build,
};
