// The deck: its cards, and loading a table's own.
import { ask, Refusal } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { listed, t } from "/shell/words.js";
import { chip, LEVELS } from "./cards.js";
import { alphabetical } from "./entry.js";

/** @import { DeckView } from "views/pablo" */

const FILE = "pablo-deck.csv";

async function upload(file, largest) {
  if (file.size > largest) return t("pablo-page-deck-too-large", { name: file.name });
  const stopped = () => Promise.reject(new Refusal(t("page-not-running")));
  const sent = fetch(`${FILE}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
  return (await (await sent.catch(stopped)).json()).error;
}

export async function showDeck(language) {
  let deck;
  async function reload(problem) {
    deck = await ask("deck.show", { language });
    content.update({ ...deck, problem });
  }
  async function onchange({ target }) {
    const [file] = target.files;
    const problem = file && (await upload(file, deck.largest));
    target.value = "";
    await reload(problem);
  }
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.ods", hidden: true, onchange });
  const save = () => h("a", { href: FILE, download: "" }).click();
  const reset = () => ask("deck.reset").then(() => reload());
  /** @param {DeckView & {problem?: string}} shown */
  function draw({ own, cards, most, problem }) {
    const piles = LEVELS.map((level) => alphabetical(cards.filter((face) => face.level === level)));
    const count = (level, index) =>
      t("pablo-page-deck-level", { count: piles[index].length, level: t("pablo-level", { level }) });
    const levels = listed(LEVELS.map(count), "comma");
    return [
      h("p", {}, t("pablo-page-deck-contents", { own, count: cards.length, levels, most })),
      h(
        "div.row",
        {},
        button({ label: t("pablo-page-deck-load"), symbol: "plus", press: () => picker.click() }),
        button({ label: t("pablo-page-deck-save"), symbol: "cards", press: save }),
        own && button({ label: t("pablo-page-deck-reset"), symbol: "undo", press: reset }),
      ),
      problem && h("p.problem", { role: "alert" }, problem),
      h("small", {}, t("pablo-page-deck-hint")),
      h("div.chips", {}, piles.flat().map(chip)),
    ];
  }
  const content = region("div.pablo-deck", {}, draw);
  await reload();
  await dialog(t("pablo-page-deck-title"), () => [content, picker], { leave: t("pablo-page-done") });
}
