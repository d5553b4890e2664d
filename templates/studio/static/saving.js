// Sends edits one at a time and in order, and holds on to each until the server has saved it.
import { ask, askAbout, isOpen, tell } from "./dialog.js";
import { hasUnsaved, heldBy, nodesOf, page, pathOf, post, show, unsaved } from "./page.js";

const PULSE = 1500; // milliseconds
const NOT_SAVED = "what was not saved";
const TOO_SOON = "That was not saved, because the list was still changing. Please do it again.";
const MOVES_ROWS = ["remove", "move", "undo", "redo"];
const name = page.dataset.name;
const follows = ["league", "hall"].includes(page.dataset.screen); // shows results as they come, without asking
const stash = `unsaved ${name}`;

let queue = [];
let versions = JSON.parse(page.dataset.versions ?? "{}");
let texts = JSON.parse(page.dataset.texts ?? "{}"); // of those files, to put one back as this screen has it
const edited = new Set(); // the files that this screen has changed; a change to any other simply appears
let sending = null;
let waitingForPage = [];
let changes = 0; // so that an answer to an older state of things can be told
let overwrites = false;
let areRowsMoving = false;
let isPageMissed = false; // it was asked for, and did not come
let stale = []; // files that he has edited, and that have changed on the disk since
let isWaiting = false; // for him to leave a box, before he is asked about it
const scopes = new Map(); // what he has answered about kept files

/**
 * `edit` has `do`, `at`, `value`, and `what` it is in words. It may have its `control`, an `upload` whose name will be
 * its value, and a way to `refocus` once the page is up to date.
 */
export function save(edit) {
  if (isTooSoon(edit)) return;
  if (MOVES_ROWS.includes(edit.do)) {
    areRowsMoving = true;
    unsaved.clear();
  }
  const last = queue.at(-1);
  const isMoreOfTheSame = last?.control && last.control === edit.control && ["set", "result"].includes(edit.do);
  if (isMoreOfTheSame && !last.sent) queue.pop();
  const boxes = edit.control ? [...(edit.control.elements ?? [edit.control])] : [];
  queue.push({ ...edit, mark: crypto.randomUUID(), held: boxes.map((box) => [box, heldBy(box)]) });
  if (edit.refocus) waitingForPage.push(unlessHeGoesOn(edit.refocus));
  changes += 1;
  page.ariaBusy = "true";
  keepSafe();
  send();
}

function unlessHeGoesOn(refocus) {
  const from = document.activeElement;
  return () => [from, document.body].includes(document.activeElement) && refocus();
}

/** A row is known by its number, so until the page has caught up an edit to one could land on its neighbour. */
export function isTooSoon(edit) {
  if (!(areRowsMoving && edit.at?.some(Number.isInteger))) return false;
  const saySo = () => tell(TOO_SOON);
  saySo();
  waitingForPage.push(saySo);
  return true;
}

/** Whether everything typed is on the disk, once the server has had its chance. */
export async function saved() {
  await sending;
  return queue.length === 0;
}

/** What has not been saved is the last thing that he did, so that goes first. */
export async function undo() {
  scopes.clear();
  if (!((await saved()) && hasUnsaved())) return save({ do: "undo" });
  unsaved.clear();
  for (const each of page.querySelectorAll(".refusal")) each.replaceChildren();
  await refresh(true);
  tell(`Undone: ${NOT_SAVED}`);
}

export function startSaving() {
  const kept = JSON.parse(sessionStorage.getItem(stash));
  if (kept?.queue.length) {
    ({ queue, versions, texts } = kept);
    overwrites = true;
    send();
  }
  addEventListener("beforeunload", (event) => {
    document.activeElement?.blur(); // which saves the box that he is in
    if (queue.length || hasUnsaved()) event.preventDefault();
  });
  addEventListener("pageshow", (event) => event.persisted && refresh(true));
  addEventListener("printed", () => follows && refresh(false));
  document.addEventListener("visibilitychange", pulse); // a tab in the background has its timers slowed
  setInterval(pulse, PULSE);
}

function plain(edit) {
  const { at, value, what, typed, pressed, mark } = edit;
  return { do: edit.do, at, value, what, typed, pressed, mark };
}

