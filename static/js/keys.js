// The on-screen keys, and typing at once: from anywhere on the page, and while a move is on its way.
"use strict";

(() => {
  const SPACED = { ",": ", ", ";": "; " }; // 1,5 could be one number, but 1, 5 can't
  let active = null;
  let place = 0;
  let typedAhead = "";

  function activate(box) {
    if (active) active.classList.remove("active");
    active = box;
    if (active) active.classList.add("active");
    place = Math.max(recess.boxes().indexOf(box), 0);
  }

  function edited(text, key) {
    return key === "Backspace" ? text.slice(0, -1) : text + key;
  }

  function tapped(text, key) {
    // Minus flips the sign of the last number, wherever it has got to.
    if (key === "-") return text.replace(/(-?)([\d./]*)$/, (_, sign, n) => (sign ? "" : "-") + n);
    if (key === "Backspace") return text.replace(/[,;] $|.$/, "");
    return text + (SPACED[key] || key);
  }

  function fill(text) {
    active.value = text;
    active.scrollLeft = active.scrollWidth;
    active.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const cells = () => recess.boxes().filter((box) => box.name === "cell");

  recess.onStage(() => {
    for (const key of document.querySelectorAll("[data-key]")) key.disabled = false;
    // Only a new question starts at the first box.
    const isNew = document.querySelector(".fresh");
    const missing = document.getElementById("error") && cells().find((box) => !box.value);
    activate(missing || recess.boxes()[isNew ? 0 : place]);
    if (active && typedAhead && isNew) fill(typedAhead);
    typedAhead = "";
  });

  document.addEventListener("focusin", ({ target }) => {
    if (recess.boxes().includes(target)) activate(target);
  });

  // A key must not take the focus, or Enter would press it again instead of sending the answer.
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest("[data-key], [data-fill]")) event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-key], [data-fill]");
    if (!button || !active) return;
    const { key, fill: whole } = button.dataset;
    if (key === "Next") {
      activate(cells()[(cells().indexOf(active) + 1) % cells().length]);
    } else if (active.readOnly) {
      if (key) typedAhead = tapped(typedAhead, key);
    } else {
      const allSelected = active.selectionEnd - active.selectionStart === active.value.length;
      fill(whole || tapped(allSelected ? "" : active.value, key));
    }
  });

  document.addEventListener("input", () => {
    for (const square of document.querySelectorAll("[data-fill]")) {
      square.classList.toggle("chosen", square.dataset.fill === active.value.trim().toLowerCase());
    }
  });

  document.addEventListener("keydown", (event) => {
    if (!active || event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter would send an empty answer to the next question, and hide the feedback.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (active.readOnly && /^(.|Backspace)$/.test(event.key)) {
      typedAhead = edited(typedAhead, event.key);
    }
    if (event.target === active) {
      // In a grid, Enter goes on to the next empty box, until there is none.
      const empty = active.name === "cell" && active.value && cells().find((box) => !box.value);
      if (event.key === "Enter" && empty) {
        event.preventDefault();
        empty.focus();
      }
    } else if (/^(\S|Backspace)$/.test(event.key)) {
      active.focus();
    } else if (event.key === "Enter" && !event.target.closest("a, button, summary")) {
      active.form.querySelector("[type=submit]").click();
    }
  });
})();
