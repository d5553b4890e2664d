// The one dialog, and the line of news at the foot of the screen.
import { element } from "./page.js";

const NEWS_STAYS = 15000; // milliseconds
const PAUSE_IN_TYPING = 700;
const dialog = document.getElementById("dialog");

let fading = null;
let lastTyped = Number.NEGATIVE_INFINITY;

addEventListener("input", ({ inputType }) => {
  if (inputType) lastTyped = performance.now();
});

/** The title takes the focus, so that a keystroke meant for the page answers nothing. */
export function fill(title, contents, buttons) {
  document.getElementById("dialog-title").textContent = title;
  document.getElementById("dialog-body").replaceChildren(...contents);
  const made = Object.entries(buttons).map(([value, label]) => element("button", { value }, label));
  document.getElementById("dialog-buttons").replaceChildren(...made);
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("a") ?? document.getElementById("dialog-title")).focus();
}

/** Gives the key of the button that is pressed, or nothing if the dialog is dismissed. */
export function ask(title, lines, buttons) {
  const paragraphs = lines.map((line) => element("p", {}, line));
  return askAbout(title, paragraphs, buttons);
}

export async function askAbout(title, contents, buttons) {
  while (performance.now() - lastTyped < PAUSE_IN_TYPING) await new Promise((resume) => setTimeout(resume, 100));
  dialog.returnValue = "";
  fill(title, contents, buttons);
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue), { once: true }));
}

/** It goes when he next changes something, or after a while. */
export function tell(words, undo) {
  clearTimeout(fading);
  const button = undo ? [element("button", { onclick: undo }, "Take that back")] : [];
  document.getElementById("news").replaceChildren(...(words ? [element("p", {}, words, ...button)] : []));
  if (words) fading = setTimeout(tell, NEWS_STAYS);
}

export function isOpen() {
  return dialog.open;
}