function keepSafe() {
  const edits = queue.filter((edit) => !edit.upload).map(plain); // a file cannot be stashed
  sessionStorage.setItem(stash, JSON.stringify({ queue: edits, versions, texts: edits.length ? texts : {} }));
  showStatus();
}

export function showStatus() {
  const status = document.getElementById("saved");
  if (!status) return;
  let words = hasUnsaved() ? "Not saved yet" : status.dataset.saved;
  if (queue.length && !isWaiting) words = "Saving…";
  if (!document.getElementById("gone").hidden) words = queue.length ? "Not saved" : "Stopped";
  if (status.textContent !== words) status.textContent = words;
  for (const form of page.querySelectorAll("[data-match]")) {
    const isUnsaved = [...form.elements].some((box) => unsaved.has(box));
    form.classList.toggle("unsaved", isUnsaved);
  }
  const button = document.getElementById("undo");
  if (!button) return;
  const step = hasUnsaved() && !queue.length ? NOT_SAVED : button.dataset.step;
  document.getElementById("step").textContent = step;
  button.ariaDisabled = String(!step && !queue.length);
}

function showGone(isGone) {
  document.getElementById("gone").hidden = !isGone;
  showStatus();
}

function send() {
  sending ??= sendAll()
    .catch(() => showGone(true))
    .finally(() => {
      sending = null;
    });
}

async function sendAll() {
  if (stale.length) await keepsHisOwn(stale);
  stale = [];
  while (queue.length) {
    const edit = queue[0];
    edit.sent = true;
    if (await isSettled(edit, await answerTo(edit))) {
      queue = queue.filter((each) => each !== edit);
      keepSafe();
    }
  }
  refresh(overwrites);
}

async function answerTo(edit) {
  if (edit.upload) {
    const taken = await uploaded(edit.upload);
    if (!taken.name) return taken;
    Object.assign(edit, { value: taken.name, upload: null });
  }
  const { agreed, scope, answers, columns } = edit;
  const body = { ...plain(edit), agreed, scope, answers, columns, versions, edited: [...edited] };
  const response = await post(`/edit/${pathOf(name)}`, body);
  if (response.status === 403) throw new Error("The studio was started again, and this page has not been let in.");
  return response.json().catch(() => ({ refusals: [whyNot(response)] }));
}

