// The table's page: the shell, and whatever each game adds to it.
import { keepTime } from "./shell/clock.js";
import { connect } from "./shell/connection.js";
import { contents, loadGames } from "./shell/contents.js";
import { showRefusals } from "./shell/dialog.js";
import { loadArt } from "./shell/dom.js";
import { acceptDrops } from "./shell/drops.js";
import { listenToKeys } from "./shell/keys.js";
import { route } from "./shell/router.js";
import { home } from "./views/home.js";
import { pastMatches } from "./views/matches.js";
import { showKnocks } from "./views/phones.js";
import { reportFaults } from "./views/program.js";
import { settings } from "./views/settings.js";
import { soundCheck } from "./views/soundcheck.js";
import { voices } from "./views/voices.js";

/** The buttons at the foot of the home screen. */
const DOORS = [soundCheck, voices, settings, pastMatches];

/** @type {[import("./views/home.js").GamePage[], void]} */
const [games] = await Promise.all([loadGames(contents.games, "page.js"), loadArt("shell/icons.svg")]);

showRefusals();
reportFaults();
listenToKeys();
showKnocks();
acceptDrops(games.find((game) => game.dropped)?.dropped);
keepTime();
route([...games.flatMap((game) => game.screens), home(games, DOORS)]);
connect();
