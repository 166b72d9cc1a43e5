// Pablo on a phone: the player's own cards or, for the Hasty, a buzzer.
import { ask } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { art, card, counted } from "./cards.js";
import { hand } from "./hand.js";
import { outcome, standings, winnersTitle } from "./song.js";

const BUZZ_MS = 80;
const send = (play) => ask("seat.play", { play });

function status(match, seat) {
  const { phase, players, player, drawer, arbiter, winners } = match;
  const who = (other, mine, theirs) => (other === seat ? mine : `${players[other].name}${theirs}`);
  return {
    paused: () => "Paused",
    race: () => "Who has a song?",
    turn: () => who(player, "Your turn!", "’s turn"),
    drawing: () => who(drawer, "Draw up to five", " is drawing"),
    singing: () => who(player, "Sing!", " is singing"),
    sung: () => "Any tomato?",
    checking: () => "The referee is listening…",
    question: () => who(arbiter, "You decide, at the table", " decides"),
    over: () => (winners.includes(seat) ? "Bravo, you win!" : winnersTitle(match)),
  }[phase]();
}

function buzzer({ phase, player, card: face }, seat) {
  const mine = phase === "singing" && player === seat;
  const options = mine
    ? { label: "Done", press: () => send("done") }
    : { label: "I have a song!", press: () => send("sing") };
  return [card(face), button({ ...options, look: "main", disabled: !mine && phase !== "race" }, art("mic"))];
}

function build({ follow }) {
  const top = region("header", { role: "status" }, ({ player: { name, points, tokens }, text, hasty }) => [
    h(
      "p",
      {},
      h("span", {}, name),
      Array.from({ length: tokens ?? 0 }, () => art("token")),
      h("b", {}, counted(points, hasty ? "card" : "point")),
    ),
    h("h1", {}, text),
  ]);
  const news = region(
    "div.last-news",
    {},
    (last) => last && h("p", { class: last.tone }, last.title, h("small", {}, last.text)),
  );
  const own = hand(({ seat }) => seat.match, send);
  const other = region("div.buzzer", {}, ([match, seat]) =>
    match.phase === "over" ? standings(match) : buzzer(match, seat),
  );
  let wasDue = false;
  follow(({ seat: { match, own: mine } }) => {
    const { phase, players, hasty, last, song } = match;
    const due = { turn: match.player, singing: match.player, drawing: match.drawer }[phase] === mine.seat;
    const sum = !hasty && last?.song?.lines.find(({ seat }) => seat === mine.seat)?.sum;
    top.update({ player: players[mine.seat], text: status(match, mine.seat), hasty });
    top.classList.toggle("due", due);
    news.update(!song && last && { ...outcome(last, match), ...(sum && { text: `You: ${sum}` }) });
    own.hidden = hasty || phase === "over";
    other.hidden = !own.hidden;
    if (own.hidden) other.update([match, mine.seat]);
    else own.update(match, mine);
    if (due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    wasDue = due;
  });
  return h("main.pablo.pablo-phone", {}, top, news, own, other);
}

export const pabloPhone = { when: ({ seat }) => seat.match?.game === "pablo", build };
