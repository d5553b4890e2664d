// Moving things: rows of a list, and whatever is dropped on the page. A row has its keys too.
import { editOf, upload } from "./controls.js";
import { onTheField } from "./map.js";
import { page } from "./page.js";
import { save } from "./saving.js";

const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

let carried = null; // a row's handle
let spare = null; // a piece from the palette

export function watchDragging() {
  page.addEventListener("dragstart", ({ target }) => {
    carried = target.closest?.("[data-handle]");
    spare = target.closest?.("[data-do=add-terrain]");
  });
  page.addEventListener("dragend", () => {
    carried = spare = null;
  });
  addEventListener("dragover", hover);
  addEventListener("drop", drop);
  page.addEventListener("keydown", nudge);
}

function hover(event) {
  event.preventDefault();
  page.querySelector(".over")?.classList.remove("over");
  const takers = carried ? "[data-item], [data-list]" : spare ? "#map" : "[data-drop]";
  event.target.closest?.(takers)?.classList.add("over");
}

function drop(event) {
  page.querySelector(".over")?.classList.remove("over");
  const [file] = event.dataTransfer.files;
  if (file || carried || spare) event.preventDefault();
  const control = file && event.target.closest("[data-drop]")?.querySelector("[data-upload]");
  if (control) upload(control, file);
  if (spare && event.target.closest("#map")) {
    const { x, y } = onTheField(event);
    save({ ...editOf(spare, { ...JSON.parse(spare.dataset.value), x: String(x), y: String(y) }), pressed: true });
  }
  const list = carried && event.target.closest("[data-list]");
  if (list && listsBeside(carried).includes(list)) {
    const row = event.target.closest("[data-item]");
    move(carried, list, row ? [...list.children].indexOf(row) : list.children.length);
  }
}

function listsBeside(handle) {
  const own = handle.closest("[data-list]");
  return own.closest(".inside") ? [...own.closest(".inside").querySelectorAll("[data-list]")] : [own];
}

function move(handle, list, index) {
  if (!list.dataset.list) {
    const row = handle.closest("[data-item]");
    row.remove();
    list.insertBefore(row, list.children[index] ?? null);
    return handle.focus();
  }
  const to = JSON.parse(list.dataset.list);
  const follow = () => document.getElementById(`f-${[...to, index].join("-")}-handle`)?.focus();
  save({
    do: "move",
    what: "a change of order",
    at: JSON.parse(handle.dataset.handle),
    value: { list: to.at(-1), index },
    refocus: follow,
  });
}

function nudge(event) {
  if (!(event.key in ARROWS && event.target.matches("[data-handle]"))) return;
  event.preventDefault();
  moveRow(event.target, ARROWS[event.key]);
}

/** Past the end of the starters is the top of the bench, and the other way about. */
function moveRow(handle, by) {
  const [own, lists] = [handle.closest("[data-list]"), listsBeside(handle)];
  const index = [...own.children].indexOf(handle.closest("[data-item]")) + by;
  const next = lists[lists.indexOf(own) + by];
  if (index >= 0 && index < own.children.length) move(handle, own, index);
  else if (next) move(handle, next, by > 0 ? 0 : next.children.length);
}
