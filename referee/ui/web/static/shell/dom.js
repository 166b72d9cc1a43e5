// Builds elements. A string child is always a text node, so a player's name can never become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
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
    element.replaceChildren(...present([draw(data)]));
    if (focused) element.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
  };
  return element;
}
