// In a long cast, whoever's turn it is stays in view. Only the list scrolls, and never the page.

let lastUp = null;

function showWhoIsUp() {
  const row = document.querySelector(".cast > [aria-current]");
  const name = row?.querySelector(".name").textContent;
  if (row && name !== lastUp)
    row.parentElement.scrollTop = row.offsetTop - row.parentElement.offsetTop - row.offsetHeight;
  lastUp = name;
}

document.addEventListener("htmx:after:swap", showWhoIsUp);
showWhoIsUp();
