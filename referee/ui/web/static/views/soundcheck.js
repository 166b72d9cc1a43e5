// Ten seconds that find what is wrong with the microphone before a game does.
import { ask } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { levelMeter } from "./microphone.js";

/** @import { Finding, SoundCheckView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */

/** @param {Finding} finding */
const finding = ({ ok, text, cure }) =>
  h(
    "li",
    { class: ok ? "fair" : "unsure" },
    icon(ok ? "fair" : "unsure"),
    h("p", {}, text, cure && h("small", {}, cure)),
  );

/** @param {{follow: Follow, close: () => void}} shell */
function content({ follow, close }) {
  const meter = levelMeter(follow);
  const start = () => ask("check.start");
  const main = (label, press) => button({ label, key: "Space", look: "main", press });
  const onward = () => h("div.row", {}, button({ label: t("page-check-again"), press: start }), main(t("page-done"), close));
  /** @param {SoundCheckView & {ready: boolean, deaf: string | null}} check */
  function draw({ step, findings, ready, deaf }) {
    if (step) return [h("small", {}, t("page-check-step", { ...step })), h("h3", {}, step.prompt), meter];
    if (findings) return [h("ul.list", {}, findings.map(finding)), onward()];
    if (!ready) return h("p", {}, deaf ?? t("page-check-not-ready"));
    return [
      h("p", {}, t("page-check-intro")),
      meter,
      main(t("page-check-begin"), start),
    ];
  }
  const body = region("div.check", { "aria-live": "polite" }, draw);
  follow(({ check, sound }) => body.update({ ...check, ready: sound.ready, deaf: sound.deaf }));
  return body;
}

export const soundCheck = {
  label: t("page-check"),
  symbol: "mic",
  async press() {
    await dialog(t("page-check"), content);
    await ask("check.stop");
  },
};
