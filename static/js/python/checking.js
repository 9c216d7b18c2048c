// Runs a task's dealt inputs on some code, and gathers the report that the server marks.
"use strict";

(() => {
  const PATIENCE = 4000; // for one call or run
  const STOPS = ["stuck", "flooded", "too-deep", "crashed"];
  const filesByUrl = new Map();

  // Makes the runner's request. If the word lists can't be fetched, the code runs without them.
  recess.python.request = async (action, { files_url: url, ...job }, source, rest = {}) => {
    if (url && !filesByUrl.has(url)) {
      const reply = await recess.request(url).catch(() => null);
      if (reply?.response.ok) filesByUrl.set(url, JSON.parse(reply.html));
    }
    return { ...job, do: action, source, files: filesByUrl.get(url) || {}, ...rest };
  };

  // Resolves to how the request ended, any error of each call or run, and the report. That is null
  // if the code did not start, or if Stop was pressed.
  recess.python.check = async (python, job, source, patience = PATIENCE) => {
    const report = { results: [], carried: "", transcripts: [], own_tests: null, playtest: [] };
    const errors = [];
    let hasStarted = false;
    const gather = (message) => {
      if (message.result || "transcript" in message) errors.push((message.result || message).detail);
      if (message.started) hasStarted = true;
      if (message.carried) report.carried = message.carried;
      if (message.result) report.results.push(message.result);
      if ("transcript" in message) report.transcripts.push(message.transcript);
      if (message.own_tests) report.own_tests = message.own_tests;
      if (message.playtest) report.playtest = message.playtest;
    };
    const done = await python.ask(await recess.python.request("check", job, source), gather, patience);
    const stop = STOPS.includes(done.state) ? done.state : null;
    const isComplete = hasStarted && (stop || done.state === "finished");
    return { done, errors, report: isComplete ? { ...report, stop } : null };
  };
})();
