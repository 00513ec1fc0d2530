// Keeps the reader's place: the last part of the story whose end they have had in view.

import { postHeaders } from "./writes.js";

const PAUSE_MS = 500;
const story = document.getElementById("log-story");
const parts = [...story.querySelectorAll("[data-told]")];
let kept;
let timer;

async function keepPlace() {
  const entry = parts.findLast((part) => part.getBoundingClientRect().bottom <= innerHeight)?.dataset.told;
  if (!entry || entry === kept) return;
  const headers = postHeaders();
  const body = new URLSearchParams({ entry });
  try {
    if ((await fetch(story.dataset.url, { method: "POST", headers, body, keepalive: true })).ok) kept = entry;
  } catch {
    // The next scroll tries again.
  }
}

function keepPlaceSoon() {
  clearTimeout(timer);
  timer = setTimeout(keepPlace, PAUSE_MS);
}

addEventListener("scroll", keepPlaceSoon, { passive: true });
addEventListener("pagehide", keepPlace);
keepPlaceSoon();
