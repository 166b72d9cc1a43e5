// One player's progress: personal bests, the weakest rule, and charts over time and by rule.
import { ask } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { barChart, lineChart } from "./charts.js";

/** @import { FiguresView, StandingView } from "views/parrattle" */

export const seconds = (value) => (value == null ? "–" : t("practice-page-seconds", { seconds: value }));
const percent = (value) => (value == null ? "–" : t("practice-page-percent", { percent: Math.round(100 * value) }));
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
 * @param {StandingView["bests"]} bests
 */
export const worded = (bests) =>
  Object.entries(bests).map(([kind, best]) => ({
    figure: kind === "streak" ? t("practice-page-streak", { count: best ?? 0 }) : seconds(best),
    label: t("practice-page-best", { kind }),
  }));

/**
 * @param {string} player
 * @param {StandingView} standing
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
    const text = t("practice-page-forget-text", { player });
    if (await confirm(t("practice-page-forget"), text, t("practice-page-delete")))
      await ask("practice.forget").then(close);
  }
  return [
    h(
      "div.figures",
      {},
      worded(bests).map((best) => figure(best.figure, best.label)),
      weak && h("div.weakest", {}, figure(weak.title, t("practice-page-weakest"))),
    ),
    h(
      "div.charts",
      {},
      lineChart(t("practice-page-time-by-sitting"), overTime("seconds"), slowest(sittings), seconds),
      lineChart(t("practice-page-right-by-sitting"), overTime("accuracy"), 1, percent),
      barChart(t("practice-page-time-by-rule"), byRule("seconds"), slowest(rules), seconds),
      barChart(t("practice-page-right-by-rule"), byRule("accuracy"), 1, percent),
    ),
    h(
      "div.row",
      {},
      button({
        label: t("practice-page-export-progress"),
        press: () => download(`practice/progress.csv?${new URLSearchParams({ player })}`),
      }),
      button({ label: t("practice-page-delete"), symbol: "bin", press: forget }),
    ),
  ];
}

/**
 * @param {string} player
 * @param {StandingView} standing
 */
export const progress = (player, standing) =>
  dialog(t("practice-page-progress-of", { player }), ({ close }) =>
    standing.answers ? content(player, standing, close) : h("p", {}, t("practice-page-no-progress")),
  );
