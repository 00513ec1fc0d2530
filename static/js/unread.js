// Marks where the unread part of the log begins. The server keeps the place, so it follows a player between devices.

import { reachBack } from "./log.js";
import { csrfToken } from "./requests.js";

const SAVE_MS = 15000;
const log = document.getElementById("cards");
const button = document.getElementById("bookmark");
const badge = document.getElementById("unread");
const line = Object.assign(document.createElement("p"), { id: "unread-line", textContent: "You had read up to here" });

const newest = () => log.querySelector(":scope > [data-entry]")?.dataset.entry;
const inView = () => !document.hidden && log.offsetParent !== null;

function watch() {
  let { read: marked } = button.dataset;
  let unread = Number(button.dataset.unread);
  let away = unread > 0;
  let saved = marked;
  let seen = away ? marked : newest();
  let timer;

  function draw() {
    const entry = document.getElementById(`entry-${marked}`);
    if (unread && entry && line.nextElementSibling !== entry) entry.before(line);
    button.hidden = !unread;
    button.textContent = `${unread} new since you last looked. Go to the first`;
    if (!badge) return;
    badge.firstChild.textContent = unread;
    badge.hidden = !(away && unread);
  }

  function save() {
    clearTimeout(timer);
    timer = null;
    if (!seen || seen === saved) return;
    saved = seen;
    const request = { method: "POST", keepalive: true, headers: { "X-CSRFToken": csrfToken() } };
    fetch(button.dataset.url, { ...request, body: new URLSearchParams({ entry_id: seen }) }).catch(() => (saved = null));
  }

  function look() {
    if (inView()) {
      away = false;
      seen = newest();
    }
    if (seen !== saved) timer ??= setTimeout(save, SAVE_MS);
    draw();
  }

  // What a hidden tab missed comes just after it is shown again, and is unread too.
  let catchingUp = false;
  log.addEventListener("card", ({ detail: card }) => {
    if ((catchingUp || !inView()) && !card.matches(".secret")) {
      if (!away) [marked, unread, away] = [seen, 0, true];
      unread += 1;
    }
  });
  document.addEventListener("placed", () => {
    catchingUp &&= document.hidden;
    look();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) save();
    catchingUp = true;
  });
  for (const name of ["tab", "htmx:after:swap"]) document.addEventListener(name, () => (catchingUp ? draw() : look()));
  addEventListener("pagehide", save);

  button.addEventListener("click", async () => {
    if (!document.getElementById(`entry-${marked}`)) await reachBack(marked);
    draw();
    (line.isConnected ? line : log.lastElementChild).scrollIntoView({ block: "end" });
  });
  look();
}

if (button) watch();
