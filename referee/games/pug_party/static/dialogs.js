// The last plays, the counts, and the rules at a glance.
import { replayRuling } from "/replay/ruling.js";
import { confirm, dialog } from "/shell/dialog.js";
import { h, icon, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { act } from "/views/play.js";
import { helpDoor, setUp } from "/views/teaching.js";
import { TONES } from "./banner.js";
import { back, plainCard, tableCards } from "./cards.js";
import { current } from "./match.js";
import { headline } from "./middle.js";

/** @import { PugTurnView } from "views/pug_party" */

/** @param {PugTurnView} turn */
export const overrule = ({ turn, verdict }) => act("decide", { turn, fair: verdict !== "fair" });

/** @param {PugTurnView} turn */
function overruling(turn, done = () => {}) {
  async function press() {
    const [question, text] = [t("pug-party-page-go-back", { turn: turn.turn }), t("pug-party-page-go-back-text")];
    if (turn.turn !== current().last?.turn && !(await confirm(question, text, t("pug-party-page-overrule")))) return;
    await overrule(turn);
    done();
  }
  const label = turn.verdict === "fair" ? t("pug-party-page-refuse") : t("pug-party-page-allow");
  return !turn.final && button({ label, name: `turn ${turn.turn}`, press });
}

/** @param {PugTurnView} turn */
const replay = (turn) =>
  replayRuling({ turn: turn.turn, title: headline(turn), text: turn.why, buttons: (done) => [overruling(turn, done)] });

/** A computer may have played since the words that are in doubt. */
export function replayLast() {
  const spoken = current().turns.findLast(({ sounds }) => sounds.length);
  return spoken ? replay(spoken) : pastPlays();
}

/** @param {PugTurnView} turn */
function row(turn) {
  const hear = { label: t("pug-party-page-hear"), name: `hear ${turn.turn}`, symbol: "play" };
  return h(
    "li",
    { class: TONES[turn.verdict] },
    icon(TONES[turn.verdict]),
    h("div.shown", {}, turn.cards.slice(0, 4).map(plainCard)),
    h("p", {}, t("pug-party-page-numbered", { turn: turn.turn, headline: headline(turn) }), h("small", {}, turn.why)),
    turn.sounds.length > 0 && button({ ...hear, press: () => replay(turn) }),
    overruling(turn),
  );
}

export const pastPlays = () =>
  dialog(t("pug-party-page-last-plays"), ({ follow }) => {
    const list = region("ul.list.plays", {}, (turns) => turns.toReversed().map(row));
    follow(({ play }) => play.match && list.update(current().turns));
    return list;
  });

export function recount() {
  const { players, deck } = current();
  const field = (label, value, max) =>
    h("input", { type: "number", min: 0, max, value, required: true, "aria-label": label });
  const inDeck = field(t("pug-party-page-count-deck"), deck, 999);
  const seats = players.map(({ name, hand, up, blind }) => {
    const label = (source) => t("pug-party-page-count-of", { player: name, source });
    return [field(label("hand"), hand, 999), field(label("up"), up.length, 3), field(label("blind"), blind, 3)];
  });
  const head = (source) => h("th", { scope: "col" }, source && t("pug-party-page-count-head", { source }));
  const cell = (input) => h("td", {}, input);
  const line = (name, fields) => h("tr", {}, h("th", { scope: "row" }, name), fields.map(cell));
  const lines = [
    h("tr", {}, [null, "hand", "up", "blind"].map(head)),
    players.map(({ name }, seat) => line(name, seats[seat])),
    line(t("pug-party-page-the-deck"), [inDeck]),
  ];
  function form({ close }) {
    async function onsubmit(event) {
      event.preventDefault();
      /** @type {[number, number, number][]} */
      const counts = seats.map(([hand, up, blind]) => [hand.valueAsNumber, up.valueAsNumber, blind.valueAsNumber]);
      await act("recount", { deck: inDeck.valueAsNumber, seats: counts });
      close(true);
    }
    const submit = button({ label: t("pug-party-page-set-counts"), look: "main", type: "submit" });
    return h("form.counts", { onsubmit }, h("table", {}, lines), submit);
  }
  return dialog(t("pug-party-page-count-cards"), form, { leave: t("page-cancel") });
}

const EXAMPLES = {
  numbers: ["5", "7"],
  burn: ["8", "8", "8", "8"],
  poop: ["poop"],
  breakdancer: ["breakdancer"],
  megapug: ["megapug"],
  specials: ["poop", "breakdancer", "megapug"],
};

/** A rule in pictures, for the coach. */
export const example = (rule) => EXAMPLES[rule]?.map(plainCard);

const rule = (name, text) => h("li", {}, h("div.shown.wide", {}, example(name)), h("p", {}, text));
const rules = () => [
  setUp([
    [tableCards({ up: [], blind: 3 }), t("pug-party-page-help-blind")],
    [tableCards({ up: ["4", "9", "poop"], blind: 3 }), t("pug-party-page-help-up")],
    [["2", "7", "7"].map(plainCard), t("pug-party-page-help-hand")],
    [[back(), plainCard("5")], t("pug-party-page-help-deck")],
  ]),
  h("p", {}, t("pug-party-page-help-aim")),
  h("ul.list.plays", {}, [
    rule("numbers", t("pug-party-page-help-numbers")),
    rule("burn", t("pug-party-page-help-burn")),
    rule("poop", t("pug-party-page-help-poop")),
    rule("breakdancer", t("pug-party-page-help-breakdancer")),
    rule("megapug", t("pug-party-page-help-megapug")),
  ]),
  h("p", {}, t("pug-party-page-help-table-cards")),
  h("small", {}, t("pug-party-page-help-words"), " ", t("pug-party-page-help-real")),
];

export const help = helpDoor(t("pug-party-page-help"), rules);
