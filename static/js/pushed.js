// Keeps the page's [data-pushed] part up to date, and counts a time limit down.
//
// The part is fetched again when the event stream says that it has changed, or when
// its data-stale-in runs out. While there is no stream, it is polled. Any element with
// data-pushed-also and an id is replaced along with it.
"use strict";

// A pushed page's stream of server-sent events, which reconnects by itself.
//
// A browser opens at most six connections to one host, over all its tabs, and a stream holds one.
// So a hidden tab has none, and visible tabs share a few places, which are listed in localStorage.
//
// `onChange` gets each change's id, and any scene that came with it. `onGap` is called when some
// changes may have been missed.
recess.eventStream = ({ onChange, onGap }) => {
  const PLACES = 4;
  const SILENCE = 40000; // the server pings every 15 s
  const NO_ANSWER = 10000;
  const FIRST_WAIT = 1000;
  const LONGEST_WAIT = 30000;

  const tab = String(Math.random());
  const stream = { isOpen: false, start };
  let url = null;
  let source = null;
  let after = null; // the last change that the page shows, known only for the first connection
  let giveUpAt = 0;
  let retryAt = 0;
  let wait = FIRST_WAIT;

  const holders = () => (recess.recall("localStorage", "streams") || "").split(" ").filter(Boolean);
  const others = () => holders().filter((each) => each !== tab);
  const setHolders = (tabs) => recess.remember("localStorage", "streams", tabs.join(" "));

  function open() {
    if (source || document.hidden) return;
    setHolders([...others(), tab].slice(-PLACES)); // the oldest gives way, and polls
    const isFirst = after !== null;
    source = new EventSource(isFirst ? `${url}&after=${after}` : url);
    after = null;
    giveUpAt = Date.now() + NO_ANSWER;
    const heard = () => (giveUpAt = Date.now() + SILENCE);
    // Not the "open" event, since a filter may pass the headers and hold the rest back.
    source.addEventListener("ready", () => {
      stream.isOpen = true;
      wait = FIRST_WAIT;
      heard();
      if (!isFirst) onGap();
    });
    source.addEventListener("ping", heard);
    source.addEventListener("change", ({ data }) => onChange(Number(data)));
    source.addEventListener("scene", ({ data }) => onChange(...JSON.parse(data)));
    source.addEventListener("error", drop);
  }

  function close() {
    if (source) source.close();
    source = null;
    stream.isOpen = false;
    if (holders().includes(tab)) setHolders(others());
  }

  // At a random moment, so that a school that lost its Wi-Fi together does not return together.
  function drop() {
    const wasOpen = stream.isOpen;
    close();
    retryAt = Date.now() + wait * (0.5 + Math.random());
    wait = Math.min(2 * wait, LONGEST_WAIT);
    if (wasOpen) onGap();
  }

  // By the device's clock, since timers stand still while it sleeps.
  function watch() {
    if (source && Date.now() > giveUpAt) drop();
    if (!source && Date.now() >= retryAt && others().length < PLACES) open();
  }

  function start(address, lastChange) {
    if (!window.EventSource || !address) return;
    url = address;
    after = lastChange;
    open();
    setInterval(watch, 500);
    document.addEventListener("visibilitychange", () => (document.hidden ? close() : open()));
    window.addEventListener("focus", open);
    window.addEventListener("online", open);
    window.addEventListener("offline", drop);
    window.addEventListener("pagehide", close);
    window.addEventListener("storage", ({ key }) => {
      if (key === "streams" && source && !holders().includes(tab)) close();
    });
  }

  return stream;
};

