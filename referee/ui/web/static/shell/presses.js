// Keeps a press from doing what the player did not mean: the second tap of a double tap, or one that comes just after
// another control has taken the place or the key of the one that was aimed at. Such a control is `aria-disabled` for
// a moment. The server makes its own check, for a press that crosses a change on the way: see stages.py.

/** Milliseconds: more than lie between the two taps of a double tap, or between a change and seeing it. */
const GUARD_MS = 450;
/** A button with `data-repeats` is meant to be pressed again and again. */
const CONTROLS = "button:not([data-repeats]), label:has(> :is([type=checkbox], [type=radio]))";

/** @typedef {{meaning: string | null, key: string | null, box: DOMRect}} Target What a player may be aiming at. */

/** @type {Target[]} */
let targets = [];
/** @type {(Target & {until: number})[]} Those that have just gone, or have just been pressed. */
let traces = [];
let timer;

/** The dialog in front, or else the page. */
export const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** @param {Element} control */
function targetOf(control) {
  const name = control.matches("button") && (control.getAttribute("name") ?? control.getAttribute("aria-label"));
  const symbol = control.querySelector(".icon use")?.getAttribute("href");
  const key = control.getAttribute("aria-keyshortcuts");
  return { meaning: `${name || control.textContent} ${symbol}`, key, box: control.getBoundingClientRect() };
}

/** @type {(one: DOMRect, other: DOMRect) => boolean} */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @type {(trace: Target, target: Target) => boolean} */
const misleads = (trace, { meaning, key, box }) =>
  trace.meaning !== meaning && (overlap(trace.box, box) || (key !== null && trace.key === key));

function look() {
  const now = performance.now();
  const shown = [...front().querySelectorAll(CONTROLS)]
    .map((control) => ({ control, ...targetOf(control) }))
    .filter(({ box }) => box.width > 0);
  const meanings = new Set(shown.map(({ meaning }) => meaning));
  const gone = targets.filter(({ meaning }) => !meanings.has(meaning ?? ""));
  traces = [...traces.filter(({ until }) => until > now), ...gone.map((one) => ({ ...one, until: now + GUARD_MS }))];
  targets = shown.filter(({ control }) => !control.matches(":disabled"));
  for (const control of document.querySelectorAll("[aria-disabled]")) control.removeAttribute("aria-disabled");
  for (const target of shown) {
    if (traces.some((trace) => misleads(trace, target))) target.control.setAttribute("aria-disabled", "true");
  }
  clearTimeout(timer);
  if (traces.length) timer = setTimeout(look, traces[0].until - now + 1);
}

function onClick(event) {
  const pressed = event.target.closest("button:not([data-repeats])");
  if (event.target.closest("[aria-disabled]")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (pressed) {
    traces.push({ ...targetOf(pressed), meaning: null, until: performance.now() + GUARD_MS });
    pressed.setAttribute("aria-disabled", "true");
    setTimeout(look);
  }
}

/** @param {MutationRecord} change */
function movesControls({ target, attributeName, oldValue, addedNodes, removedNodes }) {
  if (attributeName && target instanceof Element) return target.getAttribute(attributeName) !== oldValue;
  return [...addedNodes, ...removedNodes].some((node) => node instanceof HTMLElement);
}

/** Whoever types has seen the screen, and means the Enter that follows. */
function onInput({ inputType }) {
  if (!inputType) return;
  traces = [];
  look();
}

export function guardPresses() {
  const changes = new MutationObserver((records) => records.some(movesControls) && look());
  const attributeFilter = ["open", "hidden", "disabled"];
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter, attributeOldValue: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("input", /** @type {(event: any) => void} */ (onInput));
  for (const moved of ["scroll", "resize"]) addEventListener(moved, look, { capture: true, passive: true });
}
