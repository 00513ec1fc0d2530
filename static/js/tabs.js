// On a phone the table shows one of its parts at a time, and the address says which.

import { focusOn } from "./focus.js";

const links = [...document.querySelectorAll(".tabs a")];

function showTab() {
  const shown = links.find((link) => link.hash === location.hash) ?? links[0];
  document.body.dataset.tab = shown.hash.slice(1);
  for (const link of links) {
    if (link === shown) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
  document.dispatchEvent(new Event("tab"));
}

// Not hashchange, which going back does not fire once the query has changed too.
addEventListener("popstate", () => {
  showTab();
  focusOn(document.getElementById(document.body.dataset.tab));
});
showTab();
