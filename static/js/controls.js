// Small comforts on every page, such as menus that close and copying a link.

function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.menu[open]")) if (!menu.contains(except)) menu.open = false;
}
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(null));
document.addEventListener("saved", ({ target }) => {
  const fold = target.closest("details.menu, details[data-folds]");
  const fields = [...(fold?.querySelectorAll("textarea, input:not([type])") ?? [])];
  const isTyping = fields.some((field) => field === document.activeElement && field.value !== field.defaultValue);
  if (!isTyping) fold?.removeAttribute("open");
});

// A suggested catch goes into the field for its kind, where it can still be changed.
function useIdea({ form, dataset, textContent: idea }) {
  const field = form.elements[{ bargain: "price", ugly: "options" }[dataset.idea] ?? "what"];
  field.value = dataset.idea === "ugly" ? `${field.value.trim()}\n${idea}`.trim() : idea;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  closeMenus(target);
  const boxes = target.closest("[data-tick-all]")?.closest("fieldset, form").elements ?? [];
  for (const box of boxes) if (box.type === "checkbox" && !box.checked) box.click();
  const entry = target.closest("[data-leads-to]")?.dataset.leadsTo;
  if (entry) setTimeout(() => document.getElementById(entry)?.scrollIntoView({ block: "center" }));
  if (target.matches("[data-idea]")) useIdea(target);
  const button = target.closest("[data-copy], [data-show-password]");
  const field = button?.parentElement.querySelector("input");
  if (button?.matches("[data-copy]")) {
    field.select();
    // navigator.clipboard is missing over plain HTTP.
    if (document.execCommand("copy")) button.textContent = "Copied";
  } else if (button) {
    field.type = field.type === "password" ? "text" : "password";
    button.textContent = field.type === "password" ? "Show" : "Hide";
  }
});

document.querySelector("main .refusal")?.scrollIntoView({ block: "center" });

// A search is kept in the address, so that it can be shared and outlasts a reload.
document.addEventListener("htmx:before:request", ({ target }) => {
  if (!target.matches?.("form[data-filters]")) return;
  const asked = [...new FormData(target)].filter(([, value]) => value);
  history.replaceState(null, "", asked.length ? `?${new URLSearchParams(asked)}` : location.pathname);
});

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// Going back, rather than following the link, returns to a form with what was typed in it.
document.addEventListener("click", (event) => {
  const from = document.referrer;
  if (
    !event.target.closest("a[data-back]") ||
    history.length < 2 ||
    !from.startsWith(`${location.origin}/`) ||
    from === location.href
  )
    return;
  event.preventDefault();
  history.back();
});
