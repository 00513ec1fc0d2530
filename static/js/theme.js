// A cookie, so that the next page comes in the right colours. Going back to the device's own look forgets the choice.

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-switch-theme]")) return;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const { dataset } = document.documentElement;
  dataset.theme = (dataset.theme ?? usual) === "dark" ? "light" : "dark";
  const seconds = dataset.theme === usual ? 0 : 365 * 86400;
  document.cookie = `thrice_theme=${dataset.theme}; path=/; samesite=lax; max-age=${seconds}`;
});
