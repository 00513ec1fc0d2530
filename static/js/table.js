// The table page. Every tap changes the form first; the server is then asked for the odds of the form as it stands.

import "./tabs.js";

const desk = document.getElementById("desk");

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
// Odds asked for before a roll would put its difficulty back on the cleared panel.
desk.addEventListener("htmx:after:request", ({ target }) => target === desk && htmx.trigger("#preview", "htmx:abort"));
desk.addEventListener("saved", ({ target }) => target === desk && document.body.dataset.tab === "roll" && scrollTo(0, 0));
