// The list of scenarios for a book. It is in no file, so the browser remembers its order, its ticks and its paper.
const form = document.querySelector("form[data-print=book]");
const KEY = "the book";

export function startBook() {
  if (!form) return;
  const list = form.querySelector("[data-list]");
  const boxes = () => [...list.querySelectorAll("[name=scenarios]")];
  const { ticks = [], ...choices } = JSON.parse(localStorage.getItem(KEY)) ?? {};
  for (const box of ticks.length ? boxes() : []) box.checked = false; // one that is new since is not ticked for him
  for (const [value, checked] of ticks.reverse()) {
    const box = boxes().find((each) => each.value === value);
    if (box) list.prepend(Object.assign(box, { checked }).closest("[data-item]"));
  }
  for (const [name, value] of Object.entries(choices)) form.elements[name].value = value;

  function remember({ target }) {
    for (const box of target.dataset?.tick ? boxes() : []) box.checked = target.dataset.tick === "all";
    if (target.matches?.("select")) choices[target.name] = target.value;
    localStorage.setItem(KEY, JSON.stringify({ ...choices, ticks: boxes().map((box) => [box.value, box.checked]) }));
  }

  for (const change of ["click", "change", "keyup", "dragend"]) form.addEventListener(change, remember);
}
