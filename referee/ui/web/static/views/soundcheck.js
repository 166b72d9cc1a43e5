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

function content({ follow, close }) {
  const meter = levelMeter(follow);
  const start = () => ask("check.start");
  const main = (label, press) => button({ label, key: "Space", look: "main", press });
  const onward = () => h("div.row", {}, button({ label: "Check again", press: start }), main("Done", close));
  const body = region("div.check", { "aria-live": "polite" }, ({ step, findings, ready, deaf }) => {
    if (step) return [h("small", {}, `Step ${step.number} of ${step.of}`), h("h3", {}, step.prompt), meter];
    if (findings) return [h("ul.list", {}, findings.map(finding)), onward()];
    if (!ready) return h("p", {}, deaf ?? "The referee is still getting ready to listen.");
    return [
      h("p", {}, "Put the laptop where it will stand, and sit where you will play. It takes ten seconds."),
      meter,
      main("Begin", start),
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
