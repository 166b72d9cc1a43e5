// A quiz in any game. The game draws each question, with whatever can be tapped to answer it.
import { moment } from "../shell/clock.js";
import { ask, state } from "../shell/connection.js";
import { h, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { microphone } from "../views/microphone.js";
import { bannerWords, heading, onward, results } from "./sitting.js";

/** @import { QuizView } from "views/shell" */
/** @import { Screen } from "../shell/router.js" */
/** @import { ButtonOptions } from "../shell/keys.js" */
/** @typedef {(text: string) => ButtonOptions} Answer Gives the options of a button that answers so. */

/** @param {QuizView["choices"][number]} choice */
const choose = (choice) => ask("quiz.choose", { choice, stage: state.quiz.stage });
const stop = () => ask("quiz.stop");

/** @param {QuizView} quiz */
function buttons({ phase, choices }) {
  const offered = {
    replay: { label: t("learner-page-hear-again"), symbol: "play", key: "V" },
    fair: { label: t("learner-page-overrule"), key: "F" },
    next: { label: t("learner-page-next", { phase }), key: "Space", look: "main" },
  };
  return choices.map((choice) => offered[choice] && button({ ...offered[choice], press: () => choose(choice) }));
}

/**
 * @param {string} game
 * @param {(scene: any, answer: Answer, words: string | null) => unknown} draw
 * @param {(rule: string) => unknown} [lesson] Starts the lesson on a rule.
 * @returns {Screen}
 */
export const quizScreen = (game, draw, lesson) => ({
  when: ({ quiz }) => quiz.now?.game === game,
  build({ follow }) {
    const top = region("div.seats", {}, heading);
    const stage = region("div.question", {}, ({ scene, open, given, words }) => {
      /** @type {Answer} */
      const answer = (text) => ({
        name: text,
        disabled: !open,
        "aria-pressed": String(text === given),
        press: ({ timeStamp }) => ask("quiz.answer", { text, at: moment(timeStamp), stage: state.quiz.stage }),
      });
      return scene && draw(scene, answer, words);
    });
    const summary = region("section.panel.results", {}, (figures) => figures && results(figures));
    const banner = region("section.banner", { role: "status" }, (/** @type {QuizView} */ quiz) => {
      const { phase, following, heading: title } = quiz;
      const next = phase === "done" ? onward(following && (() => lesson?.(following)), stop) : buttons(quiz);
      return bannerWords({ ...quiz, title }, next);
    });
    const pause = button({
      label: t("learner-page-pause"),
      symbol: "pause",
      key: "Escape",
      press: () => choose("pause"),
    });
    const leave = button({ "aria-label": t("learner-page-back"), symbol: "home", key: "H", press: stop });
    const bar = h("header.bar", {}, leave, microphone(follow), pause);
    const element = h("main.table.practice", { class: game }, bar, top, stage, summary, banner);
    follow(({ quiz: { now } }) => {
      if (!now) return;
      const { title, player, marks, phase, scene, answer: given, words } = now;
      element.dataset.phase = phase;
      banner.dataset.tone = now.tone;
      top.update({ title, player, marks });
      stage.update({ scene, open: ["prompt", "asking"].includes(phase), given, words });
      summary.update(now.summary);
      banner.update({ ...now, phase: phase === "prompt" ? "asking" : phase });
      [stage.hidden, summary.hidden] = [phase === "done", phase !== "done"];
      pause.disabled = !now.choices.includes("pause");
    });
    return element;
  },
});
