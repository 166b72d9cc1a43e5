// The foot of the table: what is happening, and what can be done about it.
import { ask } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { act, confetti, paused } from "/views/play.js";
import { art, counted } from "./cards.js";
import { pickStarter } from "./dialogs.js";
import { outcome, winnersTitle } from "./song.js";
import { mayThrow, throwTomato } from "./tomato.js";

/** Characters that the banner holds in its largest type. */
const LONG_TITLE = 24;

const move = (play, seat) => act("move", { play, seat });
const moving = (label, key, play, seat, look) => button({ label, key, look, press: () => move(play, seat) });
const next = (label, key, look) => button({ label, key, look, press: () => act("next") });
const claims = ({ players }) => players.map(({ name }, seat) => moving(name, String(seat + 1), "sing", seat, "main"));

/** `labels` say that the song stands, and that it does not. */
const verdicts = (labels) => [
  button({ label: labels[0], key: "F", look: "main fair", press: () => act("decide", { fair: true }) }),
  button({ label: labels[1], key: "X", look: "main danger", press: () => act("decide", { fair: false }) }),
];
const ANSWERS = {
  "not-sung": ["Sung", "Not sung"],
  "not-the-lyric": ["Real lyric", "Not the lyric"],
  token: ["Earned", "Not earned"],
};

function tokenButton({ song: { singer, token }, players }) {
  const press = () => move(`token ${token === "kept" ? "played" : "kept"}`, singer);
  const options = { label: "Token", key: "K", "aria-pressed": String(token !== "kept"), press };
  return players[singer].tokens > 0 && button(options, art("token"));
}

function sung(match) {
  const { song, players, mode } = match;
  const [singer, singOn] = [players[song.singer].name, moving("Sing on", "C", "sing", song.singer)];
  if (song.lines[0]?.seat !== song.singer) {
    const text = mode === "real" ? "Type each word, and press Enter." : "Tap them on the phone.";
    return { title: `Which cards, ${singer}?`, text, buttons: [singOn, next("No song after all", "N")] };
  }
  const press = () => throwTomato(({ play }) => play.match, move);
  return {
    title: "Any tomato?",
    text: "Sang along? Lay your cards now.",
    buttons: [
      singOn,
      tokenButton(match),
      button({ label: "Tomato!", key: "T", look: "main danger", disabled: !mayThrow(match), press }, art("tomato")),
      next("Score it", "N", "main"),
    ],
  };
}

function turn({ players, player, mode, last }) {
  const { name } = players[player];
  const refill = mode === "real" && last ? `Draw up to five, ${players[last.seat].name} first. ` : "";
  return {
    title: `${name}’s turn`,
    text: `${refill}Sing a song with your cards in it, or exchange some${mode === "real" ? "" : " on your phone"}.`,
    buttons: [
      mode === "real" && moving("Ask the audience", "A", "audience", player),
      button({ label: "Sing", key: "Space", look: "main", press: () => move("sing", player) }, art("mic")),
    ],
  };
}

const FULL = {
  race: (match) => ({
    title: "Who has a song?",
    text: "The first to sing one with a card in it starts.",
    buttons: [claims(match), button({ label: "Nobody", press: pickStarter })],
  }),
  turn,
  drawing: ({ players, drawer, lacks }) => ({
    title: `${players[drawer].name} takes ${counted(lacks, "card")}`,
    text: "From the row or from the deck: here, or on the phone.",
    buttons: moving("Fill from the deck", "Space", "fill", drawer, "main"),
  }),
  sung,
  checking: ({ song }) => ({
    tone: "unsure",
    title: "The referee is listening…",
    buttons: song.tomato ? verdicts(ANSWERS["not-sung"]) : next("Score it now", null),
  }),
};

const HASTY = {
  race: (match) => ({
    title: "Who has a song?",
    text: "Press your number, and sing.",
    buttons: [claims(match), moving("Pass", "P", "pass", null)],
  }),
  checking: () => ({ title: "The referee is listening…", buttons: verdicts(ANSWERS["not-sung"]) }),
};

const BOTH = {
  paused: ({ pause }) => paused(pause),
  singing: (match, hears) => ({
    title: `${match.players[match.player].name} is singing`,
    text: hears ? "To end, say “done”, or keep quiet for 3 seconds." : "Press Done when the song ends.",
    buttons: [!match.hasty && tokenButton(match), moving("Done", "Space", "done", match.player, "main")],
  }),
  question: ({ players, arbiter, song, hasty }) => ({
    tone: "unsure",
    title: `${players[arbiter].name} decides`,
    text: song.why,
    buttons: [
      hasty && moving("Sing on", "C", "sing", song.singer),
      verdicts(ANSWERS[song.tomato?.fault ?? "not-sung"]),
    ],
  }),
  over: (match) => ({
    tone: "crown",
    title: winnersTitle(match),
    text: match.hasty ? "The last card is gone." : `${match.target.name}: first to ${match.target.points} points.`,
    buttons: button({ label: "Encore!", key: "E", look: "main", press: () => ask("play.leave") }),
  }),
};

export function banner(follow) {
  const element = region("section.banner", { role: "status" }, ([match, hears]) => {
    const { tone, title, text, buttons } = { ...BOTH, ...(match.hasty ? HASTY : FULL) }[match.phase](match, hears);
    element.dataset.tone = tone ?? "";
    return [
      tone && icon(tone),
      h(
        "div.words",
        {},
        h("h2", { class: title.length > LONG_TITLE && "long" }, title),
        text && h("p.long", {}, text),
        match.warning && h("small", {}, match.warning),
      ),
      h("div.row", {}, buttons),
      tone === "crown" && confetti(),
    ];
  });
  follow(({ play: { match }, sound }) => element.update([{ ...match, turns: null }, !sound.deaf]));
  return element;
}

/** The last turn in one strip. */
export function verdict(turn, match) {
  const { tone, title, text } = outcome(turn, match);
  return h(
    "header.verdict",
    { class: tone, role: "status" },
    tone && icon(tone),
    h("h2", {}, title),
    text && h("p", {}, text),
  );
}
