// Parrattle's cards and pawns, put together from the parts in art.svg.
import { h, loadArt, svg } from "/shell/dom.js";

await loadArt(new URL("art.svg", import.meta.url));

export const COLOURS = ["blue", "yellow", "green", "purple", "red"];
export const ANIMALS = ["parrot", "gorilla", "tiger"];

const PLACES = {
  parrot: { hat: "translate(104 110) rotate(-12)", mark: "translate(139 236)" },
  gorilla: { hat: "translate(125 104) rotate(-6) scale(1.08)", mark: "translate(125 279)" },
  tiger: { hat: "translate(127 106) rotate(6) scale(1.08)", mark: "translate(125 276)" },
};

const part = (name, colour, transform) => svg("use", { href: `#${name}`, class: colour && `is-${colour}`, transform });
const mark = (colour, transform) => svg("use", { href: `#mark-${colour}`, class: "mark", transform });
const picture = (kind, viewBox, label, ...parts) =>
  svg("svg", { class: `art ${kind}`, viewBox, role: "img", "aria-label": label }, parts);

/** A card as people type it: "blue tiger red hat". */
export const cardName = ({ animal, colour, hat, bubble }) =>
  animal ? `${colour} ${animal} ${hat} hat${bubble ? " bubble" : ""}` : "colour card";

function figure({ animal, colour, hat, bubble }) {
  const places = PLACES[animal];
  return [
    part(animal, colour),
    mark(colour, places.mark),
    svg("g", { transform: places.hat }, part(`${animal}-hat`, hat), mark(hat, "translate(0 -33)")),
    bubble && part("bubble"),
  ];
}

export function card(face) {
  const caption = face.animal ? `${face.colour} · ${face.hat} hat` : "colour card";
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

export const back = () => picture("card", "0 0 250 350", "a card, face down", part("back"));

export const pawn = (colour) =>
  picture("pawn", "0 0 120 150", `${colour} pawn`, part("pawn", colour), mark(colour, "translate(58 101)"));

/** A colour's shape by itself, for a button. */
export const badge = (colour) => picture("badge", "-19 -19 38 38", null, mark(colour));

/** An animal's head by itself, for a button. */
export const head = (animal) => picture("head", "25 80 200 180", null, part(animal));
