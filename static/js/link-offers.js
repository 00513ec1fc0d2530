// Typing [[ offers pages and characters. The arrow keys choose, and Enter or Tab takes the one that is marked.

const PAUSE_MS = 120;

export function offerLinks(field, list, url, put) {
  let asked = 0;
  let timer;
  const typed = () => field.value.slice(0, field.selectionStart).match(/\[\[([^[\]|\n]{0,80})$/)?.[1];
  const marked = () => list.querySelector("[aria-current]");

  function close() {
    asked++;
    list.replaceChildren();
  }

  function take(title) {
    if (typed() === undefined) return close();
    const caret = field.selectionStart;
    const rest = field.value.slice(caret).match(/^[^[\]\n]*\]\]/)?.[0] ?? "";
    put(`${title}]]`, caret - typed().length, caret + rest.length);
    close();
  }

  function offer({ title, kind }, place) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "button chip" });
    button.append(title, Object.assign(document.createElement("small"), { textContent: kind }));
    if (!place) button.setAttribute("aria-current", "true");
    button.addEventListener("click", () => take(title));
    return button;
  }

  async function ask() {
    const [mine, words] = [++asked, typed()];
    if (words === undefined) return close();
    try {
      const { results } = await (await fetch(`${url}?${new URLSearchParams({ q: words })}`)).json();
      if (mine !== asked) return;
      list.replaceChildren(...results.map(offer));
      list.dataset.for = words;
    } catch {
      // A link can be typed out without them.
    }
  }

  function askSoon() {
    clearTimeout(timer);
    if (typed() === undefined) close();
    else timer = setTimeout(ask, PAUSE_MS);
  }

  function choose(event) {
    const current = marked();
    if (!current || event.isComposing) return;
    const next = { ArrowDown: current.nextElementSibling, ArrowUp: current.previousElementSibling }[event.key];
    if (event.key === "Escape") close();
    // What was offered for fewer letters may not be what is meant.
    else if (["Enter", "Tab"].includes(event.key)) list.dataset.for === typed() && current.click();
    else if (next === undefined) return;
    event.preventDefault();
    if (!next) return;
    current.removeAttribute("aria-current");
    next.setAttribute("aria-current", "true");
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  for (const type of ["input", "caret", "click"]) field.addEventListener(type, askSoon);
  field.addEventListener("keydown", choose);
}
