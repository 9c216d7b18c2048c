// Decides, before the page is drawn, whether this browser can run Python. With data-preload, it also
// fetches the runtime into the browser's cache, for a page that leads to a programming task.
//
// Only this script of the folder must parse in an old browser.
"use strict";

(() => {
  const { runtime, client, preload } = document.currentScript.dataset;

  // Pyodide has static blocks in its classes, which can't be tried without eval. Safari got them
  // in 16.4, together with lookbehind.
  function hasLookbehind() {
    try {
      return new RegExp("(?<=a)b").test("ab");
    } catch (tooOld) {
      return false;
    }
  }

  // One file at a time, which leaves the browser's other connections free for the page.
  async function fetchRuntime() {
    for (const url of Object.values(recess.python.runtime.files)) {
      const reader = (await fetch(url, { priority: "low" })).body.getReader();
      while (!(await reader.read()).done); // only a file that was read to its end is cached
    }
  }

  // Pyodide needs WebAssembly's exceptions too, and toSorted came at about the time of the rest.
  const isSupported = Boolean(window.WebAssembly && WebAssembly.Tag && [].toSorted && hasLookbehind());
  recess.python = { isSupported, runtime: JSON.parse(runtime), clientUrl: client };
  document.documentElement.classList.add(isSupported ? "python" : "too-old");

  // If this fails, the task's own page fetches what is missing.
  if (isSupported && preload !== undefined) window.addEventListener("load", () => fetchRuntime().catch(() => {}));
})();
