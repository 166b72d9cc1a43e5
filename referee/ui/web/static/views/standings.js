// The evening's standings as a list, for the table and for a phone.
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { nameTag } from "./names.js";

/** @import { RankView } from "views/shell" */

/** @param {RankView[]} standings */
export const ranking = (standings) =>
  h(
    "ol.ranking",
    { "aria-label": t("evening-page-tonight") },
    standings.map(({ place, player: name, colour, points, gained }) =>
      h(
        "li",
        { class: place === 1 && "leader" },
        h("b", {}, place),
        nameTag({ name, colour }),
        h("small", {}, gained !== null && `+${gained}`),
        h("b", { title: t("evening-page-points", { points }) }, points),
      ),
    ),
  );
