// The foot of the table: what is happening, and what can be done about it.
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { listed, t } from "/shell/words.js";
import { act, confetti, paused } from "/views/play.js";
import { leave } from "/views/program.js";
import { aloud } from "./aloud.js";
import { art } from "./cards.js";
import { pickStarter } from "./dialogs.js";
import { matchOf, move } from "./match.js";
import { chores, winnersTitle } from "./song.js";
import { mayThrow, throwTomato } from "./tomato.js";

/** @import { Action, FullView, SongView } from "views/pablo" */
/** @import { Follow } from "/shell/connection.js" */
/** @import { Match } from "./match.js" */
/** @typedef {{tone?: string, title: string, text?: string, more?: string, buttons?: unknown}} Banner */

/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 24;

/** @type {(label: string, key: string, step: Action, look?: string) => HTMLElement} */
const moving = (label, key, step, look) => button({ label, key, look, press: () => move(step) });
const next = (label, key, look) => button({ label, key, look, press: () => act("next") });
const singOn = (seat) => moving(t("pablo-page-sing-on"), "C", { type: "sing", seat });

function verdicts(fault = "not-sung") {
  const verdict = (label, key, look, fair) => button({ label, key, look, press: () => act("decide", { fair }) });
  return [
    verdict(t("pablo-page-stands", { fault }), "F", "main fair", true),
    verdict(t("pablo-page-falls", { fault }), "X", "main danger", false),
  ];
}

/** @type {(match: Match, song: SongView) => unknown} */
function tokenButton({ players }, { singer: seat, token }) {
  const press = () => move({ type: "token", token: token === "kept" ? "played" : "kept", seat });
  const options = { label: t("pablo-page-token"), key: "K", "aria-pressed": String(token !== "kept"), press };
  return players[seat].tokens > 0 && button(options, art("token"));
}

/** @type {(match: Match, song: SongView) => Banner} */
function sung(match, song) {
  const { players, mode } = match;
  if (song.lines[0]?.seat !== song.singer) {
    return {
      title: t("pablo-page-which-cards", { name: players[song.singer].name }),
      text: t("pablo-page-which-cards-text", { mode }),
      buttons: [singOn(song.singer), next(t("pablo-page-no-song"), "N")],
    };
  }
  const press = () => throwTomato(({ play }) => matchOf(play), move);
  const tomato = { label: t("pablo-page-tomato"), key: "T", look: "main danger", disabled: !mayThrow(match), press };
  return {
    title: t("pablo-page-any-tomato"),
    text: t("pablo-page-any-tomato-text"),
    buttons: [
      !song.throwing && [singOn(song.singer), tokenButton(match, song)],
      button(tomato, art("tomato")),
      next(t("pablo-page-score"), "N", "main"),
    ],
  };
}

/** @type {(match: Match, song: SongView, hears: boolean) => Banner} */
function duringSong(match, song, hears) {
  const { phase, players, arbiter, hasty } = match;
  if (phase === "sung") return sung(match, song);
  if (phase === "singing") {
    const done = moving(t("pablo-page-done"), "Space", { type: "done", seat: song.singer }, "main");
    return {
      title: t("pablo-page-singing", { name: players[song.singer].name }),
      text: t("pablo-page-singing-text", { hears }),
      buttons: [tokenButton(match, song), done],
    };
  }
  if (phase === "question") {
    return {
      tone: "unsure",
      title: t("pablo-page-decides", { name: players[arbiter].name }),
      text: song.why,
      buttons: [hasty && singOn(song.singer), verdicts(song.tomato?.fault)],
    };
  }
  const buttons = hasty || song.tomato ? verdicts() : next(t("pablo-page-score-now"), null);
  return { tone: hasty ? undefined : "unsure", title: t("pablo-page-listening"), buttons };
}

/** @type {(match: FullView, seat: number) => Banner} */
function turn(match, seat) {
  const { players, mode } = match;
  const sing = { label: t("pablo-page-sing"), key: "Space", look: "main", press: () => move({ type: "sing", seat }) };
  return {
    title: t("pablo-page-turn", { name: players[seat].name }),
    text: listed([...chores(match), t("pablo-page-turn-text", { mode })], "space"),
    buttons: [
      mode === "real" && moving(t("pablo-page-audience"), "A", { type: "audience", seat }),
      button(sing, art("mic")),
    ],
  };
}

/** @type {(match: Match, hears: boolean) => Banner} */
function content(match, hears) {
  const { phase, players, player, song, hasty } = match;
  if (match.pause) return paused(match.pause);
  if (phase === "over") {
    return {
      tone: "crown",
      title: winnersTitle(match),
      text: hasty ? t("pablo-page-last-card") : t("pablo-page-first-to-named", { ...match.target }),
      buttons: button({ label: t("pablo-page-encore"), key: "E", look: "main", press: leave }),
    };
  }
  if (song) return duringSong(match, song, hears);
  if (!hasty && match.drawer !== null) {
    return {
      title: t("pablo-page-draws", { name: players[match.drawer].name, count: match.lacks }),
      text: t("pablo-page-draws-text"),
      buttons: moving(t("pablo-page-fill"), "Space", { type: "fill", seat: match.drawer }, "main"),
    };
  }
  if (!hasty && player !== null) return turn(match, player);
  return {
    title: t("pablo-page-race"),
    text: t("pablo-page-race-text", { hasty }),
    buttons: [
      players.map(({ name }, seat) => moving(name, String(seat + 1), { type: "sing", seat }, "main")),
      hasty
        ? moving(t("pablo-page-pass"), "P", { type: "pass" })
        : button({ label: t("pablo-page-nobody"), press: pickStarter }),
    ],
  };
}

/** @param {Follow} follow */
export function banner(follow) {
  const element = region("section.banner", { role: "status" }, ([match, hears]) => {
    const { tone, title, text, more, buttons } = { ...content(match, hears), ...(hears && aloud(match)) };
    element.dataset.tone = tone ?? "";
    return [
      tone && icon(tone),
      h(
        "div.words",
        {},
        h("h2", { class: title.length > LONG_TITLE && "long" }, title),
        text && h("p.long", {}, text),
        more && h("small", {}, more),
        match.warning && h("small", {}, match.warning),
      ),
      h("div.row", {}, buttons),
      tone === "crown" && confetti(),
    ];
  });
  follow(({ play, sound }) => element.update([{ ...play.match, turns: null }, !sound.deaf]));
  return element;
}
