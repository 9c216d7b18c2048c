// The on-screen keys, and typing at once from anywhere on the page.
"use strict";

(() => {
  let active = null;
  let place = 0;

  function activate(box) {
    if (active) active.classList.remove("active");
    active = box;
    if (active) active.classList.add("active");
    // In its own form, since the old stage is still there when the new one takes the focus.
    place = Math.max(recess.boxes().filter((each) => box && each.form === box.form).indexOf(box), 0);
  }

  // What a key makes of the text before the cursor.
  function tapped(text, key) {
    const hasDecimalComma = document.querySelector(".keypad.decimal-comma");
    const lastNumber = hasDecimalComma ? /(-?)((?:\d+ )?[\d.,/]*)$/ : /(-?)((?:\d+ )?[\d./]*)$/;
    // Minus flips the sign of the number there, wherever it has got to.
    if (key === "-") return text.replace(lastNumber, (all, sign, n) => (sign ? "" : "-") + n);
    if (key === "Backspace") return text.replace(/[,;] $|[^]$/, "");
    const separates = key === ";" || (key === "," && !hasDecimalComma);
    return text + (separates ? `${key} ` : key); // 1,5 could be one number, but 1, 5 can't
  }

  // A word stands apart from the numbers around it, but a sign such as π or … does not.
  function spaced(word) {
    if (/^[π…°]/.test(word)) return word;
    const before = /(^| )$/.test(active.value.slice(0, active.selectionStart)) ? "" : " ";
    return before + word + (word.endsWith("^") ? "" : " ");
  }

  function fill(before, after = "") {
    active.value = before + after;
    if (after) active.setSelectionRange(before.length, before.length);
    else active.scrollLeft = active.scrollWidth;
    active.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function press(key) {
    const { value, selectionStart: start, selectionEnd: end } = active;
    const before = value.slice(0, start);
    const deletesSelection = key === "Backspace" && start < end;
    fill(deletesSelection ? before : tapped(before, key), value.slice(end));
  }

  // An answer that outgrows its box gets smaller type, and then a box of several lines.
  function fitAnswer() {
    if (!active || active.id !== "answer") return;
    const overflows = () => active.scrollWidth > active.clientWidth;
    const keys = document.querySelector(".keys");
    const keysAt = () => (keys ? keys.getBoundingClientRect().top : 0);
    const were = keysAt();
    if (overflows()) active.classList.add("long");
    if (overflows()) wrap();
    if (active.scrollHeight > active.clientHeight) active.style.height = `${active.scrollHeight + 4}px`;
    window.scrollBy(0, keysAt() - were); // the keys must not move under a finger
  }

  function wrap() {
    const line = active;
    const lines = document.createElement("textarea");
    for (const { name, value } of Array.from(line.attributes)) lines.setAttribute(name, value);
    Object.assign(lines, { value: line.value, rows: 2, autofocus: false });
    const [start, end] = [line.selectionStart, line.selectionEnd];
    line.after(lines);
    if (document.activeElement === line) recess.focusInPlace(lines);
    line.remove();
    if (start < lines.value.length) lines.setSelectionRange(start, end);
    activate(lines);
  }

  // In a box for steps, Enter starts a new line, unless the last one is empty or an answer.
  function isAtStep() {
    if (active.value.slice(active.selectionStart).trim()) return true;
    const sides = active.value.split("\n").pop().replace(/\s/g, "").split(/[=<>≤≥]+/).filter(Boolean);
    const [, top, bottom] = sides.map((side) => /^[-−]?([\d.,]+)(?:\/(\d+))?$/.exec(side)).find(Boolean) || [];
    const isSolved = top && top % bottom !== 0 && sides.some((side) => /^[^\d]$/.test(side));
    return sides.length > 1 && !isSolved;
  }

  const cells = () => recess.boxes().filter((box) => box.name === "cell");

  recess.onStage(() => {
    for (const key of document.querySelectorAll("[data-key]")) key.disabled = false;
    // Only a new question starts at the first box.
    const isNew = document.querySelector(".fresh");
    const missing = document.getElementById("error") && cells().find((box) => !box.value);
    const boxes = recess.boxes();
    activate(missing || (!isNew && boxes[place]) || boxes[0]);
    fitAnswer();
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
    if (!button || !active || active.readOnly) return;
    const { key, fill: whole } = button.dataset;
    if (key === "Next") activate(cells()[(cells().indexOf(active) + 1) % cells().length]);
    else if ("word" in button.dataset) press(spaced(key));
    else if (key) press(key);
    else fill(whole);
  });

  // A word that the device's keyboard is still composing would be lost with its box.
  window.addEventListener("input", (event) => event.isComposing || fitAnswer());
  document.addEventListener("compositionend", () => setTimeout(fitAnswer));

  document.addEventListener("input", ({ target }) => {
    if (target !== active) return;
    for (const square of document.querySelectorAll("[data-fill]")) {
      square.classList.toggle("chosen", square.dataset.fill === active.value.trim().toLowerCase());
    }
  });

  document.addEventListener("keydown", (event) => {
    if (!active || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
    // A held Enter would send an empty answer to the next question, and hide the feedback.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.key === "Enter" && event.target.matches(".steps-box") && (event.shiftKey || isAtStep())) return;
    if (event.key === "Enter" && event.target.matches("textarea#answer")) {
      event.preventDefault();
      active.form.querySelector("[type=submit]").click();
    } else if (event.target === active) {
      // In a grid, Enter goes on to the next empty box, until there is none.
      const empty = active.name === "cell" && active.value && cells().find((box) => !box.value);
      if (event.key === "Enter" && empty) {
        event.preventDefault();
        empty.focus();
      }
    } else if (/^(\S|Backspace|Dead)$/.test(event.key)) {
      active.focus();
    } else if (event.key === "Enter" && !event.target.closest("a, button, summary")) {
      active.form.querySelector("[type=submit]").click();
    }
  });
})();
