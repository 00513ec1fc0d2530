// Sends a write so that it happens once, and so that the page comes to know whether it did. See web/receipts.py.

import { takeBack, tell } from "./toast.js";

const PATIENCE_MS = 10000;
const UPLOAD_PATIENCE_MS = 120000;
const SETTLE_AGAIN_MS = 1500;
const MOST_SENDS = 4;
const [NOT_DONE, UNCONFIRMED] = [410, 428];
const CHECKING = "No answer yet. Checking whether that got through…";

export const csrfToken = () => document.cookie.match(/(?:^|; )thrice_csrf=([^;]*)/)?.[1] ?? "";
export const postHeaders = () => ({ "X-CSRFToken": csrfToken(), "HX-Request": "true" });
export const isOurs = (response) => response.headers.get("Content-Type")?.startsWith("text/plain");

// crypto.randomUUID is missing over plain HTTP.
export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// AbortSignal.timeout is missing before iOS 16.
export function timeoutSignal(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

// The whole of Thrice's answer, or null. A proxy's own failure says nothing of what Thrice did.
async function answerTo(url, request) {
  const patience = request.body instanceof FormData ? UPLOAD_PATIENCE_MS : PATIENCE_MS;
  try {
    const response = await fetch(url, { ...request, signal: timeoutSignal(patience) });
    await response.clone().arrayBuffer();
    return response.status < 500 || isOurs(response) ? response : null;
  } catch {
    return null;
  }
}

export function settle(key) {
  const headers = postHeaders();
  return answerTo("/settle/", { method: "POST", headers, body: new URLSearchParams({ key }) });
}

let unsettled = 0;
addEventListener("beforeunload", (event) => unsettled && event.preventDefault());

async function settleInTheEnd(key) {
  let answer;
  unsettled++;
  while (!(answer = await settle(key))) {
    tell(CHECKING, { stays: true });
    await new Promise((resume) => setTimeout(resume, SETTLE_AGAIN_MS));
  }
  if (!--unsettled) takeBack(CHECKING);
  return answer;
}

async function sendOnce(url, request) {
  const key = freshKey();
  const answer = await answerTo(url, { ...request, headers: { ...request.headers, "Idempotency-Key": key } });
  if (!answer) return settleInTheEnd(key);
  if (answer.status < 500) return answer;
  const settled = await settle(key); // The fault may have come after the write.
  return settled?.ok ? settled : answer;
}

// A tap that did not get through is left to its maker, since the table may have moved on. Typing is sent again.
export async function write(url, request, { isTyping }) {
  let answer = await sendOnce(url, request);
  for (let sends = 1; isTyping && answer.status === NOT_DONE && sends < MOST_SENDS; sends++)
    answer = await sendOnce(url, request);
  if (answer.status !== UNCONFIRMED) return answer;
  if (!confirm(await answer.text())) throw new DOMException("Not confirmed", "AbortError");
  request.body.set("sure", "yes");
  return sendOnce(url, request);
}
