// Pug Party on the home screen.
import { practiceDoor } from "/practice/menu.js";
import { ask, Refusal, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { modeChoice } from "/views/home.js";
import { houseRules } from "/views/houserules.js";
import { fan, plainCard } from "./cards.js";
import { help } from "./dialogs.js";
import { levelChoice, practiceScreens } from "./practice.js";
import { table } from "./table.js";

/** @import { PugSetupView } from "views/pug_party" */

async function loadDeck({ target }) {
  const [file] = target.files;
  if (!file) return;
  target.value = "";
  if (file.size > state.pug.deck.largest_file) {
    throw new Refusal(t("pug-party-page-deck-too-large", { file: file.name }));
  }
  const sent = fetch(`pug-deck?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
  const { error } = await sent.then((reply) => reply.json()).catch(() => ({ error: t("page-not-running") }));
  if (error) throw new Refusal(error);
}

function deckContent({ follow }) {
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.ods", hidden: true, onchange: loadDeck });
  const kind = ([card, count]) =>
    h("figure", {}, plainCard(card), h("figcaption", {}, t("pug-party-page-times", { count })));
  const load = { label: t("pug-party-page-deck-load"), symbol: "plus", press: () => picker.click() };
  const usual = { label: t("pug-party-page-deck-usual"), symbol: "undo", press: () => ask("pug.load_deck") };
  const content = region("div.deck-list", {}, (/** @type {PugSetupView} */ { deck, limits }) => {
    const cards = deck.counts.reduce((sum, [, count]) => sum + count, 0);
    return [
      h("p", {}, t("pug-party-page-deck-size", { cards, most: limits.most })),
      h("div.kinds", {}, deck.counts.map(kind)),
      h("small", {}, t("pug-party-page-deck-hint")),
      h("div.row", {}, button(load), deck.own && button(usual)),
    ];
  });
  follow(() => content.update(state.pug));
  return [content, picker];
}

function setup(players, redraw) {
  const chosen = { mode: state.settings.mode, first: 0, computers: 0, level: /** @type {const} */ ("normal") };
  const set = (name) => (value) => Object.assign(chosen, { [name]: value });
  const levels = levelChoice(chosen.level, set("level"));
  function setComputers(count) {
    chosen.computers = count;
    levels.hidden = !count;
  }
  const seating = region("div.seating", {}, ({ names, dealt }) => {
    const [least, most] = dealt ? [Math.max(2 - names.length, 0), state.pug.limits.most - names.length] : [0, 0];
    chosen.computers = Math.max(least, Math.min(chosen.computers, most));
    levels.hidden = !chosen.computers;
    if (chosen.first >= names.length) chosen.first = 0;
    const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    const options = counts.map((count) => [count, count || t("pug-party-page-no-computers")]);
    return [
      most > 0 && choice(t("pug-party-page-computers"), options, chosen.computers, setComputers),
      levels,
      choice(t("pug-party-page-who-starts"), [...names.entries()], chosen.first, set("first")),
    ];
  });
  const changed = () => seating.update({ names: players, dealt: chosen.mode === "dealt" });
  function setMode(mode) {
    chosen.mode = mode;
    changed();
  }
  const showDeck = () => dialog(t("pug-party-page-the-deck"), deckContent, { leave: t("page-done") });
  const deck = { label: t("pug-party-page-deck"), symbol: "cards", press: () => showDeck().then(redraw) };
  changed();
  return {
    form: [modeChoice(chosen.mode, setMode, t("pug-party-page-on-phones")), seating],
    doors: [practiceDoor("pug-party"), help, houseRules(state.pug.house_rules, players), deck],
    playersChanged: changed,
    start: () => ask("pug.start", { ...chosen, players }),
  };
}

/** @type {import("/views/home.js").GamePage} */
export default {
  name: "pug-party",
  styles: ["cards.css", "table.css", "dialogs.css", "practice.css"],
  screens: [table, ...practiceScreens],
  picture: fan,
  limits: () => state.pug.limits,
  setup,
};
