// Practice's first screen in any game: who is practising, the game's own panels, and their progress.
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { microphone } from "../views/microphone.js";
import { nameTag } from "../views/names.js";
import { progress } from "./progress.js";

/** @import { ReportView, RuleView } from "views/shell" */
/** @import { Screen } from "../shell/router.js" */
/** @typedef {(label: string, symbol: string, open: () => Promise<unknown>) => HTMLElement} Door Makes a button whose dialog may change the menu. */

/** The way in, from a game's home screen. */
export const practiceDoor = (game) => ({
  label: t("learner-page-title"),
  symbol: "mic",
  key: "P",
  look: "lit",
  press: () => ask("learner.enter", { game }),
});

const pickPlayer = (game) =>
  dialog(t("learner-page-who"), ({ close }) => {
    const pick = (player) => ask("learner.enter", { game, player }).then(close);
    const label = t("learner-page-another-name");
    const name = h("input", { "aria-label": label, placeholder: label, required: true, maxlength: 40 });
    const onsubmit = (event) => {
      event.preventDefault();
      pick(name.value);
    };
    const known = state.people.known.map((person) => button({ press: () => pick(person.name) }, nameTag(person)));
    return [
      known.length > 0 && h("div.row", {}, known),
      h("form.row", { onsubmit }, name, button({ label: t("learner-page-me"), type: "submit" })),
    ];
  });

export const panel = (title, text, ...controls) =>
  h("section.panel", {}, h("h2", {}, title), h("small", {}, text), controls);

/**
 * @param {RuleView[]} rules
 * @param {(rule: any) => unknown} start
 */
export function lessons(rules, start) {
  const next = rules.find(({ learnt }) => !learnt);
  /** @param {RuleView} lesson */
  const lesson = ({ rule, title, learnt }, index) =>
    button(
      {
        label: title,
        key: rule === next?.rule && "Space",
        look: rule === next?.rule && "lit",
        press: () => start(rule),
      },
      h(
        "b.step",
        { class: learnt && "learnt", "aria-label": learnt && t("learner-page-learnt") },
        learnt ? icon("fair") : index + 1,
      ),
    );
  const element = panel(t("learner-page-learn"), t("learner-page-learn-text"), rules.map(lesson));
  element.classList.add("lessons");
  return element;
}

/**
 * @param {string} game
 * @param {(standing: ReportView, door: Door) => Promise<{panels: unknown, doors?: unknown}>} content
 * @returns {Screen}
 */
export const practiceMenu = (game, content) => ({
  when: ({ learner }) => learner?.game === game,
  build({ follow }) {
    const page = region("div.practice-menu", {}, () => drawn);
    let drawn;
    let loads = 0;
    /** @type {Door} */
    const door = (label, symbol, open) => button({ label, symbol, press: () => open().then(reload) });
    async function reload() {
      if (!state.learner) return;
      const [{ player }, standing] = [state.learner, await ask("learner.standing")];
      const { panels, doors } = await content(standing, door);
      drawn = [
        h(
          "h1",
          {},
          t("learner-page-title"),
          door(player, "swap", () => pickPlayer(game)),
        ),
        panels,
        h(
          "nav.row",
          {},
          door(t("learner-page-progress"), "crown", () => progress(player, standing)),
          doors,
        ),
      ];
      page.update(++loads);
    }
    reload();
    const leave = {
      "aria-label": t("learner-page-leave"),
      symbol: "home",
      key: "H",
      press: () => ask("learner.leave"),
    };
    return h("main.home", { class: game }, h("header.bar", {}, button(leave), microphone(follow)), page);
  },
});
