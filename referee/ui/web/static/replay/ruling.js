// Plays the passage around a ruling, in any game.
import { ask } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { viewer } from "./viewer.js";

/**
 * `turn` is the number of the umpire's `Passage`. `labels` (`{start, end, text}`) replace what the ears heard, and
 * playing starts at `from`; both are on the audio clock. Resolves to what `buttons(close)` closed it with.
 */
export async function replayRuling({ turn, title, text, labels, from, buttons }) {
  const exhibit = await ask("replay.turn", { number: turn });
  const view = viewer();
  if (exhibit) {
    view.show({ ...exhibit, sounds: labels ?? exhibit.sounds }, title);
    view.play(Math.max(exhibit.start, from ?? 0));
  }
  return dialog(title, ({ close }) =>
    [
      text && h("p.caption", {}, text),
      exhibit ? view.element : h("p.caption", {}, "No sound was kept for this."),
      buttons && h("div.row", {}, buttons(close)),
    ].filter(Boolean),
  ).finally(view.stop);
}
