// Recheck: runs each student's code in a worker of its own, and has the server judge what it gave.
// It starts by itself on a page of marks. Each finding is stored, so leaving the page loses nothing.
"use strict";

(() => {
  if (!recess.python.isSupported) return;
  const PATIENCE = 10000; // more than a student's Check allows, since their computer may be faster
  const NOT_REACHED = _("Can't reach Recess, so Recheck stopped. Reload the page when the connection is back.");
  const NO_PYTHON = _("Python could not start in this browser, so Recheck stopped.");
  const byId = (id) => document.getElementById(id);
  const say = (sentence) => (byId("recheck-said").textContent = sentence);
  const { due, csrf } = byId("rechecks").dataset;
  let python = null;
  let hasPythonFailed = false;
  let isBusy = false;

  async function fetchJson(url, options) {
    const { response, html } = await recess.request(url, options);
    if (response.status === 404) return null; // the work was removed meanwhile
    if (!response.ok) throw new Error(`Recess answered ${response.status}.`);
    return JSON.parse(html);
  }

  // Resolves to the reports on the student's own inputs and on new ones, or to why there are none.
  async function runVersion({ own, fresh }, source) {
    python.replace();
    const reports = {};
    for (const [name, job] of Object.entries({ own, fresh })) {
      const { done, report } = await recess.python.check(python, job, source, PATIENCE);
      if (hasPythonFailed) throw new Error("Python did not start.");
      if (!report) return { error: done.error ? `${done.error.kind}: ${done.error.message}`.slice(0, 400) : "" };
      reports[name] = JSON.stringify(report).slice(0, 400001);
    }
    return reports;
  }

  // Tries a student's versions until one agrees, and has the server store the best.
  async function recheck(url) {
    const work = await fetchJson(url);
    if (!work) return;
    const judge = (sent) => fetchJson(url, { method: "POST", body: new URLSearchParams({ ...sent, ...work.echo, csrf_token: csrf }) });
    let best = { rank: -1, reports: {} };
    for (const source of work.sources) {
      const reports = await runVersion(work, source);
      const judged = await judge(reports);
      if (!judged || judged.is_stored) return;
      if (judged.rank > best.rank) best = { rank: judged.rank, reports };
    }
    await judge({ ...best.reports, is_last: "yes" });
  }

  // Brings in the parts of the page that show the findings, but for one that is being read.
  async function showFindings() {
    const { response, html } = await recess.request(location.href);
    if (!response.ok) throw new Error(`Recess answered ${response.status}.`);
    const latest = new DOMParser().parseFromString(html, "text/html");
    if (!latest.getElementById("rechecks")) say(_("All the code has been rechecked, and no mark is in doubt."));
    for (const id of ["rechecks", "marks", "coders"]) {
      const [old, found] = [byId(id), latest.getElementById(id)];
      if (old && found && !old.querySelector("details[open]")) old.replaceWith(found);
    }
    recess.announce(byId("recheck-said").textContent);
  }

  async function recheckAll(urls) {
    const { Python } = await import(recess.python.clientUrl);
    python ||= new Python(recess.python.runtime, {
      onFailure: (kind) => (kind === "start" ? (hasPythonFailed = true) : say(_("Can't reach Recess. Still trying…"))),
    });
    for (const [place, url] of urls.entries()) {
      say(_("Running each student's code in this browser: {number} of {total}…", { number: place + 1, total: urls.length }));
      await recheck(url);
    }
    await showFindings();
  }

  async function start(urls) {
    if (isBusy || !urls.length) return;
    [isBusy, hasPythonFailed] = [true, false];
    await recheckAll(urls).catch(() => say(hasPythonFailed ? NO_PYTHON : NOT_REACHED));
    python?.close();
    isBusy = false;
  }

  document.addEventListener("click", ({ target }) => target.id === "recheck" && start(JSON.parse(target.dataset.all)));
  start(JSON.parse(due));
})();
