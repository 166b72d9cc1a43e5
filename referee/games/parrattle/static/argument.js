// Settles an argument about the right call, from the two top cards.
import { ask } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { menu } from "/shell/forms.js";
import { t } from "/shell/words.js";
import { CALLS, callChip } from "./calls.js";
import { COLOURS, spelling, word } from "./cards.js";
import { current } from "./match.js";
import { cardPicker, pawnPicker } from "./pickers.js";

/** @import { ArgumentView, ParrattleView } from "views/parrattle" */

/**
 * The two pawns as far as the referee knows them, filled up with its guesses.
 * @param {ParrattleView} match
 */
export const likelyPawns = (match) =>
  [...new Set([...match.forbidden, ...match.maybe_forbidden, ...COLOURS])].slice(0, 2);

/** The two top cards, the pawns and the call before. `set(name)` gives the function that takes each. */
export function positionPickers(position, set) {
  const setCard = (name) => (face) => set(name)(face && spelling(face));
  return [
    cardPicker(t("parrattle-page-played-card"), { animal: "tiger", colour: "blue", hat: "red" }, setCard("card")),
    cardPicker(t("parrattle-page-other-card"), { animal: "gorilla", colour: "yellow", hat: "green" }, setCard("other"), {
      optional: true,
    }),
    pawnPicker(position.forbidden, set("forbidden")),
    h(
      "fieldset",
      {},
      h("legend", {}, t("parrattle-page-before-legend")),
      menu(
        t("parrattle-page-before"),
        [[null, t("parrattle-page-before-none")], ...CALLS.map((call) => [call, word(call)])],
        position.previous,
        set("previous"),
      ),
    ),
  ];
}

function content() {
  const match = current();
  const before = match.turns.at(-2);
  const previous = before && !before.takes_pile.length && CALLS.includes(before.heard ?? "") ? before.heard : null;
  const position = { card: "", other: undefined, forbidden: likelyPawns(match), previous, animals: Boolean(match.rules["identical-animals"]) };
  const ruling = region("div.ruling", { role: "status" }, (/** @type {ArgumentView} */ { expected, why }) => [
    expected.length > 0 &&
      h(
        "h3",
        {},
        t("parrattle-page-due"),
        expected.map((call, index) => [index > 0 && t("parrattle-page-due-or"), callChip(call)]),
      ),
    h("p", {}, why),
  ]);
  const set = (name) => async (value) => {
    position[name] = value;
    const { other } = position;
    if (other !== undefined) ruling.update(await ask("parrattle.argue", { ...position, other }));
  };
  return h("div.argument", {}, positionPickers(position, set), ruling);
}

export const argument = () => dialog(t("parrattle-page-argument"), content);
