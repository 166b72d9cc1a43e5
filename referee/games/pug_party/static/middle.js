// The middle of the table, for the laptop and for a phone: the deck, the pile, and what may go on it.
import { h, region, svg } from "/shell/dom.js";
import { back, card } from "./cards.js";

export const counted = (count) => `${count} ${count === 1 ? "card" : "cards"}`;
export const capital = (text) => `${text[0].toUpperCase()}${text.slice(1)}`;

const CLEARED = { burn: "Burnt!", megapug: "Cleared!" };

const deck = (count) => [
  h("div.heap", {}, count ? back() : h("div.gap", {})),
  h("figcaption", {}, "Deck ", h("b", {}, count)),
];

const pile = ({ count, top, run, cleared }) => [
  h("div.heap", {}, count ? top.map(card) : h("div.gap", { class: cleared }, CLEARED[cleared])),
  h("figcaption", {}, "Pile ", h("b", {}, count), run === 3 && h("small", {}, "One more burns it")),
];

const course = ({ direction, need }) => [
  svg("svg", { class: direction, viewBox: "0 0 100 100" }, svg("path", { d: "M50 6l42 46h-25v42h-34v-42h-25z" })),
  h("small", {}, `Going ${direction}`),
  h("strong", {}, capital(need)),
];

/** `element.update(match)` draws it. */
export function middle() {
  const parts = [region("figure.deck", {}, deck), region("figure.laid", {}, pile), region("div.course", {}, course)];
  const element = h("div.middle", {}, parts);
  element.update = (match) => {
    const { direction, need } = match;
    const facts = [match.deck, { ...match.pile, cleared: match.last?.cleared }, { direction, need }];
    parts.forEach((part, index) => part.update(facts[index]));
  };
  return element;
}

/** One line for a play and its verdict. */
export function headline({ player, verdict, heard, words, takes_pile: takers, went_out: out }) {
  if (takers.length) return `${player} takes the pile`;
  if (verdict === "unsure") return `${player}: what was that?`;
  if (verdict === "refused") return `Not allowed, ${player}`;
  return heard === "pass" ? `${player} passes` : `${player} lays ${words}${out ? ", and is out!" : ""}`;
}

export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

export const standings = ({ players, loser }) =>
  h(
    "ol.standings",
    {},
    players
      .filter(({ place }) => place)
      .toSorted((one, other) => one.place - other.place)
      .map(({ name, place }) => h("li", {}, h("b", {}, ordinal(place)), h("span", {}, name))),
    h("li.last", {}, h("b", {}, "Loses"), h("span", {}, players[loser].name)),
  );
