// Building with Edges: the period that is open, the age, and the list of suggestions.

const open = document.getElementById("period-open");

// In play a period is saved only by its button, since that settles it. So ask before what was typed is left behind.
let unsaved = null;
document.addEventListener("input", ({ target }) => (unsaved = target.closest("[data-saved-by-hand]") ?? unsaved));
document.addEventListener("saved", ({ target }) => target === unsaved && (unsaved = null));
addEventListener("beforeunload", (event) => unsaved?.isConnected && event.preventDefault());
function askBeforeLeaving(event) {
  if (!unsaved?.isConnected || !event.target.closest("a[data-period]")) return;
  if (confirm("This period is not saved. Leave it, and lose what you typed?")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
document.addEventListener("click", askBeforeLeaving, true);

// Every request from the sheet says which period to show, so that is noted before htmx hears of the tap.
for (const type of ["click", "input"]) {
  document.addEventListener(type, ({ target }) => open && (open.value = target.closest("[data-period]")?.dataset.period ?? open.value), true);
}
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.sourceElement?.matches("a[data-period]")) document.getElementById("period")?.scrollIntoView({ block: matchMedia("(max-width: 62rem)").matches ? "start" : "nearest" });
});

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-step]")?.parentElement.querySelector("input");
  if (!field) return;
  field.value = Math.max(0, (parseInt(field.value, 10) || 0) + Number(target.dataset.step));
  field.dispatchEvent(new Event("change", { bubbles: true }));
});

// A suggestion fills in the fields beside it, before their form is saved.
function suggest({ target }) {
  if (!target.matches("[data-suggests]") || !target.value) return;
  const { kind, supernatural } = target.selectedOptions[0].dataset;
  const edge = target.closest("[data-edge]");
  edge.querySelector("[data-name]").value = target.value;
  for (const radio of edge.querySelectorAll("[type=radio]")) radio.checked = radio.value === kind;
  for (const box of edge.querySelectorAll("[type=checkbox]")) box.checked = supernatural === "True";
  target.value = "";
}
document.addEventListener("change", suggest, true);
