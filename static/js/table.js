// The table page. Every tap changes the form first; the server is then asked for the odds of the form as it stands.

import "./tabs.js";

const desk = document.getElementById("desk");
const preview = document.getElementById("preview");

addEventListener("popstate", keepInAddress);
document.getElementById("newest").addEventListener("click", (event) => {
  event.preventDefault();
  location.hash = "log";
});

// So that a reload comes back to the same character and skill, and a secret roll stays secret.
function keepInAddress() {
  const { character, pick, visibility } = desk.elements;
  if (!character || !pick) return;
  const query = new URLSearchParams({ character: character.value, pick: pick.value, visibility: visibility.value });
  history.replaceState(null, "", `?${query}${location.hash}`);
}

const changed = () => desk.dispatchEvent(new Event("change"));

function markThePick() {
  for (const link of desk.querySelectorAll("[data-pick]")) {
    if (link.dataset.pick === desk.elements.pick?.value) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

function addPoint() {
  const field = desk.elements.new_point;
  const point = Object.assign(document.createElement("input"), { type: "hidden", name: "points" });
  point.value = field.value.trim() || "A complication";
  field.value = "";
  document.getElementById("points").append(point);
  changed();
}

desk.addEventListener("click", (event) => {
  const pick = event.target.closest("[data-pick]");
  if (pick) {
    event.preventDefault();
    desk.elements.pick.value = pick.dataset.pick;
    markThePick();
    location.hash = "roll";
    changed();
  } else if (event.target.closest("[data-add-point]")) {
    addPoint();
  } else if (event.target.closest("[data-remove-point]")) {
    event.target.closest("li").remove();
    changed();
  }
});

// Only the Roll button rolls: a phone's Enter key is too easily pressed.
desk.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input") || event.isComposing) return;
  event.preventDefault();
  if (event.target.name === "new_point" && event.target.value.trim()) addPoint();
  else if (event.target.type !== "radio") event.target.blur();
});

desk.addEventListener("change", keepInAddress);
// A typed target outranks the usual ones, until one of those is tapped.
desk.addEventListener("click", ({ target }) => {
  if (target.name !== "target" || !desk.elements.own_target.value) return;
  desk.elements.own_target.value = "";
  changed();
});
desk.addEventListener("input", ({ target }) => target.matches("[data-odds]") && desk.dispatchEvent(new Event("typed")));

// A preview asks for the roll panel alone, unless the sheet beside it is out of date too.
let sheetChanges = 0;
let sheetChangesShown = 0;
const asOf = new WeakMap();
const sheetIsStale = () => sheetChangesShown < sheetChanges;
desk.addEventListener("changed", ({ target }) => target === desk && sheetChanges++, true);
desk.addEventListener("change", ({ target }) => target.name === "character" && sheetChanges++, true);
preview.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  asOf.set(ctx, sheetChanges);
  if (!sheetIsStale()) ctx.request.body.set("part", "panel");
});
preview.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.raw.ok) sheetChangesShown = asOf.get(ctx);
});

// A note changes no odds, so it needs no preview, and is cleared here after its roll.
desk.addEventListener("change", (event) => event.target.name === "note" && event.stopPropagation(), true);
let previewsUnderWay = 0;
preview.addEventListener("htmx:before:request", () => previewsUnderWay++);
preview.addEventListener("htmx:finally:request", () => previewsUnderWay--);
desk.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const { note } = desk.elements;
  if (ctx.sourceElement !== desk || ctx.response.status !== 204 || !note?.value) return;
  if (note.value !== ctx.request.body.get("note")) return; // The next one has been begun.
  note.value = note.defaultValue = "";
  if (previewsUnderWay > 0) changed(); // Its answer would put the note back.
});

// A roll is answered with a cleared panel if there was anything else to clear, and otherwise with nothing.
const broughtAPanel = ({ sourceElement, response }) => sourceElement === desk && response?.status === 200;
// Odds asked for before the roll would put its difficulty back.
desk.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (broughtAPanel(ctx)) htmx.trigger(preview, "htmx:abort");
});
desk.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!broughtAPanel(ctx)) return;
  const character = desk.elements.character?.value;
  desk.reset();
  if (character) desk.elements.character.value = character;
  markThePick();
  keepInAddress();
  if (sheetIsStale()) changed();
});
desk.addEventListener(
  "saved",
  ({ target }) => target === desk && document.body.dataset.tab === "roll" && scrollTo(0, 0),
);
