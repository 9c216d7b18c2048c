// An arcade game's pages: the wait after a wrong answer, what is in sight, and the keys for a choice.
"use strict";

(() => {
  function holdBack(button) {
    const [label, readyAt] = [button.textContent, Date.now() + 1000 * button.dataset.wait];
    (function count() {
      const left = Math.ceil((readyAt - Date.now()) / 1000);
      button.disabled = left > 0;
      button.textContent = left > 0 ? `${label} (${left})` : label;
      if (left > 0) setTimeout(count, 100);
    })();
  }

  recess.onStage(() => document.querySelectorAll("[data-wait]").forEach(holdBack));

  // After a tall question the strip, with its clock, comes back as far as the next one allows.
  document.addEventListener("recess:stage", () => {
    const [arena, table] = ["arena", "phase"].map((id) => document.getElementById(id));
    if (arena) [arena, table].forEach(recess.bringIntoView);
  });

  // A digit presses that button, and Enter presses the only one.
  document.addEventListener("keydown", (event) => {
    const buttons = document.querySelectorAll("#choose [name=choice]");
    const isOnControl = event.target.closest("a, button, summary, select");
    const isEnter = event.key === "Enter" && buttons.length === 1 && !isOnControl;
    const button = buttons[isEnter ? 0 : event.key - 1];
    if (!button || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (button.style.pointerEvents !== "none") button.click(); // which page.js sets on a new one
  });
})();
