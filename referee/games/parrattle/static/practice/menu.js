// Practice's first screen: the lessons, a drill, and a game against recorded voices.
import { lessons, panel, practiceMenu } from "/practice/menu.js";
import { ask, state } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { choice, menu } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { packList } from "./packs.js";
import { studio } from "./studio.js";

/** @import { Rule, Summary } from "views/parrattle" */

/** Seconds that an opponent usually takes over a card. */
const PACES = [
  [2, t("practice-page-gentle")],
  [1.3, t("practice-page-steady")],
  [0.9, t("practice-page-quick")],
  [0.6, t("practice-page-fierce")],
];
const chosen = { pack: "starter", opponents: 2, pace: 1.3 };
const set = (name) => (value) => (chosen[name] = value);

/**
 * @param {Summary[]} packs
 * @param {string | null} weakest
 */
function drill(packs, weakest) {
  const usable = packs.filter(({ problem }) => !problem).map(({ id, title }) => [id, title]);
  if (!usable.some(([id]) => id === chosen.pack)) chosen.pack = "starter";
  return panel(
    t("practice-page-fast"),
    t("practice-page-fast-text"),
    h(
      "div.line",
      {},
      menu(t("practice-page-pack"), usable, chosen.pack, set("pack")),
      button({
        label: t("learner-page-start-drill"),
        key: "D",
        look: "lit",
        press: () => ask("practice.drill", { pack: chosen.pack }),
      }),
    ),
    weakest &&
      button({
        label: t("practice-page-drill-weakest", { rule: weakest }),
        press: () => ask("practice.drill", { pack: "starter", rule: /** @type {Rule} */ (weakest) }),
      }),
  );
}

const game = () =>
  panel(
    t("practice-page-opponents"),
    t("practice-page-opponents-text"),
    h(
      "div.line",
      {},
      choice(
        t("practice-page-how-many"),
        [1, 2, 3].map((count) => [count, count]),
        chosen.opponents,
        set("opponents"),
      ),
      choice(t("practice-page-pace"), PACES, chosen.pace, set("pace")),
    ),
    button({ label: t("learner-page-start-game"), key: "G", look: "lit", press: () => ask("practice.game", chosen) }),
  );

export const menuScreen = practiceMenu("parrattle", async ({ rules, weakest }, door) => {
  const adding = (open) => async () => (chosen.pack = (await open()) ?? chosen.pack);
  return {
    panels: [
      lessons(rules, (rule) => ask("practice.lesson", { rule })),
      drill(await ask("packs.all"), weakest),
      game(),
    ],
    doors: [
      door(t("practice-page-packs"), "cards", adding(packList)),
      door(
        t("practice-page-studio"),
        "mic",
        adding(() => studio(state.learner?.player)),
      ),
    ],
  };
});
