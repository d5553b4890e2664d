// Turns what he does with a control into an edit.
import { ask } from "./dialog.js";
import { heldBy, isBound, page, unsaved } from "./page.js";
import { isTooSoon, save, saved, showStatus, undo } from "./saving.js";

const SETTLING = 900; // milliseconds; a date is typed in three goes
const REPEATABLE = ["add", "undo", "redo"]; // a double click on any other button counts once

// With these he replaces a value by his own hand, and so is not asked whether to drop it.
const HIS_OWN_TYPING =
  "textarea, input:not([type=checkbox], [type=radio], [type=file]), form[data-auto], [data-replaces]";

let settling = null;
let isArrowing = false; // through a menu, whose every stop is a change

export function watchControls() {
  page.addEventListener("input", typed);
  page.addEventListener("change", changed);
  page.addEventListener("click", clicked);
  page.addEventListener("submit", submitted);
  page.addEventListener("keydown", pressed);
  page.addEventListener("pointerdown", () => {
    isArrowing = false;
  });
  page.addEventListener("paste", pasted);
  page.addEventListener("focusout", left);
}

export function editOf(control, value) {
  const at = JSON.parse(control.dataset.at ?? "[]");
  return { do: control.dataset.do ?? "set", at, value, what: nameOf(control), typed: control.matches(HIS_OWN_TYPING) };
}

/** The first words of its label: what follows them is help. */
function nameOf(control) {
  if (control.matches("[data-single]:has(select)")) return control.querySelector("select").ariaLabel;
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
  const isPassing = isArrowing && target.matches("select");
  if (!(isPassing || target.matches("[type=date], [type=time]"))) return settle(target);
  clearTimeout(settling?.timer);
  const waitsForHim = isPassing && target.form?.matches("[data-match]");
  settling = { target, timer: waitsForHim ? null : setTimeout(settleNow, SETTLING) };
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

/** Part of a score waits for the rest. A match sends only what he has changed, in case another tab has done more. */
function sendForm(form) {
  const scores = [...form.querySelectorAll("[data-score]")];
  const isPutOff = unsaved.has(form.elements.outcome) && form.elements.outcome.value === "postponed"; // no score then
  if (!isPutOff && ![0, scores.length].includes(scores.filter((box) => box.value.trim()).length)) return;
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
  save({ ...edit, pressed: true, refocus: () => (edit.do === "add" ? focusLastOf : keepFocusNear)(edit.at) });
}

async function clicked(event) {
  if (event.detail > 1 && event.target.closest("form[method=post] button")) return event.preventDefault();
  const button = event.target.closest("button[data-do]");
  if (button && button.getAttribute("aria-disabled") !== "true") pushed(button, event.detail > 1);
  if (event.target.matches("[href='#scores']")) return focusFirstScore(event);
  const link = event.target.closest("a[href]:not([target], [href^='#'])");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    if (await mayLeave()) location.assign(link.href);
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

/** Waits until all that can be saved is. A score that is half typed, or was refused, is named before it is dropped. */
async function mayLeave() {
  await saved();
  const forms = [...page.querySelectorAll("form[data-match]")];
  const lines = forms.flatMap((form) => {
    const typed = [...form.elements].filter((box) => unsaved.has(box) && box.value).map((box) => box.value);
    return typed.length ? [`${form.ariaLabel}: ${typed.join(", ")}`] : [];
  });
  if (!lines.length) return true;
  if ((await ask("This is not saved. Drop it?", lines, { no: "Stay here", yes: "Drop it" })) !== "yes") return false;
  unsaved.clear();
  return true;
}

/** A form that leads to another page waits, as a link does, until all that he has typed is saved. */
async function leaveBy(event) {
  const { target: form, submitter } = event;
  if (form.dataset.isReady) return delete form.dataset.isReady;
  event.preventDefault();
  if (!(await mayLeave())) return;
  form.dataset.isReady = "true";
  setTimeout(() => form.requestSubmit(submitter));
}

function submitted(event) {
  const form = event.target;
  if (form.matches("[method=post]") && page.dataset.name) return leaveBy(event);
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
  isArrowing = event.key.startsWith("Arrow");
  if (event.key === "Enter" && event.target.matches("select")) settleNow();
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
  save(editOf(form, { names, from: JSON.parse(event.target.dataset.at) }));
}

export function upload(control, file) {
  if (file) save({ ...editOf(control), what: `adding ${file.name}`, upload: { sort: control.dataset.upload, file } });
  control.value = "";
}
