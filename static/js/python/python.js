// Python for a page: downloads Pyodide, starts it in a worker (worker.js), and sends it requests.
//
// The worker runs anybody's code, so nothing that it says is trusted. It is ended and replaced
// whenever it misbehaves. This file keeps to ES2017, so that a browser too old to run Python can
// still import it.

const TICK = 100; // milliseconds, as are all the times here
const STALLED_AFTER = 20000;
const LONGEST_RETRY_WAIT = 10000;
const BOOT_LIMIT = 90000;
const SPARE_AFTER = 500;
const MAX_MESSAGES = 20000; // in one request
const MAX_CHARACTERS = 8000000; // in all of those together
const WORKER = "worker.js";

/** Calls `onExpired` after `limit`, not counting time asleep or in a hidden tab. */
class Watchdog {
  constructor(limit, onExpired) {
    this.reset();
    this.timer = setInterval(() => {
      if (!document.hidden) this.waited += TICK;
      if (this.waited < limit) return;
      this.cancel();
      onExpired();
    }, TICK);
  }

  reset() {
    this.waited = 0;
  }

  cancel() {
    clearInterval(this.timer);
  }
}

/** Fetches a file's bytes, or null if the server has no such file. Throws if it drops or stalls. */
async function fetchBytes(url, onReceived) {
  const controller = new AbortController();
  const watchdog = new Watchdog(STALLED_AFTER, () => controller.abort());
  try {
    const response = await fetch(url, { signal: controller.signal });
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    const reader = response.body.getReader();
    const chunks = [];
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push([part.value, length]);
      length += part.value.length;
      watchdog.reset();
      onReceived(length);
    }
    const bytes = new Uint8Array(length);
    for (const [chunk, offset] of chunks) bytes.set(chunk, offset);
    return bytes;
  } finally {
    watchdog.cancel();
  }
}

/** Like `fetchBytes`, but tries again for as long as it takes. */
async function download(url, onReceived, onDropped) {
  for (let wait = 1000; ; wait = Math.min(2 * wait, LONGEST_RETRY_WAIT)) {
    try {
      return await fetchBytes(url, onReceived);
    } catch (error) {
      onDropped();
      // At random, so that a class whose Wi-Fi comes back does not ask all at once.
      await new Promise((resolve) => setTimeout(resolve, wait * (0.5 + Math.random() / 2)));
    }
  }
}

function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Returns the object that a text holds as JSON, or null. */
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : null;
  } catch (error) {
    return null;
  }
}

/**
 * One worker, from its boot to its end. Its state is "booting", "idle", "busy" or "closed".
 * `onChange` is called when it has booted or failed to, and when it is closed for speaking unasked.
 */
class Sandbox {
  constructor(onChange) {
    this.onChange = onChange;
    this.state = "booting";
    this.isUsed = false;
  }

