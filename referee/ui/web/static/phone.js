// The page on a player's phone. Each game with hands adds a screen to it. See phones.py for the other end.
import { ask, connect, watch } from "./shell/connection.js";
import { contents, loadGames } from "./shell/contents.js";
import { showRefusals } from "./shell/dialog.js";
import { loadArt } from "./shell/dom.js";
import { button, listenToKeys } from "./shell/keys.js";
import { message, route } from "./shell/router.js";
import { t } from "./shell/words.js";
import { languageSwitch } from "./views/language.js";

/** @import { Screen } from "./shell/router.js" */

/** @type {[Screen[], void]} */
const [games] = await Promise.all([loadGames(contents.phones, "phone.js"), loadArt("shell/icons.svg")]);

const noSeat = message(t("page-phone-no-seat"), t("page-phone-no-seat-text"));
/** @type {Screen[]} */
const WAITING = [
  { when: ({ seat }) => !seat.valid, build: noSeat },
  { when: () => true, build: message(t("page-phone-no-game"), t("page-phone-no-game-text"), languageSwitch()) },
];
const UNLINKED = {
  connecting: message(t("page-phone-connecting"), ""),
  refused: noSeat,
  lost: message(t("page-phone-lost"), t("page-phone-lost-text")),
  elsewhere: message(
    t("page-phone-elsewhere"),
    t("page-phone-elsewhere-text"),
    button({ label: t("page-play-here"), look: "main", press: () => ask("tab.claim") }),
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
route([...games, ...WAITING], UNLINKED);
connect({ seat: location.hash.slice(1) });
