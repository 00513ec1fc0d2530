// A form that is saved only by its button, such as a period in play. What was typed in it comes back after leaving.

import { tell } from "./requests.js";
import { dropDraft, keepDraft, readDraft } from "./drafts.js";

const shownForm = () => document.querySelector("[data-saved-by-hand]");
const draftName = (form) => form.getAttribute("hx-post");
const inputs = (form) => [...form.querySelectorAll("input")];
const asServed = (form) => JSON.stringify(inputs(form).map((input) => [input.defaultValue, input.defaultChecked]));
const unsaved = () => shownForm() && readDraft(draftName(shownForm()));

function keep({ target }) {
  const form = target.closest("[data-saved-by-hand]");
  if (!form) return;
  const typed = inputs(form).map(({ type, value, checked }) => (type === "text" ? { value } : { checked }));
  keepDraft(draftName(form), { typed, was: unsaved()?.was ?? asServed(form) });
}
document.addEventListener("input", keep);
document.addEventListener("change", keep);
// Not on `saved`: by then the answer may have put another form in this one's place.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.raw.ok && ctx.sourceElement.matches("[data-saved-by-hand]")) dropDraft(draftName(ctx.sourceElement));
});

let restored;
function restore() {
  const [form, draft] = [shownForm(), unsaved()];
  if (form === restored) return;
  restored = form;
  if (!draft) return;
  if (draft.was === asServed(form)) {
    inputs(form).forEach((input, place) => Object.assign(input, draft.typed[place]));
    return tell("What you typed is back, and is not saved yet.");
  }
  dropDraft(draftName(form));
  const shown = inputs(form).map((input) => input.value);
  const lost = draft.typed.map(({ value }) => value?.trim()).filter((text) => text && !shown.includes(text));
  if (lost.length) tell(`Somebody else changed this before you saved it. You had typed: ${lost.join("; ")}`);
}
document.addEventListener("htmx:after:swap", () => setTimeout(restore));
restore();

addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());

function askBeforeLeaving(event) {
  if (!event.target.closest("a[data-period]") || !unsaved()) return;
  if (confirm("This period is not saved. Leave it, and lose what you typed?")) return dropDraft(draftName(shownForm()));
  event.preventDefault();
  event.stopImmediatePropagation();
}
document.addEventListener("click", askBeforeLeaving, true);
