// Form controls that are large enough for a finger. Each calls `change(value)`.
import { h } from "./dom.js";

let groups = 0;

/** One of a few. `options` are `[value, ...content]`. */
export function choice(legend, options, chosen, change, look = "") {
  const name = `choice-${++groups}`;
  const option = ([value, ...content]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => change(value) }),
      content,
    );
  return h("fieldset.choice", { class: look }, h("legend", {}, legend), h("div", {}, options.map(option)));
}

export const toggle = (label, on, change) =>
  h(
    "label.toggle",
    {},
    h("input", { type: "checkbox", role: "switch", checked: on, onchange: ({ target }) => change(target.checked) }),
    label,
  );

/** One of many. `options` are `[value, text]`. */
export function menu(label, options, chosen, change) {
  const onchange = ({ target }) => change(options[target.selectedIndex][0]);
  return h(
    "select",
    { "aria-label": label, onchange },
    options.map(([value, text]) => h("option", { selected: value === chosen }, text)),
  );
}
