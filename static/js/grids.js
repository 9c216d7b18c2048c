// Playing Sudoku and Cages. A tap shows at once, and is saved a little later with its neighbors.
//
// What is shown is the server's grid with this device's unsaved changes on top. Those are kept in
// localStorage until the server has them. Each names a square and its entry, such as "5" or the
// pencil marks "27?", so changes from two devices merge, and one that is sent twice does no harm.
"use strict";

(() => {
  const SAVE_AFTER = 3000;
  const LONGEST_WAIT = 8000;
  const MOST_UNDONE = 200;
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const SHORTCUTS = { Backspace: "erase", Delete: "erase", 0: "erase", z: "undo", Z: "undo" };
  // A page needs drawing afresh when one of these comes or goes.
  const NOTICES = ["outcome", "closed", "class-work", "clock", "from-teacher"];

  const { byId, all, squares, findSquares, where, row, column, region, alike, digitIn, write, light, showSteps, animate } = recess.grid;
  const recall = (storage, name) => JSON.parse(recess.recall(storage, name + location.pathname) || "null");
  const remember = (storage, name, value) => recess.remember(storage, name + location.pathname, value && JSON.stringify(value));

  let board = null;
  let size = 0;
  let saved = []; // each square's entry, as the server has it
  let unsaved = recall("localStorage", "grid:") || {};
  let undoable = recall("sessionStorage", "undo:") || [];
  let turn = 0;
  let chosen = -1;
  let isPenciling = false;

  // The rules that anyone can see. The solution is known only to the server.

  const entry = (at) => (at in unsaved ? unsaved[at] : saved[at]);
  const digit = (at) => digitIn(entry(at));
  const marks = (at) => Array.from(entry(at).slice(0, -1));
  const penciled = (digits) => (digits.length ? `${digits.sort().join("")}?` : "");
  const houseParts = () => (board.matches(".caged") ? [row, column] : [row, column, region]);
  const sees = (at, other) => at !== other && houseParts().some((part) => part(at) === part(other));

  function spoilsCage(at) {
    const cage = alike(region, at);
    const clue = squares[cage[0]].querySelector("small");
    if (!clue || !cage.every(digit)) return false;
    const digits = cage.map(digit).map(Number).sort().reverse();
    const work = { "×": (a, b) => a * b, "−": (a, b) => a - b, "÷": (a, b) => a / b }[clue.textContent.slice(-1)];
    return digits.reduce(work || ((a, b) => a + b)) !== parseInt(clue.textContent, 10);
  }

  const clashes = (at) => Boolean(digit(at)) && (spoilsCage(at) || where((other) => digit(other) === digit(at)).some((other) => sees(at, other)));

  // Drawing

  function described(at) {
    const { name } = squares[at].dataset;
    if (squares[at].matches(".given")) return _("{square}: {digit}, given", { square: name, digit: digit(at) });
    if (clashes(at)) return _("{square}: {digit}, which clashes", { square: name, digit: digit(at) });
    if (marks(at).length) return _("{square}: pencil marks {digits}", { square: name, digits: marks(at).join(" ") });
    return digit(at) ? _("{square}: {digit}", { square: name, digit: digit(at) }) : _("{square}: empty", { square: name });
  }

  function draw() {
    const hasHint = Boolean(byId("advice").firstElementChild) && saved.every((text, at) => digitIn(text) === digit(at));
    const lit = hasHint ? "" : digit(chosen);
    squares.forEach((square, at) => {
      write(square, entry(at), lit);
      square.classList.toggle("clash", clashes(at));
      square.classList.toggle("chosen", at === chosen);
      square.classList.toggle("same", Boolean(lit) && digit(at) === lit);
      square.classList.toggle("seen", !hasHint && sees(at, chosen));
      square.tabIndex = at === chosen ? 0 : -1;
      square.setAttribute("aria-selected", at === chosen);
      square.lastElementChild.textContent = described(at);
    });
    board.dataset.cells = squares.map((square, at) => digit(at) || ".").join("");
    byId("advice").hidden = !hasHint;
    if (hasHint) showSteps();
    else light(null);
    byId("feedback").textContent = _("The grid is full, but the marked squares clash.");
    byId("feedback").hidden = !(isFull() && where(clashes).length);
    if (!byId("pad")) return;
    for (const key of all(".digits button")) key.classList.toggle("used-up", where((at) => digit(at) === key.dataset.key).length >= size);
    byId("pad").classList.toggle("penciling", isPenciling);
    byId("pencil").setAttribute("aria-pressed", isPenciling);
    byId("undo").setAttribute("aria-disabled", !undoable.length);
  }

  const isFull = () => squares.every((square, at) => digit(at));

  function celebrate(at) {
    const done = [row, column, region].map((part) => alike(part, at)).filter((some) => some.length > 1 && some.every((each) => digit(each) && !clashes(each)));
    if (!done.length) return animate([at], clashes(at) ? "refused" : "landed");
    animate([].concat(...done), "rippled", at);
    recess.sound("right", 2 * done.length);
  }

  // Playing

  function choose(at, takesFocus) {
    chosen = at;
    draw();
    if (takesFocus) recess.focusInPlace(squares[at]);
  }

  function change(entries) {
    Object.assign(unsaved, entries);
    remember("localStorage", "grid:", unsaved);
    remember("sessionStorage", "undo:", undoable);
    draw();
    recess.announce(byId("feedback").hidden ? described(chosen) : byId("feedback").textContent);
    if (isFull() && !where(clashes).length) save();
    else saveIn(SAVE_AFTER);
  }

  function enter(key) {
    if (squares[chosen].matches(".given")) return animate([chosen], "refused");
    const isMark = isPenciling && key;
    const others = marks(chosen).filter((mark) => mark !== key);
    const entries = { [chosen]: isMark ? penciled(marks(chosen).includes(key) ? others : [...others, key]) : key };
    if (entries[chosen] === entry(chosen)) return;
    for (const at of isMark ? [] : where((other) => sees(other, chosen) && marks(other).includes(key))) {
      entries[at] = penciled(marks(at).filter((mark) => mark !== key));
    }
    const before = {};
    for (const at of Object.keys(entries)) before[at] = entry(at);
    undoable = [...undoable, [chosen, before]].slice(-MOST_UNDONE);
    change(entries);
    if (digit(chosen)) celebrate(chosen);
  }

  function undo() {
    if (!undoable.length) return;
    const [at, before] = undoable.pop();
    chosen = at;
    change(before);
  }

  function showHint() {
    chosen = Number(all("#advice li").pop().dataset.squares);
    isPenciling = false;
    draw();
    recess.bringIntoView(byId("advice"));
    recess.bringIntoView(board);
    recess.announce(document.querySelector("#advice [aria-current] p").textContent);
  }

  function press(key) {
    if (key === "undo") return undo();
    if (key === "ask" && !byId("advice").hidden) return showHint();
    if (key === "ask") return save(true);
    if (key !== "pencil") return enter(key === "erase" ? "" : key);
    isPenciling = !isPenciling;
    draw();
    recess.announce(isPenciling ? _("Pencil on") : _("Pencil off"));
  }

  // Saving

  let timer = null;
  let wait = 500;
  let isSending = false;
  let mayHaveArrived = false; // a save whose reply was lost
  let wantsHint = false;

  function saveIn(delay) {
    timer = timer || setTimeout(() => save(), delay);
  }

  // Takes the server's grid from a stage, unless a later one is known.
  function adopt(stage) {
    const field = stage.querySelector("[name=turn]");
    if (!field || Number(field.value) >= turn || !saved.length) {
      saved = all("#board td", stage).map((square) => square.dataset.entry);
      turn = field ? Number(field.value) : turn;
    }
    if (byId("pad")) byId("move").elements.turn.value = turn;
    forgetSaved();
  }

  // While a save is on its way, going back to the saved entry is a change too.
  function forgetSaved() {
    for (const at of Object.keys(unsaved)) if (unsaved[at] === saved[at] && !isSending) delete unsaved[at];
    remember("localStorage", "grid:", Object.keys(unsaved).length ? unsaved : null);
  }

  async function post(answer) {
    const form = byId("move");
    const body = new URLSearchParams({ csrf_token: form.elements.csrf_token.value, turn, answer });
    try {
      const { response, html } = await recess.request(form.action, { method: "POST", body, keepalive: true, headers: { "Recess-Fragment": "1" } });
      if (response.status >= 500 || response.status === 429) return null;
      return { html, status: response.status, stage: new DOMParser().parseFromString(html, "text/html").getElementById("stage") };
    } catch (unreachable) {
      return null;
    }
  }

  // The board stays where it is, under the player's fingers, and only what is around it is renewed.
  function receive({ html, status, stage }) {
    if (!stage) return location.reload(); // signed out, or the game is gone: the whole page must say so
    const isLate = Boolean(stage.querySelector("#late"));
    const has = (within, id) => Boolean(within.querySelector(`#${id}`));
    adopt(stage);
    if (NOTICES.some((id) => has(stage, id) !== has(byId("stage"), id))) {
      if (isLate && !has(stage, "outcome")) stage.querySelector("#late").remove();
      return recess.showStage(isLate ? stage.outerHTML : html);
    }
    byId("move").elements.csrf_token.value = stage.querySelector("[name=csrf_token]").value;
    Object.assign(byId("stage").dataset, stage.dataset);
    if (byId("clock")) byId("clock").replaceWith(stage.querySelector("#clock"));
    const advice = stage.querySelector("#advice");
    if (advice.textContent !== byId("advice").textContent) byId("advice").innerHTML = advice.innerHTML;
    draw();
    if (wantsHint && !byId("advice").hidden) showHint();
    wantsHint = wantsHint && byId("advice").hidden && status !== 422;
    // With nothing left to save, a refusal says only that it was all saved before.
    if (status === 422 && !Object.keys(unsaved).length) return;
    if (status === 422) return recess.warn(stage.querySelector("#error").textContent);
    saveIn(status === 200 && (isLate || wantsHint || isFull()) ? 0 : SAVE_AFTER);
  }

  async function save(asksForHint) {
    clearTimeout(timer);
    timer = null;
    wantsHint = wantsHint || Boolean(asksForHint);
    if (isSending || !byId("pad")) return;
    const isNews = mayHaveArrived || Object.keys(unsaved).some((at) => unsaved[at] !== saved[at]);
    const words = (isNews ? Object.keys(unsaved) : []).map((at) => `${at}=${unsaved[at]}`);
    if (wantsHint) words.push("hint");
    if (!words.length) return forgetSaved();
    isSending = recess.moving = true;
    const reply = await post(words.join(" "));
    isSending = recess.moving = false;
    mayHaveArrived = !reply;
    if (!byId("pad")) return;
    recess.warn(reply ? "" : _("Can't reach Recess. Keep playing: your grid will be saved when the connection is back."));
    wait = reply ? 500 : Math.min(2 * wait, LONGEST_WAIT);
    if (reply) receive(reply);
    else saveIn(wait * (0.5 + Math.random() / 2));
  }

  recess.onStage(() => {
    if (byId("board") === board) return; // some other part of the page was replaced
    board = byId("board");
    if (!board) return;
    findSquares();
    size = board.rows.length;
    if (byId("outcome")) {
      [unsaved, turn] = [{}, 0];
      remember("sessionStorage", "undo:", null);
      adopt(document);
      if (document.querySelector("#outcome[data-result=won]")) animate(where(() => true), "rippled", Math.max(chosen, 0));
      return;
    }
    adopt(byId("stage"));
    board.setAttribute("role", "grid");
    for (const square of squares) {
      for (const seen of square.children) seen.setAttribute("aria-hidden", true);
      square.append(Object.assign(document.createElement("span"), { className: "unseen" }));
    }
    const first = squares.findIndex((square, at) => (byId("advice").hidden ? !digit(at) : square.matches(".key")));
    choose(chosen < 0 ? Math.max(first, 0) : chosen, chosen >= 0 && document.activeElement === document.body);
    saveIn(0);
  });

  document.addEventListener("click", ({ target }) => {
    const [square, key] = ["#board[role=grid] td", "#pad button"].map((selector) => target.closest(selector));
    if (square) choose(squares.indexOf(square), true);
    if (key) press(key.dataset.key);
  });

  document.addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    const isUndo = SHORTCUTS[key] === "undo";
    if (!byId("pad") || target.matches("input, select") || event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
    const isOnBoard = target === document.body || board.contains(target);
    const typed = (/^Digit(\d)$/.exec(code) || [])[1] || key; // on AZERTY, digits would need Shift
    if (ARROWS[key] && (isOnBoard || target.closest("#pad"))) {
      const [down, across] = ARROWS[key];
      choose(((row(chosen) + down + size) % size) * size + ((column(chosen) + across + size) % size), true);
    } else if (key === " " && isOnBoard) press("pencil");
    else if (SHORTCUTS[key] || SHORTCUTS[typed]) press(SHORTCUTS[key] || SHORTCUTS[typed]);
    else if (typed >= 1 && typed <= size) press(typed);
    else return;
    event.preventDefault();
  });

  // A whole grid that is typed takes the place of what is unsaved.
  document.addEventListener("submit", ({ target }) => {
    if (target.id === "move" && byId("answer").value.replace(/[^\d.]/g, "").length === squares.length) unsaved = {};
  }, true);

  document.addEventListener("visibilitychange", () => document.hidden && save());
  for (const type of ["online", "pagehide"]) window.addEventListener(type, () => save());
})();
