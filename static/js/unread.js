// Marks where the unread part of the log begins. The server keeps the place, so it follows a player between devices.

import { reachBack } from "./log.js";
import { csrfToken } from "./writes.js";

const SAVE_MS = 15000;
const log = document.getElementById("cards");
const button = document.getElementById("bookmark");
const badge = document.getElementById("unread");
const line = Object.assign(document.createElement("p"), { id: "unread-line", textContent: "You had read up to here" });

const cards = () => [...log.querySelectorAll(":scope > [data-entry]:not(.secret)")].map((card) => card.dataset.entry);
const inView = () => !document.hidden && log.offsetParent !== null;

function watch() {
  let saved = button.dataset.read;
  let [marked, unread] = [saved, Number(button.dataset.unread)];
  // A reload asks for the page before the last one has saved its place.
  const kept = cards().indexOf(sessionStorage.getItem(button.dataset.url));
  if (kept >= 0 && kept < unread) [marked, unread] = [cards()[kept], kept];
  let away = unread > 0;
  let seen = away ? marked : cards()[0];
  let catchingUp = false; // What a hidden tab missed comes just after it is shown again, and is unread too.
  let followed = false;
  let timer;

  function draw() {
    const entry = document.getElementById(`entry-${marked}`);
    if (!unread) line.remove();
    else if (entry && line.nextElementSibling !== entry) entry.before(line);
    button.hidden = followed || !unread;
    button.textContent = `${unread}${entry ? "" : " or more"} new since you last looked. Go to the first`;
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
    fetch(button.dataset.url, { ...request, body: new URLSearchParams({ entry_id: seen }) }).catch(
      () => (saved = null),
    );
  }

  function look() {
    if (inView()) [away, seen] = [false, cards()[0]];
    if (seen) sessionStorage.setItem(button.dataset.url, seen);
    if (seen !== saved) timer ??= setTimeout(save, SAVE_MS);
    draw();
  }

  function missed() {
    if (cards()[0] === seen) return;
    if (!away) [marked, unread, away, followed] = [seen, 0, true, false];
    const place = cards().indexOf(marked);
    unread = place < 0 ? Math.max(cards().length, unread) : place;
  }

  log.addEventListener("placed", () => {
    if (catchingUp || !inView()) missed();
    catchingUp &&= document.hidden;
    look();
  });
  // Too much was missed to be sent card by card, so the log was fetched again.
  log.addEventListener("reloaded", () => {
    missed();
    look();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) save();
    catchingUp = true;
  });
  document.addEventListener("tab", look);
  document.addEventListener("htmx:after:swap", draw);
  addEventListener("pagehide", save);

  button.addEventListener("click", async () => {
    if (!document.getElementById(`entry-${marked}`)) await reachBack(marked);
    followed = true;
    draw();
    (line.isConnected ? line : log.lastElementChild).scrollIntoView({ block: "end" });
  });
  look();
}

if (button) watch();
