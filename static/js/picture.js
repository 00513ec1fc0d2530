// A picture on its own page: zooming it, and tapping where a pin goes.

const frame = document.getElementById("frame");
const form = document.getElementById("pin-form");
const isPinning = () => document.getElementById("pinning")?.open;

function shareAt({ clientX, clientY }) {
  const box = frame.querySelector("img").getBoundingClientRect();
  return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
}

function zoom([across, down]) {
  const image = frame.querySelector("img");
  const isZoomed = frame.classList.toggle("zoomed");
  document.getElementById("zoom").setAttribute("aria-pressed", isZoomed);
  image.src = image.dataset.large;
  frame.scrollTo(
    across * frame.scrollWidth - frame.clientWidth / 2,
    down * frame.scrollHeight - frame.clientHeight / 2,
  );
}

function showTheSpot() {
  const spot = document.getElementById("spot");
  spot.classList.toggle("unseen", !isPinning());
  for (const side of ["x", "y"]) spot.firstElementChild.setAttribute(side, `${Number(form.elements[side].value)}%`);
}

frame.addEventListener("click", (event) => {
  if (!isPinning()) return event.target.closest("a") || zoom(shareAt(event));
  event.preventDefault();
  [form.elements.x.value, form.elements.y.value] = shareAt(event).map((share) =>
    Math.min(Math.max(share * 100, 0), 100).toFixed(1),
  );
  showTheSpot();
});
document.getElementById("zoom").addEventListener("click", () => zoom([0.5, 0.5]));
if (form) {
  form.addEventListener("input", showTheSpot);
  document.getElementById("pinning").addEventListener("toggle", showTheSpot);
  showTheSpot();
}
