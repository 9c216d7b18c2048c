// Has a race's podium celebrate only once, since every update draws the room afresh.
"use strict";

(() => {
  let hasCheered = false;

  recess.onStage(() => {
    const podium = document.getElementById("podium");
    if (podium && hasCheered) podium.classList.add("seen");
    hasCheered = Boolean(podium);
  });
})();
