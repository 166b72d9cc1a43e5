// The list of packs: add one from a file or from a past match, export one, delete one.
import { download } from "/practice/progress.js";
import { ask, Refusal, state } from "/shell/connection.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { when } from "/views/matches.js";
import { playerId } from "/views/names.js";

/** @import { Summary } from "views/parrattle" */

/** @param {File} file */
async function upload(file) {
  const { largest } = state.packs;
  if (file.size > largest)
    throw new Refusal(t("practice-page-too-large", { name: file.name, megabytes: largest / 1e6 }));
  const response = await fetch(`packs?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
  const { id, error } = await response.json();
  if (error) throw new Refusal(error);
  return id;
}

/** Each says whose progress it goes to. Somebody's own pack can be drilled as them, whoever is practising. */
function drillButtons(pack, owner) {
  const learner = state.learner?.player ?? "";
  const players = owner && playerId(owner) !== playerId(learner) ? [owner, learner] : [learner];
  async function drill(player) {
    await ask("learner.enter", { game: "parrattle", player });
    await ask("practice.drill", { pack });
  }
  return players.map((player) => button({ label: t("practice-page-drill", { player }), press: () => drill(player) }));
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
    if (
      !(await confirm(
        t("practice-page-delete-pack-question"),
        t("practice-page-delete-pack-text"),
        t("learner-page-delete"),
      ))
    )
      return;
    await ask("packs.delete", { id });
    await reload();
  }
  /** @param {Summary} summary */
  const pack = ({ id, title, prompts, voices, problem, player }) =>
    h(
      "li",
      { class: problem ? "foul" : id === added && "fair" },
      icon("cards"),
      h("p", {}, title, h("small", {}, problem ?? t("practice-page-pack-facts", { prompts, voices }))),
      !problem && drillButtons(id, player),
      !problem &&
        button({ label: t("practice-page-export"), press: () => download(`packs/${encodeURIComponent(id)}.zip`) }),
      id !== "starter" &&
        button({ symbol: "bin", "aria-label": t("practice-page-delete-pack"), press: () => remove(id) }),
    );
  /** @param {import("views/shell").Summary} summary */
  const match = ({ id, started, players, turns }) =>
    h(
      "li",
      {},
      h("p", {}, when(started), h("small", {}, t("practice-page-turns", { turns }))),
      h(
        "div.row",
        {},
        players.map((player) => button({ label: player, press: () => add(ask("packs.from_match", { id, player })) })),
      ),
    );
  const list = region("ul.list", { "aria-label": t("practice-page-packs") }, (/** @type {Summary[]} */ packs) =>
    packs.map(pack),
  );
  const refusal = h("p.refusal", { role: "alert" });
  const onchange = () => file.files[0] && add(upload(file.files[0])).finally(() => (file.value = ""));
  const file = h("input", { type: "file", accept: ".zip,.csv,.xlsx,.ods", hidden: true, onchange });
  const dealt = (await ask("play.past")).filter(
    ({ game, mode, turns }) => game === "parrattle" && mode === "dealt" && turns,
  );
  await reload();
  await dialog(t("practice-page-packs"), () => [
    list,
    h("div.row", {}, file, button({ label: t("practice-page-add-pack"), symbol: "plus", press: () => file.click() })),
    refusal,
    dealt.length > 0 &&
      h("fieldset", {}, h("legend", {}, t("practice-page-lost")), h("ul.list.lost", {}, dealt.map(match))),
  ]);
  return added;
}
