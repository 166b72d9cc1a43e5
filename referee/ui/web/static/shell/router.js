// Shows one screen at a time, and says so when the page has no table to show.
import { ask, state, watch } from "./connection.js";
import { h } from "./dom.js";
import { button } from "./keys.js";
import { t } from "./words.js";

/** @import { Follow, State, Watcher } from "./connection.js" */
/** @typedef {(shell: {follow: Follow}) => HTMLElement} Build */
/** @typedef {{when: (state: State) => unknown, build: Build, styles?: string[]}} Screen */

export const message =
  (title, text, ...controls) =>
  () =>
    h("main.message", {}, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, title), h("p", {}, text), controls);

const UNLINKED = {
  connecting: message(t("page-connecting"), ""),
  lost: message(t("page-lost"), t("page-lost-text")),
  closed: message(t("page-closed"), t("page-closed-text")),
  elsewhere: message(
    t("page-elsewhere"),
    t("page-elsewhere-text"),
    button({ label: t("page-play-here"), key: "Space", look: "main", press: () => ask("tab.claim") }),
  ),
};

/**
 * Shows the first screen whose `when` holds.
 * @param {Screen[]} screens
 * @param {Partial<Record<State["link"], Build>>} unlinked
 */
export function route(screens, unlinked = UNLINKED) {
  let shown, life;
  function show() {
    const build = unlinked[state.link] ?? screens.find((screen) => screen.when(state))?.build;
    if (!build || build === shown) return;
    shown = build;
    life?.abort();
    life = new AbortController();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    /** @type {Watcher[]} */
    const watchers = [];
    document.querySelector("#screen")?.replaceChildren(build({ follow: (watcher) => watchers.push(watcher) }));
    for (const watcher of watchers) {
      watcher(state);
      watch(watcher, life.signal);
    }
  }
  watch(show);
  show();
}
