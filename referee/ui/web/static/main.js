// Lists what the page can show, and starts the shell. A new view is a module and a line in one of these lists.
import { pabloDrill } from "./pablo/drill.js";
import { pablo } from "./pablo/setup.js";
import { pabloTable } from "./pablo/table.js";
import { parrattle } from "./parrattle/setup.js";
import { parrattleTable } from "./parrattle/table.js";
import { practiceMenu } from "./practice/menu.js";
import { practiceSession } from "./practice/session.js";
import { pugParty } from "./pug-party/setup.js";
import { pugPartyTable } from "./pug-party/table.js";
import { acceptDrops } from "./replay/recording.js";
import { keepTime } from "./shell/clock.js";
import { connect } from "./shell/connection.js";
import { showRefusals } from "./shell/dialog.js";
import { loadArt } from "./shell/dom.js";
import { listenToKeys } from "./shell/keys.js";
import { route } from "./shell/router.js";
import { home } from "./views/home.js";
import { pastMatches } from "./views/matches.js";
import { settings } from "./views/settings.js";
import { soundCheck } from "./views/soundcheck.js";

const GAMES = [parrattle, pugParty, pablo];

/** The buttons at the foot of the home screen. */
const DOORS = [soundCheck, settings, pastMatches];

const SCREENS = [parrattleTable, pugPartyTable, pabloTable, pabloDrill, practiceSession, practiceMenu, home(GAMES, DOORS)];

showRefusals();
await loadArt("shell/icons.svg");
listenToKeys();
acceptDrops();
keepTime();
route(SCREENS);
connect();
