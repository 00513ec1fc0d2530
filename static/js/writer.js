// The box in which Markdown is written: its toolbar, its preview, and pictures that are picked, pasted or dropped.

import { offerLinks } from "./link-offers.js";
import { reasonFor, showRefusal } from "./requests.js";
import { postHeaders, timeoutSignal } from "./writes.js";

const [PREVIEW_MS, UPLOAD_MS] = [15000, 180000];
const writer = document.getElementById("writer");
const field = writer.querySelector("textarea");
const [refused, hint] = ["writer-refused", "writer-hint"].map((id) => document.getElementById(id));
const usualHint = hint.textContent;

function put(text, start, end) {
  field.focus();
  field.setSelectionRange(start, end);
  // Only this way of changing the text can be undone.
  if (document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// So that it stands on lines of its own.
function apart(text, start, end) {
  const before = start && field.value[start - 1] !== "\n" ? "\n" : "";
  return [before, text, field.value[end] === "\n" ? "" : "\n"];
}

function mark({ before, after, example, lines }) {
  let { selectionStart: start, selectionEnd: end } = field;
  while (end > start && /\s/.test(field.value[end - 1])) end--;
  const [lineStart, lineEnd] = [field.value.lastIndexOf("\n", start - 1) + 1, `${field.value}\n`.indexOf("\n", end)];
  if (lines === "whole" && field.value.slice(lineStart, start).includes("{{")) start = end = lineEnd;
  if (lines === "each") {
    [start, end] = [start && lineStart, lineEnd];
  }
  const chosen = field.value.slice(start, end);
  const words = lines === "each" ? (chosen || example).replaceAll("\n", `\n${before}`) : chosen || example;
  const parts = lines === "whole" ? apart(before + words + after, start, end) : ["", before + words + after];
  put(parts.join(""), start, end);
  const from = start + parts[0].length + before.length;
  field.setSelectionRange(chosen ? from + words.length : from, from + words.length);
  field.dispatchEvent(new Event("caret"));
}

async function post(url, body, patience) {
  const headers = postHeaders();
  const response = await fetch(url, { method: "POST", headers, body, signal: timeoutSignal(patience) }).catch(() => {
    throw new Error("The server could not be reached. What you typed is kept. Try again.");
  });
  if (!response.ok) throw new Error(reasonFor(response, await response.text()));
  return response;
}

let uploading = 0;
async function upload(files) {
  refused.replaceChildren();
  uploading++;
  for (const file of files) {
    hint.textContent = `Sending ${file.name}…`;
    const body = new FormData();
    body.set("picture", file);
    try {
      const { path } = await (await post(writer.dataset.upload, body, UPLOAD_MS)).json();
      const at = field.selectionEnd;
      put(apart(`![](${path})`, at, at).join(""), at, at);
    } catch (error) {
      showRefusal(refused, `${file.name}: ${error.message}`);
    }
  }
  if (!--uploading) hint.textContent = usualHint;
}

function takeFiles(event) {
  const sent = event.clipboardData ?? event.dataTransfer;
  // A word processor puts a picture of the words on the clipboard too.
  if (!sent.files.length || (event.type === "paste" && sent.types.includes("text/rtf"))) return;
  event.preventDefault();
  upload([...sent.files]);
}

async function switchPreview({ currentTarget: button }) {
  const preview = document.getElementById("writer-preview");
  const toPreview = preview.hidden;
  try {
    const body = new URLSearchParams({ text: field.value, page: writer.dataset.page });
    if (toPreview) preview.innerHTML = await (await post(writer.dataset.preview, body, PREVIEW_MS)).text();
  } catch (error) {
    return showRefusal(refused, error.message);
  }
  for (const link of preview.querySelectorAll("a")) link.setAttribute("target", "_blank");
  preview.hidden = !toPreview;
  document.getElementById("writing").hidden = toPreview;
  button.setAttribute("aria-pressed", toPreview);
  button.textContent = toPreview ? "Back to writing" : "Preview";
}

writer.addEventListener("click", ({ target }) => target.matches("button[data-before]") && mark(target.dataset));
writer.addEventListener("change", ({ target }) => {
  if (!target.matches("select[data-before]") || !target.value) return;
  field.selectionStart = field.selectionEnd;
  mark({ ...target.dataset, example: target.value });
  target.value = "";
});
// The keyboard stays up, and the words stay selected.
writer.addEventListener("mousedown", (event) => event.target.matches("button.chip") && event.preventDefault());
document.getElementById("preview-switch").addEventListener("click", switchPreview);
document.getElementById("writer-picture").addEventListener("change", async ({ target }) => {
  await upload([...target.files]);
  target.value = "";
});
field.addEventListener("paste", takeFiles);
writer.addEventListener("drop", takeFiles);
writer.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
field.form.addEventListener("submit", (event) => {
  if (!uploading) return;
  event.preventDefault();
  showRefusal(refused, "A picture is still on its way. Save once it is in the text.");
});
offerLinks(field, document.getElementById("offers"), writer.dataset.suggestions, put);
