// Practice: a word is shown, and the player sings against the clock.
import { ask } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { confetti, countdown } from "/views/play.js";
import { back, card, chip, LEVELS, levelName, scored, toneOf } from "./cards.js";
import { ears } from "./ears.js";
import { lyrics } from "./song.js";
import { voice } from "./voice.js";

/** @import { AttemptView, DrillView, Level } from "views/pablo" */
/** @import { Build, Screen } from "/shell/router.js" */
/** @import { Banner } from "./banner.js" */

/** @type {{level: Level | null, limit: 10 | 20 | 30}} */
const chosen = { level: null, limit: 20 };

export function chooseDrill(language) {
  const levels = [[null, t("pablo-page-drill-all")], ...LEVELS.map((level) => [level, levelName(level)])];
  const limits = [30, 20, 10].map((seconds) => [seconds, t("pablo-page-drill-seconds", { seconds })]);
  const press = () => ask("drill.start", { ...chosen, language });
  const form = () => [
    h("p", {}, t("pablo-page-drill-text")),
    choice(t("pablo-page-drill-level"), levels, chosen.level, (level) => Object.assign(chosen, { level })),
    choice(t("pablo-page-drill-limit"), limits, chosen.limit, (limit) => Object.assign(chosen, { limit })),
    button({ label: t("pablo-page-drill-start"), key: "Space", look: "main", press }),
  ];
  return dialog(t("pablo-page-drill"), form, { leave: t("page-cancel") });
}

const next = (label) => button({ label, key: "Space", look: "main", press: () => ask("drill.next") });
const decide = (label, key, met, look) => button({ label, key, look, press: () => ask("drill.decide", { met }) });

/** @type {(drill: DrillView) => Banner} */
function result({ attempts, words }) {
  const { met, points, seconds, skipped, deaf, card: face } = attempts[attempts.length - 1];
  const [tone, onward] = [toneOf(met), next(t("pablo-page-drill-next", { more: attempts.length < words }))];
  const [yes, no] = [t("pablo-page-drill-did"), t("pablo-page-drill-did-not")];
  if (skipped) return { title: t("pablo-page-drill-skipped"), buttons: onward };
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
  ready: ({ limit }) => ({
    title: t("pablo-page-drill-ready"),
    text: t("pablo-page-drill-ready-text", { limit }),
    buttons: next(t("pablo-page-drill-show")),
  }),
  singing: () => ({
    title: t("pablo-page-sing-now"),
    text: t("pablo-page-drill-singing-text"),
    buttons: [
      button({ label: t("pablo-page-drill-skip"), key: "N", press: () => ask("drill.skip") }),
      next(t("pablo-page-done")),
    ],
  }),
  checking: () => ({ title: t("pablo-page-listening") }),
  result,
  over: ({ points, record, attempts }) => {
    const [sung, best] = [attempts.filter(({ met }) => met).length, points > 0 && points >= record];
    return {
      tone: "crown",
      title: scored(points),
      text: t("pablo-page-drill-over", { sung, words: attempts.length, best, record }),
      buttons: button({ label: t("pablo-page-drill-again"), key: "E", look: "main", press: () => ask("drill.again") }),
    };
  },
};

/** @param {AttemptView} attempt */
function row({ met, seconds, card: face }) {
  const time = met && seconds !== null && t("pablo-page-drill-time", { seconds });
  return h("li", { class: toneOf(met) }, icon(toneOf(met)), chip(face), time);
}

/** @param {DrillView} drill */
function scene({ phase, card: face, attempts }) {
  const last = attempts.at(-1);
  if (phase === "over") return h("ol.round", {}, attempts.map(row));
  if (phase !== "result" || !last) return h("section.hurry", {}, face ? card(face) : back("?"));
  return [
    h("section.hurry", {}, card(last.card)),
    last.words && !last.deaf && h("section.recap", {}, lyrics(last.words, [last.card])),
  ];
}

/** @type {Build} */
function build({ follow }) {
  const progress = region("div.steps", {}, (/** @type {DrillView} */ { attempts, words }) =>
    Array.from({ length: words }, (_, index) => h("i", { class: attempts[index] && toneOf(attempts[index].met) })),
  );
  const total = region("b.total", {}, scored);
  const shown = region("div.scene", {}, scene);
  const clock = countdown(follow, ({ drill }) => drill);
  const hearing = voice(follow);
  const foot = region("section.banner", { role: "status" }, (/** @type {DrillView} */ drill) => {
    const { tone, title, text, buttons } = BANNERS[drill.phase](drill);
    foot.dataset.tone = tone ?? "";
    const words = h("div.words", {}, h("h2", {}, title), text && h("p.long", {}, text));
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
    "aria-label": t("pablo-page-drill-leave"),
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
