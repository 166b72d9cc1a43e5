// Shows that a song is being heard: bars that move with the voice, and the quiet that is about to end it.
import { h } from "/shell/dom.js";
import { t } from "/shell/words.js";
import { art } from "./cards.js";

/** @import { Follow, State } from "/shell/connection.js" */

const BARS = 21;
/** The meter's level in a quiet room. */
const FLOOR = 0.25;
/** Seconds of quiet that are only a breath, and that end the song. */
const BREATH = 1;
const QUIET = 3;

/**
 * @param {Follow} follow
 * @param {(state: State) => number} quiet Gives the seconds since the last singing.
 */
export function voice(follow, quiet = () => 0) {
  const bars = Array.from({ length: BARS }, () => h("i", {}));
  const ending = h("small", {});
  const element = h("div.voice", { "aria-hidden": "true" }, art("mic"), h("span", {}, bars), ending);
  let levels = Array(BARS).fill(0);
  follow((state) => {
    if (element.hidden) return;
    levels = [Math.max(0, state.sound.level - FLOOR) / (1 - FLOOR), ...levels.slice(0, -1)];
    for (const [index, bar] of bars.entries()) bar.style.scale = `1 ${0.12 + levels[Math.abs(index - (BARS - 1) / 2)]}`;
    const seconds = Math.max(1, Math.ceil(QUIET - quiet(state)));
    ending.textContent = quiet(state) >= BREATH ? t("pablo-page-ending", { seconds }) : "";
  });
  return element;
}
