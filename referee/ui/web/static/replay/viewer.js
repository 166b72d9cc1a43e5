// A passage to look at and listen to: its picture, the moving cursor, and the card's mark where that can be moved.
import { ask } from "../shell/connection.js";
import { notice } from "../shell/dialog.js";
import { h, icon, region, svg } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { HEIGHT, WAVE, WIDTH, drawing, gapText, save, scale } from "./picture.js";

/** Browsers keep the pitch, and below this speed words fall apart. */
const SLOW = 0.4;
/** Seconds by which an arrow key moves the mark. */
const NUDGE = 0.05;
/** How near to the mark a finger takes hold of it, in the picture's units. */
const GRIP = 55;
const VERDICTS = { fair: "Fair", foul: "Foul", unsure: "Not sure" };
const ORIGINS = {
  screen: "The clock started when the card was on the screen.",
  sound: "The clock started at the card’s sound. If that was something else, drag the mark.",
  guess: "I did not hear the card, so its moment is a guess. Drag the mark.",
  table: "The card’s moment is your own. Drag the mark, and I rule again.",
};

/** The referee is told what the page plays, so that it does not take that for the players. */
function player(moveCursor) {
  const audio = new Audio();
  let plays = 0;
  let from;
  function follow() {
    moveCursor(audio.paused ? null : from + audio.currentTime);
    if (!audio.paused) requestAnimationFrame(follow);
  }
  audio.addEventListener("playing", follow);
  return {
    async play({ url, end }, start, speed) {
      const mine = ++plays;
      await ask("replay.sounding", { seconds: Math.max(0, end - start) / speed });
      if (mine !== plays) return;
      from = start;
      audio.src = `${url}?start=${start}`;
      audio.playbackRate = speed;
      await audio.play().catch(({ name }) => name === "AbortError" || notice("The browser would not play the sound."));
    },
    stop() {
      if (plays++) ask("replay.sounding", { seconds: 0 }).catch(() => {});
      audio.pause();
    },
  };
}

/**
 * `show(exhibit, title)` draws what the server gave, `play(from)` plays it, and `stop()` must end its life.
 * `changed(finish)` is told each ruling that is drawn.
 */
export function viewer(changed = () => {}) {
  let exhibit, finish, title, held, wanted;
  const cursor = svg("path", { class: "cursor", d: `M0 ${WAVE.top - 4}V${WAVE.bottom}`, visibility: "hidden" });
  const picture = svg("svg", { class: "picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  const sound = player((time) => {
    cursor.setAttribute("visibility", time === null ? "hidden" : "visible");
    if (time !== null) cursor.setAttribute("transform", `translate(${scale(exhibit).x(time)})`);
  });
  const play = (from = exhibit.start, speed = 1) => exhibit.url && sound.play(exhibit, from, speed);
  const movable = () => Boolean(finish) && finish.mark !== "screen" && !exhibit.race;
  const measure = () => (exhibit.race && finish.shouts.length < 2 ? "The race" : gapText(finish));

  const readout = region("div.readout", { role: "status" }, (facts) => {
    readout.dataset.tone = facts?.verdict ?? "";
    return (
      facts && [
        h("strong", {}, facts.gap),
        icon(facts.verdict),
        h("p", {}, `${VERDICTS[facts.verdict]}. ${facts.why}`, h("small", {}, facts.origin)),
      ]
    );
  });
  const nudge = (label, key, by) => button({ label, key, press: () => move((wanted ?? finish.from) + by) });
  const keep = () => save(exhibit, finish, finish ? `${measure()} · ${title}` : title, finish?.why ?? "");
  const tools = region("div.row", {}, ({ silent, loose }) => [
    button({ label: "Play", symbol: "play", key: "Space", disabled: silent, press: () => play() }),
    button({ label: "Slowly", symbol: "clock", key: "L", disabled: silent, press: () => play(undefined, SLOW) }),
    loose && [nudge("Card earlier", "ArrowLeft", -NUDGE), nudge("Card later", "ArrowRight", NUDGE)],
    button({ label: "Save the picture", key: "D", press: keep }),
  ]);

  function draw(ruled) {
    finish = ruled;
    picture.replaceChildren(drawing(exhibit, finish), cursor);
    picture.setAttribute("aria-label", finish ? `The waveform: ${measure()}` : "The waveform");
    picture.classList.toggle("movable", movable());
    const origin = !exhibit.race && ORIGINS[finish?.mark];
    readout.update(finish && { gap: measure(), verdict: finish.verdict, why: finish.why, origin });
    tools.update({ silent: !exhibit.url, loose: movable() });
    changed(finish);
  }

  /** One question is out at a time, and only the latest place waits behind it. */
  async function move(time) {
    const busy = wanted != null;
    wanted = time;
    if (busy) return;
    try {
      for (let asked; asked !== wanted;) {
        const shown = exhibit;
        const ruled = await ask("replay.move", { shown: (asked = wanted) });
        if (shown === exhibit) draw(ruled);
      }
    } finally {
      wanted = null;
    }
  }

  const across = ({ clientX }) => new DOMPoint(clientX, 0).matrixTransform(picture.getScreenCTM().inverse()).x;
  picture.addEventListener("pointerdown", (event) => {
    const { x, time } = scale(exhibit);
    const offset = movable() ? across(event) - x(finish.from) : Infinity;
    if (Math.abs(offset) > GRIP) return play(time(across(event)));
    held = offset;
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => held != null && move(scale(exhibit).time(across(event) - held)));
  picture.addEventListener("lostpointercapture", () => (held = null));

  return {
    element: h("div.viewer", {}, readout, picture, tools),
    show(shown, heading) {
      sound.stop();
      [exhibit, title] = [shown, heading];
      draw(shown.finish);
    },
    play,
    stop: sound.stop,
  };
}
