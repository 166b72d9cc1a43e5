// The page on a player's phone. Each game may add a screen to it. See phones.py for the other end.
import { keepTime } from "./shell/clock.js";
import { ask, connect, watch } from "./shell/connection.js";
import { contents, loadGames } from "./shell/contents.js";
import { showRefusals } from "./shell/dialog.js";
import { h, loadArt, region } from "./shell/dom.js";
import { button, listenToKeys } from "./shell/keys.js";
import { message, route } from "./shell/router.js";
import { t } from "./shell/words.js";
import { askForCode, credentials, door, keepToken } from "./views/joining.js";
import { languageSwitch } from "./views/language.js";
import { nameTag } from "./views/names.js";
import { ranking } from "./views/standings.js";

/** @import { Build, Screen } from "./shell/router.js" */
/** @import { Follow } from "./shell/connection.js" */

/** @type {[Screen[], void]} */
const [games] = await Promise.all([loadGames(contents.phones, "phone.js"), loadArt("shell/icons.svg")]);

/**
 * The standings, whenever no game is being played.
 * @param {Follow} follow
 */
function tonight(follow) {
  const element = region("section.tonight", {}, (ranks) => [h("h2", {}, t("evening-page-tonight")), ranking(ranks)]);
  follow(({ seat: { standings, match } }) => {
    element.hidden = !standings.length || (match !== null && match.phase !== "over");
    element.update(standings);
  });
  return element;
}

/** @type {(screen: Screen) => Screen} */
const withStandings = ({ when, build }) => ({
  when,
  build(shell) {
    const element = build(shell);
    element.append(tonight(shell.follow));
    return element;
  },
});

/** @type {Build} */
function waiting({ follow }) {
  const words = region("div.door", { role: "status" }, ({ player, game }) => [
    h("h1", {}, nameTag(player)),
    h("p", {}, game ? t("page-phone-watch", { game: t(`${game}-title`) }) : t("page-phone-no-game")),
  ]);
  follow(({ seat: { name, colour, match } }) => words.update({ player: { name, colour }, game: match?.game }));
  return h("main.message", {}, words, tonight(follow), languageSwitch());
}

const noSeat = askForCode(t("page-phone-no-seat"), t("page-phone-no-seat-text"));
const UNLINKED = {
  connecting: message(t("page-phone-connecting"), ""),
  refused: credentials().seat ? noSeat : askForCode(t("page-phone-welcome"), t("page-phone-no-seat-text")),
  barred: askForCode(t("page-phone-barred"), t("page-phone-barred-text")),
  lost: message(t("page-phone-lost"), t("page-phone-lost-text")),
  elsewhere: message(
    t("page-phone-elsewhere"),
    t("page-phone-elsewhere-text"),
    button({ label: t("page-play-here"), look: "main", press: () => ask("tab.claim") }),
  ),
};

// A phone that dropped out may still be counted as there, so a new connection takes the seat, once.
let arriving = true;
watch(({ link, seat }) => {
  if (link === "elsewhere" && arriving) ask("tab.claim");
  if (link === "open" && arriving && seat?.valid) keepToken();
  arriving = link === "lost";
});

// Scanning another code may change only what follows the #.
addEventListener("hashchange", () => location.reload());

showRefusals();
listenToKeys();
keepTime();
route(
  [
    { when: ({ seat }) => !seat, build: door },
    { when: ({ seat }) => !seat.valid, build: noSeat },
    ...games.map(withStandings),
    { when: () => true, build: waiting },
  ],
  UNLINKED,
);
connect(credentials());
