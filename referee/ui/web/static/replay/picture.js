// Draws a passage on a time axis. Colours and type are attributes, not styles, so that a saved picture needs no sheet.
import { svg } from "../shell/dom.js";

export const WIDTH = 1000;
const LEFT = 20;
const SPAN = WIDTH - 2 * LEFT;
export const WAVE = { top: 44, bottom: 164 };
const AXIS = 168;
const LANES = [203, 232, 261];
export const HEIGHT = 290;
/** The width of an average letter in a label, since text cannot be measured before it is in the page. */
const LETTER = 10.5;
/** Seconds between two noises that are drawn as one. */
const ONE_NOISE = 0.15;
const TICKS = [0.5, 1, 2, 5, 10, 30];
const INK = { paper: "#fffaf0", night: "#08363b", wave: "#7fd1c7", card: "#ff9f1c", late: "#ff7d93", dim: "#b9e0dc" };
const CALL = "#8fe08f";
const FONT = { "font-family": "Ubuntu, 'Segoe UI', Roboto, Arial, sans-serif", "font-weight": 700, "font-size": 18 };
const KINDS = { filler: "um…", stutter: "stutter", other: "talk", noise: "noise" };

const text = (x, y, fill, words, more) => svg("text", { x, y, fill, ...more }, words);
const box = (x, y, width, height, fill, more) =>
  svg("rect", { x, y, width: Math.max(0, width), height, fill, ...more });
const upright = (x, stroke, more) => svg("path", { d: `M${x} 30V${WAVE.bottom}`, stroke, "stroke-width": 3, ...more });
const within = (value, low, high) => Math.min(Math.max(value, low), high);

/** From seconds to the picture's units, and back. */
export function scale({ start, end }) {
  const perSecond = SPAN / Math.max(end - start, 0.1);
  return {
    x: (time) => LEFT + (time - start) * perSecond,
    time: (x) => within(start + (x - LEFT) / perSecond, start, end),
  };
}

export function gapText({ from, to, error, mark, shouts }) {
  if (shouts.length > 1) return `${(shouts.at(-1).start - shouts.at(-2).start).toFixed(2)} s behind`;
  if (to == null) return "No call";
  if (mark === "guess") return `About ${(to - from).toFixed(1)} s`;
  return `${(to - from).toFixed(2)} s ± ${Math.max(error, 0.01).toFixed(2)}`;
}

function waveform(peaks) {
  const middle = (WAVE.top + WAVE.bottom) / 2;
  if (!peaks.length) return text(WIDTH / 2, middle + 30, INK.dim, "No sound was kept", { "text-anchor": "middle" });
  const edge = (side) =>
    peaks.map((peak, at) => {
      const height = 0.5 + peak * (middle - WAVE.top - 4);
      return `${(LEFT + ((at + 0.5) * SPAN) / peaks.length).toFixed(1)},${(middle + side * height).toFixed(1)}`;
    });
  return svg("polygon", { class: "wave", points: [...edge(-1), ...edge(1).reverse()].join(" "), fill: INK.wave });
}

function axis({ start, end }, x, zero) {
  const step = TICKS.find((tick) => (end - start) / tick <= 13) ?? 60;
  const ticks = [];
  for (let at = Math.ceil((start - zero) / step) * step + 0; zero + at <= end; at += step) {
    ticks.push(
      box(x(zero + at) - 1, AXIS - 4, 2, 9, INK.dim),
      text(within(x(zero + at), 32, WIDTH - 32), AXIS + 23, INK.dim, `${at} s`, {
        "text-anchor": "middle",
        "font-size": 16,
      }),
    );
  }
  return [box(LEFT, AXIS - 4, SPAN, 2, INK.dim), ticks];
}

function flag(x, colour, words, name) {
  const width = words.length * LETTER + 14;
  const left = within(x - width / 2, 2, WIDTH - width - 2);
  return svg(
    "g",
    { class: name },
    box(left, 6, width, 30, colour, { rx: 10 }),
    text(left + width / 2, 27, INK.night, words, { "text-anchor": "middle" }),
  );
}

