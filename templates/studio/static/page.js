// Brings the page into line with the server's, in place, so that focus, scrolling and open folds stay as they are.

const SAVED_AS_TYPED = "[data-at]:is(textarea, input:not([type=checkbox], [type=radio], [data-settled]))";

export const page = document.getElementById("page");

/** Controls that hold something not yet saved, which the server's page must not overwrite. */
export const unsaved = new Set();

export function hasUnsaved() {
  for (const control of unsaved) if (!control.isConnected) unsaved.delete(control);
  return unsaved.size > 0;
}

/** Whether it shows something that is in a file. The others belong to a form that he has yet to send. */
export function isBound(control) {
  return Boolean(control.dataset.at || control.form?.matches("[data-auto], [data-match]"));
}

export function heldBy(control) {
  return control.type === "checkbox" && !control.checked ? "" : control.value;
}

export function post(address, body) {
  const headers = { "Content-Type": "application/json" };
  return fetch(address, { method: "POST", headers, body: JSON.stringify(body) });
}

export function pathOf(name) {
  return name.split("/").map(encodeURIComponent).join("/");
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function nodesOf(html) {
  return [...new DOMParser().parseFromString(html, "text/html").body.childNodes];
}

/** `everything` overwrites even the box that he is in, as after an undo, unless it is `unsaved`. */
export function show(html, everything) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  document.title = fresh.title;
  morph(page, fresh.getElementById("page"), everything);
  dress();
  dispatchEvent(new Event("shown"));
}

/** The security policy allows no style attributes, so teams' colours are set from here. */
export function dress() {
  for (const each of document.querySelectorAll("[data-colours]")) {
    const [fill, text, reverse] = each.dataset.colours.split(" ");
    each.style.setProperty("--team", fill);
    each.style.setProperty("--team-text", text);
    each.style.setProperty("--on-team", reverse);
  }
  for (const note of document.querySelectorAll("details:not([open]) .note.error")) {
    for (let fold = note.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
  // This error is answered in boxes that are folded away beside it.
  for (const note of document.querySelectorAll(".lancer .note.error[data-code=renamed-or-new]")) {
    note.closest(".lancer").querySelector("details")?.setAttribute("open", "");
  }
}

function morph(old, fresh, everything) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  const isControl = old.matches("input:not([type=file]), textarea, select");
  const isTyping = old === document.activeElement && old.matches(SAVED_AS_TYPED);
  const isLoose = !isBound(old) && old.type !== "hidden";
  const keepsValue = isControl && (isLoose || unsaved.has(old) || (isTyping && !everything));
  const { value, checked } = keepsValue ? old : fresh;
  copyAttributes(old, fresh);
  morphChildren(old, fresh, everything);
  if (isControl && old.value !== value) old.value = value;
  if (isControl && "checked" in old) old.checked = checked;
}

function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
}

/** An element is known by its id or that of the first within it; failing those, by its tag and class. */
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const isSmall = node.matches(".field, .switch, .lancer, .box, .file, form");
  return `${node.nodeName} ${node.id || (isSmall && node.querySelector("[id]")?.id) || node.classList[0] || ""}`;
}

function morphChildren(old, fresh, everything) {
  const waiting = Map.groupBy([...old.childNodes], identity);
  const pairs = [...fresh.childNodes].map((node) => [waiting.get(identity(node))?.shift(), node]);
  for (const unwanted of [...waiting.values()].flat()) unwanted.remove();
  let next = old.firstChild;
  for (const [kept, node] of pairs) {
    // Text makes way, since an element that is moved loses the focus.
    while (kept?.nodeType === Node.ELEMENT_NODE && next !== kept && next?.nodeType === Node.TEXT_NODE) {
      const text = next;
      next = next.nextSibling;
      text.remove();
    }
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? node, next);
    if (kept) morph(kept, node, everything);
  }
}
