// Pablo's cards.
import { h, icon, loadArt, svg } from "/shell/dom.js";
import { t } from "/shell/words.js";

/** @import { CardView, Level } from "views/pablo" */
/** @typedef {Pick<CardView, "level" | "word"> & Partial<CardView>} Face */

await loadArt(new URL("art.svg", import.meta.url));

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "wild"];
const NOTES = { easy: 1, medium: 2, hard: 3 };
/** A name that may take two lines is set as small as a word of this many letters. */
const TWO_LINES = 8.5;
/** Keeps the second language smaller than a long first word. */
const SMALLER = 1.1;

export const levelName = (level) => t("pablo-page-level", { level: t("pablo-level", { level }) });
export const toneOf = (met) => (met === null ? "unsure" : met ? "fair" : "foul");

export const art = (name) =>
  svg("svg", { class: `doodle doodle-${name}`, "aria-hidden": "true" }, svg("use", { href: `#pablo-${name}` }));

const notes = (level) => (level === "wild" ? art("star") : Array.from({ length: NOTES[level] }, () => art("note")));

function letters(text) {
  const lengths = text.split(/[\s-]/).map(({ length }) => length);
  return Math.max(...lengths, text.length / 2, lengths.length > 1 ? TWO_LINES : 0);
}

/** The style sheet fits the longest word to the card. */
function fitted(selector, text, least = 0) {
  const element = h(selector, {}, text);
  element.style.setProperty("--letters", Math.max(letters(text), least));
  return element;
}

function stamp(tone) {
  const label = t("pablo-page-stamp", { tone });
  return h("span.stamp", { class: tone, role: "img", "aria-label": label, title: label }, icon(tone));
}

/** @param {Face} face */
export const card = ({ level, word, other, such_as, heard }) =>
  h(
    "div.note-card",
    { class: level, "data-word": word },
    h(
      "div",
      {},
      h("header", { title: levelName(level) }, notes(level)),
      h("p", {}, fitted("strong", word), other && fitted("em", other, SMALLER * letters(word))),
      h("footer", {}, such_as?.length ? `${such_as.join(", ")}…` : levelName(level)),
    ),
    heard && stamp(toneOf(heard.met)),
  );

export const back = (label) => h("div.note-card.face-down", {}, h("div", {}, art("mic"), h("b", {}, label)));

/**
 * A card in one line, for lists.
 * @param {Face} face
 */
export const chip = ({ level, word, other }) =>
  h("span.chip", { class: level }, notes(level), h("b", {}, word), other && h("i", {}, other));

export const fan = () =>
  h(
    "div.pablo-fan",
    { "aria-hidden": "true" },
    card({ level: "medium", word: "king", other: "rei" }),
    card({ level: "wild", word: "fruit", other: "fruta" }),
    card({ level: "easy", word: "love", other: "amor" }),
    art("tomato"),
  );

/** With a true minus sign. */
export const figure = (points) => (points < 0 ? `−${-points}` : String(points));
/** A player's score, which for the Hasty is in cards. */
export const scored = (count, hasty = false) =>
  t(hasty ? "pablo-page-cards" : "pablo-page-points", { count, figure: figure(count) });
