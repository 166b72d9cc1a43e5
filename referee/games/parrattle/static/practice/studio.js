// Records a pack in the player's own voice.
import { positionPickers } from "../argument.js";
import { callChip } from "../calls.js";
import { ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { levelMeter } from "/views/microphone.js";

/** Resolves to the new line's number. */
function addPosition() {
  const position = { forbidden: ["red", "green"], previous: null };
  return dialog("A position of your own", ({ close }) => [
    h(
      "div.argument",
      {},
      positionPickers(position, (name) => (value) => (position[name] = value)),
    ),
    button({ label: "Add it", key: "Space", look: "main", press: () => ask("studio.add", position).then(close) }),
  ]);
}

function content({ follow, close }) {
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
  function controls({ line, open, seconds, card, next }) {
    if (open) return [meter, button({ label: "Cancel", press: () => ask("studio.stop") })];
    const main = (label, line) =>
      button({ label, name: "record", symbol: "mic", key: "Space", look: "lit", press: () => record(line) });
    const remove = button({ symbol: "bin", "aria-label": "Remove", press: () => ask("studio.drop", { line }) });
    if (seconds == null) return [main("Record", line), card && remove];
    return [
      button({ label: "Play", symbol: "play", press: () => ask("studio.play", { line }) }),
      button({ label: "Again", symbol: "undo", key: "R", press: () => record(line) }),
      remove,
      next >= 0 && main(`Record ${state.studio[next].call ?? "the next"}`, next),
    ];
  }
  const booth = region("div.booth", { role: "status" }, (facts) => {
    const { call, open, seconds, note } = facts;
    const usual =
      seconds == null ? "It stops by itself, and is trimmed and levelled for you." : `Recorded: ${seconds} s.`;
    return [
      h(
        "h3",
        {},
        call ? [open && (call === "cluck" ? "Now " : "Say "), callChip(call)] : "Say anything to go with this card",
      ),
      h("small", {}, open ? "Listening…" : (note ?? usual)),
      h("div.row", {}, controls(facts)),
    ];
  });
  const chip = ({ call, card, seconds, note }, line) =>
    button({
      label: card ?? call,
      symbol: seconds == null ? null : note ? "unsure" : "fair",
      "aria-pressed": String(line === current),
      press: () => select(line),
    });
  const lines = region("div.lines", {}, ({ all }) => [
    all.map(chip),
    button({ label: "A position of your own", symbol: "plus", press: () => addPosition().then(select) }),
  ]);
  function draw({ studio }) {
    current = Math.min(current, studio.length - 1);
    booth.update({ ...studio[current], line: current, next: firstUnrecorded(current + 1) });
    lines.update({ all: studio, current });
  }
  follow(draw);
  const title = h("input", {
    "aria-label": "The pack's name",
    value: `${state.practice.player}'s voice`,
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
    h(
      "small",
      {},
      "Each call becomes a prompt for the speech bubble. Record all 15, and your voice can be an opponent.",
    ),
    h("form.line", { onsubmit }, title, button({ label: "Save the pack", type: "submit" })),
  );
}

/** Resolves to the new pack's id. */
export const studio = () => dialog("Record a pack", content).finally(() => ask("studio.stop"));
