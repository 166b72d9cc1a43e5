// Parrattle's table, with dealt cards or real ones.
import { state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act, aside, countdown, onReplay, reportShown, toolBar } from "/views/play.js";
import { argument, likelyPawns } from "./argument.js";
import { banner } from "./banner.js";
import { callChip, callPad } from "./calls.js";
import { back, card, fan, pawn } from "./cards.js";
import { photoFinish } from "./finish.js";
import { help } from "./help.js";
import { pawnPicker } from "./pickers.js";
import { buzzers } from "./race.js";
import { overrule, pickLosers, playerButtons } from "./turns.js";

const SOUNDS = { filler: "um…", stutter: "a stutter", other: "talk", noise: "a noise" };
const LEADS = { between: "Next to play", race: "Everyone shouts", over: "The winner is" };

const tools = (match) => [
  { ...help, label: null, name: "help", "aria-label": help.label, press: aside(help.press) },
  { label: "Replay", symbol: "clock", key: "V", disabled: !match.last, press: aside(photoFinish) },
  {
    label: "Overrule",
    symbol: "swap",
    key: "O",
    disabled: !match.last || match.last.verdict === "unsure",
    press: () => overrule(state.play.match.last),
  },
];

function seat({ name, cards }, index, { player, mode }) {
  const look = index === player ? "seat up" : "seat";
  const current = index === player && "true";
  if (mode === "real") {
    return button({
      label: name,
      look,
      key: String(index + 1),
      "aria-current": current,
      press: () => act("player", { seat: index }),
    });
  }
  return h(
    "div",
    { class: look, "aria-current": current },
    h("span", {}, name),
    h("b", { "aria-label": `${cards} cards` }, cards),
  );
}

export function forbidden({ sure, maybe }) {
  const figure = (colour, doubt) =>
    h("figure", { class: doubt && "maybe" }, pawn(colour), h("figcaption", {}, colour, doubt && "?"));
  return [
    h("h2", {}, "Forbidden"),
    h(
      "div",
      {},
      sure.map((colour) => figure(colour, false)),
      maybe.map((colour) => figure(colour, true)),
    ),
  ];
}

function movePawns() {
  let colours = likelyPawns(state.play.match);
  return dialog("The pawns", ({ close }) => [
    pawnPicker(colours, (chosen) => (colours = chosen)),
    button({
      label: "Done",
      key: "Space",
      look: "main",
      press: () => act("pawns", { colours }).then(() => close(true)),
    }),
  ]);
}

const nameWinner = () =>
  dialog("Who has no cards left?", ({ close }) =>
    h(
      "div.row",
      {},
      playerButtons(state.play.match.players, (seat) => act("won", { seat }).then(() => close(true))),
    ),
  );

function dealtCards(follow) {
  const piles = [0, 1].map(() =>
    region("div.pile", {}, (face) => (face === "back" ? back() : face ? card(face) : h("div.slot", {}))),
  );
  let side = 0;
  follow(({ play: { match } }) => {
    side = match.played ?? side;
    let tops = match.piles.map(({ top }) => top);
    // The cards that cost someone the pile stay in view until the next is turned, for the table to check.
    const taken = !tops.some(Boolean) && Boolean(match.last?.takes_pile.length);
    if (taken) {
      const before = match.turns.at(-2);
      tops = [match.last.card, before?.takes_pile.length ? null : before?.card];
      if (side) tops.reverse();
    }
    if (!tops.some(Boolean) && match.phase === "ready") tops[0] = "back";
    piles.forEach((pile, index) => {
      pile.update(tops[index] ?? null);
      pile.classList.toggle("played", index === side && Boolean(tops[index]?.text));
      pile.classList.toggle("stacked", match.piles[index].count > 1);
    });
  });
  return h("div.piles", { onclick: () => document.querySelector('[name="turn"]')?.click() }, piles);
}

function realCards(follow) {
  const whose = region("div.whose", {}, ({ name, phase, calls }) => [
    h("small", {}, LEADS[phase] ?? "It is the turn of"),
    h("strong", {}, phase === "race" ? "Parrattle!" : name),
    phase === "over" ? fan() : h("div.trail", { "aria-label": "The last calls" }, calls.map(callChip)),
  ]);
  follow(({ play: { match } }) => {
    const round = match.turns.slice(match.turns.findLastIndex((turn) => turn.takes_pile.length) + 1);
    const calls = round
      .map((turn) => turn.heard)
      .filter(Boolean)
      .slice(-3);
    whose.update({ name: match.players[match.winner ?? match.player].name, phase: match.phase, calls });
  });
  const buttons = [
    { label: "Right call?", symbol: "unsure", key: "Q", press: aside(argument) },
    { label: "Pawns", symbol: "swap", key: "M", press: aside(movePawns) },
    { label: "Pile", symbol: "cards", key: "K", press: aside(() => pickLosers("Who takes the pile?")) },
    { label: "Winner", symbol: "crown", key: "W", press: aside(nameWinner) },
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

function build({ follow }) {
  const seats = region("div.seats", {}, (match) => match.players.map((player, index) => seat(player, index, match)));
  const pawns = region("section.forbidden", {}, forbidden);
  const heard = region(
    "div.heard",
    { "aria-label": "What was heard" },
    ({ said, doubted }) => said && [h("small", {}, doubted ? "Perhaps" : "Heard"), callChip(said)],
  );
  const pad = callPad();
  const element = h(
    "main.table",
    {},
    toolBar(follow, tools),
    seats,
    h(
      "div.stage",
      {},
      pawns,
      state.play.match.mode === "real" ? realCards(follow) : dealtCards(follow),
      h("section.timing", {}, countdown(follow), heard),
    ),
    banner(follow),
    buzzers(follow),
    pad,
  );
  follow(({ play: { match }, sound }) => {
    const { players, player, mode, last, phase } = match;
    const open = phase === "paused" || (mode === "dealt" && ["showing", "listening"].includes(phase));
    element.dataset.phase = phase;
    seats.update({ players, player: match.winner ?? player, mode });
    pawns.update({ sure: match.forbidden, maybe: match.maybe_forbidden });
    const { kind, text, sure } = match.heard ?? (open ? {} : { text: last?.heard });
    heard.update({ said: SOUNDS[kind] ?? text, doubted: sure === false });
    pad.hidden = sound.ready;
  });
  onReplay(follow, aside(photoFinish));
  reportShown(follow);
  return element;
}

export const parrattleTable = { when: ({ play }) => play.match?.game === "parrattle", build };
