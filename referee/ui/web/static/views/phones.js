// Switches phones on, shows the table's code, and lets the host answer guests and remove phones.
import { ask, state, watch } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region, svg } from "../shell/dom.js";
import { menu, toggle } from "../shell/forms.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";

/** @import { KnockView, PhoneView, PhonesView } from "views/shell" */
/** @import { Follow } from "../shell/connection.js" */
/** @import { ButtonOptions } from "../shell/keys.js" */
/** @typedef {(phone: PhoneView & {seat: number}) => ButtonOptions | false | null | undefined} More */

/** Modules of white round a code, as the standard asks. */
const QUIET = 4;

function qr(rows, url, label) {
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = [-QUIET, -QUIET, rows.length + 2 * QUIET, rows.length + 2 * QUIET].join(" ");
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": label, "data-url": url };
  return svg("svg", attributes, svg("path", { d: dots.join("") }));
}

/** @param {KnockView} knock */
function knock({ number, name }) {
  const answer = (label, letIn, look) =>
    button({ label, name: `${letIn} ${number}`, look, press: () => ask("phones.answer", { number, let_in: letIn }) });
  return h(
    "li.unsure",
    {},
    icon("phone"),
    h("p", {}, t("page-phones-knock", { player: name })),
    answer(t("page-phones-let-in"), true, "fair"),
    answer(t("page-phones-refuse"), false),
  );
}

/** A guest's question floats over whatever screen is shown, so that play need not stop for it. */
export function showKnocks() {
  const list = region("ul.list.knocks", { role: "status" }, (knocks) => knocks.map(knock));
  document.body.append(list);
  watch(({ link, phones }) => list.update(link === "open" && !document.querySelector(".phones") ? phones.knocks : []));
}

/** @param {PhoneView} phone */
function place({ name, joined, taken, url, qr: rows }, extra) {
  const remove = { label: t("page-phones-remove"), name: `remove ${name}`, press: () => ask("phones.renew", { name }) };
  const note = t(joined ? "page-phones-joined" : taken ? "page-phones-asleep" : "page-phones-absent");
  const own = rows && [h("summary", {}, t("page-phones-own")), qr(rows, url, t("page-phones-code", { player: name }))];
  return h(
    "li",
    { class: joined && "fair" },
    icon(joined ? "fair" : "phone"),
    h("p", {}, name, h("small", {}, note)),
    extra && button(extra),
    taken && button(remove),
    own && h("details", { name: "own code" }, own),
  );
}

/** @param {PhonesView} phones */
const invitation = ({ code, url, qr: rows }) =>
  url &&
  h(
    "figure",
    {},
    qr(rows, url, t("page-phones-table-code")),
    h("figcaption", {}, h("small", {}, t("page-phones-or-type", { address: new URL(url).host })), h("b", {}, code)),
  );

/** @param {More} more */
async function open(more) {
  const addresses = await ask("phones.addresses");
  return dialog(t("page-phones"), ({ close, follow }) => {
    async function change(on, address) {
      try {
        await ask("phones.switch", { on, address });
      } finally {
        const box = switches.querySelector("input");
        if (box) box.checked = Boolean(state.phones.address);
      }
    }
    async function play() {
      if (state.play.match?.pause) await ask("play.act", { step: { type: "go-on" } });
      close();
    }
    const networks = addresses.map((address) => [address, address]);
    const switches = region("div.switch", {}, (address) => [
      toggle(t("page-phones-switch"), Boolean(address), (on) => change(on)),
      address &&
        networks.length > 1 &&
        menu(t("page-phones-network"), networks, address, (other) => change(true, other)),
      h("small", {}, t(address ? "page-phones-on" : "page-phones-off")),
    ]);
    const code = region("div", {}, invitation);
    const guests = region(
      "ul.list",
      {},
      (/** @type {PhonesView & {extras: unknown[]}} */ { seats, knocks, extras }) => [
        seats.map((seat, index) => place(seat, extras[index])),
        knocks.map(knock),
      ],
    );
    follow(({ phones }) => {
      switches.update(phones.address);
      code.update({ ...phones, seats: [], knocks: [] });
      const extras = phones.seats.map(({ seat, ...phone }) => phone.hand && seat !== null && more({ ...phone, seat }));
      guests.update({ ...phones, extras });
    });
    const label = t(state.play.match ? "page-phones-play" : "page-done");
    return [h("div.phones", {}, switches, code, guests), button({ label, key: "Space", look: "main", press: play })];
  });
}

/**
 * The button that opens all this.
 * @param {More} more Gives the options of one more button for each seat with a hand, if the game has one.
 */
export const phones = (more = () => null) => ({
  label: t("page-phones"),
  symbol: "phone",
  key: "Q",
  press: () => open(more),
});

/** The seats whose hand is on no phone just now. */
export const away = () => state.phones.seats.filter(({ hand, joined }) => hand && !joined).map(({ seat }) => seat);

/**
 * Opens the code as a game begins, if several people need a phone and one of them has none yet.
 * @param {Follow} follow
 * @param {More} more
 */
export function inviteOnce(follow, more) {
  let asked = false;
  follow(({ phones: { seats }, play: { match } }) => {
    if (asked) return;
    asked = true;
    if (match?.phase !== "over" && seats.filter(({ hand }) => hand).length > 1 && away().length) open(more);
  });
}
