// Checks that Recess can be reached before a form leaves the page, since the browser's own error
// page would lose what was typed and offer no way back. It also sends a double click only once.
"use strict";

(() => {
  const CANT_REACH = _("Can't reach Recess, so nothing has happened yet. Try again when the connection is back.");
  const DOUBLE_CLICK = 1000;
  let lastSent = -Infinity;
  let pressed = null; // older browsers have no event.submitter
  let isCleared = false;

  // The icon is answered from memory, so this costs the server next to nothing.
  async function isReachable() {
    try {
      const icon = document.querySelector("link[rel=icon]").href;
      return (await recess.request(icon, { cache: "no-store" })).response.status < 500;
    } catch (unreachable) {
      return false;
    }
  }

  async function ifReachable(event, leave) {
    if (isCleared || !(window.fetch && window.AbortController)) return;
    event.preventDefault();
    if (recess.leaving) return;
    recess.leaving = true;
    const slow = setTimeout(() => recess.warn(_("Waiting for Recess…")), 1500);
    isCleared = await isReachable();
    clearTimeout(slow);
    recess.warn(isCleared ? "" : CANT_REACH);
    if (isCleared) leave();
    else lastSent = -Infinity;
    recess.leaving = isCleared = false;
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    pressed = target.closest("[type=submit]") || pressed;
    // A link loses nothing, so it waits only when there is a reason to doubt.
    const link = target.closest("a[href]:not([target]):not([href^='#'])");
    const isInDoubt = !navigator.onLine || document.querySelector(".offline, #connection");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (link && isInDoubt && isPlain) ifReachable(event, () => link.click());
  });

  // On the window, so that move.js has had its turn.
  window.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || isCleared) return;
    if (event.timeStamp - lastSent < DOUBLE_CLICK) return event.preventDefault();
    lastSent = event.timeStamp;
    const button = pressed && pressed.form === form && pressed;
    const send = () => (button ? button.click() : form.submit());
    ifReachable(event, form.closest(".foot") ? () => redraw(form, button, send) : send);
  });

  // A new language or aid brings the same page again, with whatever was typed or ticked in it.
  const fields = () => Array.from(document.querySelectorAll("main [name]:not(button):not([type=hidden]):not([type=password]):not([type=file])"));
  const valueOf = (name) => (document.querySelector(`[name=${name}]`) || {}).value;
  const place = () => [valueOf("turn"), ...fields().map((each) => each.name)].join();

  function keepTyped() {
    const typed = fields().map(({ value, defaultValue, checked }) => (value === defaultValue ? { checked } : { value, checked }));
    const open = Array.from(document.querySelectorAll("main details"), (each) => each.open);
    recess.remember("sessionStorage", "typed", JSON.stringify([place(), typed, open]));
  }

  // The change may be a teacher's, or another tab's. Then a new part no longer fits its page.
  const readers = () => Array.from(document.querySelectorAll("[data-reader]"), (part) => part.dataset.reader);
  const [reader] = readers();
  document.addEventListener("recess:stage", () => setTimeout(() => {
    if (recess.moving || recess.leaving || readers().every((each) => each === reader)) return;
    recess.leaving = true;
    window.addEventListener("pagehide", keepTyped);
    const back = document.querySelector("[data-posted] ~ .foot [name=next]"); // a reload would post again
    if (back) location.replace(back.value);
    else location.reload();
  }));

  // A preview has no address, so its form is sent again by a reload. No other form may be.
  async function redraw(form, button, send) {
    keepTyped();
    if (!document.querySelector("[data-preview]")) return send();
    const body = new URLSearchParams(new FormData(form));
    if (button.name) body.set(button.name, button.value);
    try {
      await recess.request(form.action, { method: "POST", body, redirect: "manual" });
      location.reload();
    } catch (unreachable) {
      recess.warn(CANT_REACH);
    }
  }

  const [typedAt, typed, open] = JSON.parse(recess.recall("sessionStorage", "typed") || "[]");
  recess.remember("sessionStorage", "typed", "");
  if (typedAt === place()) {
    fields().forEach((each, n) => Object.assign(each, typed[n]));
    document.querySelectorAll("main details").forEach((each, n) => (each.open = open[n]));
  }
})();
