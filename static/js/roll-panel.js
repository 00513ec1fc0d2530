// The roll panel lags behind a tap until the server has answered. Until then it is dimmed, and rolls nothing.

const desk = document.getElementById("desk");
const preview = document.getElementById("preview");
const TAKEN_AS_SHOWN = /^(note|visibility|die\d)$/;

const fieldsBut = (leftOut) => JSON.stringify([...new FormData(desk)].filter(([name]) => !leftOut.test(name)));
const state = () => fieldsBut(TAKEN_AS_SHOWN);
const fieldsNow = () => fieldsBut(/^note$/);
let shown = state();

export const panelIsBehind = () => state() !== shown;
const mark = () => desk.closest("main").classList.toggle("behind", panelIsBehind());
for (const type of ["input", "change"]) desk.addEventListener(type, mark);

desk.addEventListener("htmx:config:request", (event) => {
  if (event.detail.ctx.sourceElement === desk && panelIsBehind()) event.preventDefault();
});

// An answer for a form that has changed since would undo the change, so it is dropped, and another is asked for.
const askedFor = new WeakMap();
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if ([desk, preview].includes(ctx.sourceElement)) askedFor.set(ctx, fieldsNow());
});
preview.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (!ctx.response.raw.ok || askedFor.get(ctx) === fieldsNow()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  desk.dispatchEvent(new Event("change"));
});

htmx.registerExtension("roll-panel", {
  htmx_before_morph_node: (node) => node.name !== "note" || node.form !== desk,
  htmx_after_swap: (_, { ctx }) => {
    if (!askedFor.has(ctx) || ctx.response.status === 204) return;
    shown = state();
    mark();
  },
});

// After a roll, its note, its difficulty and what it burned are stated afresh. What has been changed since stays.
function clear(sent) {
  const { kept, usual } = JSON.parse(desk.dataset.afterARoll);
  const before = fieldsNow();
  for (const field of document.querySelectorAll("#roll [name]:is(input, select)")) {
    if (kept.includes(field.name) || !sent.getAll(field.name).includes(field.value)) continue;
    if (field.name === "points") (field.closest("li") ?? field).remove();
    else if (field.type === "checkbox") field.checked = false;
    else if (field.type === "radio") desk.elements[field.name].value = usual[field.name] ?? "";
    else if (field.matches("select")) field.selectedIndex = 0;
    else field.value = "";
  }
  if (fieldsNow() !== before) desk.dispatchEvent(new Event("change"));
}
desk.addEventListener("saved", ({ target, detail }) => target === desk && clear(detail));
