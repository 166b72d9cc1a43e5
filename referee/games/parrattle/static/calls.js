// Calls as chips to read, and as a pad to tap where the referee cannot hear.
import { moment } from "/shell/clock.js";
import { ask } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { ANIMALS, COLOURS, badge, head } from "./cards.js";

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

function looks(call) {
  const colour = COLOURS.find((name) => call.endsWith(name));
  return colour ? [`tinted is-${colour}`, badge(colour)] : ["", ANIMALS.includes(call) && head(call)];
}

export function callChip(call) {
  const [look, picture] = looks(call);
  return h("span.call", { class: look }, picture, call);
}

function callButton(call, action) {
  const [look, picture] = looks(call);
  const press = ({ timeStamp }) => ask(action, { text: call, at: moment(timeStamp) });
  return button({ label: call, key: KEYS[call], look, press }, picture);
}

export function callPad(action = "parrattle.call") {
  const buttons = CALLS.map((call) => callButton(call, action));
  return h("div.pad", { role: "group", "aria-label": "Tap a call" }, buttons);
}
