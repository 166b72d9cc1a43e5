// Calls as chips to read, and as a pad to tap where the referee cannot hear.
import { moment } from "/shell/clock.js";
import { ask } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { ANIMALS, COLOURS, badge, head, word } from "./cards.js";

const initial = (colour) => colour[0].toUpperCase();
const KEYS = {
  ...Object.fromEntries(COLOURS.map((colour) => [colour, initial(colour)])),
  parrot: "A",
  gorilla: "L",
  tiger: "T",
  ...Object.fromEntries(COLOURS.map((colour) => [`parra-${colour}`, `Shift+${initial(colour)}`])),
  cluck: "C",
  parrattle: "E",
};
export const CALLS = Object.keys(KEYS);

/**
 * A passage with its calls as they are shown.
 * @param {import("views/shell").ExhibitView} exhibit
 */
export const worded = (exhibit) => ({
  ...exhibit,
  sounds: exhibit.sounds.map((sound) => ({ ...sound, text: sound.text && word(sound.text) })),
});

function looks(call) {
  const colour = COLOURS.find((name) => call.endsWith(name));
  return colour ? [`tinted is-${colour}`, badge(colour)] : ["", ANIMALS.includes(call) && head(call)];
}

/** With `text`, it shows that for a sound that is no call. */
export function callChip(call, text = word(call)) {
  const [look, picture] = looks(call);
  return h("span.call", { class: look }, picture, text);
}

/** @param {"parrattle.call" | "practice.call"} action */
function callButton(call, action) {
  const [look, picture] = looks(call);
  const press = ({ timeStamp }) => ask(action, { text: call, at: moment(timeStamp) });
  return button({ label: word(call), name: call, key: KEYS[call], look, press }, picture);
}

/** @param {"parrattle.call" | "practice.call"} action */
export function callPad(action = "parrattle.call") {
  const buttons = CALLS.map((call) => callButton(call, action));
  return h("div.pad", { role: "group", "aria-label": t("parrattle-page-pad") }, buttons);
}
