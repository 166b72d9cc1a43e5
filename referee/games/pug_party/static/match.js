// The match on the table, and the way to act in it, with Pug Party's own types.
import { state } from "/shell/connection.js";
import { act } from "/views/play.js";

/** @import { Action, PugView } from "views/pug_party" */
/** @import { Action as SharedAction } from "views/shell" */

/** Only for Pug Party's screen, which is shown while such a match is on. */
export const current = () => /** @type {PugView} */ (state.play.match);

/** @param {Action | SharedAction} action */
export const send = ({ type, ...details }) => act(type, details);