(() => {
  const CANT_REACH = _("Can't reach Recess, so this page may be out of date. Still trying…");
  const RETRY = 2000;
  const LEAVING = 3000;

  const pushedPart = () => document.querySelector("[data-pushed]");
  const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
  let pressed = false;
  let fetching = false;
  let fetchedAt = Date.now();
  let notBefore = 0;
  let staleAt = Infinity;
  let announced = 0; // the latest change that the stream has told of
  let shown = 0; // the latest that the page is known to show
  let unsure = false; // whether a change may have been missed

  // The same control in the new part, so that a keyboard or a half-typed answer keeps its place.
  function twin(control, part) {
    const key = (each) => [each.id, each.href, each.name, each.form && each.form.id].join() +
      (each.type === "submit" ? each.value : each.getAttribute("aria-label"));
    const controls = part.querySelectorAll("a, button, input, textarea, summary");
    return Array.from(controls).find((each) => key(each) === key(control));
  }

  function news(part) {
    return Array.from(part.querySelectorAll("[data-announce]"), recess.spoken);
  }

  // In place, which disturbs nothing else on the page.
  function update(old, part) {
    const heard = news(old);
    recess.morph(old, part);
    noteNewPart();
    tick();
    document.dispatchEvent(new Event("recess:updated"));
    tell(old, heard);
  }

  function tell(part, heard) {
    const unheard = news(part).filter((text) => !heard.includes(text));
    if (unheard.length) recess.announce(unheard.join(" "));
  }

  function replace(old, part) {
    if ([old, part].every((each) => each.hasAttribute("data-morph"))) return update(old, part);
    const focused = old.contains(document.activeElement) && twin(document.activeElement, part);
    const heard = news(old);
    part.classList.remove("fresh");
    for (const field of part.querySelectorAll("[autofocus]")) field.autofocus = false;
    old.after(part);
    if (focused) recess.focusInPlace(focused);
    old.remove();
    pressed = false; // the end of a touch on the old part is never heard
    document.dispatchEvent(new Event("recess:stage"));
    const outcome = !old.querySelector("#outcome") && part.querySelector("#outcome");
    if (outcome) outcome.focus();
    tell(part, heard);
  }

  // For a part that came as the answer to a form.
  recess.showLive = (html) => replace(pushedPart(), parsed(html).getElementById(pushedPart().id));

  // For a part that the stream has brought. If now is no time to show it, it is fetched later.
  // A tap is waited for only within a step, since after that it could not count.
  function showScene(html) {
    const part = parsed(html).getElementById(pushedPart().id);
    const isHeld = recess.moving || recess.leaving || (awaitsTap() && part.dataset.step === pushedPart().dataset.step);
    if (!isHeld && Number(part.dataset.lastChange) > shown) replace(pushedPart(), part);
  }

  // Resolves to true once the page is up to date, false on a failure, and null if a move or a tap
  // came in between.
  async function refresh(old) {
    const url = old.dataset.url || location.pathname; // a refusal can stand at a form's address
    try {
      const { response, html } = await recess.request(url, {
        headers: { "If-None-Match": `W/"${old.dataset.pushed}"`, "Recess-Fragment": "1" },
      });
      const page = parsed(html);
      if (response.status >= 500) {
        const reason = page.querySelector(".oops #error");
        recess.warn(reason ? reason.textContent : CANT_REACH);
        return false;
      }
      recess.warn("");
      if (response.status === 304) return true;
      if (response.redirected || !response.ok) {
        location.replace(url); // signed out, or the thing is gone: the whole page must say so
        return false;
      }
      if (!old.isConnected || awaitsTap() || recess.moving || recess.leaving) return null;
      for (const other of document.querySelectorAll("[data-pushed-also]")) replace(other, page.getElementById(other.id));
      // What comes may be a part around the old one, as when a game ends.
      const part = (!old.hasAttribute("data-morph") && page.getElementById(old.id)) || page.body.firstElementChild;
      replace(document.getElementById(part.id), part);
      return true;
    } catch (unreachable) {
      recess.warn(recess.moving ? "" : CANT_REACH); // a move that is waiting says so itself
      return false;
    }
  }

  // Once a player's time is up, no tap can count, and the result does not wait for one.
  function awaitsTap() {
    const clock = document.getElementById("move") && document.querySelector("[data-seconds]");
    return pressed && !(clock && Date.now() >= clock.endsAt);
  }

  function isDue(part) {
    const mustPoll = !stream.isOpen && Date.now() >= fetchedAt + Number(part.dataset.every);
    return unsure || announced > shown || Date.now() >= staleAt || mustPoll;
  }

  async function refreshIfDue() {
    const part = pushedPart();
    const isHeld = fetching || awaitsTap() || recess.moving || recess.leaving || document.hidden;
    if (!part || isHeld || Date.now() < notBefore || !isDue(part)) return;
    const [began, covers, wasUnsure] = [Date.now(), announced, unsure];
    fetching = true;
    unsure = false;
    if (began >= staleAt) staleAt = began + RETRY; // in case the server's clock is behind
    const isFresh = await refresh(part);
    fetching = false;
    fetchedAt = Date.now();
    if (isFresh) shown = Math.max(shown, covers);
    else unsure = unsure || wasUnsure || isFresh === false;
    const wait = isFresh === false ? RETRY : Number(part.dataset.gap);
    notBefore = Math.max(notBefore, began + wait);
    setTimeout(refreshIfDue, notBefore - Date.now());
  }

  // A part that a move has just brought is as fresh as one that was fetched.
  function noteNewPart() {
    const { lastChange, staleIn } = (pushedPart() || document.body).dataset; // an ended play may have none
    shown = Number(lastChange);
    staleAt = staleIn ? Date.now() + 1000 * staleIn : Infinity;
    fetchedAt = Date.now();
  }

  const stream = recess.eventStream({
    onChange(id, scene) {
      announced = id;
      if (scene) showScene(scene);
      refreshIfDue();
    },
    // The ids may start again lower, as after a backup is restored.
    onGap() {
      announced = shown = 0;
      unsure = true;
      refreshIfDue();
    },
  });

  // By the device's clock, since timers stand still while a tablet sleeps. The server decides.
  const tick = () => document.querySelectorAll("[data-seconds]").forEach(countDown);

  function countDown(clock) {
    clock.endsAt = clock.endsAt || Date.now() + 1000 * clock.dataset.seconds;
    const left = Math.max(Math.ceil((clock.endsAt - Date.now()) / 1000), 0);
    const { of: whole } = clock.dataset; // a live round's clock has this, and shows bare seconds
    clock.parentNode.classList.toggle("nearly-up", left <= (whole ? 5 : 30));
    if (whole) clock.parentNode.style.setProperty("--left", Math.max(clock.endsAt - Date.now(), 0) / 1000 / whole);
    const text = whole ? String(left) : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
  }

  // What is under a finger must not be swapped before the tap has landed.
  // These are not pointer events, which iOS 12 lacks.
  let release = null;
  for (const start of ["touchstart", "mousedown"]) {
    document.addEventListener(start, () => {
      clearTimeout(release);
      pressed = true;
    }, { passive: true });
  }
  for (const end of ["touchend", "touchcancel", "mouseup", "dragend"]) {
    document.addEventListener(end, () => (release = setTimeout(() => (pressed = false), 400)));
  }
  window.addEventListener("blur", () => (pressed = false));
  window.addEventListener("contextmenu", () => (pressed = false));

  // A form's own change need not be fetched by the page that it is leaving.
  document.addEventListener("submit", ({ target }) => {
    if (!target.matches("#move, #choose, #show form")) notBefore = Date.now() + LEAVING;
  });

  recess.onStage(tick);
  setInterval(tick, 100);
  if (window.fetch && window.AbortController) {
    recess.onStage(noteNewPart);
    document.addEventListener("DOMContentLoaded", () => {
      stream.start(pushedPart().dataset.events, shown);
    });
    document.addEventListener("visibilitychange", refreshIfDue);
    setInterval(refreshIfDue, 100);
  }
})();
