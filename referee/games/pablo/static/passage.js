// Plays the passage that a tomato is about, and follows it in the words on the screen.
import { replayRuling } from "/replay/ruling.js";
import { ask, state } from "/shell/connection.js";
import { outcome } from "./song.js";

/** Seconds played on each side of a word that was found: its line of the song. */
const AROUND = 2.5;
/** Seconds played on each side of the words, when the whole song is in question. */
const MARGIN = 1;
/** The announcer needs a moment to begin. */
const BREATH_MS = 400;

function stretch({ span: [start, end], tomato, lines, words }) {
  const found = tomato && lines.find(({ seat }) => seat === tomato.target)?.cards[tomato.card]?.heard;
  let [from, to] = words?.length ? [words[0][1] - MARGIN, words.at(-1)[2] + MARGIN] : [start, end];
  if (found?.word && found.start !== null) [from, to] = [found.start - AROUND, found.end + AROUND];
  return [Math.max(from, start), Math.min(to, end)];
}

/** The song that is being ruled on, or else the last turn, if its sound can be played. */
export function playable({ song, number, last }) {
  const turn = song ? { turn: number, song } : last;
  return turn?.song?.span ? turn : null;
}

let stop = () => {};

/** Opens the waveform. */
export function replay(turn) {
  stop();
  const { song } = turn;
  const title = turn.verdict ? outcome(turn, state.play.match).title : "The song";
  const found = song.lines.flatMap(({ cards }) => cards.map(({ heard }) => heard)).filter((heard) => heard?.word);
  const labels = found.map(({ word, start, end }) => ({ text: word, start, end }));
  const text = song.words?.map(([word]) => word).join(" ") || song.why;
  return replayRuling({ turn: turn.turn, title, text, labels, from: stretch(song)[0] });
}

async function play({ turn, song }, stage) {
  let stopped = false;
  stop = () => (stopped = true);
  const excerpt = await ask("replay.turn", { number: turn });
  if (!excerpt?.url || stopped) return;
  const [from, to] = stretch(song);
  const audio = new Audio(`${excerpt.url}?start=${from}`);
  const light = (now) => {
    const words = [...stage.querySelectorAll(".lyrics [data-start]")];
    const sung = words.findLast(({ dataset }) => dataset.start <= now);
    for (const word of words) word.classList.toggle("now", word === sung);
  };
  const timer = setInterval(
    () => (audio.ended || from + audio.currentTime >= to ? stop() : light(from + audio.currentTime)),
    50,
  );
  stop = () => {
    stop = () => {};
    clearInterval(timer);
    audio.pause();
    light(-1);
    stage.classList.remove("playing");
    if (!audio.ended && from + audio.currentTime < to && state.link === "open") ask("replay.sounding", { seconds: 0 });
  };
  stage.classList.add("playing");
  await ask("replay.sounding", { seconds: to - from });
  // A browser may refuse to play before the page has been touched. The Replay button is still there.
  await audio.play().catch(() => stop());
}

/** When a tomato has been thrown and the announcer has had its say, plays the passage once. A new song cuts it short. */
export function playTomatoes(follow, stage) {
  const subject = (match) => {
    const turn = match && !match.hasty && match.phase !== "paused" && playable(match);
    return turn?.song?.tomato && turn.song.judge !== "table" ? turn : null;
  };
  const name = (turn) => turn && `${turn.turn} ${turn.song.tomato.just === null || turn.song.judge === "arbiter"}`;
  let known = name(subject(state.play.match));
  let due = null;
  follow(({ play: { match }, songs }) => {
    const turn = subject(match);
    if (name(turn) !== known) {
      stop();
      due = turn && performance.now() + BREATH_MS;
      known = name(turn);
    }
    // Once the arbiter has ruled, there is nothing to listen for.
    if (turn?.song.judge === "arbiter") stop((due = null));
    if (due && performance.now() >= due && !songs.speaking) {
      due = null;
      play(turn, stage);
    }
  });
}

export const stopPassage = () => stop();
