// Moving things: rows of a list, pieces on the map, and files dropped on the page. Each has its keys too.
import { editOf, upload } from "./controls.js";
import { page } from "./page.js";
import { save } from "./saving.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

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
  page.addEventListener("pointerdown", pickUp);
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
    save(editOf(spare, { ...JSON.parse(spare.dataset.value), x: String(x), y: String(y) }));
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
  const [right, up] = ARROWS[event.key] ?? [];
  const { target } = event;
  if (up === undefined || !target.matches("[data-piece], [data-handle]")) return;
  event.preventDefault();
  if (target.dataset.piece) {
    place(target, Number(target.dataset.x) + right, Number(target.dataset.y) + up);
    putDown(target);
  } else if (up) {
    moveRow(target, -up);
  }
}

/** Past the end of the starters is the top of the bench, and the other way about. */
function moveRow(handle, by) {
  const [own, lists] = [handle.closest("[data-list]"), listsBeside(handle)];
  const index = [...own.children].indexOf(handle.closest("[data-item]")) + by;
  const next = lists[lists.indexOf(own) + by];
  if (index >= 0 && index < own.children.length) move(handle, own, index);
  else if (next) move(handle, next, by > 0 ? 0 : next.children.length);
}

/** In centimetres from the middle, right and up. */
function onTheField({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(page.querySelector("#map").getScreenCTM().inverse());
  return { x, y: -y };
}

/** It stays in sight on the field; the server then draws it in until the whole of it is. */
function place(piece, x, y) {
  const ground = page.querySelector("#map .ground");
  let share = 1;
  while (share > 0.01 && !ground.isPointInFill(new DOMPoint(x * share, y * share))) share *= 0.99;
  Object.assign(piece.dataset, { x: Math.round(x * share * 2) / 2, y: Math.round(y * share * 2) / 2 });
  piece.setAttribute("transform", `translate(${piece.dataset.x} ${-piece.dataset.y})`);
}

function putDown(piece) {
  const { x, y } = piece.dataset;
  save({ do: "place", what: "a move on the map", at: JSON.parse(piece.dataset.piece), value: { x, y } });
}

function pickUp(event) {
  const piece = event.target.closest("[data-piece]");
  if (!piece) return;
  const [from, x, y] = [onTheField(event), Number(piece.dataset.x), Number(piece.dataset.y)];
  const drag = new AbortController();
  const follow = (moved) => place(piece, x + onTheField(moved).x - from.x, y + onTheField(moved).y - from.y);
  const release = () => {
    drag.abort();
    if (Number(piece.dataset.x) !== x || Number(piece.dataset.y) !== y) putDown(piece);
  };
  addEventListener("pointermove", follow, { signal: drag.signal });
  addEventListener("pointerup", release, { signal: drag.signal });
}
