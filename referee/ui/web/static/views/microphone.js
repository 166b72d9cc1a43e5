// Whether the referee can hear: the live level, a model's download, or why calls have to be tapped.
import { ask } from "../shell/connection.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";

const BARS = 10;
const megabytes = (bytes) => Math.round(bytes / 1e6);

export function levelMeter(follow) {
  const bars = Array.from({ length: BARS }, () => h("i", {}));
  const meter = h("span.meter", { role: "meter", "aria-label": "Microphone level", "aria-valuemax": BARS }, bars);
  follow(({ sound }) => {
    const lit = Math.ceil(sound.level * BARS);
    meter.ariaValueNow = lit;
    bars.forEach((bar, index) => bar.classList.toggle("lit", index < lit));
  });
  return meter;
}

/** Pablo's own model, while it is on its way or has failed. */
function songModel({ fetched, failure }) {
  if (failure) {
    const text = h("small", { role: "status" }, h("b", {}, "The table judges the songs. "), failure);
    return [icon("no-mic"), text, button({ label: "Try again", press: () => ask("songs.retry") })];
  }
  if (!fetched) return [h("progress", { "aria-label": "Loading" }), h("small", {}, "Getting ready for songs…")];
  const [done, total] = fetched;
  const text = `Fetching the song model, this once: ${done} of ${total} MB. Play on: the table judges until then.`;
  return [h("progress", { value: done, max: total, "aria-label": "Download" }), h("small", {}, text)];
}

export function microphone(follow) {
  const meter = levelMeter(follow);
  const element = region("div.microphone", {}, ({ loading, fetched, deaf, failed, name, warning, songs, sung }) => {
    if (songs) return songModel(songs);
    if (fetched) {
      const [done, total] = fetched;
      const text = `Fetching the speech model: ${done} of ${total} MB. Until then, ${sung ? "the table judges" : "tap your calls"}.`;
      return [h("progress", { value: done, max: total, "aria-label": "Download" }), h("small", {}, text)];
    }
    if (loading) return [h("progress", { "aria-label": "Loading" }), h("small", {}, "Getting ready to listen…")];
    if (!deaf) return [icon("mic"), meter, h("span", { title: name }, "Listening"), warning && h("small", {}, warning)];
    return [
      icon("no-mic"),
      h("small", { role: "status" }, h("b", {}, sung ? "The table judges the songs. " : "Tap your calls. "), deaf),
      failed && button({ label: "Try again", press: () => ask("sound.retry") }),
    ];
  });
  follow(({ sound, songs: { loading, fetched, failure }, play, drill }) => {
    const sung = play.match?.game === "pablo" || Boolean(drill);
    const songs = sung && !sound.deaf && (loading || failure) && { failure, fetched: fetched?.map(megabytes) };
    element.update({ ...sound, now: null, level: null, fetched: sound.fetched?.map(megabytes), songs, sung });
  });
  return element;
}
