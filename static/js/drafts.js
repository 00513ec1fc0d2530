// Typed text that the server does not have yet. An iPhone leaves or closes a page without asking, so it is kept here.
// Phones get shared: a draft is offered only to the person who typed it, and signing out removes every one.

const PREFIX = "thrice-draft ";
const keyFor = (name) => `${PREFIX}${document.body.dataset.person} ${name}`;

export const readDraft = (name) => JSON.parse(localStorage.getItem(keyFor(name)));
export const dropDraft = (name) => localStorage.removeItem(keyFor(name));

export function keepDraft(name, draft) {
  try {
    localStorage.setItem(keyFor(name), JSON.stringify(draft));
  } catch {
    // A full store must not stop the text from being sent.
  }
}

document.addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented || !/\/(sign-out|account\/delete)\/$/.test(target.action)) return;
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
});
