// Ten seconds that find what is wrong with the microphone before a game does.
import { ask } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { levelMeter } from "./microphone.js";

const finding = ({ ok, text, cure }) =>
  h(
    "li",
    { class: ok ? "fair" : "unsure" },
    icon(ok ? "fair" : "unsure"),
    h("p", {}, text, cure && h("small", {}, cure)),
  );

function content({ follow }) {
  const meter = levelMeter(follow);
  const start = (label) => button({ label, key: "Space", look: "main", press: () => ask("check.start") });
  const body = region("div.check", { "aria-live": "polite" }, ({ step, findings, ready, deaf }) => {
    if (step) return [h("small", {}, `Step ${step.number} of ${step.of}`), h("h3", {}, step.prompt), meter];
    if (findings) return [h("ul.list", {}, findings.map(finding)), start("Check again")];
    if (!ready) return h("p", {}, deaf ?? "The referee is still getting ready to listen.");
    return [
      h("p", {}, "Put the laptop where it will stand, and sit where you will play. It takes ten seconds."),
      meter,
      start("Begin"),
    ];
  });
  follow(({ check, sound }) => body.update({ ...check, ready: sound.ready, deaf: sound.deaf }));
  return body;
}

export const soundCheck = {
  label: "Sound check",
  symbol: "mic",
  async press() {
    await dialog("Sound check", content);
    await ask("check.stop");
  },
};
