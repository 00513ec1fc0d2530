// The tab's title says when something waits, and a phone buzzes once for it.

import { announce } from "./focus.js";

const title = document.title;
const marker = () => document.querySelector("[data-waiting]");
export const waiting = () => Number(marker()?.dataset.waiting ?? 0);
let known = waiting();

function show() {
  const paused = document.querySelector("#pause p") ? "Paused · " : "";
  document.title = `${paused}${waiting() ? `(${waiting()}) Waiting for you · ` : ""}${title}`;
  if (waiting() > known) {
    announce(marker().textContent);
    // Not in After Dark, where a neighbour could hear it.
    if (navigator.userActivation?.hasBeenActive && !marker().matches("[href$='#now']")) navigator.vibrate?.(150);
  }
  known = waiting();
}
// After htmx has set the title that came with a page.
document.addEventListener("htmx:after:swap", () => setTimeout(show));
show();
