// A turn's headline, and the ways to overrule it.
import { state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { toggle } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { act, aside } from "/views/play.js";

export const names = new Intl.ListFormat("en-GB");

export function headline({ verdict, player, takes_pile: takers, race }) {
  if (takers.length) return `${names.format(takers)} ${takers.length > 1 ? "share" : "takes"} the pile`;
  if (verdict === "unsure") return race ? "Who was slowest?" : `${player}: fair or foul?`;
  return verdict === "fair" ? `Fair, ${player}!` : `A foul by ${player}`;
}

/** With an `advised` seat, or null for none, the others are plain. */
export const playerButtons = (players, pick, advised) =>
  players.map(({ name }, seat) => {
    const look = [undefined, seat].includes(advised) ? "main" : "main plain";
    return button({ label: name, key: String(seat + 1), look, press: () => pick(seat) });
  });

/** One tap names one player; a tie takes more. */
export function pickLosers(question) {
  const { players } = state.play.match;
  const tied = new Set();
  const mark = (seat) => (on) => (on ? tied.add(seat) : tied.delete(seat));
  return dialog(question, ({ close }) => {
    const give = (seats) => seats.length && act("losers", { seats }).then(() => close(true));
    const ties = players.map(({ name }, seat) => toggle(name, false, mark(seat)));
    const share = button({ label: "They share it", press: () => give([...tied]) });
    return [
      h(
        "div.row",
        {},
        playerButtons(players, (seat) => give([seat])),
      ),
      h("fieldset", {}, h("legend", {}, "Or was it a tie?"), h("div.row.ties", {}, ties, share)),
    ];
  });
}

export const overrule = ({ turn, verdict, race }) =>
  race ? aside(() => pickLosers("Who was slowest?"))() : act("decide", { turn, fair: verdict !== "fair" });
