// What every htmx request gets: a CSRF token, an idempotency key if it asks for one, and a failure that is never
// silent.

const SHOWS_ITS_OWN_ERRORS = 422;
const CONFLICT = 409;
const DOUBLE_TAP_MS = 600;
export const RETRY_MS = 3000;

const toast = document.getElementById("toast");
const keys = new WeakMap();
const holders = new WeakMap(); // For each write, its control and all that held it when it was used.

export function tell(message) {
  toast.firstElementChild.textContent = message;
  toast.hidden = !message;
}
toast.querySelector("button").addEventListener("click", () => tell(""));

export const csrfToken = () => document.cookie.match(/(?:^|; )thrice_csrf=([^;]*)/)?.[1] ?? "";

export function reasonFor(response, text) {
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  return ours ? text : `The server did not answer properly (${response.status}). Try again.`;
}

export function showRefusal(place, message) {
  const line = Object.assign(document.createElement("p"), { className: "refusal", textContent: message });
  line.setAttribute("role", "alert");
  place.replaceChildren(line);
}

// The place for a failure in the control's own form or card, or else in the card around its form.
function placeFor(source) {
  const own = (holder) =>
    [...(holder?.querySelectorAll("[data-complaints]") ?? [])].find(
      (place) => place.closest("form, article") === holder,
    );
  return own(source.closest("form, article")) ?? own(source.closest("article"));
}

// A conflict means that the card has changed, and may be about to go, so that is told in the toast.
function complain(source, message, status) {
  const place = status === CONFLICT && source.closest("article") ? null : placeFor(source);
  if (place?.parentElement.offsetParent) showRefusal(place, message);
  else tell(message);
}

// Nobody asked for a page to follow a change, so nobody would think to try again. The offline bar says what is wrong.
function retriedQuietly(ctx) {
  const type = ctx?.sourceEvent?.type;
  if (!["changed", "summoned", "paused"].includes(type)) return false;
  setTimeout(() => htmx.trigger(ctx.sourceEvent.target, type), RETRY_MS);
  return true;
}

// crypto.randomUUID is missing over plain HTTP.
const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A second tap that lands just after the answer to the first would count as a new request.
function rest(source) {
  const buttons = source.matches("[data-rests]")
    ? [source]
    : source.querySelectorAll("button[data-rests]:not([hx-post]), .decision button");
  for (const button of buttons) {
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
  }
}

document.addEventListener("htmx:config:request", (event) => {
  const { request, sourceElement: source } = event.detail.ctx;
  if (request.method === "GET") return;
  if (source.matches("[data-rests][aria-disabled]") || source.querySelector("[aria-disabled]:not([hx-post])"))
    return event.preventDefault();
  holders.set(event.detail.ctx, event.composedPath());
  request.headers["X-CSRFToken"] = csrfToken();
  request.body.delete("csrfmiddlewaretoken");
  if (source.matches("[data-once]")) {
    if (!keys.has(source)) keys.set(source, freshKey());
    request.headers["Idempotency-Key"] = keys.get(source);
  }
});

document.addEventListener("htmx:after:request", (event) => {
  const { request, response, text, sourceElement: source } = event.detail.ctx;
  // After a fault in the server or a proxy, the request may yet have gone through: a retry must carry the same key.
  if (response.status < 500) keys.delete(source);
  if (response.status >= 400 && response.status !== SHOWS_ITS_OWN_ERRORS) {
    event.preventDefault();
    if (response.status < 500 || !retriedQuietly(event.detail.ctx))
      complain(source, reasonFor(response, text), response.status);
  } else if (request.method !== "GET") {
    tell("");
    placeFor(source)?.replaceChildren();
  }
});

document.addEventListener("htmx:error", (event) => {
  const ctx = event.detail.ctx;
  if (retriedQuietly(ctx)) return;
  complain(
    ctx?.sourceElement ?? document.body,
    "That did not get through: the server could not be reached. Try again.",
  );
});

document.addEventListener("htmx:after:swap", (event) => {
  if (event.detail.ctx.response?.status !== SHOWS_ITS_OWN_ERRORS) return;
  const shown = document.querySelector(".refusal");
  // The control that was refused may be gone from the page that came back.
  if (shown?.offsetParent) shown.scrollIntoView({ block: "nearest" });
  else tell(document.querySelector("[data-refusal]")?.dataset.refusal ?? "That was refused.");
});

// `saved` says that a write went through. The stream may remove its control before the reply comes, and htmx then
// swaps nothing and fires no htmx:after:swap. So `saved` rises from the nearest of its holders that is left.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const { request, response, status, hx, sourceElement: source } = ctx;
  if (request.method !== "POST" || !response?.raw.ok || status.startsWith("error")) return;
  if (hx.redirect || hx.refresh) return;
  if (source.matches("[data-resets]")) source.reset();
  rest(source);
  const survivor = holders.get(ctx).find((holder) => holder.isConnected);
  survivor.dispatchEvent(new CustomEvent("saved", { bubbles: true, detail: request.body }));
});

// A plain form is sent once, however often its button is tapped while the answer is on its way.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  if (form.dataset.sent || (form.dataset.confirm && !confirm(form.dataset.confirm))) return event.preventDefault();
  form.dataset.sent = "yes";
  setTimeout(() => delete form.dataset.sent, 3000);
});
