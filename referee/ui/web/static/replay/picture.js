// Draws a passage on a time axis. Colours and type are attributes, not styles, so that a saved picture needs no sheet.
import { svg } from "../shell/dom.js";
import { FONT, savePicture } from "../shell/pictures.js";
import { t } from "../shell/words.js";

/** @import { ExhibitView, FinishView, HeardView } from "views/shell" */
/** @typedef {Pick<HeardView, "start" | "end" | "text"> & Partial<HeardView>} Label A sound, or a game's own name for a stretch. */
/** @typedef {Omit<ExhibitView, "sounds"> & {sounds: Label[], race?: boolean, starts?: number[] | null}} Exhibit In a race, it may have the `starts` of the shouts. */

/** @typedef {{width: number, height: number, lanes: number[]}} Sheet The `lanes` are the heights at which labels stand. */

/** @type {Sheet} */
export const WIDE = { width: 1000, height: 290, lanes: [203, 232, 261] };
/** @type {Sheet} For a phone's width. Type keeps its size against the sheet, so it is drawn larger there. */
export const NARROW = { width: 440, height: 350, lanes: [203, 232, 261, 290, 319] };
const LEFT = 20;
export const WAVE = { top: 44, bottom: 164 };
const AXIS = 168;
/** The width of an average letter in a label, since text cannot be measured before it is in the page. */
const LETTER = 10.5;
/** Seconds between two noises that are drawn as one. */
const ONE_NOISE = 0.15;
const TICKS = [0.5, 1, 2, 5, 10, 30];
const INK = { paper: "#fffaf0", night: "#08363b", wave: "#7fd1c7", card: "#ff9f1c", late: "#ff7d93", dim: "#b9e0dc" };
const CALL = "#8fe08f";
const TYPE = { ...FONT, "font-size": 18 };
/** The room that a number on the axis needs. */
const TICK = 74;

const text = (x, y, fill, words, more) => svg("text", { x, y, fill, ...more }, words);
const box = (x, y, width, height, fill, more) =>
  svg("rect", { x, y, width: Math.max(0, width), height, fill, ...more });
const upright = (x, stroke, more) => svg("path", { d: `M${x} 30V${WAVE.bottom}`, stroke, "stroke-width": 3, ...more });
const within = (value, low, high) => Math.min(Math.max(value, low), high);

/** From seconds to the picture's units, and back. */
export function scale({ start, end }, { width }) {
  const perSecond = (width - 2 * LEFT) / Math.max(end - start, 0.1);
  return {
    x: (time) => LEFT + (time - start) * perSecond,
    time: (x) => within(start + (x - LEFT) / perSecond, start, end),
  };
}

/** @param {FinishView} finish */
export function gapText({ from, to, error, mark, shouts }) {
  const [before, last] = shouts.slice(-2);
  if (last && before) {
    const gap = { seconds: last.start - before.start, error: last.error + before.error };
    return t("page-picture-behind", { ...gap, exact: gap.error < 0.005 });
  }
  if (to == null) return t("page-picture-no-call");
  if (mark === "guess") return t("page-picture-about", { seconds: to - from });
  return t("page-picture-gap", { seconds: to - from, error: Math.max(error ?? 0, 0.01) });
}

function waveform(peaks, width) {
  const middle = (WAVE.top + WAVE.bottom) / 2;
  if (!peaks.length)
    return text(width / 2, middle + 30, INK.dim, t("page-picture-no-sound"), { "text-anchor": "middle" });
  const edge = (side) =>
    peaks.map((peak, at) => {
      const height = 0.5 + peak * (middle - WAVE.top - 4);
      return `${(LEFT + ((at + 0.5) * (width - 2 * LEFT)) / peaks.length).toFixed(1)},${(middle + side * height).toFixed(1)}`;
    });
  return svg("polygon", { class: "wave", points: [...edge(-1), ...edge(1).reverse()].join(" "), fill: INK.wave });
}

function axis({ start, end }, x, zero, width) {
  const step = TICKS.find((tick) => (end - start) / tick <= (width - LEFT) / TICK) ?? 60;
  const ticks = [];
  for (let at = Math.ceil((start - zero) / step) * step + 0; zero + at <= end; at += step) {
    ticks.push(
      box(x(zero + at) - 1, AXIS - 4, 2, 9, INK.dim),
      text(within(x(zero + at), 32, width - 32), AXIS + 23, INK.dim, t("page-picture-tick", { seconds: at }), {
        "text-anchor": "middle",
        "font-size": 16,
      }),
    );
  }
  return [box(LEFT, AXIS - 4, width - 2 * LEFT, 2, INK.dim), ticks];
}

function flag(x, room, colour, words, name) {
  const width = words.length * LETTER + 14;
  const left = within(x - width / 2, 2, room - width - 2);
  return svg(
    "g",
    { class: name },
    box(left, 6, width, 30, colour, { rx: 10 }),
    text(left + width / 2, 27, INK.night, words, { "text-anchor": "middle" }),
  );
}

/** @param {string} command As a words file spells it. */
export const commandName = (command) => t("page-command", { command });

