// A household's own words for a game's calls, each of which can be tried at once.
import { ask, Refusal, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { menu } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { levelMeter } from "./microphone.js";

/** @import { WordView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */

/**
 * @param {{game: string, language: string}} chosen
 * @param {WordView} view
 */
function row(chosen, { word, ways, warning }) {
  const note = h("small", { role: "status" }, warning);
  async function onchange({ target }) {
    try {
      const changed = await ask("words.change", { ...chosen, word, text: target.value });
      target.value = changed.ways.join(", ");
      note.textContent = changed.warning;
      target.removeAttribute("aria-invalid");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      note.textContent = error.message;
      target.setAttribute("aria-invalid", "true");
    }
  }
  const box = { type: "text", value: ways.join(", "), maxlength: 110, spellcheck: "false", autocomplete: "off" };
  const input = h("input", { ...box, "aria-label": t("words-page-ways", { word }), onchange });
  return h("li", { "data-word": word, lang: chosen.language }, h("b", {}, word), input, note);
}

/** @param {typeof state} now */
function hearing({ words: { heard }, sound, play }) {
  if (play.match) return "playing";
  if (!sound.ready) return "deaf";
  if (!heard) return "waiting";
  if (!heard.words.length) return "other";
  return heard.sure ? "sure" : "unsure";
}

/** @param {{follow: Follow}} dialog */
function content({ follow }) {
  const { languages, with_calls: games } = state.words;
  const menus = h("div.row", {});
  const list = h("ul.own-words", {});
  const status = h("p", { role: "status" });
  async function open(game, wanted) {
    const language = languages[game].some(([code]) => code === wanted) ? wanted : languages[game][0][0];
    const words = await ask("words.open", { game, language });
    const titles = games.map((name) => [name, t(`${name}-title`)]);
    menus.replaceChildren(
      menu(t("words-page-game"), titles, game, (other) => open(other, language)),
      menu(t("words-page-language"), languages[game], language, (other) => open(game, other)),
    );
    list.replaceChildren(...words.map((word) => row({ game, language }, word)));
  }
  follow((now) => {
    const heard = hearing(now);
    const text = t("words-page-heard", { state: heard });
    if (status.textContent !== text) status.textContent = text;
    for (const item of list.querySelectorAll("li")) {
      item.className = now.words.heard?.words.includes(item.dataset.word ?? "") ? heard : "";
    }
  });
  open(games.includes(state.settings.game) ? state.settings.game : games[0], document.documentElement.lang);
  return [menus, h("small", {}, t("words-page-intro")), list, h("div.row.trying", {}, levelMeter(follow), status)];
}

async function press() {
  await dialog(t("words-page-title"), content, { leave: t("page-done") });
  await ask("words.away");
}

export const ownWords = () =>
  h(
    "fieldset",
    {},
    h("legend", {}, t("words-page-title")),
    h("div.row", {}, button({ label: t("words-page-open"), symbol: "plus", press })),
  );
