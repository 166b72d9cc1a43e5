// The list of packs: add one from a file or from a past match, export one, delete one.
import { Refusal, ask, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { when } from "/views/matches.js";
import { download } from "./progress.js";

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

async function upload(file) {
  const { largest } = state.packs;
  if (file.size > largest) throw new Refusal(`${file.name} is over ${largest / 1e6} MB. Split it into smaller packs.`);
  const response = await fetch(`packs?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
  const { id, error } = await response.json();
  if (error) throw new Refusal(error);
  return id;
}

/** Resolves to the id of the last pack that was added. */
export async function packList() {
  let added;
  const reload = async () => list.update(await ask("packs.all"));
  async function add(making) {
    refusal.textContent = "";
    try {
      added = await making;
    } catch (error) {
      // It names a row to mend, so it stays for longer than a notice would.
      if (!(error instanceof Refusal)) throw error;
      refusal.textContent = error.message;
    }
    await reload();
  }
  async function remove(id) {
    if (!(await confirm("Delete this pack?", "Its prompts and recordings will be gone for good.", "Delete"))) return;
    await ask("packs.delete", { id });
    await reload();
  }
  const pack = ({ id, title, prompts, voices, problem }) =>
    h(
      "li",
      { class: problem ? "foul" : id === added && "fair" },
      icon("cards"),
      h("p", {}, title, h("small", {}, problem ?? `${counted(prompts, "prompt")} · ${counted(voices, "voice")}`)),
      !problem && button({ label: "Drill", press: () => ask("practice.drill", { pack: id }) }),
      !problem && button({ label: "Export", press: () => download(`packs/${encodeURIComponent(id)}.zip`) }),
      id !== "starter" && button({ symbol: "bin", "aria-label": "Delete this pack", press: () => remove(id) }),
    );
  const match = ({ id, started, players, turns }) =>
    h(
      "li",
      {},
      h("p", {}, when(started), h("small", {}, counted(turns, "turn"))),
      h(
        "div.row",
        {},
        players.map((player) => button({ label: player, press: () => add(ask("packs.from_match", { id, player })) })),
      ),
    );
  const list = region("ul.list", { "aria-label": "Packs" }, (packs) => packs.map(pack));
  const refusal = h("p.refusal", { role: "alert" });
  const onchange = () => file.files[0] && add(upload(file.files[0])).finally(() => (file.value = ""));
  const file = h("input", { type: "file", accept: ".zip,.csv", hidden: true, onchange });
  const dealt = (await ask("play.past")).filter(
    ({ game, mode, turns }) => game === "parrattle" && mode === "dealt" && turns,
  );
  await reload();
  await dialog("Packs", () => [
    list,
    h("div.row", {}, file, button({ label: "Add a zip or a prompts.csv", symbol: "plus", press: () => file.click() })),
    refusal,
    dealt.length > 0 &&
      h(
        "fieldset",
        {},
        h("legend", {}, "Make a pack of the turns that someone lost"),
        h("ul.list.lost", {}, dealt.map(match)),
      ),
  ]);
  return added;
}
