// The foot of the table: the verdict with its reason, one-tap corrections, and the cards that may be laid next.
import { ask } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act, confetti, paused } from "/views/play.js";
import { CARDS, cardName, isSpecial, plainCard, several } from "./cards.js";
import { headline } from "./middle.js";

const KEYS = { 10: "0", poop: "Z", breakdancer: "B", megapug: "M" };
/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 24;

export const TONES = { fair: "fair", refused: "foul", unsure: "unsure" };

function corrections({ cards, verdict, heard }) {
  const [kind] = cards;
  const fix = (play, label, content) =>
    button(
      {
        name: `fix ${label}`,
        "aria-label": `Correct it to ${label}`,
        "aria-pressed": String(verdict === "fair" && play === heard),
        press: () => act("correct", { play }),
      },
      content,
    );
  const allow = () => button({ label: "Allow it", key: "F", look: "fair", press: () => act("decide", { fair: true }) });
  // Numbers are plain, so that this row is not taken for the one that lays the next card.
  const face = (other) => (isSpecial(other) ? plainCard(other) : other);
  const swap = (other) => fix(several(other, cards.length || 1), cardName(other), face(other));
  return h(
    "div.fixes",
    {},
    h(
      "div",
      {},
      h("small", {}, "Put it right:"),
      verdict !== "fair" && allow(),
      kind && [1, 2, 3, 4].map((count) => fix(several(kind, count), `${count} × ${cardName(kind)}`, `×${count}`)),
      fix("pick up", "a pick-up", "Pick up"),
    ),
    h("div.kinds", {}, CARDS.map(swap)),
  );
}

function content({ phase, pause, last, correctable, mode, players, player, winner, loser }) {
  if (phase === "paused") return paused(pause);
  if (phase === "over") {
    return {
      tone: "crown",
      title: `${players[loser].name} loses`,
      text: `${players[winner].name} was the first out.`,
      buttons: button({ label: "New game", key: "N", look: "main", press: () => ask("play.leave") }),
    };
  }
  if (!last) {
    const how = mode === "real" ? "Lay any card, and say it" : "Tap any of your cards, or say it";
    const text = `${how}: “seven”, “two sevens”, “MegaPug”.`;
    return { title: `${players[player].name} starts`, text };
  }
  const spoken = correctable?.turn === last.turn && (mode === "real" || last.sounds.length > 0);
  return { tone: TONES[last.verdict], title: headline(last), text: last.why, fixes: spoken && corrections(last) };
}

export function banner(follow) {
  const element = region("section.banner", { role: "status" }, (match) => {
    const { tone, title, text, buttons, fixes } = content(match);
    element.dataset.tone = tone ?? "";
    return [
      tone && icon(tone),
      h(
        "div.words",
        {},
        h("h2", { class: title.length > LONG_TITLE && "long" }, title),
        h("p.long", {}, text),
        match.warning && h("small", {}, match.warning),
      ),
      fixes || h("div.row", {}, buttons),
      tone === "crown" && confetti(),
    ];
  });
  follow(({ play: { match } }) => element.update({ ...match, turns: null }));
  return element;
}

/** Shows which cards fit, and lays one for the player whose turn it is. */
export function pad(follow) {
  const element = region(
    "section.next",
    { "aria-label": "What may be laid" },
    ({ name, fits, open, blind, pile, pass }) => {
      const move = (play, options, face) =>
        button({ disabled: !open, press: () => act("move", { play }), ...options }, face);
      const lay = (kind) =>
        move(
          kind,
          {
            name: kind,
            key: KEYS[kind] ?? kind,
            look: !fits.includes(kind) && "misfit",
            "aria-label": `Lay ${cardName(kind)}`,
          },
          plainCard(kind),
        );
      return [
        h("p", {}, h("small", {}, "Next"), name),
        blind
          ? move("blind", { label: "Turn a blind card", key: "Space", look: "main" })
          : h("div.kinds", {}, CARDS.map(lay)),
        pass
          ? move("pass", { label: "Pass", key: "N" })
          : move("pick up", { label: "Pick up", key: "P", disabled: !open || !pile }),
      ];
    },
  );
  follow(({ play: { match } }) => {
    const open = match.can.includes("move");
    const blind = open && match.mode === "dealt" && match.source === "blind";
    const { name } = match.players[match.player];
    element.update({ name, fits: match.fits, open, blind, pile: match.pile.count, pass: match.may_pass });
  });
  return element;
}
