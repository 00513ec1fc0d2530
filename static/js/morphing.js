// What a morph must keep, and what it must change though htmx would leave it.

let following = false;
let outdated = false;
let sent = 0;
let lastChange = 0;
const order = new WeakMap();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  order.set(ctx, ++sent);
  if (ctx.request.method === "POST" && ctx.sourceElement.closest("#clicks")) lastChange = sent;
});

htmx.registerExtension("thrice", {
  htmx_before_swap: (_, { ctx }) => {
    following = ctx.sourceEvent?.type === "changed";
    outdated = order.get(ctx) < lastChange;
  },
  // Somebody else's change does not clear a refusal that is still being read.
  htmx_before_morph_node: (node) => !(following && node.matches(".refused")),
  htmx_before_morph_attr: (element, { attrName, newValue }) => {
    if (["open", "aria-disabled", "tabindex"].includes(attrName) && newValue === null) return false;
    // A sheet's answer to one change must not undo the next, which is already on its way.
    if (outdated && ["checked", "selected", "value"].includes(attrName) && element.matches("input, option"))
      return false;
    // Once a control has been touched, its attribute no longer sets its state.
    if (attrName === "checked" || attrName === "selected") element[attrName] = newValue !== null;
  },
});
