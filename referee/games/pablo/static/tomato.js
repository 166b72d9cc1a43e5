// The thrower names the fault.
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { card } from "./cards.js";

/** @import { Fault, LineView } from "views/pablo" */
/** @import { State } from "/shell/connection.js" */
/** @import { Match, Send } from "./match.js" */

/** @type {(match: Match, thrower?: number) => LineView[]} */
const targets = ({ song }, thrower) => song?.lines.filter(({ seat, cards }) => seat !== thrower && cards.length) ?? [];

/** @type {(match: Match, thrower?: number) => boolean} */
export const mayThrow = (match, thrower) =>
  match.phase === "sung" && match.song?.lines[0]?.seat === match.player && targets(match, thrower).length > 0;

/** @type {(line: LineView, match: Match, hurl: (fault: Fault, place?: number) => unknown) => HTMLElement} */
function faults({ seat, cards }, { song, players }, hurl) {
  const { name } = players[seat];
  const missed = cards.map((face, place) => {
    const label = t("pablo-page-throw-not-sung", { name, word: face.word });
    return button({ look: "pick", "aria-label": label, press: () => hurl("not-sung", place) }, card(face));
  });
  return h(
    "section.faults",
    { "aria-label": t("pablo-page-throw-at", { name }) },
    h("h3", {}, t("pablo-page-throw-which", { name })),
    h("div.cards", {}, missed),
    h(
      "div.row",
      {},
      button({ label: t("pablo-page-throw-lyric"), press: () => hurl("not-the-lyric") }),
      seat === song?.singer &&
        song.token === "played" &&
        button({ label: t("pablo-page-throw-token"), press: () => hurl("token") }),
    ),
  );
}

/**
 * With no `thrower`, it asks who that is.
 * @type {(current: (state: State) => Match, send: Send, thrower?: number) => Promise<unknown>}
 */
export const throwTomato = (current, send, thrower) =>
  dialog(
    t("pablo-page-throw"),
    ({ close, follow }) => {
      /** @type {Match} */
      let match;
      let who;
      /** @param {LineView} line */
      const aim = (line) =>
        faults(line, match, (fault, place) =>
          send({ type: "throw", target: line.seat, fault, place, seat: thrower }).then(close),
        );
      const list = region("div.targets", {}, () => thrower !== undefined && targets(match, thrower).map(aim));
      function draw(seat) {
        thrower = seat;
        list.update([thrower, match.song]);
      }
      follow((state) => {
        match = current(state);
        // Somebody else was quicker.
        if (match?.phase !== "sung") return queueMicrotask(close);
        if (thrower === undefined && !who) {
          const able = [...match.players.keys()].filter((seat) => mayThrow(match, seat));
          if (able.length === 1) [thrower] = able;
          const options = able.map((seat) => [seat, match.players[seat].name]);
          who = choice(t("pablo-page-throw-who"), options, thrower, draw);
        }
        draw(thrower);
      });
      return [who, list, h("small", {}, t("pablo-page-throw-stakes"))];
    },
    { leave: t("page-cancel") },
  );