  boot(url, files) {
    if (this.state === "closed") return;
    this.worker = new Worker(url, { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = this.worker.onmessageerror = (event) => {
      event.preventDefault();
      this.receive({ event: "crashed" });
    };
    this.watchdog = new Watchdog(BOOT_LIMIT, () => this.fail());
    this.worker.postMessage(files);
  }

  /** Starts a request. `onDone` is called once, with how it ended. */
  run({ text, onMessage, patience }, onDone) {
    this.state = "busy";
    this.isUsed = true;
    this.request = { onMessage, onDone, messages: 0, characters: 0, done: null };
    this.watchdog = patience ? new Watchdog(patience, () => this.abort("stuck")) : null;
    this.worker.postMessage(text);
  }

  receive(data) {
    if (this.state === "busy") {
      this.receiveAnswer(data);
    } else if (this.state === "booting" && isObject(data) && data.event === "ready") {
      this.watchdog.cancel();
      this.state = "idle";
      this.onChange();
    } else if (this.state !== "closed") {
      this.fail();
    }
  }

  receiveAnswer(data) {
    const { request } = this;
    request.messages += 1;
    request.characters += typeof data === "string" ? data.length : 0;
    if (request.messages > MAX_MESSAGES || request.characters > MAX_CHARACTERS) {
      this.abort("flooded");
    } else if (typeof data === "string") {
      this.receiveFromRunner(parseObject(data));
    } else if (isObject(data) && data.event === "ended") {
      this.finish(data.ranOutOfMemory);
    } else if (isObject(data) && ["too-deep", "crashed"].includes(data.event)) {
      this.abort(data.event);
    }
  }

  receiveFromRunner(message) {
    if (!message) return;
    if (!("done" in message)) {
      if (this.watchdog) this.watchdog.reset();
      this.request.onMessage(message);
    } else if (isObject(message.done) && typeof message.done.state === "string") {
      // Held until the runner returns, so that code can't claim to be done and go on running.
      this.request.done = message.done;
    }
  }

  finish(ranOutOfMemory) {
    const { done, onDone } = this.request;
    if (!done) return this.abort("crashed");
    if (this.watchdog) this.watchdog.cancel();
    this.state = "idle";
    if (ranOutOfMemory || (done.error && done.error.kind === "MemoryError")) this.close();
    return onDone(done);
  }

  abort(state) {
    this.close();
    this.request.onDone({ state });
  }

  fail() {
    this.close();
    this.onChange();
  }

  close() {
    this.state = "closed";
    if (this.watchdog) this.watchdog.cancel();
    if (this.worker) this.worker.terminate();
  }
}

export class Python {
  /**
   * `runtime` is what `python_runtime()` gives a template. The listeners are all optional:
   * - `onProgress(fraction)`, as the files arrive;
   * - `onReady(isReady)`, false while a worker is being replaced and true once one is ready;
   * - `onFailure(kind)`: "download", which is tried again, or "start", which waits for the next
   *   call of `start` or `ask`.
   */
  constructor(runtime, listeners = {}) {
    const ignore = () => {};
    Object.assign(this, { onProgress: ignore, onReady: ignore, onFailure: ignore }, listeners);
    this.runtime = runtime;
    this.downloading = null;
    this.sandbox = null;
    this.spare = null;
    this.keepsSpare = false;
    this.isReady = false;
    this.waiting = [];
  }

  /** Downloads and boots Python, unless that has begun. */
  start() {
    if (!this.sandbox) this.sandbox = this.launch();
  }

  /**
   * Sends a request to the runner (app/runner/jobs.py), once Python is ready and earlier requests
   * have ended. `onMessage` gets each of its messages but the last. `patience` is the time allowed
   * between two messages, or null for no limit.
   *
   * Resolves to the runner's `done`, or else to a `state` alone: "stopped", "stuck", "flooded",
   * "too-deep" or "crashed". It never rejects.
   */
  ask(request, onMessage = () => {}, patience = null) {
    return new Promise((resolve) => {
      this.waiting.push({ text: JSON.stringify(request), onMessage, patience, resolve });
      this.start();
      this.advance();
    });
  }

  /** Ends the running request, and any that wait. */
  stop() {
    this.dismissWaiting("stopped");
    if (this.sandbox && this.sandbox.state === "busy") this.sandbox.abort("stopped");
  }

  /** Stops, and makes sure that the next request gets a worker in which nothing has run. */
  replace() {
    this.keepsSpare = true;
    this.stop();
    this.start();
    if (this.sandbox.isUsed) this.sandbox.close();
    this.advance();
  }

  /** Ends every worker, to give its memory back. The next request starts Python again. */
  close() {
    this.stop();
    for (const each of [this.sandbox, this.spare]) if (each) each.close();
    this.sandbox = this.spare = null;
    this.keepsSpare = false;
  }

  /** Does whatever is due: replaces a closed worker, boots a spare, or sends the next request. */
  advance() {
    if (this.spare && this.spare.state === "closed") {
      this.spare = null;
      this.keepsSpare = false; // this device may have no room for two
    }
    if (this.sandbox && this.sandbox.state === "closed") this.retire();
    if (!this.sandbox || this.sandbox.state !== "idle") return;
    if (this.keepsSpare) this.bootSpare();
    if (this.waiting.length) this.send(this.waiting.shift());
    this.setReady(true);
  }

  retire() {
    if (this.sandbox.isUsed) {
      this.sandbox = this.spare || this.launch();
      this.spare = null;
      this.setReady(false);
    } else {
      // It failed with no student's code to blame, so another would probably fail too.
      this.sandbox = null;
      this.dismissWaiting("crashed");
      this.setReady(false);
      this.onFailure("start");
    }
  }

  send(request) {
    // A slow request may well be stopped. A spare costs too much memory to keep for quick ones.
    const slow = setTimeout(() => this.bootSpare(), SPARE_AFTER);
    this.sandbox.run(request, (done) => {
      clearTimeout(slow);
      request.resolve(done);
      this.advance();
    });
  }

  bootSpare() {
    if (!this.spare) this.spare = this.launch();
  }

  launch() {
    const sandbox = new Sandbox(() => this.advance());
    this.fetchFiles()
      .then((files) => sandbox.boot(this.runtime.files[WORKER], files))
      .catch((error) => {
        console.error(error);
        sandbox.fail();
      });
    return sandbox;
  }

  /** Returns the files that a worker boots from, and has its script in the browser's cache. */
  async fetchFiles() {
    if (this.downloading) {
      // In case the cache has lost it: `new Worker` can't tell a dropped connection from a fault.
      await this.downloadOne(WORKER, () => {});
    }
    if (!this.downloading) {
      this.downloading = this.downloadAll();
      this.downloading.catch(() => (this.downloading = null));
    }
    return this.downloading;
  }

  async downloadAll() {
    const files = {};
    const received = {};
    const fetchOne = async (name) => {
      files[name] = await this.downloadOne(name, (length) => {
        received[name] = length;
        this.onProgress(Object.values(received).reduce((a, b) => a + b) / this.runtime.size);
      });
    };
    await Promise.all(Object.keys(this.runtime.files).map(fetchOne));
    delete files[WORKER];
    return files;
  }

  async downloadOne(name, onReceived) {
    const url = this.runtime.files[name];
    const bytes = await download(url, onReceived, () => this.onFailure("download"));
    if (!bytes) throw new Error(`${url} is gone. Recess may have been updated since this page.`);
    return bytes;
  }

  dismissWaiting(state) {
    for (const { resolve } of this.waiting.splice(0)) resolve({ state });
  }

  setReady(isReady) {
    if (isReady === this.isReady) return;
    this.isReady = isReady;
    this.onReady(isReady);
  }
}
