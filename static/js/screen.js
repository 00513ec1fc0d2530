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

document.addEventListener("click", ({ target }) => {
  const hearer = document.getElementById(`to-${target.closest("[data-reply]")?.dataset.reply}`);
  if (!hearer) return;
  for (const box of hearer.form.querySelectorAll("[name=to]")) box.checked = box === hearer;
  hearer.dispatchEvent(new Event("input", { bubbles: true }));
  if (!hearer.form.offsetParent) location.hash = "log";
  setTimeout(() => hearer.form.elements.text.focus());
});
