// What every game's table has: the tool bar, the countdown, and the report of when a card was seen.
import { painted } from "../shell/clock.js";
import { ask, state } from "../shell/connection.js";
import { h, region, svg } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { microphone } from "./microphone.js";
import { leave } from "./program.js";
import { settings } from "./settings.js";
import { coachStrip } from "./teaching.js";
/** @import { Action } from "views" */
/** @import { MatchView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */
/** @import { ButtonOptions } from "../shell/keys.js" */

/**
 * Sends one of the table's actions to the match.
 * @template {Action["type"]} Type
 * @param {Type} type
 * @param {Action extends infer One ? (One extends {type: Type} ? Omit<One, "type"> : never) : never} [details]
 */
export const act = (type, details) => ask("play.act", { step: { type, ...details }, stage: state.play.stage });

/**
 * @param {Follow} follow
 * @param {(match: any) => (ButtonOptions | false | null)[]} tools The game's own buttons.
 * @param {{ears?: Element, example?: (rule: string) => unknown}} options What says whether the referee can hear, and
 *   what pictures a rule that the coach explains.
 */
export function toolBar(follow, tools, { ears = microphone(follow), example = () => null } = {}) {
  /** @param {MatchView} match */
  const all = (match) => [
    ...tools(match).filter(Boolean),
    {
      label: t("page-undo"),
      symbol: "undo",
      key: "U",
      disabled: !match.can.includes("undo"),
      press: () => act("undo"),
    },
    match.phase === "paused"
      ? { label: t("page-go-on"), name: "pause", symbol: "play", key: "Escape", press: () => act("go-on") }
      : {
          label: t("page-pause"),
          name: "pause",
          symbol: "pause",
          key: "Escape",
          disabled: !match.can.includes("pause"),
          press: () => act("pause"),
        },
    { "aria-label": settings.label, name: "settings", symbol: settings.symbol, key: "S", press: settings.press },
  ];
  const buttons = region("nav", {}, (options) => options.map((tool) => button(tool)));
  follow(({ play }) => play.match && buttons.update(all(play.match)));
  const home = button({ "aria-label": t("page-leave"), symbol: "home", key: "H", press: leave });
  return h("div", {}, h("header.bar", {}, home, ears, buttons), coachStrip(follow, example));
}

const matchClock = ({ play: { match } }) => ({ clock: match.clock, limit: match.players[match.player].limit });

/** What a banner holds while the game is paused. */
export const paused = (cause) => ({
  tone: "pause",
  title: t("page-paused"),
  text: t("page-paused-text", { cause }),
  buttons: button({ label: t("page-go-on"), key: "Space", look: "main", press: () => act("go-on") }),
});

export const confetti = () =>
  h(
    "div.confetti",
    {},
    Array.from({ length: 24 }, () => h("i", {})),
  );

/**
 * Runs on the audio clock, as the verdict does.
 * @param {Follow} follow
 * @param {(state: any) => {clock?: {shown: number, limit: number, guessed?: boolean} | null, limit: number}} read
 *   Gives the clock, and the limit to show without one.
 */
export function countdown(follow, read = matchClock) {
  const arc = svg("circle", { class: "arc", r: 42, pathLength: 1, transform: "rotate(-90)" });
  const number = svg("text", { y: 17 });
  const element = svg(
    "svg",
    { class: "countdown", viewBox: "-50 -50 100 100", role: "timer" },
    svg("circle", { r: 42 }),
    arc,
    number,
  );
  follow(({ sound }) => {
    const { clock, limit: idle } = read(state);
    const limit = clock?.limit ?? idle;
    const left = clock ? Math.min(limit, Math.max(0, clock.shown + limit - sound.now)) : limit;
    element.classList.toggle("running", Boolean(clock));
    element.classList.toggle("guessed", Boolean(clock?.guessed));
    element.classList.toggle("late", left < 1);
    arc.style.strokeDashoffset = String(left / limit - 1);
    const text = String(clock ? Math.ceil(left) : limit);
    if (number.textContent !== text) number.textContent = text;
  });
  return element;
}

/**
 * Calls `open` when someone says "referee replay".
 * @param {Follow} follow
 */
export function onReplay(follow, open) {
  let { replays } = state.play;
  follow(({ play }) => {
    const asked = play.replays > replays;
    replays = play.replays;
    if (asked && play.match?.last && !document.querySelector("dialog")) open();
  });
}

/**
 * A card's clock starts only when it is on the screen. Follow with this after whatever draws the card.
 * @param {Follow} follow
 */
export function reportShown(follow) {
  let reported;
  follow(async ({ play: { showing } }) => {
    if (!showing || showing === reported) return;
    reported = showing;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    await ask("play.shown", { showing, at: await painted() });
  });
}
