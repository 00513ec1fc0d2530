// The form that calls for a roll. It keeps its own state: the server only lists the choices, and gives the odds.

import { refreshParts } from "./following.js";

const MOST_POINTS = 20;
const SAID_AFRESH = ["note", "names", "subject", "bonus", "shift", "floor", "cap", "take"];
const form = document.getElementById("ask");
const ticked = () => [...form.querySelectorAll("[name=characters]:checked")];
let lastTicked = null;

function showNames() {
  const count = Number(form.elements.difficulty?.value) || 0;
  form.querySelectorAll("[name=names]").forEach((field, place) => (field.hidden = field.disabled = place >= count));
}

// What is folded away is always said on its summary.
function sumUpTheRest() {
  const rest = document.getElementById("rest");
  const isUsual = (field) => (field.type === "radio" ? field.checked === field.defaultChecked : !field.value);
  const unusual = [...rest.querySelectorAll("input, select")].filter((field) => !isUsual(field));
  const chosen = unusual.filter((field) => field.checked).map(wordsFor);
  if (unusual.some((field) => field.type !== "radio")) chosen.push("a bent result");
  rest.querySelector("[data-sums-up]").textContent = chosen.join(" · ") || "More terms";
}

function wordsFor(radio) {
  return `${radio.closest("[aria-label]").getAttribute("aria-label")}: ${radio.labels[0].textContent.trim()}`;
}

function keepToTwo(changed) {
  if (form.elements.mode.value !== "against") return;
  const kept = changed.name === "mode" ? [] : [changed, lastTicked];
  if (ticked().length > 2) for (const box of ticked()) box.checked = kept.includes(box);
}

function afterAChange({ target }) {
  if (target.name === "pick" && form.elements.find) form.elements.find.value = "";
  keepToTwo(target);
  if (target.name === "characters" && target.checked) lastTicked = target;
  showNames();
  sumUpTheRest();
}

const changed = () => form.dispatchEvent(new Event("input"));

function step({ target }) {
  const by = Number(target.closest("[data-step]")?.dataset.step);
  if (!by) return;
  const field = form.elements.difficulty;
  field.value = Math.max(0, Math.min(MOST_POINTS, (Number(field.value) || 0) + by));
  changed();
}

// Who and what stay, for the next call. What has been typed since it was sent stays too.
function afterAsking({ detail: sent }) {
  for (const field of form.elements) {
    if (SAID_AFRESH.includes(field.name) && sent.getAll(field.name).includes(field.value)) field.value = "";
    if (["time", "help"].includes(field.name)) field.checked = field.defaultChecked;
  }
  const { difficulty } = form.elements;
  if (difficulty?.value === sent.get("difficulty")) difficulty.value = 0;
  changed();
  refreshParts({ changed: [] }, ["scene"]);
}

// Somebody who was ticked may have left the cast.
let tickedBefore = 0;
function followTheCast() {
  if (ticked().length < tickedBefore) changed();
  tickedBefore = ticked().length;
}

// A roll that is prepared in the plan fills in the form, for the GM to say who makes it.
function setUp({ target }) {
  const prepared = target.closest("[data-set-up]")?.dataset.setUp;
  if (!prepared) return;
  const { find, ...rest } = JSON.parse(prepared);
  for (const [name, value] of Object.entries(rest)) if (form.elements[name]) form.elements[name].value = value;
  const isIt = (chip) => chip.labels[0].textContent.trim().toLowerCase().startsWith(find.toLowerCase());
  if (form.elements.find) form.elements.find.value = find;
  else [...form.querySelectorAll("[name=pick]")].find(isIt)?.click();
  changed();
  if (!form.offsetParent) location.hash = "calling";
}

if (form) {
  document.addEventListener("click", setUp);
  document.addEventListener("htmx:after:swap", followTheCast);
  form.addEventListener("input", afterAChange);
  form.addEventListener("click", step);
  form.addEventListener("saved", afterAsking);
  showNames();
}
