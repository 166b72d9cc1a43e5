// How a game is taught: the frame of "How to play", its picture of the set-up, and the coach's strip at the table.
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";

/** @import { Follow } from "../shell/connection.js" */

/**
 * The table from above, with a numbered step of the deal under each thing that lies on it.
 * @param {[picture: unknown, step: string][]} things
 */
export const setUp = (things) =>
  h(
    "ol.set-up",
    { "aria-label": t("page-help-set-up") },
    things.map(([picture, step]) => h("li", {}, h("div", { "aria-hidden": "true" }, picture), h("p", {}, step))),
  );

function coach(close) {
  const start = document.querySelector("[name=coached]");
  close(true);
  if (start instanceof HTMLButtonElement) start.form?.requestSubmit(start);
  else ask("play.coach", { on: true });
}

/** The button that opens "How to play". */
export const helpDoor = (label, content) => ({
  label,
  symbol: "book",
  key: "?",
  press: () =>
    dialog(label, ({ close }) => [
      content(),
      state.play.match?.phase !== "over" &&
        button({ label: t("page-help-coach"), symbol: "book", look: "lit wordy", press: () => coach(close) }),
    ]),
});

/**
 * It keeps its height for as long as there is a coach, so that the cards do not move with each rule.
 * @param {Follow} follow
 * @param {(rule: string) => unknown} example Gives a picture of a rule, if the game has one.
 */
export function coachStrip(follow, example) {
  const words = region("div", { role: "status" }, (tip) => [
    h("div.example", { "aria-hidden": "true" }, (tip && example(tip.rule)) || icon("book")),
    h("p", {}, tip ? tip.text : t("page-coach-ready")),
  ]);
  const stop = button({ label: t("page-coach-stop"), press: () => ask("play.coach", { on: false }) });
  const element = h("aside.coach", {}, words, stop);
  follow(({ play }) => {
    element.hidden = !play.coached;
    words.update(play.tip);
  });
  return element;
}
