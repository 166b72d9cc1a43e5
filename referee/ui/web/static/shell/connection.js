// The one WebSocket: the server's state comes in, and calls to its actions go out. See hub.py for the messages.
import { contents } from "./contents.js";
import { ambient, t } from "./words.js";

/** @import { Calls, Views } from "views" */
/** @typedef {Views & {link: "connecting" | "open" | "elsewhere" | "lost" | "refused" | "barred" | "closed"}} State */
/** @typedef {(state: State) => unknown} Watcher */
/** @typedef {(watcher: Watcher) => void} Follow Runs a watcher now, and at each change while its owner is shown. */

const RETRY_MS = 1000;
/** How long a page that has just woken waits for an answer, before it takes its socket for dead. */
const WAKING_MS = 2000;
/** By the code with which the server closes a socket that it will not accept. */
const REFUSALS = { 1008: "refused", 4429: "barred" };

/** Each part's view under its name, from the moment that the `link` is first open. */
export const state = /** @type {State} */ ({ link: "connecting" });

const watchers = new Set();
const waiting = new Map();
let socket;
let lastId = 0;

/**
 * Calls the watcher after every change, until the signal aborts.
 * @param {Watcher} watcher
 * @param {AbortSignal} [signal]
 */
export function watch(watcher, signal) {
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

function change(changes) {
  Object.assign(state, changes);
  ambient.referee = state.settings?.attention ?? ambient.referee;
  for (const watcher of watchers) watcher(state);
}

/** A refusal that is worded for the players. One that nobody catches is shown to them. */
export class Refusal extends Error {}

/**
 * Calls an action on the server, and gives its result.
 * @template {keyof Calls} Call
 * @param {Call} call
 * @param {Calls[Call]["with"]} [args]
 * @returns {Promise<Calls[Call]["result"]>}
 */
export function ask(call, args) {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Refusal(t("page-not-running"));
    waiting.set(++lastId, { resolve, reject });
    socket.send(JSON.stringify({ id: lastId, call, with: args ?? {} }));
  });
}

/** If the link breaks meanwhile, the screen says so. */
const reportSight = () => ask(document.hidden ? "tab.hidden" : "tab.visible").catch(() => {});

// A phone that has slept may hold a socket that the server gave up long ago, and would not be told for minutes.
document.addEventListener("visibilitychange", async () => {
  const asked = socket;
  const patience = !document.hidden && setTimeout(() => asked === socket && asked?.onclose?.({ code: 0 }), WAKING_MS);
  await reportSight();
  if (patience) clearTimeout(patience);
});

export function connect(query = {}) {
  socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams({ ...query, lang: contents.language })}`);
  socket.onopen = reportSight;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.state) {
      const { closing } = message.state.program ?? state.program ?? {};
      return change({ ...message.state, link: closing ? "closed" : "open" });
    }
    if (message.elsewhere) return change({ link: "elsewhere" });
    const { resolve, reject } = waiting.get(message.id);
    waiting.delete(message.id);
    if ("error" in message) reject(new Refusal(message.error));
    else resolve(message.result);
  };
  socket.onclose = ({ code }) => {
    socket.onmessage = socket.onclose = null;
    socket.close();
    for (const { reject } of waiting.values()) reject(new Refusal(t("page-stopped")));
    waiting.clear();
    if (state.link !== "closed") change({ link: REFUSALS[code] ?? "lost" });
    if (!REFUSALS[code]) setTimeout(connect, RETRY_MS, query);
  };
}
