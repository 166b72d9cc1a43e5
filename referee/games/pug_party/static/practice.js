// Practising Pug Party alone: lessons on its cards, a spoken drill, and a game against computers.
import { lessons, panel, practiceMenu } from "/practice/menu.js";
import { quizScreen } from "/practice/quiz.js";
import { ask, state } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { card, cardName } from "./cards.js";
import { course, pile } from "./middle.js";

/** @import { PuzzleView } from "views/pug_party" */
/** @import { Answer } from "/practice/quiz.js" */

const GAME = "pug-party";
const MOST_COMPUTERS = 3;

/** @type {{computers: number, level: "easy" | "normal" | "hard"}} */
const chosen = { computers: 1, level: "normal" };

export const levelChoice = (level, change) =>
  choice(
    t("pug-party-page-level"),
    ["easy", "normal", "hard"].map((level) => [level, t("pug-party-page-level-name", { level })]),
    level,
    change,
  );

const lesson = (rule) => ask("pug.lesson", { rule });

function computers() {
  const counts = Array.from({ length: Math.min(MOST_COMPUTERS, state.pug.limits.most - 1) }, (_, at) => [
    at + 1,
    at + 1,
  ]);
  const press = () =>
    ask("pug.start", { ...chosen, players: [state.learner?.player ?? ""], mode: "dealt", first: 0, practice: true });
  return panel(
    t("pug-party-page-against"),
    t("pug-party-page-against-text"),
    h(
      "div.line",
      {},
      choice(t("pug-party-page-computers"), counts, chosen.computers, (count) => (chosen.computers = count)),
      levelChoice(chosen.level, (level) => (chosen.level = level)),
    ),
    button({ label: t("learner-page-start-game"), key: "G", look: "lit", press }),
  );
}

const menu = practiceMenu(GAME, async ({ rules }) => ({
  panels: [
    lessons(rules, lesson),
    panel(
      t("pug-party-page-drill"),
      t("pug-party-page-drill-text"),
      button({ label: t("learner-page-start-drill"), key: "D", look: "lit", press: () => ask("pug.drill") }),
    ),
    computers(),
  ],
}));

/** @type {(puzzle: PuzzleView, answer: Answer) => unknown} */
function puzzle({ pile: laid, direction, hand }, answer) {
  const held = (kind, place) =>
    button(
      { ...answer(kind), key: String(place + 1), "aria-label": t("pug-party-page-lay", { cards: cardName(kind) }) },
      card(kind),
    );
  return [
    h("div.middle", {}, h("figure.laid", {}, pile({ ...laid, run: 0 })), h("div.course", {}, course({ direction }))),
    h(
      "section.hand",
      { "aria-label": t("pug-party-page-your-cards") },
      h("h2", {}, t("pug-party-page-source", { source: "hand" })),
      h("div.held", {}, hand.map(held)),
      button({ ...answer("pick up"), label: t("pug-party-page-pick-up-pile"), key: "P" }),
    ),
  ];
}

export const practiceScreens = [quizScreen(GAME, puzzle, lesson), menu];
