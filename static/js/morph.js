// Updates a pushed part that has data-morph in place, so that its drawings glide and never restart.
//
// An element stays if its id does, or with none, if its tag and place do. So an element with a new id
// is a new one, and plays its animation once. Each data-var-NAME is copied to the property --NAME.
"use strict";

(() => {
  function copyVariables(element) {
    for (const { name, value } of element.attributes) {
      if (name.startsWith("data-var-")) element.style.setProperty(`--${name.slice(9)}`, value);
    }
  }

  function copyAttributes(old, fresh) {
    for (const { name } of Array.from(old.attributes)) {
      if (name !== "style" && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
  }

  // Text is always new, and so is a clock, which remembers when it ends.
  const isTwin = (old, fresh) => old.attributes && !old.hasAttribute("data-seconds") && old.nodeName === fresh.nodeName && old.id === fresh.id;

  function morph(old, fresh) {
    copyAttributes(old, fresh);
    const unused = new Set(old.childNodes);
    const wanted = Array.from(fresh.childNodes, (child) => {
      const twin = Array.from(unused).find((each) => isTwin(each, child));
      if (!twin) return child;
      unused.delete(twin);
      morph(twin, child);
      return twin;
    });
    for (const each of unused) each.remove();
    // A node that is moved restarts its animation, so one that is in place is left alone.
    wanted.forEach((each, place) => old.childNodes[place] === each || old.insertBefore(each, old.childNodes[place] || null));
  }

  const copyAllVariables = () => document.querySelectorAll("main *").forEach(copyVariables);
  recess.onStage(copyAllVariables);

  recess.morph = (old, fresh) => {
    morph(old, fresh);
    copyAllVariables();
  };
})();
