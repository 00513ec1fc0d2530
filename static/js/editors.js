// A part of a form with `data-redraws` is drawn again when it changes shape. Nothing typed meanwhile is lost.

const fieldsOf = (form) => JSON.stringify([...new FormData(form)]);
const sent = new WeakMap();
let typing = null;

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.target?.matches("[data-redraws]")) sent.set(ctx, fieldsOf(ctx.request.form));
});

// An answer for fields that have changed since is dropped, and the same change is asked for again.
document.addEventListener("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (!sent.has(ctx) || !ctx.response.raw.ok) return;
  if (sent.get(ctx) !== fieldsOf(ctx.request.form)) {
    event.preventDefault();
    setTimeout(() => htmx.trigger(ctx.sourceElement, ctx.sourceEvent.type));
  } else if (ctx.target.contains(document.activeElement) && document.activeElement.matches("input, textarea")) {
    const { name, value, selectionStart, selectionEnd, form } = document.activeElement;
    typing = { name, value, selectionStart, selectionEnd, form };
  }
});

document.addEventListener("htmx:after:swap", () => {
  const form = document.querySelector("[data-added]");
  const field = typing?.form.elements[typing.name];
  if (field && field.value === typing.value) {
    field.focus();
    if (typing.selectionStart !== null) field.setSelectionRange(typing.selectionStart, typing.selectionEnd);
  } else {
    // A part that a button has just added is ready to type in.
    form?.querySelector(`[name^="${CSS.escape(form.dataset.added)}"]`)?.focus();
  }
  form?.removeAttribute("data-added");
  typing = null;
});
