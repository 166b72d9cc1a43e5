// The one WebSocket: the server's state comes in, and calls to its actions go out. See hub.py for the messages.

const RETRY_MS = 1000;
/** The code with which the server closes a socket that it will never accept. */
const REFUSED = 1008;

/** Each part's view under its name, and `link`: "connecting", "open", "elsewhere", "lost" or "refused". */
export const state = { link: "connecting" };

const watchers = new Set();
const waiting = new Map();
let socket;
let lastId = 0;

/** Calls `watcher(state)` after every change, until `signal` aborts. */
export function watch(watcher, signal) {
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

function change(changes) {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher(state);
}

/** A refusal that is worded for the players. One that nobody catches is shown to them. */
export class Refusal extends Error {}

/** Calls an action on the server, and gives its result. */
export function ask(call, args = {}) {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) throw new Refusal("The referee is not running.");
    waiting.set(++lastId, { resolve, reject });
    socket.send(JSON.stringify({ id: lastId, call, with: args }));
  });
}

/** If the link breaks meanwhile, the screen says so. */
const reportSight = () => ask(document.hidden ? "tab.hidden" : "tab.visible").catch(() => {});
document.addEventListener("visibilitychange", reportSight);

export function connect(query = "") {
  socket = new WebSocket(`ws://${location.host}/socket${query}`);
  socket.onopen = reportSight;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.state) return change({ ...message.state, link: "open" });
    if (message.elsewhere) return change({ link: "elsewhere" });
    const { resolve, reject } = waiting.get(message.id);
    waiting.delete(message.id);
    if ("error" in message) reject(new Refusal(message.error));
    else resolve(message.result);
  };
  socket.onclose = ({ code }) => {
    for (const { reject } of waiting.values()) reject(new Refusal("The referee has stopped."));
    waiting.clear();
    change({ link: code === REFUSED ? "refused" : "lost" });
    if (code !== REFUSED) setTimeout(connect, RETRY_MS, query);
  };
}
