// The "parrattle" race: the question to the table, with what one microphone made of it, and the buzzers.
import { moment } from "/shell/clock.js";
import { ask, state } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act } from "/views/play.js";
import { names, pickLosers, playerButtons } from "./turns.js";

/** By seat. They lie far apart, and no other button has them. */
const BUZZERS = ["Z", ".", "D", "J", "I", "Backspace"];

function account(players, rules, { waiting, inputs, shouting }) {
  if (rules.buzzers && waiting) return "The last to buzz takes the pile.";
  if (!shouting && inputs > 1 && inputs < players.length) return `I have only ${inputs} microphones, so you decide.`;
  if (!shouting) return "The last to shout “parrattle” takes the pile.";
  const { shown, starts, seat } = shouting;
  const began = `Shouts began at ${names.format(starts.map((start) => (start - shown).toFixed(1)))} s.`;
  return seat === null ? began : `${began} The last sounded like ${players[seat].name}.`;
}

/** What the banner holds. A suggestion only stands out: nobody takes the pile until the table says so. */
export function raceBanner({ players, mode, rules, race }) {
  const suggested = race?.shouting?.seat ?? undefined;
  return {
    tone: "unsure",
    title: suggested === undefined ? "Who was slowest?" : `Was ${players[suggested].name} slowest?`,
    text: account(players, rules, race ?? {}),
    buttons: [
      playerButtons(players, (seat) => act("losers", { seats: [seat] }), suggested),
      button({ label: "A tie", key: "0", press: () => pickLosers("Who was slowest?") }),
      race?.shouting && button({ label: "Last shout", symbol: "play", key: "Shift+V", press: () => ask("race.again") }),
      mode === "real" && button({ label: "No race", key: "F", press: () => act("decide", { fair: true }) }),
    ],
  };
}

/** They are there all game, or their coming would give the race away. */
export function buzzers(follow) {
  const { players, rules } = state.play.match;
  if (!rules.buzzers) return null;
  const buttons = players.map(({ name }, seat) => {
    const buzz = ({ timeStamp }) => ask("race.buzz", { seat, at: moment(timeStamp) });
    // Fingers that come down together make no clicks, and a click comes only when one is lifted.
    const press = (event) => event.detail || buzz(event);
    return button({ label: name, "aria-label": `${name}’s buzzer`, key: BUZZERS[seat], press, onpointerdown: buzz });
  });
  follow(({ race }) =>
    buttons.forEach((buzzer, seat) => (buzzer.ariaPressed = Boolean(race.open?.pressed.includes(seat)))),
  );
  return h("div.buzzers", { role: "group", "aria-label": "Buzzers" }, buttons);
}
