// What every page gains from a script. It runs before the page is drawn, so nothing jumps.
"use strict";

const recess = {
  // The translations for `_`, which a script of the page's language fills in.
  wordings: {},

  // Storage throws when it is blocked or full, and nothing here depends on it.
  recall(storage, key) {
    try {
      return window[storage].getItem(key);
    } catch (blocked) {
      return null;
    }
  },

  remember(storage, key, value) {
    try {
      if (value) window[storage].setItem(key, value);
      else window[storage].removeItem(key);
    } catch (blocked) {
      // The page works without it.
    }
  },

  announce(text) {
    document.getElementById("announcer").textContent = text;
  },

  // An element's text as it should be heard, with a fraction or a power in words.
  spoken(element) {
    const copy = element.cloneNode(true);
    for (const part of copy.querySelectorAll(".math")) part.textContent = ` ${part.getAttribute("aria-label")} `;
    return copy.textContent;
  },

  // Runs once the page is there, and again whenever a move has replaced the stage.
  onStage(handler) {
    if (document.currentScript && document.currentScript.isLate) setTimeout(handler, 0, { type: "late" });
    document.addEventListener("DOMContentLoaded", handler);
    document.addEventListener("recess:stage", handler);
  },

  // Shows a sentence across the top of the page. An empty one takes it away.
  warn(textContent) {
    const old = document.querySelector(".offline");
    if (old && old.textContent === textContent) return;
    if (old) old.remove();
    if (!textContent) return;
    const notice = document.createElement("p");
    document.body.append(Object.assign(notice, { className: "offline error", textContent }));
    recess.announce(textContent);
  },

  // Safari before 15 ignores preventScroll, so the page is also put back where it was.
  focusInPlace(element) {
    const { pageXOffset, pageYOffset } = window;
    element.focus({ preventScroll: true });
    if (window.pageYOffset !== pageYOffset) window.scrollTo(pageXOffset, pageYOffset);
  },

  // Scrolls as little as shows an element, or else its top. Safari before 16 can't be asked to.
  bringIntoView(element) {
    const edge = (side, owner) => parseFloat(getComputedStyle(owner)[side]) || 0;
    const { top, bottom } = element.getBoundingClientRect();
    const sticky = document.querySelector("#above.racing, #clock, #closed, #class-work");
    const above = top - (sticky && getComputedStyle(sticky).position.includes("sticky") ? sticky.offsetHeight + 8 : 0);
    const below = bottom + edge("scrollPaddingBottom", document.documentElement) - window.innerHeight;
    if (above < 0 || below > 0) window.scrollBy(0, above < 0 ? above : Math.min(above, below));
  },

  // Rejects if the whole reply has not come in time, as on Wi-Fi that drops without a word.
  async request(url, options) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), 8000);
    try {
      const always = { credentials: "same-origin", signal: giveUp.signal };
      const response = await fetch(url, Object.assign(always, options));
      return { response, html: await response.text() };
    } finally {
      clearTimeout(timer);
    }
  },

  // The boxes of the answer: one, or a grid's and then that one.
  boxes: () => Array.from(document.querySelectorAll("#move [type=text], #move textarea"))
    .filter((box) => !box.closest("[hidden]")),

  // Whether an answer is on its way, or waiting to be sent again.
  moving: false,

  // Whether a form or a link is about to lead to another page.
  leaving: false,

  touch: matchMedia("(any-pointer: coarse)").matches,
  onlyTouch: matchMedia("(pointer: coarse)").matches,
};

// Translates a sentence, and fills in the names in its braces. Babel extracts its English.
function _(english, values = {}) {
  return (recess.wordings[english] || english).replace(/{(\w+)}/g, (whole, name) => values[name]);
}

