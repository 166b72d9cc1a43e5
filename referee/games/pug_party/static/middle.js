// The middle of the table, for the laptop and for a phone: the deck, the pile, and what may go on it.
import { h, measured, region, svg } from "/shell/dom.js";
import { t } from "/shell/words.js";
import { back, card, unknown } from "./cards.js";

/** @import { PileView, PugPlayerView, PugTurnView, PugView } from "views/pug_party" */

const caption = (name, count, note) => h("figcaption", {}, name, " ", h("b", {}, count), note);

const deck = (count) => [
  h("div.heap", {}, count ? back() : h("div.gap", {})),
  caption(t("pug-party-page-deck"), count),
];

/** @param {PileView & {cleared?: PugTurnView["cleared"]}} pile */
export function pile({ count, top, run, cleared }) {
  const gap = measured(h("div.gap", { class: cleared }, cleared && t("pug-party-page-cleared", { by: cleared })));
  const note = run === 3 && h("small", {}, t("pug-party-page-one-more"));
  return [
    h("div.heap", {}, count ? top.map((kind) => (kind ? card(kind) : unknown())) : gap),
    caption(t("pug-party-page-pile"), count, note),
  ];
}

/** @param {{direction: PugView["direction"], need?: string}} match A question does not say what is needed. */
export const course = ({ direction, need }) => [
  svg("svg", { class: direction, viewBox: "0 0 100 100" }, svg("path", { d: "M50 6l42 46h-25v42h-34v-42h-25z" })),
  h("small", {}, t("pug-party-page-going", { direction })),
  need && h("strong", {}, t("pug-party-page-need", { need })),
];

export function middle() {
  const [stock, laid] = [region("figure.deck", {}, deck), region("figure.laid", {}, pile)];
  const arrow = region("div.course", {}, course);
  /** @param {PugView} match */
  function show(match) {
    stock.update(match.deck);
    laid.update({ ...match.pile, cleared: match.last?.cleared });
    arrow.update({ direction: match.direction, need: match.need });
  }
  return Object.assign(h("div.middle", {}, stock, laid, arrow), { show });
}

/**
 * One line for a play and its verdict.
 * @param {PugTurnView} turn
 */
export function headline({ player, verdict, heard, words, takes_pile: takers, went_out: out }) {
  if (takers.length) return t("pug-party-page-takes", { player });
  if (verdict === "unsure") return t("pug-party-page-unsure", { player });
  if (verdict === "refused") return t("pug-party-page-refused", { player });
  if (heard === "pass") return t("pug-party-page-passes", { player });
  return t("pug-party-page-lays", { player, cards: words, out });
}

/** @param {PugPlayerView[]} players At the end of a game, when only the loser has no place. */
export function standings(players) {
  const row = ({ name, place }) => {
    const rank = place ? t("pug-party-page-place", { place }) : t("pug-party-page-last-place");
    return h("li", { class: !place && "last" }, h("b", {}, rank), h("span", {}, name));
  };
  const ranked = players.toSorted((one, other) => (one.place ?? players.length) - (other.place ?? players.length));
  return h("ol.standings", {}, ranked.map(row));
}
