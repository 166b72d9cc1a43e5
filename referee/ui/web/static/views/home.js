// The first screen: who plays, and the chosen game's own set-up.
import { ask, state } from "../shell/connection.js";
import { h, icon, measured, region } from "../shell/dom.js";
import { choice } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { tonight } from "./evening.js";
import { languageSwitch } from "./language.js";
import { lineup } from "./lineup.js";
import { microphone } from "./microphone.js";
import { quitButton } from "./program.js";

/** @import { Limits } from "views/shell" */
/** @import { ButtonOptions } from "../shell/keys.js" */
/** @import { Screen } from "../shell/router.js" */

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
 * @property {(file: File) => unknown} [dropped] Takes a file that is dropped on the page outside any dialog.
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
    const seated = lineup(follow);
    const { players } = seated;
    const evening = tonight(follow);
    const page = region("div.welcome", {}, ([index]) => {
      const game = games[index];
      const setup = game.setup(players, () => page.update([index, game.limits()]));
      const onsubmit = async (event) => {
        event.preventDefault();
        const coached = event.submitter?.name === "coached";
        await setup.start();
        if (coached) await ask("play.coach", { on: true });
      };
      return [
        h(
          "section.hero",
          {},
          game.picture(),
          measured(h("h1", {}, t(`${game.name}-title`))),
          h("p", {}, t(`${game.name}-tagline`)),
          evening,
        ),
        h(
          "form.panel",
          { onsubmit },
          seated.form(game, setup.playersChanged),
          setup.form,
          h(
            "div.start",
            {},
            button({ label: t("page-home-start"), symbol: "play", key: "Space", look: "main", type: "submit" }),
            button({ label: t("page-home-coached"), name: "coached", symbol: "book", key: "T", type: "submit" }),
          ),
        ),
        h(
          "nav",
          {},
          [...setup.doors, ...seated.doors].map((door) => button(door)),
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
