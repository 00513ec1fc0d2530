// Building with Edges: the period that is open, the age, and the list of suggestions.

const open = document.getElementById("period-open");

// Every request from the sheet says which period to show, so that is noted before htmx hears of the tap.
for (const type of ["click", "input"]) {
  document.addEventListener(
    type,
    ({ target }) => open && (open.value = target.closest("[data-period]")?.dataset.period ?? open.value),
    true,
  );
}
document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.sourceElement?.matches("a[data-period]"))
    document
      .getElementById("period")
      ?.scrollIntoView({ block: matchMedia("(max-width: 62rem)").matches ? "start" : "nearest" });
});

document.addEventListener("click", ({ target }) => {
  const field = target.closest("[data-step]")?.parentElement.querySelector("input");
  if (!field) return;
  field.value = Math.max(0, (parseInt(field.value, 10) || 0) + Number(target.dataset.step));
  field.dispatchEvent(new Event("change", { bubbles: true }));
});

// A suggestion fills in the fields beside it, before their form is saved.
function fillIn(edge, name, { kind, supernatural }) {
  edge.querySelector("[data-name]").value = name;
  for (const radio of edge.querySelectorAll("[type=radio]")) radio.checked = radio.value === kind;
  for (const box of edge.querySelectorAll("[type=checkbox]")) box.checked = supernatural === "True";
}
function suggest({ target }) {
  if (!target.matches("[data-suggests]") || !target.value) return;
  fillIn(target.closest("[data-edge]"), target.value, target.selectedOptions[0].dataset);
  target.value = "";
}
document.addEventListener("change", suggest, true);

// An answer to a period's question becomes its story, and brings out the Edges that fit it.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-story]")) {
    target.form.elements.story.value = target.dataset.story;
    for (const edges of target.form.querySelectorAll("[data-fits]"))
      edges.hidden = edges.dataset.fits !== target.dataset.story;
  } else if (target.matches("[data-fits] > button")) {
    fillIn(target.closest("[data-edge]"), target.value, target.dataset);
  } else return;
  target.form.dispatchEvent(new Event("change", { bubbles: true }));
});

// On a phone, what a tap brings is often below the fold.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.matches("button[name=age]")) document.getElementById("period")?.scrollIntoView();
});
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-story]")) return;
  setTimeout(() => document.querySelector("[data-fits]:not([hidden])")?.scrollIntoView({ block: "nearest" }));
});
