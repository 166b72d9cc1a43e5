// What to say next, so that a game with real cards needs no key.
import { listed, t } from "/shell/words.js";
import { chores } from "./song.js";

/** @import { SongView } from "views/pablo" */
/** @import { Match } from "./match.js" */
/** @typedef {{tone?: string, title?: string, text?: string, more?: string}} Words */

/** @type {(match: Match, song: SongView) => Words} */
function afterSong({ players }, { singer, namer, lines, token, throwing, thrower }) {
  const other = players[(namer + 1) % players.length === singer ? namer : (namer + 1) % players.length].name;
  if (throwing && thrower === null) {
    return { tone: "unsure", title: t("pablo-page-who-threw"), text: t("pablo-page-aloud-thrower", { name: other }) };
  }
  if (thrower !== null) {
    const title = t("pablo-page-which-word", { name: players[thrower].name });
    return { tone: "unsure", title, text: t("pablo-page-aloud-fault", { token }) };
  }
  const { name } = players[namer];
  const last = lines.find(({ seat }) => seat === namer)?.cards.at(-1);
  if (!last) return { title: t("pablo-page-which-cards", { name }), text: t("pablo-page-aloud-cards") };
  return {
    text: t("pablo-page-aloud-more", { name }),
    more: t("pablo-page-aloud-others", { name: other, word: last.word }),
  };
}

/**
 * The banner's words, where they differ from those for keys.
 * @type {(match: Match) => Words}
 */
export function aloud(match) {
  const { mode, phase, players, player, song } = match;
  if (mode !== "real") return {};
  if (song && phase === "sung") return afterSong(match, song);
  if (phase === "question") return { more: t("pablo-page-aloud-decide") };
  if (phase === "paused") return { more: t("pablo-page-aloud-go-on") };
  if (phase === "over") return { more: t("pablo-page-aloud-again") };
  const { name } = players[player ?? 0];
  if (phase === "race") {
    return {
      text: match.hasty
        ? t("pablo-page-aloud-hasty", { name, named: Boolean(match.card) })
        : t("pablo-page-aloud-race", { name }),
    };
  }
  if (phase !== "turn") return {};
  return { text: listed([...chores(match), t("pablo-page-aloud-turn", { name })], "space") };
}
