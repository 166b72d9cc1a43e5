// Pug Party's table, with real cards or dealt ones.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { finale } from "/views/evening.js";
import { crowd, nameTag } from "/views/names.js";
import { away, inviteOnce, phones } from "/views/phones.js";
import { act, onReplay, toolBar } from "/views/play.js";
import { banner, pad } from "./banner.js";
import { tableCards } from "./cards.js";
import { example, help, overrule, pastPlays, recount, replayLast } from "./dialogs.js";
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

function overruleLast() {
  const { last } = current();
  return last && overrule(last);
}

/** @param {PugView} match */
function tools({ mode, last }) {
  const counts = { label: t("pug-party-page-counts"), symbol: "cards", key: "C", press: recount };
  const final = !last || last.final;
  return [
    { ...help, label: undefined, name: "help", "aria-label": help.label },
    mode === "real" ? counts : phones(standIn),
    { label: t("pug-party-page-plays"), symbol: "clock", key: "V", disabled: !last, press: pastPlays },
    { label: t("pug-party-page-overrule"), symbol: "swap", key: "O", disabled: final, press: overruleLast },
  ];
}

/** @param {PugPlayerView} player */
function seat(player, index, { due, real, absent }) {
  const { place, computer, person, hand: count } = player;
  const note = computer && person ? "computer" : absent.includes(index) ? "away" : "none";
  const facts = place ? t("pug-party-page-out", { place }) : t("pug-party-page-in-hand", { count, note });
  const content = [h("div", {}, h("strong", {}, nameTag(player)), h("small", {}, facts)), !place && tableCards(player)];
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
  const stage = h("div.floor", {}, cards, outcome, finale(follow));
  const element = h(
    "main.table.pug-party",
    {},
    toolBar(follow, tools, { example }),
    seats,
    stage,
    banner(follow),
    next,
    own,
  );
  follow(({ pug: { alone } }) => {
    const match = current();
    const { players, phase } = match;
    const over = phase === "over";
    const absent = alone ? [] : away();
    crowd(seats, players);
    element.dataset.phase = phase;
    seats.update({ players, due: over ? null : match.player, real: match.mode === "real", absent });
    cards.show(match);
    outcome.update(over && players);
    if (alone) own.show(match, alone);
    cards.hidden = over;
    outcome.hidden = !over;
    next.hidden = over || Boolean(alone);
    own.hidden = over || !alone?.source;
  });
  onReplay(follow, replayLast);
  inviteOnce(follow, standIn);
  return element;
};

/** @type {import("/shell/router.js").Screen} */
export const table = { when: ({ play }) => play.match?.game === "pug-party", build };
