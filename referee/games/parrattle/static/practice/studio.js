// Records a pack in the player's own voice.

import { ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { levelMeter } from "/views/microphone.js";
import { positionPickers } from "../argument.js";
import { CALLS, callChip } from "../calls.js";
import { word } from "../cards.js";

/** @import { TakeView } from "views/parrattle" */
/** @typedef {TakeView & {line: number, next: number}} Booth The chosen line, and the next that has no take. */

/** Resolves to the new line's number. */
function addPosition() {
  const position = { card: "", other: null, forbidden: ["red", "green"], previous: null };
  return dialog(t("practice-page-position"), ({ close }) => [
    h(
      "div.argument",
      {},
      positionPickers(position, (name) => (value) => (position[name] = value)),
    ),
    button({
      label: t("practice-page-add-position"),
      key: "Space",
      look: "main",
      press: () => ask("studio.add", position).then(close),
    }),
  ]);
}

/**
 * @param {string} player
 * @param {{close: (id: string) => void, follow: import("/shell/connection.js").Follow}} shell
 */
function content(player, { follow, close }) {
  const firstUnrecorded = (from) => state.studio.findIndex(({ seconds }, index) => index >= from && seconds == null);
  let current = Math.max(0, firstUnrecorded(0));
  const select = (line) => {
    current = line ?? current;
    draw(state);
  };
  const meter = levelMeter(follow);
  const record = (line) => {
    select(line);
    return ask("studio.record", { line });
  };
  /** @param {Booth} booth */
  function controls({ line, open, seconds, card, next }) {
    if (open) return [meter, button({ label: t("page-cancel"), press: () => ask("studio.stop") })];
    const main = (label, line) =>
      button({ label, name: "record", symbol: "mic", key: "Space", look: "lit", press: () => record(line) });
    const remove = button({
      symbol: "bin",
      "aria-label": t("practice-page-remove"),
      press: () => ask("studio.drop", { line }),
    });
    if (seconds == null) return [main(t("practice-page-record-take"), line), card && remove];
    const call = state.studio[next]?.call;
    const onward = call ? t("practice-page-record-call", { call: word(call) }) : t("practice-page-record-next");
    return [
      button({ label: t("practice-page-play"), symbol: "play", press: () => ask("studio.play", { line }) }),
      button({ label: t("practice-page-again"), symbol: "undo", key: "R", press: () => record(line) }),
      remove,
      next >= 0 && main(onward, next),
    ];
  }
  const booth = region("div.booth", { role: "status" }, (/** @type {Booth} */ facts) => {
    const { call, open, seconds, note, prompts } = facts;
    const usual = seconds == null ? t("practice-page-take-text") : t("practice-page-recorded", { seconds });
    return [
      h(
        "h3",
        {},
        call ? [open && [t("practice-page-say", { call }), " "], callChip(call)] : t("practice-page-say-anything"),
      ),
      h("small", {}, open ? t("practice-page-listening") : (note ?? usual)),
      !prompts && h("small", {}, t("practice-page-no-prompt", { calls: CALLS.length })),
      h("div.row", {}, controls(facts)),
    ];
  });
  /** @param {TakeView} take */
  const chip = ({ call, card, seconds, note }, line) =>
    button({
      label: card ?? word(call),
      symbol: seconds != null && (note ? "unsure" : "fair"),
      "aria-pressed": String(line === current),
      press: () => select(line),
    });
  const lines = region("div.lines", {}, (/** @type {{all: TakeView[], current: number}} */ { all }) => [
    all.map(chip),
    button({ label: t("practice-page-position"), symbol: "plus", press: () => addPosition().then(select) }),
  ]);
  /** @param {import("/shell/connection.js").State} state */
  function draw({ studio }) {
    current = Math.min(current, studio.length - 1);
    booth.update({ ...studio[current], line: current, next: firstUnrecorded(current + 1) });
    lines.update({ all: studio, current });
  }
  follow(draw);
  const title = h("input", {
    "aria-label": t("practice-page-pack-name"),
    value: t("practice-page-own-voice", { player }),
    maxlength: 60,
    required: true,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    ask("studio.save", { title: title.value }).then(close);
  };
  return h(
    "div.studio",
    {},
    booth,
    lines,
    h("small", {}, t("practice-page-studio-text", { calls: CALLS.length })),
    h("form.line", { onsubmit }, title, button({ label: t("practice-page-save"), type: "submit" })),
  );
}

/** Resolves to the new pack's id. */
export const studio = (player) =>
  dialog(t("practice-page-studio"), (shell) => content(player, shell)).finally(() => ask("studio.stop"));