/**
 * @param {Label} sound
 * @param {FinishView | null} finish
 */
function nameOf({ kind = "call", text: label, sure, start }, finish) {
  const shout = finish?.shouts.find((timed) => Math.abs(timed.start - start) < 0.002);
  if (finish && shout) {
    const player = [...shout.name].slice(0, 14).join("");
    return t("page-picture-shout", { player, seconds: shout.start - finish.from });
  }
  const said = label && kind === "command" ? commandName(label) : label;
  const sound = t("page-picture-sound", { kind, said: said ?? "" });
  return sure === false ? t("page-picture-doubted", { sound }) : sound;
}

/** A card slides, lands and settles, and that is one noise to the table. */
function joined(sounds) {
  const all = [];
  for (const sound of sounds) {
    const last = all.at(-1);
    if (sound.kind !== "noise" || last?.kind !== "noise" || sound.start - last.end > ONE_NOISE) all.push({ ...sound });
    else Object.assign(last, { end: Math.max(last.end, sound.end), sure: last.sure && sound.sure });
  }
  return all;
}

/** A bar for each sound, and its name in the first lane with room. Speech gets its place before noises do. */
function labels({ sounds, playback }, x, finish, { width, lanes }) {
  /** @type {number[][][]} */
  const taken = lanes.map(() => []);
  const own = (playback ?? []).map(({ start, end }) => ({ start, end, kind: "referee", text: null }));
  return [...joined(sounds), ...own]
    .sort((one, other) => Number(one.kind === "noise") - Number(other.kind === "noise"))
    .map((sound) => {
      const name = nameOf(sound, finish);
      const [from, to] = [sound.start, sound.end].map((time) => within(x(time), LEFT, width - LEFT));
      const left = Math.min(from, width - name.length * LETTER);
      const right = Math.max(to, left + name.length * LETTER) + 4;
      const lane = taken.findIndex((spans) => spans.every(([a, b]) => b <= left || a >= right));
      taken[lane]?.push([left, right]);
      const colour = { call: CALL, cluck: CALL, referee: INK.card }[sound.kind ?? "call"] ?? INK.dim;
      return svg(
        "g",
        { class: "sound" },
        svg("title", {}, name),
        box(from, lanes[Math.max(lane, 0)] - 2, Math.max(to - from, 4), 5, colour, { rx: 2 }),
        lane >= 0 && text(left, lanes[lane] + 20, colour, name),
      );
    });
}

/** @param {FinishView} finish */
function marks({ from, to, error, limit, mark, shouts }, x, starts, width) {
  const [card, deadline] = [x(from), x(from + limit)];
  const title = t("page-picture-mark", { mark: shouts.length ? "screen" : mark });
  return [
    deadline < width - LEFT && [
      box(deadline, WAVE.top, width - LEFT - deadline, WAVE.bottom - WAVE.top, INK.late, { opacity: 0.16 }),
      upright(deadline, INK.late),
      flag(deadline, width, INK.late, t("page-picture-limit", { seconds: limit })),
    ],
    to != null &&
      error != null && [
        box(x(to - error), WAVE.top, x(to + error) - x(to - error), WAVE.bottom - WAVE.top, CALL, { opacity: 0.35 }),
        svg("path", {
          d: `M${card} 56H${x(to)}m-10 -7l10 7l-10 7`,
          stroke: INK.paper,
          "stroke-width": 2,
          fill: "none",
        }),
      ],
    [to, ...starts, ...shouts.map(({ start }) => start)]
      .filter((time) => time != null)
      .map((time) => upright(x(time), CALL, { class: "start", d: `M${x(time)} ${WAVE.top}V${WAVE.bottom}` })),
    upright(card, INK.card, { "stroke-dasharray": mark === "guess" && "8 6" }),
    flag(card, width, INK.card, title, "mark"),
  ];
}

/**
 * @param {Exhibit} exhibit
 * @param {FinishView | null} finish
 * @param {Sheet} sheet
 */
export function drawing(exhibit, finish, sheet) {
  const [{ x }, { width, height }] = [scale(exhibit, sheet), sheet];
  return svg(
    "g",
    TYPE,
    box(0, 0, width, height, INK.night),
    waveform(exhibit.peaks, width),
    axis(exhibit, x, finish?.from ?? exhibit.start, width),
    labels(exhibit, x, finish, sheet),
    finish && marks(finish, x, exhibit.starts ?? [], width),
  );
}

/** Downloads the drawing under a title and a line of text. */
export function save(exhibit, finish, title, line) {
  const { width, height } = WIDE;
  const fitted = (words, size) => ({
    ...FONT,
    "font-size": Math.min(size, (1.75 * (width - 2 * LEFT)) / Math.max(words.length, 1)),
  });
  const sheet = svg(
    "svg",
    { viewBox: `0 -90 ${width} ${height + 90}` },
    box(0, -90, width, 90, INK.paper),
    text(LEFT, -48, INK.night, title, fitted(title, 32)),
    text(LEFT, -18, INK.night, line, fitted(line, 19)),
    drawing(exhibit, finish, WIDE),
  );
  return savePicture(sheet, t("page-replay-file"));
}
