// What every htmx request gets: a CSRF token, one effect at most, and a failure that is never silent.

import { hold, release } from "./steady.js";
import { takeBack, tell } from "./toast.js";
import { csrfToken, isOurs, write } from "./writes.js";

const SHOWS_ITS_OWN_ERRORS = 422;
const CONFLICT = 409;
const UNREACHED = "The server could not be reached. Try again.";
const BEHIND = "The server could not be reached. This page will catch up by itself.";
export const RETRY_MS = 3000;

const holders = new WeakMap(); // For each write, its control and all that held it when it was used.

export function reasonFor(response, text) {
  return isOurs(response) ? text : `The server did not answer properly (${response.status}). Try again.`;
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
  const follows = ["changed", "banner-changed", "paused"].includes(type);
  if (!follows && !ctx?.sourceElement.matches("[data-persists]")) return false;
  if (!follows) tell(BEHIND);
  setTimeout(() => htmx.trigger(ctx.sourceEvent.target, type), RETRY_MS);
  return true;
}

const controlOf = (ctx) => ctx.request.submitter ?? ctx.sourceElement;

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.request.method === "GET" || event.defaultPrevented) return;
  ctx.request.headers["X-CSRFToken"] = csrfToken();
  ctx.request.body.delete("csrfmiddlewaretoken");
  // Some forms are too long for an address, and are posted only to be drawn again.
  if (ctx.sourceElement.closest("[data-redraws]")) return;
  holders.set(ctx, event.composedPath());
  const isTyping = ["input", "change"].includes(ctx.sourceEvent?.type);
  ctx.fetch = (url, request) => write(url, request, { isTyping });
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => holders.has(ctx) && hold(controlOf(ctx)));

document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  const { response, text, sourceElement: source } = ctx;
  [UNREACHED, BEHIND].forEach(takeBack);
  if (response.status >= 400 && response.status !== SHOWS_ITS_OWN_ERRORS) {
    event.preventDefault();
    if (response.status < 500 || !retriedQuietly(ctx)) complain(source, reasonFor(response, text), response.status);
    if (response.status === CONFLICT) htmx.trigger(document.body, "outdated");
  } else if (holders.has(ctx)) {
    tell("");
    placeFor(source)?.replaceChildren();
  }
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!retriedQuietly(ctx)) complain(ctx?.sourceElement ?? document.body, UNREACHED);
});

document.addEventListener("htmx:after:swap", (event) => {
  if (event.detail.ctx.response?.status !== SHOWS_ITS_OWN_ERRORS) return;
  const shown = document.querySelector(".refusal");
  // The control that was refused may be gone from the page that came back.
  if (shown?.offsetParent) shown.scrollIntoView({ block: "nearest" });
  else tell(document.querySelector("[data-refusal]")?.dataset.refusal ?? "That was refused.");
});

// What has been typed since it was sent is the start of the next.
function resetWhatWasSent(form, sent) {
  const isText = (field) => field.matches("textarea, input:not([type])");
  const typed = [...form.elements].filter((field) => isText(field) && !sent.getAll(field.name).includes(field.value));
  const values = typed.map((field) => field.value);
  form.reset();
  typed.forEach((field, place) => (field.value = values[place]));
}

// `saved` says that a write went through. The stream may remove its control before the reply comes, and htmx then
// swaps nothing and fires no htmx:after:swap. So `saved` rises from the nearest of its holders that is left.
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const { request, response, status, hx, sourceElement: source } = ctx;
  if (!holders.has(ctx) || hx?.redirect || hx?.refresh) return;
  release(controlOf(ctx));
  if (!response?.raw.ok || status.startsWith("error")) return;
  if (source.matches("[data-resets]")) resetWhatWasSent(source, request.body);
  if (source.dataset.done) tell(source.dataset.done);
  const survivor = holders.get(ctx).find((holder) => holder.isConnected);
  survivor.dispatchEvent(new CustomEvent("saved", { bubbles: true, detail: request.body }));
});
