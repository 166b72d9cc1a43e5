// Switches phones on, and shows each seat's QR code. It serves any game with hands.
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region, svg } from "../shell/dom.js";
import { menu, toggle } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";
import { aside } from "./play.js";

/** @import { PhoneView, PhonesView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */
/** @import { ButtonOptions } from "../shell/keys.js" */
/** @typedef {(seat: PhoneView) => ButtonOptions | false | null | undefined} More */

/** Modules of white round a code, as the standard asks. */
const QUIET = 4;

function qr(rows, url, name) {
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = [-QUIET, -QUIET, rows.length + 2 * QUIET, rows.length + 2 * QUIET].join(" ");
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": t("page-phones-code", { player: name }), "data-url": url },
    svg("path", { d: dots.join("") }),
  );
}

/** @param {PhoneView} phone */
function place({ name, joined, url, qr: rows }, extra) {
  const note = joined ? [icon("fair"), t("page-phones-joined")] : [icon("phone"), t("page-phones-absent")];
  return h(
    "li",
    {},
    h("h3", {}, name),
    rows ? qr(rows, url, name) : h("p", { class: joined && "joined" }, note),
    joined && button({ label: t("page-phones-renew"), name: `renew ${name}`, press: () => ask("phones.renew", { name }) }),
    extra && button(extra),
  );
}

/** @param {More} more */
async function open(more) {
  const addresses = await ask("phones.addresses");
  return dialog(t("page-phones"), ({ close, follow }) => {
    async function change(on, address) {
      try {
        await ask("phones.switch", { on, address });
      } finally {
        const box = content.querySelector("input");
        if (box) box.checked = Boolean(state.phones.address);
      }
    }
    const networks = addresses.map((address) => [address, address]);
    const content = region("div.phones", {}, (/** @type {PhonesView & {extras: unknown[]}} */ { address, seats, extras }) => [
      h(
        "div.switch",
        {},
        toggle(t("page-phones-switch"), Boolean(address), (on) => change(on)),
        address && networks.length > 1 && menu(t("page-phones-network"), networks, address, (other) => change(true, other)),
      ),
      h(
        "ul",
        {},
        seats.map((seat, index) => place(seat, extras[index])),
      ),
      h("small", {}, t(address ? "page-phones-on" : "page-phones-off")),
    ]);
    follow(({ phones, play }) => play.match && content.update({ ...phones, extras: phones.seats.map(more) }));
    return [content, button({ label: t("page-phones-play"), key: "Space", look: "main", press: () => close(true) })];
  });
}

/**
 * The tool bar's button.
 * @param {More} more Gives the options of one more button for each seat, if the game has one.
 */
export const phones = (more) => ({ label: t("page-phones"), symbol: "phone", key: "Q", press: aside(() => open(more)) });

/**
 * Opens the codes as a game begins, if several people play and one of them has no phone yet.
 * @param {Follow} follow
 * @param {More} more
 */
export function inviteOnce(follow, more) {
  let asked = false;
  follow(({ phones: { seats }, play: { match } }) => {
    if (asked) return;
    asked = true;
    if (match?.phase !== "over" && seats.length > 1 && seats.some(({ joined }) => !joined)) phones(more).press();
  });
}
