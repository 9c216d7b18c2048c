// Keeps the page's [data-live] part up to date, and counts a time limit down.
"use strict";

(() => {
  let pressed = false;
  let timer = null;

  function offline(isOffline) {
    const shown = document.querySelector(".offline");
    if (shown && !isOffline) shown.remove();
    if (shown || !isOffline) return;
    const textContent = "Can't reach Recess, so this page may be out of date. Still trying…";
    const notice = document.createElement("p");
    document.body.append(Object.assign(notice, { className: "offline error", textContent }));
    recess.announce(textContent);
  }

  // The same control in the new part, so that a keyboard or a half-typed answer keeps its place.
  function twin(control, part) {
    const key = (each) => [each.id, each.href, each.name, each.form && each.form.id].join() +
      (each.type === "submit" ? each.value : each.getAttribute("aria-label"));
    const controls = part.querySelectorAll("a, button, input, textarea, summary");
    return Array.from(controls).find((each) => key(each) === key(control));
  }

  function news(part) {
    return Array.from(part.querySelectorAll("[data-announce]"), (each) => each.textContent);
  }

  function replace(old, part) {
    const focused = old.contains(document.activeElement) && twin(document.activeElement, part);
    const heard = news(old);
    part.classList.remove("fresh");
    for (const field of part.querySelectorAll("[autofocus]")) field.autofocus = false;
    old.after(part);
    if (focused) focused.focus({ preventScroll: true });
    old.remove();
    document.dispatchEvent(new Event("recess:stage"));
    const outcome = !old.querySelector("#outcome") && part.querySelector("#outcome");
    if (outcome) outcome.focus();
    const unheard = news(part).filter((text) => !heard.includes(text));
    if (unheard.length) recess.announce(unheard.join(" "));
  }

  async function poll(old) {
    const url = old.dataset.url || location.pathname; // a refusal can stand at a form's address
    try {
      const { response, html } = await recess.request(url, {
        headers: { "If-None-Match": `W/"${old.dataset.live}"` },
      });
      offline(response.status >= 500);
      if (response.status === 304 || response.status >= 500) return;
      // Signed out, or the thing is gone: the whole page must say so.
      if (response.redirected || !response.ok) return location.replace(url);
      // A move has been made meanwhile, or is being made. The next poll will catch up.
      if (!old.isConnected || pressed || recess.moving) return;
      replace(old, new DOMParser().parseFromString(html, "text/html").getElementById(old.id));
    } catch (unreachable) {
      offline(!recess.moving); // a move that is waiting says so itself
    }
  }

  async function keepPolling() {
    const part = document.querySelector("[data-live]");
    if (!document.hidden) await poll(part);
    wait(Number(part.dataset.every));
  }

  function wait(milliseconds) {
    clearTimeout(timer);
    if (window.fetch && window.AbortController) timer = setTimeout(keepPolling, milliseconds);
  }

  // By the device's clock, since timers stand still while a tablet sleeps. The server decides.
  function tick() {
    const clock = document.querySelector("[data-seconds]");
    if (!clock) return;
    clock.endsAt = clock.endsAt || Date.now() + 1000 * clock.dataset.seconds;
    const left = Math.max(Math.ceil((clock.endsAt - Date.now()) / 1000), 0);
    clock.parentNode.classList.toggle("nearly-up", left <= 30);
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  }

  // What is under a finger must not be swapped before the tap has landed.
  document.addEventListener("pointerdown", () => (pressed = true));
  for (const end of ["pointerup", "pointercancel"]) {
    document.addEventListener(end, () => setTimeout(() => (pressed = false), 300));
  }
  window.addEventListener("blur", () => (pressed = false));
  window.addEventListener("contextmenu", () => (pressed = false));

  recess.onStage(tick);
  setInterval(tick, 500);
  // A page that a move has just brought is as fresh as a poll would make it.
  recess.onStage(() => wait(Number(document.querySelector("[data-live]").dataset.every)));
})();
