// The pieces on a scenario's map, which are moved, stretched and turned by mouse or by keyboard.
import { page } from "./page.js";
import { save } from "./saving.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const TURNS = { r: 15, R: -15 }; // degrees clockwise

export function watchMap() {
  page.addEventListener("pointerdown", pickUp);
  page.addEventListener("keydown", nudge);
}

/** In centimetres from the middle, right and up. */
export function onTheField({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(page.querySelector("#map").getScreenCTM().inverse());
  return { x, y: -y };
}

function stateOf(piece) {
  return Object.fromEntries(["x", "y", "size", "depth", "turn"].map((key) => [key, Number(piece.dataset[key])]));
}

function toAHalf(length) {
  return Math.round(length * 2) / 2;
}

function nudge(event) {
  const piece = event.target.closest?.("[data-piece]");
  const [right, up] = ARROWS[event.key] ?? [];
  const turning = event.ctrlKey || event.metaKey ? 0 : TURNS[event.key];
  if (!piece || (up === undefined && !turning)) return;
  event.preventDefault();
  const was = stateOf(piece);
  if (turning) turn(piece, was.turn + turning);
  else if (event.shiftKey) stretch(piece, was.size + right, was.depth + up);
  else place(piece, was.x + right, was.y + up);
  putDown(piece, was);
}

function pickUp(event) {
  const piece = event.target.closest("[data-piece]");
  if (!piece) return;
  const [from, was, grip] = [onTheField(event), stateOf(piece), event.target.dataset.grip];
  const drag = new AbortController();

  function follow(moved) {
    const { x, y } = onTheField(moved);
    const [right, up, angle] = [x - was.x, y - was.y, (was.turn * Math.PI) / 180];
    const [across, along] = [
      right * Math.cos(angle) - up * Math.sin(angle),
      right * Math.sin(angle) + up * Math.cos(angle),
    ];
    if (grip === "stretch") stretch(piece, 2 * Math.abs(across), 2 * Math.abs(along));
    else if (grip === "turn") turn(piece, Math.round((Math.atan2(right, up) * 36) / Math.PI) * 5);
    else place(piece, was.x + x - from.x, was.y + y - from.y);
  }

  function release() {
    drag.abort();
    putDown(piece, was);
  }

  addEventListener("pointermove", follow, { signal: drag.signal });
  addEventListener("pointerup", release, { signal: drag.signal });
}

/** It stays in sight on the field; the server then draws it in until the whole of it is. */
function place(piece, x, y) {
  const ground = page.querySelector("#map .ground");
  let share = 1;
  while (share > 0.01 && !ground.isPointInFill(new DOMPoint(x * share, y * share))) share *= 0.99;
  show(piece, { x: toAHalf(x * share), y: toAHalf(y * share) });
}

function stretch(piece, size, depth) {
  if ("shaped" in piece.dataset)
    show(piece, { size: Math.max(toAHalf(size), 0.5), depth: Math.max(toAHalf(depth), 0.5) });
}

function turn(piece, degrees) {
  if ("shaped" in piece.dataset) show(piece, { turn: (degrees + 360) % 360 });
}

/** Its outline follows at once, and its picture when the server has drawn it again. */
function show(piece, changes) {
  const { x, y, size, depth, turn } = { ...stateOf(piece), ...changes };
  Object.assign(piece.dataset, changes);
  piece.setAttribute("transform", `translate(${x} ${-y}) rotate(${turn})`);
  const outline = changes.size ? { x: -size / 2, y: -depth / 2, width: size, height: depth } : {};
  for (const [name, value] of Object.entries(outline)) piece.querySelector("rect").setAttribute(name, value);
}

function putDown(piece, was) {
  const now = stateOf(piece);
  if (Object.keys(now).every((key) => now[key] === was[key])) return;
  const value = { x: String(now.x), y: String(now.y) };
  const isStillRound = piece.dataset.shaped === "round" && now.size === now.depth;
  if (now.size !== was.size || now.depth !== was.depth)
    value.size = isStillRound ? `${now.size}` : `${now.size}x${now.depth}`;
  if (now.turn !== was.turn) value.turn = String(now.turn);
  save({ do: "place", what: "a change on the map", at: JSON.parse(piece.dataset.piece), value });
}
