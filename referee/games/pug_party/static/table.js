// Pug Party's table, with real cards or dealt ones.
import { state } from "/shell/connection.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { inviteOnce, phones } from "/views/phones.js";
import { act, aside, onReplay, toolBar } from "/views/play.js";
import { banner, pad } from "./banner.js";
import { tableCards } from "./cards.js";
import { help, overrule, pastPlays, recount, replayLast } from "./dialogs.js";
import { hand } from "./hand.js";
import { counted, middle, ordinal, standings } from "./middle.js";

/** In the list of phones: a seat whose player has left the room need not hold up the rest. */
function standIn({ seat }) {
  const { computer } = state.play.match.players[seat];
  const label = computer ? "Take the seat back" : "Let a computer play";
  return { label, name: `computer ${seat}`, press: () => act("computer", { seat, on: !computer }) };
}

/** No play is timed, so the game goes on by itself however the dialog is closed. */
const meanwhile = (open) => aside(() => open().then(() => true));

const tools = ({ mode, last }) => [
  { ...help, label: null, name: "help", "aria-label": help.label, press: meanwhile(help.press) },
  mode === "real" ? { label: "Counts", symbol: "cards", key: "C", press: meanwhile(recount) } : phones(standIn),
  { label: "Plays", symbol: "clock", key: "V", disabled: !last, press: meanwhile(pastPlays) },
  {
    label: "Overrule",
    symbol: "swap",
    key: "O",
    disabled: !last || last.by_computer,
    press: () => overrule(state.play.match.last),
  },
];

function seat(player, index, { current, real, away }) {
  const { name, place, computer } = player;
  const note = computer && !name.startsWith("Robot") ? " · computer" : away.includes(index) ? " · no phone" : "";
  const facts = place ? `Out, ${ordinal(place)}` : `${player.hand} in hand${note}`;
  const content = [h("div", {}, h("strong", {}, name), h("small", {}, facts)), !place && tableCards(player)];
  const attributes = { "aria-current": index === current && "true", title: counted(player.cards) };
  const look = `player ${place ? "out" : ""}`;
  return real && !place
    ? button({ ...attributes, look, name: `seat ${index}`, press: () => act("player", { seat: index }) }, content)
    : h("div", { ...attributes, class: look }, content);
}

function build({ follow }) {
  const seats = region("div.party", {}, (facts) => facts.players.map((player, index) => seat(player, index, facts)));
  const cards = middle();
  const outcome = region("div.outcome", {}, (match) => match && standings(match));
  const own = hand((play) => act("move", { play, seat: 0 }));
  const next = pad(follow);
  const stage = h("div.floor", {}, cards, outcome);
  const element = h("main.table.pug-party", {}, toolBar(follow, tools), seats, stage, banner(follow), next, own);
  follow(({ play: { match }, pug: { alone }, phones: { seats: holders } }) => {
    const { players, phase, loser } = match;
    const over = phase === "over";
    const away = alone ? [] : holders.filter(({ joined }) => !joined).map((holder) => holder.seat);
    element.dataset.phase = phase;
    seats.update({ players, current: over ? null : match.player, real: match.mode === "real", away });
    cards.update(match);
    outcome.update(over && { players, loser });
    if (alone) own.update(match, alone);
    cards.hidden = over;
    next.hidden = over || Boolean(alone);
    own.hidden = over || !alone?.source;
  });
  onReplay(follow, meanwhile(replayLast));
  inviteOnce(follow, standIn);
  return element;
}

export const pugPartyTable = { when: ({ play }) => play.match?.game === "pug-party", build };
