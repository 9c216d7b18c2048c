// A student's page in a live round: starting on each new scene, and sending an answer that was held.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  let step = null;
  let token = null;

  // An answer that a pause turned away is sent when the round goes on, unless it has been changed.
  let [sent, held] = [null, null];
  document.addEventListener("input", () => (sent = held = null));
  document.addEventListener("submit", ({ target: { elements } }) => {
    if (elements.turn) sent = { turn: elements.turn.value, typed: elements.answer ? elements.answer.value : "" };
  });

  function sendHeld() {
    const [form, field] = [byId("move"), byId("answer")];
    if (form && byId("paused")) {
      if (byId("error")) held = sent;
      return;
    }
    const isDue = form && held && held.turn === form.elements.turn.value;
    if (isDue && field) field.value = held.typed;
    held = null;
    if (isDue) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }

  recess.onStage(() => {
    setTimeout(sendHeld); // once the draft is back
    const stage = byId("stage");
    token = byId("mine").dataset.csrf || token; // a scene that the stream has brought has none
    for (const field of stage.querySelectorAll("[name=csrf_token]")) field.value = token;
    const isNew = Number(stage.dataset.step) !== step;
    step = Number(stage.dataset.step);
    if (!isNew) return;
    stage.classList.add("entering");
    const first = recess.boxes()[0] || stage.querySelector(".options");
    if (first && !recess.onlyTouch) recess.focusInPlace(first);
    recess.bringIntoView(stage);
  });
})();
