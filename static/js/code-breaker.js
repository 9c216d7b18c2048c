// Shows the digits that are typed or tapped as shapes in the lock.
"use strict";

(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const field = () => document.getElementById("answer");
  const keyOf = (digit) => Array.from(document.querySelectorAll("#shapes button")).find((key) => key.dataset.key === digit);
  let beforeHint = "";

  function shape(digit) {
    const [picture, use] = ["svg", "use"].map((tag) => document.createElementNS(SVG, tag));
    picture.setAttribute("class", "shape");
    use.setAttribute("href", `#shape-${digit}`);
    picture.append(use);
    return picture;
  }

  // The field can't be seen, so it must hold no more than the lock shows.
  function fillLock() {
    const slots = document.querySelectorAll(".slots > span");
    const digits = Array.from(field().value.replace(/[\s,;.-]/g, "")).slice(0, slots.length);
    if (field().value !== digits.join("")) field().value = digits.join("");
    slots.forEach((slot, place) => {
      const digit = digits[place] || "";
      slot.classList.toggle("next", place === digits.length);
      if (slot.dataset.digit === digit) return;
      slot.textContent = keyOf(digit) ? "" : digit;
      slot.dataset.digit = digit;
      if (keyOf(digit)) slot.append(shape(digit));
    });
    return digits;
  }

  recess.onStage(() => {
    if (!field()) return;
    // A hint goes by way of the field, and must not cost the shapes that were in the lock.
    if (beforeHint || field().value === "hint") field().value = beforeHint;
    beforeHint = "";
    fillLock();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("#ask-hint") && field().value !== "hint") beforeHint = field().value;
  }, true);

  document.addEventListener("input", ({ target }) => {
    if (target !== field()) return;
    const names = fillLock().map((digit) => (keyOf(digit) ? keyOf(digit).dataset.name : digit));
    recess.announce(names.join(", "));
    const error = document.getElementById("error");
    if (error) error.hidden = true;
  });

  // Nor can its caret, so that stays at the end.
  document.addEventListener("keydown", ({ target }) => {
    if (target === field() && target.selectionStart === target.selectionEnd) target.selectionStart = target.value.length;
  });
})();
