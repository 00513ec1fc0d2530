// The table page. Every tap changes the form first; the server is then asked for the odds of the form as it stands.

import "./tabs.js";
import { panelIsBehind } from "./roll-panel.js";

const SEEN_BY_HOURS = 12;
const desk = document.getElementById("desk");
const preview = document.getElementById("preview");

addEventListener("popstate", keepInAddress);
document.getElementById("newest").addEventListener("click", (event) => {
  if (event.target.closest("[data-leaves]")) return;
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

function rememberSeenBy({ target }) {
  if (target.name !== "visibility") return;
  const lasting = `max-age=${SEEN_BY_HOURS * 3600}; path=${location.pathname}; samesite=lax`;
  document.cookie = `thrice_seen_by=${target.value}; ${lasting}`;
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

desk.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Enter" && !isComposing && target.name === "new_point" && target.value.trim()) addPoint();
});

desk.addEventListener("change", keepInAddress);
desk.addEventListener("change", rememberSeenBy);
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

// A note changes no odds, and nor does leaving a field whose text the panel has already caught up with.
desk.addEventListener(
  "change",
  (event) => {
    const { target } = event;
    if (target.name === "note" || (target.matches("[data-odds]:not([name^=die])") && !panelIsBehind()))
      event.stopPropagation();
  },
  true,
);
document.addEventListener("htmx:after:swap", markThePick);
desk.addEventListener("saved", ({ target, detail }) => {
  if (target !== desk || document.body.dataset.tab !== "roll") return;
  if (detail.get("deed") === "challenge") location.hash = "log";
  scrollTo(0, 0);
});
