// One player's cards, and all that they can do: on their phone or, if they have none, in a dialog at the table.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { art, back, card, counted } from "./cards.js";
import { mayThrow, throwTomato } from "./tomato.js";

/** Cards that it costs to recover a discard. */
const RANSOM = 2;

const shelf = (label, ...cards) =>
  h("section.shelf", { "aria-label": label }, h("h2", {}, label), h("div.cards", {}, cards));
const pick = (label, face, press, options) =>
  button({ look: "pick", name: label, "aria-label": label, press, ...options }, face);

/** `current(state)` gives the match, and `send(play)` makes a play. `element.update(match, own)` draws it. */
export function hand(current, send) {
  let match, own;
  /** While cards are being picked to give away: their places in the hand, and for a recovery the card that is wanted. */
  let giving = null;
  const draw = () => element.redraw([{ ...match, last: null, turns: null }, own, giving]);
  const give = (next) => draw((giving = next));
  const play = (label, text, options, ...content) => button({ label, press: () => send(text), ...options }, content);
  const ids = () => giving.places.map((place) => own.hand[place].id).join(" ");

  function choosing() {
    const { places, wanted } = giving;
    const toggle = (place) => {
      const chosen = places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
      give({ wanted, places: wanted ? chosen.slice(-RANSOM) : chosen });
    };
    const held = (face, place) =>
      pick(`Give up ${face.word}`, card(face), () => toggle(place), { "aria-pressed": String(places.includes(place)) });
    const confirm = wanted
      ? play(`Recover “${wanted.word}”`, `recover ${wanted.id} ${ids()}`, {
          look: "main",
          disabled: places.length < RANSOM,
        })
      : play(`Exchange ${counted(places.length, "card")}`, `audience ${ids()}`, {
          look: "main",
          disabled: !places.length,
        });
    return [
      shelf(wanted ? `Pick ${RANSOM} cards to give up` : "Pick the cards to send away", own.hand.map(held)),
      h("div.row", {}, confirm, button({ label: "Cancel", press: () => give(null) })),
    ];
  }

  function singing() {
    const { song, phase, players } = match;
    const { sum } = song.lines.find(({ seat }) => seat === own.seat) ?? {};
    const [singer, played] = [song.singer === own.seat, song.token !== "kept"];
    const held = (face) =>
      "laid" in face
        ? pick(`Take back ${face.word}`, card(face), () => send(`back ${face.laid}`), { "aria-pressed": "true" })
        : pick(`Lay ${face.word}`, card(face), () => send(`lay ${face.id}`));
    const token = { "aria-pressed": String(played), name: "token" };
    return [
      shelf(singer ? "Tap each card that you sing" : "Sing along, and tap what fits", own.hand.map(held)),
      h("p.own-sum", {}, sum ? `Worth ${sum}` : "No card laid"),
      h(
        "div.row",
        {},
        singer &&
          players[own.seat].tokens > 0 &&
          play("Token: × 2", `token ${played ? "kept" : "played"}`, token, art("token")),
        singer && (phase === "singing" ? play("Done", "done", { look: "main" }) : play("Sing on", "sing")),
        mayThrow(match, own.seat) &&
          button(
            { label: "Tomato!", look: "main danger", press: () => throwTomato(current, send, own.seat) },
            art("tomato"),
          ),
      ),
    ];
  }

  function waiting() {
    const { phase, player, drawer, lacks, row, fresh } = match;
    const drawing = phase === "drawing" && drawer === own.seat;
    const due = phase === "turn" && player === own.seat;
    const take = (face, place) => pick(`Take ${face.word}`, card(face), () => send(`draw ${place}`));
    const want = (face) => pick(`Recover ${face.word}`, card(face), () => give({ wanted: face, places: [] }));
    const recoverable = ["drawing", "turn"].includes(phase) && fresh.length > 0 && own.hand.length >= RANSOM;
    return [
      drawing &&
        shelf(
          `Take ${counted(lacks, "card")}`,
          row.map(take),
          pick("Take one from the deck", back("Deck"), () => send("draw")),
        ),
      own.hand.length > 0 && shelf("Your hand", own.hand.map(card)),
      h(
        "div.row",
        {},
        drawing && play("Fill from the deck", "fill", { look: "main" }),
        phase === "race" && play("I have a song!", "sing", { look: "main" }, art("mic")),
        due && play("Sing", "sing", { look: "main" }, art("mic")),
        due && button({ label: "Ask the audience", press: () => give({ places: [] }) }),
      ),
      recoverable && h("div.discarded", {}, shelf(`Recover a discard for ${RANSOM} of yours`, fresh.map(want))),
    ];
  }

  const element = region("div.own-cards", {}, () => {
    if (giving) return choosing();
    return ["singing", "sung"].includes(match.phase) ? singing() : waiting();
  });
  element.redraw = element.update;
  element.update = (newMatch, newOwn) => {
    const { phase, player, fresh } = newMatch;
    const possible = giving?.wanted
      ? ["drawing", "turn"].includes(phase) && fresh.some(({ id }) => id === giving.wanted.id)
      : phase === "turn" && player === newOwn.seat;
    if (!possible || JSON.stringify(newOwn) !== JSON.stringify(own)) giving = null;
    [match, own] = [newMatch, newOwn];
    draw();
  };
  return element;
}
