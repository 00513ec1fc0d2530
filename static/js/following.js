// A page is made of parts, and each says in `data-follows` which changes it must be fetched again for:
//   campaign, scene, a character's id  what the server says has changed
//   inbox                           a card has come to the viewer's inbox, or has left it
//   mine                            a change to something that is the viewer's own
//   others                          a change to anything that no element `data-stands-for`
//   team                            the viewer's team has spoken, in After Dark
//   any                             whatever the server says has changed

const subjectsOf = (part) => part.dataset.follows.split(" ");

export function refreshParts({ changed, mine, reload }, more = []) {
  const parts = [...document.querySelectorAll("[data-follows]")];
  const shown = [...document.querySelectorAll("[data-stands-for]")].map((element) => element.dataset.standsFor);
  const heard = [...changed, ...more];
  if (mine) heard.push("mine");
  if (changed.some((subject) => !shown.includes(subject))) heard.push("others");
  if (changed.length) heard.push("any");
  for (const part of parts) {
    if (part.matches("[data-only-if-shown]") && part.closest("details:not([open])")) continue;
    if (reload || subjectsOf(part).some((subject) => heard.includes(subject))) htmx.trigger(part, "changed");
  }
}

// What was passed over while it was folded away catches up.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.open) return;
    for (const part of target.querySelectorAll("[data-only-if-shown]")) htmx.trigger(part, "changed");
  },
  true,
);

// The server says so when it finds that more has changed than the part that was asked for.
document.addEventListener("outdated", () => refreshParts({ changed: ["campaign"] }));
