// A key presses the button that carries it, so whatever can be tapped can be typed, and shows how.
import { h, icon } from "./dom.js";
import { front, guardPresses } from "./presses.js";
import { t } from "./words.js";

/**
 * @typedef {object} ButtonParts
 * @property {string | null} [label]
 * @property {(event: MouseEvent) => unknown} [press] It gets the click, whose `timeStamp` is when the hand moved.
 * @property {string | false | null} [key]
 * @property {string | false | null} [look] Classes, such as "main big".
 * @property {string | false | null} [symbol]
 */
/** @typedef {ButtonParts & Record<string, unknown>} ButtonOptions Any others are attributes. */

const SHORT = {
  Escape: t("page-key-escape"),
  Space: t("page-key-space"),
  Enter: t("page-key-enter"),
  "Shift+": "⇧",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backspace: "⌫",
};
const legend = (key) => key.replace(/Shift\+|\w+/g, (name) => SHORT[name] ?? name);

/** @param {ButtonOptions} options */
export function button({ label, press, key, look = "", symbol, ...attributes }, ...children) {
  return h(
    "button",
    { type: "button", class: look, name: label, "aria-keyshortcuts": key, onclick: press, ...attributes },
    symbol && icon(symbol),
    children,
    label && h("span", {}, label),
    key && h("kbd", { "aria-hidden": "true" }, legend(key)),
  );
}

function nameOf({ key, shiftKey }) {
  if (key === " ") return "Space";
  return /^[a-z]$/i.test(key) ? `${shiftKey ? "Shift+" : ""}${key.toUpperCase()}` : key;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
  const { target } = event;
  if (target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
  const key = nameOf(event);
  if (event.repeat && ["Space", "Enter"].includes(key)) return event.preventDefault();
  // Someone who has tabbed to a control means that control.
  if (key === "Space" && target.matches(":is(button, [type=checkbox]):focus-visible")) return;
  const control = front().querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!(control instanceof HTMLElement) || !control.getClientRects().length) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

const letGo = ({ detail, target }) => detail && target.closest("button")?.blur();

export function listenToKeys() {
  addEventListener("keydown", onKey);
  // A tapped button gives up the focus, or the space bar would press it again instead of turning a card.
  addEventListener("click", letGo, { capture: true });
  guardPresses();
}
