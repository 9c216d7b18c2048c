// Reads a question or an explanation aloud, when its .read-aloud button is pressed.
//
// Only a voice that is on the device is used, since any other sends the text to its maker.
"use strict";

(() => {
  const SPEAKER = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9v6h4l5 4V5L7 9zM15 9q3 3 0 6m3-9q6 6 0 12"/></svg>';
  // Invisible marks, as in speech.py, around words that are English for all, or are a teacher's.
  const [ENGLISH, TEACHERS, END] = ["\u2066", "\u2068", "\u2069"];
  const synthesis = window.speechSynthesis;
  const { lang, dataset } = document.documentElement;
  let reading = null; // the button whose text is being read
  let lastQuestion = null;

  // One for the reader's own country if there is one, and then the device's usual one.
  function bestVoice(language = lang) {
    const tag = (voice) => voice.lang.replace("_", "-");
    const merit = (voice) => 2 * navigator.languages.includes(tag(voice)) + voice.default;
    const speaksIt = (voice) => voice.localService && tag(voice).split("-")[0] === language.split("-")[0];
    return synthesis.getVoices().filter(speaksIt).sort((one, other) => merit(other) - merit(one))[0];
  }

  // A browser lists its voices some time after it is first asked.
  async function findVoice() {
    for (let tries = 0; synthesis && tries < 15 && !bestVoice(); tries++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return synthesis && bestVoice();
  }

  // Writes a part of a teacher's formula as it would be typed.
  function onOneLine(part) {
    const term = (text) => (/^\w+$/.test(text) ? text : `(${text})`);
    const [first, second] = Array.from(part.childNodes, (each) => each.textContent);
    if (part.localName === "msqrt") return `√${term(part.textContent)}`;
    return part.localName === "msup" ? `${first}^${term(second)}` : ` ${term(first)}/${term(second)}`;
  }

  function mark(parts, start) {
    for (const part of parts) part.textContent = part.textContent.replace(/\S.*/g, `${start}$&${END}`);
  }

  // Splits a line where its language changes. English has a voice of its own, if the device has one.
  function utterancesOf(line, usual) {
    const english = bestVoice("en");
    const parts = english ? line.split(new RegExp(`${ENGLISH}(.*?)${END}`)) : [line];
    const utterances = parts.map((part, place) => {
      const voice = place % 2 ? english : usual;
      const text = part.replace(/[\u2066-\u2069]/g, "");
      return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
    });
    // A voice would name punctuation that is left by itself.
    return parts.length > 1 ? utterances.filter(({ text }) => /[^\s.,;:?!“”«»]/.test(text)) : utterances;
  }

  // A question's words come with the page. The server puts an explanation's math into words.
  async function wordsOf(button) {
    if ("speech" in button.dataset) return button.dataset.speech;
    const copy = button.parentNode.cloneNode(true);
    for (const part of copy.querySelectorAll("a, button, pre, [hidden], .figure, .stats, .sign, #no-voice")) part.remove();
    for (const part of Array.from(copy.querySelectorAll("mfrac, msup, msqrt")).reverse()) part.replaceWith(onOneLine(part));
    for (const line of copy.querySelectorAll("p, li, h2, h3, strong, summary, br")) line.append("\n");
    if (copy.querySelector(".written")) mark(copy.querySelectorAll("bdi"), TEACHERS);
    if (lang !== "en") mark(copy.querySelectorAll("[lang=en]"), ENGLISH);
    const text = copy.textContent.replace(/\s*\n\s*/g, "\n").trim().slice(0, 4000);
    try {
      const { response, html } = await recess.request("/speech", { method: "POST", body: new URLSearchParams({ text }) });
      return response.ok ? html : text;
    } catch (unreachable) {
      return text;
    }
  }

  function stop() {
    if (reading && synthesis) synthesis.cancel();
    reading = null;
    for (const each of document.querySelectorAll(".being-read")) each.classList.remove("being-read");
  }

  function sayThereIsNoVoice(button) {
    const textContent = _("This device has no voice of its own for this language, so it can't read aloud. Ask your teacher to add one in its settings.");
    for (const old of document.querySelectorAll("#no-voice")) old.remove();
    button.before(Object.assign(document.createElement("p"), { id: "no-voice", className: "notice", textContent }));
    recess.announce(textContent);
  }

  async function read(button, wasPressed) {
    stop();
    reading = button;
    button.classList.add("being-read");
    const [voice, words] = await Promise.all([findVoice(), wordsOf(button)]);
    if (reading !== button) return;
    if (!voice) {
      stop();
      if (wasPressed) sayThereIsNoVoice(button);
      return;
    }
    // A question's last lines are its choices, and each lights up as it is read.
    const lines = words.split("\n");
    const choices = button.id ? document.querySelectorAll("#stage .option, #show .option") : [];
    const queue = [];
    lines.forEach((line, place) => {
      const choice = choices[place - lines.length + choices.length];
      for (const utterance of utterancesOf(line, voice)) {
        utterance.onstart = () => choice && choice.classList.add("being-read");
        utterance.onend = utterance.onerror = () => {
          if (choice) choice.classList.remove("being-read");
          if (utterance === queue[queue.length - 1] && reading === button) stop();
        };
        queue.push(utterance);
      }
    });
    for (const utterance of queue) synthesis.speak(utterance);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".read-aloud");
    if (!button) return;
    if (button === reading) return stop();
    // iOS speaks only if it begins to within the tap.
    if (synthesis) synthesis.speak(new SpeechSynthesisUtterance(""));
    read(button, true);
  });

  recess.onStage(() => {
    for (const each of document.querySelectorAll("[data-explains]")) {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "read-aloud" });
      button.setAttribute("aria-label", _("Read this aloud"));
      each.removeAttribute("data-explains");
      each.prepend(button);
    }
    for (const button of document.querySelectorAll(".read-aloud:empty")) button.innerHTML = SPEAKER;
  });

  // A page that is only redrawn goes on reading. A new question stops that, and may be read itself.
  recess.onStage(() => {
    const button = document.getElementById("read-aloud");
    const turn = document.querySelector("[name=turn]");
    const question = button && [button.dataset.speech, turn && turn.value].join();
    if (question === lastQuestion) return;
    lastQuestion = question;
    stop();
    if (button && turn && (dataset.aids || "").includes("speech")) read(button, false);
  });

  window.addEventListener("pagehide", stop);
})();