function nameOf({ kind, text: said, sure, start }, finish) {
  const shout = finish?.shouts.find((timed) => Math.abs(timed.start - start) < 0.002);
  if (shout) return `${[...shout.name].slice(0, 14).join("")} ${(shout.start - finish.from).toFixed(2)} s`;
  const name = { swap: `${said} out`, command: `referee ${said}` }[kind] ?? KINDS[kind] ?? said;
  return sure === false ? `${name}?` : name;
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
function labels({ sounds }, x, finish) {
  const taken = LANES.map(() => []);
  return joined(sounds)
    .toSorted((one, other) => (one.kind === "noise") - (other.kind === "noise"))
    .map((sound) => {
      const name = nameOf(sound, finish);
      const [from, to] = [sound.start, sound.end].map((time) => within(x(time), LEFT, LEFT + SPAN));
      const left = Math.min(from, WIDTH - name.length * LETTER);
      const right = Math.max(to, left + name.length * LETTER) + 4;
      const lane = taken.findIndex((spans) => spans.every(([a, b]) => b <= left || a >= right));
      taken[lane]?.push([left, right]);
      const colour = ["call", "cluck", undefined].includes(sound.kind) ? CALL : INK.dim;
      return svg(
        "g",
        { class: "sound" },
        svg("title", {}, name),
        box(from, LANES[Math.max(lane, 0)] - 2, Math.max(to - from, 4), 5, colour, { rx: 2 }),
        lane >= 0 && text(left, LANES[lane] + 20, colour, name),
      );
    });
}

function marks({ from, to, error, limit, mark, shouts }, x, starts) {
  const [card, deadline] = [x(from), x(from + limit)];
  const title = { screen: "Card", guess: "◂ Card? ▸" }[mark] ?? "◂ Card ▸";
  return [
    deadline < LEFT + SPAN && [
      box(deadline, WAVE.top, LEFT + SPAN - deadline, WAVE.bottom - WAVE.top, INK.late, { opacity: 0.16 }),
      upright(deadline, INK.late),
      flag(deadline, INK.late, `Limit ${limit} s`),
    ],
    to != null && [
      box(x(to - error), WAVE.top, x(to + error) - x(to - error), WAVE.bottom - WAVE.top, CALL, { opacity: 0.35 }),
      svg("path", { d: `M${card} 56H${x(to)}m-10 -7l10 7l-10 7`, stroke: INK.paper, "stroke-width": 2, fill: "none" }),
    ],
    [to, ...starts, ...shouts.map(({ start }) => start)]
      .filter((time) => time != null)
      .map((time) => upright(x(time), CALL, { class: "start", d: `M${x(time)} ${WAVE.top}V${WAVE.bottom}` })),
    upright(card, INK.card, { "stroke-dasharray": mark === "guess" && "8 6" }),
    flag(card, INK.card, shouts.length ? "Card" : title, "mark"),
  ];
}

/** `exhibit` is what the server's `Replay.exhibit` gives, perhaps with the `starts` of a race's shouts. */
export function drawing(exhibit, finish) {
  const { x } = scale(exhibit);
  return svg(
    "g",
    FONT,
    box(0, 0, WIDTH, HEIGHT, INK.night),
    waveform(exhibit.peaks),
    axis(exhibit, x, finish?.from ?? exhibit.start),
    labels(exhibit, x, finish),
    finish && marks(finish, x, exhibit.starts ?? []),
  );
}

/** Downloads the drawing as a PNG, under a title and a line of text. */
export async function save(exhibit, finish, title, line) {
  const [width, height] = [2 * WIDTH, 2 * (HEIGHT + 90)];
  const fitted = (words, size) => ({
    ...FONT,
    "font-size": Math.min(size, (1.75 * SPAN) / Math.max(words.length, 1)),
  });
  const sheet = svg(
    "svg",
    { viewBox: `0 -90 ${WIDTH} ${HEIGHT + 90}`, width, height },
    box(0, -90, WIDTH, 90, INK.paper),
    text(LEFT, -48, INK.night, title, fitted(title, 32)),
    text(LEFT, -18, INK.night, line, fitted(line, 19)),
    drawing(exhibit, finish),
  );
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(sheet)], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  const href = URL.createObjectURL(await canvas.convertToBlob());
  Object.assign(document.createElement("a"), { href, download: "photo-finish.png" }).click();
}
