// Sends a move without reloading the page, and keeps trying if the connection drops. That is safe
// because the form carries its turn number: the server counts one answer for each turn.
"use strict";

(() => {
  const FRAGMENT = "Recess-Fragment";
  const LONGEST_WAIT = 8000;
  const LONGEST_TAP = 500;
  const CANT_REACH = _("Can't reach Recess. Your answer is kept, and will be sent when the connection is back.");
  const AGAINST_TIME = _("Can't reach Recess. Still trying to send your answer, which counts if it arrives before time is up.");
  const CANT_SAVE = _("Recess can't save just now, so tell your teacher. Your answer is kept, and will be sent again.");
  const BUSY = _("Recess is busy. Your answer is kept, and will be sent again in a moment.");
  const ERROR = _("Error:");
  const CHANGED = _("You have changed your answer, so it has not been sent. Send it when you are ready.");

  const byId = (id) => document.getElementById(id);
  const theForm = () => byId("move") || byId("choose");
  let sending = false;
  let retry = null;
  let trouble = CANT_REACH;
  let sent = null;

  // Each part of a programming task has its own draft, which outlasts a try at another part.
  const part = () => theForm() && theForm().elements.part;
  const draft = () => `draft:${location.pathname}${part() ? part().value : ""}`;
  const hidden = (name) => (theForm().elements[name] || {}).value;
  const turn = () => byId("answer").dataset.try || [hidden("turn"), hidden("board_number")].join();

  // A box with no name holds something that is typed ahead, and is no part of this answer.
  const boxes = () => recess.boxes().filter((box) => box.name);
  const texts = () => boxes().map((box) => box.value);
  const ticks = () => Array.from(document.querySelectorAll("#move .option input"));
  const ticked = () => ticks().map((box) => box.checked);
  const whole = () => [texts(), ticked()].join();

  function saveDraft() {
    const isBegun = texts().join("") || ticked().includes(true);
    recess.remember("sessionStorage", draft(), isBegun && JSON.stringify([turn(), texts(), ticked()]));
  }

  function restoreDraft() {
    if (byId("outcome")) recess.remember("sessionStorage", draft(), "");
    const [draftTurn, saved, savedTicks = []] = JSON.parse(recess.recall("sessionStorage", draft()) || "[]");
    ticks().forEach((box, place) => {
      if (savedTicks[place] && draftTurn === turn()) box.checked = true;
    });
    boxes().forEach((box, place) => {
      if ((part() || !box.value) && draftTurn === turn()) box.value = saved[place] || "";
      // A refused number or letter is typed over, but a long answer is mended.
      const replace = boxes().length === 1 && byId("error") && /^(-?\d+|\w)$/.test(box.value);
      box.setSelectionRange(replace ? 0 : box.value.length, box.value.length);
    });
  }

  function tell(sentence) {
    if (byId("connection")) byId("connection").remove();
    if (!sentence) return;
    const notice = Object.assign(document.createElement("p"), {
      id: "connection",
      className: "notice",
      textContent: sentence,
    });
    byId("answer").parentNode.before(notice);
    recess.announce(sentence);
  }

  function stopRetrying() {
    clearTimeout(retry);
    retry = null;
    recess.moving = false;
  }

  function scrollToNews() {
    const table = document.querySelector(".turn, .table");
    // After a last answer that was wrong, its working matters more than Play again.
    const again = !table.querySelector(".wrong .explained") && byId("again");
    const hasJustWon = document.querySelector("#outcome[data-status=won]") && !byId("no-try");
    const news = !hasJustWon && document.querySelector("[data-news]");
    recess.bringIntoView(byId("error") || (!news && again) || news || table);
  }

  function show(html) {
    const old = byId("stage");
    const wasTyping = recess.boxes().includes(document.activeElement);
    old.insertAdjacentHTML("afterend", html);
    const stage = old.nextElementSibling;
    const field = stage.querySelector("[autofocus]");
    const verdict = !field && stage.querySelector("#error, .judged");
    if (field) field.autofocus = false;
    // A tablet keeps its own keyboard open only if the focus goes straight from field to field.
    if (field && (wasTyping || !recess.onlyTouch)) recess.focusInPlace(field);
    if (verdict) recess.focusInPlace(Object.assign(verdict, { tabIndex: -1 }));
    old.remove();
    history.replaceState(null, "", stage.dataset.url);
    if (document.title.startsWith(ERROR)) document.title = document.title.slice(ERROR.length);
    document.dispatchEvent(new Event("recess:stage"));
    if (byId("outcome")) recess.focusInPlace(byId("outcome"));
    scrollToNews();
    // The outcome is left out, as it has the focus and is read anyway.
    const news = byId("error") ? "#error" : "#late, [data-news] .judged > p:first-child, .turn #feedback, .table #feedback, [data-announce], #prompt";
    const sentences = Array.from(stage.querySelectorAll(news), recess.spoken);
    recess.announce(sentences.join(" ").replace(/\s+/g, " ").trim());
  }

  async function post(form) {
    try {
      const { response, html } = await recess.request(form.action, {
        method: "POST",
        body: new URLSearchParams(new FormData(form)),
        headers: { [FRAGMENT]: "1" },
      });
      // A proxy answers with these while Recess restarts, and Recess itself when it can't save.
      const isStage = response.headers.has(FRAGMENT);
      const isBusy = response.status === 429 && !isStage;
      trouble = isBusy ? BUSY : html.includes('id="retry"') ? CANT_SAVE : CANT_REACH;
      return response.status >= 502 || isBusy ? null : { isStage, html };
    } catch (unreachable) {
      trouble = CANT_REACH;
      return null;
    }
  }

  // While an answer is on its way, its boxes and keys do nothing, and look it.
  function lock(locked) {
    sending = locked;
    for (const box of boxes()) box.readOnly = locked;
    byId("stage").classList.toggle("sending", locked);
  }

  // A tap is lost if its key is replaced while the finger is down.
  let tapLanded = null;
  for (const type of ["touchstart", "mousedown"]) {
    document.addEventListener(type, () => {
      tapLanded = new Promise((resolve) => {
        const land = () => {
          tapLanded = null;
          setTimeout(resolve); // once the click has done its work
        };
        document.addEventListener("click", land, { once: true });
        setTimeout(resolve, LONGEST_TAP);
      });
    }, { passive: true });
  }

  async function send(wait = 500) {
    if (sending) return;
    if (!retry) tell("");
    stopRetrying();
    const form = theForm();
    const slow = setTimeout(() => byId("connection") || tell(_("Sending…")), 1000);
    saveDraft();
    sent = whole();
    lock(true);
    recess.moving = true;
    const reply = await post(form);
    await tapLanded;
    lock(false);
    recess.moving = !reply;
    clearTimeout(slow);
    if (!reply) {
      // A clock runs on while only this device is cut off.
      const isTimed = document.querySelector("[data-seconds], #track");
      tell(trouble === CANT_REACH && isTimed ? AGAINST_TIME : trouble);
      // At random, so that a class that lost its Wi-Fi together does not come back together.
      const next = Math.min(2 * wait, LONGEST_WAIT);
      retry = setTimeout(() => send(next), wait * (0.5 + Math.random() / 2));
    } else if (reply.isStage) {
      show(reply.html);
    } else {
      form.submit(); // an error page, which the browser had better show itself
    }
  }

  recess.showStage = show;
  recess.onStage(restoreDraft);

  // The browser scrolls to the focused field, which on a zoomed page leaves the question above it.
  document.addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => {
    const prompt = byId("prompt");
    if (prompt && prompt.getBoundingClientRect().top < 0) recess.bringIntoView(prompt);
  }));

  // On a touch screen the page's own keys come first, and a tap on the field opens the device's.
  document.addEventListener("DOMContentLoaded", () => {
    const [field] = recess.boxes();
    if (!field || !recess.onlyTouch) return;
    field.autofocus = false;
    requestAnimationFrame(() => {
      field.blur();
      if (document.querySelector(".keys, .choices")) scrollToNews(); // or they can start below the screen
    });
  });

  // On the window, so that a game's own script has had its turn, and may have undone the change.
  window.addEventListener("input", (event) => {
    if (![...boxes(), ...ticks()].includes(event.target)) return;
    saveDraft();
    if (!retry || whole() === sent) return;
    stopRetrying(); // a half-changed answer must not be sent
    tell(CHANGED);
  });

  // A button's answer goes by way of the field, where it is kept if it has to be sent again.
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[name=choice]");
    if (button && !sending) byId("answer").value = button.value;
  });

  window.addEventListener("online", () => retry && send());

  // A page that comes back from the browser's memory may show an old question.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());

  if (window.fetch && window.AbortController) {
    document.addEventListener("submit", (event) => {
      const { file } = event.target.elements;
      if (event.target !== theForm() || (file && file.value)) return;
      event.preventDefault();
      send();
    });
  }
})();
