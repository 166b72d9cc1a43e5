// Practice: a word is shown, and the player sings against the clock.
import { ask } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { microphone } from "/views/microphone.js";
import { confetti, countdown } from "/views/play.js";
import { LEVELS, back, card, chip, counted } from "./cards.js";
import { lyrics } from "./song.js";
import { voice } from "./voice.js";

const LIMITS = [30, 20, 10].map((seconds) => [seconds, `${seconds} seconds`]);
const chosen = { level: null, limit: 20 };

export const chooseDrill = (language) =>
  dialog(
    "Practice",
    () => [
      h("p", {}, "Ten words, one at a time. Sing a song with each in it before the clock runs out."),
      choice(
        "Which words?",
        [[null, "All"], ...Object.entries(LEVELS)],
        chosen.level,
        (level) => (chosen.level = level),
      ),
      choice("How long for each?", LIMITS, chosen.limit, (limit) => (chosen.limit = limit)),
      button({ label: "Start", key: "Space", look: "main", press: () => ask("drill.start", { ...chosen, language }) }),
    ],
    { leave: "Cancel" },
  );

const toneOf = ({ met }) => (met === null ? "unsure" : met ? "fair" : "foul");
const next = (label) => button({ label, key: "Space", look: "main", press: () => ask("drill.next") });
const decide = (label, key, met, look) => button({ label, key, look, press: () => ask("drill.decide", { met }) });

function result({ attempts, words }) {
  const last = attempts.at(-1);
  const { met, points, seconds, skipped, deaf, card: face } = last;
  const [tone, onward] = [toneOf(last), next(attempts.length < words ? "Next word" : "See the score")];
  if (skipped) return { title: "Skipped", buttons: onward };
  if (met === null) {
    const buttons = [decide("I did", "F", true, "main fair"), decide("I did not", "X", false, "main danger")];
    return { tone, title: "Did you sing it?", text: deaf ?? "The referee is not sure.", buttons };
  }
  if (!met)
    return { tone, title: `No “${face.word}” this time`, buttons: [decide("But I sang it", "O", true), onward] };
  const text = seconds === null ? "" : `“${face.heard.word}”, after ${seconds.toFixed(1)} seconds.`;
  return { tone, title: `Sung! ${counted(points, "point")}`, text, buttons: [decide("I did not", "O", false), onward] };
}

const BANNERS = {
  ready: ({ limit }) => ({
    title: "Ready?",
    text: `You have ${limit} seconds for each word.`,
    buttons: next("Show the word"),
  }),
  singing: () => ({
    title: "Sing!",
    text: "Any song with that word in it.",
    buttons: [button({ label: "Skip", key: "N", press: () => ask("drill.skip") }), next("Done")],
  }),
  checking: () => ({ title: "The referee is listening…" }),
  result,
  over: ({ points, record, attempts }) => ({
    tone: "crown",
    title: counted(points, "point"),
    text: `${attempts.filter(({ met }) => met).length} of ${attempts.length} words. ${points && points >= record ? "That is your best!" : `Your best is ${record}.`}`,
    buttons: button({ label: "Another round", key: "E", look: "main", press: () => ask("drill.again") }),
  }),
};

function scene({ phase, card: face, attempts }) {
  const last = attempts.at(-1);
  if (phase === "over") {
    const row = (attempt) =>
      h(
        "li",
        { class: toneOf(attempt) },
        icon(toneOf(attempt)),
        chip(attempt.card),
        attempt.met && attempt.seconds !== null && `${attempt.seconds.toFixed(1)} s`,
      );
    return h("ol.round", {}, attempts.map(row));
  }
  if (phase !== "result") return h("section.hurry", {}, face ? card(face) : back("?"));
  return [
    h("section.hurry", {}, card(last.card)),
    last.words && !last.deaf && h("section.recap", {}, lyrics(last.words, [last.card])),
  ];
}

function build({ follow }) {
  const progress = region("div.steps", {}, ({ attempts, words }) =>
    Array.from({ length: words }, (_, index) => h("i", { class: attempts[index] && toneOf(attempts[index]) })),
  );
  const total = region("b.total", {}, (points) => counted(points, "point"));
  const shown = region("div.scene", {}, scene);
  const clock = countdown(follow, ({ drill }) => drill);
  const hearing = voice(follow);
  const foot = region("section.banner", { role: "status" }, (drill) => {
    const { tone, title, text, buttons } = BANNERS[drill.phase](drill);
    foot.dataset.tone = tone ?? "";
    const words = h("div.words", {}, h("h2", {}, title), text && h("p.long", {}, text));
    return [tone && icon(tone), words, h("div.row", {}, buttons), tone === "crown" && drill.points > 0 && confetti()];
  });
  follow(({ drill, sound }) => {
    for (const part of [progress, shown, foot]) part.update(drill);
    total.update(drill.points);
    clock.toggleAttribute("hidden", drill.phase !== "singing");
    hearing.hidden = drill.phase !== "singing" || Boolean(sound.deaf);
  });
  const leave = button({ "aria-label": "Leave practice", symbol: "home", key: "H", press: () => ask("drill.leave") });
  const stage = h("div.boards", {}, h("div.timed", {}, shown, clock), hearing);
  return h(
    "main.table.pablo.pablo-drill",
    {},
    h("header.bar", {}, leave, microphone(follow), total),
    progress,
    stage,
    foot,
  );
}

export const pabloDrill = { when: ({ drill }) => Boolean(drill), build };
