// The question editor's keyboard, and the draft that keeps its text and picture until they are saved.
"use strict";

(() => {
  const { set, question } = document.querySelector("[data-set]").dataset;
  const keyOf = (id) => `question:${set}:${id}`;
  const draftAt = (key) => JSON.parse(recess.recall("localStorage", key) || "null");

  // Only the page that follows a save shows that the save has arrived.
  const saved = new URLSearchParams(location.search).get("saved");
  if (saved) {
    recess.remember("localStorage", keyOf(saved), "");
    if ((draftAt(keyOf("new")) || {}).question === saved) recess.remember("localStorage", keyOf("new"), "");
    history.replaceState(null, "", location.pathname + location.hash);
  }

  const form = document.getElementById("question");
  if (!form) return;

  const all = (selector) => Array.from(form.querySelectorAll(selector));
  const [answers, ticks, whys] = ["answers", "right", "whys"].map((name) => all(`[name=${name}]`));
  const { file, picture, version, ticked_for: tickedFor, drops_picture: dropsPicture } = form.elements;
  const boxes = () => all("textarea, [type=text], [type=hidden]:not([name=csrf_token])");
  const switches = () => all("[type=checkbox], [type=radio]");
  const isTyped = (kind) => kind === "typed" || kind === "number";
  const showWhys = () => form.querySelector(".answer-rows").classList.add("with-whys");

  // A new question's id changes whenever another is added or deleted, so its draft goes by none.
  const key = keyOf(version.value ? question : "new");

  // By name, since the number of rows can differ when the page is drawn again.
  function typed() {
    const texts = {};
    for (const { name, value } of boxes()) texts[name] = (texts[name] || []).concat(value);
    const on = switches().filter((each) => each.checked).map(({ name, value }) => name + value);
    return { texts, on };
  }

  const saveDraft = () => recess.remember("localStorage", key, JSON.stringify(Object.assign(typed(), { question })));

  // The draft's version comes back too, so that saving it can't undo another tab's change.
  function restoreDraft() {
    const { texts, on } = draftAt(key) || typed();
    if (JSON.stringify({ texts, on }) === JSON.stringify(typed())) return;
    while (answers.length < texts.answers.length) addRow();
    if (texts.whys.join("")) showWhys();
    for (const box of boxes()) box.value = (texts[box.name] || [box.value]).shift() || "";
    for (const each of switches()) each.checked = on.includes(each.name + each.value);
    if (all("#more-options textarea, #more-options [type=text]").some((box) => box.value) || picture.value) {
      document.getElementById("more-options").open = true;
    }
    showPicture();
    saveDraft();
    document.getElementById("unsaved").hidden = false;
  }

  function addRow() {
    const last = all(".answer-row").pop();
    const row = last.cloneNode(true);
    const [tick, answer, why] = row.querySelectorAll("input");
    const renumbered = (text) => text.replace(/\d+/, answers.length + 1);
    tick.value = renumbered(tick.value);
    tick.nextElementSibling.textContent = renumbered(tick.nextElementSibling.textContent);
    for (const box of [answer, why]) box.setAttribute("aria-label", renumbered(box.getAttribute("aria-label")));
    last.after(row);
    ticks.push(tick);
    answers.push(answer);
    whys.push(why);
  }

  // Answers typed before Typed was chosen are spellings. A saved question's wrong choices are not.
  function tickForKind() {
    const [before, kind] = [tickedFor.value, form.elements.kind.value];
    tickedFor.value = kind;
    if (isTyped(before) === isTyped(kind)) return;
    const byDefault = (of, place) => place === 0 || (isTyped(of) && !whys[place].value);
    const isUntouched = !version.value && ticks.every((tick, place) => tick.checked === byDefault(before, place));
    ticks.forEach((tick, place) => {
      if (isUntouched || !answers[place].value) tick.checked = byDefault(kind, place);
    });
  }

  function keepOneTick(kept) {
    for (const tick of ticks) tick.checked = tick.checked && tick === kept;
  }

  function sayOfPicture(textContent) {
    Object.assign(document.getElementById("picture-status"), { textContent, hidden: !textContent });
  }

  function showPicture() {
    const place = document.getElementById("chosen-picture");
    place.hidden = !picture.value;
    if (!picture.value) return;
    const image = place.querySelector("img") || place.insertBefore(new Image(), place.firstChild);
    image.onerror = () => sayOfPicture(_("The picture can't be shown. Choose its file again."));
    image.className = "question-picture";
    Object.assign(image, { alt: _("The picture that it has now"), src: form.dataset.pictures + picture.value });
  }

  // If this fails, the file is still in the form, and goes with the question.
  async function sendPicture() {
    const [chosen] = file.files;
    if (!chosen) return;
    const body = new FormData();
    body.append("csrf_token", form.elements.csrf_token.value);
    body.append("file", chosen);
    sayOfPicture(_("Sending the picture…"));
    const reply = await fetch(form.dataset.upload, { method: "POST", body, credentials: "same-origin" })
      .then((response) => (response.status === 413 ? { error: _("That file is too large to send.") } : response.json()))
      .catch(() => null);
    if (file.files[0] !== chosen) return;
    if (!reply) return sayOfPicture(_("The picture has not been sent yet. It will be when you save."));
    file.value = "";
    sayOfPicture(reply.error || "");
    if (reply.error) return;
    picture.value = reply.picture;
    dropsPicture.checked = false;
    showPicture();
    saveDraft();
  }

  let isSent = false;
  window.addEventListener("submit", (event) => (isSent = event.target === form && !event.defaultPrevented));
  window.addEventListener("beforeunload", (event) => {
    if (isSent || !file.files.length) return;
    event.preventDefault();
    event.returnValue = "unsent"; // Chrome before 119 needs this
  });

  form.addEventListener("input", saveDraft);
  form.addEventListener("change", ({ target }) => {
    if (target === file) sendPicture();
    if (target.name === "kind") tickForKind();
    if (form.elements.kind.value === "choice" && ["kind", "right"].includes(target.name)) {
      keepOneTick(target.name === "right" ? target : ticks.find((tick) => tick.checked));
    }
    saveDraft();
  });

  form.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const place = answers.indexOf(target);
    const isSave = event.ctrlKey || event.metaKey;
    if (!isSave && place < 0 && target.name !== "text") return;
    const fencesBefore = target.value.slice(0, target.selectionStart).match(/^```/gm) || [];
    if (!isSave && fencesBefore.length % 2) return; // in a block of code, Enter makes a new line
    event.preventDefault();
    if (event.repeat) return;
    const next = answers[place + 1];
    if (isSave || !next || (place > 0 && !target.value && !next.value)) document.getElementById("save").click();
    else if (target.value || place > 0) next.focus();
  });

  document.getElementById("show-whys").addEventListener("click", () => {
    showWhys();
    (whys[ticks.findIndex((tick) => !tick.checked)] || answers[0]).focus();
  });

  document.getElementById("true-false").addEventListener("click", ({ target: { dataset } }) => {
    [dataset.true, dataset.false].forEach((text, place) => (answers[place].value = text));
    saveDraft();
    ticks[0].focus();
  });

  document.getElementById("discard").addEventListener("click", () => {
    recess.remember("localStorage", key, "");
    file.value = "";
    location.replace(location.pathname);
  });

  // A form that has come back from the server may have gained a picture there.
  if ("sent" in form.dataset) saveDraft();
  else restoreDraft();
})();
