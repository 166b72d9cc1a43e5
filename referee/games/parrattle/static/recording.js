// A photo finish from a phone's voice memo or video: drop it on the page, and pick the moment.
import { viewer } from "/replay/viewer.js";
import { ask, Refusal, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { menu } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { worded } from "./calls.js";

/** As "1:23.50". */
function clock(seconds) {
  const hundredths = Math.round(seconds * 100);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

async function upload(file, signal) {
  const { largest } = state.recording;
  if (file.size > largest)
    throw new Refusal(t("parrattle-page-drop-too-large", { file: file.name, gigabytes: largest / 1e9 }));
  const sent = fetch(`recording?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file, signal });
  const unread = { error: t("parrattle-page-drop-unread", { file: file.name }) };
  const { duration, error } = await sent.then((response) => response.json()).catch(() => unread);
  if (error) throw new Refusal(error);
  return duration;
}

/** The browser plays the file itself where it can. Where it cannot, a slider stands in. */
function momentPicker(file, duration, signal, time) {
  const [{ choices: offered, usual }] = state.parrattle.house_rules.filter(({ name }) => name === "limit");
  let limit = state.settings.rules.findLast((rule) => rule.startsWith("limit="))?.slice("limit=".length);
  if (!offered.some(([value]) => value === limit)) limit = usual;
  const field = h("input", { value: clock(0), size: 9, autocomplete: "off", maxlength: 40, oninput: typed });
  let typedSeconds = Number.NaN;
  async function typed() {
    const seconds = await ask("recording.seconds", { moment: field.value });
    if (seconds === null) return;
    typedSeconds = Math.min(seconds, video.duration || seconds);
    video.currentTime = slider.valueAsNumber = seconds;
  }
  function oninput() {
    video.currentTime = slider.valueAsNumber;
    field.value = clock(slider.valueAsNumber);
  }
  const slider = h("input", {
    type: "range",
    max: duration,
    step: 0.05,
    value: 0,
    "aria-label": t("parrattle-page-moment"),
    oninput,
  });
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
      // A seek that typing began may end after the focus has left, and must not round what was typed.
      if (document.activeElement === field || Math.abs(video.currentTime - typedSeconds) < 0.02) return;
      slider.valueAsNumber = video.currentTime;
      field.value = clock(video.currentTime);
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
    h("p.caption", {}, t("parrattle-page-moment-hint", { file: file.name })),
    video,
    slider,
    h(
      "div.row",
      {},
      h("label", {}, t("parrattle-page-moment-field"), " ", field),
      h(
        "label",
        {},
        t("parrattle-page-moment-limit"),
        " ",
        menu(t("parrattle-page-moment-limit"), offered, limit, (value) => (limit = value)),
      ),
      button({ label: t("parrattle-page-moment-time"), symbol: "clock", look: "main", type: "submit" }),
    ),
  );
}

export function settle(first) {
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
  // It has no `accept`, since any list of kinds would hide some that ffmpeg reads.
  const input = h("input", { type: "file", hidden: true, onchange: () => input.files?.[0] && take(input.files[0]) });
  const chooser = h(
    "div.drop",
    {},
    h("p.caption", {}, t("parrattle-page-drop")),
    button({
      label: t("parrattle-page-drop-choose"),
      symbol: "plus",
      key: "Space",
      look: "main",
      press: () => input.click(),
    }),
    h("small", {}, t("parrattle-page-drop-private")),
  );
  const take = (file) => {
    life.abort();
    life = new AbortController();
    view.stop();
    input.value = "";
    return attempt(t("parrattle-page-drop-opening", { file: file.name }), chooser, async (signal) => {
      const picker = momentPicker(file, await upload(file, signal), signal, (moment, limit) =>
        attempt(t("parrattle-page-drop-listening"), picker, async () => {
          const exhibit = await ask("recording.examine", { moment, limit });
          const title = (finish) => t("parrattle-page-moment-title", { file: file.name, moment: clock(finish.from) });
          view.show(worded(exhibit), title);
          function another() {
            view.stop();
            stage.replaceChildren(picker);
          }
          const warnings = exhibit.warnings.map((warning) => h("small", {}, warning));
          return [
            view.element,
            ...warnings,
            button({ label: t("parrattle-page-moment-another"), key: "M", press: another }),
          ];
        }),
      );
      return [picker];
    });
  };
  if (first) take(first);
  else stage.append(chooser);
  return dialog(t("parrattle-page-dispute-title"), () => h("div.dropped", {}, refusal, stage, input)).finally(() => {
    life.abort();
    view.stop();
    ask("recording.forget").catch(() => {});
  });
}

export const disputeDoor = { label: t("parrattle-page-dispute"), symbol: "clock", press: () => settle() };
