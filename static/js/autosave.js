// Saves a sheet's text as it is typed. A save is tried until it lands, and never replaces somebody else's newer text.

import { RETRY_MS, reasonFor, showRefusal } from "./requests.js";
import { postHeaders, timeoutSignal } from "./writes.js";
import { dropDraft, keepDraft, readDraft } from "./drafts.js";

const PAUSE_MS = 600;
const states = new WeakMap();

const fields = () => [...document.querySelectorAll("[data-autosave]")];
const unsaved = (field) => field.value !== stateOf(field).saved;
const troubled = (field) => unsaved(field) && stateOf(field).failed;
const urlOf = (field) => field.closest("[data-url]").dataset.url;
const draftName = (field) => `${urlOf(field)} ${field.name}`;

function stateOf(field) {
  if (!states.has(field)) states.set(field, { saved: field.defaultValue, savedAt: 0 });
  return states.get(field);
}

function showProgress() {
  const words = fields().some(troubled) ? "Not saved" : fields().some(unsaved) ? "Saving…" : "Saved";
  document.getElementById("saving")?.replaceChildren(words);
}

function updateDraft(field) {
  if (unsaved(field)) keepDraft(draftName(field), { typed: field.value, was: stateOf(field).saved });
  else dropDraft(draftName(field));
}

// The draft is saved over the text that it was typed over, so the server notices if somebody has written since.
function restoreDraft(field) {
  const draft = readDraft(draftName(field));
  if (!draft) return;
  const [typed, stored] = [draft.typed.trim(), field.defaultValue];
  // Two versions of a name cannot both be kept, so the newer stands.
  const overtaken = stored !== draft.was.trim() && (stored.includes(typed) || field.matches("input"));
  if (!typed || overtaken) return dropDraft(draftName(field));
  stateOf(field).saved = draft.was;
  field.value = draft.typed;
  save(field);
  showProgress();
}

function saveIn(field, ms) {
  clearTimeout(stateOf(field).timer);
  stateOf(field).timer = setTimeout(save, ms, field);
}

async function save(field, leaving = false) {
  const state = stateOf(field);
  const place = document.getElementById(`${field.id}-refused`);
  if (!place || (state.sending && !leaving)) return;
  if (!unsaved(field)) {
    if (state.failed) place.replaceChildren();
    state.failed = false;
    return;
  }
  const typed = field.value;
  state.sending = true;
  try {
    const response = await fetch(urlOf(field), {
      method: "POST",
      headers: postHeaders(),
      body: new URLSearchParams({ field: field.name, typed, was: state.saved }),
      signal: timeoutSignal(RETRY_MS * 5),
      keepalive: leaving,
    });
    if (response.status >= 500) throw new Error(response.statusText);
    state.failed = !response.ok;
    if (response.ok) take(field, place, typed, (await response.json()).theirs);
    else showRefusal(place, reasonFor(response, await response.text()));
    if (response.ok || field.value !== typed) saveIn(field, PAUSE_MS);
  } catch {
    state.failed = true;
    showRefusal(place, "Not saved yet: the server could not be reached. Keep this page open, and it will be.");
    saveIn(field, RETRY_MS);
  }
  state.sending = false;
  showProgress();
}

function take(field, place, typed, theirs) {
  const state = stateOf(field);
  if (theirs !== null) {
    field.value = `${theirs}\n\n${field.value}`;
    showRefusal(place, "Somebody else changed this while you typed. Their version is above yours: keep what you want.");
  } else if (!state.merged) {
    place.replaceChildren();
  }
  Object.assign(state, { saved: theirs ?? typed, savedAt: Date.now(), merged: theirs !== null });
  updateDraft(field);
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-autosave]")) return;
  updateDraft(target);
  if (target.dataset.autosave === "typing") saveIn(target, PAUSE_MS);
  showProgress();
});
document.addEventListener("focusout", ({ target }) => target.matches("[data-autosave]") && save(target));

const saveAll = () => fields().forEach((field) => save(field, true));
document.addEventListener("visibilitychange", () => document.hidden && saveAll());
addEventListener("pagehide", saveAll); // An iPhone fires no beforeunload.
addEventListener("beforeunload", (event) => {
  if (fields().some(troubled)) event.preventDefault();
  saveAll();
});

// A page that comes back brings others' text into a field, unless it holds newer text than that page knew of.
let askedAt = 0;
htmx.registerExtension("autosave", {
  htmx_before_request: () => void (askedAt = Date.now()),
  htmx_before_morph_node: (field, { newNode }) => {
    if (!field.matches("[data-autosave]")) return true;
    const state = stateOf(field);
    field.dataset.autosave = newNode.dataset.autosave;
    if (!unsaved(field) && askedAt > state.savedAt && newNode.defaultValue !== state.saved.trim()) {
      field.value = state.saved = newNode.defaultValue;
    }
    return false;
  },
});

fields().forEach(restoreDraft);
