// Plays the passage around a ruling, in any game.
import { ask } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { viewer } from "./viewer.js";

/**
 * @typedef {object} Ruling
 * @property {number} turn The number of the umpire's `Passage`.
 * @property {string} title
 * @property {string | false | null} [text]
 * @property {import("./picture.js").Label[] | null} [labels] They replace what the ears heard.
 * @property {(exhibit: import("views/shell").ExhibitView) => any} [worded] Puts the labels into the game's own words.
 * @property {number | null} [from] Where playing starts, on the audio clock.
 * @property {(close: (answer?: any) => void) => unknown} [buttons]
 */
/**
 * Resolves to what one of the `buttons` closed it with.
 * @param {Ruling} ruling
 */
export async function replayRuling({ turn, title, text, labels, from, buttons, worded = (exhibit) => exhibit }) {
  const exhibit = await ask("replay.turn", { number: turn });
  const view = viewer();
  if (exhibit) {
    view.show({ ...worded(exhibit), ...(labels && { sounds: labels }) }, () => title);
    view.play(Math.max(exhibit.start, from ?? 0));
  }
  return dialog(title, ({ close }) =>
    [
      text && h("p.caption", {}, text),
      exhibit ? view.element : h("p.caption", {}, t("page-replay-not-kept")),
      buttons && h("div.row", {}, buttons(close)),
    ].filter(Boolean),
  ).finally(view.stop);
}
