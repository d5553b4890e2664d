// Turns what he does with a control into an edit.
import { heldBy, isBound, page, unsaved } from "./page.js";
import { isTooSoon, save, saved, showStatus, undo } from "./saving.js";

const SETTLING = 900; // milliseconds; a date is typed in three goes
const REPEATABLE = ["add", "undo", "redo"]; // a double click on any other button counts once

let settling = null;

export function watchControls() {
  page.addEventListener("input", typed);
  page.addEventListener("change", changed);
  page.addEventListener("click", clicked);
  page.addEventListener("submit", submitted);
  page.addEventListener("keydown", pressed);
  page.addEventListener("paste", pasted);
  page.addEventListener("focusout", left);
}

export function editOf(control, value) {
  const at = JSON.parse(control.dataset.at ?? "[]");
  return { do: control.dataset.do ?? "set", at, value, what: nameOf(control) };
}

/** The first words of its label: what follows them is help. */
function nameOf(control) {
  const label = control.labels?.[0] ?? control.querySelector("button") ?? control;
  const texts = document.createNodeIterator(label, NodeFilter.SHOW_TEXT, (text) => Boolean(text.data.trim()));
  return (control.ariaLabel || texts.nextNode()?.data || "the last change").trim().replace(/^\+ /, "");
}

function typed({ target }) {
  if (target.matches("[type=file]") || !isBound(target)) return;
  const edit = { ...editOf(target, target.value), control: target };
  if (isTooSoon(edit)) return;
  unsaved.add(target);
  const waits = target.matches("[data-settled], select, [type=checkbox], [type=radio], [type=date]");
  if (target.dataset.at && !waits) save(edit);
  showStatus();
}

/** A box that has been typed in and put back as it was raises no change. */
function left({ target, relatedTarget }) {
  settleNow();
  if (target.type === "text" && target.value === target.defaultValue && page.ariaBusy !== "true")
    unsaved.delete(target);
  if (target.matches("[data-score]")) leftScore(target, relatedTarget);
  showStatus();
}

/** A score is one thing, sent when he has left both its boxes, and not when he only looks at another window. */
function leftScore(box, next) {
  const halves = [...box.form.querySelectorAll("[data-score]")];
  const isStillThere = halves.includes(next) || document.activeElement === box || next?.id === "undo";
  if (!isStillThere && halves.some((each) => unsaved.has(each))) sendForm(box.form);
  else if (!halves.some((each) => unsaved.has(each))) box.form.querySelector(".refusal").replaceChildren();
}

function changed({ target }) {
  if (target.matches("[data-score]")) return;
  if (target.matches("[type=file]")) return upload(target, target.files[0]);
  if (!target.matches("[type=date], [type=time]")) return settle(target);
  clearTimeout(settling?.timer);
  settling = { target, timer: setTimeout(settleNow, SETTLING) };
}

function settleNow() {
  if (!settling) return;
  const { target, timer } = settling;
  settling = null;
  clearTimeout(timer);
  const isHalfTyped = target.validity.badInput || /^0\d{3}-/.test(target.value);
  if (!isHalfTyped) settle(target);
}

function settle(control) {
  if (control.form?.matches("[data-auto]")) return sendForm(control.form);
  if (!control.dataset.at || !unsaved.has(control)) return;
  const isSwitch = control.type === "checkbox" && !control.dataset.do;
  save({ ...editOf(control, isSwitch ? String(control.checked) : control.value), control });
}

/** Half a score waits for its other half. A match sends only what he has changed, in case another tab has done more. */
function sendForm(form) {
  const scores = [...form.querySelectorAll("[data-score]")];
  if (scores.filter((box) => box.value.trim()).length === 1) return;
  const isSent = (box) =>
    !form.matches("[data-match]") ||
    box.type === "hidden" ||
    (scores.includes(box) ? scores : [box]).some((each) => unsaved.has(each));
  const fields = [...form.elements].filter((box) => box.name && isSent(box)).map((box) => [box.name, heldBy(box)]);
  save({ ...editOf(form, Object.fromEntries(fields)), control: form });
}

function pushed(button, isSecondClick) {
  const edit = editOf(button, JSON.parse(button.dataset.value ?? '""'));
  if (isSecondClick && !REPEATABLE.includes(edit.do)) return;
  if (edit.do === "undo") return undo();
  save({ ...edit, refocus: () => (edit.do === "add" ? focusLastOf : keepFocusNear)(edit.at) });
}

async function clicked(event) {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) return event.preventDefault();
  const button = event.target.closest("button[data-do]");
  if (button && button.getAttribute("aria-disabled") !== "true") pushed(button, event.detail > 1);
  if (event.target.matches("[href='#scores']")) return focusFirstScore(event);
  const link = event.target.closest("a[href]:not([target], [href^='#'])");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    await saved();
    location.assign(link.href);
  }
}

function focusFirstScore(event) {
  const boxes = [...page.querySelectorAll("[data-score]")];
  if (boxes.length) event.preventDefault();
  (boxes.find((box) => !box.value) ?? boxes[0])?.focus();
}

function controlsWithin(at) {
  const start = JSON.stringify(at).slice(0, -1);
  const all = [...page.querySelectorAll(":is(input, textarea, button)[data-at]")];
  return all.filter((each) => JSON.stringify(JSON.parse(each.dataset.at)).startsWith(start));
}

function focusLastOf(at) {
  const boxes = controlsWithin(at).filter((each) => each.matches("input, textarea"));
  const indexOf = (box) => JSON.parse(box.dataset.at)[at.length];
  const first = boxes.find((box) => indexOf(box) === indexOf(boxes.at(-1)));
  first?.focus();
  first?.select();
}

/** When the button that he pressed has gone with what it removed. */
function keepFocusNear(at) {
  if (document.activeElement === document.body) controlsWithin(at.slice(0, -1)).at(-1)?.focus({ preventScroll: true });
}

function submitted(event) {
  const form = event.target;
  if (!form.dataset.do) return;
  event.preventDefault();
  if (form.matches("[data-auto]")) return;
  if (form.matches("[data-match]")) return sendForm(form);
  const fields = Object.fromEntries(new FormData(form));
  const edit = editOf(form, form.matches("[data-single]") ? fields.name : fields);
  if (isTooSoon(edit)) return;
  save(edit);
  form.reset();
  if (form.dataset.do === "paste") form.closest("details").open = false;
}

/** Enter goes on to the next score, or the next lancer. */
function pressed(event) {
  const kind = ["[data-score]", ".lancer .name input"].find((each) => event.target.matches(each));
  if (event.key !== "Enter" || !kind) return;
  event.preventDefault();
  const boxes = [...page.querySelectorAll(kind)];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (!next) event.target.blur();
  (next ?? event.target).focus();
  next?.select();
}

/** Several lines pasted into one lancer's name are a list of names. */
function pasted(event) {
  const names = event.clipboardData.getData("text").trim();
  const form =
    event.target.matches(".lancer .name input") && event.target.closest(".inside")?.querySelector("[data-do=paste]");
  if (!form || !names.includes("\n")) return;
  event.preventDefault();
  save(editOf(form, { names }));
}

export function upload(control, file) {
  if (file) save({ ...editOf(control), what: `adding ${file.name}`, upload: { sort: control.dataset.upload, file } });
  control.value = "";
}
