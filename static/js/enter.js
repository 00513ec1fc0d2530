// Enter in a field presses the button beside it, and not the first of its form. Where it could mean several, or in a
// form with `data-no-enter`, it only puts the keyboard away.

const sendsIn = (part, form) =>
  [...part.querySelectorAll("button:not([type=button])")].filter(
    (button) => button.form === form && button.getClientRects().length,
  );

function nearestButtons(field) {
  for (let part = field.parentElement; field.form.contains(part); part = part.parentElement) {
    const buttons = sendsIn(part, field.form);
    if (buttons.length) return buttons;
  }
  return [];
}

document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  if (!field.matches("input:not([type=file])") || !field.form) return;
  const buttons = field.closest("[data-no-enter]") ? null : nearestButtons(field);
  if (buttons?.length === 0) return;
  event.preventDefault();
  // A page's own form, such as Settings, has one main button.
  const meant = buttons?.length > 1 && field.form.matches("[method]") ? buttons.slice(0, 1) : buttons;
  if (meant?.length === 1) meant[0].click();
  else if (!["radio", "checkbox"].includes(field.type)) field.blur();
});
