// Follows a campaign. The stream and the poll bring the same updates, and only one of them runs at a time.
// A TV that was opened by its link has no stream.

import { leaveTurn, myTurn, takeTurn, whenTurnEnds } from "./turns.js";

const FIRST_EVENT_MS = 4000; // A stream that says nothing this long after opening is being held back by a proxy.
const SILENCE_MS = 35000; // Two heartbeats missed.
const ECHO_MS = 2000; // How long one's own write may take to come back.
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 8000;
const GIVE_UP_MS = 8000;
const NO_SEAT = "You no longer have a seat in this campaign.";
export const NO_LINK = "The GM has revoked this link.";

export const reportIn = (bar) => (problem) => bar.textContent !== problem && (bar.textContent = problem);

const pause = () => (document.hidden ? HIDDEN_POLL_MS : POLL_MS);

export function follow({ stream, updates, cursor }, apply, report) {
  let source, request, timer, echo;
  let pollUntil = 0;
  let heardAt = 0;

  function later(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
    request?.abort();
    source = request = null;
  }

  function take(update) {
    report("");
    if (!update.cursor) return;
    cursor = update.cursor;
    heardAt = Date.now();
    apply(update);
  }

  function pollFor(ms) {
    pollUntil = Date.now() + ms;
    poll();
  }

  function listen() {
    hangUp();
    if (!stream || !myTurn()) return later(poll, pause());
    source = new EventSource(`${stream}?cursor=${cursor}`);
    source.onmessage = (event) => {
      later(poll, SILENCE_MS);
      take(JSON.parse(event.data));
    };
    // An EventSource does not say why it failed. A poll does.
    source.onerror = () => pollFor(POLL_MS);
    later(() => pollFor(60000), FIRST_EVENT_MS);
  }

  async function poll() {
    hangUp();
    const mine = (request = new AbortController());
    later(() => mine.abort(), GIVE_UP_MS);
    try {
      const response = await fetch(`${updates}?cursor=${cursor}`, {
        signal: mine.signal,
        headers: { "HX-Request": "true" },
      });
      if (response.status === 404) return report(stream ? NO_SEAT : NO_LINK);
      if (response.status === 401) report("Signed out. Reload the page to sign in.");
      else if (response.ok) take(await response.json());
      else throw new Error(response.statusText);
      if (response.ok && Date.now() >= pollUntil) return listen();
    } catch {
      if (request !== mine) return;
      report("Offline. Trying to reach the table…");
    }
    later(poll, pause());
  }

  function wake() {
    takeTurn();
    poll();
  }

  function sleep() {
    hangUp();
    leaveTurn();
  }

  whenTurnEnds(() => source && listen());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("focus", takeTurn);
  addEventListener("online", poll);
  addEventListener("offline", poll);
  addEventListener("pagehide", sleep);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("freeze", sleep);
  document.addEventListener("resume", wake);

  // A connection that died in a pocket gives no error. A write that is not echoed shows it sooner than a heartbeat.
  let sentAt = 0;
  document.addEventListener("htmx:before:request", (event) => {
    if (event.detail.ctx.request.method === "POST") sentAt = Date.now();
  });
  document.addEventListener("saved", () => {
    clearTimeout(echo);
    echo = setTimeout(() => heardAt < sentAt && poll(), source ? ECHO_MS : 0);
  });

  takeTurn();
  listen();
}
