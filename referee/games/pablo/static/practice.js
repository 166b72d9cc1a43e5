// Practising Pablo alone: a word at a time, whole hands, and the tomato.
import { panel, practiceMenu } from "/practice/menu.js";
import { quizScreen } from "/practice/quiz.js";
import { ask, state } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { choice, menu } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { art, card, LEVELS, levelName } from "./cards.js";
import { drillScreen } from "./drill.js";

/** @import { CardView, Level } from "views/pablo" */
/** @import { Answer } from "/practice/quiz.js" */

const CODES = /** @type {const} */ (["en", "de", "fr", "pt"]);
export const LANGUAGES = CODES.map((language) => [language, t("pablo-page-language", { language })]);
/** Seconds for a whole hand. */
const FOR_A_HAND = 60;

/** The language in which the table last had its cards, or else the page's. */
export function cardLanguage() {
  const { language, fresh } = state.pablo.choices;
  return CODES.find((code) => fresh && code === document.documentElement.lang) ?? language;
}

/** @type {{level: Level | null, limit: 10 | 20 | 30, language?: (typeof CODES)[number]}} */
const chosen = { level: null, limit: 20 };
const set = (name) => (value) => Object.assign(chosen, { [name]: value });
const start = (label, key, press) => button({ label, key, look: "lit", press });

const menuScreen = practiceMenu("pablo", async () => {
  const language = () => chosen.language ?? cardLanguage();
  const levels = [[null, t("pablo-page-drill-all")], ...LEVELS.map((level) => [level, levelName(level)])];
  const limits = [30, 20, 10].map((seconds) => [seconds, t("pablo-page-drill-seconds", { seconds })]);
  const words = panel(
    t("pablo-page-drill"),
    t("pablo-page-drill-text"),
    choice(t("pablo-page-drill-level"), levels, chosen.level, set("level")),
    choice(t("pablo-page-drill-limit"), limits, chosen.limit, set("limit")),
    start(t("pablo-page-drill-start"), "Space", () => ask("drill.start", { ...chosen, language: language() })),
  );
  words.classList.add("lessons");
  const hands = () => ask("drill.start", { limit: FOR_A_HAND, language: language(), hands: true });
  const cardsIn = t("pablo-page-setup-language");
  return {
    panels: [
      words,
      panel(t("pablo-page-hands"), t("pablo-page-hands-text"), start(t("pablo-page-hands-start"), "G", hands)),
      panel(
        t("pablo-page-tomato-drill"),
        t("pablo-page-tomato-drill-text"),
        start(t("learner-page-start-drill"), "D", () => ask("drill.tomato")),
      ),
    ],
    doors: h("label.language", {}, cardsIn, menu(cardsIn, LANGUAGES, language(), set("language"))),
  };
});

/** @type {(face: CardView, answer: Answer, words: string | null) => unknown} */
const line = (face, answer, words) => [
  h("section.hurry", {}, card(face)),
  h(
    "section.ruled-on",
    {},
    words ? h("p.lyrics", {}, words) : art("mic"),
    h(
      "div.row",
      {},
      button({ ...answer("sung"), label: t("pablo-page-stands", { fault: "not-sung" }), key: "Y", look: "main fair" }),
      button({ ...answer("not sung"), label: t("pablo-page-tomato"), key: "T", look: "main danger" }, art("tomato")),
    ),
  ),
];

export const practiceScreens = [drillScreen, quizScreen("pablo", line), menuScreen];
