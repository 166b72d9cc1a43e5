// The evening: its standings on the home screen, the story of each game on the winner's screen, and the podium.
import { replayRuling } from "../replay/ruling.js";
import { ask, state } from "../shell/connection.js";
import { confirm, dialog } from "../shell/dialog.js";
import { h, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { savePicture } from "../shell/pictures.js";
import { t } from "../shell/words.js";
import { podium } from "./podium.js";
import { ranking } from "./standings.js";

/** @import { EveningView, HighlightView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */

export function newGroupButton(close) {
  async function press() {
    const label = t("evening-page-new-group");
    if (await confirm(t("evening-page-new-group-ask"), t("evening-page-new-group-text"), label)) {
      await ask("evening.new_group");
      close();
    }
  }
  return button({ label: t("evening-page-new-group"), symbol: "people", look: "quit", press });
}

function showPodium() {
  const picture = podium(state.evening);
  const name = `${t("evening-page-file")}-${state.evening.began?.slice(0, 10)}`;
  const save = { label: t("page-replay-save"), key: "D", look: "main", press: () => savePicture(picture, name) };
  return dialog(t("evening-page-podium"), ({ close }) => [
    picture,
    h("div.row", {}, button(save), newGroupButton(close)),
  ]);
}

/** @param {EveningView} evening */
const standingsPanel = ({ standings, games }) =>
  h(
    "section.tonight",
    {},
    h(
      "header",
      {},
      h("h2", {}, t("evening-page-after", { count: games.length })),
      button({ label: t("evening-page-podium"), symbol: "podium", key: "Shift+E", press: showPodium }),
    ),
    ranking(standings),
  );

/**
 * For the home screen. It is empty until a game has been won.
 * @param {Follow} follow
 */
export function tonight(follow) {
  const element = region("div", {}, (evening) => evening.standings.length > 0 && standingsPanel(evening));
  follow(({ evening }) => element.update(evening));
  return element;
}

/**
 * For a game's table. It is hidden until the game is over.
 * @param {Follow} follow
 * @param {(exhibit: any) => any} [worded] Puts a replay's labels into the game's own words.
 */
export function finale(follow, worded) {
  /** @param {HighlightView} highlight */
  function line({ title, players, figure, turn }) {
    const press = () => turn && replayRuling({ turn, title: `${title} · ${players}`, worded });
    return h(
      "li",
      {},
      h("p", {}, h("small", {}, title), h("b", {}, players), " ", h("span", {}, figure)),
      turn !== null && button({ "aria-label": t("evening-page-replay"), symbol: "play", press }),
    );
  }
  const element = region("div.finale", {}, (/** @type {EveningView} */ evening) => [
    evening.story.length > 0 &&
      h(
        "section.story",
        {},
        h("header", {}, h("h2", {}, t("evening-page-story"))),
        h("ul", {}, evening.story.map(line)),
      ),
    evening.counted && standingsPanel(evening),
  ]);
  follow(({ evening, play }) => {
    element.hidden = play.match?.phase !== "over";
    element.update(evening);
  });
  return element;
}
