// Shows one screen at a time, and says so when the page has no table to show.
import { ask, state, watch } from "./connection.js";
import { h } from "./dom.js";
import { button } from "./keys.js";

export const message =
  (title, text, ...controls) =>
  () =>
    h("main.message", {}, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, title), h("p", {}, text), controls);

const UNLINKED = {
  connecting: message("Setting the table…", ""),
  lost: message("The referee has stopped", "The game is saved. Start the referee again, and this page will carry on."),
  elsewhere: message(
    "The table is open in another tab",
    "Only one tab can show the game. You can close this one, or bring the game here.",
    button({ label: "Play here", key: "Space", look: "main", press: () => ask("tab.claim") }),
  ),
};

/**
 * `screens` are `{when(state), build({follow})}`, and the first whose `when` holds is shown. `build` gives its
 * element; `follow(watcher)` runs the watcher on the state, now and at each change while the screen is shown.
 */
export function route(screens, unlinked = UNLINKED) {
  let shown, life;
  function show() {
    const build = unlinked[state.link] ?? screens.find((screen) => screen.when(state)).build;
    if (build === shown) return;
    shown = build;
    life?.abort();
    life = new AbortController();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const watchers = [];
    document.querySelector("#screen").replaceChildren(build({ follow: (watcher) => watchers.push(watcher) }));
    for (const watcher of watchers) {
      watcher(state);
      watch(watcher, life.signal);
    }
  }
  watch(show);
  show();
}
