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

// On a phone, whom a deed is aimed at is below the fold.
document.addEventListener("change", ({ target }) => {
  if (target.matches(".deed [name=act]")) target.form.querySelector(".names").scrollIntoView({ block: "center" });
  if (target.matches(".deed [name=act], .deed [name=target]") && !stillToAim(target.form))
    target.form.querySelector(".main").scrollIntoView({ block: "nearest" });
});
const stillToAim = (form) => form.querySelector(".names").offsetParent && !form.elements.target.value;
