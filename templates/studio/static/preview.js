// The page in view, drawn again after every edit; and, once he pauses, the small pictures and the play-test.
import { element, nodesOf, page, pathOf } from "./page.js";

const PAUSE = 500; // milliseconds
const paper = document.getElementById("paper");

let [section, number] = location.hash.startsWith("#page=") ? location.hash.slice(6).split(".") : ["", 0];
let asked = 0;
let isDrawing = false;
let pause = null;
let sheets = [];

export function startPreview() {
  if (!paper) return;
  addEventListener("saved", draw);
  for (const button of paper.querySelectorAll("[data-turn]"))
    button.onclick = () => turnBy(Number(button.dataset.turn));
  page.addEventListener("focusin", ({ target }) => {
    const shows = target.closest("[data-shows]")?.dataset.shows;
    if (shows && shows !== section) turnTo({ section: shows, number: 0 });
  });
  draw();
}

function addressOf(what, query) {
  return `/${what}/${paper.dataset.view}/${pathOf(page.dataset.name)}?${new URLSearchParams(query)}`;
}

function fresh(query) {
  return addressOf("preview", { ...query, fresh: `${performance.timeOrigin}-${asked}` });
}

/** One at a time, so that a slow answer can never replace a newer one. */
async function draw() {
  asked += 1;
  document.getElementById("playtest")?.setAttribute("aria-busy", "true");
  clearTimeout(pause);
  if (isDrawing) return;
  isDrawing = true;
  for (let drawn = 0; drawn !== asked; ) {
    drawn = asked;
    const picture = element("img", { id: "sheet", alt: "The page as it will print", src: fresh({ section, number }) });
    await picture.decode().then(
      () => document.getElementById("sheet").replaceWith(picture),
      () => {}, // the last good one stays
    );
  }
  isDrawing = false;
  pause = setTimeout(drawThumbnails, document.getElementById("sheets").children.length ? PAUSE : 0);
}

async function drawThumbnails() {
  const wanted = asked;
  const response = await fetch(addressOf("sheets", {})).catch(() => null);
  const answer = response?.ok && (await response.json());
  if (!answer || wanted !== asked) return;
  sheets = answer.sheets;
  const count = document.getElementById("page-count");
  if (count) count.textContent = sheets.length ? `${sheets.length} sheet${sheets.length === 1 ? "" : "s"}` : "";
  const [strip, small] = [document.getElementById("sheets"), sheets.filter((each) => each.has_a_thumbnail)];
  while (strip.children.length > small.length) strip.lastChild.remove();
  for (const [index, sheet] of small.entries()) {
    const button =
      strip.children[index] ??
      strip.appendChild(element("button", {}, element("img", { alt: "", loading: "lazy" }), ""));
    button.firstChild.src = fresh({ section: sheet.section, number: sheet.number, small: 1 });
    button.lastChild.textContent = sheet.label;
    button.onclick = () => turnTo(sheet);
  }
  showPlace();
  drawPlaytest();
}

function placeInView() {
  const index = sheets.findIndex((each) => each.section === section && each.number === Number(number));
  return Math.max(index, 0);
}

function showPlace() {
  const isACard = section?.startsWith("step-"); // shown beside its box, and on no page of its own
  const [index, small] = [isACard ? -1 : placeInView(), sheets.filter((each) => each.has_a_thumbnail)];
  for (const [place, button] of [...document.getElementById("sheets").children].entries()) {
    button.setAttribute("aria-pressed", small[place] === sheets[index]);
  }
  const hint = small.length < sheets.length ? ". Next goes on past the small pictures." : "";
  document.getElementById("folio").textContent = sheets[index] ? `Page ${index + 1} of ${sheets.length}${hint}` : "";
  for (const button of paper.querySelectorAll("[data-turn]")) {
    button.ariaDisabled = String(!sheets[index + Number(button.dataset.turn)]);
  }
}

function turnBy(pages) {
  const sheet = sheets[placeInView() + pages];
  if (sheet) turnTo(sheet);
}

/** Last of all, and the server drops it at the next edit, so that no picture waits for it. */
async function drawPlaytest() {
  const [panel, wanted] = [document.getElementById("playtest"), asked];
  if (!panel) return;
  const response = await fetch(panel.dataset.address).catch(() => null);
  const html = response?.status === 200 && (await response.text());
  if (wanted !== asked) return;
  if (!html && response?.ok) return drawPlaytest();
  for (const part of nodesOf(html || "").filter((node) => node.dataset?.for)) {
    document.getElementById(part.dataset.for)?.replaceChildren(...part.childNodes);
  }
  panel.ariaBusy = null;
}

function turnTo(sheet) {
  ({ section, number } = sheet);
  history.replaceState(null, "", `#page=${section}.${number}`);
  paper.querySelector(".sheet").scrollTo(0, 0);
  showPlace();
  draw();
}
