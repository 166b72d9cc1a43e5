// @ts-nocheck: TypeScript does not know Chromium's Element Timing.
// Gives the page's moments in the server's time, which the server then places on the audio clock.
import { ask, state, watch } from "./connection.js";
import { h } from "./dom.js";

const SYNC_EVERY_MS = 2000;
const FIRST_SYNCS = 4;
const SYNCS_KEPT = 8;
/** From the hand-over of a frame to the middle of the screen changing: half a scan at 60 Hz. */
const SCREEN_DELAY_MS = 8;
/** The wait for the browser's word on a frame. A busy computer has presented one 100 ms late. */
const REPORT_PATIENCE_MS = 500;

// The server read its clock between our asking and its answer, so each exchange bounds the offset on both sides.
let bounds = [];

async function sync() {
  if (state.link !== "open") return;
  const asked = performance.now();
  const server = 1000 * (await ask("tab.clock").catch(() => NaN));
  if (Number.isNaN(server)) return;
  const fresh = { low: server - performance.now(), high: server - asked };
  // Bounds that the new ones contradict date from before a sleep, which the two clocks may count differently.
  bounds = [...bounds.filter(({ low, high }) => low <= fresh.high && high >= fresh.low), fresh].slice(-SYNCS_KEPT);
}

export function keepTime() {
  let link;
  watch(async () => {
    if (link === state.link) return;
    link = state.link;
    for (let count = 0; count < FIRST_SYNCS; count++) await sync();
  });
  setInterval(sync, SYNC_EVERY_MS);
  document.addEventListener("visibilitychange", sync);
}

const lowest = () => Math.max(...bounds.map((bound) => bound.low));
const highest = () => Math.min(...bounds.map((bound) => bound.high));

/** A `performance.now()` or an event's `timeStamp`, in the server's seconds. */
export const moment = (milliseconds = performance.now()) => (milliseconds + (lowest() + highest()) / 2) / 1000;

/** The ± on a `moment` in seconds, which is about the network's delay one way. It is null until that is measured. */
export const delay = () => (bounds.length ? Math.max(highest() - lowest(), 2) / 2000 : null);

const nextFrame = () => new Promise(requestAnimationFrame);

/** The first frame holds the change, and is on its way to the screen when the second begins. */
async function secondFrame() {
  await nextFrame();
  await nextFrame();
  return performance.now();
}

/** Chromium says when it presented an element's first frame, which on a busy computer is later than the estimate. */
async function presented(estimate) {
  const mark = h("span.frame-mark", { elementtiming: "frame", "aria-hidden": "true" }, ".");
  let observer;
  const time = await new Promise((resolve) => {
    observer = new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ element }) => element === mark);
      if (entry) resolve(entry.presentationTime ?? entry.startTime);
    });
    observer.observe({ type: "element" });
    document.body.append(mark);
    estimate.then((guess) => setTimeout(resolve, REPORT_PATIENCE_MS, guess));
  });
  observer.disconnect();
  mark.remove();
  return time;
}

/** The moment at which what was just drawn reaches the screen. A hidden tab has no frames, so there it waits. */
export async function painted() {
  const frame = await (window.PerformanceElementTiming ? presented(secondFrame()) : secondFrame());
  if (!bounds.length) await sync();
  return moment(frame + SCREEN_DELAY_MS);
}
