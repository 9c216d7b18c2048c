// Moves the ghost along the track, as far as it had got after so many seconds.
"use strict";

(() => {
  const ghost = document.getElementById("ghost");
  const steps = JSON.parse(ghost.dataset.steps).reverse();
  const began = Date.now() - 1000 * ghost.dataset.ran;

  setInterval(() => {
    const [, progress] = steps.find(([seconds]) => began + 1000 * seconds <= Date.now()) || [0, 0];
    if (!document.getElementById("outcome")) ghost.style.setProperty("--at", progress);
  }, 200);
})();
