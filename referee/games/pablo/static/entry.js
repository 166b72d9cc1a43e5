// Tells the referee which real cards are on the table: typed with completion, or picked from the whole deck.
import { ask } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act } from "/views/play.js";
import { LEVELS, chip } from "./cards.js";

const OFFERED = 4;
const LONGEST_WORD = 30;

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
export const alphabetical = (cards) => cards.toSorted((one, other) => one.word.localeCompare(other.word));

/** Whole words come first, in either language, and then words that begin so. After them, the word as a new card. */
function completions(deck, text) {
  const typed = folded(text);
  if (!/\p{L}/u.test(typed)) return [];
  const having = (test) => ["word", "other"].flatMap((side) => deck.filter((face) => test(folded(face[side]))));
  const known = [
    ...new Set([...having((word) => word === typed), ...having((word) => ` ${word}`.includes(` ${typed}`))]),
  ];
  const word = text.replaceAll(":", " ").trim();
  const fresh = Object.keys(LEVELS).map((level) => ({ level, word, id: `${word}:${level}`, fresh: true }));
  return [...known.slice(0, OFFERED), ...fresh];
}

/** `element.update(match)` draws it. */
export function entry() {
  let deck = [];
  let offers = [];
  let [marked, seat, song] = [0, null, null];
  ask("pablo.words").then((cards) => offer((deck = alphabetical(cards))));

  function offer() {
    offers = completions(deck, input.value);
    // A slip of the finger must not make a new card: its level has to be picked.
    mark(offers[0]?.fresh ? -1 : 0);
  }
  function mark(place) {
    marked = place;
    input.ariaExpanded = offers.length > 0;
    list.update([offers, marked]);
  }
  function lay({ id }) {
    offer((input.value = ""));
    // For the Hasty there is only the one card, and then the keys are needed for claiming it.
    if (seat === null) input.blur();
    return act("move", { play: `lay ${id}`, seat });
  }
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offers.length) mark((Math.max(marked + step, -1) + offers.length) % offers.length);
    else if (event.key === "Enter" && offers.length) marked < 0 ? mark(0) : lay(offers[marked]);
    else if (["Enter", "Escape"].includes(event.key)) input.blur(offer((input.value = "")));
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
    const face = await dialog("Pick a card", all, { leave: "Cancel" });
    if (face) await lay(face);
  }

  const input = h("input", {
    role: "combobox",
    "aria-label": "A card’s word",
    "aria-controls": "completions",
    placeholder: "Type a card’s word",
    maxlength: LONGEST_WORD,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: offer,
    onkeydown,
  });
  const option = (face, place) => [
    face.fresh && !offers[place - 1]?.fresh && h("small", {}, "Or a card of your own box:"),
    button(
      { look: "pick", role: "option", tabindex: -1, "aria-selected": String(place === marked), press: () => lay(face) },
      chip(face.fresh ? { ...face, other: LEVELS[face.level] } : face),
    ),
  ];
  const list = region("div.completions", { id: "completions", role: "listbox" }, () => offers.map(option));
  const whose = region("label.whose", {}, ({ players, singer }) => {
    if (!players) return null;
    const onchange = ({ target }) => input.focus(void (seat = target.selectedIndex));
    const named = (name, index) =>
      h("option", { selected: index === seat }, `${name} ${index === singer ? "laid" : "sang along with"}`);
    return h("select", { "aria-label": "Whose card", onchange }, players.map(named));
  });
  const element = h(
    "div.entry",
    {},
    whose,
    h("div.typed", {}, list, input),
    button({ label: "Type", key: "W", press: () => input.focus() }),
    button({ label: "All cards", symbol: "cards", press: browse }),
  );
  let phase;
  element.update = (match) => {
    const singer = match.hasty ? null : match.song.singer;
    if (song !== `${match.number} ${singer}`) seat = singer;
    song = `${match.number} ${singer}`;
    whose.update({ players: !match.hasty && match.players.map(({ name }) => name), singer, song });
    if (match.phase === "sung" && phase !== "sung" && !match.song.lines.length) input.focus();
    phase = match.phase;
  };
  return element;
}
