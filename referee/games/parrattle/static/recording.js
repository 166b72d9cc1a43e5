// A photo finish from a phone's voice memo or video: drop it on the page, and pick the moment.
import { Refusal, ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { menu } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { aside } from "/views/play.js";
import { viewer } from "/replay/viewer.js";

const TITLE = "Settle a dispute";
const USUAL_LIMIT = "3";

/** As "1:23.50". */
function clock(seconds) {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

async function upload(file, signal) {
  const { largest } = state.recording;
  if (file.size > largest) throw new Refusal(`${file.name} is over ${largest / 1e9} GB. Trim it on the phone first.`);
  const sent = fetch(`recording?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file, signal });
  const unread = { error: `${file.name} could not be read. Drop one recording, not a folder.` };
  const { duration, error } = await sent.then((response) => response.json()).catch(() => unread);
  if (error) throw new Refusal(error);
  return duration;
}

/** The browser plays the file itself where it can. Where it cannot, a slider stands in. */
function momentPicker(file, duration, signal, time) {
  const offered = state.parrattle.house_rules.find(({ name }) => name === "limit").choices;
  let limit = state.settings.rules.findLast((rule) => rule.startsWith("limit="))?.slice("limit=".length);
  if (!offered.some(([value]) => value === limit)) limit = USUAL_LIMIT;
  const field = h("input", { value: clock(0), size: 9, autocomplete: "off", maxlength: 40 });
  const oninput = () => (field.value = clock((video.currentTime = slider.valueAsNumber)));
  const slider = h("input", { type: "range", max: duration, step: 0.05, value: 0, "aria-label": "Moment", oninput });
  slider.hidden = !duration;
  const video = h("video", {
    src: URL.createObjectURL(file),
    controls: true,
    playsinline: true,
    hidden: true,
    onloadedmetadata() {
      [video.hidden, slider.hidden] = [false, true];
      video.classList.toggle("sound-only", !video.videoWidth);
    },
    ontimeupdate() {
      if (!video.paused) ask("replay.sounding", { seconds: 1 });
      if (document.activeElement !== field) field.value = clock((slider.value = video.currentTime));
    },
  });
  signal.addEventListener("abort", () => {
    video.pause();
    URL.revokeObjectURL(video.src);
  });
  function onsubmit(event) {
    event.preventDefault();
    video.pause();
    time(field.value, Number(limit));
  }
  return h(
    "form.moment",
    { onsubmit },
    h("p.caption", {}, `${file.name}: stop where the card is shown. You can move the mark afterwards.`),
    video,
    slider,
    h(
      "div.row",
      {},
      h("label", {}, "The card is shown at ", field),
      h(
        "label",
        {},
        "Limit ",
        menu("Limit", offered, limit, (value) => (limit = value)),
      ),
      button({ label: "Time the call", symbol: "clock", look: "main", type: "submit" }),
    ),
  );
}

/** The open dialog's way to take a file. */
let take;

function settle(first) {
  const view = viewer();
  const stage = h("div.dropped", {});
  const refusal = h("p.caption.refused", { role: "alert" });
  let life = new AbortController();

  /** Shows what `work` gives, or else `back` under the refusal. */
  async function attempt(waiting, back, work) {
    const { signal } = life;
    refusal.textContent = "";
    stage.replaceChildren(h("div.drop", {}, h("progress", {}), waiting));
    try {
      const content = await work(signal);
      if (!signal.aborted) stage.replaceChildren(...content);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (signal.aborted) return;
      refusal.textContent = error.message;
      stage.replaceChildren(back);
    }
  }
  const input = h("input", { type: "file", hidden: true, onchange: () => input.files[0] && take(input.files[0]) });
  const chooser = h(
    "div.drop",
    {},
    h("p.caption", {}, "Drop a voice memo or a video here, and I will time any call in it."),
    button({ label: "Choose a file", symbol: "plus", key: "Space", look: "main", press: () => input.click() }),
    h("small", {}, "It stays on this computer, and my copy is deleted when you close this."),
  );
  take = (file) => {
    life.abort();
    life = new AbortController();
    view.stop();
    input.value = "";
    return attempt(`Opening ${file.name}…`, chooser, async (signal) => {
      const picker = momentPicker(file, await upload(file, signal), signal, (moment, limit) =>
        attempt("Listening…", picker, async () => {
          const exhibit = await ask("recording.examine", { moment, limit });
          view.show(exhibit, `${file.name} at ${clock(exhibit.finish.from)}`);
          const another = () => (view.stop(), stage.replaceChildren(picker));
          const warnings = exhibit.warnings.map((warning) => h("small", {}, warning));
          return [view.element, ...warnings, button({ label: "Pick another moment", key: "M", press: another })];
        }),
      );
      return [picker];
    });
  };
  if (first) take(first);
  else stage.append(chooser);
  return dialog(TITLE, () => h("div.dropped", {}, refusal, stage, input)).finally(() => {
    take = null;
    life.abort();
    view.stop();
    ask("recording.forget").catch(() => {});
  });
}

export const disputeDoor = { label: "Dispute", symbol: "clock", press: () => settle() };

/** Anywhere on the page. Left to itself, the browser would leave the table to show the file. */
export function acceptDrops() {
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    if (take) take(file);
    else if (state.link === "open" && !document.querySelector("dialog")) {
      (state.play.match ? aside(() => settle(file)) : () => settle(file))();
    }
  });
}
