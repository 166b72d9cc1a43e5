// Practice's first screen: the lessons, a drill, and a game against recorded voices.
import { ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { choice, menu } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { microphone } from "/views/microphone.js";
import { packList } from "./packs.js";
import { progress } from "./progress.js";
import { studio } from "./studio.js";

/** @import { RuleView, StandingView, Summary } from "views/parrattle" */
/** @typedef {{standing: StandingView, packs: Summary[], pack: string, player: string}} Menu */

/** Seconds that an opponent usually takes over a card. */
const PACES = [
  [2, t("practice-page-gentle")],
  [1.3, t("practice-page-steady")],
  [0.9, t("practice-page-quick")],
  [0.6, t("practice-page-fierce")],
];
const chosen = { pack: "starter", opponents: 2, pace: 1.3 };
const set = (name) => (value) => (chosen[name] = value);

const pickPlayer = (known) =>
  dialog(t("practice-page-who"), ({ close }) => {
    const pick = (player) => ask("practice.enter", { player }).then(close);
    const name = h("input", {
      "aria-label": t("practice-page-another-name"),
      placeholder: t("practice-page-another-name"),
      required: true,
      maxlength: 40,
    });
    const onsubmit = (event) => {
      event.preventDefault();
      pick(name.value);
    };
    const names = [...new Set([...known, ...state.settings.players])];
    return [
      names.length > 0 &&
        h(
          "div.row",
          {},
          names.map((player) => button({ label: player, press: () => pick(player) })),
        ),
      h("form.row", { onsubmit }, name, button({ label: t("practice-page-me"), type: "submit" })),
    ];
  });

/** @param {RuleView[]} rules */
function lessons(rules) {
  const next = rules.find(({ learnt }) => !learnt);
  /** @param {RuleView} lesson */
  const lesson = ({ rule, title, learnt }, index) =>
    button(
      {
        label: title,
        key: rule === next?.rule ? "Space" : null,
        look: rule === next?.rule ? "lit" : "",
        press: () => ask("practice.lesson", { rule }),
      },
      h(
        "b.step",
        { class: learnt && "learnt", "aria-label": learnt && t("practice-page-learnt") },
        learnt ? icon("fair") : index + 1,
      ),
    );
  return h(
    "section.panel.lessons",
    {},
    h("h2", {}, t("practice-page-learn")),
    h("small", {}, t("practice-page-learn-text")),
    rules.map(lesson),
  );
}

/**
 * @param {Summary[]} packs
 * @param {StandingView} standing
 */
function drill(packs, { weakest }) {
  const usable = packs.filter(({ problem }) => !problem).map(({ id, title }) => [id, title]);
  if (!usable.some(([id]) => id === chosen.pack)) chosen.pack = "starter";
  return h(
    "section.panel",
    {},
    h("h2", {}, t("practice-page-fast")),
    h("small", {}, t("practice-page-fast-text")),
    h(
      "div.line",
      {},
      menu(t("practice-page-pack"), usable, chosen.pack, set("pack")),
      button({
        label: t("practice-page-start-drill"),
        key: "D",
        look: "lit",
        press: () => ask("practice.drill", { pack: chosen.pack }),
      }),
    ),
    weakest &&
      button({
        label: t("practice-page-drill-weakest", { rule: weakest }),
        press: () => ask("practice.drill", { pack: "starter", rule: weakest }),
      }),
  );
}

const game = () =>
  h(
    "section.panel",
    {},
    h("h2", {}, t("practice-page-opponents")),
    h("small", {}, t("practice-page-opponents-text")),
    h(
      "div.line",
      {},
      choice(
        t("practice-page-how-many"),
        [1, 2, 3].map((count) => [count, count]),
        chosen.opponents,
        set("opponents"),
      ),
      choice(t("practice-page-pace"), PACES, chosen.pace, set("pace")),
    ),
    button({ label: t("practice-page-start-game"), key: "G", look: "lit", press: () => ask("practice.game", chosen) }),
  );

/** @type {import("/shell/router.js").Build} */
function build({ follow }) {
  const page = region("div.practice-menu", {}, (/** @type {Menu} */ { standing, packs, player }) => {
    const door = (label, symbol, open) =>
      button({
        label,
        symbol,
        async press() {
          chosen.pack = (await open()) ?? chosen.pack;
          if (state.practice.player) await reload();
        },
      });
    return [
      h(
        "h1",
        {},
        t("practice-page-title"),
        door(player, "swap", () => pickPlayer(standing.players).then(() => null)),
      ),
      lessons(standing.rules),
      drill(packs, standing),
      game(),
      h(
        "nav.row",
        {},
        door(t("practice-page-progress"), "crown", () => progress(player, standing)),
        door(t("practice-page-packs"), "cards", packList),
        door(t("practice-page-studio"), "mic", () => studio(player)),
      ),
    ];
  });
  async function reload() {
    const [standing, packs] = [await ask("practice.standing"), await ask("packs.all")];
    page.update({ standing, packs, pack: chosen.pack, player: state.practice.player ?? "" });
  }
  reload();
  const leave = button({
    "aria-label": t("practice-page-leave"),
    symbol: "home",
    key: "H",
    press: () => ask("practice.leave"),
  });
  return h("main.home", {}, h("header.bar", {}, leave, microphone(follow)), page);
}

/** @type {import("/shell/router.js").Screen} */
export const practiceMenu = { when: ({ practice }) => Boolean(practice.player), build };
