// A link on the sheet waits for the taps before it, which leaving the page would lose.

const PATIENCE_MS = 60;
const unanswered = new Set();
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.request.method !== "GET") unanswered.add(ctx);
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => unanswered.delete(ctx));

let waiting;
function goWhenAnswered(address) {
  clearTimeout(waiting);
  waiting = setTimeout(() => (unanswered.size ? goWhenAnswered(address) : location.assign(address)), PATIENCE_MS);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("#page a[href]:not([hx-get], [download])");
  if (!link || !unanswered.size || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  goWhenAnswered(link.href);
});
