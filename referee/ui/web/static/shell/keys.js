// A key presses the button that carries it, so whatever can be tapped can be typed, and shows how.
import { h, icon } from "./dom.js";

const SHORT = { Escape: "Esc", "Shift+": "⇧", ArrowLeft: "←", ArrowRight: "→", Backspace: "⌫" };
const legend = (key) => key.replace(/Shift\+|\w+/g, (name) => SHORT[name] ?? name);

/** `look` is a list of classes ("main big"). `press` gets the click, whose `timeStamp` is when the hand moved. */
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
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = scope.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!control?.checkVisibility()) return;
  event.preventDefault();
  if (!event.repeat) control.click();
}

export function listenToKeys() {
  addEventListener("keydown", onKey);
  // A tapped button gives up the focus, or the space bar would press it again instead of turning a card.
  addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur(), { capture: true });
}
