// A song as everybody sees it: who laid what, each sum, the tomato, and the words that the referee heard.
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { listed, t } from "/shell/words.js";
import { art, card, figure, scored } from "./cards.js";

/** @import { CardView, LineView, PabloTurnView, SingerView, SongView } from "views/pablo" */
/** @import { Match, Send } from "./match.js" */

/** In cards' widths: the narrowest plate, and a token. */
const NARROWEST = 1.7;
const TOKEN = 0.6;

/** @type {(line: LineView, song: SongView, name: string, send?: Send) => HTMLElement} */
function plate({ seat, cards, sum, gain }, { singer, tomato, token }, name, send) {
  const hit = tomato?.just && tomato.target === seat;
  const role = t("pablo-page-role", { role: seat === singer ? "singer" : cards.length ? "joiner" : "thrower" });
  const laid = cards.map((face, place) => {
    const aimed = tomato?.target === seat && tomato.card === place;
    const shown = h("div.sung-card", {}, card(face), aimed && !hit && art("tomato"));
    if (!send) return shown;
    const words = { "aria-label": t("pablo-page-take-back", { word: face.word }), title: t("pablo-page-take-it-back") };
    const press = () => send({ type: "back", place, seat });
    return button({ ...words, look: "pick", name: `laid ${seat} ${place}`, press }, shown);
  });
  const strike = () => send?.({ type: "token", token: token === "wrong" ? "played" : "wrong", seat });
  const spent = h("span.spent", { class: token, title: t("pablo-page-token-spent", { token }) }, art("token"));
  const doubt = h("small", {}, t("pablo-page-token-doubt", { token }));
  return h(
    "section.plate",
    { class: `${seat === singer ? "singer" : ""} ${hit ? "hit" : ""}`, "aria-label": name },
    h("h3", {}, h("span", {}, name), h("small", {}, role), h("b", {}, gain < 0 ? figure(gain) : `+${gain}`)),
    h(
      "div.cards",
      {},
      laid,
      !cards.length && art("tomato"),
      seat === singer &&
        token !== "kept" &&
        (send ? button({ look: "pick doubt", name: "doubt", press: strike }, spent, doubt) : spent),
      hit && art("splat"),
    ),
    h("p.sum", {}, sum),
  );
}

/**
 * With `send`, a tap takes a card back or strikes the token out. The style sheet fits them in one row.
 * @type {(song: SongView, players: SingerView[], send?: Send) => HTMLElement}
 */
export function plates(song, players, send) {
  const element = h(
    "div.plates",
    {},
    song.lines.map((line) => plate(line, song, players[line.seat].name, send)),
  );
  const token = song.token === "kept" ? 0 : TOKEN;
  const across = song.lines.reduce((sum, { cards }) => sum + Math.max(cards.length, NARROWEST), token);
  element.style.setProperty("--across", across);
  element.style.setProperty("--plates", song.lines.length);
  return element;
}

/**
 * The words that the referee found for those cards, each with its place in the sound.
 * @param {CardView[]} cards
 */
export const findings = (cards) =>
  cards.flatMap(({ heard }) =>
    heard?.word && heard.start !== null && heard.end !== null
      ? { text: heard.word, start: heard.start, end: heard.end, met: heard.met }
      : [],
  );

/**
 * Words that met one of the `cards` stand out.
 * @type {(words: NonNullable<SongView["words"]>, cards: CardView[]) => HTMLElement}
 */
export function lyrics(words, cards) {
  const found = findings(cards).filter(({ met }) => met !== false);
  const sung = words.map(([text, start, end]) => {
    const middle = (start + end) / 2;
    const hit = found.find((heard) => heard.start - 0.01 <= middle && middle <= heard.end + 0.01);
    return [h(hit ? "mark" : "span", { class: hit?.met === null && "unsure", "data-start": start }, text), " "];
  });
  return h("p.lyrics", {}, h("small", {}, t("pablo-page-heard"), " "), words.length ? sung : t("pablo-page-no-words"));
}

/** @param {SongView} song */
export const allCards = ({ lines }) => lines.flatMap(({ cards }) => cards);
/** @param {SongView} song */
export const songLyrics = (song) => song.words && lyrics(song.words, allCards(song));

/**
 * What a finished turn came to.
 * @type {(turn: PabloTurnView, match: Match) => {tone?: string, title: string, text?: string}}
 */
export function outcome({ player, verdict: tone, song, cards }, { players, hasty }) {
  const name = player ?? "";
  if (hasty) {
    const taken = { name, named: cards.length > 0, word: cards[0]?.word ?? "" };
    if (!song) return { title: t("pablo-page-passed", taken) };
    return { tone, title: t(tone === "foul" ? "pablo-page-refused" : "pablo-page-takes", taken), text: song.why };
  }
  if (!song) {
    const count = cards.length;
    return { title: t("pablo-page-asked", { name }), text: count ? t("pablo-page-sent-away", { count }) : "" };
  }
  const { tomato, lines, why: text } = song;
  if (!tomato) return { tone, title: t("pablo-page-scores", { name, points: lines[0].gain }) };
  const title = tomato.just ? t("pablo-page-hit", { name: players[tomato.target].name }) : t("pablo-page-missed");
  return { tone, title, text };
}

/**
 * What the players have to do with their real cards after a turn.
 * @param {Match} match
 */
export function chores({ mode, last, players }) {
  if (mode !== "real" || !last?.player) return [];
  const hit = last.song?.tomato?.just ? players[last.song.tomato.target].name : null;
  return [...(hit ? [t("pablo-page-discard", { name: hit })] : []), t("pablo-page-refill", { name: last.player })];
}

/** @param {Match} match */
export function standings({ players, winners, hasty }) {
  const won = (seat) => Number(winners.includes(seat));
  const seats = [...players.keys()].sort(
    (one, other) => players[other].points - players[one].points || won(other) - won(one),
  );
  const row = (seat) =>
    h(
      "li",
      { class: winners.includes(seat) && "first" },
      art(won(seat) ? "star" : "note"),
      h("span", {}, players[seat].name),
      h("b", {}, scored(players[seat].points, hasty)),
    );
  return h("ol.hit-parade", {}, seats.map(row));
}

/** @param {Match} match */
export const winnersTitle = ({ players, winners }) =>
  t("pablo-page-wins", { names: listed(winners.map((seat) => players[seat].name)), count: winners.length });
