// Hopping a knight or a bishop to the ring by taps. The count of hops becomes the answer.
"use strict";

(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const [SIDE, SIZE] = [40, 342];
  const MOVES = {
    knight: (across, up) => across * up === 2,
    bishop: (across, up) => across === up && across > 0,
  };
  const SQUARES = Array.from({ length: 64 }, (empty, n) => "abcdefgh"[n % 8] + (1 + (n >> 3)));
  const place = (square) => [square.charCodeAt(0) - 97, square[1] - 1];
  const middle = (square) => [40 + SIDE * place(square)[0], 22 + SIDE * (7 - place(square)[1])];

  let trip = null;
  let path = [];

  const hops = (count) => (count === 1 ? _("1 hop") : _("{count} hops", { count }));

  function progress(count, isThere) {
    if (!count) return _("Tap squares to hop to the ring.");
    if (!isThere) return count === 1 ? _("1 hop so far.") : _("{count} hops so far.", { count });
    return count === 1 ? _("There in 1 hop. Is that the fewest?") : _("There in {count} hops. Is that the fewest?", { count });
  }

  function refusal(piece, start, end) {
    if (piece === "knight") return _("A knight can't go from {start} to {end}.", { start, end });
    return _("A bishop can't go from {start} to {end}.", { start, end });
  }

  function canHop(piece, from, to) {
    return MOVES[piece](...place(from).map((each, axis) => Math.abs(each - place(to)[axis])));
  }

  function shape(tag, attributes) {
    const made = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }

  function setUp(board) {
    const [piece, start, end] = board.dataset.hop.split(" ");
    const [figure, marks] = [board.querySelector(".piece").parentNode, shape("g", {})];
    const note = Object.assign(document.createElement("p"), { className: "hint hops" });
    const undo = Object.assign(document.createElement("button"), { type: "button", className: "button plain", textContent: _("Undo") });
    const words = document.createElement("span");
    const question = board.dataset.hop + board.closest("form").elements.turn.value;
    if (trip !== question) [trip, path] = [question, [start]];
    const box = document.getElementById("answer");
    if (path.length === 1 && box.value === hops(parseInt(box.value, 10))) box.value = ""; // a draft from before a reload

    function draw() {
      const [here, count] = [path[path.length - 1], path.length - 1];
      const landings = here === end || !count ? [] : SQUARES.filter((each) => canHop(piece, here, each));
      marks.textContent = "";
      marks.append(shape("path", { class: "route", d: `M${path.map(middle).join("L")}` }));
      for (const [cx, cy] of landings.map(middle)) marks.append(shape("circle", { class: "landing", cx, cy, r: 7 }));
      figure.style.transform = `translate(${middle(here).map((each) => `${each - SIDE / 2}px`)})`;
      undo.hidden = !count;
      words.textContent = progress(count, here === end);
      return count && here === end ? hops(count) : "";
    }

    function moved() {
      box.value = draw();
      box.dispatchEvent(new Event("input", { bubbles: true }));
      recess.announce(words.textContent);
    }

    board.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width } = board.getBoundingClientRect();
      const tap = [clientX - left, clientY - top].map((each) => (each * SIZE) / width);
      const square = SQUARES.find((each) => middle(each).every((at, axis) => Math.abs(at - tap[axis]) <= SIDE / 2));
      const here = path[path.length - 1];
      if (!square || here === end || box.readOnly) return;
      if (!canHop(piece, here, square)) return void (words.textContent = refusal(piece, here, square));
      path.push(square);
      moved();
    });
    undo.addEventListener("click", () => {
      path.pop();
      moved();
    });

    figure.before(marks);
    note.append(words, undo);
    board.after(note);
    draw();
    figure.classList.add("hopping");
  }

  recess.onStage(() => {
    const board = document.querySelector("#move [data-hop]");
    if (board && document.getElementById("answer") && !document.querySelector(".hops")) setUp(board);
  });
})();
