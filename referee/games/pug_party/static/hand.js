// A player's own cards, on their phone or, for someone who plays alone, on the laptop.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { t } from "/shell/words.js";
import { back, card, cardName, isSpecial, several, severalName } from "./cards.js";

/** @import { HandView, PugView } from "views/pug_party" */

const ACTS = {
  "pick up": { label: t("pug-party-page-pick-up-pile"), key: "P" },
  pass: { label: t("pug-party-page-pass"), key: "N" },
};
/** More cards than this are drawn smaller. */
const FEW = 6;

/**
 * The cards that are next to be played. A blind one is null.
 * @param {PugView} match
 * @param {HandView} own
 */
function playable({ players, phase, fits }, { seat, hand, source, due, acts }) {
  const { up, blind } = players[seat];
  const cards = source ? { hand, up, blind: Array(blind).fill(null) }[source] : [];
  return { cards, source, acts, due: due && phase === "listening", fits };
}

/** @param {(play: string) => unknown} move Makes the play. */
export function hand(move) {
  /** @type {ReturnType<typeof playable>} */
  let facts;
  /** The places in the row of the cards that are raised. All are of one kind. */
  let raised = [];
  const draw = () => element.update({ facts, raised });

  function tap(place) {
    const { cards, source } = facts;
    const kind = cards[place];
    // Numbers are mostly shed all at once, and specials one by one.
    const all = source === "hand" && !isSpecial(kind);
    if (raised.includes(place)) raised = raised.filter((other) => other !== place);
    else if (source === "hand" && cards[raised[0]] === kind) raised = [...raised, place];
    else raised = [...cards.keys()].filter((other) => (all ? cards[other] === kind : other === place));
    draw();
  }

  function held(kind, place) {
    const { due, fits } = facts;
    const options = { name: `card ${place}`, disabled: !due || (kind && !fits.includes(kind)) };
    const turn = { "aria-label": t("pug-party-page-turn-blind"), press: () => move("blind") };
    if (!kind) return button({ ...options, ...turn }, back());
    const pressed = String(raised.includes(place));
    return button({ ...options, "aria-pressed": pressed, press: () => tap(place) }, card(kind));
  }

  function controls() {
    const { cards, fits, acts, source } = facts;
    const kind = cards[raised[0]];
    const named = kind && (raised.length > 1 ? severalName(kind, raised.length) : cardName(kind));
    const label = kind ? t("pug-party-page-lay", { cards: named }) : t("pug-party-page-pick-a-card");
    const press = () => move(several(kind, raised.length));
    const lay = button({ label, name: "lay", key: "Space", look: "main", disabled: !kind, press });
    const stuck = !cards.some((each) => !each || fits.includes(each));
    return [
      source === "blind" ? h("p", {}, t("pug-party-page-hope")) : !stuck && lay,
      acts.map((act) => button({ ...ACTS[act], look: stuck && "main", press: () => move(act) })),
    ];
  }

  const element = region("section.hand", { "aria-label": t("pug-party-page-your-cards") }, () => {
    const { cards, due } = facts;
    const look = `${cards.length > FEW ? "many" : ""} ${due ? "due" : ""}`;
    return [h("div.held", { class: look }, cards.map(held)), h("div.row", {}, due && controls())];
  });

  /** @type {(match: PugView, own: HandView) => void} */
  const show = (match, own) => {
    const fresh = playable(match, own);
    if (JSON.stringify(fresh) !== JSON.stringify(facts)) raised = [];
    facts = fresh;
    draw();
  };
  return Object.assign(element, { show });
}
