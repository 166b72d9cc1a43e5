// The photo finish of any recent turn, which the table upholds or overturns.
import { viewer } from "/replay/viewer.js";
import { ask, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act } from "/views/play.js";
import { card } from "./cards.js";
import { headline, playerButtons } from "./turns.js";

/** Milliseconds that hearing may lag behind the end of a passage. */
const LAG_MS = 300;
const GOING_BACK = "The game goes on from that turn, and the later ones may no longer count. Undo brings them back.";

/** `advised` is the verdict that the picture gives, with the mark where it now stands. */
function choices({ turn, verdict, race }, advised, close) {
  const { last, players, piles, clock } = state.play.match;
  const uphold = { label: "Uphold", key: "U", press: () => close(true) };
  if (race) {
    const name = (seat) => act("losers", { seats: [seat] }).then(() => close(true));
    // Once the next round has begun, only undo goes back to a race.
    const open = turn === last.turn && (verdict === "unsure" || !(clock || piles.some(({ top }) => top)));
    if (verdict === "unsure") return open && playerButtons(players, name);
    return [button({ ...uphold, look: "main" }), open && ["Or the slowest was", playerButtons(players, name, null)]];
  }
  async function decide(fair) {
    if (turn !== last.turn && !(await confirm(`Go back to turn ${turn}?`, GOING_BACK, "Overrule"))) return;
    await act("decide", { turn, fair });
    close(true);
  }
  const option = (own, key, words) => {
    const label = verdict === "unsure" ? `It was ${words}` : `Overturn: it was ${words}`;
    const options = own === verdict ? uphold : { label, key, press: () => decide(own === "fair") };
    return button({ symbol: own, ...options, look: own === advised ? "main" : "main plain" });
  };
  return [option("fair", "F", "fair"), option("foul", "X", "a foul")];
}

export function photoFinish() {
  let number = state.play.match.last.turn;
  let view, waiting;
  return dialog("Photo finish", ({ close, follow }) => {
    const turns = () => state.play.match?.turns ?? [];
    const chosen = () => turns().find(({ turn }) => turn === number);
    let advised;
    view = viewer((finish) => {
      advised = finish.verdict;
      if (finish.mark === "table") clearTimeout(waiting);
      refresh();
    });
    const chip = ({ turn, verdict }) =>
      button(
        {
          "aria-label": `Turn ${turn}`,
          name: `turn ${turn}`,
          look: `is-${verdict}`,
          "aria-current": turn === number && "true",
          press: () => open(turn),
        },
        icon(verdict),
        turn,
      );
    const step = (label, key, by) => {
      const disabled = !turns().some(({ turn }) => turn === number + by);
      return button(
        { "aria-label": label, name: label, key, disabled, press: () => open(number + by) },
        by < 0 ? "‹" : "›",
      );
    };
    const strip = region("nav.strip", {}, () => [
      step("The turn before", "B", -1),
      h("div", {}, turns().map(chip)),
      step("The turn after", "N", 1),
    ]);
    const heading = region("h3", {}, (turn) => [
      turn.card && card(turn.card),
      h("span", {}, `${turn.turn}. ${headline(turn)}`),
    ]);
    const stage = h("div", {});
    const verdicts = region("div.row", {}, () => choices(chosen(), advised, close));

    function refresh() {
      if (!chosen()) return close();
      strip.update([number, turns().map(({ verdict }) => verdict)]);
      heading.update(chosen());
      verdicts.update([chosen(), advised]);
    }
    async function open(wanted) {
      number = wanted;
      clearTimeout(waiting);
      const exhibit = await ask("replay.turn", { number });
      const turn = chosen();
      if (wanted !== number || !turn || !stage.isConnected) return;
      advised = turn.verdict;
      stage.replaceChildren(exhibit ? view.element : h("p.caption", {}, `${turn.why} No clock ran in this turn.`));
      const starts = turn.turn === state.play.match.last.turn ? state.race.open?.shouting?.starts : null;
      if (exhibit) view.show({ ...exhibit, race: turn.race, starts }, headline(turn));
      else view.stop();
      // A late call may still be on its way.
      if (exhibit?.missing) waiting = setTimeout(open, 1000 * exhibit.missing + LAG_MS, wanted);
      refresh();
      strip.querySelector("[aria-current]").scrollIntoView({ block: "nearest", inline: "center" });
    }
    follow(refresh);
    open(number);
    return h("div.finish", {}, h("header", {}, heading, strip), stage, verdicts);
  }).finally(() => {
    clearTimeout(waiting);
    view.stop();
  });
}
