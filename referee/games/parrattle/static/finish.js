// The photo finish of any recent turn, which the table upholds or overturns.
import { viewer } from "/replay/viewer.js";
import { ask, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { act } from "/views/play.js";
import { worded } from "./calls.js";
import { card } from "./cards.js";
import { current } from "./match.js";
import { headline, playerButtons } from "./turns.js";

/** @import { RuledView } from "views/parrattle" */
/** @import { FinishView } from "views/shell" */

/** Milliseconds that hearing may lag behind the end of a passage. */
const LAG_MS = 300;

/** @type {(shown: number | null, finish: FinishView | null) => boolean} */
const isMoved = (shown, finish) => finish?.mark === "table" && finish.from !== shown;

/**
 * What the picture says, which is the record's verdict until the mark is moved.
 * @type {(turn: RuledView, finish: FinishView | null) => string}
 */
const titleOf = (turn, finish) =>
  finish && isMoved(turn.shown, finish)
    ? t("parrattle-page-if-moved", { verdict: finish.verdict, player: turn.player })
    : headline(turn);
/**
 * @param {RuledView} turn
 * @param {FinishView | null} finish What the picture shows, with the mark where it now stands.
 */
function choices({ turn, verdict, race, shown }, finish, close) {
  const advised = finish?.verdict ?? verdict;
  const moved = isMoved(shown, finish) ? finish?.from : undefined;
  const { last, players, piles, clock } = current();
  const uphold = { label: t("parrattle-page-uphold"), key: "U", press: () => close(true) };
  if (race) {
    const name = (seat) => act("losers", { seats: [seat] }).then(() => close(true));
    // Once the next round has begun, only undo goes back to a race.
    const open = turn === last?.turn && (verdict === "unsure" || !(clock || piles.some(({ top }) => top)));
    if (verdict === "unsure") return open && playerButtons(players, name);
    return [
      button({ ...uphold, look: "main" }),
      open && [t("parrattle-page-or-slowest"), playerButtons(players, name, null)],
    ];
  }
  async function decide(fair) {
    const goBack = () =>
      confirm(t("parrattle-page-go-back", { turn }), t("parrattle-page-go-back-text"), t("parrattle-page-overrule"));
    if (turn !== last?.turn && verdict !== (fair ? "fair" : "foul") && !(await goBack())) return;
    await (moved === undefined ? act("decide", { turn, fair }) : ask("parrattle.settle", { turn, shown: moved, fair }));
    close(true);
  }
  const option = (own, key) => {
    const fair = own === "fair";
    const label = t(verdict === "unsure" ? "parrattle-page-it-was" : "parrattle-page-overturn", { fair });
    // A mark that bears the verdict out is kept as well.
    const kept = moved !== undefined && own === advised && { press: () => decide(fair) };
    const options = own === verdict ? { ...uphold, ...kept } : { label, key, press: () => decide(fair) };
    return button({ symbol: own, ...options, look: own === advised ? "main" : "main plain" });
  };
  return [option("fair", "F"), option("foul", "X")];
}

export function photoFinish() {
  let number = current().last?.turn ?? 0;
  /** @type {ReturnType<typeof viewer>} */
  let view;
  let waiting;
  return dialog(t("parrattle-page-finish"), ({ close, follow }) => {
    const turns = () => current()?.turns ?? [];
    const chosen = () => turns().find(({ turn }) => turn === number);
    /** @type {FinishView | null} */
    let pictured = null;
    view = viewer((finish) => {
      pictured = finish;
      if (finish.mark === "table") clearTimeout(waiting);
      refresh();
    });
    /** @param {RuledView} turn */
    const chip = ({ turn, verdict }) =>
      button(
        {
          "aria-label": t("parrattle-page-finish-turn", { turn }),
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
        { "aria-label": label, name: label, key, disabled, "data-repeats": true, press: () => open(number + by) },
        by < 0 ? "‹" : "›",
      );
    };
    const strip = region("nav.strip", {}, () => [
      step(t("parrattle-page-finish-before"), "B", -1),
      h("div", {}, turns().map(chip)),
      step(t("parrattle-page-finish-after"), "N", 1),
    ]);
    const heading = region("h3", {}, ([turn, title]) => [
      turn.card && card(turn.card),
      h("span", {}, t("parrattle-page-finish-heading", { turn: turn.turn, headline: title })),
    ]);
    const stage = h("div", {});
    const verdicts = region("div.row", {}, ([turn]) => choices(turn, pictured, close));

    function refresh() {
      const turn = chosen();
      if (!turn) return close();
      strip.update([number, turns().map(({ verdict }) => verdict)]);
      heading.update([turn, titleOf(turn, pictured)]);
      verdicts.update([turn, pictured?.verdict, pictured?.from]);
    }
    async function open(wanted) {
      number = wanted;
      clearTimeout(waiting);
      const exhibit = await ask("replay.turn", { number });
      const turn = chosen();
      if (wanted !== number || !turn || !stage.isConnected) return;
      pictured = null;
      stage.replaceChildren(
        exhibit ? view.element : h("p.caption", {}, t("parrattle-page-no-clock", { why: turn.why })),
      );
      const starts = turn.turn === current().last?.turn ? state.race.open?.shouting?.starts : null;
      if (exhibit) view.show({ ...worded(exhibit), race: turn.race, starts }, (finish) => titleOf(turn, finish));
      else view.stop();
      // A late call may still be on its way.
      if (exhibit?.missing) waiting = setTimeout(open, 1000 * exhibit.missing + LAG_MS, wanted);
      refresh();
      strip.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    }
    follow(refresh);
    open(number);
    return h("div.finish", {}, h("header", {}, heading, strip), stage, verdicts);
  }).finally(() => {
    clearTimeout(waiting);
    view.stop();
  });
}
