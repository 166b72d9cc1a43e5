// Pablo on the home screen.
import { ask, state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { choice, menu } from "/shell/forms.js";
import { modeChoice } from "/views/home.js";
import { houseRules } from "/views/houserules.js";
import { fan } from "./cards.js";
import { showDeck } from "./deck.js";
import { help } from "./dialogs.js";
import { chooseDrill } from "./drill.js";

const LANGUAGES = [
  ["en", "English"],
  ["pt", "Português"],
];

function setup(players) {
  const { target, language, arbiter } = state.settings.pablo;
  const chosen = {
    mode: state.settings.mode,
    target,
    language,
    arbiter: Math.max(players.indexOf(arbiter), 0),
    first: null,
  };
  const set = (name) => (value) => (chosen[name] = value);
  const field = (label, name, options) =>
    h("label", {}, h("small", {}, label), menu(label, options, chosen[name], set(name)));
  const roles = region("div.roles", {}, (names) => {
    if (chosen.arbiter >= names.length) chosen.arbiter = 0;
    if (chosen.first >= names.length) chosen.first = null;
    return [
      field("Arbiter of doubts", "arbiter", [...names.entries()]),
      field("Who starts?", "first", [[null, "First to sing"], ...names.entries()]),
      field("Cards in", "language", LANGUAGES),
    ];
  });
  roles.update(players);
  const length = (value, name, note) => [value, h("span", {}, name, h("small", {}, note))];
  const lengths = state.pablo.targets.map(([points, name]) => length(points, name, `${points} points`));
  return {
    form: [
      modeChoice(chosen.mode, set("mode"), "On our phones"),
      choice("How long?", [...lengths, length("hasty", "Hasty", "card by card")], target, set("target"), "lengths"),
      roles,
    ],
    doors: [
      { label: "Practice", symbol: "mic", key: "P", look: "lit", press: () => chooseDrill(chosen.language) },
      help,
      houseRules(state.pablo.house_rules, []),
      { label: "Deck", symbol: "cards", press: () => showDeck(chosen.language) },
    ],
    playersChanged: () => roles.update(players),
    start: () => ask("pablo.start", { ...chosen, players }),
  };
}

export const pablo = {
  name: "pablo",
  title: "Pablo",
  tagline: "Sing a song with your cards in it. The laptop hears the words. Mind the tomato.",
  picture: fan,
  limits: () => state.pablo.limits,
  setup,
};
