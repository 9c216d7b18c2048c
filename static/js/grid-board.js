// Drawing the board of Sudoku and Cages, for a play and for its review. A square goes by its number.
"use strict";

recess.grid = (() => {
  const byId = (id) => document.getElementById(id);
  const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

  const squares = [];
  let size = 0;

  function findSquares() {
    squares.splice(0, squares.length, ...all("#board td"));
    size = byId("board").rows.length;
  }

  const digitIn = (text) => (text.length === 1 ? text : "");
  const where = (test) => squares.map((square, at) => at).filter(test);
  const row = (at) => Math.floor(at / size);
  const column = (at) => at % size;
  const region = (at) => squares[at].dataset.region;
  const alike = (part, at) => where((other) => part(other) === part(at));

  function write(square, text, lit) {
    square.querySelector("b").textContent = digitIn(text);
    const mark = (each) => `<i class="mark-${each}${each === lit ? " same" : ""}">${each}</i>`;
    square.querySelector(".pencil").innerHTML = (text.slice(0, -1).match(/\d/g) || []).map(mark).join("");
  }

  // Lights the squares of one step of reasoning, or of none.
  function light(step) {
    for (const each of all("#advice li")) {
      if (each === step) each.setAttribute("aria-current", "step");
      else each.removeAttribute("aria-current");
    }
    for (const [part, name] of [["squares", "key"], ["area", "area"], ["evidence", "evidence"], ["crossed", "crossed"]]) {
      const its = step ? step.dataset[part].split(" ") : [];
      squares.forEach((square, at) => square.classList.toggle(name, its.includes(String(at))));
    }
  }

  function showSteps() {
    const steps = all("#advice li");
    light(steps.find((step) => step.matches("[aria-current]")) || steps[0]);
  }

  function showStepAfter(step) {
    const next = step.nextElementSibling || step.parentNode.firstElementChild;
    light(next);
    recess.focusInPlace(next.querySelector("button"));
    recess.announce(next.firstElementChild.textContent);
  }

  function animate(some, name, from = some[0]) {
    for (const at of some) squares[at].classList.remove("landed", "refused", "rippled");
    byId("board").getBoundingClientRect(); // so that it starts again
    for (const at of some) {
      squares[at].style.setProperty("--away", Math.abs(row(at) - row(from)) + Math.abs(column(at) - column(from)));
      squares[at].classList.add(name);
    }
  }

  document.addEventListener("click", ({ target }) => target.matches(".further") && showStepAfter(target.parentNode));

  return { byId, all, squares, findSquares, where, row, column, region, alike, digitIn, write, light, showSteps, animate };
})();
