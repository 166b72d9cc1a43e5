// Pug Party on a phone: the middle of the table in small, and the player's own cards.
import { h, region } from "/shell/dom.js";
import { t } from "/shell/words.js";
import { nudger, send } from "/views/handset.js";
import { nameTag } from "/views/names.js";
import { tableCards } from "./cards.js";
import { hand } from "./hand.js";
import { headline, middle, standings } from "./middle.js";

/** @import { HandView, PugView } from "views/pug_party" */

/** @type {(match: PugView, own: HandView) => string} */
const status = ({ phase, players, player }, { seat, due }) => {
  const { place, computer } = players[seat];
  if (phase === "over") return place ? t("pug-party-page-you-came", { place }) : t("pug-party-page-you-lose");
  if (phase === "paused") return t("page-paused");
  if (place) return t("pug-party-page-you-are-out", { place });
  if (computer) return t("pug-party-page-computer-plays");
  return due ? t("pug-party-page-your-turn") : t("pug-party-page-their-turn", { player: players[player].name });
};

/** @param {Pick<PugView, "last" | "pause"> & {outcome: PugView["players"] | false}} facts */
function latest({ last, pause, outcome }) {
  if (outcome) return standings(outcome);
  if (pause) return h("p", {}, t("page-paused-text", { cause: pause }));
  return last && h("p", { class: last.verdict }, headline(last), h("small", {}, last.why));
}

function build({ follow }) {
  const top = region("header", { role: "status" }, ({ player, text }) => [nameTag(player), h("h1", {}, text)]);
  const [cards, news] = [middle(), region("div.news", {}, latest)];
  const label = region("div.own", {}, ({ source, player }) => [
    source && h("h2", {}, t("pug-party-page-source", { source })),
    source === "hand" && [h("small", {}, t("pug-party-page-for-later")), tableCards(player)],
  ]);
  const held = hand((play) => send({ type: "move", play }));
  const nudge = nudger();
  follow((/** @type {{seat: {match: PugView, own: HandView}}} */ { seat: { match, own } }) => {
    const { players, phase, last, pause } = match;
    const [player, over, due] = [players[own.seat], phase === "over", own.due && phase === "listening"];
    top.update({ player, text: status(match, own) });
    top.classList.toggle("due", due);
    cards.show(match);
    news.update({ last, pause, outcome: over && players });
    news.dataset.turn = String(last?.turn ?? 0);
    label.update({ source: own.source, player });
    held.show(match, own);
    cards.hidden = label.hidden = held.hidden = over;
    nudge(due);
  });
  return h("main.pug-phone", {}, top, cards, news, label, held);
}

/** @type {import("/shell/router.js").Screen} */
export default {
  when: ({ seat }) => seat.match?.game === "pug-party" && seat.own,
  build,
  styles: ["cards.css", "phone.css"],
};
