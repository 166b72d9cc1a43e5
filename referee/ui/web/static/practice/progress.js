// One player's progress: personal bests, the weakest rule, and charts over time and by rule.
import { ask, state } from "../shell/connection.js";
import { confirm, dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { barChart, lineChart } from "./charts.js";

/** @import { FiguresView, ReportView } from "views/shell" */

export const seconds = (value) => (value == null ? "–" : t("learner-page-seconds", { seconds: value }));
const percent = (value) => (value == null ? "–" : t("learner-page-percent", { percent: Math.round(100 * value) }));
const when = (time) =>
  new Date(time).toLocaleString(t("page-locale"), {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });

export const figure = (value, label) => h("p", {}, h("b", {}, value), h("small", {}, label));
export const download = (href) => h("a", { href, download: "" }).click();

/**
 * Each personal best, as its figure and its label.
 * @param {ReportView["bests"]} bests
 */
export const worded = (bests) =>
  Object.entries(bests).map(([kind, best]) => ({
    figure: kind === "streak" ? t("learner-page-streak", { count: best ?? 0 }) : seconds(best),
    label: t("learner-page-best", { kind }),
  }));

/**
 * @param {string} player
 * @param {ReportView} standing
 */
function content(player, { sittings, rules, weakest, bests }, close) {
  const weak = rules.find(({ rule }) => rule === weakest);
  /** @param {keyof FiguresView} name */
  const overTime = (name) => sittings.map((sitting) => ({ label: when(sitting.when), value: sitting[name] }));
  /** @param {keyof FiguresView} name */
  const byRule = (name) => rules.map((rule) => ({ label: rule.title, value: rule[name], marked: rule === weak }));
  /** @param {FiguresView[]} rows */
  const slowest = (rows) => Math.ceil(2 * Math.max(0.5, ...rows.map((row) => row.seconds ?? 0))) / 2;
  async function forget() {
    const text = t("learner-page-forget-text", { player });
    if (await confirm(t("learner-page-forget"), text, t("learner-page-delete")))
      await ask("learner.forget").then(close);
  }
  return [
    h(
      "div.figures",
      {},
      worded(bests).map((best) => figure(best.figure, best.label)),
      weak && h("div.weakest", {}, figure(weak.title, t("learner-page-weakest"))),
    ),
    h(
      "div.charts",
      {},
      lineChart(t("learner-page-time-by-sitting"), overTime("seconds"), slowest(sittings), seconds),
      lineChart(t("learner-page-right-by-sitting"), overTime("accuracy"), 1, percent),
      barChart(t("learner-page-time-by-rule"), byRule("seconds"), slowest(rules), seconds),
      barChart(t("learner-page-right-by-rule"), byRule("accuracy"), 1, percent),
    ),
    h(
      "div.row",
      {},
      button({
        label: t("learner-page-export-progress"),
        press: () => download(`practice/progress.csv?${new URLSearchParams({ ...state.learner })}`),
      }),
      button({ label: t("learner-page-delete"), symbol: "bin", press: forget }),
    ),
  ];
}

/**
 * @param {string} player
 * @param {ReportView} standing
 */
export const progress = (player, standing) =>
  dialog(t("learner-page-progress-of", { player }), ({ close }) =>
    standing.answers ? content(player, standing, close) : h("p", {}, t("learner-page-no-progress")),
  );
