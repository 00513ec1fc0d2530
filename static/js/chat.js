// The message box. The line under it always says who will hear, and a reload changes neither that nor what was typed.

import { offerLinks } from "./link-offers.js";
import { tell } from "./toast.js";

const COMPOSING = 229; // Safari ends a composition before it tells of the Enter that ended it.
const chat = document.getElementById("chat");
const field = chat.elements.text;
const answering = document.getElementById("answering");
const offers = document.getElementById("offers");
const everyone = () => chat.querySelector("[data-usual]");
const ticked = (name) => [...chat.querySelectorAll(`[name=${name}]:checked`)];
const words = (box) => box.labels[0].textContent.trim();
const usualVoice = () => chat.querySelector("[name=character][checked]").value;
const storeKey = () => `thrice-chat-${chat.dataset.seat}-${usualVoice()}-${everyone().value}`;
let wasDead = false;

function describe() {
  // Words meant for the dead must not go to the living because their writer was brought back meanwhile.
  if (wasDead && everyone().value !== "dead" && field.value) everyone().checked = false;
  wasDead = everyone().value === "dead";
  if (!ticked("character").length) document.getElementById("as-myself").checked = true;
  const hearers = ticked("to").map(words).join(", ") || "nobody";
  // In place of everyone, the dead have the dead.
  const usual = everyone().value === "everyone" ? ["everyone", "the table"] : [hearers, hearers];
  const to = everyone().checked ? `to ${usual[0]}` : `whisper to ${hearers}`;
  chat.querySelector("[data-voice]").textContent = `As ${words(ticked("character")[0])} · ${to}`;
  field.placeholder = everyone().checked ? `Say something to ${usual[1]}` : `Whisper to ${hearers}`;
  const boxes = [...ticked("character"), ...ticked("to")].map((box) => box.id);
  sessionStorage.setItem(storeKey(), JSON.stringify({ text: field.value, boxes, answers: answered() }));
  field.style.height = "";
  if (field.value && field.scrollHeight) field.style.height = `${field.scrollHeight + 2}px`;
}

const answered = () => ({ answers: chat.elements.answers.value, who: answering.querySelector("b").textContent });

function answer({ answers = "", who = "" }) {
  chat.elements.answers.value = answers;
  answering.querySelector("b").textContent = who;
  answering.hidden = !answers;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-answers]");
  if (!button) return;
  answer(button.dataset);
  button.closest("details")?.removeAttribute("open");
  goToTheBox();
});

// An answer to a whisper is whispered.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-reply]");
  if (!button) return;
  button.closest(".menu")?.removeAttribute("open");
  const hearer = document.getElementById(`to-${button.dataset.reply}`);
  if (!hearer) return tell("You cannot whisper to them now. What you type would go where the line under the box says.");
  for (const box of chat.querySelectorAll("[name=to]")) box.checked = box === hearer;
  goToTheBox();
});

function goToTheBox() {
  describe();
  if (chat.offsetParent) return field.focus();
  location.hash = "log";
  setTimeout(() => field.focus());
}

offerLinks(field, offers, offers.dataset.url, (text, start, end) => {
  field.setRangeText(text, start, end, "end");
  field.focus();
  describe();
});

// A phone has no Shift+Enter, so there Enter breaks the line.
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.defaultPrevented) return;
  if (event.isComposing || event.keyCode === COMPOSING || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  chat.querySelector("[data-repeats]").click();
});

chat.addEventListener("input", ({ target }) => {
  if (target === everyone()) for (const box of ticked("to")) box.checked = box === target;
  else if (target.name === "to") everyone().checked = ticked("to").every((box) => box === everyone());
  describe();
});

// The box is emptied at once, for the next message. What does not get through is put back.
const inReplyTo = new WeakMap();
chat.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  inReplyTo.set(ctx, answered());
  field.value = "";
  answer({});
});
chat.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.response?.raw.ok) {
    field.value = `${ctx.request.body.get("text")}\n${field.value}`.trim();
    if (answering.hidden) answer(inReplyTo.get(ctx) ?? {});
  }
  describe();
});

document.addEventListener("htmx:after:swap", describe);

const kept = JSON.parse(sessionStorage.getItem(storeKey()));
if (kept) {
  field.value ||= kept.text;
  answer(kept.answers ?? {});
  for (const box of chat.querySelectorAll("#voices input")) box.checked = kept.boxes.includes(box.id);
}
describe();
