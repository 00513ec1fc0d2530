// A control ignores taps for a moment after it has been used, and after it has appeared, moved or changed its meaning.
// One with `data-repeats`, such as a gauge's minus, is meant to be tapped again and again.

const REST_MS = { used: 500, moved: 350 };
const NEAR_PX = 6;
const WRITES = "button[hx-post], :is(form[hx-post], form[method=post]) button:not([type=button])";
const timers = new WeakMap();
const inUse = new WeakSet();

function rest(control, why) {
  if (inUse.has(control)) return;
  control.dataset.resting = why;
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => delete control.dataset.resting, REST_MS[why]),
  );
}

export function hold(control) {
  if (!control?.matches("button:not([data-repeats])")) return;
  clearTimeout(timers.get(control));
  inUse.add(control);
  control.dataset.resting = "used";
}

export function release(control) {
  if (inUse.delete(control)) rest(control, "used");
}

function meaningOf(control) {
  const address = control.closest("[hx-post], form");
  const sent = control.matches("[data-repeats]") ? [] : [control.value, control.getAttribute("hx-vals")];
  return JSON.stringify([address.getAttribute("hx-post"), control.textContent.trim(), ...sent]);
}

function controlsInView() {
  return [...document.querySelectorAll(WRITES)]
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.height && box.bottom > 0 && box.top < innerHeight)
    .map((seen) => ({ ...seen, meaning: meaningOf(seen.control) }));
}

// Call it before the page changes, and what it gives afterwards.
export function watchControls() {
  const before = controlsInView();
  const isAsItWas = ({ box, meaning }) =>
    before.some(
      (was) => was.meaning === meaning && Math.hypot(was.box.top - box.top, was.box.left - box.left) < NEAR_PX,
    );
  return () => {
    for (const seen of controlsInView()) if (!isAsItWas(seen)) rest(seen.control, "moved");
  };
}

const watching = new WeakMap();
document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => watching.set(ctx, watchControls()));
htmx.registerExtension("steady", { htmx_after_swap: (_, { ctx }) => void watching.get(ctx)?.() });

// Styles keep a finger off a resting control. This keeps a held-down key off it.
document.addEventListener(
  "click",
  (event) => {
    if (event.target !== document.activeElement || event.target.dataset.resting !== "used") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
