// Pablo on the table's page: its part of the home screen, and its own screens.
import { practiceDoor } from "/practice/menu.js";
import { ask, state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { choice, menu } from "/shell/forms.js";
import { t } from "/shell/words.js";
import { modeChoice } from "/views/home.js";
import { houseRules } from "/views/houserules.js";
import { fan, scored } from "./cards.js";
import { showDeck } from "./deck.js";
import { help } from "./dialogs.js";
import { cardLanguage, LANGUAGES, practiceScreens } from "./practice.js";
import { tableScreen } from "./table.js";

/** @import { GamePage } from "/views/home.js" */

/** @type {GamePage["setup"]} */
function setup(players) {
  const { target, arbiter } = state.pablo.choices;
  const chosen = {
    mode: state.settings.mode,
    target,
    language: cardLanguage(),
    arbiter: Math.max(players.indexOf(arbiter), 0),
    first: null,
  };
  const set = (name) => (value) => Object.assign(chosen, { [name]: value });
  const field = (label, name, options) =>
    h("label", {}, h("small", {}, label), menu(label, options, chosen[name], set(name)));
  const roles = region("div.roles", {}, (names) => {
    if (chosen.arbiter >= names.length) chosen.arbiter = 0;
    if ((chosen.first ?? 0) >= names.length) chosen.first = null;
    return [
      field(t("pablo-page-setup-arbiter"), "arbiter", [...names.entries()]),
      field(t("pablo-page-setup-first"), "first", [[null, t("pablo-page-setup-race")], ...names.entries()]),
      field(t("pablo-page-setup-language"), "language", LANGUAGES),
    ];
  });
  roles.update(players);
  const length = (value, name, note) => [value, h("span", {}, name, h("small", {}, note))];
  const lengths = [
    ...state.pablo.targets.map(([points, name]) => length(points, name, scored(points))),
    length("hasty", t("pablo-page-setup-hasty"), t("pablo-page-setup-hasty-text")),
  ];
  return {
    form: [
      modeChoice(chosen.mode, set("mode"), t("pablo-page-setup-dealt")),
      choice(t("pablo-page-setup-length"), lengths, target, set("target"), "lengths"),
      roles,
    ],
    doors: [
      practiceDoor("pablo"),
      help,
      houseRules(state.pablo.house_rules, []),
      { label: t("pablo-page-deck"), symbol: "cards", press: () => showDeck(chosen.language) },
    ],
    playersChanged: () => roles.update(players),
    start: () => ask("pablo.start", { ...chosen, players }),
  };
}

/** @type {GamePage} */
export default {
  name: "pablo",
  styles: ["cards.css", "table.css", "dialogs.css"],
  screens: [tableScreen, ...practiceScreens],
  picture: fan,
  limits: () => state.pablo.limits,
  setup,
};
