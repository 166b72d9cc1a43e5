// Switches phones on, and shows each seat's QR code. It serves any game with hands.
import { ask, state } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region, svg } from "../shell/dom.js";
import { menu, toggle } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { aside } from "./play.js";

/** Modules of white round a code, as the standard asks. */
const QUIET = 4;

function qr(rows, url, name) {
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = [-QUIET, -QUIET, rows.length + 2 * QUIET, rows.length + 2 * QUIET].join(" ");
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": `${name}’s code`, "data-url": url },
    svg("path", { d: dots.join("") }),
  );
}

function place({ name, joined, url, qr: rows }, extra) {
  const note = joined ? [icon("fair"), "Joined"] : [icon("phone"), "No phone"];
  return h(
    "li",
    {},
    h("h3", {}, name),
    rows ? qr(rows, url, name) : h("p", { class: joined && "joined" }, note),
    joined && button({ label: "New code", name: `renew ${name}`, press: () => ask("phones.renew", { name }) }),
    extra && button(extra),
  );
}

async function open(more) {
  const addresses = await ask("phones.addresses");
  return dialog("Phones", ({ close, follow }) => {
    async function change(on, address) {
      try {
        await ask("phones.switch", { on, address });
      } finally {
        content.querySelector("[role=switch]").checked = Boolean(state.phones.address);
      }
    }
    const networks = addresses.map((address) => [address, address]);
    const content = region("div.phones", {}, ({ address, seats, extras }) => [
      h(
        "div.switch",
        {},
        toggle("Let phones on this Wi-Fi join", Boolean(address), (on) => change(on)),
        address && networks.length > 1 && menu("Network", networks, address, (other) => change(true, other)),
      ),
      h(
        "ul",
        {},
        seats.map((seat, index) => place(seat, extras[index])),
      ),
      h(
        "small",
        {},
        address
          ? "Scan your own code with the phone’s camera. Nothing opens? Join the laptop’s Wi-Fi, and let the referee through its firewall."
          : "Until this is on, no other device can reach the referee. Each phone is sent only its own cards.",
      ),
    ]);
    follow(({ phones, play }) => play.match && content.update({ ...phones, extras: phones.seats.map(more) }));
    return [content, button({ label: "Play", key: "Space", look: "main", press: () => close(true) })];
  });
}

/** The tool bar's button. `more(seat)` gives the options of one more button for each seat, if the game has one. */
export const phones = (more) => ({ label: "Phones", symbol: "phone", key: "Q", press: aside(() => open(more)) });

/** Opens the codes as a game begins, if several people play and one of them has no phone yet. */
export function inviteOnce(follow, more) {
  let asked = false;
  follow(({ phones: { seats }, play: { match } }) => {
    if (asked) return;
    asked = true;
    if (match.phase !== "over" && seats.length > 1 && seats.some(({ joined }) => !joined)) phones(more).press();
  });
}
