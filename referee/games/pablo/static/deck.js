// The deck: its cards, and loading a table's own.
import { Refusal, ask } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { LEVELS, chip } from "./cards.js";
import { alphabetical } from "./entry.js";

const FILE = "pablo-deck.csv";

async function upload(file, largest) {
  if (file.size > largest) return `${file.name} is too large for a deck. Save just the cards, as CSV.`;
  const stopped = () => Promise.reject(new Refusal("The referee is not running."));
  const reply = await fetch(`${FILE}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file }).catch(
    stopped,
  );
  return (await reply.json()).error;
}

export async function showDeck(language) {
  let deck;
  const reload = async (problem) => content.update({ ...(deck = await ask("deck.show", { language })), problem });
  async function onchange({ target }) {
    const [file] = target.files;
    const problem = file && (await upload(file, deck.largest));
    target.value = "";
    await reload(problem);
  }
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt", hidden: true, onchange });
  const content = region("div.pablo-deck", {}, ({ own, cards, most, problem }) => {
    const levels = Object.keys(LEVELS).map((level) => [
      level,
      alphabetical(cards.filter((face) => face.level === level)),
    ]);
    const counts = levels.map(([level, faces]) => `${faces.length} ${level}`).join(", ");
    return [
      h(
        "p",
        {},
        `${own ? "Your own" : "The usual"} ${cards.length} cards: ${counts}. Up to ${most} players can be dealt in.`,
      ),
      h(
        "div.row",
        {},
        button({ label: "Load a deck", symbol: "plus", press: () => picker.click() }),
        button({
          label: "Save the usual deck as CSV",
          symbol: "cards",
          press: () => h("a", { href: FILE, download: "" }).click(),
        }),
        own &&
          button({ label: "Use the usual deck", symbol: "undo", press: () => ask("deck.reset").then(() => reload()) }),
      ),
      problem && h("p.problem", { role: "alert" }, problem),
      h(
        "small",
        {},
        "Own the game? Type its cards into a spreadsheet, with the columns “level”, “en” and “pt”, and save it as CSV.",
      ),
      h(
        "div.chips",
        {},
        levels.map(([, faces]) => faces.map(chip)),
      ),
    ];
  });
  await reload();
  await dialog("The deck", () => [content, picker], { leave: "Done" });
}
