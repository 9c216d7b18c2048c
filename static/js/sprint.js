// Lets a sprint go on while an answer is being sent. The next question is shown at once, and what
// is typed for it is kept by its turn, until the server has caught up.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const entered = new Map(); // the answers that are waiting to be sent
  const begun = new Map(); // what has been typed, with no Enter yet
  let ahead = 0; // how many questions the page is past the server's

  const turn = () => Number(byId("move").elements.turn.value) + ahead;

  // Shows the first question that has no answer yet.
  function goOn() {
    do ahead += 1;
    while (entered.has(turn()));
    const next = byId("coming").children[ahead - 1];
    byId("prompt").textContent = next ? next.textContent : "…";
    byId("read-aloud").dataset.speech = next ? next.dataset.speech : "";
    byId("answer").value = begun.get(turn()) || "";
    recess.announce(byId("prompt").textContent);
  }

  // Before move.js, which sends only an answer to the server's own question.
  window.addEventListener("submit", (event) => {
    if (event.target.id !== "move") return;
    const typed = byId("answer").value.trim(); // none is a second Enter
    if (typed && !ahead) return;
    event.preventDefault();
    event.stopPropagation();
    if (!typed) return;
    entered.set(turn(), typed);
    goOn();
  }, true);

  // After move.js. The form keeps the answer in case it must be sent again, and the box is freed.
  window.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (target.id !== "move" || !defaultPrevented) return;
    const box = byId("answer");
    target.append(Object.assign(document.createElement("input"), { type: "hidden", name: box.name, value: box.value }));
    Object.assign(box, { name: "", readOnly: false });
    goOn();
  });

  window.addEventListener("input", ({ target }) => ahead && target.id === "answer" && begun.set(turn(), target.value));

  // Beside a ghost, each right answer is a step toward the flag.
  recess.onStage(() => {
    const runner = byId("sprinter");
    if (runner) runner.style.setProperty("--at", Math.min(100 * byId("score").textContent / runner.dataset.flag, 100));
  });

  recess.onStage(() => {
    const box = byId("answer");
    if (!box || !box.name) return; // it is over, or some other part of the page is new
    ahead = 0;
    box.value = entered.get(turn()) || begun.get(turn()) || box.value;
    begun.delete(turn());
    if (entered.delete(turn())) byId("move").dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
    else box.dispatchEvent(new Event("input", { bubbles: true }));
  });
})();
