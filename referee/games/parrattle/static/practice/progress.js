// One player's progress: personal bests, the weakest rule, and charts over time and by rule.
import { ask, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { barChart, lineChart } from "./charts.js";

export const seconds = (value) => (value == null ? "–" : `${value.toFixed(2)} s`);
const percent = (value) => (value == null ? "–" : `${Math.round(100 * value)}%`);
const when = (time) =>
  new Date(time).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

export const figure = (value, label) => h("p", {}, h("b", {}, value), h("small", {}, label));
export const download = (href) => h("a", { href, download: "" }).click();

/** Each personal best, as its figure and its label. */
export const BESTS = {
  fastest: (best) => [seconds(best), "fastest call"],
  sitting: (best) => [seconds(best), "best sitting"],
  streak: (best) => [`${best} in a row`, "longest run"],
};

function content({ sittings, rules, weakest, bests }, close) {
  const { player } = state.practice;
  const overTime = (name) => sittings.map((sitting) => ({ label: when(sitting.when), value: sitting[name] }));
  const byRule = (name) =>
    rules.map((rule) => ({ label: rule.title, value: rule[name], marked: rule.rule === weakest }));
  const slowest = (rows) => Math.ceil(2 * Math.max(0.5, ...rows.map((row) => row.seconds))) / 2;
  async function forget() {
    if (await confirm("Delete this progress?", `Every answer of ${player}'s will be gone for good.`, "Delete"))
      await ask("practice.forget").then(close);
  }
  return [
    h(
      "div.figures",
      {},
      Object.entries(bests).map(([name, best]) => figure(...BESTS[name](best))),
      weakest && h("div.weakest", {}, figure(rules.find(({ rule }) => rule === weakest).title, "weakest rule")),
    ),
    h(
      "div.charts",
      {},
      lineChart("Reaction time, by sitting", overTime("seconds"), slowest(sittings), seconds),
      lineChart("Right calls, by sitting", overTime("accuracy"), 1, percent),
      barChart("Reaction time, by rule", byRule("seconds"), slowest(rules), seconds),
      barChart("Right calls, by rule", byRule("accuracy"), 1, percent),
    ),
    h(
      "div.row",
      {},
      button({
        label: "Export as CSV",
        press: () => download(`practice/progress.csv?${new URLSearchParams({ player })}`),
      }),
      button({ label: "Delete", symbol: "bin", press: forget }),
    ),
  ];
}

export const progress = (standing) =>
  dialog(`Progress: ${state.practice.player}`, ({ close }) =>
    standing.answers ? content(standing, close) : h("p", {}, "Take a lesson or a drill, and your charts will be here."),
  );
