// What has no place of its own on the page is told at the top of the screen, clear of the buttons, and then goes.

const SHOWN_MS = 12000;
const toast = document.getElementById("toast");
let timer;

export function tell(message, { stays = false } = {}) {
  toast.firstElementChild.textContent = message;
  toast.hidden = !message;
  clearTimeout(timer);
  if (message && !stays) timer = setTimeout(tell, SHOWN_MS, "");
}

export const takeBack = (message) => toast.firstElementChild.textContent === message && tell("");

toast.querySelector("button").addEventListener("click", () => tell(""));
