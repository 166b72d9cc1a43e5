// Tells the referee which real cards are on the table: typed with completion, or picked from the whole deck.
import { ask } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { chip, LEVELS, levelName } from "./cards.js";
import { move } from "./match.js";

/** @import { CardView, EntryView } from "views/pablo" */
/** @import { Face } from "./cards.js" */
/** @import { Match } from "./match.js" */

const OFFERED = 4;
const LONGEST_WORD = 30;
const SHORTEST_START = 2;
const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/ß/g, "ss").replace(/œ/g, "oe").trim();
/** @type {<Card extends CardView>(cards: Card[]) => Card[]} */
export const alphabetical = (cards) => cards.toSorted((one, other) => one.word.localeCompare(other.word));
/** @param {Face} [face] */
const isNew = (face) => face && face.id === undefined;

/**
 * Whole words come first, in any language, and then words that begin so. After them, the word as a new card.
 * @type {(deck: EntryView[], text: string) => Face[]}
 */
function completions(deck, text) {
  const typed = folded(text);
  if (!/\p{L}/u.test(typed)) return [];
  const having = (test) => [
    ...deck.filter((face) => test(folded(face.word))),
    ...deck.filter((face) => face.words.map(folded).some(test)),
  ];
  const known = new Set([...having((word) => word === typed), ...having((word) => ` ${word}`.includes(` ${typed}`))]);
  const word = text.replace(/[:\s]+/g, " ").trim();
  return [...[...known].slice(0, OFFERED), ...LEVELS.map((level) => ({ level, word }))];
}

export function entry() {
  /** @type {EntryView[]} */
  let deck = [];
  /** @type {Face[]} */
  let offers = [];
  let marked = 0;
  let seat, song, phase;
  ask("pablo.words").then((cards) => {
    deck = alphabetical(cards);
    offer();
  });

  function offer() {
    offers = completions(deck, input.value);
    // A slip of the finger must not lay a card, nor make a new one: its level has to be picked.
    mark(isNew(offers[0]) || input.value.trim().length < SHORTEST_START ? -1 : 0);
  }
  function mark(place) {
    marked = place;
    input.ariaExpanded = offers.length > 0;
    list.update([offers, marked]);
  }
  function clear(leave) {
    input.value = "";
    offer();
    if (leave) input.blur();
  }
  /**
   * The keys go back to the buttons, unless there are `more` cards to type.
   * @param {Face} face
   */
  function lay({ id, word, level }, more = false) {
    clear(!more);
    return move({ type: "lay", card: id ?? { word, level }, seat });
  }
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offers.length) mark((Math.max(marked + step, -1) + offers.length) % offers.length);
    else if (["Enter", ","].includes(event.key) && offers.length)
      marked < 0 ? mark(0) : lay(offers[marked], event.key === "," && seat !== null);
    else if (["Enter", "Escape"].includes(event.key)) clear(true);
    else return;
    event.preventDefault();
  }
  async function browse() {
    const all = ({ close }) =>
      h(
        "div.chips",
        {},
        deck.map((face) => button({ look: "pick", press: () => close(face) }, chip(face))),
      );
    const face = await dialog(t("pablo-page-entry-pick"), all, { leave: t("page-cancel") });
    if (face) await lay(face);
  }

  const input = h("input", {
    role: "combobox",
    "aria-label": t("pablo-page-entry-word"),
    "aria-controls": "completions",
    placeholder: t("pablo-page-entry-placeholder"),
    maxlength: LONGEST_WORD,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: offer,
    onkeydown,
  });
  const option = (face, place) => [
    isNew(face) && !isNew(offers[place - 1]) && h("small", {}, t("pablo-page-entry-new")),
    button(
      { look: "pick", role: "option", tabindex: -1, "aria-selected": String(place === marked), press: () => lay(face) },
      chip(isNew(face) ? { ...face, other: levelName(face.level) } : face),
    ),
  ];
  const list = region("div.completions", { id: "completions", role: "listbox" }, () => offers.map(option));
  const whose = region("label.whose", {}, ({ names, singer }) => {
    if (singer === null) return null;
    function onchange({ target }) {
      seat = target.selectedIndex;
      input.focus();
    }
    const named = (name, index) =>
      h("option", { selected: index === seat }, t("pablo-page-entry-who", { name, singer: index === singer }));
    return h("select", { "aria-label": t("pablo-page-entry-whose"), onchange }, names.map(named));
  });
  const element = h(
    "div.entry",
    {},
    whose,
    h("div.typed", {}, list, input),
    button({ label: t("pablo-page-entry-type"), key: "W", press: () => input.focus() }),
    button({ label: t("pablo-page-entry-all"), symbol: "cards", press: browse }),
  );
  /** @param {Match} match */
  function update(match) {
    element.hidden = match.hasty
      ? ["paused", "over"].includes(match.phase)
      : !["singing", "sung"].includes(match.phase);
    if (element.hidden) return;
    const singer = match.hasty ? null : match.player;
    if (song !== `${match.number} ${singer}`) seat = singer;
    song = `${match.number} ${singer}`;
    whose.update({ names: match.players.map(({ name }) => name), singer, song });
    if (match.phase === "sung" && phase !== "sung" && !match.song?.lines.length) input.focus();
    phase = match.phase;
  }
  return { element, update };
}
