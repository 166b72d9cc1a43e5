// The rules at a glance.
import { dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { callChip } from "./calls.js";
import { card, pawn } from "./cards.js";

const face = (colour, animal, hat, bubble = false) => card({ colour, animal, hat, bubble });

const rule = (pictures, text, call) => h("li", {}, h("div", {}, pictures), h("p", {}, text), callChip(call));

const content = () => [
  h(
    "p",
    {},
    "Turn a card and call it at once. A slip, an “um” or a long think takes the pile. The first with no cards wins.",
  ),
  h(
    "ul.rules",
    {},
    rule(face("blue", "tiger", "red"), "Call the animal’s colour.", "blue"),
    rule([face("green", "gorilla", "yellow"), pawn("green")], "Is that colour forbidden? Call the hat’s.", "yellow"),
    rule(
      [face("green", "parrot", "red"), pawn("green"), pawn("red")],
      "Both forbidden? Cluck your tongue, once.",
      "cluck",
    ),
    rule(
      [face("red", "tiger", "blue"), face("yellow", "tiger", "purple")],
      "Two of the same animal? Name it.",
      "tiger",
    ),
    rule(
      [face("purple", "gorilla", "red"), face("yellow", "parrot", "blue", true)],
      "A speech bubble copies the last call.",
      "purple",
    ),
    rule(
      [face("blue", "gorilla", "yellow"), card({})],
      "“Parra-” and a colour that is neither forbidden nor showing. Then swap a pawn.",
      "parra-red",
    ),
    rule(
      [face("red", "parrot", "green"), face("blue", "parrot", "red", true)],
      "Two parrots and a bubble: all shout. The slowest loses.",
      "parrattle",
    ),
    h(
      "li",
      {},
      h(
        "p",
        {},
        "You have the last word. Say “referee”, and then “undo”, “pause”, “go on”, “fair”, “foul”, “next” or “replay”.",
      ),
    ),
  ),
];

export const help = { label: "How to play", symbol: "book", key: "?", press: () => dialog("How to play", content) };
