// Builds elements. A string child is always a text node, so a player's name can never become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children).map((child) => isolated(child, element)));
  return element;
}
/** A run of Hebrew, Arabic or their kin, with the spaces and numbers in it. */
const RIGHT_TO_LEFT =
  /([\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?:[ \d]+[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*)/;

/** Keeps each right-to-left name to itself. Otherwise two in a row swap places, and a number beside one moves. */
function isolated(child, parent) {
  const parts = typeof child === "string" ? child.split(RIGHT_TO_LEFT) : [];
  if (parts.length < 2) return child;
  const plain = parent instanceof SVGElement || parent.matches("option");
  const marked = parts.map((part, at) => {
    if (at % 2 === 0) return part;
    return plain ? `\u2068${part}\u2069` : Object.assign(document.createElement("bdi"), { textContent: part });
  });
  if (plain) return marked.join("");
  const span = document.createElement("span");
  span.append(...marked);
  return span;
}

const present = (children) => children.flat(Infinity).filter((child) => child !== false && child != null);

/** `h("p.note", {role: "status"}, "text", child)`. Children that are false or null are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = fill(document.createElement(tag), attributes, children);
  element.classList.add(...classes);
  return element;
}

/** Tells the styles how long the element's text is, as `--letters`, so that a long word can be set smaller. */
export function measured(element) {
  element.style.setProperty("--letters", element.textContent.length || 1);
  return element;
}

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/** Puts a sheet of SVG parts into the page, so that drawing one later never waits for a fetch. */
export async function loadArt(url) {
  const text = await (await fetch(url)).text();
  document.querySelector("#art")?.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

/**
 * A part of a view that is drawn again only when its data changes: `element.update(data)`.
 * So animations do not restart, and the keyboard's focus stays on the control with the same `name`.
 * @template [Data=any]
 * @param {(data: Data) => unknown} draw
 * @returns {HTMLElement & {update(data: Data): void}}
 */
export function region(selector, attributes, draw) {
  const element = h(selector, attributes);
  let drawn;
  element.update = (data) => {
    const key = JSON.stringify([data]);
    if (key === drawn) return;
    drawn = key;
    const focused = element.contains(document.activeElement) && document.activeElement?.getAttribute("name");
    element.replaceChildren(...present([draw(data)]).map((child) => isolated(child, element)));
    if (focused) element.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
  };
  return element;
}
