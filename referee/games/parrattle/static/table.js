// Parrattle's table, with dealt cards or real ones.
import { commandName } from "/replay/picture.js";
import { dialog } from "/shell/dialog.js";
import { h, measured, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { finale } from "/views/evening.js";
import { crowd, nameTag } from "/views/names.js";
import { phones } from "/views/phones.js";
import { act, countdown, onReplay, reportShown, toolBar } from "/views/play.js";
import { argument, likelyPawns } from "./argument.js";
import { banner } from "./banner.js";
import { callChip, callPad, worded } from "./calls.js";
import { back, card, pawn, word } from "./cards.js";
import { photoFinish } from "./finish.js";
import { example, help } from "./help.js";
import { current } from "./match.js";
import { pawnPicker } from "./pickers.js";
import { buzzers } from "./race.js";
import { overrule, pickLosers, playerButtons } from "./turns.js";

/** @import { CallerView, HeardView, ParrattleView } from "views/parrattle" */
/** @import { Follow } from "/shell/connection.js" */

/** @param {ParrattleView} match */
const tools = (match) => [
  { ...help, label: null, name: "help", "aria-label": help.label },
  { ...phones(), label: null, key: null, name: "phones", "aria-label": phones().label },
  { label: t("parrattle-page-replay"), symbol: "clock", key: "V", disabled: !match.last, press: photoFinish },
  {
    label: t("parrattle-page-overrule"),
    symbol: "swap",
    key: "O",
    disabled: !match.last || match.last.verdict === "unsure",
    press() {
      const { last } = current();
      return last && overrule(last);
    },
  },
];

/**
 * @param {CallerView} caller
 * @param {number} index
 * @param {Pick<ParrattleView, "player" | "mode" | "estimated"> & {racing: boolean}} match
 */
function seat(caller, index, { player, mode, estimated, racing }) {
  const { name, cards } = caller;
  const look = index === player ? "seat up" : "seat";
  const up = index === player && "true";
  const values = { count: cards ?? 0, estimated };
  const label = t("parrattle-page-cards", values);
  const count = cards !== null && h("b", { "aria-label": label, title: label }, t("parrattle-page-count", values));
  const content = [nameTag(caller), count];
  if (mode !== "real") return h("div", { class: look, "aria-current": up }, content);
  // In a race the number keys answer the banner's question.
  const key = !racing && String(index + 1);
  return button({ name, look, key, "aria-current": up, press: () => act("player", { seat: index }) }, content);
}

export function forbidden({ sure, maybe }) {
  const figure = (colour, doubt) =>
    h(
      "figure",
      { class: doubt && "maybe" },
      pawn(colour),
      h("figcaption", {}, doubt ? t("parrattle-page-maybe-forbidden", { colour: word(colour) }) : word(colour)),
    );
  return [
    h("h2", {}, t("parrattle-page-forbidden")),
    h(
      "div",
      {},
      sure.map((colour) => figure(colour, false)),
      maybe.map((colour) => figure(colour, true)),
    ),
  ];
}

function movePawns() {
  let colours = likelyPawns(current());
  return dialog(t("parrattle-page-pawns-title"), ({ close }) => [
    pawnPicker(colours, (chosen) => (colours = chosen)),
    button({
      label: t("page-done"),
      key: "Space",
      look: "main",
      press: () => act("pawns", { colours }).then(() => close(true)),
    }),
  ]);
}

const nameWinner = () =>
  dialog(t("parrattle-page-winner-title"), ({ close }) =>
    h(
      "div.row",
      {},
      playerButtons(current().players, (seat) => act("won", { seat }).then(() => close(true))),
    ),
  );

/** @param {Follow} follow */
function dealtCards(follow) {
  const piles = [0, 1].map(() =>
    region("div.pile", {}, (face) => (face === "back" ? back() : face ? card(face) : h("div.slot", {}))),
  );
  let side = 0;
  follow(() => {
    const match = current();
    side = match.played ?? side;
    /** @type {(import("./cards.js").Face | "back" | null | undefined)[]} */
    let tops = match.piles.map(({ top }) => top);
    // The cards that cost someone the pile stay in view until the next is turned, for the table to check.
    const taken = !tops.some(Boolean) && Boolean(match.last?.takes_pile.length);
    if (taken) {
      const before = match.turns.at(-2);
      tops = [match.last?.card, before?.takes_pile.length ? null : before?.card];
      if (side) tops.reverse();
    }
    if (!tops.some(Boolean) && match.phase === "ready") tops[0] = "back";
    piles.forEach((pile, index) => {
      pile.update(tops[index] ?? null);
      pile.classList.toggle("played", index === side && Boolean(tops[index]) && tops[index] !== "back");
      pile.classList.toggle("stacked", match.piles[index].count > 1);
    });
  });
  return h("div.piles", { onclick: () => document.getElementsByName("turn")[0]?.click() }, piles);
}

/** @param {Follow} follow */
function realCards(follow) {
  const whose = region("div.whose", {}, ({ name, phase, calls }) => [
    h("small", {}, t("parrattle-page-lead", { phase })),
    measured(h("strong", {}, phase === "race" ? t("parrattle-page-shout") : name)),
    h(
      "div.trail",
      { "aria-label": t("parrattle-page-last-calls") },
      calls.map((call) => callChip(call)),
    ),
  ]);
  follow(() => {
    const match = current();
    const round = match.turns.slice(match.turns.findLastIndex((turn) => turn.takes_pile.length) + 1);
    const calls = round
      .map((turn) => turn.heard)
      .filter(Boolean)
      .slice(-3);
    whose.update({ name: match.players[match.winner ?? match.player].name, phase: match.phase, calls });
  });
  const buttons = [
    { label: t("parrattle-page-right-call"), symbol: "unsure", key: "Q", press: argument },
    { label: t("parrattle-page-pawns"), symbol: "swap", key: "M", press: movePawns },
    {
      label: t("parrattle-page-pile"),
      symbol: "cards",
      key: "K",
      press: () => pickLosers(t("parrattle-page-pile-title")),
    },
    { label: t("parrattle-page-winner"), symbol: "crown", key: "W", press: nameWinner },
  ];
  return h(
    "div.real",
    {},
    whose,
    h(
      "div.row",
      {},
      buttons.map((options) => button(options)),
    ),
  );
}

/** @param {Partial<HeardView>} sound */
function heardChip({ kind = "call", text, sure = true }) {
  const lead = h("small", {}, t("parrattle-page-heard", { sure }));
  if (["filler", "stutter", "other", "noise"].includes(kind))
    return [lead, callChip("", t("parrattle-page-sound", { kind }))];
  return text && [lead, kind === "command" ? callChip("", commandName(text)) : callChip(text)];
}

/** @type {import("/shell/router.js").Build} */
function build({ follow }) {
  const seats = region("div.seats", {}, (match) => match.players.map((player, index) => seat(player, index, match)));
  const pawns = region("section.forbidden", {}, forbidden);
  const heard = region("div.heard", { "aria-label": t("parrattle-page-what-was-heard") }, heardChip);
  const pad = callPad();
  const element = h(
    "main.table",
    {},
    toolBar(follow, tools, { example }),
    seats,
    h(
      "div.stage",
      {},
      pawns,
      current().mode === "real" ? realCards(follow) : dealtCards(follow),
      h("section.timing", {}, countdown(follow), heard),
    ),
    finale(follow, worded),
    banner(follow),
    buzzers(follow),
    pad,
  );
  follow(({ sound }) => {
    const match = current();
    const { players, player, mode, last, phase, estimated } = match;
    const open = phase === "paused" || (mode === "dealt" && ["showing", "listening"].includes(phase));
    element.dataset.phase = phase;
    crowd(seats, players);
    seats.update({ players, player: match.winner ?? player, mode, estimated, racing: phase === "race" });
    pawns.update({ sure: match.forbidden, maybe: match.maybe_forbidden });
    heard.update(match.heard ?? { text: open ? null : last?.heard });
    pad.hidden = sound.ready;
  });
  onReplay(follow, photoFinish);
  reportShown(follow);
  return element;
}

/** @type {import("/shell/router.js").Screen} */
export const parrattleTable = { when: ({ play }) => play.match?.game === "parrattle", build };