(() => {
  const root = document.documentElement;
  root.classList.add("script");
  root.classList.toggle("touch", recess.touch);
  root.classList.toggle("color-blind", Boolean(recess.recall("localStorage", "color-blind")));

  // A script in a new part is inert, so one that the page has not had yet is fetched here.
  const fetched = new Set();
  recess.onStage(({ type }) => {
    for (const { src } of document.querySelectorAll("main script")) {
      const isLate = type !== "DOMContentLoaded" && !fetched.has(src);
      const onerror = () => fetched.delete(src);
      if (isLate) document.head.append(Object.assign(document.createElement("script"), { src, isLate, onerror }));
      fetched.add(src);
    }
  });

  // The server reads a teacher's times in this zone, and names any other that it shows.
  const { timeZone = "" } = Intl.DateTimeFormat().resolvedOptions();
  document.cookie = `time_zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;

  // On a phone, a workbench's result is a screen below its form.
  document.addEventListener("submit", ({ target }) => {
    if (target.id === "solve") target.action = location.pathname + "#result";
  });

  // A refused form's error may be a screen down. A move's is shown by move.js.
  window.addEventListener("load", () => {
    const error = document.querySelector("form:not(#move) #error");
    if (error) recess.bringIntoView(error.closest(".field") || error);
  });

  function hideSettingsWithNoEffect() {
    for (const field of document.querySelectorAll("[data-only-if]")) {
      const [name, values] = field.dataset.onlyIf.split("=");
      const applies = values.split("|").includes(field.closest("form").elements[name].value);
      field.hidden = !applies && !field.querySelector(".error");
    }
  }
  document.addEventListener("change", hideSettingsWithNoEffect);
  window.addEventListener("pageshow", hideSettingsWithNoEffect);

  // A button says what it will do, where that depends on a field.
  function relabelButtons() {
    for (const button of document.querySelectorAll("[data-when-filled]")) {
      const { whenFilled, then, otherwise = button.textContent } = button.dataset;
      button.dataset.otherwise = otherwise;
      button.textContent = button.form.elements[whenFilled].value ? then : otherwise;
    }
  }
  document.addEventListener("change", relabelButtons);
  window.addEventListener("pageshow", relabelButtons);

  // A control that has just appeared takes no taps for a moment, as a finger may still be aiming
  // at what was there before. This covers every new screen, whatever brought it.
  // When a clock ends a play, the tapping may go on for a while, so each tap starts the wait again.
  const SETTLING = { usual: 400, afterPlay: 900, afterClock: 1300 };
  let settled = new Map(); // when each control on the page takes taps, by what it does
  let waits = [];
  let wasPlaying = false;
  let wasTimed = false; // the last play on this page

  function purpose(control) {
    const { id, form, name, value, href, dataset } = control;
    // A button that gives an answer is a new one for each question.
    const turn = name && form && form.elements.turn && form.elements.turn.value;
    return [id, href, form && form.getAttribute("action"), name, value, dataset.key, dataset.fill, turn].join();
  }

  function settle(isNew, wait, isRenewed = false) {
    const now = performance.now();
    const before = settled;
    settled = new Map();
    waits.forEach(clearTimeout);
    waits = [];
    for (const control of document.querySelectorAll("a, button, [type=checkbox], [type=radio], [data-fill]")) {
      const key = purpose(control);
      const waitsAgain = isRenewed && before.get(key) > now;
      const at = waitsAgain ? now + wait : before.has(key) ? before.get(key) : isNew(control) ? now + wait : 0;
      const { style } = control.closest("label") || control;
      settled.set(key, at);
      style.pointerEvents = at > now ? "none" : "";
      style.opacity = waitsAgain ? 0.3 : ""; // so that someone who does mean it waits
      if (at > now) waits.push(setTimeout(() => (style.pointerEvents = style.opacity = ""), at - now));
    }
  }

  recess.onStage(({ type }) => {
    const isPlaying = Boolean(document.querySelector("#move, #choose"));
    // A page that was asked for is expected. But an answer is final, so a double tap must give none.
    const wasAskedFor = type === "DOMContentLoaded" && !recess.recall("sessionStorage", "followed");
    const isNew = (control) => !wasAskedFor || control.matches("#move [name]");
    const afterPlay = wasTimed ? SETTLING.afterClock : SETTLING.afterPlay;
    settle(isNew, wasPlaying && !isPlaying ? afterPlay : SETTLING.usual);
    if (type === "DOMContentLoaded") recess.remember("sessionStorage", "followed", "");
    wasPlaying = isPlaying;
    if (isPlaying) wasTimed = Boolean(document.querySelector("[data-seconds], #track"));
  });

  for (const type of ["touchstart", "mousedown"]) {
    const renew = () => wasTimed && !wasPlaying && settle(() => false, SETTLING.afterClock, true);
    document.addEventListener(type, renew, { passive: true });
  }

  // A link or a button that the page follows by itself, as into a live round. A new PIN comes first.
  let hasFollowed = false;
  recess.onStage(() => {
    const call = document.querySelector("[data-follow]");
    if (!call || hasFollowed || document.querySelector(".welcome")) return;
    hasFollowed = true;
    recess.remember("sessionStorage", "followed", "yes");
    call.click();
  });

  document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

  // Plain HTTP has no navigator.clipboard. If the older command fails too, the text is selected.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-copy]");
    if (!button) return;
    const box = document.getElementById(button.dataset.copy);
    box.focus();
    box.setSelectionRange(0, box.value.length);
    button.textContent = document.execCommand("copy") ? _("Copied") : _("Selected");
    recess.announce(button.textContent);
  });
})();
