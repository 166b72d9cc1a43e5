// Plays the passage that a tomato is about, and follows it in the words on the screen.
import { replayRuling } from "/replay/ruling.js";
import { player } from "/replay/viewer.js";
import { ask, state } from "/shell/connection.js";
import { t } from "/shell/words.js";
import { matchOf } from "./match.js";
import { allCards, findings, outcome } from "./song.js";

/** @import { PabloTurnView, SongView } from "views/pablo" */
/** @import { Follow } from "/shell/connection.js" */
/** @import { Match } from "./match.js" */
/** @typedef {PabloTurnView | {turn: number, song: SongView}} Sung A past turn, or the song that is being ruled on. */

/** Seconds played on each side of a word that was found: its line of the song. */
const AROUND = 2.5;
/** Seconds played on each side of the words, when the whole song is in question. */
const MARGIN = 1;
/** The announcer needs a moment to begin. */
const BREATH_MS = 400;

/** @param {SongView} song */
function stretch({ span, tomato, lines, words }) {
  const [start, end] = span ?? [0, 0];
  const laid = lines.find(({ seat }) => seat === tomato?.target)?.cards ?? [];
  const [found] = findings(laid.filter((_, place) => place === tomato?.card));
  let [from, to] = words?.length ? [words[0][1] - MARGIN, words[words.length - 1][2] + MARGIN] : [start, end];
  if (found) [from, to] = [found.start - AROUND, found.end + AROUND];
  return [Math.max(from, start), Math.min(to, end)];
}

/**
 * The song that is being ruled on, or else the last turn, if its sound can be played.
 * @type {(match: Match) => Sung | null}
 */
export function playable({ song, number, last }) {
  const turn = song ? { turn: number, song } : last;
  return turn?.song?.span ? turn : null;
}

let stop = () => {};

/**
 * Opens the waveform.
 * @param {Sung} turn
 */
export function replay(turn) {
  stop();
  const { song } = turn;
  if (!song) return;
  const title = "verdict" in turn ? outcome(turn, matchOf(state.play)).title : t("pablo-page-the-song");
  const text = song.words?.map(([word]) => word).join(" ") || song.why;
  return replayRuling({ turn: turn.turn, title, text, labels: findings(allCards(song)), from: stretch(song)[0] });
}

/**
 * Marks the word that is being sung.
 * @type {(stage: HTMLElement, now: number | null) => void}
 */
function light(stage, now) {
  const words = [...stage.querySelectorAll(".lyrics [data-start]")];
  const sung = words.findLast((word) => now !== null && Number(word.getAttribute("data-start")) <= now);
  for (const word of words) word.classList.toggle("now", word === sung);
  stage.classList.toggle("playing", now !== null);
}

/** @type {(turn: Sung, stage: HTMLElement) => Promise<void>} */
async function play({ turn, song }, stage) {
  let stopped = false;
  stop = () => {
    stopped = true;
  };
  const excerpt = await ask("replay.turn", { number: turn });
  if (!excerpt?.url || !song || stopped) return;
  const [from, to] = stretch(song);
  const rest = () => {
    stop = () => {};
    light(stage, null);
  };
  // A browser may refuse to play before the page has been touched. The Replay button is still there.
  const sound = player(
    (now) => (now === null ? rest() : now >= to ? stop() : light(stage, now)),
    (refused) => refused && rest(),
  );
  stop = () => {
    rest();
    sound.stop();
  };
  await sound.play(excerpt.url, from, to, 1);
}

/** @param {Match} match */
function disputed(match) {
  const turn = !match.hasty && match.phase !== "paused" ? playable(match) : null;
  return turn?.song?.tomato && turn.song.judge !== "table" ? turn : null;
}

/**
 * When a tomato has been thrown and the announcer has had its say, plays the passage once. A new song cuts it short.
 * @type {(follow: Follow, stage: HTMLElement) => void}
 */
export function playTomatoes(follow, stage) {
  /** @param {Sung | null} turn */
  const name = (turn) => turn && `${turn.turn} ${turn.song?.tomato?.just === null || turn.song?.judge === "arbiter"}`;
  let known = name(disputed(matchOf(state.play)));
  let due = null;
  follow(({ play: part, songs }) => {
    const turn = disputed(matchOf(part));
    // Once the arbiter has ruled, there is nothing to listen for.
    const ruled = turn?.song?.judge === "arbiter";
    if (ruled || name(turn) !== known) {
      stop();
      due = ruled ? null : performance.now() + BREATH_MS;
      known = name(turn);
    }
    if (turn && due && performance.now() >= due && !songs.speaking) {
      due = null;
      play(turn, stage);
    }
  });
}

export const stopPassage = () => stop();
