// Puts pushed cards in their places.

import { announce } from "./focus.js";
import { RETRY_MS } from "./requests.js";
import { showLocalTimes } from "./times.js";

const log = document.getElementById("cards");
const newest = document.getElementById("newest");
const BRIEF_MS = 6000;
const MOST_SPOKEN = 3;
let briefTimer;
let reloading = null;

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  showLocalTimes(template.content);
  return template.content.firstElementChild;
}

// The table keeps the newest roll in view, or news of the viewer's own. Other pages show it for a moment.
function showBrief({ brief, id, new: isNew, mine }) {
  if (!brief || !newest || !(isNew || mine || newest.firstElementChild?.dataset.entry === id)) return;
  newest.replaceChildren(parse(brief));
  newest.classList.toggle("fresh", isNew);
  clearTimeout(briefTimer);
  if (!log) briefTimer = setTimeout(() => newest.replaceChildren(), BRIEF_MS);
}

// What a card says, without its controls, and without what After Dark keeps covered.
function speak({ html, brief }) {
  const card = parse(brief ?? html);
  if (card.matches(".secret")) return;
  for (const aside of card.querySelectorAll("form, button, time, .tools, details > :not(summary)")) aside.remove();
  for (const part of card.querySelectorAll("p, small, header, li")) part.before(" ");
  announce(card.textContent.replace(/\s+/g, " ").trim());
}

// Fetches again all that is shown. Cards that arrive meanwhile may be missing from the answer, so it then goes again.
async function reload(fromTheTop, through) {
  if (reloading) return Object.assign(reloading, { again: true, fromTheTop: fromTheTop || reloading.fromTheTop });
  reloading = { again: true, fromTheTop };
  while (reloading.again) {
    reloading.again = false;
    const oldest = through ?? [...log.querySelectorAll(":scope > [data-entry]")].at(-1)?.dataset.entry;
    const query = oldest && !reloading.fromTheTop ? `?through=${oldest}` : "";
    try {
      const response = await fetch(log.dataset.url + query, { headers: { "HX-Request": "true" } });
      if (!response.ok) throw new Error(response.statusText);
      await htmx.swap({ text: await response.text(), target: log, sourceElement: log, swap: "innerMorph" });
    } catch {
      // The stream has moved on and will not send these again, so this must succeed in the end.
      reloading.again = true;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  if (reloading.fromTheTop) log.dispatchEvent(new Event("reloaded"));
  reloading = null;
}

// Gives whether the page shows that card.
function update({ id, html }) {
  const shown = document.getElementById(`entry-${id}`);
  if (shown) htmx.swap({ text: html, target: shown, sourceElement: shown, swap: "outerMorph" });
  return Boolean(shown);
}

export const reachBack = (entry) => reload(false, entry);

export function place({ cards, reload: tooMuchMissed }) {
  cards
    .filter((card) => card.new || (card.mine && card.brief))
    .slice(-MOST_SPOKEN)
    .forEach(speak);
  cards.forEach(showBrief);
  if (!log) return cards.forEach(update);
  let gap = false;
  for (const { id, html, new: isNew } of cards) {
    if (update({ id, html })) continue;
    if (isNew) {
      const card = parse(html);
      card.classList.add("fresh");
      log.prepend(card);
      htmx.process(card);
    } else {
      gap = true; // A revealed roll belongs somewhere further down, and only the server knows where.
    }
  }
  if (tooMuchMissed) newest?.replaceChildren();
  if (gap || tooMuchMissed || (reloading && cards.length)) reload(tooMuchMissed);
  log.dispatchEvent(new Event("placed"));
}
