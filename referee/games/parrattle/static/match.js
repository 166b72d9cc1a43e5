// The match that is on.
import { state } from "/shell/connection.js";

/** Only Parrattle's table may ask, since it is shown only while one of its matches is on. */
export const current = () => /** @type {import("views/parrattle").ParrattleView} */ (state.play.match);
