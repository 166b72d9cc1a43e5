// A game's house rules, for everyone and for each player. Each is stored as `--rule` takes it: "North.limit=5".
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { menu } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { playerId } from "./names.js";

/** @import { RuleMenu } from "views/shell" */

const keyOf = (name, player = "") => `${playerId(player)}.${name}`;

function parse(setting) {
  const [, player, name = "", value] = setting.match(/^(?:(.*)\.)?([^.]*)=([^=]*)$/s) ?? [];
  return { name, key: keyOf(name, player), value };
}

const save = (rules) => ask("settings.change", { changes: { rules } });

/** @param {RuleMenu[]} options */
function content(options, players, close) {
  const chosen = new Map(state.settings.rules.map((setting) => [parse(setting).key, setting]));
  /** @param {RuleMenu} option */
  function cell({ name, help, choices, usual }, player = "") {
    const key = keyOf(name, player);
    function set(value) {
      if (value === null) chosen.delete(key);
      else chosen.set(key, player ? `${player}.${name}=${value}` : `${name}=${value}`);
      return save([...chosen.values()]);
    }
    const offered = player ? [[null, t("page-rules-same")], ...choices] : choices;
    const value = parse(chosen.get(key) ?? "").value ?? (player ? null : usual);
    const all = offered.some(([known]) => known === value) ? offered : [...offered, [value, value]];
    const label = t(player ? "page-rules-for-player" : "page-rules-for-everyone", { rule: help, player });
    return h("td", {}, menu(label, all, value, set));
  }
  const rows = options.map((option) => {
    const own = option.per_player && players.map((player) => cell(option, player));
    return h("tr", {}, h("th", { scope: "row" }, option.help), cell(option), own);
  });
  const names = [t("page-rules-everyone"), ...players].map((name) => h("th", { scope: "col" }, name));
  const ofAnotherGame = (setting) => !options.some(({ name }) => name === parse(setting).name);
  const usual = () => save(state.settings.rules.filter(ofAnotherGame)).then(close);
  const reset = button({ label: t("page-rules-usual"), symbol: "undo", press: usual });
  return h("table.house-rules", {}, h("tr", {}, h("td", {}, reset), names), rows);
}

/**
 * @param {RuleMenu[]} options
 * @param {string[]} players
 */
export const houseRules = (options, players) => ({
  label: t("page-rules"),
  symbol: "cards",
  press: () =>
    dialog(t("page-rules"), ({ close }) => content(options, players.filter(Boolean), close), { leave: t("page-done") }),
});
