// A passage to look at and listen to: its picture, the moving cursor, and the card's mark where that can be moved.
import { ask } from "../shell/connection.js";
import { notice } from "../shell/dialog.js";
import { h, icon, region, svg } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { drawing, gapText, NARROW, save, scale, WAVE, WIDE } from "./picture.js";

/** @import { FinishView } from "views/shell" */
/** @import { Exhibit } from "./picture.js" */

/** Browsers keep the pitch, and below this speed words fall apart. */
const SLOW = 0.4;
/** Seconds by which an arrow key moves the mark. */
const NUDGE = 0.05;
/** How near to the mark a finger takes hold of it, in the picture's units. */
const GRIP = 55;
const ON_A_PHONE = matchMedia("(max-width: 600px)");
const sheet = () => (ON_A_PHONE.matches ? NARROW : WIDE);
// Safari lets an element play only once it has been loaded during a click or a key press, and a passage may have to
// play long after one. So there is one element, and every gesture loads it until it has been heard.
const audio = new Audio();
const locked = new AbortController();
for (const gesture of ["pointerdown", "click", "keydown"]) {
  addEventListener(gesture, () => audio.paused && audio.load(), { capture: true, signal: locked.signal });
}
audio.addEventListener("playing", () => locked.abort());

/**
 * The referee is told what the page plays, so that it does not take that for the players.
 * @param {(time: number | null) => void} moveCursor
 * @param {(refused: boolean) => void} showRefused Is told whether the browser wants a gesture before it will play.
 */
export function player(moveCursor, showRefused) {
  let plays = 0;
  let from = 0;
  function follow() {
    moveCursor(audio.paused ? null : from + audio.currentTime);
    if (!audio.paused) requestAnimationFrame(follow);
  }
  function stop() {
    if (plays++) ask("replay.sounding", { seconds: 0 }).catch(() => {});
    audio.pause();
  }
  async function play(url, start, end, speed) {
    const mine = ++plays;
    try {
      // Safari plays from an address only if the server answers requests for ranges. A blob needs none.
      const sound = await (await fetch(`${url}?start=${start}`)).blob();
      if (mine === plays) await ask("replay.sounding", { seconds: Math.max(0, end - start) / speed });
      if (mine !== plays) return;
      from = start;
      URL.revokeObjectURL(audio.src);
      audio.src = URL.createObjectURL(sound);
      audio.playbackRate = speed;
      await audio.play();
      showRefused(false);
      follow();
    } catch (error) {
      if (mine !== plays) return;
      stop();
      if (error instanceof DOMException && error.name === "NotAllowedError") showRefused(true);
      else notice(t("page-replay-unplayable"));
    }
  }
  return { play, stop };
}

/**
 * `show(exhibit, title)` draws what the server gave, `play(from)` plays it, and `stop()` must end its life.
 * @param {(finish: FinishView) => void} changed Is told each ruling that is drawn.
 */
