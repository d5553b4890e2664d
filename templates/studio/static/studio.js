// Starts whatever the screen in view needs.

import { startBook } from "./book.js";
import { watchControls } from "./controls.js";
import { watchDragging } from "./dragging.js";
import { startHall } from "./hall.js";
import { watchMap } from "./map.js";
import { dress } from "./page.js";
import { startPreview } from "./preview.js";
import { watchPrinting } from "./printing.js";
import { startSaving } from "./saving.js";

const address = new URL(location.href);
address.searchParams.delete("token"); // it is in a cookie now, and need not be in a bookmark
const round = document.querySelector("[data-round]")?.dataset.round;
if (round) address.searchParams.set("round", round); // or its last result would turn the page under his hands
history.replaceState(null, "", address);

dress();
document.querySelector(".rounds [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
startSaving();
watchControls();
watchDragging();
watchMap();
startPreview();
watchPrinting();
startBook();
startHall();
