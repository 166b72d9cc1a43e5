// A game's house rules, for everyone and for each player. They are stored as the command line takes them: "North.limit=5".
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { menu } from "../shell/forms.js";
import { button } from "../shell/keys.js";

const split = (setting) => setting.split(/=(?=[^=]*$)/);
const save = (rules) => ask("settings.change", { changes: { rules } });

function content(options, players, close) {
  const chosen = new Map(state.settings.rules.map(split));
  function set(target, value) {
    if (value === null) chosen.delete(target);
    else chosen.set(target, value);
    return save([...chosen].map((pair) => pair.join("=")));
  }
  function cell({ name, help, choices, usual }, player) {
    const target = player ? `${player}.${name}` : name;
    const offered = player ? [[null, "same"], ...choices] : choices;
    const value = chosen.get(target) ?? (player ? null : usual);
    const all = offered.some(([known]) => known === value) ? offered : [...offered, [value, value]];
    return h(
      "td",
      {},
      menu(`${help}: ${player ?? "everyone"}`, all, value, (picked) => set(target, picked)),
    );
  }
  const row = (option) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, option.help),
      cell(option),
      option.per_player && players.map((player) => cell(option, player)),
    );
  const names = ["Everyone", ...players].map((name) => h("th", { scope: "col" }, name));
  const ofAnotherGame = (setting) => !options.some(({ name }) => name === split(setting)[0].split(".").at(-1));
  const usual = () => save(state.settings.rules.filter(ofAnotherGame)).then(close);
  const reset = button({ label: "Use the usual rules", symbol: "undo", press: usual });
  return h("table.house-rules", {}, h("tr", {}, h("td", {}, reset), names), options.map(row));
}

/** `options` are `{name, help, per_player, usual, choices}`, where a choice is `[value, text]`. */
export const houseRules = (options, players) => ({
  label: "House rules",
  symbol: "cards",
  press: () =>
    dialog("House rules", ({ close }) => content(options, players.filter(Boolean), close), { leave: "Done" }),
});
