// Practice: a card or a hand is shown, and the player sings against the clock.
import { ask, state } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { confetti, countdown } from "/views/play.js";
import { back, card, chip, scored, toneOf } from "./cards.js";
import { ears } from "./ears.js";
import { lyrics } from "./song.js";
import { voice } from "./voice.js";

/** @import { AttemptView, DrillView } from "views/pablo" */
/** @import { Build, Screen } from "/shell/router.js" */
/** @import { Banner } from "./banner.js" */

const now = () => ({ stage: state.drill?.stage });
const next = (label) => button({ label, key: "Space", look: "main", press: () => ask("drill.next", now()) });
const decide = (label, key, met, look) =>
  button({ label, key, look, press: () => ask("drill.decide", { met, ...now() }) });

/** @type {(drill: DrillView) => Banner} */
function result({ attempts, words, hands }) {
  const { met: each, points, seconds, skipped, deaf, cards, sum } = attempts[attempts.length - 1];
  const [[met], [face]] = [each, cards];
  const [tone, onward] = [toneOf(met), next(t("pablo-page-drill-next", { more: attempts.length < words, hands }))];
  const [yes, no] = [t("pablo-page-drill-did"), t("pablo-page-drill-did-not")];
  if (skipped) return { title: t("pablo-page-drill-skipped"), buttons: onward };
  if (hands) {
    const title = t("pablo-page-worth", { sum });
    return { tone: points ? "fair" : "unsure", title, text: t("pablo-page-drill-put-right"), buttons: onward };
  }
  if (met === null) {
    const buttons = [decide(yes, "F", true, "main fair"), decide(no, "X", false, "main danger")];
    return { tone, title: t("pablo-page-drill-question"), text: deaf ?? t("pablo-page-drill-unsure"), buttons };
  }
  if (!met) {
    const buttons = [decide(t("pablo-page-drill-object"), "O", true), onward];
    return { tone, title: t("pablo-page-drill-missed", { word: face.word }), buttons };
  }
  return {
    tone,
    title: t("pablo-page-drill-sung", { points: scored(points) }),
    text: seconds === null ? "" : t("pablo-page-drill-after", { word: face.heard?.word ?? face.word, seconds }),
    buttons: [decide(no, "O", false), onward],
  };
}

/** @type {Record<DrillView["phase"], (drill: DrillView) => Banner>} */
const BANNERS = {
  ready: ({ limit, hands }) => ({
    title: t("pablo-page-drill-ready"),
    text: t("pablo-page-drill-ready-text", { limit, hands }),
    buttons: next(t("pablo-page-drill-show", { hands })),
  }),
  singing: ({ hands }) => ({
    title: t("pablo-page-sing-now"),
    text: t("pablo-page-drill-singing-text", { hands }),
    buttons: [
      button({ label: t("pablo-page-drill-skip"), key: "N", press: () => ask("drill.skip", now()) }),
      next(t("pablo-page-done")),
    ],
  }),
  checking: () => ({ title: t("pablo-page-listening") }),
  result,
  over: ({ points, record, attempts }) => {
    const each = attempts.flatMap(({ met }) => met);
    const [sung, best] = [each.filter(Boolean).length, points > 0 && points >= record];
    return {
      tone: "crown",
      title: scored(points),
      text: t("pablo-page-drill-over", { sung, words: each.length, best, record }),
      buttons: button({ label: t("pablo-page-drill-again"), key: "E", look: "main", press: () => ask("drill.again") }),
    };
  },
};

/** @param {AttemptView} attempt */
const toneOfAll = ({ met }) => toneOf(met.some(Boolean) || (met.includes(null) ? null : false));

/** @param {AttemptView} attempt */
function row(attempt) {
  const { met, seconds, cards, points } = attempt;
  const time = met[0] && seconds !== null && t("pablo-page-drill-time", { seconds });
  const told = cards.length > 1 ? [cards.filter((_, at) => met[at]).map(chip), scored(points)] : [chip(cards[0]), time];
  return h("li", { class: toneOfAll(attempt) }, icon(toneOfAll(attempt)), told);
}

/**
 * A card of a hand, with the verdict on it, which a tap reverses.
 * @param {AttemptView} attempt
 */
const reversible = ({ cards, met }) =>
  cards.map((face, place) => {
    const heard = { word: null, start: null, end: null, shared: false, met: met[place] };
    const press = () => ask("drill.decide", { met: !met[place], place, ...now() });
    const options = { look: "pick", "aria-label": face.word, "aria-pressed": String(Boolean(met[place])), press };
    return button({ ...options, key: String(place + 1) }, card({ ...face, heard }));
  });

/** @param {DrillView} drill */
function scene({ phase, cards, attempts, hands }) {
  const last = attempts.at(-1);
  const laid = (faces) => h("section.hurry", { class: hands && "whole" }, faces);
  if (phase === "over") return h("ol.round", { class: hands && "whole" }, attempts.map(row));
  if (phase !== "result" || !last) return laid(cards.length ? cards.map(card) : back("?"));
  return [
    laid(hands ? reversible(last) : last.cards.map(card)),
    last.words && !last.deaf && h("section.recap", {}, lyrics(last.words, last.cards)),
  ];
}

/** @type {Build} */
function build({ follow }) {
  const player = state.learner?.player ?? "";
  const progress = region("div.steps", {}, (/** @type {DrillView} */ { attempts, words }) =>
    Array.from({ length: words }, (_, index) => h("i", { class: attempts[index] && toneOfAll(attempts[index]) })),
  );
  const total = region("b.total", {}, (points) => [h("small", {}, t("learner-page-as", { player })), scored(points)]);
  const shown = region("div.scene", {}, scene);
  const clock = countdown(follow, ({ drill }) => drill);
  const hearing = voice(follow);
  const foot = region("section.banner", { role: "status" }, (/** @type {DrillView} */ drill) => {
    const { tone, title, text, buttons } = BANNERS[drill.phase](drill);
    foot.dataset.tone = tone ?? "";
    const words = h(
      "div.words",
      {},
      h("h2", {}, title),
      text && h("p.long", {}, text),
      drill.warning && h("small", {}, drill.warning),
    );
    return [tone && icon(tone), words, h("div.row", {}, buttons), tone === "crown" && drill.points > 0 && confetti()];
  });
  follow(({ drill, sound }) => {
    if (!drill) return;
    for (const part of [progress, shown, foot]) part.update(drill);
    total.update(drill.points);
    clock.toggleAttribute("hidden", drill.phase !== "singing");
    hearing.hidden = drill.phase !== "singing" || Boolean(sound.deaf);
  });
  const leave = {
    "aria-label": t("learner-page-back"),
    symbol: "home",
    key: "H",
    press: () => ask("drill.leave"),
  };
  const bar = h("header.bar", {}, button(leave), ears(follow), total);
  const stage = h("div.boards", {}, h("div.timed", {}, shown, clock), hearing);
  return h("main.table.pablo.pablo-drill", {}, bar, progress, stage, foot);
}

/** @type {Screen} */
export const drillScreen = { when: ({ drill }) => drill, build };
