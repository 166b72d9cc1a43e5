// Parrattle on the home screen.
import { practiceDoor } from "/practice/menu.js";
import { ask, state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { t } from "/shell/words.js";
import { modeChoice } from "/views/home.js";
import { houseRules } from "/views/houserules.js";
import { fan } from "./cards.js";
import { help } from "./help.js";
import { pawnPicker } from "./pickers.js";
import { menuScreen } from "./practice/menu.js";
import { practiceSession } from "./practice/session.js";
import { disputeDoor, settle } from "./recording.js";
import { parrattleTable } from "./table.js";

/** @param {string[]} players */
function setup(players) {
  const chosen = { mode: state.settings.mode, first: 0, forbidden: ["red", "green"] };
  const pawns = pawnPicker(chosen.forbidden, (colours) => (chosen.forbidden = colours));
  const watch = h("p.watch", {}, t("parrattle-page-watch"));
  const setMode = (value) => {
    chosen.mode = value;
    pawns.hidden = watch.hidden = value !== "real";
  };
  const starter = region("div", {}, (names) => {
    if (chosen.first >= names.length) chosen.first = 0;
    return choice(t("parrattle-page-who-starts"), [...names.entries()], chosen.first, (seat) => (chosen.first = seat));
  });
  setMode(chosen.mode);
  starter.update(players);
  return {
    form: [modeChoice(chosen.mode, setMode, t("parrattle-page-dealt")), pawns, watch, starter],
    doors: [practiceDoor("parrattle"), help, houseRules(state.parrattle.house_rules, players), disputeDoor],
    playersChanged: () => starter.update(players),
    start: () =>
      ask("parrattle.start", { ...chosen, players, forbidden: chosen.mode === "real" ? chosen.forbidden : null }),
  };
}

/** @type {import("/views/home.js").GamePage} */
export default {
  name: "parrattle",
  styles: ["cards.css", "table.css", "dialogs.css", "practice/practice.css", "practice/dialogs.css"],
  screens: [parrattleTable, practiceSession, menuScreen],
  dropped: settle,
  picture: fan,
  limits: () => state.parrattle.limits,
  setup,
};
