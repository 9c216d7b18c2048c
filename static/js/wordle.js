// Shows what is typed in the grid's current row, and offers the color-blind palette.
"use strict";

(() => {
  const root = document.documentElement;

  function fillRow() {
    const field = document.getElementById("answer");
    const tiles = document.querySelectorAll(".current .tile");
    if (!field) return;
    // The field can't be seen, so it must hold no more than the tiles show.
    const typed = field.value.normalize().replace(/\s/g, "").replace(/œ/gi, "oe").replace(/æ/gi, "ae");
    const letters = Array.from(typed).slice(0, tiles.length);
    if (field.value !== letters.join("")) field.value = letters.join("");
    tiles.forEach((tile, place) => {
      const letter = (letters[place] || "").toUpperCase();
      if (tile.textContent !== letter) tile.textContent = letter;
    });
  }

  recess.onStage(() => {
    fillRow();
    document.querySelector("[name=color-blind]").checked = root.classList.contains("color-blind");
  });

  document.addEventListener("input", (event) => {
    if (event.target.id !== "answer") return;
    fillRow();
    const error = document.getElementById("error");
    if (error) error.hidden = true; // it covers the heading, and was about another word
  });

  // Nor can its caret, so that stays at the end.
  for (const type of ["keydown", "click"]) {
    document.addEventListener(type, (event) => {
      const field = event.target;
      if (field.id !== "answer" || field.selectionStart !== field.selectionEnd) return;
      field.setSelectionRange(field.value.length, field.value.length);
    });
  }

  document.addEventListener("change", (event) => {
    if (event.target.name !== "color-blind") return;
    root.classList.toggle("color-blind", event.target.checked);
    recess.remember("localStorage", "color-blind", event.target.checked ? "on" : "");
  });
})();
