// The "parrattle" race: the question to the table, with what one microphone made of it, and the buzzers.
import { moment } from "/shell/clock.js";
import { ask } from "/shell/connection.js";
import { h } from "/shell/dom.js";
import { button } from "/shell/keys.js";
import { listed, t } from "/shell/words.js";
import { act } from "/views/play.js";
import { current } from "./match.js";
import { pickLosers, playerButtons } from "./turns.js";

/** @import { OpenRaceView, ParrattleView } from "views/parrattle" */

/** By seat. They lie far apart, and no other button has them. */
const BUZZERS = ["Z", ".", "D", "J", "I", "Backspace"];

/**
 * @param {ParrattleView} match
 * @param {Partial<OpenRaceView>} race
 */
function account({ players, rules }, { waiting, inputs = 0, shouting }) {
  if (rules.buzzers && waiting) return t("parrattle-page-last-to-buzz");
  if (!shouting && inputs > 1 && inputs < players.length) return t("parrattle-page-few-microphones", { count: inputs });
  if (!shouting) return t("parrattle-page-last-to-shout");
  const { shown, starts, seat } = shouting;
  const times = listed(starts.map((start) => t("parrattle-page-shout-time", { seconds: start - shown })));
  if (starts.length === 1) return t("parrattle-page-one-shout", { times });
  if (seat === null) return t("parrattle-page-shouts", { times });
  return t("parrattle-page-shouts-like", { times, player: players[seat].name });
}

/**
 * What the banner holds. A suggestion only stands out: nobody takes the pile until the table says so.
 * @param {ParrattleView & {race: OpenRaceView | null}} match
 */
export function raceBanner({ race, ...match }) {
  const { players, mode } = match;
  const suggested = race?.shouting?.seat ?? undefined;
  return {
    tone: "unsure",
    title:
      suggested === undefined
        ? t("parrattle-page-who-slowest")
        : t("parrattle-page-was-slowest", { player: players[suggested].name }),
    text: account(match, race ?? {}),
    buttons: [
      playerButtons(players, (seat) => act("losers", { seats: [seat] }), suggested),
      button({ label: t("parrattle-page-tie"), key: "0", press: () => pickLosers(t("parrattle-page-who-slowest")) }),
      race?.shouting &&
        button({
          label: t("parrattle-page-last-shout"),
          symbol: "play",
          key: "Shift+V",
          press: () => ask("race.again"),
        }),
      mode === "real" &&
        button({ label: t("parrattle-page-no-race"), key: "F", press: () => act("decide", { fair: true }) }),
    ],
  };
}

/**
 * They are there all game, or their coming would give the race away.
 * @param {import("/shell/connection.js").Follow} follow
 */
export function buzzers(follow) {
  const { players, rules } = current();
  if (!rules.buzzers) return null;
  const buttons = players.map(({ name }, seat) => {
    const buzz = ({ timeStamp }) => ask("race.buzz", { seat, at: moment(timeStamp) });
    // Fingers that come down together make no clicks, and a click comes only when one is lifted.
    const press = (event) => event.detail || buzz(event);
    return button({
      label: name,
      "aria-label": t("parrattle-page-buzzer", { player: name }),
      key: BUZZERS[seat],
      press,
      onpointerdown: buzz,
      "data-repeats": true,
    });
  });
  follow(({ race }) => {
    for (const [seat, buzzer] of buttons.entries())
      buzzer.ariaPressed = String(race.open?.pressed.includes(seat) ?? false);
  });
  return h("div.buzzers", { role: "group", "aria-label": t("parrattle-page-buzzers") }, buttons);
}
