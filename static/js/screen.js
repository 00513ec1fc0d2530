// The GM's screen.

import "./tabs.js";
import "./calling.js";
import "./cast.js";

// A small form that opens is ready to type in.
document.addEventListener(
  "toggle",
  ({ target }) => target.open && target.matches(".menu") && target.querySelector("[data-first]")?.focus(),
  true,
);

// A waiting card that is opened comes into view.
document.addEventListener("click", ({ target }) => {
  const row = target.closest("summary.due")?.parentElement;
  if (row && !row.open) setTimeout(() => row.scrollIntoView({ block: "nearest" }));
});
