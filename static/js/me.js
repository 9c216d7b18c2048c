// The dressing room: one rack at a time, and a tapped part is shown at once and saved.
"use strict";

(() => {
  const XLINK = "http://www.w3.org/1999/xlink";
  const form = document.getElementById("character");
  const note = document.getElementById("note");
  const all = (selector) => Array.from(form.querySelectorAll(selector));
  let saving = Promise.resolve(); // one at a time, so that the last tap wins
  let isWaiting = false;

  // The offer is for a part that is being tried on: the open rack's, or else any.
  function showOffer() {
    const trying = form.querySelector(".open .locked :checked") || form.querySelector(".locked :checked");
    for (const offer of all(".offer")) offer.hidden = !trying || offer.id !== `offer-${trying.value}`;
    note.hidden = Boolean(trying);
  }

  function open(kind) {
    for (const rack of all(".rack")) rack.classList.toggle("open", rack.id === `rack-${kind}`);
    for (const tab of all("[data-kind]")) tab.setAttribute("aria-pressed", tab.dataset.kind === kind);
    showOffer();
  }

  function wear({ name, value, parentNode }) {
    if (name === "color") {
      const paint = parentNode.querySelector("[color]").getAttribute("color");
      for (const each of all("#model [color], .rack:not(#rack-color) [color]")) each.setAttribute("color", paint);
      return;
    }
    for (const side of ["", "_back"]) document.getElementById(`worn-${name}${side}`).setAttributeNS(XLINK, "xlink:href", `#part-${value}${side}`);
  }

  async function save() {
    isWaiting = false;
    const body = new URLSearchParams(new FormData(form));
    try {
      const { response } = await recess.request(form.action, { method: "POST", body, headers: { "Recess-Fragment": "1" } });
      if (response.status < 500 && response.status !== 204) return location.reload();
      if (!response.ok) throw new Error(response.statusText);
      recess.warn("");
      note.textContent = _("Saved. Looking good!");
    } catch (unreachable) {
      note.textContent = "";
      recess.warn(_("Can't reach Recess, so your character is not saved yet."));
      setTimeout(saveSoon, 3000);
    }
  }

  function saveSoon() {
    if (!isWaiting) saving = saving.then(save);
    isWaiting = true;
  }

  form.addEventListener("change", ({ target }) => {
    wear(target);
    showOffer();
    const offer = form.querySelector(".offer:not([hidden])");
    recess.announce(offer ? offer.textContent : "");
    const model = document.getElementById("model");
    model.classList.remove("changed");
    model.getBoundingClientRect(); // so that the hop starts again
    model.classList.add("changed");
    saveSoon();
  });

  form.addEventListener("click", ({ target }) => target.dataset.kind && open(target.dataset.kind));
  // Safari skips a hidden button, so Enter would press one that buys.
  form.addEventListener("keydown", (event) => event.key === "Enter" && event.target.type === "radio" && event.preventDefault());

  open(form.querySelector(".open input").name);
})();
