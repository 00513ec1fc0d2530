// The table in After Dark.

import "./countdown.js";
import "./tabs.js";

const IDLE_MS = 30000;

// A phone that is put down, or turned to another tab, shows no secret when it is looked at again.
function cover() {
  for (const secret of document.querySelectorAll(".cover, .covered")) secret.open = false;
}
document.addEventListener("visibilitychange", () => document.hidden && cover());
document.addEventListener("tab", cover);
let idle;
for (const touch of ["click", "input", "keydown", "scroll"]) {
  document.addEventListener(
    touch,
    () => {
      clearTimeout(idle);
      idle = setTimeout(cover, IDLE_MS);
    },
    { capture: true, passive: true },
  );
}

// What waits is at the top of the tab, which a phone may have scrolled far past.
document.addEventListener("click", ({ target }) => target.closest("#summons") && setTimeout(scrollTo, 0, 0, 0));
