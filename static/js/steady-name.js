// Moves a newcomer from the server's address to its .local name, if this device can reach that.
// There their cookie outlives a change of address.
"use strict";

(() => {
  const probe = new URL(document.currentScript.dataset.probe);
  let isInUse = false; // then the next page tries again
  for (const type of ["input", "click", "submit"]) {
    document.addEventListener(type, () => (isInUse = true), true);
  }

  function move({ response }) {
    const { pathname, search, hash } = location;
    if (response.ok && !isInUse) location.replace(probe.origin + pathname + search + hash);
  }
  recess.request(probe.href).then(move, () => {}); // elsewhere the address goes on working
})();
