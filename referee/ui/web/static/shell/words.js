// The page's own text. The server parses the Fluent catalogues, and this fills in a message's values.
import { contents } from "./contents.js";

const { language, messages } = contents;
const plurals = new Intl.PluralRules(language);

/** Values that every message can show: the table's own word for “referee”. */
export const ambient = { referee: messages["common-referee"].elements[0].value };

/** A number with the way to write it. As on the server, a half rounds to even, and thousands are grouped only if asked. */
function number(value, options) {
  return { value, options: { ...options, roundingMode: "halfEven", useGrouping: Boolean(options?.useGrouping) } };
}
const text = (part) => (part.options ? part.value.toLocaleString(language, part.options) : part);

const FUNCTIONS = {
  NUMBER: (part, options) => number(part.value, { ...part.options, ...options }),
  CAPITAL: (part) => text(part).replace(/^./u, (letter) => letter.toUpperCase()),
};

function fits({ key }, part) {
  if (!part.options) return key.name === part;
  return key.name ? key.name === plurals.select(part.value) : Number(key.value) === part.value;
}

function variable(name, values) {
  const value = values[name] ?? ambient[name];
  if (value == null) throw new Error(`A message lacks its value "${name}".`);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? number(value) : value;
}

function resolve(node, values) {
  switch (node.type) {
    case "Pattern":
      return node.elements.map((element) => text(resolve(element, values))).join("");
    case "Placeable":
      return resolve(node.expression, values);
    case "VariableReference":
      return variable(node.id.name, values);
    case "MessageReference":
      return t(node.id.name, values);
    case "SelectExpression": {
      const part = resolve(node.selector, values);
      const chosen = node.variants.find((one) => fits(one, part)) ?? node.variants.find((one) => one.default);
      return resolve(chosen.value, values);
    }
    case "FunctionReference": {
      const { positional, named } = node.arguments;
      const options = named.map(({ name, value }) => [name.name, Number(value.value)]);
      return FUNCTIONS[node.id.name](resolve(positional[0], values), Object.fromEntries(options));
    }
    default:
      return node.value;
  }
}

/**
 * The words of a message.
 * @param {string} id
 * @param {Record<string, string | number | boolean>} [values]
 * @returns {string}
 */
export function t(id, values = {}) {
  if (!messages[id]) throw new Error(`There is no message "${id}".`);
  return resolve(messages[id], values);
}

/**
 * Like "Ann, Bob and Cy". `space` joins whole sentences.
 * @param {string[]} items
 * @param {"and" | "or" | "comma" | "space"} joiner
 */
export function listed(items, joiner = "and") {
  if (items.length < 2) return items[0] ?? "";
  const head = listed(items.slice(0, -1), joiner === "space" ? "space" : "comma");
  return t("common-list", { joiner, head, last: items[items.length - 1] });
}
