// A player's own cards, on their phone or, for someone who plays alone, on the laptop.
import { h, region } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { back, card, cardName, isSpecial, several } from "./cards.js";

const ACTS = { "pick up": ["Pick up the pile", "P"], pass: ["Pass", "N"] };
/** More cards than this are drawn smaller. */
const FEW = 6;

/** `send(play)` makes the play. `element.update(match, own)` draws it. */
export function hand(send) {
  let facts;
  /** The places in the row of the cards that are raised. All are of one kind. */
  let raised = [];
  const draw = () => element.redraw({ ...facts, raised });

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
    if (!kind) return button({ ...options, "aria-label": "Turn a blind card", press: () => send("blind") }, back());
    const pressed = String(raised.includes(place));
    return button({ ...options, "aria-pressed": pressed, press: () => tap(place) }, card(kind));
  }

  function controls({ cards, due, fits, acts, source }) {
    if (!due) return null;
    const kind = cards[raised[0]];
    const lay = button({
      label: kind ? `Lay ${raised.length > 1 ? `${raised.length} × ` : ""}${cardName(kind)}` : "Pick a card",
      name: "lay",
      key: "Space",
      look: "main",
      disabled: !kind,
      press: () => send(several(kind, raised.length)),
    });
    const stuck = !cards.some((each) => !each || fits.includes(each));
    return [
      source === "blind" ? h("p", {}, "Turn one, and hope!") : !stuck && lay,
      acts.map((act) =>
        button({ label: ACTS[act][0], key: ACTS[act][1], look: stuck && "main", press: () => send(act) }),
      ),
    ];
  }

  const element = region("section.hand", { "aria-label": "Your cards" }, (now) => [
    h("div.held", { class: `${now.cards.length > FEW ? "many" : ""} ${now.due ? "due" : ""}` }, now.cards.map(held)),
    h("div.row", {}, controls(now)),
  ]);
  element.redraw = element.update;
  element.update = (match, { seat, hand: inHand, source, due, acts }) => {
    const { up, blind } = match.players[seat];
    const cards = { hand: inHand, up, blind: Array(blind).fill(null) }[source] ?? [];
    const fresh = { cards, source, acts, due: due && match.phase === "listening", fits: match.fits };
    if (JSON.stringify(fresh) !== JSON.stringify(facts)) raised = [];
    facts = fresh;
    draw();
  };
  return element;
}
