// Who sits at the table for the next game: typed, picked from the known players, or joined by phone.
import { ask, state } from "../shell/connection.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { dot, mark, nameTag, playerId } from "./names.js";
import { editPerson, everybody, personOf } from "./people.js";
import { phones } from "./phones.js";

/** @import { Follow } from "../shell/connection.js" */
/** @import { GamePage } from "./home.js" */

/**
 * @typedef {object} Lineup
 * @property {(name: string) => boolean} has
 * @property {() => boolean} hasRoom
 * @property {(name: string) => void} seat
 * @property {(old: string, name: string | null) => void} rename
 */
/** Known players who are offered under the seats. The rest are under Players. */
const OFFERED = 4;
const MOST_SEATS = 8;

const seatName = (seat) => t("page-home-seat", { seat });
const isSeatName = (name) => Array.from({ length: MOST_SEATS }, (_, at) => seatName(at + 1)).includes(name);
const phoneOf = (name) => state.phones.seats.find((phone) => playerId(phone.name) === playerId(name));

/** @param {Follow} follow */
export function lineup(follow) {
  /** It is edited in place, since a game's set-up reads it. */
  const players = state.settings.players.length ? [...state.settings.players] : [1, 2].map(seatName);
  const element = h("fieldset.players", {});
  /** @type {GamePage} */
  let game;
  let changed = () => {};
  /** What shows each seat's colour and marks, and then the known players who have no seat. */
  let badges = [];

  const has = (name) => players.map(playerId).includes(playerId(name));
  /** The first seat's name that nobody has. */
  const freeName = (seat = 1) => (has(seatName(seat)) ? freeName(seat + 1) : seatName(seat));
  /** A seat that still has the name that it came with, and no phone. */
  const spare = () => players.findIndex((name) => !name || (isSeatName(name) && !phoneOf(name)?.taken));
  const hasRoom = () => spare() >= 0 || players.length < game.limits().most;

  function report() {
    const named = players.filter(Boolean);
    ask("people.seat", { players: named });
    // The ears change over while the names are being typed.
    ask("sound.listen_for", { game: game.name, players: named });
  }

  const badge = (seat) =>
    region("span.badge-of", {}, ({ person, phone }) => {
      const press = () => players[seat] && editPerson(players[seat], own);
      const options = { look: "bare", "aria-label": t("people-page-card", { seat: seat + 1 }), press };
      return button(options, dot(person?.colour), person && mark(person), phone && icon("phone"));
    });

  function row(name, seat) {
    const remove = { symbol: "foul", look: "bare", "aria-label": t("page-home-remove", { seat: seat + 1 }) };
    const input = h("input", {
      value: name,
      maxlength: game.limits().nameLength,
      autocomplete: "off",
      spellcheck: "false",
      "aria-label": t("page-home-player", { seat: seat + 1 }),
      onfocus: ({ target }) => target.select(),
      oninput({ target }) {
        players[seat] = target.value.trim();
        changed();
        refresh();
      },
      onchange: report,
    });
    return h(
      "div",
      {},
      badges[seat],
      input,
      players.length > game.limits().least && button({ ...remove, press: () => edit(seat, 1) }),
    );
  }

  const offers = region("div.offers", {}, (people) =>
    people.map((person) =>
      button({ name: `seat ${person.name}`, symbol: "plus", press: () => seat(person.name) }, nameTag(person)),
    ),
  );

  function refresh() {
    for (const [seat, name] of players.entries())
      badges[seat]?.update({ person: personOf(name), phone: phoneOf(name)?.taken });
    const absent = state.people.known.filter(({ name }) => !has(name) && !isSeatName(name));
    offers.update(hasRoom() ? absent.slice(0, OFFERED) : []);
  }

  function draw() {
    while (players.length < game.limits().least) players.push(freeName());
    badges = [...players.keys()].map(badge);
    const add = { label: t("page-home-add"), symbol: "plus", press: () => edit(players.length, 0, freeName()) };
    element.replaceChildren(
      h("legend", {}, t("page-home-players")),
      h("div", {}, players.map(row), players.length < game.limits().most && button(add)),
      offers,
    );
    refresh();
    report();
    changed();
  }

  function edit(seat, removed, ...added) {
    players.splice(seat, removed, ...added);
    draw();
    element.querySelectorAll("input")[Math.min(seat, players.length - 1)].focus();
  }

  function seat(name) {
    if (has(name) || !hasRoom()) return;
    players[spare() < 0 ? players.length : spare()] = name;
    draw();
  }

  /** With no new name, they leave the table. */
  function rename(old, name) {
    players.splice(0, Infinity, ...players.flatMap((one) => (playerId(one) === playerId(old) ? (name ?? []) : one)));
    draw();
  }

  let group = state.evening.new_group;
  const arrived = new Set();
  follow(({ people, evening }) => {
    if (evening.new_group !== group) {
      group = evening.new_group;
      players.splice(0, Infinity, ...[1, 2].map(seatName));
      draw();
    }
    for (const name of people.arrivals.filter((name) => !arrived.has(name) && hasRoom())) {
      arrived.add(name);
      seat(name);
    }
    refresh();
  });

  const own = {
    players,
    has,
    hasRoom,
    seat,
    rename,
    doors: [{ label: t("people-page-title"), symbol: "people", press: () => everybody(own) }, phones()],
    /**
     * Gives its part of that game's form.
     * @param {GamePage} chosen
     * @param {() => void} tell Is called whenever `players` changes.
     */
    form(chosen, tell) {
      [game, changed] = [chosen, tell];
      draw();
      return element;
    },
  };
  return own;
}
