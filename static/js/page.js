// What every page gains from a script. It runs before the page is drawn, so nothing jumps.
"use strict";

const recess = {
  // Storage throws when it is blocked or full, and nothing here depends on it.
  recall(storage, key) {
    try {
      return window[storage].getItem(key);
    } catch (blocked) {
      return null;
    }
  },

  remember(storage, key, value) {
    try {
      if (value) window[storage].setItem(key, value);
      else window[storage].removeItem(key);
    } catch (blocked) {
      // The page works without it.
    }
  },

  announce(text) {
    document.getElementById("announcer").textContent = text;
  },

  // Runs once the page is there, and again whenever a move has replaced the stage.
  onStage(handler) {
    document.addEventListener("DOMContentLoaded", handler);
    document.addEventListener("recess:stage", handler);
  },

  // Rejects if the whole reply has not come in time, as on Wi-Fi that drops without a word.
  async request(url, options) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), 8000);
    try {
      const always = { credentials: "same-origin", signal: giveUp.signal };
      const response = await fetch(url, Object.assign(always, options));
      return { response, html: await response.text() };
    } finally {
      clearTimeout(timer);
    }
  },

  // The boxes of the answer: one, or a grid's and then that one.
  boxes: () => Array.from(document.querySelectorAll("#move [type=text], #move textarea")),

  // Whether an answer is on its way, or waiting to be sent again.
  moving: false,

  touch: matchMedia("(any-pointer: coarse)").matches,
  onlyTouch: matchMedia("(pointer: coarse)").matches,
};

(() => {
  const root = document.documentElement;
  root.classList.add("script");
  root.classList.toggle("touch", recess.touch);
  root.classList.toggle("color-blind", Boolean(recess.recall("localStorage", "color-blind")));

  // A double click on Play would deal two games.
  let lastSent = -Infinity;
  document.addEventListener("submit", (event) => {
    if (event.target.id === "move") return;
    if (event.timeStamp - lastSent < 1000) event.preventDefault();
    else lastSent = event.timeStamp;
    // On a phone, a workbench's result is a screen below its form.
    if (event.target.id === "solve") event.target.action = location.pathname + "#result";
  });

  // A link must not drop a comment that took a minute to write.
  let unsaved = false;
  document.addEventListener("input", ({ target }) => (unsaved = target.closest("[data-unsaved]")));
  document.addEventListener("submit", () => (unsaved = false));
  window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  function hideSettingsWithNoEffect() {
    for (const field of document.querySelectorAll("[data-only-if]")) {
      const [name, value] = field.dataset.onlyIf.split("=");
      const applies = field.closest("form").elements[name].value === value;
      field.hidden = !applies && !field.querySelector(".error");
    }
  }
  document.addEventListener("change", hideSettingsWithNoEffect);
  window.addEventListener("pageshow", hideSettingsWithNoEffect);

  document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

  // Plain HTTP has no navigator.clipboard. If the older command fails too, the text is selected.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-copy]");
    if (!button) return;
    const box = document.getElementById(button.dataset.copy);
    box.focus();
    box.setSelectionRange(0, box.value.length);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    recess.announce(button.textContent);
  });
})();
