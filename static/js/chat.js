// The message box. The line under it always says who will hear, and a reload changes neither that nor what was typed.

const chat = document.getElementById("chat");
const everyone = () => chat.querySelector("[data-usual]");
const ticked = (name) => [...chat.querySelectorAll(`[name=${name}]:checked`)];
const words = (box) => box.labels[0].textContent.trim();
const usualVoice = () => chat.querySelector("[name=character][checked]").value;
const storeKey = () => `thrice-chat-${chat.dataset.seat}-${usualVoice()}-${everyone().value}`;
let wasDead = false;

function describe() {
  // Words meant for the dead must not go to the living because their writer was brought back meanwhile.
  if (wasDead && everyone().value !== "dead" && chat.elements.text.value) everyone().checked = false;
  wasDead = everyone().value === "dead";
  if (!ticked("character").length) document.getElementById("as-myself").checked = true;
  const hearers = ticked("to").map(words).join(", ") || "nobody";
  // In place of everyone, the dead have the dead.
  const usual = everyone().value === "everyone" ? ["everyone", "the table"] : [hearers, hearers];
  const to = everyone().checked ? `to ${usual[0]}` : `whisper to ${hearers}`;
  chat.querySelector("[data-voice]").textContent = `As ${words(ticked("character")[0])} · ${to}`;
  chat.elements.text.placeholder = everyone().checked ? `Say something to ${usual[1]}` : `Whisper to ${hearers}`;
  const boxes = [...ticked("character"), ...ticked("to")].map((box) => box.id);
  sessionStorage.setItem(storeKey(), JSON.stringify({ text: chat.elements.text.value, boxes }));
}

chat.addEventListener("input", ({ target }) => {
  if (target === everyone()) for (const box of ticked("to")) box.checked = box === target;
  else if (target.name === "to") everyone().checked = ticked("to").every((box) => box === everyone());
  describe();
});

// The box is emptied at once, for the next message. What does not get through is put back.
chat.addEventListener("htmx:config:request", () => (chat.elements.text.value = ""));
chat.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const field = chat.elements.text;
  if (!ctx.response?.raw.ok) field.value = `${ctx.request.body.get("text")} ${field.value}`.trim();
  describe();
});

document.addEventListener("htmx:after:swap", describe);

const kept = JSON.parse(sessionStorage.getItem(storeKey()));
if (kept) {
  chat.elements.text.value ||= kept.text;
  for (const box of chat.querySelectorAll("#voices input")) box.checked = kept.boxes.includes(box.id);
}
describe();
