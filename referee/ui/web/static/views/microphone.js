// Whether the referee can hear: the live level, a model's download, or why calls have to be tapped.
import { ask } from "../shell/connection.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";

/** @import { Follow, State } from "../shell/connection.js" */

const BARS = 10;
export const megabytes = (bytes) => Math.round(bytes / 1e6);

/** @param {Follow} follow */
export function levelMeter(follow) {
  const bars = Array.from({ length: BARS }, () => h("i", {}));
  const meter = h("span.meter", { role: "meter", "aria-label": t("page-microphone-level"), "aria-valuemax": BARS }, bars);
  follow(({ sound }) => {
    const lit = Math.ceil(sound.level * BARS);
    meter.ariaValueNow = String(lit);
    for (const [index, bar] of bars.entries()) bar.classList.toggle("lit", index < lit);
  });
  return meter;
}

/** A model on its way: `fetched` is the megabytes that are there and those in all, or null while it loads. */
export const loading = (fetched, text) => [
  fetched
    ? h("progress", { value: fetched[0], max: fetched[1], "aria-label": t("page-microphone-download") })
    : h("progress", { "aria-label": t("page-microphone-loading") }),
  h("small", {}, text),
];

/** Why nothing is heard, and what the table does instead. */
export const deaf = (instead, cause, retry) => [
  icon("no-mic"),
  h("small", { role: "status" }, h("b", {}, instead, " "), cause),
  retry && button({ label: t("page-try-again"), press: retry }),
];

/**
 * @typedef {object} Meanwhile What a table does while the referee cannot hear.
 * @property {string} deaf A sentence.
 * @property {(sizes: {done: number, total: number}) => string} fetching
 */
/** @type {Meanwhile} */
const TAPPING = { deaf: t("page-microphone-tap"), fetching: (sizes) => t("page-microphone-fetching", sizes) };

/**
 * @param {Follow} follow
 * @param {Meanwhile} meanwhile
 */
export function microphone(follow, meanwhile = TAPPING) {
  const meter = levelMeter(follow);
  const element = region("div.microphone", {}, (/** @type {State["sound"]} */ sound) => {
    const { fetched, name, warning } = sound;
    if (fetched) return loading(fetched, meanwhile.fetching({ done: fetched[0], total: fetched[1] }));
    if (sound.loading) return loading(null, t("page-microphone-getting-ready"));
    if (sound.deaf) return deaf(meanwhile.deaf, sound.deaf, sound.failed && (() => ask("sound.retry")));
    const listening = h("span", { title: name }, t("page-microphone-listening"));
    return [icon("mic"), meter, listening, warning && h("small", {}, warning)];
  });
  follow(({ sound: { fetched, ...sound } }) =>
    element.update({ ...sound, now: 0, level: 0, fetched: fetched && [megabytes(fetched[0]), megabytes(fetched[1])] }),
  );
  return element;
}
