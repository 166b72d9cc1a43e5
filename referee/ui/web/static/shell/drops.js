// A file that is dropped on the page goes to the dialog in front, as if it had been chosen there.
import { state } from "./connection.js";
import { notice } from "./dialog.js";
import { front } from "./presses.js";
import { t } from "./words.js";

/**
 * Left to itself, the browser would leave the table to show the file.
 * @param {((file: File) => unknown) | undefined} open Takes one that is dropped where no dialog is open.
 */
export function acceptDrops(open) {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    const picker = front().querySelector("dialog input[type=file]");
    if (picker instanceof HTMLInputElement) {
      picker.files = files;
      picker.dispatchEvent(new Event("change"));
    } else if (open && front() === document.body && state.link === "open") open(files[0]);
    else notice(t("page-no-drop"));
  });
}
