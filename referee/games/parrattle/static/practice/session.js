// A lesson, a drill or a game against recorded voices, laid out as the table is.

import { figure, seconds } from "/practice/progress.js";
import { bannerWords, heading, onward, outOf, results } from "/practice/sitting.js";
import { painted } from "/shell/clock.js";
import { ask, state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { microphone } from "/views/microphone.js";
import { nameTag } from "/views/names.js";
import { countdown } from "/views/play.js";
import { callChip, callPad } from "../calls.js";
import { back, card } from "../cards.js";
import { forbidden } from "../table.js";

/** @import { Banner, BoutView, CatchesView, LessonView, SummaryView } from "views/parrattle" */
/** @typedef {{banner: Banner, done: boolean, following?: LessonView | null, warning: string | null}} Words */

const KEYS = { next: "Space", foul: "Space", fair: "F", replay: "V", skip: "S" };

const act = (name) => ask("practice.act", { name, stage: state.practice.stage });
const stop = () => ask("practice.stop");

/** @param {Banner["choices"][number]} offer */
function choiceButton([name, label], index) {
  const look = name.endsWith(" out")
    ? `main tinted is-${name.split(" ")[0]}`
    : { next: "main", foul: "main danger" }[name];
  return button({ label, name, look, key: KEYS[name] ?? String(index + 1), press: () => act(name) });
}

/** @param {Words} words */
function words({ banner, done, following, warning }) {
  const nextLesson = following && (() => ask("practice.lesson", { rule: following.rule }));
  return bannerWords({ ...banner, warning }, done ? onward(nextLesson, stop) : banner.choices.map(choiceButton));
}

/** @param {Pick<BoutView, "seats" | "up">} game */
const hands = ({ seats, up }) =>
  seats.map(({ name, cards }, seat) =>
    h(
      "div.seat",
      { class: seat === up && "up" },
      nameTag({ name }),
      h("b", { "aria-label": t("practice-page-hand", { cards }) }, cards),
    ),
  );

/** @param {{summary: SummaryView | null, catches?: CatchesView}} session */
const figures = ({ summary, catches }) =>
  summary &&
  results(
    summary,
    catches && figure(outOf(catches.caught, catches.caught + catches.missed), t("practice-page-caught")),
  );

/** @type {import("/shell/router.js").Build} */
function build({ follow }) {
  const top = region("div.seats", {}, (/** @type {Parameters<typeof hands | typeof heading>[0]} */ facts) =>
    "seats" in facts ? hands(facts) : heading(facts),
  );
  const pawns = region("section.forbidden", {}, (sure) => forbidden({ sure, maybe: [] }));
  const face = (shown) => (shown === "back" ? back() : shown ? card(shown) : h("div.slot", {}));
  const piles = [0, 1].map(() => region("div.pile", {}, face));
  const before = region(
    "div.heard",
    {},
    (call) => call && [h("small", {}, t("practice-page-call-before")), callChip(call)],
  );
  const heard = region("div.heard", { "aria-label": t("practice-page-heard") }, ({ said }) => said && callChip(said));
  const time = region(
    "div.reaction",
    { "aria-label": t("practice-page-reaction") },
    (value) => value != null && seconds(value),
  );
  const summary = region("section.panel.results", {}, figures);
  const banner = region("section.banner", { role: "status" }, words);
  const clock = countdown(follow, ({ practice }) => practice.session);
  const pause = button({ label: t("learner-page-pause"), symbol: "pause", key: "Escape", press: () => act("pause") });
  const pad = callPad("practice.call");
  const stage = h(
    "div.stage",
    {},
    h("div.aside", {}, pawns, before),
    h("div.piles", {}, piles),
    h("section.timing", {}, clock, time, heard),
  );
  const leave = button({ "aria-label": t("learner-page-back"), symbol: "home", key: "H", press: stop });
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
    if (!session) return;
    const { phase, warning, showing } = session;
    const [game, drill] = "seats" in session ? [session, null] : [null, session];
    const side = game?.side ?? 1;
    const done = phase === "done";
    element.dataset.phase = phase;
    banner.dataset.tone = session.banner.tone;
    top.update(
      game ? { seats: game.seats, up: game.up } : { title: drill.title, player: drill.player, marks: drill.marks },
    );
    pawns.update(session.forbidden);
    pawns.hidden = !session.forbidden.length;
    piles[side].update(session.card ?? "back");
    piles[1 - side].update(session.other);
    for (const [index, pile] of piles.entries())
      pile.classList.toggle("played", index === side && Boolean(session.card));
    before.update(session.previous);
    heard.update({ said: session.heard });
    time.update(session.seconds);
    clock.toggleAttribute("hidden", session.seconds != null);
    summary.update({ summary: session.summary, catches: game?.catches });
    banner.update({ banner: session.banner, done, following: drill?.following, warning });
    [stage.hidden, summary.hidden, pad.hidden] = [done, !done, done || sound.ready];
    pause.disabled = ["intro", "paused", "done"].includes(phase);
    // A card's clock starts only when it is on the screen.
    if (!showing || reported === `${session.number}/${showing}`) return;
    reported = `${session.number}/${showing}`;
    await ask("practice.shown", { showing, at: await painted() });
  });
  return element;
}

/** @type {import("/shell/router.js").Screen} */
export const practiceSession = { when: ({ practice }) => Boolean(practice.session), build };
