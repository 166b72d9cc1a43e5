// The pace, how much the referee says, and what sound it keeps.
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { choice, toggle } from "../shell/forms.js";
import { t } from "../shell/words.js";
import { quitButton } from "./program.js";

/** @import { SettingsChange } from "views/shell" */

/** Seconds from a verdict to the next card. */
const PACES = [null, 4, 2, 1];
const VOICES = ["off", "sounds", "brief", "full"];

/** @param {keyof SettingsChange} name */
const save = (name) => (value) => ask("settings.change", { changes: { [name]: value } });

export const keptSound = () => t("page-settings-kept", { days: state.settings.kept_days });

function content() {
  const { pace, voice, keep_sound } = state.settings;
  const paces = PACES.map((seconds) => [seconds, t("page-settings-pace-value", { seconds: seconds ?? 0 })]);
  const voices = VOICES.map((voice) => [voice, t("page-settings-voice-value", { voice })]);
  return [
    choice(t("page-settings-pace"), paces, pace, save("pace")),
    choice(t("page-settings-voice"), voices, voice, save("voice")),
    state.sound.voice_note && h("small", {}, state.sound.voice_note),
    h(
      "fieldset",
      {},
      h("legend", {}, t("page-settings-sound")),
      toggle(t("page-settings-keep-sound"), keep_sound, save("keep_sound")),
      h("small", {}, keptSound()),
    ),
    state.phones.address && toggle(t("page-phones-switch"), true, (on) => ask("phones.switch", { on })),
    quitButton(t("page-quit-referee")),
  ];
}

export const settings = { label: t("page-settings"), symbol: "settings", press: () => dialog(t("page-settings"), content) };
