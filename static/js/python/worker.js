// The Web Worker in which Pyodide runs students' code. python.js is the page's side of it.
//
// The server joins pyodide.asm.mjs, pyodide.js and this into one module (app/web/runtime.py), under
// a Content-Security-Policy that lets it load nothing. So the first message holds Python's files.
// Each later one is a request. The runner's messages go back as JSON text, and ours as objects.

const MAX_MEMORY = 256 * 2 ** 20;
const WASM_PAGE = 2 ** 16;
const RUNNER_HOME = "/recess";
// What Pyodide needs once it has started: the language itself, a clock, randomness and text.
const NEEDED_GLOBALS = new Set(
  `AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Error
  EvalError FinalizationRegistry Float16Array Float32Array Float64Array Function Int16Array
  Int32Array Int8Array Intl JSON Map Math Number Object Promise Proxy RangeError ReferenceError
  Reflect RegExp Set String Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array
  Uint8ClampedArray WeakMap WeakRef WeakSet WebAssembly globalThis isFinite isNaN parseFloat
  parseInt TextDecoder TextEncoder console crypto performance`.split(/\s+/),
);

const post = self.postMessage.bind(self);
let handle = null;
let ranOutOfMemory = false;

// Refuses to grow past the cap, which Python reports as a MemoryError.
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE <= MAX_MEMORY) return grow.call(this, pages);
    ranOutOfMemory = true;
    throw new RangeError("Python has used all of its memory.");
  };
}

// Deletes the browser's APIs, which `import js` would offer. The policy closes the network, but not
// storage, timers or channels to other workers.
function removeGlobals() {
  for (let owner = self; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!NEEDED_GLOBALS.has(name)) Reflect.deleteProperty(owner, name);
    }
  }
}

async function loadPython(files) {
  const { fetch } = self;
  self.fetch = async (url) => {
    const headers = { "Content-Type": "application/wasm" }; // which only the wasm's reader checks
    return new Response(files[String(url).split("/").pop()], { headers });
  };
  try {
    return await self.loadPyodide({
      indexURL: "/",
      createPyodideModule: _createPyodideModule,
      // The runner captures what is printed. Anything else would pile up in the browser's console.
      stdout: () => {},
      stderr: () => {},
    });
  } finally {
    self.fetch = fetch;
  }
}

function importRunner(pyodide, sources) {
  for (const [path, text] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`${RUNNER_HOME}/app/${path.split("/")[0]}`);
    pyodide.FS.writeFile(`${RUNNER_HOME}/app/${path}`, text);
  }
  pyodide.pyimport("sys").path.append(RUNNER_HOME);
  return pyodide.pyimport("app.runner.jobs").handle;
}

async function boot(files) {
  try {
    capMemory();
    const sources = JSON.parse(new TextDecoder().decode(files["runner.json"]));
    handle = importRunner(await loadPython(files), sources);
    removeGlobals();
    post({ event: "ready" });
  } catch (error) {
    console.error(error);
    post({ event: "crashed" });
  }
}

function answer(request) {
  try {
    handle(request, (text) => post(`${text}`));
    post({ event: "ended", ranOutOfMemory });
  } catch (error) {
    console.error(error);
    // The browser's own stack has overflowed: a RangeError, or in Firefox an InternalError.
    const isTooDeep = /^(RangeError: .*call stack|InternalError: too much recursion)/.test(error);
    post({ event: isTooDeep ? "too-deep" : "crashed" });
  }
}

self.onmessage = ({ data }) => (handle ? answer(data) : boot(data));
