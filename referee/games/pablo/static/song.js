// A song as everybody sees it: who laid what, each sum, the tomato, and the words that the referee heard.
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { art, card, counted, signed } from "./cards.js";

/** In cards' widths: the narrowest plate, and a token. */
const NARROWEST = 1.7;
const TOKEN = 0.6;

const names = (players, seats) => seats.map((seat) => players[seat].name).join(" and ");

function plate({ seat, cards, sum, gain }, song, players, move) {
  const { tomato, token } = song;
  const hit = tomato?.just && tomato.target === seat;
  const role = seat === song.singer ? "sings" : cards.length ? "joins in" : "throws";
  const laid = (face, place) => {
    const aimed = tomato?.target === seat && tomato.card === place;
    const shown = h("div.sung-card", {}, card(face), aimed && !hit && art("tomato"));
    const options = { look: "pick", name: `laid ${seat} ${place}`, "aria-label": `Take back ${face.word}` };
    return move
      ? button({ ...options, title: "Take it back", press: () => move(`back ${place}`, seat) }, shown)
      : shown;
  };
  const strike = () => move(`token ${token === "wrong" ? "played" : "wrong"}`, seat);
  const spent = h("span.spent", { class: token, title: `Token ${token}` }, art("token"));
  const doubt = h("small", {}, token === "wrong" ? "Earned after all?" : "Not earned?");
  return h(
    "section.plate",
    { class: `${seat === song.singer ? "singer" : ""} ${hit ? "hit" : ""}`, "aria-label": players[seat].name },
    h("h3", {}, h("span", {}, players[seat].name), h("small", {}, role), h("b", {}, signed(gain))),
    h(
      "div.cards",
      {},
      cards.map(laid),
      !cards.length && art("tomato"),
      seat === song.singer &&
        token !== "kept" &&
        (move ? button({ look: "pick doubt", name: "doubt", press: strike }, spent, doubt) : spent),
      hit && art("splat"),
    ),
    h("p.sum", {}, sum),
  );
}

/** With `move(play, seat)`, a tap takes a card back or strikes the token out. The style sheet fits them in one row. */
export function plates(song, players, move) {
  const element = h(
    "div.plates",
    {},
    song.lines.map((line) => plate(line, song, players, move)),
  );
  const token = song.token === "kept" ? 0 : TOKEN;
  const across = song.lines.reduce((sum, { cards }) => sum + Math.max(cards.length, NARROWEST), token);
  element.style.setProperty("--across", across);
  element.style.setProperty("--plates", song.lines.length);
  return element;
}

/** `words` are `[text, start, end]`. Those that met one of the `cards` stand out. */
export function lyrics(words, cards) {
  const found = cards.map(({ heard }) => heard).filter((heard) => heard?.word && heard.met !== false);
  function sung([text, start, end]) {
    const middle = (start + end) / 2;
    const hit = found.find((heard) => heard.start - 0.01 <= middle && middle <= heard.end + 0.01);
    return [h(hit ? "mark" : "span", { class: hit?.met === null && "unsure", "data-start": start }, text), " "];
  }
  return h("p.lyrics", {}, h("small", {}, "The referee heard "), words.length ? words.map(sung) : "no words.");
}

export const songLyrics = ({ words, lines }) =>
  words &&
  lyrics(
    words,
    lines.flatMap(({ cards }) => cards),
  );

/** What a finished turn came to, as a banner's tone, title and text. */
export function outcome({ seat, song, cards }, { players, hasty }) {
  const name = players[seat]?.name;
  if (hasty) {
    const what = cards.length ? `“${cards[0].word}”` : "the card";
    if (!song) return { title: `Nobody sang ${what}` };
    if (song.tomato?.just) return { tone: "foul", title: `No card for ${name}`, text: song.why };
    return { tone: "fair", title: `${name} takes ${what}`, text: song.why };
  }
  if (!song)
    return {
      title: `${name} asked the audience`,
      text: cards.length ? `${counted(cards.length, "card")} sent away.` : "",
    };
  const { tomato, lines, why } = song;
  if (!tomato) return { tone: "fair", title: `${name} scores ${lines[0].gain}` };
  if (tomato.just) return { tone: "foul", title: `Splat! ${players[tomato.target].name} is hit`, text: why };
  return { tone: "fair", title: "The tomato misses", text: why };
}

export function standings({ players, winners, hasty }) {
  const seats = [...players.keys()].sort(
    (one, other) => players[other].points - players[one].points || winners.includes(other) - winners.includes(one),
  );
  const row = (seat) =>
    h(
      "li",
      { class: winners.includes(seat) && "first" },
      art(winners.includes(seat) ? "star" : "note"),
      h("span", {}, players[seat].name),
      h("b", {}, counted(players[seat].points, hasty ? "card" : "point")),
    );
  return h("ol.hit-parade", {}, seats.map(row));
}

export const winnersTitle = ({ players, winners }) =>
  `${names(players, winners)} ${winners.length > 1 ? "share the win" : "wins"}!`;
