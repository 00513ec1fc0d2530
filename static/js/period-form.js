// A period of a life. What was typed in it, and not yet saved, comes back after leaving.
// In play it is saved only by its button. In a draft it saves itself, as soon as the server can be reached.

import { tell } from "./toast.js";
import { dropDraft, keepDraft, readDraft } from "./drafts.js";

const shownForm = () => document.querySelector("[data-period-form]");
const draftName = (form) => form.getAttribute("hx-post");
const inputs = (form) => [...form.querySelectorAll("input")];
const asServed = (form) => JSON.stringify(inputs(form).map((input) => [input.defaultValue, input.defaultChecked]));
const unsaved = () => shownForm() && readDraft(draftName(shownForm()));

function keep({ target }) {
  const form = target.closest("[data-period-form]");
  if (!form) return;
  const typed = inputs(form).map(({ type, value, checked }) => (type === "text" ? { value } : { checked }));
  keepDraft(draftName(form), { typed, was: unsaved()?.was ?? asServed(form) });
}
document.addEventListener("input", keep);
document.addEventListener("change", keep);
// Not on `saved`: by then the answer may have put another form in this one's place.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.response.raw.ok && ctx.sourceElement.matches("[data-period-form]")) dropDraft(draftName(ctx.sourceElement));
});

let restored;
function restore() {
  const [form, draft] = [shownForm(), unsaved()];
  if (form === restored) return;
  restored = form;
  if (!draft) return;
  if (draft.was === asServed(form)) {
    inputs(form).forEach((input, place) => Object.assign(input, draft.typed[place]));
    if (form.dataset.periodForm === "draft") return form.dispatchEvent(new Event("change"));
    return tell("What you typed is back, and is not saved yet.");
  }
  dropDraft(draftName(form));
  const shown = inputs(form).map((input) => input.value);
  const lost = draft.typed.map(({ value }) => value?.trim()).filter((text) => text && !shown.includes(text));
  if (lost.length)
    tell(`Somebody else changed this before you saved it. You had typed: ${lost.join("; ")}`, { stays: true });
}
document.addEventListener("htmx:after:swap", () => setTimeout(restore));
addEventListener("load", restore); // By then htmx listens to the form.

addEventListener(
  "beforeunload",
  (event) => unsaved() && shownForm().dataset.periodForm !== "draft" && event.preventDefault(),
);

function askBeforeLeaving(event) {
  if (!event.target.closest("a[data-period]") || !unsaved() || shownForm().dataset.periodForm === "draft") return;
  if (confirm("This period is not saved. Leave it, and lose what you typed?")) return dropDraft(draftName(shownForm()));
  event.preventDefault();
  event.stopImmediatePropagation();
}
document.addEventListener("click", askBeforeLeaving, true);
