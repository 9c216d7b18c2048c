// Reads a question or an explanation aloud, when its .read-aloud button is pressed.
//
// Only a voice that is on the device is used, since any other sends the text to its maker.
"use strict";

(() => {
  const SPEAKER = '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9v6h4l5 4V5L7 9zM15 9q3 3 0 6m3-9q6 6 0 12"/></svg>';
  const synthesis = window.speechSynthesis;
  const { lang, dataset } = document.documentElement;
  let reading = null; // the button whose text is being read
  let lastQuestion = null;

  // One for the reader's own country if there is one, and then the device's usual one.
  function bestVoice() {
    const tag = (voice) => voice.lang.replace("_", "-");
    const merit = (voice) => 2 * navigator.languages.includes(tag(voice)) + voice.default;
    const speaksIt = (voice) => voice.localService && tag(voice).split("-")[0] === lang.split("-")[0];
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

  // A question's words come with the page. The server puts an explanation's math into words.
  async function wordsOf(button) {
    if ("speech" in button.dataset) return button.dataset.speech;
    const copy = button.parentNode.cloneNode(true);
    for (const part of copy.querySelectorAll("a, button, .figure, .stats, .sign, #no-voice")) part.remove();
    for (const part of Array.from(copy.querySelectorAll("mfrac, msup, msqrt")).reverse()) part.replaceWith(onOneLine(part));
    for (const line of copy.querySelectorAll("p, li, h2, h3, strong, summary")) line.append("\n");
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
    lines.forEach((line, place) => {
      const choice = choices[place - lines.length + choices.length];
      const utterance = Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, rate: 0.9 });
      utterance.onstart = () => choice && choice.classList.add("being-read");
      utterance.onend = utterance.onerror = () => {
        if (choice) choice.classList.remove("being-read");
        if (place === lines.length - 1 && reading === button) stop();
      };
      synthesis.speak(utterance);
    });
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
