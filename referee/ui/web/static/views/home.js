// The first screen: who plays, and the chosen game's own set-up.
import { ask, state } from "../shell/connection.js";
import { h, icon, measured, region } from "../shell/dom.js";
import { choice, menu } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { languageOf, playerId, setLanguage } from "./houserules.js";
import { languageSwitch } from "./language.js";
import { microphone } from "./microphone.js";
import { quitButton } from "./program.js";

/** @import { Limits } from "views/shell" */
/** @import { ButtonOptions } from "../shell/keys.js" */
/** @import { Screen } from "../shell/router.js" */

/** The first seat's name that nobody has. */
function freeName(players, seat = 1) {
  const name = t("page-home-seat", { seat });
  return players.map(playerId).includes(playerId(name)) ? freeName(players, seat + 1) : name;
}

/**
 * A seat's language, which is the page's until it is chosen. It is kept by name, so it is saved again under a new one.
 * @param {() => string} name
 * @param {string[][]} languages
 */
function languageMenu(name, seat, languages) {
  let chosen = languageOf(name());
  const save = (code) => {
    chosen = code;
    if (name()) setLanguage(name(), code);
  };
  const shown = chosen ?? languageOf("") ?? document.documentElement.lang;
  const element = menu(t("words-page-player", { seat: seat + 1 }), languages, shown, save);
  function renamed() {
    chosen = (name() && languageOf(name())) || chosen;
    if (!chosen) return;
    element.selectedIndex = Math.max(
      languages.findIndex(([code]) => code === chosen),
      0,
    );
    save(chosen);
  }
  return { element, renamed };
}

/**
 * @param {string[]} players
 * @param {GamePage} game
 */
function playerList(players, game, changed) {
  const { least, most, nameLength } = game.limits();
  const languages = state.words.languages[game.name];
  const listen = () => ask("sound.listen_for", { game: game.name, players: players.filter(Boolean) });
  const element = h("fieldset.players", {});
  function draw() {
    function row(name, seat) {
      const language = languageMenu(() => players[seat], seat, languages);
      return h(
        "div",
        {},
        h("input", {
          value: name,
          maxlength: nameLength,
          autocomplete: "off",
          spellcheck: "false",
          "aria-label": t("page-home-player", { seat: seat + 1 }),
          onfocus: ({ target }) => target.select(),
          oninput: ({ target }) => changed(players.splice(seat, 1, target.value.trim())),
          onchange: () => {
            language.renamed();
            listen();
          },
        }),
        languages.length > 1 && language.element,
        players.length > least &&
          button({
            symbol: "foul",
            look: "bare",
            "aria-label": t("page-home-remove", { seat: seat + 1 }),
            press: () => edit(seat, 1),
          }),
      );
    }
    // The ears change over while the names are being typed.
    listen();
    const add = () => edit(players.length, 0, freeName(players));
    element.replaceChildren(
      h("legend", {}, t("page-home-players")),
      h(
        "div",
        {},
        players.map(row),
        players.length < most && button({ label: t("page-home-add"), symbol: "plus", press: add }),
      ),
    );
  }
  function edit(seat, removed, ...added) {
    players.splice(seat, removed, ...added);
    draw();
    changed();
    element.querySelectorAll("input")[Math.min(seat, players.length - 1)].focus();
  }
  draw();
  return element;
}

const mode = (value, symbol, title, text) => [value, icon(symbol), h("span", {}, title, h("small", {}, text))];

/** Dealt cards or real ones. `dealtTitle` says where the dealt ones are. */
export const modeChoice = (chosen, change, dealtTitle) =>
  choice(
    t("page-home-mode"),
    [
      mode("dealt", "screen", dealtTitle, t("page-home-dealt-text")),
      mode("real", "cards", t("page-home-real"), t("page-home-real-text")),
    ],
    chosen,
    change,
    "wide",
  );

/**
 * @typedef {object} GameSetup A game's own part of the home screen.
 * @property {unknown} form
 * @property {ButtonOptions[]} doors Its buttons at the foot of the screen.
 * @property {() => unknown} start
 * @property {() => void} playersChanged
 */
/**
 * @typedef {object} GamePage The default export of a game's `page.js`.
 * @property {string} name The messages `NAME-title` and `NAME-tagline` head the home screen.
 * @property {string[]} [styles] Files beside the module.
 * @property {Screen[]} screens
 * @property {() => void} [begin] Runs once, as the page starts.
 * @property {() => Element} picture
 * @property {() => Limits} limits
 * @property {(players: string[], redraw: () => void) => GameSetup} setup It reads `players`, which is edited in place.
 */

/**
 * @param {GamePage[]} games
 * @param {(Omit<ButtonOptions, "press"> & {press: (players: string[]) => unknown})[]} doors
 * @returns {Screen}
 */
export const home = (games, doors) => ({
  when: () => true,
  build({ follow }) {
    const players = state.settings.players.length
      ? [...state.settings.players]
      : [1, 2].map((seat) => t("page-home-seat", { seat }));
    const page = region("div.welcome", {}, ([index]) => {
      const game = games[index];
      while (players.length < game.limits().least) players.push(freeName(players));
      const setup = game.setup(players, () => page.update([index, game.limits()]));
      const onsubmit = (event) => {
        event.preventDefault();
        setup.start();
      };
      return [
        h(
          "section.hero",
          {},
          game.picture(),
          measured(h("h1", {}, t(`${game.name}-title`))),
          h("p", {}, t(`${game.name}-tagline`)),
        ),
        h(
          "form.panel",
          { onsubmit },
          playerList(players, game, setup.playersChanged),
          setup.form,
          button({ label: t("page-home-start"), symbol: "play", key: "Space", look: "main", type: "submit" }),
        ),
        h(
          "nav",
          {},
          setup.doors.map((door) => button(door)),
          doors.map((door) => button({ ...door, press: () => door.press(players) })),
        ),
      ];
    });
    const last = games.findIndex(({ name }) => name === state.settings.game);
    page.update([last]);
    const titles = games.map((game, index) => [index, t(`${game.name}-title`)]);
    return h(
      "main.home",
      {},
      h(
        "header.bar",
        {},
        h("span.brand", {}, h("img", { src: "icon.svg", alt: "" }), t("page-name")),
        games.length > 1 && choice(t("page-home-game"), titles, last, (index) => page.update([index]), "games"),
        microphone(follow),
        languageSwitch(),
        quitButton(t("page-quit")),
      ),
      page,
    );
  },
});
