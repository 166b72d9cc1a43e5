// Parrattle on the home screen.
import { practiceDoor } from "./practice/door.js";
import { disputeDoor } from "./recording.js";
import { ask, state } from "/shell/connection.js";
import { region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { modeChoice } from "/views/home.js";
import { houseRules } from "/views/houserules.js";
import { fan } from "./cards.js";
import { help } from "./help.js";
import { pawnPicker } from "./pickers.js";

function setup(players) {
  const chosen = { mode: state.settings.mode, first: 0, forbidden: ["red", "green"] };
  const pawns = pawnPicker(chosen.forbidden, (colours) => (chosen.forbidden = colours));
  const setMode = (value) => {
    chosen.mode = value;
    pawns.hidden = value !== "real";
  };
  const starter = region("div", {}, (names) => {
    if (chosen.first >= names.length) chosen.first = 0;
    return choice("Who starts?", [...names.entries()], chosen.first, (seat) => (chosen.first = seat));
  });
  setMode(chosen.mode);
  starter.update(players);
  return {
    form: [modeChoice(chosen.mode, setMode, "On the screen"), pawns, starter],
    doors: [practiceDoor, help, houseRules(state.parrattle.house_rules, players), disputeDoor],
    playersChanged: () => starter.update(players),
    start: () =>
      ask("parrattle.start", { ...chosen, players, forbidden: chosen.mode === "real" ? chosen.forbidden : null }),
  };
}

export const parrattle = {
  name: "parrattle",
  title: "Parrattle",
  tagline: "Turn a card and call it. The laptop says who takes the pile.",
  picture: fan,
  limits: () => state.parrattle.limits,
  setup,
};
