// What the server says that the page is made of: the games, and the words. See files.py.
import { h } from "./dom.js";

/** @type {{language: string, languages: [string, string][], messages: Record<string, any>, games: string[], phones: string[]}} */
export const contents = await (await fetch("/contents.json")).json();

const loadStyle = (href) =>
  new Promise((onload) => document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload })));

/** Gives the default export of that module of each game, once the `styles` that it lists are in the page. */
export async function loadGames(names, module) {
  const games = await Promise.all(names.map(async (name) => (await import(`/${name}/${module}`)).default));
  await Promise.all(
    games.flatMap(({ styles = [] }, index) => styles.map((file) => loadStyle(`/${names[index]}/${file}`))),
  );
  return games;
}
