// Make 24's cards: tap a card, a sign and another card, and they merge. A last card of 24 sends
// its calculation as the answer. Nothing here knows a solution.
"use strict";

(() => {
  const FLIGHT = 380; // milliseconds, for the last two cards to meet
  const OPERATIONS = {
    "+": (a, b) => [a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom],
    "−": (a, b) => [a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom],
    "×": (a, b) => [a.top * b.top, a.bottom * b.bottom],
    "÷": (a, b) => [a.top * b.bottom, a.bottom * b.top],
  };

  const byId = (id) => document.getElementById(id);
  const buttons = () => Array.from(document.querySelectorAll("[data-card]"));
  const storageKey = () => `cards:${location.pathname}`;
  const gcd = (a, b) => (b ? gcd(b, a % b) : Math.abs(a));
  const exact = ({ top, bottom }) => (bottom === 1 ? `${top}` : `${top}/${bottom}`);
  const shown = (card) => exact(card).replace("-", "−");
  const spoken = (card) => (card.bottom === 1 ? shown(card) : _("{top} over {bottom}", card));

  let steps = []; // each is [the first card's place, a sign, the second card's place]
  let chosen = null;
  let sign = null;
  let pointed = [];
  let sendSoon = null;

  function merged(first, sign, second) {
    const [top, bottom] = OPERATIONS[sign](first, second);
    const common = gcd(top, bottom) * Math.sign(bottom);
    const runsOn = !first.sign || "+−".includes(first.sign) === "+−".includes(sign);
    const text = `${runsOn ? first.text : `(${first.text})`} ${sign} ${second.sign ? `(${second.text})` : second.text}`;
    return { top: top / common, bottom: bottom / common, sign, text };
  }

  // The card at each place. One that has been merged has the place that it went `into`.
  function table() {
    const cards = buttons().map(({ dataset }) => ({ top: Number(dataset.card), bottom: 1, text: dataset.card }));
    for (const [from, sign, to] of steps) {
      cards[to] = merged(cards[from], sign, cards[to]);
      cards[from].into = to;
    }
    return cards;
  }

  const inPlay = () => table().filter((card) => !("into" in card));
  const isMade = () => inPlay().map(exact).join() === "24";

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  function face(card) {
    if (card.bottom === 1) return element("span", "", shown(card));
    const halves = [Math.abs(card.top), card.bottom].map((half) => element("span", "", half));
    return element("span", "stacked-value", card.top < 0 ? "−" : "", element("span", "fraction", ...halves));
  }

  function draw() {
    const unmarked = pointed.slice();
    table().forEach((card, place) => {
      const button = buttons()[place];
      const { into = place } = card;
      const hinted = into === place ? unmarked.indexOf(exact(card)) : -1;
      if (hinted >= 0) unmarked.splice(hinted, 1);
      button.textContent = "";
      button.append(face(card), element("small", "", card.sign ? card.text : ""));
      button.disabled = into !== place;
      button.setAttribute("aria-label", spoken(card));
      button.setAttribute("aria-pressed", place === chosen);
      button.dataset.waiting = (place === chosen && sign) || "";
      button.classList.toggle("gone", into !== place);
      button.classList.toggle("pointed", hinted >= 0);
      button.style.setProperty("--across", (into % 2) - (place % 2));
      button.style.setProperty("--down", Math.floor(into / 2) - Math.floor(place / 2));
    });
    for (const key of document.querySelectorAll("[data-sign]")) key.setAttribute("aria-pressed", key.dataset.sign === sign);
    byId("undo").setAttribute("aria-disabled", !steps.length && chosen === null);
    byId("ask-hint").value = `hint ${inPlay().map((card) => card.text).join("; ")}`;
  }

  function say(sentence) {
    for (const old of document.querySelectorAll("#feedback, #error")) old.hidden = true;
    Object.assign(byId("advice"), { hidden: false, textContent: sentence });
    recess.announce(sentence);
  }

  function animate(place, name) {
    const button = buttons()[place];
    button.classList.remove("landed", "refused");
    button.getBoundingClientRect(); // so that the same animation starts again
    button.classList.add(name);
  }

  function changed() {
    pointed = [];
    sign = null;
    recess.remember("sessionStorage", storageKey(), JSON.stringify(steps));
  }

  function refuse(place, sentence) {
    say(sentence);
    animate(place, "refused");
    recess.sound("wrong");
  }

  function merge(place) {
    const [first, second] = [table()[chosen], table()[place]];
    if (sign === "÷" && !second.top) return refuse(place, _("That divides by zero, which can't be done."));
    steps.push([chosen, sign, place]);
    const made = table()[place];
    const operand = (card) => (card.bottom > 1 || card.top < 0 ? `(${shown(card)})` : shown(card));
    const step = `${operand(first)} ${sign} ${operand(second)} = ${shown(made)}`;
    chosen = place;
    changed();
    const isLast = inPlay().length === 1;
    if (isLast && !isMade()) return refuse(place, _("That makes {total}, not 24. Undo, and try another way.", { total: shown(made) }));
    say(step);
    animate(place, "landed");
    recess.sound("coin", steps.length);
    if (!isLast) return;
    byId("answer").value = made.text;
    sendSoon = setTimeout(() => byId("move").querySelector("[type=submit]").click(), FLIGHT);
  }

  function tapCard(place) {
    if (sign && place !== chosen) return merge(place);
    chosen = place === chosen ? null : place;
    sign = null;
    recess.sound("tap");
  }

  function tapSign(tapped) {
    if (inPlay().length === 1) return;
    if (chosen === null) return say(_("Tap a card first."));
    sign = tapped === sign ? null : tapped;
    recess.sound("tap");
  }

  function undo() {
    clearTimeout(sendSoon);
    chosen = sign = null;
    if (!steps.pop()) return;
    changed();
    byId("answer").value = "";
    say(_("Your cards: {numbers}", { numbers: inPlay().map(shown).join(" | ") }));
    recess.sound("down");
  }

  recess.onStage(() => {
    clearTimeout(sendSoon);
    if (byId("outcome")) recess.remember("sessionStorage", storageKey(), "");
    if (!byId("signs")) return;
    steps = JSON.parse(recess.recall("sessionStorage", storageKey())) || steps;
    chosen = sign = null;
    pointed = byId("cards").dataset.pointed.split(" ");
    if (byId("answer").value.startsWith("hint")) byId("answer").value = "";
    if (isMade() && !byId("answer").value) byId("answer").value = inPlay()[0].text; // but not yet sent
    draw();
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-card], #signs button");
    if (!button || byId("answer").readOnly) return;
    byId("cards").classList.add("touched");
    if (button.id === "undo") undo();
    else if (button.dataset.sign) tapSign(button.dataset.sign);
    else tapCard(buttons().indexOf(button));
    draw();
  });
})();
