// Dialogs and passing notices.
import { ask, Refusal, state, watch } from "./connection.js";
import { h } from "./dom.js";
import { button } from "./keys.js";
import { front } from "./presses.js";
import { t } from "./words.js";

/** @import { Follow } from "./connection.js" */

const NOTICE_MS = 6000;

/**
 * If the link has broken, the game is paused anyway.
 * @param {"tab.covered" | "tab.uncovered" | "tab.settled"} call
 */
const tell = (call) => ask(call).catch(() => {});
/**
 * Opens a modal dialog, and resolves to what `close` was given. The server stops every clock meanwhile. A dialog that
 * closes with true has settled something, and play then goes straight on.
 * @param {string} title
 * @param {(shell: {close: (answer?: any) => void, follow: Follow}) => unknown} build Gives its content.
 * @returns {Promise<any>}
 */
export function dialog(title, build, { leave = t("page-close") } = {}) {
  const others = [...document.querySelectorAll("dialog[open]")];
  // A slow answer invites a second press.
  if (others.some((other) => other.getAttribute("aria-label") === title)) return new Promise(() => {});
  if (!others.length) tell("tab.covered");
  return new Promise((resolve) => {
    const life = new AbortController();
    let settled = false;
    const element = h("dialog", { "aria-label": title });
    const close = (answer) => {
      settled = answer === true;
      resolve(answer);
      element.close();
    };
    const follow = (watcher) => {
      watcher(state);
      watch(watcher, life.signal);
    };
    element.append(
      h("header", {}, h("h2", {}, title), button({ label: leave, key: "Escape", press: () => close() })),
      h("div.content", { tabindex: -1, autofocus: true }, build({ close, follow })),
    );
    element.addEventListener("close", () => {
      resolve(undefined);
      life.abort();
      element.remove();
      if (!document.querySelector("dialog[open]")) tell(settled ? "tab.settled" : "tab.uncovered");
    });
    document.body.append(element);
    element.showModal();
  });
}

export const confirm = (question, text, yes) =>
  dialog(
    question,
    ({ close }) => [
      h("p", {}, text),
      h("div.row", {}, button({ label: yes, look: "danger", press: () => close(true) })),
    ],
    { leave: t("page-cancel") },
  );

export function notice(text) {
  document.querySelector(".notice")?.remove();
  const element = h("p.notice", { role: "alert" }, text);
  front().append(element);
  setTimeout(() => element.remove(), NOTICE_MS);
}

/** From now on, a refusal that nobody catches is shown to the players. */
export function showRefusals() {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    notice(event.reason.message);
  });
}
