// Pablo's cards. A face is `{level, word, other, such_as}`, and may have `heard`: what the referee found of it.
import { h, icon, loadArt, svg } from "/shell/dom.js";

await loadArt(new URL("art.svg", import.meta.url));

export const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", wild: "Wild" };
const NOTES = { easy: 1, medium: 2, hard: 3 };
/** A name that may take two lines is set as small as a word of this many letters. */
const TWO_LINES = 8.5;

export const art = (name) =>
  svg("svg", { class: `doodle doodle-${name}`, "aria-hidden": "true" }, svg("use", { href: `#pablo-${name}` }));

const notes = (level) => (level === "wild" ? art("star") : Array.from({ length: NOTES[level] }, () => art("note")));

/** The style sheet fits the longest word to the card. */
function fitted(selector, text) {
  const element = h(selector, {}, text);
  const lengths = text.split(/[\s-]/).map(({ length }) => length);
  element.style.setProperty("--letters", Math.max(...lengths, text.length / 2, lengths.length > 1 ? TWO_LINES : 0));
  return element;
}

function stamp({ met }) {
  const [tone, label] = met === null ? ["unsure", "not sure"] : met ? ["fair", "sung"] : ["foul", "not sung"];
  return h("span.stamp", { class: tone, role: "img", "aria-label": label, title: label }, icon(tone));
}

export const card = ({ level, word, other, such_as, heard }) =>
  h(
    "div.note-card",
    { class: level, "data-word": word },
    h(
      "div",
      {},
      h("header", { title: LEVELS[level] }, notes(level)),
      h("p", {}, fitted("strong", word), other && fitted("em", other)),
      h("footer", {}, such_as?.length ? `${such_as.join(", ")}…` : LEVELS[level]),
    ),
    heard && stamp(heard),
  );

export const back = (label) => h("div.note-card.face-down", {}, h("div", {}, art("mic"), h("b", {}, label)));

/** A card in one line, for lists. */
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

export const counted = (count, noun) => `${count} ${noun}${Math.abs(count) === 1 ? "" : "s"}`.replace("-", "−");
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
