// Parrattle's cards and pawns, put together from the parts in art.svg.
import { h, loadArt, svg } from "/shell/dom.js";
import { t } from "/shell/words.js";

/** @typedef {Partial<import("views/parrattle").CardView>} Face A colour card has no animal. */

await loadArt(new URL("art.svg", import.meta.url));

export const COLOURS = ["blue", "yellow", "green", "purple", "red"];
export const ANIMALS = ["parrot", "gorilla", "tiger"];

/** A colour, an animal or a call, as it is shown. */
export const word = (word) => t("parrattle-word", { word });

const PLACES = {
  parrot: { hat: "translate(104 110) rotate(-12)", mark: "translate(139 236)" },
  gorilla: { hat: "translate(125 104) rotate(-6) scale(1.08)", mark: "translate(125 279)" },
  tiger: { hat: "translate(127 106) rotate(6) scale(1.08)", mark: "translate(125 276)" },
};

const part = (name, colour, transform) => svg("use", { href: `#${name}`, class: colour && `is-${colour}`, transform });
const mark = (colour, transform) => svg("use", { href: `#mark-${colour}`, class: "mark", transform });
const picture = (kind, viewBox, label, ...parts) =>
  svg("svg", { class: `art ${kind}`, viewBox, role: "img", "aria-label": label }, parts);

/** A card as the server reads it, in any language: "blue tiger red hat". */
export const spelling = ({ animal, colour, hat, bubble }) =>
  animal ? `${colour} ${animal} ${hat} hat${bubble ? " bubble" : ""}` : "colour card";

/** @param {Face} face */
const cardName = ({ animal, colour, hat, bubble = false }) =>
  animal
    ? t("parrattle-card", { animal: word(animal), colour: word(colour), hat: word(hat), bubble })
    : t("parrattle-colour-card");

/** @param {Face} face */
function figure({ animal, colour, hat, bubble }) {
  const places = PLACES[String(animal)];
  return [
    part(animal, colour),
    mark(colour, places.mark),
    svg("g", { transform: places.hat }, part(`${animal}-hat`, hat), mark(hat, "translate(0 -33)")),
    bubble && part("bubble"),
  ];
}

/** @param {Face} face */
export function card(face) {
  const caption = face.animal ? t("parrattle-page-card-caption", { colour: word(face.colour), hat: word(face.hat) }) : cardName(face);
  return picture(
    `card ${face.animal ? "" : "colour-card"}`,
    "0 0 250 350",
    cardName(face),
    svg("rect", { class: "paper", x: 3, y: 3, width: 244, height: 344, rx: 22 }),
    face.animal ? [svg("circle", { class: "halo", cx: 125, cy: 180, r: 108 }), figure(face)] : part("colour-card"),
    svg("path", { class: "ribbon", d: "M3 303h244v22a22 22 0 0 1-22 22h-200a22 22 0 0 1-22-22z" }),
    svg("text", { x: 125, y: 333 }, caption),
  );
}

export const fan = () =>
  h(
    "div.fan",
    { "aria-hidden": "true" },
    card({ animal: "gorilla", colour: "purple", hat: "green" }),
    card({ animal: "tiger", colour: "yellow", hat: "red" }),
    card({ animal: "parrot", colour: "red", hat: "blue", bubble: true }),
  );

export const back = () => picture("card", "0 0 250 350", t("parrattle-page-card-back"), part("back"));

export const pawn = (colour) =>
  picture("pawn", "0 0 120 150", t("parrattle-page-pawn", { colour: word(colour) }), part("pawn", colour), mark(colour, "translate(58 101)"));

/** A colour's shape by itself, for a button. */
export const badge = (colour) => picture("badge", "-19 -19 38 38", null, mark(colour));

/** An animal's head by itself, for a button. */
export const head = (animal) => picture("head", "25 80 200 180", null, part(animal));
