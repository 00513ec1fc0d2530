// A plain form is sent once, however often its button is tapped, and however often the browser sends it again.

import { hold, release } from "./steady.js";
import { freshKey } from "./writes.js";

const KEY_FIELD = "idempotency_key";
const WAIT_MS = 3000;
const lastSent = new WeakMap();

function contentsOf(form, submitter) {
  const fields = [...new FormData(form)].filter(([name]) => name !== KEY_FIELD);
  const written = fields.map(([name, value]) => [name, value instanceof File ? [value.name, value.size] : value]);
  return JSON.stringify([written, submitter?.name, submitter?.value, submitter?.formAction]);
}

// The same contents keep the same key, so sending them again after a lost answer does nothing twice.
function giveKey(form, contents) {
  if (!form.elements[KEY_FIELD])
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: KEY_FIELD }));
  if (lastSent.get(form)?.contents !== contents) form.elements[KEY_FIELD].value = freshKey();
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (Date.now() - lastSent.get(form)?.at < WAIT_MS) return event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return event.preventDefault();
  const contents = contentsOf(form, submitter);
  giveKey(form, contents);
  lastSent.set(form, { contents, at: Date.now() });
  hold(submitter);
  setTimeout(release, WAIT_MS, submitter);
  form.dispatchEvent(new CustomEvent("sent", { bubbles: true, detail: form.elements[KEY_FIELD].value }));
});
