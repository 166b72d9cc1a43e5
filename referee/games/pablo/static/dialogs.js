// The last turns, a hand for a player with no phone, and the rules at a glance.
import { ask, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act } from "/views/play.js";
import { art, chip } from "./cards.js";
import { hand } from "./hand.js";
import { replay } from "./passage.js";
import { outcome } from "./song.js";

/** With real cards, only the points change. Dealt ones have to go back to where they were. */
export async function overrule({ turn, verdict }) {
  const { mode, hasty, last, song } = state.play.match;
  const harmless = (mode === "real" && !hasty) || (turn === last.turn && !song);
  const warning = "The game goes on from that turn, and what came after it no longer counts. Undo brings it back.";
  if (harmless || (await confirm(`Go back to turn ${turn}?`, warning, "Overrule"))) {
    await act("decide", { turn, fair: verdict !== "fair" });
  }
}

function row(turn, match) {
  const { tone, title, text } = outcome(turn, match);
  const line = ({ seat, cards, sum }) => h("small", {}, `${match.players[seat].name}: `, cards.map(chip), ` ${sum}`);
  const label = turn.verdict === "fair" ? "Strike it out" : "Let it stand";
  return h(
    "li",
    { class: tone },
    icon(tone ?? "swap"),
    h("p", {}, `${turn.turn}. ${title}`, text && h("small", {}, text), !match.hasty && turn.song?.lines.map(line)),
    turn.song?.span && button({ symbol: "play", "aria-label": `Replay turn ${turn.turn}`, press: () => replay(turn) }),
    turn.song && button({ label, name: `turn ${turn.turn}`, press: () => overrule(turn) }),
  );
}

export const pastTurns = () =>
  dialog("The last turns", ({ follow }) => {
    const list = region("ul.list", {}, (match) => match?.turns.toReversed().map((turn) => row(turn, match)));
    follow(({ play }) => list.update(play.match));
    return list;
  });

export async function pickStarter() {
  const names = ({ close }) =>
    h(
      "div.row",
      {},
      state.play.match.players.map(({ name }, seat) => button({ label: name, look: "main", press: () => close(seat) })),
    );
  const seat = await dialog("Who starts, then?", names, { leave: "Cancel" });
  if (seat !== undefined) await act("player", { seat });
}

export async function peek(seat) {
  const { name } = state.play.match.players[seat];
  if (!(await confirm(`Show ${name}’s cards?`, "Everybody else, look away.", "Show them"))) return;
  await ask("pablo.peek", { seat });
  await dialog(
    `${name}’s hand`,
    ({ follow }) => {
      const own = hand(
        ({ play }) => play.match,
        (play) => act("move", { play, seat }),
      );
      follow(({ play, pablo }) => play.match && pablo.peek && own.update(play.match, pablo.peek));
      return own;
    },
    { leave: "Hide" },
  );
  if (state.link === "open") await ask("pablo.peek");
}

const sample = (level, word) => chip({ level, word });
const RULES = [
  [
    () => [sample("easy", "1"), sample("medium", "2"), sample("hard", "3")],
    "On your turn, sing one song, and lay each card whose word is in it: in English or Portuguese, in any form that keeps the meaning.",
  ],
  [
    () => sample("wild", "animal"),
    "A wild takes any member of its kind. It is worth as many points as you laid cards.",
  ],
  [() => h("b", {}, "× 2"), "Three cards or more double your score. Anybody may sing along, and score their own."],
  [
    () => art("token"),
    "A token doubles it again, if the song has a mouth noise such as “la la”. You have three, for your own turns.",
  ],
  [
    () => art("tomato"),
    "A word that was not there? Throw the tomato! Its target scores nothing and changes all five cards, and you gain 3. If you are wrong, you lose 3.",
  ],
  [
    () => icon("swap"),
    "No song? Ask the audience: exchange 1 to 5 cards. Anybody may recover a fresh discard for two cards of their own.",
  ],
];

const rules = () => [
  h(
    "ul.list.pablo-rules",
    {},
    RULES.map(([picture, text]) => h("li", {}, h("div", {}, picture()), h("p", {}, text))),
  ),
  h("p", {}, "For the Hasty there is one card at a time, and the first to sing its word takes it."),
  h(
    "small",
    {},
    "Between songs, say “referee”, and then “next”, “undo”, “pause”, “go on”, “fair”, “foul” or “replay”.",
  ),
];

export const help = { label: "How to play", symbol: "book", key: "?", press: () => dialog("How to play", rules) };
