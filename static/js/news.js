// A page of the journal stops being news once it has been on the screen.

import { csrfToken } from "./writes.js";

function tellItIsRead() {
  const mark = document.querySelector("[data-tells-it-is-read]");
  if (!mark || document.hidden) return;
  mark.remove();
  const request = { method: "POST", headers: { "X-CSRFToken": csrfToken() }, keepalive: true };
  fetch(mark.dataset.tellsItIsRead, request).catch(() => {}); // It then stays news, which does no harm.
}

for (const type of ["htmx:after:swap", "visibilitychange"]) document.addEventListener(type, tellItIsRead);
tellItIsRead();
