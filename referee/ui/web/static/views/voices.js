// Whose voices the referee knows: the hello, and the choice to keep or delete a voice print.
import { ask } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { levelMeter } from "./microphone.js";

/** @import { HelloView, VoiceView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */

/**
 * @param {HelloView} hello
 * @param {Element} meter
 */
const greeting = ({ player, words, clucks }, meter) => [
  h("h3", {}, words ? t("page-voices-words", { player }) : t("page-voices-clucks", { player })),
  h("small", {}, t("page-voices-to-go", { count: words || clucks })),
  meter,
  button({ label: t("page-voices-stop"), press: () => ask("hello.stop") }),
];

/**
 * @param {VoiceView} voice
 * @param {boolean} ready
 * @param {() => void} changed
 */
function row({ name, known, kept }, ready, changed) {
  const player = { player: name };
  const state = kept ? "kept" : known ? "known" : "unknown";
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, name), h("small", {}, t("page-voices-state", { state }))),
    button({ label: t("page-voices-hello"), symbol: "mic", disabled: !ready, press: () => ask("hello.start", player) }),
    state === "known" && button({ label: t("page-voices-keep"), press: () => ask("hello.keep", player).then(changed) }),
    state !== "unknown" &&
      button({
        label: t("page-voices-delete"),
        look: "danger",
        press: () => ask("hello.forget", player).then(changed),
      }),
  );
}

/**
 * @param {string[]} players
 * @param {Follow} follow
 */
function content(players, follow) {
  const meter = levelMeter(follow);
  /** @type {{hello: HelloView | null, ready: boolean, voices: VoiceView[]}} */
  const shown = { hello: null, ready: false, voices: [] };
  const body = region("div.check", { "aria-live": "polite" }, () => {
    if (shown.hello) return greeting(shown.hello, meter);
    const rows = shown.voices.map((voice) => row(voice, shown.ready, refresh));
    return [h("p", {}, t("page-voices-intro")), h("ul.list", {}, rows), h("small", {}, t("page-voices-private"))];
  });
  async function refresh() {
    shown.voices = await ask("hello.voices", { players });
    body.update(shown);
  }
  follow(({ hello, sound }) => {
    if (shown.hello && !hello) refresh();
    body.update(Object.assign(shown, { hello, ready: sound.ready }));
  });
  refresh();
  return body;
}

export const voices = {
  label: t("page-voices"),
  symbol: "mic",
  /** @param {string[]} players */
  async press(players) {
    await dialog(t("page-voices"), ({ follow }) => content(players.filter(Boolean), follow));
    await ask("hello.stop");
  },
};
