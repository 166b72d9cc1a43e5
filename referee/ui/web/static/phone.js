// The page on a player's phone. A game with hands is a module and a line in GAMES. See phones.py for the other end.
import { pabloPhone } from "./pablo/phone.js";
import { pugPartyPhone } from "./pug-party/phone.js";
import { ask, connect, watch } from "./shell/connection.js";
import { showRefusals } from "./shell/dialog.js";
import { button, listenToKeys } from "./shell/keys.js";
import { message, route } from "./shell/router.js";

const GAMES = [pugPartyPhone, pabloPhone];

const noSeat = message("This code has no seat", "Scan your own code, under Phones on the table’s screen.");
const WAITING = [
  { when: ({ seat }) => !seat.valid, build: noSeat },
  { when: () => true, build: message("No game is on", "Your cards will be here when the table deals.") },
];
const UNLINKED = {
  connecting: message("Finding your seat…", ""),
  refused: noSeat,
  lost: message("Looking for the table…", "Your cards are safe. Check the Wi-Fi, and that phones are switched on at the table."),
  elsewhere: message(
    "Your hand is open somewhere else",
    "If that is not you, ask the table for a new code.",
    button({ label: "Play here", look: "main", press: () => ask("tab.claim") }),
  ),
};

// A phone that dropped out may still be counted as there, so a new connection takes the seat, once.
let arriving = true;
watch(({ link }) => {
  if (link === "elsewhere" && arriving) ask("tab.claim");
  arriving = link === "lost";
});

// Scanning another code may change only what follows the #.
addEventListener("hashchange", () => location.reload());
showRefusals();
listenToKeys();
route([...GAMES, ...WAITING], UNLINKED);
connect(`?seat=${encodeURIComponent(location.hash.slice(1))}`);
