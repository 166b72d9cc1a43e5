// Past matches: carry one on, or delete it.
import { ask } from "../shell/connection.js";
import { contents } from "../shell/contents.js";
import { confirm, dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { menu } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { listed, t } from "../shell/words.js";
import { playerId } from "./names.js";
import { keptSound } from "./settings.js";

/** @import { Summary } from "views/shell" */

export const when = (started) =>
  new Date(started).toLocaleString(t("page-locale"), { dateStyle: "medium", timeStyle: "short" });

/** @param {Summary} match */
function facts({ started, turns, winner }) {
  const values = { started: when(started), turns };
  return winner ? t("page-matches-won", { ...values, winner }) : t("page-matches-unfinished", values);
}

/** @param {Summary} match */
const kind = ({ game, mode }) =>
  t("page-matches-kind", { game: contents.games.includes(game) ? t(`${game}-title`) : game, mode });

async function press() {
  /** @type {Summary[]} */
  let all = [];
  let chosen = null;
  function show(player) {
    chosen = player;
    list.update(all.filter(({ players }) => player === null || players.map(playerId).includes(player)));
  }
  async function reload() {
    all = await ask("play.past");
    show(chosen);
  }
  async function remove(id) {
    const sure = await confirm(
      t("page-matches-delete-ask"),
      t("page-matches-delete-text"),
      t("page-matches-delete-yes"),
    );
    if (!sure) return;
    await ask("play.delete", { id });
    await reload();
  }
  /** @param {Summary} match */
  function row(match) {
    const { id, players, winner, problem } = match;
    const label = t(winner ? "page-matches-open" : "page-matches-carry-on");
    return h(
      "li",
      {},
      icon(winner ? "crown" : "cards"),
      h(
        "p",
        {},
        !problem && h("small", {}, kind(match)),
        listed(players, "comma") || id,
        h("small", {}, problem ?? facts(match)),
      ),
      !problem && button({ label, press: () => ask("play.resume", { id }) }),
      button({ symbol: "bin", "aria-label": t("page-matches-delete"), press: () => remove(id) }),
    );
  }
  const list = region("ul.list", {}, (matches) =>
    matches.length ? matches.map(row) : h("li", {}, t("page-matches-none")),
  );
  await reload();
  const names = new Map(all.toReversed().flatMap(({ players }) => players.map((name) => [playerId(name), name])));
  const players = [
    [null, t("page-matches-everybody")],
    ...[...names].sort(([one], [other]) => one.localeCompare(other)),
  ];
  const filter = names.size > 0 && menu(t("page-matches-filter"), players, null, show);
  await dialog(t("page-matches"), () => [filter, list, h("small", {}, keptSound())]);
}

export const pastMatches = { label: t("page-matches"), symbol: "clock", press };
