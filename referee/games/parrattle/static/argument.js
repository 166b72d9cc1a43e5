// Settles an argument about the right call, from the two top cards.
import { ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { menu } from "/shell/forms.js";
import { CALLS, callChip } from "./calls.js";
import { COLOURS, cardName } from "./cards.js";
import { cardPicker, pawnPicker } from "./pickers.js";

/** The two pawns as far as the referee knows them, filled up with its guesses. */
export const likelyPawns = (match) =>
  [...new Set([...match.forbidden, ...match.maybe_forbidden, ...COLOURS])].slice(0, 2);

/** The two top cards, the pawns and the call before. `set(name)` gives the function that takes each. */
export function positionPickers(position, set) {
  const setCard = (name) => (face) => set(name)(face && cardName(face));
  return [
    cardPicker("The card that was played", { animal: "tiger", colour: "blue", hat: "red" }, setCard("card")),
    cardPicker("The card on the other pile", { animal: "gorilla", colour: "yellow", hat: "green" }, setCard("other"), {
      optional: true,
    }),
    pawnPicker(position.forbidden, set("forbidden")),
    h(
      "fieldset",
      {},
      h("legend", {}, "The call before it, for a speech bubble"),
      menu(
        "The call before",
        [[null, "none: a new round"], ...CALLS.map((call) => [call, call])],
        position.previous,
        set("previous"),
      ),
    ),
  ];
}

function content() {
  const { match } = state.play;
  const before = match.turns.at(-2);
  const previous = before && !before.takes_pile.length && CALLS.includes(before.heard) ? before.heard : null;
  const position = { forbidden: likelyPawns(match), previous, animals: match.rules["identical-animals"] };
  const ruling = region("div.ruling", { role: "status" }, ({ expected, why }) => [
    expected.length > 0 &&
      h(
        "h3",
        {},
        "The right call:",
        expected.map((call, index) => [index > 0 && "or", callChip(call)]),
      ),
    h("p", {}, why),
  ]);
  const set = (name) => async (value) => {
    position[name] = value;
    if ("other" in position) ruling.update(await ask("parrattle.argue", position));
  };
  return h("div.argument", {}, positionPickers(position, set), ruling);
}

export const argument = () => dialog("What was the right call?", content);
