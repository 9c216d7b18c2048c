// Moves a browser from the server's address to its .local name, if this device can reach that.
// There their cookie outlives a change of address.
"use strict";

(() => {
  const { probe, target } = document.currentScript.dataset;
  let isInUse = false; // then the next page tries again
  for (const type of ["input", "click", "submit"]) {
    document.addEventListener(type, () => (isInUse = true), true);
  }

  function move({ response }) {
    if (response.ok && !isInUse) location.replace(target + location.hash);
  }
  recess.request(probe).then(move, () => {}); // elsewhere the address goes on working
})();
