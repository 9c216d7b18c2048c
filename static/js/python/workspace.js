// Joins the editor, the console and Python: the buttons Run, Stop, Step through and Check.
"use strict";

(async () => {
  if (!recess.python.isSupported) return;
  const TRACING = 8000; // how long a recording may take
  const FAILURES = {
    download: _("Python has not finished loading, since Recess can't be reached. Still trying…"),
    start: _("Python could not start in this browser. Reload the page, or use another browser or editor."),
  };
  const NOT_SENT = _("Can't reach Recess, so your code was not marked. Press Check again when the connection is back.");
  const REFUSED = _("Recess could not mark that. Reload the page, and press Check again.");
  const STUCK_AT_THE_TOP = _("Your code was stopped before anything could be checked. Look for a loop that never ends: press Run and then Stop, and it is pointed out.");
  const CHECKED_LOADED = _("The editor now has the code that was checked.");
  const CHANGED_SINCE = _("You have changed your code since that Check. These steps are of the new code.");
  const LOADED = _("That version is in the editor.");
  const LOADED_AND_KEPT = _("That version is in the editor. The code that it replaced is under Earlier versions.");

  const byId = (id) => document.getElementById(id);
  const { workspace, csrf } = byId("workspace").dataset;
  const { source: firstSource, job, saving: savingOptions, check: checkUrl } = JSON.parse(workspace);
  const loading = byId("loading");
  const [loadingText, progress] = loading.children;
  const saving = savingOptions && recess.python.openSaving(savingOptions, firstSource, csrf, adopt);
  const terminal = recess.python.openConsole();
  let python, editor, stepper;
  let isReady = false;
  let activity = null; // "running", "reading" while input() waits, or null
  let ending = Promise.resolve();
  let lastRun = null;
  let isAdopting = false;
  let handedCode = byId("handed-code")?.dataset.source;
  let studentsCode = firstSource;
  let beforeLoad = null; // the code that Undo brings back

  function updateButtons() {
    const canStart = isReady && activity !== "running";
    for (const id of ["run", "step", "check"]) if (byId(id)) byId(id).disabled = !canStart;
    byId("stop").disabled = !activity;
    loading.hidden = isReady;
  }

  function setActivity(now) {
    activity = now;
    updateButtons();
  }

  // Does one thing at a time. A program that only waits for input gives way.
  async function begin(action) {
    if (!isReady || activity === "running") return;
    terminal.cancel();
    await ending;
    if (activity) return;
    const pressed = document.activeElement;
    setActivity("running");
    stepper.close();
    editor.unmark();
    terminal.clear();
    ending = action(editor.source).finally(() => {
      setActivity(null);
      if (document.activeElement === document.body) recess.focusInPlace(pressed); // it was disabled
    });
  }

  function showEnd(done) {
    terminal.explain(done);
    editor.mark(done.error?.line, "error");
  }

  function showTests({ passed, line, text, given, error }) {
    if (passed) return terminal.say(_("Your tests pass."), "good");
    terminal.say(_("This test fails, on line {line}: {test}", { line, test: text }), "bad");
    if (given) terminal.say(_("Your code gives {value}", { value: given }), "bad");
    if (error) terminal.showError(error);
    editor.mark(error?.line ?? line, "error");
  }

  // input() can't wait in a worker, so each answer runs the program again with all so far.
  async function run(source) {
    const replay = { seed: crypto.getRandomValues(new Uint32Array(1))[0], answers: [], log: null };
    lastRun = { source, replay };
    recess.bringIntoView(byId("console"));
    for (;;) {
      const request = await recess.python.request("run", job, source, replay);
      let loop = null; // the line of the one that it has been in for a while
      const hear = (message) => {
        if (message.out) terminal.print(message.out);
        if (message.note) terminal.say(message.note);
        if ("loop" in message) loop = Number(message.loop);
      };
      const done = await terminal.during(python.ask(request, hear, null));
      replay.log = done.log ?? replay.log;
      if (done.state === "stopped" && loop) {
        terminal.say(_("Stopped. It was last in the loop on line {line}. If that loop should have ended by now, check what ends it.", { line: loop }));
        return editor.mark(loop, "step");
      }
      if (done.state !== "waiting") {
        showEnd(done);
        if (done.tests) showTests(done.tests);
        else if (done.state === "finished") terminal.say(terminal.isEmpty ? _("Finished, with nothing printed.") : _("Finished."));
        return;
      }
      setActivity("reading");
      const line = await terminal.readLine();
      if (line === null) return terminal.explain({ state: "stopped" });
      replay.answers.push(line);
      setActivity("running");
    }
  }

  async function trace(source, what, note) {
    const request = await recess.python.request("trace", job, source, { seed: 0, answers: [], log: null, ...what });
    const done = await python.ask(request, () => {}, TRACING);
    if (done.steps?.length) stepper.open(done, note);
    else if (done.state === "finished") terminal.say(_("There is nothing to step through yet."));
    else showEnd(done);
  }

  // A teacher steps through the code that was checked, and a student through what they have now.
  function stepThroughMiss(place, checked) {
    if (!isReady || activity === "running") return;
    if (!saving) replaceCode(checked, CHECKED_LOADED);
    const note = editor.source.trimEnd() === checked.trimEnd() ? "" : CHANGED_SINCE;
    begin((source) => trace(source, job.calls.length ? { place } : { answers: job.runs[place] }, note));
  }

  async function post(source, report) {
    const body = new URLSearchParams({ source, report: JSON.stringify(report), csrf_token: csrf });
    const { response, html } = await recess.request(checkUrl, { method: "POST", body, headers: { "Recess-Fragment": "1" } });
    if (response.status >= 500 || (response.status === 429 && html[0] !== "{")) throw new Error("try again");
    if (response.ok) return { html };
    return html[0] === "{" ? JSON.parse(html) : { error: REFUSED };
  }

  async function check(source) {
    saving.flush();
    const { done, report, errors } = await recess.python.check(python, job, source);
    if (!report) {
      if (done.state === "stuck") terminal.say(STUCK_AT_THE_TOP, "bad");
      else showEnd(done);
      terminal.say(done.error ? _("Your code did not start, so that cost you no try.") : _("That cost you no try."));
      return recess.bringIntoView(byId("console"));
    }
    recess.moving = true;
    const { html, error } = await post(source, report).catch(() => ({ error: NOT_SENT }));
    recess.moving = false;
    if (error) {
      terminal.say(error, "bad");
      return recess.bringIntoView(byId("console"));
    }
    recess.showStage(html);
    const crash = Array.from(document.querySelectorAll(".miss [data-step]"), (each) => errors[each.dataset.step]).find(Boolean);
    if (crash && editor.source === source) showEnd({ error: crash });
  }

  function onChange() {
    stepper?.close();
    byId("loaded").hidden = true;
    if (!isAdopting) saving?.changed(editor.source);
  }

  function adopt(source) {
    isAdopting = true;
    editor.source = source;
    isAdopting = false;
  }

  // A teacher who is watching gets the code of each new Check, unless they have been editing.
  function followStudent() {
    const latest = byId("handed-code")?.dataset.source;
    if (!latest || latest === handedCode) return;
    handedCode = latest;
    if (editor.source === studentsCode) editor.source = studentsCode = latest;
    else terminal.say(_("The student has checked newer code. Reload the page to see it."));
  }

  async function listVersions() {
    const list = byId("versions").lastElementChild;
    list.replaceChildren(); // or an old list could be replaced under the student's finger
    if (!byId("versions").open) return;
    await saving.flush();
    const reply = await recess.request(savingOptions.versions).catch(() => null);
    if (reply?.response.ok) list.innerHTML = reply.html;
    else list.textContent = _("Can't reach Recess just now.");
  }

  // Puts other code in the editor, with a button that undoes it.
  function replaceCode(source, sentence) {
    if (source.trimEnd() === editor.source.trimEnd()) return;
    beforeLoad = editor.source;
    editor.replace(source);
    saving?.changed(editor.source, [beforeLoad]);
    byId("loaded").firstElementChild.textContent = sentence;
    byId("loaded").hidden = false;
  }

  function loadVersion(source) {
    replaceCode(source, saving ? LOADED_AND_KEPT : LOADED);
    if (saving) byId("versions").open = false;
    recess.bringIntoView(byId("workspace"));
    byId("workspace").scrollTop = 0;
    if (!byId("loaded").hidden) recess.focusInPlace(byId("undo-load"));
  }

  // A teacher's editor saves nothing, so its code is carried over when the footer reloads the page.
  function carryOver() {
    const key = `editor:${location.pathname}`;
    const carried = recess.recall("sessionStorage", key);
    if (carried) editor.source = carried;
    recess.remember("sessionStorage", key, "");
    document.querySelector("footer").addEventListener("formdata", () => recess.remember("sessionStorage", key, editor.source));
  }

  let Python;
  try {
    [{ Python }, editor] = await Promise.all([
      import(recess.python.clientUrl),
      recess.python.openEditor(saving?.firstSource ?? firstSource, { onChange, onRun: () => begin(run) }),
    ]);
  } catch (unreachable) {
    loadingText.textContent = _("The editor could not be loaded. Check the connection, and reload the page.");
    progress.hidden = true;
    return;
  }
  stepper = recess.python.openStepper(editor, terminal);
  if (saving) saving.start();
  else carryOver();
  python = new Python(recess.python.runtime, {
    onProgress: (fraction) => (fraction < 1 ? (progress.value = fraction) : progress.removeAttribute("value")),
    onFailure(kind) {
      loadingText.textContent = FAILURES[kind];
      progress.hidden = kind === "start";
    },
    onReady(ready) {
      isReady = ready;
      if (ready) loadingText.textContent = _("Starting Python again…");
      updateButtons();
    },
  });
  python.start();

  byId("run").addEventListener("click", () => begin(run));
  byId("check")?.addEventListener("click", () => begin(check));
  byId("stop").addEventListener("click", () => (activity === "reading" ? terminal.cancel() : python.stop()));
  byId("step").addEventListener("click", () => begin((source) => trace(source, lastRun?.source === source && lastRun.replay)));
  document.addEventListener("click", ({ target }) => {
    const { step, load } = target.dataset;
    if (load !== undefined) loadVersion(target.parentNode.querySelector(".listing").textContent);
    if (step !== undefined) stepThroughMiss(Number(step), target.closest("[data-checked]").dataset.checked);
  });
  document.addEventListener("recess:stage", followStudent);
  byId("undo-load").addEventListener("click", () => editor.replace(beforeLoad));
  byId("versions")?.addEventListener("toggle", listVersions);
  if (byId("versions")?.open) listVersions(); // it was opened while the editor loaded
})();
