// The pace, how much the referee says, and what sound it keeps.
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { choice, toggle } from "../shell/forms.js";

/** Seconds from a verdict to the next card. */
const PACES = [
  [null, "On a key or a tap"],
  [4, "Slowly"],
  [2, "Briskly"],
  [1, "Wildly"],
];
const VOICES = [
  ["off", "Nothing"],
  ["sounds", "Sounds only"],
  ["brief", "Who takes the pile"],
  ["full", "Who, and why"],
];

const save = (name) => (value) => ask("settings.change", { changes: { [name]: value } });

export const keptSound = () =>
  `Only the few seconds around each ruling, and Pablo’s songs, are ever kept, on this computer, for ${state.settings.kept_days} days.
   Deleting a match deletes its sound. Nothing is sent anywhere.`;

function content() {
  const { pace, voice, keep_sound } = state.settings;
  return [
    choice("Cards on the screen turn", PACES, pace, save("pace")),
    choice("What the referee says", VOICES, voice, save("voice")),
    state.sound.voice_note && h("small", {}, state.sound.voice_note),
    h(
      "fieldset",
      {},
      h("legend", {}, "What sound is kept"),
      toggle("Keep the sound of rulings in new matches", keep_sound, save("keep_sound")),
      h("small", {}, keptSound()),
    ),
    state.phones.address &&
      toggle("Let phones on this Wi-Fi join", true, (on) => ask("phones.switch", { on })),
  ];
}

export const settings = { label: "Settings", symbol: "settings", press: () => dialog("Settings", content) };
