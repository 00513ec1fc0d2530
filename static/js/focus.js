// For those who use a keyboard or a screen reader: focus is never dropped, and news is spoken.

const SPOKEN_MS = 10000;
const announced = document.getElementById("announced");

export function announce(words) {
  const line = Object.assign(document.createElement("p"), { textContent: words });
  announced.append(line);
  setTimeout(() => line.remove(), SPOKEN_MS);
}

export function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

// The focused control, and all that holds it.
let trail = [];
document.addEventListener(
  "focusin",
  (event) => (trail = event.composedPath().filter((node) => node instanceof HTMLElement)),
);
document.addEventListener("pointerdown", () => (trail = []));

const usable = (element) => element?.isConnected && !element.disabled && element.getClientRects().length > 0;

// A control that a swap has removed, hidden or disabled hands over to its successor, or else to what held it.
function keepFocus() {
  const { activeElement: active, body } = document;
  if (!trail.length || (active !== body && usable(active))) return;
  if (usable(trail[0]) && trail[0].matches("input, textarea")) return; // Left on purpose, to put the keyboard away.
  const heir = [trail[0], ...trail.map(({ id }) => document.getElementById(id)), document.querySelector("main")].find(
    usable,
  );
  if (heir) focusOn(heir);
}
for (const type of ["htmx:after:swap", "saved"]) document.addEventListener(type, () => setTimeout(keepFocus));

document.addEventListener(
  "click",
  ({ target }) => target.matches("[data-skip]") && focusOn(document.querySelector("main")),
);
