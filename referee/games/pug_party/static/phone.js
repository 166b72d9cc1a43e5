// Pug Party on a phone: the middle of the table in small, and the player's own cards.
import { ask } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { tableCards } from "./cards.js";
import { hand } from "./hand.js";
import { capital, headline, middle, ordinal, standings } from "./middle.js";

const SOURCES = { hand: "Your hand", up: "Your face-up cards", blind: "Your blind cards" };
const BUZZ_MS = 80;

function status({ phase, players, player, loser }, { seat, due }) {
  const { place, computer } = players[seat];
  if (phase === "over") return loser === seat ? "You lose this time" : `You came ${ordinal(place)}!`;
  if (phase === "paused") return "Paused";
  if (place) return `You are out, ${ordinal(place)}!`;
  if (computer) return "A computer plays for you";
  return due ? "Your turn!" : `${players[player].name}’s turn`;
}

function build({ follow }) {
  const top = region("header", { role: "status" }, ({ name, text }) => [h("small", {}, name), h("h1", {}, text)]);
  const cards = middle();
  const news = region("div.news", {}, ({ last, pause, outcome }) => {
    if (outcome) return standings(outcome);
    if (pause) return h("p", {}, `${capital(pause)}.`);
    return last && h("p", { class: last.verdict }, headline(last), h("small", {}, last.why));
  });
  const label = region("div.own", {}, ({ source, player }) => [
    source && h("h2", {}, SOURCES[source]),
    source === "hand" && [h("small", {}, "For later"), tableCards(player)],
  ]);
  const own = hand((play) => ask("seat.play", { play }));
  let wasDue = false;
  follow(({ seat: { match, own: mine } }) => {
    const { players, phase, last, pause, loser } = match;
    const [player, over, due] = [players[mine.seat], phase === "over", mine.due && phase === "listening"];
    top.update({ name: player.name, text: status(match, mine) });
    top.classList.toggle("due", due);
    cards.update(match);
    news.update({ last, pause, outcome: over && { players, loser } });
    news.dataset.turn = last?.turn ?? 0;
    label.update({ source: mine.source, player });
    own.update(match, mine);
    cards.hidden = label.hidden = own.hidden = over;
    if (due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    wasDue = due;
  });
  return h("main.pug-phone", {}, top, cards, news, label, own);
}

export const pugPartyPhone = { when: ({ seat }) => seat.match?.game === "pug-party", build };
