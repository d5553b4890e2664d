// Starts a build, shows how far it has come, and hands over the files.
import { ask, fill, isOpen } from "./dialog.js";
import { element, nodesOf, page, post } from "./page.js";
import { saved } from "./saving.js";

const POLL = 120; // milliseconds

export function watchPrinting() {
  page.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button[data-print]");
    if (button && detail < 2) print({ what: button.dataset.print, ...JSON.parse(button.dataset.value ?? "{}") });
  });
  page.addEventListener("submit", (event) => {
    if (!event.target.dataset.print) return;
    event.preventDefault();
    const fields = new FormData(event.target);
    const ticked = event.target.querySelectorAll("[name=scenarios]:checked");
    const scenarios = [...ticked].map((box) => [box.value, box.dataset.title]);
    print({ ...Object.fromEntries(fields), what: "book", scenarios });
  });
  if (location.hash === "#print") {
    history.replaceState(null, "", location.pathname);
    document.getElementById("print")?.click();
  }
}

async function print(order) {
  if (!(await saved())) return;
  const bar = element("progress", { ariaLabel: "How much is done" });
  fill("Making the pages…", [bar], { close: "Close" });
  const answer = await finished(order, bar).catch(() => ({
    refusals: ["The studio has stopped, or something went wrong."],
  }));
  if (answer.refusals) return ask("This cannot be printed yet", answer.refusals, { close: "Go back and put it right" });
  dispatchEvent(new Event("printed"));
  if (!isOpen()) return;
  fill("Ready", nodesOf(answer.page), { close: "Done" });
  const first = document.querySelector("#dialog [data-first]");
  if (first) element("a", { href: first.href, download: "" }).click();
}

async function finished(order, bar) {
  const started = await (await post("/print", { name: page.dataset.name, ...order })).json();
  let answer = started;
  while (!(answer.page || answer.refusals)) {
    await new Promise((resume) => setTimeout(resume, POLL));
    answer = await (await fetch(started.job)).json();
    if (answer.done) bar.value = answer.done;
  }
  return answer;
}
