// What a morph must keep, and what it must change though htmx would leave it.

let following = false;
let outdated = false;
let sent = 0;
let lastChange = 0;
let sentBeforeTheLastAnswer = 0;
let keepsRefusals = false;
const order = new WeakMap();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  order.set(ctx, ++sent);
  if (ctx.request.method === "POST" && ctx.sourceElement.closest("#clicks")) lastChange = sent;
});

// The fields that have been changed here, and that the server has yet to hear of.
const unsent = new WeakSet();
const stateOf = (field) => `${field.value} ${field.checked}`;
const sentWith = new WeakMap();
let asked = new URLSearchParams();

document.addEventListener("input", ({ target }) => unsent.add(target));
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const fields = ctx.request.method === "POST" ? [...(ctx.request.form?.elements ?? [ctx.sourceElement])] : [];
  sentWith.set(ctx, new Map(fields.map((field) => [field, stateOf(field)])));
});
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.request.method === "POST") sentBeforeTheLastAnswer = sent;
  if (!ctx.response.raw.ok) return;
  for (const [field, state] of sentWith.get(ctx)) if (state === stateOf(field)) unsent.delete(field);
});

// Somebody else's change leaves them alone, unless the page was fetched with what they hold.
// Within `data-keeps-state`, nothing that the server sends changes a field.
function isKept(element) {
  const field = element.closest("select") ?? element;
  if (field.closest("[data-keeps-state]")) return true;
  return following && unsent.has(field) && !asked.has(field.name);
}

htmx.registerExtension("thrice", {
  htmx_before_swap: (_, { ctx }) => {
    following = ctx.sourceEvent?.type === "changed";
    asked = new URL(ctx.request?.action ?? "", location.origin).searchParams;
    keepsRefusals = following || (ctx.request?.method === "GET" && order.get(ctx) <= sentBeforeTheLastAnswer);
    outdated = order.get(ctx) < lastChange;
  },
  // A refusal is not cleared by somebody else's change, or by an answer that was on its way already.
  htmx_before_morph_node: (node) =>
    !(keepsRefusals && node.matches(".refused")) && !(node.matches("textarea") && isKept(node)),
  htmx_before_morph_attr: (element, { attrName, newValue }) => {
    if (["open", "data-resting", "tabindex"].includes(attrName) && newValue === null) return false;
    // A sheet's answer to one change must not undo the next, which is already on its way.
    const isState = ["checked", "selected", "value"].includes(attrName) && element.matches("input, option");
    if (isState && (outdated || isKept(element))) return false;
    // Once a control has been touched, its attribute no longer sets its state.
    if (attrName === "checked" || attrName === "selected") element[attrName] = newValue !== null;
  },
});
