// Pug Party's cards, put together from the parts in art.svg. A card is spelt as the rules spell it: "7", "megapug".
import { h, loadArt, svg } from "/shell/dom.js";
import { listed, t } from "/shell/words.js";

/** @import { PugPlayerView } from "views/pug_party" */

await loadArt(new URL("art.svg", import.meta.url));

const SPECIALS = ["poop", "breakdancer", "megapug"];
export const CARDS = [...Array.from({ length: 10 }, (_, index) => String(index + 1)), ...SPECIALS];

export const isSpecial = (kind) => SPECIALS.includes(kind);
export const cardName = (card) => t("pug-party-card", { card });
export const severalName = (kind, count) => t("pug-party-page-several", { count, card: cardName(kind) });
/** A play as the referee takes it: "7 7". */
export const several = (kind, count) => Array(count).fill(kind).join(" ");

const part = (name, transform) => svg("use", { href: `#pug-${name}`, transform });
const picture = (look, viewBox, label, ...parts) =>
  svg("svg", { class: `pug ${look}`, viewBox, role: "img", "aria-label": label }, parts);
const paper = () => svg("rect", { class: "paper", x: 3, y: 3, width: 244, height: 344, rx: 22 });
const framed = (kind, ...parts) => picture(`face-${kind}`, "0 0 250 350", cardName(kind), paper(), parts);

/** Letters of a caption that fit across a card in any font. A longer one is squeezed. */
const CAPTION_FITS = 8;
const squeezed = (textLength) => ({ textLength, lengthAdjust: "spacingAndGlyphs" });
const caption = (text) => svg("text", { x: 125, y: 318, ...(text.length > CAPTION_FITS && squeezed(210)) }, text);

export const card = (kind) =>
  isSpecial(kind)
    ? framed(kind, part(kind, "translate(125 150) scale(1.04)"), caption(cardName(kind)))
    : framed(
        kind,
        svg("text", { class: "number", x: 78, y: 152, ...(kind === "10" && { x: 96, ...squeezed(160) }) }, kind),
        part("guest", "translate(125 269)"),
      );

/** For where a card is too small for both its number and its picture. */
export const plainCard = (kind) =>
  framed(
    kind,
    isSpecial(kind)
      ? part(kind, "translate(125 172) scale(1.12)")
      : svg("text", { class: "number alone", x: 125, y: 242, ...(kind === "10" && squeezed(200)) }, kind),
  );

export const back = () => picture("back", "0 0 250 350", t("pug-party-page-face-down"), part("back"));

export const fan = () => h("div.pug-fan", { "aria-hidden": "true" }, ["7", "breakdancer", "megapug"].map(card));

/** A real card that lies face up, or was laid unheard. The referee does not know which it is. */
export const unknown = () => framed("unknown", part("face", "translate(125 175) scale(1.2)"));

/**
 * A player's three places on the table: face-up cards on top of blind ones.
 * @param {Pick<PugPlayerView, "up" | "blind">} player
 */
export function tableCards({ up, blind }) {
  const named = listed(up.filter(Boolean).map(cardName), "comma");
  const face = (kind) => (kind ? plainCard(kind) : unknown());
  const place = (index) => h("div", {}, index < blind && back(), index < up.length && face(up[index]));
  const label = t("pug-party-page-table-cards", { up: named || up.length, blind });
  return h("div.places", { role: "img", "aria-label": label }, [0, 1, 2].map(place));
}
