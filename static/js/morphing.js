// What a morph must keep, and what it must change though htmx would leave it.

let following = false;

htmx.registerExtension("thrice", {
  htmx_before_swap: (_, { ctx }) => {
    following = ctx.sourceEvent?.type === "changed";
  },
  // Somebody else's change does not clear a refusal that is still being read.
  htmx_before_morph_node: (node) => !(following && node.matches(".refused")),
  htmx_before_morph_attr: (element, { attrName, newValue }) => {
    if (["open", "aria-disabled"].includes(attrName) && newValue === null) return false;
    // Once a control has been touched, its attribute no longer sets its state.
    if (attrName === "checked" || attrName === "selected") element[attrName] = newValue !== null;
  },
});
