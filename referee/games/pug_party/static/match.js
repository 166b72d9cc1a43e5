// The match on the table, with Pug Party's own type.
import { state } from "/shell/connection.js";

/** Only for Pug Party's screen, which is shown while such a match is on. */
export const current = () => /** @type {import("views/pug_party").PugView} */ (state.play.match);
