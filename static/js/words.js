// A word of the rules explains itself at the foot of the screen.

import { announce } from "./focus.js";
import { tell } from "./toast.js";

const shown = document.getElementById("meaning");
let glossary, askedBy;

function close() {
  if (shown.contains(document.activeElement)) askedBy.focus();
  shown.hidden = true;
}

async function explain(link) {
  glossary ??= (await (await fetch("/api/v1/words/")).json()).results;
  const { name, meaning } = glossary.find(({ id }) => `#${id}` === link.hash);
  shown.querySelector("b").textContent = name;
  shown.querySelector("span").textContent = meaning;
  shown.hidden = false;
  askedBy = link;
  announce(`${name}: ${meaning}`);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.term");
  if (!link) return close();
  event.preventDefault();
  explain(link).catch(() => tell("The server could not be reached to explain that. Try again."));
});
document.addEventListener("keydown", ({ key }) => ["Escape", "Tab"].includes(key) && close());
