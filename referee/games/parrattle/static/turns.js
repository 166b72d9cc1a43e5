// A turn's headline, and the ways to overrule it.
import { dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { toggle } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { listed, t } from "/shell/words.js";
import { act } from "/views/play.js";
import { word } from "./cards.js";
import { current } from "./match.js";

/** @import { CallerView, RuledView } from "views/parrattle" */

/** @param {RuledView} turn */
export function headline({ verdict, player, takes_pile: takers, race, card, heard, named, by_table: byTable }) {
  if (takers.length && !named) return t("parrattle-page-probably", { player });
  if (takers.length) return t("parrattle-page-takes", { players: listed(takers), count: takers.length });
  if (race && verdict === "unsure") return t("parrattle-page-who-slowest");
  // With the cards hidden, nobody but the players can say that a call was right.
  if (verdict === "fair" && !card && !byTable)
    return heard ? t("parrattle-page-heard-call", { call: word(heard) }) : t("parrattle-page-missed-call");
  return t("parrattle-page-headline", { verdict, player });
}

/**
 * With an `advised` seat, or null for none, the others are plain.
 * @param {CallerView[]} players
 * @param {(seat: number) => unknown} pick
 * @param {number | null} [advised]
 */
export const playerButtons = (players, pick, advised) =>
  players.map(({ name }, seat) => {
    const look = advised === undefined || advised === seat ? "main" : "main plain";
    return button({ label: name, key: String(seat + 1), look, press: () => pick(seat) });
  });

/** One tap names one player; a tie takes more. */
export function pickLosers(question) {
  const { players } = current();
  const tied = new Set();
  const mark = (seat) => (on) => (on ? tied.add(seat) : tied.delete(seat));
  return dialog(question, ({ close }) => {
    const give = (seats) => seats.length && act("losers", { seats }).then(() => close(true));
    const ties = players.map(({ name }, seat) => toggle(name, false, mark(seat)));
    const share = button({ label: t("parrattle-page-share"), press: () => give([...tied]) });
    return [
      h(
        "div.row",
        {},
        playerButtons(players, (seat) => give([seat])),
      ),
      h("fieldset", {}, h("legend", {}, t("parrattle-page-or-tie")), h("div.row.ties", {}, ties, share)),
    ];
  });
}

/** @param {RuledView} turn */
export const overrule = ({ turn, verdict, race }) =>
  race ? pickLosers(t("parrattle-page-who-slowest")) : act("decide", { turn, fair: verdict !== "fair" });
