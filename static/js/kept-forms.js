// What was typed in a form with `data-keeps-draft` comes back after leaving its page, until it is saved or cancelled.

import { dropDraft, keepDraft, readDraft } from "./drafts.js";
import { postHeaders, settle } from "./writes.js";

const form = document.querySelector("[data-keeps-draft]");
const KEPT_MS = (Number(form?.dataset.keepsDraft) || 2) * 24 * 3600 * 1000; // The attribute may give the days.
const name = location.pathname + location.search;

let sentAs = ""; // The key under which it was saved, until more is typed.

function keep() {
  const fields = [...new FormData(form)].filter(([field]) => !/csrf|idempotency/.test(field));
  keepDraft(name, { fields, sentAs, at: Date.now() });
}

// The server draws the parts that come and go.
async function reshape(editor, fields) {
  const headers = postHeaders();
  const body = new URLSearchParams([...fields, ["edit", ""]]);
  const response = await fetch(location.href, { method: "POST", headers, body });
  if (!response.ok) throw new Error(response.statusText);
  await htmx.swap({ text: await response.text(), target: editor, sourceElement: editor, swap: "outerHTML" });
}

function fill(fields) {
  const typed = new URLSearchParams(fields);
  for (const field of form.querySelectorAll("[name]:is(input, select, textarea)")) {
    if (field.closest("[data-redraws]")) continue;
    if (["checkbox", "radio"].includes(field.type)) field.checked = typed.getAll(field.name).includes(field.value);
    else if (typed.has(field.name)) field.value = typed.get(field.name);
  }
}

function sayItIsBack() {
  const note = document.getElementById("draft-is-back").content.firstElementChild.cloneNode(true);
  note.querySelector("button").addEventListener("click", () => {
    dropDraft(name);
    location.replace(name);
  });
  form.prepend(note);
}

async function restore() {
  const draft = readDraft(name);
  if (!draft) return;
  if (form.querySelector(".refusal")) return keep(); // It has come back from the server, with what was typed.
  if (Date.now() - draft.at > KEPT_MS || (draft.sentAs && (await settle(draft.sentAs))?.ok)) return dropDraft(name);
  const editor = form.querySelector("[data-redraws]");
  if (editor) await reshape(editor, draft.fields);
  fill(draft.fields);
  sayItIsBack();
}

if (form) {
  form.addEventListener("input", () => {
    sentAs = "";
    keep();
  });
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => ctx.request?.form === form && keep());
  form.addEventListener("sent", ({ detail: key }) => {
    sentAs = key;
    keep();
  });
  form.addEventListener("click", ({ target }) => target.closest("[data-drops-draft]") && dropDraft(name));
  restore().catch(() => {}); // The draft stays for the next visit.
}
