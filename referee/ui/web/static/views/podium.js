// Draws the evening's podium, in a form that can be saved as a picture.
import { svg } from "../shell/dom.js";
import { FONT } from "../shell/pictures.js";
import { listed, t } from "../shell/words.js";
import { COLOURS } from "./names.js";

/** @import { EveningView, RankView } from "views/shell" */

const WIDTH = 900;
const FLOOR = 430;
const STEP = { width: 230, heights: [200, 145, 100] };
/** The best in the middle, the second to its left and the third to its right. */
const MIDDLES = [0, -1, 1].map((side) => WIDTH / 2 + side * (STEP.width + 16));
const ROW = 34;
const INK = { paper: "#fffaf0", night: "#08363b", dim: "#b9e0dc", dark: "#2a1d3d", gold: "#ff9f1c" };

/** Set smaller where it would be wider than `room`. An average letter is 0.6 of its size. */
const text = (x, y, words, size, fill, room = WIDTH - 40) =>
  svg("text", { x, y, fill, "font-size": Math.min(size, room / (0.6 * words.length)) }, words);

/** @param {RankView} rank */
function step({ place, player, colour, points, won }, index) {
  const [x, height] = [MIDDLES[index], STEP.heights[place - 1]];
  const top = FLOOR - height;
  const block = { x: x - STEP.width / 2, y: top, width: STEP.width, height, rx: 14 };
  const crown = { d: "M-26 0l-6-36l19 15l13-24l13 24l19-15l-6 36z", fill: INK.gold };
  return [
    svg("rect", { ...block, fill: COLOURS[colour ?? ""] ?? INK.dim }),
    place === 1 && svg("path", { ...crown, transform: `translate(${x} ${top - 62})` }),
    text(x, top - 16, player, 38, INK.paper, STEP.width),
    text(x, top + 54, String(place), 52, INK.dark),
    text(x, top + 84, t("evening-page-tally", { points, won }), 19, INK.dark, STEP.width - 12),
  ];
}

/** @param {EveningView} evening */
export function podium({ standings, games, began }) {
  const rest = standings.slice(MIDDLES.length);
  const height = FLOOR + 28 + ROW * Math.ceil(rest.length / 2);
  const date = new Date(began ?? 0).toLocaleDateString(t("page-locale"), { dateStyle: "long" });
  const titles = listed([...new Set(games)].map((game) => t(`${game}-title`)));
  /** @param {RankView} rank */
  const line = ({ place, player, points, won }, index) => {
    const x = rest.length === 1 ? WIDTH / 2 : (WIDTH / 4) * (1 + 2 * (index % 2));
    const words = `${place}. ${player} · ${t("evening-page-tally", { points, won })}`;
    return text(x, FLOOR + ROW * (1 + Math.floor(index / 2)) + 6, words, 22, INK.paper, WIDTH / 2 - 20);
  };
  return svg(
    "svg",
    { class: "podium", viewBox: `0 0 ${WIDTH} ${height}`, role: "group", ...FONT, "text-anchor": "middle" },
    svg("rect", { width: WIDTH, height, fill: INK.night }),
    text(WIDTH / 2, 56, t("evening-page-heading", { date }), 36, INK.paper),
    text(WIDTH / 2, 90, t("evening-page-games", { count: games.length, titles }), 21, INK.dim),
    standings.slice(0, MIDDLES.length).map(step),
    rest.map(line),
  );
}
