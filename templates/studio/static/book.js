// The list of scenarios for a book. It is in no file, so the browser remembers its order and its ticks.
const form = document.querySelector("form[data-print=book]");
const KEY = "book";

export function startBook() {
  if (!form) return;
  const list = form.querySelector("[data-list]");
  const boxes = () => [...list.querySelectorAll("[name=scenarios]")];
  for (const [value, checked] of JSON.parse(localStorage.getItem(KEY) ?? "[]").reverse()) {
    const box = boxes().find((each) => each.value === value);
    if (box) list.prepend(Object.assign(box, { checked }).closest("[data-item]"));
  }
  form.addEventListener("click", ({ target }) => {
    for (const box of target.dataset.tick ? boxes() : []) box.checked = target.dataset.tick === "all";
  });
  addEventListener("pagehide", () => {
    localStorage.setItem(KEY, JSON.stringify(boxes().map((box) => [box.value, box.checked])));
  });
}
