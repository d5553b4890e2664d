// The page in view, drawn again after every edit; and, once he pauses, the small pictures and the play-test.
import { element, page, pathOf } from "./page.js";

const PAUSE = 500; // milliseconds
const paper = document.getElementById("paper");

let [section, number] = location.hash.startsWith("#page=") ? location.hash.slice(6).split(".") : ["", 0];
let asked = 0;
let isDrawing = false;
let pause = null;

export function startPreview() {
  if (!paper) return;
  addEventListener("saved", draw);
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
  const count = document.getElementById("page-count");
  if (count) count.textContent = answer.pages ? `${answer.pages} sheet${answer.pages === 1 ? "" : "s"}` : "";
  const strip = document.getElementById("sheets");
  while (strip.children.length > answer.sheets.length) strip.lastChild.remove();
  const chosen = answer.sheets.find((each) => each.section === section && each.number === Number(number));
  for (const [index, sheet] of answer.sheets.entries()) {
    const button =
      strip.children[index] ??
      strip.appendChild(element("button", {}, element("img", { alt: "", loading: "lazy" }), ""));
    button.firstChild.src = fresh({ section: sheet.section, number: sheet.number, small: 1 });
    button.lastChild.textContent = sheet.label;
    button.setAttribute("aria-pressed", sheet === (chosen ?? answer.sheets[0]));
    button.onclick = () => turnTo(sheet, button);
  }
  drawPlaytest();
}

/** Last of all, and the server drops it at the next edit, so that no picture waits for it. */
async function drawPlaytest() {
  const [panel, wanted] = [document.getElementById("playtest"), asked];
  if (!panel) return;
  const response = await fetch(panel.dataset.address).catch(() => null);
  const html = response?.status === 200 && (await response.text());
  if (wanted !== asked) return;
  if (html) panel.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.childNodes);
  else if (response?.ok) return drawPlaytest();
  panel.ariaBusy = null;
}

function turnTo(sheet, button) {
  ({ section, number } = sheet);
  history.replaceState(null, "", `#page=${section}.${number}`);
  for (const each of button.parentElement.children) each.setAttribute("aria-pressed", each === button);
  draw();
}
