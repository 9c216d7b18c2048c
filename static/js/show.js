// The host's page: commands with no reload, the clicker's keys, and the show's motion and sound.
"use strict";

(() => {
  const CANT_REACH = _("Can't reach Recess, so nothing has happened. Try again.");
  const DOUBLE_PRESS = 500;
  const SMALLEST = 45; // percent
  const NEXT_KEYS = [" ", "PageDown", "ArrowRight"];

  const text = (selector) => (document.querySelector(selector) || {}).textContent;
  let step = null;
  let names = null;
  let answers = null;
  let second = null;
  let pressedAt = -Infinity;

  async function send(form, name, value) {
    const isTooSoon = name === "command" && Date.now() - pressedAt < DOUBLE_PRESS;
    if (isTooSoon) return;
    pressedAt = Date.now();
    const body = new URLSearchParams(new FormData(form));
    body.set(name, value);
    try {
      const { response, html } = await recess.request(form.action, { method: "POST", body, headers: { "Recess-Fragment": "1" } });
      if (response.status >= 500) return recess.warn(CANT_REACH);
      if (!response.ok || response.redirected) return location.reload();
      recess.warn("");
      recess.showLive(html);
    } catch (unreachable) {
      recess.warn(CANT_REACH);
    }
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("#host button, #host summary, #teams button");
    if (button && event.detail) button.blur(); // after a mouse click, the space bar is Next again
    if (!button || !button.form) return;
    event.preventDefault();
    if (button.value !== "end" || confirm(_("End the round now?"))) send(button.form, button.name, button.value);
  });

  document.addEventListener("keydown", (event) => {
    const isOnControl = event.target.closest(event.key === " " ? "button, a, summary, select" : "select");
    if (!NEXT_KEYS.includes(event.key) || isOnControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A paused question goes on, and is not revealed: students' answers may be waiting for it.
    if (!event.repeat) send(document.getElementById("host"), "command", text("#paused") ? "resume" : "next");
  });

  function welcome() {
    const chips = Array.from(document.querySelectorAll(".arrived li"));
    const fresh = names ? chips.filter((chip) => !names.includes(chip.textContent)) : [];
    for (const chip of fresh) chip.classList.add("new");
    if (fresh.length) recess.sound("arrival");
    names = chips.map((chip) => chip.textContent);
  }

  // Makes the text smaller until a long question, an explanation or a full lobby is all on the screen.
  function fit() {
    const phase = document.getElementById("phase");
    const parts = [document.documentElement, ...phase.querySelectorAll(".explaining")];
    const overflows = () => parts.some((part) => part.scrollHeight > part.clientHeight + 1);
    phase.style.fontSize = "";
    if (matchMedia("(max-width: 40em)").matches || !phase.querySelector(".asked, .revealed, #how-to-play")) return;
    for (let size = 95; size >= SMALLEST && overflows(); size -= 5) phase.style.fontSize = `${size}%`;
  }

  window.addEventListener("resize", fit);
  document.addEventListener("load", ({ target }) => target.tagName === "IMG" && fit(), true);

  recess.onStage(() => {
    const show = document.getElementById("show");
    fit();
    welcome();
    if (show.dataset.step !== step) {
      for (const row of show.querySelectorAll("[data-rose]")) row.style.setProperty("--rose", Math.min(row.dataset.rose, 6));
      show.classList.add("entering");
      if (step !== null) recess.sound(document.getElementById("phase").dataset.phase);
    } else if (text("#answer-count b") !== answers) {
      recess.sound("answer");
    }
    step = show.dataset.step;
    answers = text("#answer-count b");
  });

  setInterval(() => {
    const now = text(".count [data-seconds], .nearly-up [data-seconds]");
    if (now && now !== second && now !== "0") recess.sound(document.querySelector(".count") ? "count" : "hurry");
    second = now;
  }, 50);
})();
