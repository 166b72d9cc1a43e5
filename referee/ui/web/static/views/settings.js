// The pace, how much the referee says, what it is called, and what sound it keeps.
import { ask, Refusal, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, region } from "../shell/dom.js";
import { choice, toggle } from "../shell/forms.js";
import { t } from "../shell/words.js";
import { ownWords } from "./ownwords.js";
import { quitButton } from "./program.js";

/** @import { Follow } from "../shell/connection.js" */
/** @import { SettingsChange } from "views/shell" */

/** Seconds from a verdict to the next card. */
const PACES = [null, 4, 2, 1];
const VOICES = ["off", "sounds", "brief", "full"];

/** @param {keyof SettingsChange} name */
const save = (name) => (value) => ask("settings.change", { changes: { [name]: value } });

export const keptSound = () => t("page-settings-kept", { days: state.settings.kept_days });

/** @param {Follow} follow */
function attention(follow) {
  const label = t("page-settings-attention");
  const note = region("small", { role: "status" }, (text) => text);
  /** @type {string | null} */
  let refusal = null;
  const show = () => note.update(refusal ?? state.settings.attention_warning ?? t("page-settings-attention-text"));
  async function onchange({ target }) {
    try {
      await save("attention")(target.value);
      refusal = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.message;
    }
    target.setAttribute("aria-invalid", String(refusal !== null));
    show();
  }
  follow(show);
  const input = h("input", {
    type: "text",
    value: state.settings.attention,
    maxlength: 40,
    "aria-label": label,
    onchange,
  });
  return h("fieldset", {}, h("legend", {}, label), input, note);
}

/** @param {{follow: Follow}} dialog */
function content({ follow }) {
  const { pace, voice, keep_sound } = state.settings;
  const paces = PACES.map((seconds) => [seconds, t("page-settings-pace-value", { seconds: seconds ?? 0 })]);
  const voices = VOICES.map((voice) => [voice, t("page-settings-voice-value", { voice })]);
  return [
    choice(t("page-settings-pace"), paces, pace, save("pace")),
    choice(t("page-settings-voice"), voices, voice, save("voice")),
    state.sound.voice_note && h("small", {}, state.sound.voice_note),
    attention(follow),
    ownWords(),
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

export const settings = {
  label: t("page-settings"),
  symbol: "settings",
  press: () => dialog(t("page-settings"), content),
};
