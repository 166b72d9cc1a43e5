// The rules at a glance.
import { h } from "/shell/dom.js";
import { t } from "/shell/words.js";
import { helpDoor, setUp } from "/views/teaching.js";
import { callChip } from "./calls.js";
import { back, card, pawn } from "./cards.js";

const face = (colour, animal, hat, bubble = false) => card({ colour, animal, hat, bubble });

/** @type {Record<string, () => [table: unknown[], words: string, call: string]>} By rule. */
const RULES = {
  "animal-colour": () => [[face("blue", "tiger", "red")], t("parrattle-page-help-colour"), "blue"],
  "hat-colour": () => [[face("green", "gorilla", "yellow"), pawn("green")], t("parrattle-page-help-hat"), "yellow"],
  cluck: () => [[face("green", "parrot", "red"), pawn("green"), pawn("red")], t("parrattle-page-help-cluck"), "cluck"],
  "same-animal": () => [
    [face("red", "tiger", "blue"), face("yellow", "tiger", "purple")],
    t("parrattle-page-help-animal"),
    "tiger",
  ],
  copy: () => [
    [face("purple", "gorilla", "red"), face("yellow", "parrot", "blue", true)],
    t("parrattle-page-help-bubble"),
    "purple",
  ],
  parra: () => [[face("blue", "gorilla", "yellow"), card({})], t("parrattle-page-help-parra"), "parra-red"],
  race: () => [
    [face("red", "parrot", "green"), face("blue", "parrot", "red", true)],
    t("parrattle-page-help-race"),
    "parrattle",
  ],
};

/** A rule in pictures, for the coach. */
export function example(rule) {
  const [pictures, , call] = RULES[rule]?.() ?? [];
  return pictures && [pictures, callChip(call)];
}

const explained = ([pictures, text, call]) => h("li", {}, h("div", {}, pictures), h("p", {}, text), callChip(call));

const content = () => [
  setUp([
    [[back(), back(), back()], t("parrattle-page-help-deal")],
    [[pawn("green"), pawn("red")], t("parrattle-page-help-pawns")],
    [[face("blue", "tiger", "red"), face("yellow", "gorilla", "purple")], t("parrattle-page-help-piles")],
  ]),
  h("p", {}, t("parrattle-page-help-intro")),
  h(
    "ul.rules",
    {},
    Object.values(RULES).map((rule) => explained(rule())),
    h("li", {}, h("p", {}, t("parrattle-page-help-commands"))),
  ),
  h("small", {}, t("parrattle-page-help-real-commands")),
];

export const help = helpDoor(t("parrattle-page-help"), content);
