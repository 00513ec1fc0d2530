// The TV takes nothing from the stream but that there is news: the stream is the signed-in person's, who may be the GM.

import "./countdown.js";
import "./morphing.js";
import "./times.js";
import "./cast.js";
import "./words.js";
import { refreshParts } from "./following.js";
import { NO_LINK, follow, reportIn } from "./live.js";

const live = document.getElementById("live");
follow(
  live.dataset,
  ({ cards, changed, reload }) => refreshParts({ changed, reload: reload || cards.length > 0 }),
  (problem) => {
    reportIn(live)(problem);
    if (problem === NO_LINK) document.getElementById("page").remove();
  },
);

// An iPad has only the prefixed form before iPadOS 16.4, and an iPhone has neither.
const root = document.documentElement;
const fillScreen = root.requestFullscreen ?? root.webkitRequestFullscreen;
root.classList.toggle("no-full-screen", !fillScreen);
document.addEventListener("click", ({ target }) => target.matches("[data-full-screen]") && fillScreen.call(root));

// Browsers offer this over HTTPS, and on the server's own computer.
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
