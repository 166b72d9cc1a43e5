// Pug Party on the home screen.
import { Refusal, ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { modeChoice } from "/views/home.js";
import { houseRules } from "/views/houserules.js";
import { fan, plainCard } from "./cards.js";
import { help } from "./dialogs.js";

/** Bytes. A deck's list takes about 200, and a message to the referee may hold 16,000 after encoding. */
const LARGEST_FILE = 10_000;

async function loadDeck({ target }) {
  const [file] = target.files;
  if (!file) return;
  const bytes = file.size <= LARGEST_FILE && new Uint8Array(await file.arrayBuffer());
  target.value = "";
  if (!bytes) throw new Refusal(`${file.name} is too large for a deck. Save just the cards and counts, as CSV.`);
  await ask("pug.load_deck", { name: file.name, content: btoa(String.fromCharCode(...bytes)) });
}

function deckContent({ follow }) {
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt", hidden: true, onchange: loadDeck });
  const content = region("div.deck-list", {}, ({ deck: { own, counts }, limits }) => [
    h("p", {}, `${counts.reduce((sum, [, count]) => sum + count, 0)} cards, for up to ${limits.most} players.`),
    h(
      "div.kinds",
      {},
      counts.map(([kind, count]) => h("figure", {}, plainCard(kind), h("figcaption", {}, `×${count}`))),
    ),
    h(
      "small",
      {},
      "Is your box different? Load a CSV file with the columns “card” and “count”, such as 7,4 and MegaPug,2.",
    ),
    h(
      "div.row",
      {},
      button({ label: "Load a deck", symbol: "plus", press: () => picker.click() }),
      own && button({ label: "Use the usual deck", symbol: "undo", press: () => ask("pug.load_deck") }),
    ),
  ]);
  follow(({ pug }) => content.update(pug));
  return [content, picker];
}

function setup(players, redraw) {
  const chosen = { mode: state.settings.mode, first: 0, computers: 0 };
  const seating = region("div.seating", {}, ({ names, dealt }) => {
    const [least, most] = dealt ? [Math.max(2 - names.length, 0), state.pug.limits.most - names.length] : [0, 0];
    chosen.computers = Math.max(least, Math.min(chosen.computers, most));
    if (chosen.first >= names.length) chosen.first = 0;
    const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    const options = counts.map((count) => [count, count || "None"]);
    return [
      most > 0 && choice("Computer players", options, chosen.computers, (count) => (chosen.computers = count)),
      choice("Who starts?", [...names.entries()], chosen.first, (seat) => (chosen.first = seat)),
    ];
  });
  const changed = () => seating.update({ names: players, dealt: chosen.mode === "dealt" });
  const setMode = (mode) => changed((chosen.mode = mode));
  changed();
  return {
    form: [modeChoice(chosen.mode, setMode, "On our phones"), seating],
    doors: [
      help,
      houseRules(state.pug.house_rules, players),
      { label: "Deck", symbol: "cards", press: () => dialog("The deck", deckContent, { leave: "Done" }).then(redraw) },
    ],
    playersChanged: changed,
    start: () => ask("pug.start", { ...chosen, players }),
  };
}

export const pugParty = {
  name: "pug-party",
  title: "Pug Party",
  tagline: "Say what you lay. The laptop keeps the pile, the turn and the count.",
  picture: fan,
  limits: () => state.pug.limits,
  setup,
};
