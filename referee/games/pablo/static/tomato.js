// The thrower names the fault.
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { choice } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { card } from "./cards.js";

const targets = ({ lines }, thrower) => lines.filter(({ seat, cards }) => seat !== thrower && cards.length);

export const mayThrow = ({ phase, song }, thrower) =>
  phase === "sung" && song.lines[0]?.seat === song.singer && targets(song, thrower).length > 0;

function faults({ seat, cards }, { song, players }, hurl) {
  const { name } = players[seat];
  const missed = (face, place) =>
    button(
      {
        look: "pick",
        "aria-label": `${name} did not sing ${face.word}`,
        press: () => hurl(`${seat} not-sung ${place}`),
      },
      card(face),
    );
  return h(
    "section.faults",
    { "aria-label": `At ${name}` },
    h("h3", {}, `At ${name}: which word was not sung?`),
    h("div.cards", {}, cards.map(missed)),
    h(
      "div.row",
      {},
      button({ label: "Not the real lyric", press: () => hurl(`${seat} not-the-lyric`) }),
      seat === song.singer &&
        song.token === "played" &&
        button({ label: "No mouth noise for the token", press: () => hurl(`${seat} token`) }),
    ),
  );
}

/** `current(state)` gives the match, and `send(play, seat)` makes the throw. With no `thrower`, it asks who that is. */
export const throwTomato = (current, send, thrower = null) =>
  dialog(
    "Throw the tomato",
    ({ close, follow }) => {
      let match;
      const hurl = (what) => send(`throw ${what}`, thrower).then(close);
      const list = region("div.targets", {}, () =>
        thrower === null ? null : targets(match.song, thrower).map((line) => faults(line, match, hurl)),
      );
      const draw = () => list.update([thrower, match.song]);
      let who;
      follow((state) => {
        match = current(state);
        // Somebody else was quicker.
        if (match?.phase !== "sung") return queueMicrotask(close);
        if (who === undefined) {
          const able = [...match.players.keys()].filter((seat) => mayThrow(match, seat));
          const options = able.map((seat) => [seat, match.players[seat].name]);
          const asked = thrower === null;
          if (asked && able.length === 1) [thrower] = able;
          who = asked && choice("Who throws it?", options, thrower, (seat) => draw((thrower = seat)));
        }
        draw();
      });
      return [who, list, h("small", {}, "If you are right, you gain 3 points. If you are wrong, you lose 3.")];
    },
    { leave: "Cancel" },
  );
