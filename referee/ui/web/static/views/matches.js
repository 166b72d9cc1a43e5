// Past matches: carry one on, or delete it.
import { ask } from "../shell/connection.js";
import { confirm, dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { keptSound } from "./settings.js";

export const when = (started) =>
  new Date(started).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

async function press() {
  const reload = async () => list.update(await ask("play.past"));
  async function remove({ id }) {
    if (!(await confirm("Delete this match?", "Its record and its sound will be gone for good.", "Delete"))) return;
    await ask("play.delete", { id });
    await reload();
  }
  function row(match) {
    const { id, players, turns, winner, problem } = match;
    const facts =
      problem ??
      `${when(match.started)} · ${turns} ${turns === 1 ? "turn" : "turns"} · ${winner ? `${winner} won` : "unfinished"}`;
    return h(
      "li",
      {},
      icon(winner ? "crown" : "cards"),
      h("p", {}, players.join(", ") || id, h("small", {}, facts)),
      !problem && button({ label: winner ? "Open" : "Carry on", press: () => ask("play.resume", { id }) }),
      button({ symbol: "bin", "aria-label": "Delete this match", press: () => remove(match) }),
    );
  }
  const list = region("ul.list", {}, (matches) => (matches.length ? matches.map(row) : h("li", {}, "No matches yet.")));
  await reload();
  await dialog("Past matches", () => [list, h("small", {}, keptSound())]);
}

export const pastMatches = { label: "Past matches", symbol: "clock", press };
