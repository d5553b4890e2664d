// The one dialog.
import { element } from "./page.js";

const dialog = document.getElementById("dialog");

export function fill(title, contents, buttons) {
  document.getElementById("dialog-title").textContent = title;
  document.getElementById("dialog-body").replaceChildren(...contents);
  const made = Object.entries(buttons).map(([value, label]) => element("button", { value }, label));
  document.getElementById("dialog-buttons").replaceChildren(...made);
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("a") ?? made[0]).focus();
}

/** Gives the key of the button that is pressed, or nothing if the dialog is dismissed. */
export function ask(title, lines, buttons) {
  dialog.returnValue = "";
  fill(
    title,
    lines.map((line) => element("p", {}, line)),
    buttons,
  );
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue), { once: true }));
}

export function isOpen() {
  return dialog.open;
}
