// Counting on the table's page.
import { ask, state } from "/shell/connection.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { houseRules } from "/views/houserules.js";
import { act, toolBar } from "/views/play.js";

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const table = {
  when: ({ play }) => play.match?.game === "counting",
  build({ follow }) {
    const status = region("section", {}, ({ prompt, last }) => [
      h("h1", {}, prompt),
      last?.verdict === "foul" && h("p", {}, last.why),
    ]);
    follow(({ play }) => status.update(play.match));
    const keys = NUMBERS.map((number) => button({ label: String(number), press: () => act("say", { number }) }));
    const bar = toolBar(follow, () => []);
    return h("main.message", {}, bar, status, h("div.row", {}, keys));
  },
};

export default {
  name: "counting",
  screens: [table],
  picture: () => icon("plus"),
  limits: () => state.counting.limits,
  setup: (players) => ({
    form: [],
    doors: [houseRules(state.counting.house_rules, players)],
    playersChanged() {},
    start: () => ask("counting.start", { players }),
  }),
};
