// The tab's title says when something waits or it is the player's turn, and a phone buzzes once for it.

import { announce } from "./focus.js";

const title = document.title;
const marker = () => document.querySelector("[data-waiting]");
export const waiting = () => Number(marker()?.dataset.waiting ?? 0);
const turn = () => document.querySelector("[data-turn]");
let known = waiting();
let knownTurn = turn()?.dataset.turn;

const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(150);

// A member's request in a player's tray shows their whole group roll, so the log need not show it too.
function coverWhatTheTrayShows() {
  const covered = [...document.querySelectorAll(".players #tray [data-covers]")].map((part) => part.dataset.covers);
  for (const card of document.querySelectorAll("#cards > [data-entry]"))
    card.classList.toggle("covered-by-the-tray", covered.includes(card.id));
}

function show() {
  const paused = document.querySelector("#pause p") ? "Paused · " : "";
  const yours = turn() ? "Your turn · " : "";
  document.title = `${paused}${yours}${waiting() ? `(${waiting()}) Waiting for you · ` : ""}${title}`;
  if (waiting() > known) {
    announce(marker().textContent);
    // Not in After Dark, where a neighbour could hear it.
    if (!marker().matches("[href$='#now']")) buzz();
  }
  if (turn() && turn().dataset.turn !== knownTurn) {
    announce(turn().firstElementChild.textContent);
    buzz();
  }
  [known, knownTurn] = [waiting(), turn()?.dataset.turn];
  coverWhatTheTrayShows();
}
// After htmx has set the title that came with a page.
document.addEventListener("htmx:after:swap", () => setTimeout(show));
show();
