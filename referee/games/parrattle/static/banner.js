// The foot of the table: the verdict with its reason, and the buttons for what can happen next.
import { ask } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act, confetti, paused } from "/views/play.js";
import { badge } from "./cards.js";
import { raceBanner } from "./race.js";
import { headline } from "./turns.js";

const FIRST_HINT = "Call the animal’s colour. If that is forbidden, call the hat’s. If both are, cluck!";
/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 30;
const LONG_TEXT = 80;

const main = (label, press, more) => button({ label, key: "Space", look: "main", press, ...more });
const verdict = (last) => ({ tone: last.verdict, title: headline(last), text: last.why });
const settle = () => [
  button({ label: "Fair", symbol: "fair", key: "F", look: "main fair", press: () => act("decide", { fair: true }) }),
  button({ label: "Foul", symbol: "foul", key: "X", look: "main danger", press: () => act("decide", { fair: false }) }),
];

const whichGoesOut = ([colour]) => `Which pawn goes out? Say “${colour} out”, or tap it.`;

function swapButton({ into, out }, key) {
  const label = into ? `${into} in, ${out} out` : `${out} out`;
  return button(
    { label, key, look: `tinted is-${out} ${into ? "" : "main"}`, press: () => act("swap", { into, out }) },
    badge(out),
  );
}

/** For each phase: `{tone, title, text, buttons}`. The tone is also the icon's name. */
const PHASES = {
  ready: ({ last, name, held }) => ({
    ...(last ? verdict(last) : { title: `${name} starts`, text: FIRST_HINT }),
    buttons: main(`${name}: turn a card`, () => ask("play.turn"), { name: "turn", disabled: held }),
  }),
  between: ({ last, name }) => ({
    ...(last?.takes_pile.length
      ? verdict(last)
      : { title: `${name} starts`, text: "Nothing is judged until the round is on." }),
    buttons: main("Start the round", () => act("start-round")),
  }),
  showing: ({ name }) => ({ title: `${name}, call it!` }),
  listening({ mode, last, name, maybe_forbidden: doubtful }) {
    if (mode === "dealt") return PHASES.showing({ name });
    const end = button({ label: "End the round", key: "N", press: () => act("end-round") });
    if (!last || last.takes_pile.length)
      return { title: "The round is on", text: "Wrong player? Tap the right name.", buttons: end };
    if (last.verdict === "unsure") return { ...verdict(last), buttons: settle() };
    if (doubtful.length !== 2 || !last.heard?.startsWith("parra-")) return { ...verdict(last), buttons: end };
    const swaps = doubtful.map((out, index) => swapButton({ out }, String(index + 8)));
    return { ...verdict(last), text: whichGoesOut(doubtful), buttons: swaps };
  },
  swap({ swap_choices: colours, forbidden }) {
    // There is a choice of colours only where the table passed a call that the referee did not catch.
    const known = colours.length === 1;
    const swaps = colours.flatMap((into) => forbidden.map((out) => (known ? { out } : { into, out })));
    return {
      tone: "fair",
      title: known ? `Fair! In goes ${colours[0]}` : "Which pawns swap?",
      text: known && whichGoesOut(forbidden),
      buttons: swaps.map((swap, index) => swapButton(swap, String(index + 1))),
    };
  },
  unsure: ({ last }) => ({ ...verdict(last), buttons: settle() }),
  race: raceBanner,
  paused: ({ pause }) => paused(pause),
  over: ({ players, winner }) => ({
    tone: "crown",
    title: `${players[winner].name} wins!`,
    text: "Not a card left. Well called!",
    buttons: main("New game", () => ask("play.leave"), { key: "N" }),
  }),
};

export function banner(follow) {
  const element = region("section.banner", { role: "status" }, (facts) => {
    const { tone, title, text, buttons } = PHASES[facts.phase](facts);
    element.dataset.tone = tone ?? "";
    return [
      tone && icon(tone),
      h(
        "div.words",
        {},
        h("h2", { class: title.length > LONG_TITLE && "long" }, title),
        text && h("p", { class: text.length > LONG_TEXT && "long" }, text),
        facts.warning && h("small", {}, facts.warning),
      ),
      h("div.row", {}, buttons),
      tone === "crown" && confetti(),
    ];
  });
  follow(({ play: { match, held }, race }) => {
    // What changes with every sound is left out, or a button could be redrawn under a finger.
    const steady = {
      ...match,
      heard: null,
      clock: null,
      turns: null,
      race: race.open && { ...race.open, pressed: null },
    };
    element.update({ ...steady, held, name: match.players[match.player].name });
  });
  return element;
}
