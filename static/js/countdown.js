// The time that is left of a day or a night.

const UNITS = [
  ["d", 86400],
  ["h", 3600],
  ["min", 60],
];

function timeLeft(seconds) {
  if (seconds <= 0) return "Time is up";
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  const [[large, whole], [small, part]] = UNITS.slice(first);
  return `${Math.floor(seconds / whole)} ${large} ${Math.floor((seconds % whole) / part)} ${small} left`;
}

// By the server's clock as it was when the page came, since a phone's may be wrong.
let served, offset;
function countDown() {
  const clock = document.getElementById("countdown");
  if (!clock) return;
  if (served !== clock.dataset.now) [served, offset] = [clock.dataset.now, new Date(clock.dataset.now) - Date.now()];
  clock.textContent = timeLeft(Math.ceil((new Date(clock.dataset.until) - offset - Date.now()) / 1000));
}
setInterval(countDown, 1000);
document.addEventListener("htmx:after:swap", countDown);
countDown();
