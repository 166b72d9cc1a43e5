// The rules at a glance.
import { dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { t } from "/shell/words.js";
import { callChip } from "./calls.js";
import { card, pawn } from "./cards.js";

const face = (colour, animal, hat, bubble = false) => card({ colour, animal, hat, bubble });

const rule = (pictures, text, call) => h("li", {}, h("div", {}, pictures), h("p", {}, text), callChip(call));

const content = () => [
  h("p", {}, t("parrattle-page-help-intro")),
  h(
    "ul.rules",
    {},
    rule(face("blue", "tiger", "red"), t("parrattle-page-help-colour"), "blue"),
    rule([face("green", "gorilla", "yellow"), pawn("green")], t("parrattle-page-help-hat"), "yellow"),
    rule([face("green", "parrot", "red"), pawn("green"), pawn("red")], t("parrattle-page-help-cluck"), "cluck"),
    rule([face("red", "tiger", "blue"), face("yellow", "tiger", "purple")], t("parrattle-page-help-animal"), "tiger"),
    rule(
      [face("purple", "gorilla", "red"), face("yellow", "parrot", "blue", true)],
      t("parrattle-page-help-bubble"),
      "purple",
    ),
    rule([face("blue", "gorilla", "yellow"), card({})], t("parrattle-page-help-parra"), "parra-red"),
    rule(
      [face("red", "parrot", "green"), face("blue", "parrot", "red", true)],
      t("parrattle-page-help-race"),
      "parrattle",
    ),
    h("li", {}, h("p", {}, t("parrattle-page-help-commands"))),
    h("li", {}, h("p", {}, t("parrattle-page-help-real-commands"))),
  ),
];

export const help = {
  label: t("parrattle-page-help"),
  symbol: "book",
  key: "?",
  press: () => dialog(t("parrattle-page-help"), content),
};
