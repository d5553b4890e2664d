// The hall screen: its round clock, which runs on through a reload, and its lists, as large as will fit on the wall.
import { page } from "./page.js";

const MINUTE = 60_000;
const TURN_OF_PAGE = 8000;
const SMALLEST_TYPE = 15; // pixels; a list that is too long even then scrolls by itself
const clock = document.getElementById("clock");
const key = `clock ${page.dataset.name}`;

/** `left` is in milliseconds; `ends` is set while it runs. */
let state;

export function startHall() {
  if (!clock) return;
  const minutes = document.getElementById("minutes");
  const reset = () => {
    const length = Math.max(Number(minutes.value), 1);
    keep({ minutes: length, left: length * MINUTE, ends: null });
  };
  state = JSON.parse(localStorage.getItem(key));
  minutes.value = state?.minutes ?? clock.dataset.minutes;
  if (!state) reset();
  minutes.addEventListener("change", reset);
  document.getElementById("reset-clock").addEventListener("click", reset);
  document.getElementById("start-clock").addEventListener("click", () => {
    keep({ ...state, left: timeLeft(), ends: state.ends ? null : Date.now() + state.left });
  });
  document.getElementById("full-screen").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  tick();
  setInterval(tick, 250);
  setInterval(scrollOn, TURN_OF_PAGE);
  for (const change of ["shown", "resize"]) addEventListener(change, fitLists);
  document.fonts.ready.then(fitLists);
}

function fitLists() {
  for (const list of document.querySelectorAll("[data-scroll]")) {
    for (let size = Math.max(innerWidth / 46, SMALLEST_TYPE); size >= SMALLEST_TYPE; size -= 0.5) {
      list.style.fontSize = `${size}px`;
      if (list.scrollHeight <= list.clientHeight) break;
    }
  }
}

function keep(changed) {
  state = changed;
  localStorage.setItem(key, JSON.stringify(state));
  tick();
}

function timeLeft() {
  return state.ends ? Math.max(state.ends - Date.now(), 0) : state.left;
}

function tick() {
  const seconds = Math.ceil(timeLeft() / 1000);
  const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  document.getElementById("time-left").textContent = seconds ? shown : "Time!";
  document.getElementById("start-clock").textContent = state.ends ? "Pause" : "Start";
}

function scrollOn() {
  for (const list of document.querySelectorAll("[data-scroll]:not(:hover, :focus)")) {
    const isAtTheEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTo({ top: isAtTheEnd ? 0 : list.scrollTop + list.clientHeight * 0.85, behavior: "smooth" });
  }
}
