// The server sends UTC, and the page shows the viewer's own time.

const clock = new Intl.DateTimeFormat(undefined, { hour: "2-digit", minute: "2-digit" });
const calendar = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});
const FORMATS = {
  month: { month: "short" },
  day: { day: "numeric" },
  weekday: { weekday: "long", hour: "2-digit", minute: "2-digit" },
  whole: { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" },
};

export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const when = new Date(time.dateTime);
    const usual = when.toDateString() === new Date().toDateString() ? clock : calendar;
    const asked = FORMATS[time.dataset.format];
    time.textContent = (asked ? new Intl.DateTimeFormat(undefined, asked) : usual).format(when);
  }
}
showLocalTimes(document);
document.addEventListener("htmx:after:swap", () => showLocalTimes(document));

// A time that is typed is in the same zone.
for (const field of document.querySelectorAll("[data-zone]")) field.value = clock.resolvedOptions().timeZone;
