// Shows two versions of a student's code side by side, and has them choose one.
"use strict";

// Resolves to the source that is chosen.
recess.python.chooseVersion = (here, saved) => {
  const DEAF = 700; // a tap or a key this soon was meant for the editor
  const dialog = document.getElementById("conflict");
  const sources = { here, saved };
  const linesOf = (source) => source.trimEnd().split("\n");

  function list(name, other) {
    const shared = new Set(linesOf(other));
    const listing = dialog.querySelector(`#conflict-${name} .listing`);
    listing.replaceChildren(...linesOf(sources[name]).flatMap((textContent) => {
      const line = document.createElement("span");
      line.append(shared.has(textContent) ? textContent : Object.assign(document.createElement("mark"), { textContent }));
      return [line, "\n"];
    }));
    const first = listing.querySelector("mark");
    listing.scrollTop = first ? first.offsetTop - 2 * first.offsetHeight : 0;
  }

  dialog.showModal();
  dialog.querySelector("h2").focus();
  list("here", saved);
  list("saved", here);
  const buttons = dialog.querySelectorAll("button");
  for (const button of buttons) button.disabled = true;
  setTimeout(() => buttons.forEach((button) => (button.disabled = false)), DEAF);

  return new Promise((resolve) => {
    dialog.onclose = () => dialog.showModal(); // Escape is no choice
    for (const button of buttons) {
      button.onclick = () => {
        dialog.onclose = null;
        dialog.close();
        resolve(sources[button.value]);
      };
    }
  });
};
