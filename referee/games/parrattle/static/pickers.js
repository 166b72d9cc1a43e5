// Controls for choosing colours and cards.
import { h, region } from "/shell/dom.js";
import { choice, toggle } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { ANIMALS, COLOURS, badge, card, pawn } from "./cards.js";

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
          label: colour,
          "aria-label": colour,
          "aria-pressed": String(chosen.includes(colour)),
          press: () => pick(colour),
        },
        pawn(colour),
      ),
    ),
  );
  pawns.update(chosen);
  return h("fieldset.pawn-picker", {}, h("legend", {}, "Which two colours are forbidden?"), pawns);
}

function colourPicker(legend, chosen, change) {
  const swatch = (colour) =>
    h("span.swatch", { class: `is-${colour}`, role: "img", "aria-label": colour }, badge(colour));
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
    for (const control of colours) control.disabled = !ANIMALS.includes(parts.animal);
    bubble.control.disabled = parts.animal !== "parrot";
    preview.update(current());
    change(current());
  };
  const preview = region("div.preview", {}, (face) => (face ? card(face) : h("div.slot", {})));
  const colours = [colourPicker("Animal", first.colour, set("colour")), colourPicker("Hat", first.hat, set("hat"))];
  const bubble = toggle("Speech bubble", false, set("bubble"));
  const kinds = [...ANIMALS, "colour card", ...(optional ? ["none"] : [])].map((kind) => [kind, kind]);
  set("animal")(first.animal);
  return h(
    "section.card-picker",
    { "aria-label": title },
    choice(title, kinds, first.animal, set("animal")),
    preview,
    h("div", {}, colours, bubble),
  );
}
