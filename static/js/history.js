// A day means the viewer's own, and the address says so, for whoever it is shared with.

const filters = document.getElementById("filters");
filters.addEventListener(
  "input",
  ({ target }) => {
    const { since, until, zone } = filters.elements;
    if (target.type === "date")
      zone.value = since.value || until.value ? Intl.DateTimeFormat().resolvedOptions().timeZone : "";
  },
  { capture: true },
);
