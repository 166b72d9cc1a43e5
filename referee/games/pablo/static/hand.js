// One player's cards, and all that they can do: on their phone or, if they have none, in a dialog at the table.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { art, back, card } from "./cards.js";
import { mayThrow, throwTomato } from "./tomato.js";

/** @import { Action, CardView, FullView, HandView, SongView } from "views/pablo" */
/** @import { State } from "/shell/connection.js" */
/** @import { Match, Send } from "./match.js" */
/** @typedef {{places: number[], wanted?: CardView}} Giving Places in the hand, and for a recovery what is wanted. */

/** Cards that it costs to recover a discard. */
const RANSOM = 2;

const shelf = (label, ...cards) =>
  h("section.shelf", { "aria-label": label }, h("h2", {}, label), h("div.cards", {}, cards));
const pick = (label, face, press, options) =>
  button({ look: "pick", name: label, "aria-label": label, press, ...options }, face);
/** Every dealt card has one. */
const idOf = (/** @type {CardView} */ { id }) => Number(id);

/**
 * @param {(state: State) => Match} current
 * @param {Send} send
 */
export function hand(current, send) {
  /** @type {FullView} */
  let match;
  /** @type {HandView} */
  let own;
  /** @type {Giving | null} While cards are being picked to give away. */
  let giving = null;
  /** @type {(label: string, step: Action, options?: object, picture?: Element) => HTMLElement} */
  const play = (label, step, options, picture) => button({ label, press: () => send(step), ...options }, picture);

  /** @param {Giving | null} picked */
  function give(picked) {
    giving = picked;
    element.update([{ ...match, last: null, turns: null }, own, giving]);
  }

  /** @param {Giving} picked */
  function choosing({ places, wanted }) {
    const toggle = (place) => {
      const chosen = places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
      give({ wanted, places: wanted ? chosen.slice(-RANSOM) : chosen });
    };
    const held = own.hand.map((face, place) =>
      pick(t("pablo-page-give-up", { word: face.word }), card(face), () => toggle(place), {
        "aria-pressed": String(places.includes(place)),
      }),
    );
    const cards = places.map((place) => idOf(own.hand[place]));
    const ready = { look: "main", disabled: cards.length < (wanted ? RANSOM : 1) };
    const confirm = wanted
      ? play(
          t("pablo-page-recover-it", { word: wanted.word }),
          { type: "recover", card: idOf(wanted), price: cards },
          ready,
        )
      : play(t("pablo-page-exchange", { count: cards.length }), { type: "audience", cards }, ready);
    return [
      shelf(wanted ? t("pablo-page-pick-price", { count: RANSOM }) : t("pablo-page-pick-exchange"), held),
      h("div.row", {}, confirm, button({ label: t("page-cancel"), press: () => give(null) })),
    ];
  }

  /** @param {SongView} song */
  function singing(song) {
    const sum = song.lines.find(({ seat }) => seat === own.seat)?.sum;
    const [singer, played] = [song.singer === own.seat, song.token !== "kept"];
    const held = own.hand.map((face) => {
      const { word, laid: place } = face;
      if (place === null)
        return pick(t("pablo-page-lay", { word }), card(face), () => send({ type: "lay", card: idOf(face) }));
      const takeBack = () => send({ type: "back", place });
      return pick(t("pablo-page-take-back", { word }), card(face), takeBack, { "aria-pressed": "true" });
    });
    const token = { "aria-pressed": String(played), name: "token" };
    const tomato = {
      label: t("pablo-page-tomato"),
      look: "main danger",
      press: () => throwTomato(current, send, own.seat),
    };
    return [
      shelf(t("pablo-page-tap-cards", { singer }), held),
      h("p.own-sum", {}, sum ? t("pablo-page-worth", { sum }) : t("pablo-page-none-laid")),
      h(
        "div.row",
        {},
        singer && [
          match.players[own.seat].tokens > 0 &&
            play(
              t("pablo-page-token-doubles"),
              { type: "token", token: played ? "kept" : "played" },
              token,
              art("token"),
            ),
          match.phase === "singing"
            ? play(t("pablo-page-done"), { type: "done" }, { look: "main" })
            : play(t("pablo-page-sing-on"), { type: "sing" }),
        ],
        mayThrow(match, own.seat) && button(tomato, art("tomato")),
      ),
    ];
  }

  function waiting() {
    const { phase, player, drawer, lacks, row, fresh } = match;
    const drawing = phase === "drawing" && drawer === own.seat;
    const due = phase === "turn" && player === own.seat;
    const take = (face, place) =>
      pick(t("pablo-page-take", { word: face.word }), card(face), () => send({ type: "draw", place }));
    const deck = pick(t("pablo-page-take-from-deck"), back(t("pablo-page-deck")), () => send({ type: "draw" }));
    const want = (face) =>
      pick(t("pablo-page-recover", { word: face.word }), card(face), () => give({ wanted: face, places: [] }));
    const sing = (label) => play(label, { type: "sing" }, { look: "main" }, art("mic"));
    const recoverable = ["drawing", "turn"].includes(phase) && fresh.length > 0 && own.hand.length >= RANSOM;
    return [
      drawing && shelf(t("pablo-page-take-cards", { count: lacks }), row.map(take), deck),
      own.hand.length > 0 && shelf(t("pablo-page-your-hand"), own.hand.map(card)),
      h(
        "div.row",
        {},
        drawing && play(t("pablo-page-fill"), { type: "fill" }, { look: "main" }),
        phase === "race" && sing(t("pablo-page-claim")),
        due && [
          sing(t("pablo-page-sing")),
          button({ label: t("pablo-page-audience"), press: () => give({ places: [] }) }),
        ],
      ),
      recoverable && h("div.discarded", {}, shelf(t("pablo-page-recover-for", { count: RANSOM }), fresh.map(want))),
    ];
  }

  const element = region("div.own-cards", {}, () => {
    if (giving) return choosing(giving);
    return match.song && ["singing", "sung"].includes(match.phase) ? singing(match.song) : waiting();
  });
  /** @type {(newMatch: Match, newOwn: HandView) => void} */
  function update(newMatch, newOwn) {
    if (newMatch.hasty) return;
    const { phase, player, fresh } = newMatch;
    const possible = giving?.wanted
      ? ["drawing", "turn"].includes(phase) && fresh.some(({ id }) => id === giving?.wanted?.id)
      : phase === "turn" && player === newOwn.seat;
    const same = JSON.stringify(newOwn) === JSON.stringify(own);
    [match, own] = [newMatch, newOwn];
    give(possible && same ? giving : null);
  }
  return { element, update };
}
