// What a lesson or a drill shows in any game: who is at it and how far, its banner, and its results.
import { h, icon } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { listed, t } from "../shell/words.js";
import { figure, seconds, worded } from "./progress.js";

/** @import { SummaryView } from "views/shell" */

/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 26;
const LONG_TEXT = 70;

export const outOf = (count, total) => t("learner-page-out-of", { count, total });

/** @param {{title: string, player: string, marks: string[]}} sitting */
export function heading({ title, player, marks }) {
  const done = marks.filter((mark) => mark && mark !== "up").length;
  const label = t("learner-page-cards-done", { done, count: marks.length });
  const dots = marks.map((mark) => h("i", { class: mark }));
  return [
    h("h1", {}, title, h("small", {}, t("learner-page-as", { player }))),
    h("div.marks", { role: "img", "aria-label": label }, dots),
  ];
}

/** @param {{tone: string, title: string, text: string | null, warning: string | null}} banner */
export const bannerWords = ({ tone, title, text, warning }, buttons) => [
  tone && icon(tone),
  h(
    "div.words",
    {},
    h("h2", { class: title.length > LONG_TITLE && "long" }, title),
    text && h("p", { class: text.length > LONG_TEXT && "long" }, text),
    warning && h("small", {}, warning),
  ),
  h("div.row", {}, buttons),
];

/** The button at the end: to the next lesson, if there is one, or else back. */
export const onward = (nextLesson, back) =>
  button({
    label: t(nextLesson ? "learner-page-next-lesson" : "learner-page-back"),
    key: "Space",
    look: "main",
    press: nextLesson || back,
  });

/** @param {SummaryView} summary */
export function results(summary, ...more) {
  const records = worded(summary.records).map((best) => t("learner-page-record", best));
  return [
    h(
      "div.figures",
      {},
      figure(outOf(summary.right, summary.answers), t("learner-page-right")),
      figure(seconds(summary.seconds), t("learner-page-usual-time")),
      figure(seconds(summary.fastest), t("learner-page-fastest")),
      more,
    ),
    records.length > 0 &&
      h("p", {}, icon("crown"), " ", t("learner-page-records", { records: listed(records, "comma") })),
  ];
}
