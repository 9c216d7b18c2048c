// Steps through a recorded run, forward and back: the line, the variables and the output so far.
"use strict";

recess.python.openStepper = (editor, terminal) => {
  const byId = (id) => document.getElementById(id);
  const [panel, range] = [byId("stepper"), byId("step-range")];
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const workspace = byId("workspace");
  let trace = null;
  let note = "";

  function describe({ line, function: name, returned, raised }) {
    if (raised) return _("Line {line} raises {error}", { line, error: raised });
    if (returned !== null) return name ? _("{name} returns {value}", { name, value: returned }) : _("The program ends.");
    return name ? _("Line {line} is next, in {name}.", { line, name }) : _("Line {line} is next.", { line });
  }

  function sayHowItEnded() {
    if (trace.state === "cut") terminal.say(_("Only the first {count} steps were recorded.", { count: trace.steps.length }));
    else if (trace.state === "waiting") terminal.say(_("It waits for an answer here. Run it and type your answers, and then step through that run."));
    else terminal.explain(trace);
  }

  function show(place) {
    const last = trace.steps.length - 1;
    range.value = place = Math.min(Math.max(place, 0), last);
    const step = trace.steps[place];
    editor.mark(step.line, step.raised ? "error" : "step");
    byId("step-said").textContent = _("Step {number} of {total}.", { number: place + 1, total: last + 1 }) + ` ${describe(step)}`;
    byId("variables").replaceChildren(...step.variables.map(([name, value]) => {
      const pair = document.createElement("div");
      pair.append(element("dt", name), element("dd", value));
      return pair;
    }));
    terminal.clear();
    if (note) terminal.say(note);
    terminal.print(Array.from(trace.output).slice(0, place < last ? step.printed : undefined).join(""));
    if (place === last) sayHowItEnded();
  }

  function close() {
    if (!trace) return;
    trace = null;
    panel.hidden = true;
    workspace.classList.remove("stepping");
    editor.unmark();
  }

  range.addEventListener("input", () => show(range.valueAsNumber));
  byId("step-back").addEventListener("click", () => show(range.valueAsNumber - 1));
  byId("step-forward").addEventListener("click", () => show(range.valueAsNumber + 1));
  byId("step-close").addEventListener("click", () => {
    close();
    byId("step").focus();
  });

  return {
    close,

    // The workspace then fills one screen, and its parts keep their sizes from step to step.
    open(recorded, sentence = "") {
      [trace, note] = [recorded, sentence];
      range.max = trace.steps.length - 1;
      panel.hidden = false;
      workspace.classList.add("stepping");
      show(0);
      recess.bringIntoView(workspace);
      recess.focusInPlace(range);
    },
  };
};
