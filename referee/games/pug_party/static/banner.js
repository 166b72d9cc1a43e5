// The foot of the table: the verdict with its reason, one-tap corrections, and the cards that may be laid next.
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { act, confetti, paused } from "/views/play.js";
import { leave } from "/views/program.js";
import { CARDS, cardName, isSpecial, plainCard, several, severalName } from "./cards.js";
import { current } from "./match.js";
import { headline } from "./middle.js";

/** @import { PugTurnView, PugView } from "views/pug_party" */

const KEYS = { 10: "0", poop: "Z", breakdancer: "B", megapug: "M" };
/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 24;

export const TONES = { fair: "fair", refused: "foul", unsure: "unsure" };

/** @param {PugTurnView} turn */
function corrections({ cards, verdict, heard, final }) {
  const [kind] = cards;
  function fix(play, label, face) {
    const aria = { "aria-label": label, "aria-pressed": String(verdict === "fair" && play === heard) };
    return button({ ...aria, name: label, press: () => act("correct", { play }) }, face);
  }
  const to = (play) => t("pug-party-page-correct-to", { play });
  const times = (count) =>
    fix(several(kind, count), to(severalName(kind, count)), t("pug-party-page-times", { count }));
  // Numbers are plain, so that this row is not taken for the one that lays the next card.
  const face = (other) => (isSpecial(other) ? plainCard(other) : other);
  const swap = (other) => fix(several(other, cards.length || 1), to(cardName(other)), face(other));
  const allow = () => act("decide", { fair: true });
  const row = [
    h("small", {}, t("pug-party-page-put-right")),
    verdict !== "fair" && !final && button({ label: t("pug-party-page-allow"), key: "F", look: "fair", press: allow }),
    kind && [1, 2, 3, 4].map(times),
    fix("pick up", t("pug-party-page-correct-to-pick-up"), t("pug-party-page-pick-up")),
  ];
  return h("div.fixes", {}, h("div", {}, row), h("div.kinds", {}, CARDS.map(swap)));
}

/**
 * @param {PugView} match
 * @returns {{title: string, text: string, tone?: string, buttons?: unknown, fixes?: unknown}}
 */
function content({ pause, last, correctable, mode, players, player, winner, loser }) {
  if (pause) return paused(pause);
  if (winner !== null && loser !== null) {
    return {
      tone: "crown",
      title: t("pug-party-page-loses", { player: players[loser].name }),
      text: t("pug-party-page-first-out", { player: players[winner].name }),
      buttons: button({ label: t("pug-party-page-new-game"), key: "N", look: "main", press: leave }),
    };
  }
  if (!last) {
    const title = t("pug-party-page-starts", { player: players[player].name });
    return { title, text: t("pug-party-page-how-to-start", { mode }) };
  }
  const spoken = correctable?.turn === last.turn && (mode === "real" || last.sounds.length > 0);
  return { tone: TONES[last.verdict], title: headline(last), text: last.why, fixes: spoken && corrections(last) };
}

export function banner(follow) {
  const element = region("section.banner", { role: "status" }, (/** @type {PugView} */ match) => {
    const { tone, title, text, buttons, fixes } = content(match);
    const heading = h("h2", { class: title.length > LONG_TITLE && "long" }, title);
    element.dataset.tone = tone ?? "";
    return [
      tone && icon(tone),
      h("div.words", {}, heading, h("p.long", {}, text), match.warning && h("small", {}, match.warning)),
      fixes || h("div.row", {}, buttons),
      tone === "crown" && confetti(),
    ];
  });
  follow(() => element.update({ ...current(), turns: [] }));
  return element;
}

/** @param {PugView} match */
function choices({ can, mode, source, players, player, fits, pile, may_pass: pass }) {
  const open = can.includes("move");
  const blind = open && mode === "dealt" && source === "blind";
  return { name: players[player].name, fits, open, blind, empty: !pile.count, pass };
}

/** @param {ReturnType<typeof choices>} facts */
function keypad({ name, fits, open, blind, empty, pass }) {
  const move = (play, options, face) =>
    button({ disabled: !open, press: () => act("move", { play }), ...options }, face);
  function lay(kind) {
    const options = { name: kind, key: KEYS[kind] ?? kind, look: !fits.includes(kind) && "misfit" };
    return move(
      kind,
      { ...options, "aria-label": t("pug-party-page-lay", { cards: cardName(kind) }) },
      plainCard(kind),
    );
  }
  return [
    h("p", {}, h("small", {}, t("pug-party-page-next")), name),
    blind
      ? move("blind", { label: t("pug-party-page-turn-blind"), key: "Space", look: "main" })
      : h("div.kinds", {}, CARDS.map(lay)),
    pass
      ? move("pass", { label: t("pug-party-page-pass"), key: "N" })
      : move("pick up", { label: t("pug-party-page-pick-up"), key: "P", disabled: !open || empty }),
  ];
}

/** Shows which cards fit, and lays one for the player whose turn it is. */
export function pad(follow) {
  const element = region("section.next", { "aria-label": t("pug-party-page-may-be-laid") }, keypad);
  follow(() => element.update(choices(current())));
  return element;
}
