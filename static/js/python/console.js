// The console: what a program prints, the lines typed to it, and how it ended. All of it is text.
"use strict";

recess.python.openConsole = () => {
  const MAX_SHOWN = 200000; // characters, over all the answers of one run
  const ENDINGS = {
    stopped: _("Stopped."),
    stuck: _("Your code did not finish, so it was stopped. Look for a loop that never ends."),
    flooded: _("Your code printed so much that it was stopped. Look for a loop that never ends."),
    "too-deep": _("Your code went more calls deep than Python in this page can. That is a limit of the page, and a computer's Python goes deeper. Use a loop in place of the deepest calls, or run it on a computer."),
    crashed: _("Python stopped working while it ran your code, and has been started again."),
  };
  const QUIET = 2000; // how long a run may print nothing before the console says so
  const box = document.getElementById("console");
  let shown = 0;
  let hasReturned = false;
  let cancelReading = null;
  let quietTimer = null;

  function add(tag, className, textContent) {
    const element = Object.assign(document.createElement(tag), { className, textContent });
    box.append(element);
    return element;
  }

  // Translates one of the runner's sentences, which come as `as_data` in messages.py writes them.
  function translated(text) {
    if (Array.isArray(text?.parts)) return text.parts.map(translated).join(" ");
    if (typeof text?.english !== "string") return String(text);
    const values = Object.entries(text.arguments ?? {}).map(([name, value]) => [name, translated(value)]);
    return _(text.english, Object.fromEntries(values));
  }

  let isScrolling = false;
  function scrollToEnd() {
    if (isScrolling) return;
    isScrolling = true;
    requestAnimationFrame(() => {
      isScrolling = false;
      box.scrollTop = box.scrollHeight;
    });
  }

  function eraseLastLine() {
    for (let node; (node = box.lastChild)?.nodeType === Node.TEXT_NODE; node.remove()) {
      const kept = node.data.lastIndexOf("\n") + 1;
      shown -= node.length - kept;
      if (kept) return (node.data = node.data.slice(0, kept));
    }
  }

  // After a carriage return, as in a countdown, the next text takes the line's place.
  function write(text) {
    for (const piece of text.split(/(\r)/).filter(Boolean)) {
      if (piece !== "\r") {
        if (hasReturned && piece[0] !== "\n") eraseLastLine();
        box.append(piece);
        shown += piece.length;
      }
      hasReturned = piece === "\r";
    }
  }

  function endQuiet() {
    clearTimeout(quietTimer);
    box.querySelector(".still-running")?.remove();
  }

  function beginQuiet() {
    quietTimer = setTimeout(() => self.say(_("Still running. If it should have finished by now, press Stop."), "note still-running"), QUIET);
  }

  const self = {
    // Waits for a run, and says that it is still going whenever it is quiet for long.
    async during(running) {
      beginQuiet();
      const done = await running;
      endQuiet();
      quietTimer = null;
      return done;
    },

    clear() {
      box.replaceChildren();
      shown = 0;
    },

    get isEmpty() {
      return !box.textContent;
    },

    print(text) {
      if (quietTimer) {
        endQuiet();
        beginQuiet();
      }
      write(String(text));
      while (shown > MAX_SHOWN && box.childNodes.length > 1) {
        shown -= box.firstChild.textContent.length;
        box.firstChild.remove();
      }
      scrollToEnd();
    },

    // Recess's own words, as against the program's. `kind` is "note", "good" or "bad".
    say(sentence, kind = "note") {
      add("p", `said ${kind}`, translated(sentence));
      scrollToEnd();
    },

    showError({ traceback, advice }) {
      if (traceback) add("pre", "traceback", traceback).lang = "en";
      if (advice) self.say(advice, "bad");
      scrollToEnd();
    },

    // Says why a request ended, unless it came to its own end.
    explain({ state, error }) {
      if (error) self.showError(error);
      else if (Object.hasOwn(ENDINGS, state)) self.say(ENDINGS[state], state === "stopped" ? "note" : "bad");
    },

    // Resolves to the line that is typed, or to null if `cancel` is called first.
    readLine() {
      const form = add("form", "", "");
      const field = Object.assign(document.createElement("input"), {
        id: "console-input",
        maxLength: 1000,
        autocomplete: "off",
        spellcheck: false,
        enterKeyHint: "send",
      });
      const prompt = box.textContent.split("\n").pop().slice(-200).trim();
      field.setAttribute("aria-label", prompt || _("Your answer"));
      field.setAttribute("autocapitalize", "off");
      field.setAttribute("autocorrect", "off");
      form.append(field);
      field.focus();
      scrollToEnd();
      return new Promise((resolve) => {
        const finish = (line) => {
          cancelReading = null;
          if (line !== null) add("kbd", "", `${line}\n`);
          form.remove();
          resolve(line);
        };
        cancelReading = () => finish(null);
        form.addEventListener("submit", (event) => {
          event.preventDefault();
          event.stopPropagation();
          finish(field.value);
        });
      });
    },

    cancel: () => cancelReading?.(),
  };

  box.addEventListener("click", () => getSelection().isCollapsed && box.querySelector("input")?.focus());
  return self;
};
