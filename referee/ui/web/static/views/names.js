// A player's name as every screen shows it: whole, in their colour, and marked if they have rules of their own.
import { h, icon } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @typedef {{name: string, colour?: string | null, young?: boolean, own_rules?: boolean}} Named */

/** Dark ink can be read on each. The names are those of roster.py. */
export const COLOURS = {
  coral: "#ff8f70",
  sky: "#7cc7ff",
  lemon: "#f4e15c",
  mint: "#7fe3b8",
  orchid: "#cf9cf5",
  tan: "#d9b38c",
  rose: "#ff9ccb",
  slate: "#aab8c8",
};
/** Letters beyond which a name is broken over lines, and not set smaller still. */
const ONE_LINE = 12;

/** Unicode's case folding, which JavaScript lacks. The dotless i is the one letter that it keeps from its capital. */
const folded = (text) => text.replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());

/** The same however the name is typed, like `player_id` in players.py. */
export const playerId = (name) => folded(name.normalize("NFKC")).trim().split(/\s+/).join(" ");

/** @param {string | null | undefined} colour */
export function dot(colour) {
  const element = h("i.dot", {});
  if (colour) element.style.setProperty("--own", COLOURS[colour]);
  return element;
}

/** @param {Named} player */
export function mark({ young, own_rules: own }) {
  const label = t("people-page-mark", { young: Boolean(young) });
  const attributes = { role: "img", "aria-label": label, title: label };
  return (young || own) && h("span.own-rules", attributes, icon(young ? "child" : "settings"));
}

/** @param {Named} player */
export const nameTag = (player) => h("span.who", {}, dot(player.colour), h("span.name", {}, player.name), mark(player));

/**
 * Tells the styles of a row of seats how crowded it is, as `--seats` and the `--longest` name's letters.
 * @param {HTMLElement} row
 * @param {Named[]} players
 */
export function crowd(row, players) {
  row.style.setProperty("--seats", String(players.length));
  row.style.setProperty("--longest", String(Math.min(ONE_LINE, Math.max(...players.map(({ name }) => name.length)))));
}
