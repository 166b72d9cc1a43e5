// The running program: leaving a match or quitting with nothing lost unasked, and the report of a fault.
import { ask, watch } from "../shell/connection.js";
import { dialog } from "../shell/dialog.js";
import { h, icon, region } from "../shell/dom.js";
import { button } from "../shell/keys.js";
import { t } from "../shell/words.js";

/**
 * The server refuses to go while turns are unsaved, and says why. Then the table decides.
 * @param {"play.leave" | "program.quit"} call
 */
async function go(call, anywayLabel) {
  const problem = await ask(call);
  if (!problem) return;
  await dialog(
    t("page-unsaved"),
    () => {
      const cause = h("p", { role: "alert" }, problem);
      // Once the server has agreed, another screen is shown, which closes the dialog.
      const attempt = (anyway) => async () => cause.replaceChildren((await ask(call, { anyway })) ?? "");
      const again = button({ label: t("page-try-again"), key: "Space", look: "main", press: attempt(false) });
      const anyway = button({ label: anywayLabel, look: "danger", press: attempt(true) });
      return [cause, h("p", {}, t("page-unsaved-text")), h("div.row", {}, again, anyway)];
    },
    { leave: t("page-cancel") },
  );
}

export const leave = () => go("play.leave", t("page-leave-anyway"));

export const quitButton = (label) =>
  button({ label, symbol: "power", look: "quit", press: () => go("program.quit", t("page-quit-anyway")) });

/** A fault gets a strip above whatever screen is shown. The screen gives up that height, so nothing is covered. */
export function reportFaults() {
  const dismiss = button({ label: t("page-fault-dismiss"), press: () => ask("program.dismiss") });
  const strip = region("div", {}, (fault) => {
    return fault && h("div.fault", { role: "alert" }, icon("unsure"), h("small", {}, fault), dismiss);
  });
  document.body.prepend(strip);
  new ResizeObserver(() => document.body.style.setProperty("--strip", `${strip.offsetHeight}px`)).observe(strip);
  watch(({ link, program }) => strip.update(link === "open" && program.fault));
}
