// A pushed page's stream of server-sent events, which reconnects by itself.
//
// A browser opens at most six connections to one host, over all its tabs, and a stream holds one.
// So a hidden tab has none, and visible tabs share a few places, which are listed in localStorage.
"use strict";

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
