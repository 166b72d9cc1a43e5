// Pug Party's table, with real cards or dealt ones.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { inviteOnce, phones } from "/views/phones.js";
import { act, aside, onReplay, toolBar } from "/views/play.js";
import { banner, pad } from "./banner.js";
import { tableCards } from "./cards.js";
import { help, overrule, pastPlays, recount, replayLast } from "./dialogs.js";
import { hand } from "./hand.js";
import { current } from "./match.js";
import { middle, standings } from "./middle.js";

/** @import { PugPlayerView, PugView } from "views/pug_party" */

/** In the list of phones: a seat whose player has left the room need not hold up the rest. */
function standIn({ seat }) {
  const { computer } = current().players[seat];
  const label = computer ? t("pug-party-page-take-back") : t("pug-party-page-stand-in");
  return { label, name: `computer ${seat}`, press: () => act("computer", { seat, on: !computer }) };
}

/** No play is timed, so the game goes on by itself however the dialog is closed. */
const meanwhile = (open) => aside(() => open().then(() => true));

function overruleLast() {
  const { last } = current();
  return last && overrule(last);
}

/** @param {PugView} match */
function tools({ mode, last }) {
  const counts = { label: t("pug-party-page-counts"), symbol: "cards", key: "C", press: meanwhile(recount) };
  const final = !last || last.by_computer;
  return [
    { ...help, label: undefined, name: "help", "aria-label": help.label, press: meanwhile(help.press) },
    mode === "real" ? counts : phones(standIn),
    { label: t("pug-party-page-plays"), symbol: "clock", key: "V", disabled: !last, press: meanwhile(pastPlays) },
    { label: t("pug-party-page-overrule"), symbol: "swap", key: "O", disabled: final, press: overruleLast },
  ];
}

/** @param {PugPlayerView} player */
function seat(player, index, { due, real, away }) {
  const { name, place, computer, person, hand: count } = player;
  const note = computer && person ? "computer" : away.includes(index) ? "away" : "none";
  const facts = place ? t("pug-party-page-out", { place }) : t("pug-party-page-in-hand", { count, note });
  const content = [h("div", {}, h("strong", {}, name), h("small", {}, facts)), !place && tableCards(player)];
  const title = t("pug-party-page-holds", { count: player.cards });
  const attributes = { "aria-current": index === due && "true", title, class: `player ${place ? "out" : ""}` };
  return real && !place
    ? button({ ...attributes, name: `seat ${index}`, press: () => act("player", { seat: index }) }, content)
    : h("div", attributes, content);
}

/** @type {import("/shell/router.js").Build} */
const build = ({ follow }) => {
  const seats = region("div.party", {}, (facts) => facts.players.map((player, index) => seat(player, index, facts)));
  const outcome = region("div.outcome", {}, (players) => players && standings(players));
  const [cards, next, own] = [middle(), pad(follow), hand((play) => act("move", { play, seat: 0 }))];
  const stage = h("div.floor", {}, cards, outcome);
  const element = h("main.table.pug-party", {}, toolBar(follow, tools), seats, stage, banner(follow), next, own);
  follow(({ pug: { alone }, phones: { seats: holders } }) => {
    const match = current();
    const { players, phase } = match;
    const over = phase === "over";
    const away = alone ? [] : holders.filter(({ joined }) => !joined).map((holder) => holder.seat);
    element.dataset.phase = phase;
    seats.update({ players, due: over ? null : match.player, real: match.mode === "real", away });
    cards.show(match);
    outcome.update(over && players);
    if (alone) own.show(match, alone);
    cards.hidden = over;
    next.hidden = over || Boolean(alone);
    own.hidden = over || !alone?.source;
  });
  onReplay(follow, meanwhile(replayLast));
  inviteOnce(follow, standIn);
  return element;
};

/** @type {import("/shell/router.js").Screen} */
export const table = { when: ({ play }) => play.match?.game === "pug-party", build };
