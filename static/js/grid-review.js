// Steps through a grid's solution in its review, one square at a time.
"use strict";

(() => {
  const { byId, all, squares, findSquares, write, showSteps, animate } = recess.grid;

  function walk(to) {
    const path = all("#path > li");
    const ends = path.map((each) => each.querySelector("li:last-child").dataset);
    const hidden = ends.slice(to).map((end) => Number(end.squares));
    squares.forEach((square, at) => write(square, hidden.includes(at) ? "" : square.dataset.entry));
    byId("step").value = to;
    if (to) byId("advice").innerHTML = path[to - 1].innerHTML;
    else byId("advice").textContent = _("This is how the grid starts.");
    showSteps();
    if (to) animate([Number(ends[to - 1].squares)], "landed");
  }

  recess.onStage(findSquares);

  document.addEventListener("input", ({ target }) => target.id === "step" && walk(Number(target.value)));

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-by]");
    if (!button) return;
    const stops = Number(byId("step").max) + 1; // after the last comes the first again
    walk((Number(byId("step").value) + Number(button.dataset.by) + stops) % stops);
  });
})();
