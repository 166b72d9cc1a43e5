// The last plays, the counts, and the rules at a glance.
import { replayRuling } from "/replay/ruling.js";
import { state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act } from "/views/play.js";
import { TONES } from "./banner.js";
import { plainCard } from "./cards.js";
import { headline } from "./middle.js";

export const overrule = ({ turn, verdict }) => act("decide", { turn, fair: verdict !== "fair" });

function overruling(turn, done) {
  async function press() {
    const latest = turn.turn === state.play.match.last.turn;
    const warning = "The game goes on from that play, and the later ones no longer count. Undo brings them back.";
    if (!latest && !(await confirm(`Go back to play ${turn.turn}?`, warning, "Overrule"))) return;
    await overrule(turn);
    done?.();
  }
  const label = turn.verdict === "fair" ? "Refuse it" : "Allow it";
  return !turn.by_computer && button({ label, name: `turn ${turn.turn}`, press });
}

const replay = (turn) =>
  replayRuling({
    turn: turn.turn,
    title: headline(turn),
    text: turn.why,
    buttons: (close) => [overruling(turn, close)],
  });

/** A computer may have played since the words that are in doubt. */
export function replayLast() {
  const spoken = state.play.match.turns.findLast(({ sounds }) => sounds.length);
  return spoken ? replay(spoken) : pastPlays();
}

function row(turn) {
  const hear = { label: "Hear it", name: `hear ${turn.turn}`, symbol: "play", press: () => replay(turn) };
  return h(
    "li",
    { class: TONES[turn.verdict] },
    icon(TONES[turn.verdict]),
    h("div.shown", {}, turn.cards.slice(0, 4).map(plainCard)),
    h("p", {}, `${turn.turn}. ${headline(turn)}`, h("small", {}, turn.why)),
    turn.sounds.length > 0 && button(hear),
    overruling(turn),
  );
}

export const pastPlays = () =>
  dialog("The last plays", ({ follow }) => {
    const list = region("ul.list.plays", {}, (turns) => turns.toReversed().map(row));
    follow(({ play }) => list.update(play.match?.turns ?? []));
    return list;
  });

export function recount() {
  const { players, deck } = state.play.match;
  const field = (label, value, max) =>
    h("input", { type: "number", min: 0, max, value, required: true, "aria-label": label });
  const inDeck = field("Cards in the deck", deck, 999);
  const seats = players.map(({ name, hand, up, blind }) => [
    field(`${name}: in hand`, hand, 999),
    field(`${name}: face up`, up.length, 3),
    field(`${name}: blind`, blind, 3),
  ]);
  const line = (name, fields) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      fields.map((input) => h("td", {}, input)),
    );
  const heads = ["", "In hand", "Face up", "Blind"].map((name) => h("th", { scope: "col" }, name));
  return dialog(
    "Count the cards",
    ({ close }) => {
      async function onsubmit(event) {
        event.preventDefault();
        const counts = seats.map((fields) => fields.map((input) => input.valueAsNumber));
        await act("recount", { deck: inDeck.valueAsNumber, seats: counts });
        close(true);
      }
      const lines = players.map(({ name }, seat) => line(name, seats[seat]));
      return h(
        "form.counts",
        { onsubmit },
        h("table", {}, h("tr", {}, heads), lines, line("The deck", [inDeck])),
        button({ label: "Set the counts", look: "main", type: "submit" }),
      );
    },
    { leave: "Cancel" },
  );
}

const RULES = [
  [["5", "7"], "Match the top number or beat it. Cards of one kind may go together. Then draw back up to three."],
  [["8", "8", "8", "8"], "Four of a kind on top burn the pile. Go again, or say “pass”."],
  [["poop"], "Poop goes on anything. Any card may follow, going up."],
  [["breakdancer"], "BreakDancer goes on anything, and turns the direction. The number under it still counts."],
  [["megapug"], "MegaPug goes on anything, and clears the pile. Go again."],
];

const rules = () => [
  h("p", {}, "Shed your hand, then your face-up cards, then your blind ones. Whoever is left with cards loses."),
  h(
    "ul.list.plays",
    {},
    RULES.map(([cards, text]) => h("li", {}, h("div.shown.wide", {}, cards.map(plainCard)), h("p", {}, text))),
  ),
  h(
    "p",
    {},
    "Say what you lay: “seven”, “two sevens”, “MegaPug”. If nothing fits, say “pick up”. ",
    "“No, one seven” puts a play right. Say “referee”, and then “undo”, “pause”, “go on”, “fair”, “foul” or “replay”.",
  ),
];

export const help = { label: "How to play", symbol: "book", key: "?", press: () => dialog("How to play", rules) };
