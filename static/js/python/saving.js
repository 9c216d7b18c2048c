// Saves the editor's code on the server as it is typed.
//
// Until the server has it, the code is also in localStorage, from where the next page to open sends
// it. Each page is a "writer", and each save names the version that it was written from. The server
// takes no save over any other version. The student is then shown both, and chooses.
//
// `show(source)` puts code in the editor, without that counting as a change.
"use strict";

recess.python.openSaving = ({ url, version, key }, savedSource, csrfToken, show) => {
  const PAUSE = 800; // after the last key
  const LONGEST_PAUSE = 4000; // while the keys keep coming
  const RETRY = 3000;
  const MAX_KEPT = 5;
  const NOT_REACHED = _("Can't reach Recess. Your code is kept on this device, and will be saved when the connection is back.");
  const SIGNED_OUT = _("Your code can't be saved, since you are signed out or this work is gone. It is kept on this device. Reload the page.");

  const [status, notice] = ["saved", "saving-notice"].map((id) => document.getElementById(id));
  const writer = crypto.getRandomValues(new Uint32Array(2)).join("");
  const storageKey = (save) => `code:${key}:${save.writer}`;
  const ownWaiting = () => waiting.find((each) => each.writer === writer);

  let sequence = 0;
  let base = version;
  let source = savedSource; // what the editor holds
  let timer = null;
  let changedSince = null;
  let sending = null;
  let isChoosing = false;

  // At most one save of each writer waits.
  let waiting = leftByOtherPages();

  // Code that an earlier page could not send is carried on with, if nothing was saved after it.
  const unsent = waiting.findLast(followsSavedCode);
  if (unsent) {
    waiting = [unsent, ...waiting.filter((each) => each !== unsent)];
    [source, base] = [unsent.source, `${unsent.writer}.${unsent.sequence}`];
  }

  function leftByOtherPages() {
    try {
      const names = Object.keys(localStorage).filter((name) => name.startsWith(`code:${key}:`));
      return names.map((name) => JSON.parse(localStorage[name])).sort((a, b) => a.time - b.time);
    } catch (blocked) {
      return [];
    }
  }

  function followsSavedCode(save) {
    const [lastWriter, lastSequence] = version.split(".");
    return save.writer === lastWriter ? save.sequence > Number(lastSequence) : save.base === version;
  }

  function form({ keep = [], ...save }) {
    return new URLSearchParams([...Object.entries(save), ...keep.map((each) => ["keep", each]), ["csrf_token", csrfToken]]);
  }

  function tell(sentence) {
    if (notice.textContent !== sentence) notice.textContent = sentence;
    notice.hidden = !sentence;
  }

  function remember(save) {
    recess.remember("localStorage", storageKey(save), JSON.stringify(save));
  }

  function forget(save) {
    waiting = waiting.filter((each) => each !== save);
    const stored = JSON.parse(recess.recall("localStorage", storageKey(save)));
    if (stored?.sequence === save.sequence) recess.remember("localStorage", storageKey(save), "");
  }

  function changed(newSource, replaced = []) {
    source = newSource;
    const keep = [...(ownWaiting()?.keep ?? []), ...replaced].slice(-MAX_KEPT);
    const save = { source, writer, sequence: ++sequence, base, keep, time: Date.now() };
    waiting = [...waiting.filter((each) => each.writer !== writer), save];
    remember(save);
    status.textContent = _("Saving…");
    changedSince ||= Date.now();
    schedule(Math.min(PAUSE, changedSince + LONGEST_PAUSE - Date.now()));
  }

  // Takes up code that was saved elsewhere, unless something has been typed here meanwhile.
  function adopt(latestVersion, latestSource) {
    if (ownWaiting()) return;
    [base, source] = [latestVersion, latestSource];
    show(source);
  }

  // What is typed from now on, and anything that waits, is written from this version.
  function rebase(newBase) {
    base = newBase;
    if (ownWaiting()) remember(Object.assign(ownWaiting(), { base }));
  }

  async function settle(save, reply) {
    const isInEditor = save.writer === writer || save === unsent;
    if (reply.is_conflict) {
      const here = isInEditor ? source : save.source;
      isChoosing = true;
      status.textContent = _("Not saved yet");
      const chosen = await recess.python.chooseVersion(here, reply.newer);
      isChoosing = false;
      const others = [...new Set([source, here, reply.newer])].filter((each) => each !== chosen);
      base = reply.version;
      show(chosen);
      changed(chosen, others);
    }
    forget(save);
    if (reply.is_conflict) return;
    if (isInEditor && reply.newer === null) rebase(reply.version);
    else adopt(reply.version, reply.newer ?? save.source);
  }

  // Resolves to whether the server has dealt with it.
  async function send(save) {
    let response, reply;
    try {
      const answer = await recess.request(url, { method: "POST", body: form(save) });
      response = answer.response;
      if (response.status >= 500) throw new Error("try again");
      reply = response.headers.get("Content-Type") === "application/json" ? JSON.parse(answer.html) : {};
    } catch (unreachable) {
      tell(NOT_REACHED);
      return false;
    }
    if (!("version" in reply)) {
      tell(reply.error || (response.status === 429 ? NOT_REACHED : SIGNED_OUT));
      if (response.status !== 422 || save.writer === writer || !ownWaiting()) return false;
      forget(save); // it is too long, and the student has changed it since
      if (save === unsent) rebase(version);
      return true;
    }
    tell("");
    await settle(save, reply);
    return true;
  }

  async function sendAll() {
    let isSent = true;
    while (isSent && waiting.length) isSent = await send(waiting[0]);
    status.textContent = isSent ? _("Saved") : _("Not saved yet");
    if (!isSent) schedule(RETRY * (1 + Math.random()));
  }

  function flush() {
    clearTimeout(timer);
    changedSince = null;
    sending ||= sendAll().finally(() => (sending = null));
    return sending;
  }

  function schedule(wait) {
    clearTimeout(timer);
    timer = setTimeout(flush, wait);
  }

  async function catchUp() {
    const [seen, typed] = [base, sequence];
    if (document.hidden || isChoosing) return;
    if (waiting.length) return flush();
    const reply = await recess.request(url).catch(() => null);
    if (!reply?.response.ok || seen !== base || typed !== sequence) return;
    const latest = JSON.parse(reply.html);
    if (latest.version !== base) adopt(latest.version, latest.source);
  }

  // Its answer is never heard, so the code stays on this device too.
  function sendWhileLeaving() {
    if (ownWaiting()) navigator.sendBeacon(url, form(ownWaiting()));
  }

  return {
    firstSource: source,
    flush,

    // `replaced` lists code that this takes the place of, which becomes earlier versions.
    changed,

    // Called once the editor is there.
    start() {
      window.addEventListener("online", catchUp);
      window.addEventListener("focus", catchUp);
      window.addEventListener("pagehide", sendWhileLeaving);
      document.addEventListener("visibilitychange", () => (document.hidden ? sendWhileLeaving() : catchUp()));
      // This page may be from the browser's cache, or older than the last page's last save.
      catchUp();
    },
  };
};
