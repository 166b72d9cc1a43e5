// Practice's first screen: the lessons, a drill, and a game against recorded voices.
import { ask, state } from "/shell/connection.js";
import { dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { choice, menu } from "/shell/forms.js";
import { button } from "/shell/keys.js";
import { microphone } from "/views/microphone.js";
import { packList } from "./packs.js";
import { progress } from "./progress.js";
import { studio } from "./studio.js";

/** Seconds that an opponent usually takes over a card. */
const PACES = [
  [2, "Gentle"],
  [1.3, "Steady"],
  [0.9, "Quick"],
  [0.6, "Fierce"],
];
const chosen = { pack: "starter", opponents: 2, pace: 1.3 };
const set = (name) => (value) => (chosen[name] = value);

const pickPlayer = (known) =>
  dialog("Who is practising?", ({ close }) => {
    const pick = (player) => ask("practice.enter", { player }).then(close);
    const name = h("input", {
      "aria-label": "Another name",
      placeholder: "Another name",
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
      h("form.row", { onsubmit }, name, button({ label: "That's me", type: "submit" })),
    ];
  });

function lessons(rules) {
  const next = rules.find(({ learnt }) => !learnt);
  const lesson = ({ rule, title, learnt }, index) =>
    button(
      {
        label: title,
        key: rule === next?.rule ? "Space" : null,
        look: rule === next?.rule ? "lit" : "",
        press: () => ask("practice.lesson", { rule }),
      },
      h("b.step", { class: learnt && "learnt", "aria-label": learnt && "learnt" }, learnt ? icon("fair") : index + 1),
    );
  return h("section.panel.lessons", {}, h("h2", {}, "Learn"), h("small", {}, "One rule at a time."), rules.map(lesson));
}

function drill(packs, { rules, weakest }) {
  const weak = rules.find(({ rule }) => rule === weakest);
  const usable = packs.filter(({ problem }) => !problem).map(({ id, title }) => [id, title]);
  if (!usable.some(([id]) => id === chosen.pack)) chosen.pack = "starter";
  return h(
    "section.panel",
    {},
    h("h2", {}, "Get fast"),
    h("small", {}, "What you miss, or call slowly, comes back sooner."),
    h(
      "div.line",
      {},
      menu("Pack", usable, chosen.pack, set("pack")),
      button({
        label: "Start a drill",
        key: "D",
        look: "lit",
        press: () => ask("practice.drill", { pack: chosen.pack }),
      }),
    ),
    weak &&
      button({
        label: `Drill your weakest rule: ${weak.title.toLowerCase()}`,
        press: () => ask("practice.drill", { pack: "starter", rule: weakest }),
      }),
  );
}

const game = () =>
  h(
    "section.panel",
    {},
    h("h2", {}, "Play recorded opponents"),
    h("small", {}, "They call aloud, and sometimes slip. A pack with voices of its own goes first."),
    h(
      "div.line",
      {},
      choice(
        "How many",
        [1, 2, 3].map((count) => [count, count]),
        chosen.opponents,
        set("opponents"),
      ),
      choice("Their pace", PACES, chosen.pace, set("pace")),
    ),
    button({ label: "Start a game", key: "G", look: "lit", press: () => ask("practice.game", chosen) }),
  );

function build({ follow }) {
  const page = region("div.practice-menu", {}, ({ standing, packs }) => {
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
        "Practice",
        door(state.practice.player, "swap", () => pickPlayer(standing.players).then(() => null)),
      ),
      lessons(standing.rules),
      drill(packs, standing),
      game(),
      h(
        "nav.row",
        {},
        door("Progress", "crown", () => progress(standing)),
        door("Packs", "cards", packList),
        door("Record a pack", "mic", studio),
      ),
    ];
  });
  async function reload() {
    const [standing, packs] = [await ask("practice.standing"), await ask("packs.all")];
    page.update({ standing, packs, pack: chosen.pack, player: state.practice.player });
  }
  reload();
  const leave = button({
    "aria-label": "Leave practice",
    symbol: "home",
    key: "H",
    press: () => ask("practice.leave"),
  });
  return h("main.home", {}, h("header.bar", {}, leave, microphone(follow)), page);
}

export const practiceMenu = { when: ({ practice }) => Boolean(practice.player), build };
