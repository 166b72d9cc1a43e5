// A lesson, a drill or a game against recorded voices, laid out as the table is.
import { callChip, callPad } from "../calls.js";
import { back, card } from "../cards.js";
import { forbidden } from "../table.js";
import { painted } from "/shell/clock.js";
import { ask } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { microphone } from "/views/microphone.js";
import { countdown } from "/views/play.js";
import { BESTS, figure, seconds } from "./progress.js";

const KEYS = { next: "Space", foul: "Space", fair: "F", replay: "V", skip: "S" };
/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 26;
const LONG_TEXT = 70;

const act = (name) => ask("practice.act", { name });
const stop = () => ask("practice.stop");

function choiceButton([name, label], index) {
  const look = name.endsWith(" out")
    ? `main tinted is-${name.split(" ")[0]}`
    : { next: "main", foul: "main danger" }[name];
  return button({ label, name, look, key: KEYS[name] ?? String(index + 1), press: () => act(name) });
}

function onward(following) {
  if (!following) return button({ label: "Back to practice", key: "Space", look: "main", press: stop });
  const press = () => ask("practice.lesson", { rule: following.rule });
  return button({ label: "Next lesson", key: "Space", look: "main", press });
}

const words = ({ banner: { tone, title, text, choices }, done, following, warning }) => [
  tone && icon(tone),
  h(
    "div.words",
    {},
    h("h2", { class: title.length > LONG_TITLE && "long" }, title),
    text && h("p", { class: text.length > LONG_TEXT && "long" }, text),
    warning && h("small", {}, warning),
  ),
  h("div.row", {}, done ? onward(following) : choices.map(choiceButton)),
];

function standings({ seats, up, marks, title }) {
  const seat = ({ name, cards }, index) =>
    h(
      "div.seat",
      { class: index === up && "up" },
      h("span", {}, name),
      h("b", { "aria-label": `${cards} cards` }, cards),
    );
  if (seats) return seats.map(seat);
  const label = `${marks.filter((mark) => mark && mark !== "up").length} of ${marks.length} cards done`;
  const dots = marks.map((mark) => h("i", { class: mark }));
  return [h("h1", {}, title), h("div.marks", { role: "img", "aria-label": label }, dots)];
}

function results({ summary, catches }) {
  if (!summary) return null;
  const records = Object.entries(summary.records).map(([name, best]) => BESTS[name](best).reverse().join(" "));
  return [
    h(
      "div.figures",
      {},
      figure(`${summary.right} of ${summary.answers}`, "right"),
      figure(seconds(summary.seconds), "usual time"),
      figure(seconds(summary.fastest), "fastest"),
      catches && figure(`${catches.caught} of ${catches.caught + catches.missed}`, "slips caught"),
    ),
    records.length > 0 && h("p", {}, icon("crown"), ` A personal best: ${records.join(", ")}`),
  ];
}

function build({ follow }) {
  const top = region("div.seats", {}, standings);
  const pawns = region("section.forbidden", {}, (sure) => forbidden({ sure, maybe: [] }));
  const face = (shown) => (shown === "back" ? back() : shown ? card(shown) : h("div.slot", {}));
  const piles = [0, 1].map(() => region("div.pile", {}, face));
  const before = region("div.heard", {}, (call) => call && [h("small", {}, "The call before"), callChip(call)]);
  const heard = region("div.heard", { "aria-label": "What was heard" }, ({ said }) => said && callChip(said));
  const time = region("div.reaction", { "aria-label": "Reaction time" }, (value) => value != null && seconds(value));
  const summary = region("section.panel.results", {}, results);
  const banner = region("section.banner", { role: "status" }, words);
  const clock = countdown(follow, ({ practice }) => practice.session);
  const pause = button({ label: "Pause", symbol: "pause", key: "Escape", press: () => act("pause") });
  const pad = callPad("practice.call");
  const stage = h(
    "div.stage",
    {},
    h("div.aside", {}, pawns, before),
    h("div.piles", {}, piles),
    h("section.timing", {}, clock, time, heard),
  );
  const leave = button({ "aria-label": "Back to practice", symbol: "home", key: "H", press: stop });
  const element = h(
    "main.table.practice",
    {},
    h("header.bar", {}, leave, microphone(follow), pause),
    top,
    stage,
    summary,
    banner,
    pad,
  );
  let reported;
  follow(async ({ practice: { session }, sound }) => {
    const { phase, seats, up, marks, title, catches, following, warning, showing, side = 1 } = session;
    const done = phase === "done";
    element.dataset.phase = phase;
    banner.dataset.tone = session.banner.tone;
    top.update({ seats, up, marks, title });
    pawns.update(session.forbidden);
    pawns.hidden = !session.forbidden.length;
    piles[side].update(session.card ?? "back");
    piles[1 - side].update(session.other);
    piles.forEach((pile, index) => pile.classList.toggle("played", index === side && Boolean(session.card)));
    before.update(session.previous);
    heard.update({ said: session.heard });
    time.update(session.seconds);
    clock.toggleAttribute("hidden", session.seconds != null);
    summary.update({ summary: session.summary, catches });
    banner.update({ banner: session.banner, done, following, warning });
    [stage.hidden, summary.hidden, pad.hidden] = [done, !done, done || sound.ready];
    pause.disabled = ["intro", "paused", "done"].includes(phase);
    // A card's clock starts only when it is on the screen.
    if (!showing || reported === `${session.number}/${showing}`) return;
    reported = `${session.number}/${showing}`;
    await ask("practice.shown", { showing, at: await painted() });
  });
  return element;
}

export const practiceSession = { when: ({ practice }) => Boolean(practice.session), build };