function uploaded({ sort, file }) {
  return fetch(`/upload/${sort}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file })
    .then((response) => response.json())
    .catch(() => ({ refusals: [`${file.name} is too large, or the studio has stopped.`] }));
}

function whyNot(response) {
  if (response.status === 404) return "This file has been moved or deleted.";
  return response.status === 413 ? "That is too long to save." : "Something went wrong, and that was not saved.";
}

/** False if the edit has to be sent again. */
async function isSettled(edit, answer) {
  const refusal = edit.control?.querySelector?.(".refusal");
  refusal?.replaceChildren((answer.refusals ?? []).join(" "));
  if (answer.conflict) return !(await keepsHisOwn(answer.conflict));
  if (answer.columns) return !(await isToBeTaken(edit, answer)) && abandon(edit);
  if (answer.moves) {
    const buttons = { no: "Leave it as it was", yes: "Make the change" };
    if ((await ask("This changes the season", answer.moves, buttons)) === "yes") edit.agreed = true;
    return !edit.agreed && abandon(edit);
  }
  if (answer.question) {
    const chosen = await ask(answer.question, answer.lines, { no: "Leave it as it was", ...answer.answers });
    if (!(chosen in answer.answers)) return abandon(edit);
    edit.answers = [...(edit.answers ?? []), chosen];
    return false;
  }
  if (answer.shared) {
    edit.scope = await scopeOf(edit, answer.shared);
    return !edit.scope && abandon(edit);
  }
  if (answer.refusals) {
    if (refusal) return true;
    const isRetracing = ["undo", "redo"].includes(edit.do);
    await ask(isRetracing ? "Nothing was changed" : "That was not saved", answer.refusals, { close: "Close" });
    putBack(edit);
    return true;
  }
  Object.assign(versions, answer.versions);
  Object.assign(texts, answer.texts);
  for (const file of follows ? [] : Object.keys(answer.texts)) edited.add(file);
  overwrites ||= !["set", "result", "toggle", "set-pair"].includes(edit.do) && !edit.control;
  for (const [box, held] of edit.held ?? []) if (heldBy(box) === held) unsaved.delete(box);
  const canBeUndone = answer.news && !["undo", "redo", "redraw"].includes(edit.do);
  tell(answer.news, canBeUndone && undo);
  if (queue.length === 1) dispatchEvent(new Event("saved"));
  return true;
}

/** With whatever more he has typed in the same box meanwhile. */
function abandon(edit) {
  queue = queue.filter((each) => !edit.control || each.control !== edit.control);
  putBack(edit);
  return true;
}

/** Its boxes show what is in the file again. */
function putBack(edit) {
  for (const [box] of edit.held ?? []) unsaved.delete(box);
  overwrites = true;
}

/** He is asked once about each kept file; "here" holds for the rest of what he types in that box. */
async function scopeOf(edit, shared) {
  const thisBox = `${shared} ${edit.at}`;
  if (!(scopes.has(shared) || scopes.has(thisBox))) {
    if (edit.control === document.activeElement && ["text", "textarea"].includes(edit.control.type)) {
      isWaiting = true;
      showStatus();
      await new Promise((resume) => edit.control.addEventListener("blur", resume, { once: true }));
      isWaiting = false;
    }
    const buttons = { no: "Leave it as it was", all: "Change it for all", here: "Change it only here" };
    const scope = await ask("Only here, or for all?", [shared], buttons);
    if (["all", "here"].includes(scope)) scopes.set(scope === "all" ? shared : thisBox, scope);
  }
  return scopes.get(shared) ?? scopes.get(thisBox);
}

async function isToBeTaken(edit, { title, columns }) {
  const nodes = nodesOf(columns);
  const menus = nodes.flatMap((node) => [...(node.querySelectorAll?.("select") ?? [])]);
  if ((await askAbout(title, nodes, { no: "Cancel", yes: "Take them in" })) !== "yes") return false;
  edit.columns = Object.fromEntries(menus.filter((menu) => menu.value).map((menu) => [menu.name, menu.value]));
  return true;
}

/** He is asked about one file at a time, and no other is touched. */
async function keepsHisOwn(files) {
  if (follows) {
    await refresh(false, true); // his result is for one row, and goes on top of theirs
    return true;
  }
  const buttons = { mine: "Keep what is on this screen", theirs: "Take the changed file" };
  for (const file of files) {
    const mine = { file, text: texts[file] ?? "" };
    const { title, lines } = await (await post("/differences", mine)).json();
    const opening = `${title} was changed in another tab or another program, after you opened it here.`;
    const closing = "If you keep what is on this screen, Undo can bring that change back.";
    let choice = mine.text ? "" : "theirs";
    while (!choice) choice = await ask("This file has changed", [opening, ...lines, closing], buttons);
    if (choice === "theirs") return takeTheirs(files);
    await post(`/restore/${pathOf(name)}`, mine);
  }
  return true;
}

function takeTheirs(files) {
  for (const file of files) edited.delete(file);
  queue = [];
  unsaved.clear();
  keepSafe();
  overwrites = true;
  return false;
}

async function refresh(everything, evenIfBusy = false) {
  const asked = ++changes;
  const response = await fetch(location.href).catch(() => null);
  const html = await response?.text().catch(() => null);
  isPageMissed = !html || response.status === 403;
  if (isPageMissed || (asked !== changes && !evenIfBusy)) return;
  if (response.redirected || !html.includes("data-versions")) return location.assign(response.url);
  show(html, everything);
  page.ariaBusy = queue.length ? "true" : null;
  versions = JSON.parse(page.dataset.versions);
  texts = JSON.parse(page.dataset.texts);
  overwrites = areRowsMoving = false;
  showStatus();
  if (everything) dispatchEvent(new Event("saved"));
  const due = waitingForPage;
  waitingForPage = [];
  for (const step of due) step();
}

async function pulse() {
  if (sending || isOpen()) return;
  const asked = changes;
  const response = await post("/pulse", versions).catch(() => null);
  showGone(!response?.ok);
  if (!response?.ok) return;
  if (queue.length || isPageMissed) return send();
  const { changed } = await response.json();
  if (!changed.length || asked !== changes || sending || isOpen()) return;
  stale = changed.filter((file) => edited.has(file));
  if (!stale.length) return refresh(!follows);
  overwrites = true;
  send();
}
