// A game's house rules, for everyone and for each player. They are stored as the command line takes them: "North.limit=5".
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { menu } from "../shell/forms.js";

const split = (setting) => setting.match(/^(.*)=([^=]*)$/s).slice(1);

function content(options, players) {
  const chosen = new Map(state.settings.rules.map(split));
  function set(target, value) {
    if (value === null) chosen.delete(target);
    else chosen.set(target, value);
    return ask("settings.change", { changes: { rules: [...chosen].map((pair) => pair.join("=")) } });
  }
  function cell({ name, help, choices, usual }, player) {
    const target = player ? `${player}.${name}` : name;
    const offered = player ? [[null, "same"], ...choices] : choices;
    const value = chosen.get(target) ?? (player ? null : usual);
    const all = offered.some(([known]) => known === value) ? offered : [...offered, [value, value]];
    return h("td", {}, menu(`${help}: ${player ?? "everyone"}`, all, value, (picked) => set(target, picked)));
  }
  const row = (option) =>
    h("tr", {}, h("th", { scope: "row" }, option.help), cell(option), option.per_player && players.map((player) => cell(option, player)));
  return h(
    "table.house-rules",
    {},
    h("tr", {}, h("td", {}), ["Everyone", ...players].map((name) => h("th", { scope: "col" }, name))),
    options.map(row),
  );
}

/** `options` are `{name, help, per_player, usual, choices}`, where a choice is `[value, text]`. */
export const houseRules = (options, players) => ({
  label: "House rules",
  symbol: "cards",
  press: () => dialog("House rules", () => content(options, players.filter(Boolean)), { leave: "Done" }),
});