export function viewer(changed = () => {}) {
  /** @type {Exhibit} */
  let exhibit;
  /** @type {FinishView | null} */
  let finish;
  let title, held, wanted;
  const cursor = svg("path", { class: "cursor", d: `M0 ${WAVE.top - 4}V${WAVE.bottom}`, visibility: "hidden" });
  const picture = svg("svg", { class: "picture", role: "img" });
  function moveCursor(time) {
    cursor.setAttribute("visibility", time === null ? "hidden" : "visible");
    if (time !== null) cursor.setAttribute("transform", `translate(${scale(exhibit, sheet()).x(time)})`);
  }
  const sound = player(moveCursor, drawTools);
  const play = (from = exhibit.start, speed = 1) => exhibit.url && sound.play(exhibit.url, from, exhibit.end, speed);
  const movable = () => Boolean(finish) && finish?.mark !== "screen" && !exhibit.race;
  const measure = (/** @type {FinishView} */ finish) =>
    exhibit.race && finish.shouts.length < 2 ? t("page-replay-race") : gapText(finish);

  const readout = region("div.readout", { role: "status" }, (facts) => {
    readout.dataset.tone = facts?.verdict ?? "";
    return (
      facts && [
        h("strong", {}, facts.gap),
        icon(facts.verdict),
        h("p", {}, t("page-replay-verdict", facts), h("small", {}, facts.origin)),
      ]
    );
  });
  const nudge = (label, key, by) =>
    button({ label, key, "data-repeats": true, press: () => finish && move((wanted ?? finish.from) + by) });
  function keep() {
    const heading = finish ? t("page-replay-saved-title", { gap: measure(finish), title: title(finish) }) : title(null);
    return save(exhibit, finish, heading, finish?.why ?? "");
  }
  const tools = region("div.row", {}, ({ silent, loose, refused }) => [
    refused && h("span", { role: "status" }, t("page-replay-press-play")),
    button({
      label: t("page-replay-play"),
      symbol: "play",
      key: "Space",
      look: refused && "main",
      disabled: silent,
      press: () => play(),
    }),
    button({
      label: t("page-replay-slowly"),
      symbol: "clock",
      key: "L",
      disabled: silent,
      press: () => play(undefined, SLOW),
    }),
    loose && [nudge(t("page-replay-earlier"), "ArrowLeft", -NUDGE), nudge(t("page-replay-later"), "ArrowRight", NUDGE)],
    button({ label: t("page-replay-save"), key: "D", press: keep }),
  ]);

  function drawTools(refused) {
    tools.update({ silent: !exhibit.url, loose: movable(), refused });
  }

  /** @param {FinishView | null} ruled */
  function draw(ruled) {
    finish = ruled;
    picture.setAttribute("viewBox", `0 0 ${sheet().width} ${sheet().height}`);
    picture.replaceChildren(drawing(exhibit, finish, sheet()), cursor);
    picture.setAttribute(
      "aria-label",
      finish ? t("page-replay-waveform-of", { gap: measure(finish) }) : t("page-replay-waveform"),
    );
    picture.classList.toggle("movable", movable());
    const origin = finish && !exhibit.race && t("page-replay-origin", { mark: finish.mark });
    readout.update(finish && { gap: measure(finish), verdict: finish.verdict, why: finish.why, origin });
    drawTools(false);
    if (finish) changed(finish);
  }

  /** One question is out at a time, and only the latest place waits behind it. */
  async function move(time) {
    const busy = wanted != null;
    wanted = time;
    if (busy) return;
    try {
      for (let asked; asked !== wanted; ) {
        const shown = exhibit;
        asked = wanted;
        const ruled = await ask("replay.move", { shown: asked });
        if (shown === exhibit) draw(ruled);
      }
    } finally {
      wanted = null;
    }
  }

  const across = ({ clientX }) => new DOMPoint(clientX, 0).matrixTransform(picture.getScreenCTM().inverse()).x;
  picture.addEventListener("pointerdown", (event) => {
    const { x, time } = scale(exhibit, sheet());
    const offset = finish && movable() ? across(event) - x(finish.from) : Infinity;
    if (Math.abs(offset) > GRIP) return play(time(across(event)));
    held = offset;
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener(
    "pointermove",
    (event) => held != null && move(scale(exhibit, sheet()).time(across(event) - held)),
  );
  ON_A_PHONE.onchange = () => picture.isConnected && draw(finish);
  picture.addEventListener("lostpointercapture", () => (held = null));

  return {
    element: h("div.viewer", {}, readout, picture, tools),
    /**
     * @param {Exhibit} shown
     * @param {(finish: FinishView | null) => string} heading Gives a saved picture's title, for the ruling that it shows.
     */
    show(shown, heading) {
      sound.stop();
      [exhibit, title] = [shown, heading];
      draw(shown.finish);
    },
    play,
    stop: sound.stop,
  };
}
