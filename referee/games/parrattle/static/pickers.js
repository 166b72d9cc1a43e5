// Controls for choosing colours and cards.
import { h, region } from "/shell/dom.js";
import { choice, toggle } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { ANIMALS, COLOURS, badge, card, pawn, word } from "./cards.js";

/** Always holds two colours: a new one pushes out the older. */
export function pawnPicker(chosen, change) {
  const pick = (colour) => {
    chosen = [chosen.findLast((other) => other !== colour), colour];
    pawns.update(chosen);
    change(chosen);
  };
  const pawns = region("div", {}, () =>
    COLOURS.map((colour) =>
      button(
        {
          label: word(colour),
          "aria-label": word(colour),
          "aria-pressed": String(chosen.includes(colour)),
          press: () => pick(colour),
        },
        pawn(colour),
      ),
    ),
  );
  pawns.update(chosen);
  return h("fieldset.pawn-picker", {}, h("legend", {}, t("parrattle-page-which-forbidden")), pawns);
}

function colourPicker(legend, chosen, change) {
  const swatch = (colour) =>
    h("span.swatch", { class: `is-${colour}`, role: "img", "aria-label": word(colour) }, badge(colour));
  return choice(
    legend,
    COLOURS.map((colour) => [colour, swatch(colour)]),
    chosen,
    change,
    "swatches",
  );
}

/** Calls `change` with a card, now and at each change; or with null for an empty pile, if that is `optional`. */
export function cardPicker(title, first, change, { optional = false } = {}) {
  const parts = { ...first };
  function current() {
    if (parts.animal === "none") return null;
    return ANIMALS.includes(parts.animal) ? { ...parts, bubble: parts.animal === "parrot" && parts.bubble } : {};
  }
  const set = (name) => (value) => {
    parts[name] = value;
    for (const control of colours) control.toggleAttribute("disabled", !ANIMALS.includes(parts.animal));
    bubble.querySelector("input")?.toggleAttribute("disabled", parts.animal !== "parrot");
    preview.update(current());
    change(current());
  };
  const preview = region("div.preview", {}, (face) => (face ? card(face) : h("div.slot", {})));
  const colours = [colourPicker(t("parrattle-page-animal"), first.colour, set("colour")), colourPicker(t("parrattle-page-hat"), first.hat, set("hat"))];
  const bubble = toggle(t("parrattle-page-bubble"), false, set("bubble"));
  const kinds = [...ANIMALS.map((animal) => [animal, word(animal)]), ["colour-card", t("parrattle-colour-card")]];
  if (optional) kinds.push(["none", t("parrattle-page-no-card")]);
  set("animal")(first.animal);
  return h(
    "section.card-picker",
    { "aria-label": title },
    choice(title, kinds, first.animal, set("animal")),
    preview,
    h("div", {}, colours, bubble),
  );
}
