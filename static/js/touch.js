// Answering on a figure, or by moving tiles into order. Each writes the answer in the text box, and
// follows what the box holds, so a draft that comes back after a reload is shown again.
"use strict";

(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const DRAG = 8; // pixels, below which a press is a tap
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

  const box = () => document.getElementById("answer"); // keys.js may replace it
  const bare = (text) => text.replace(/[\s()]/g, "").replace(/−/g, "-");
  const clamped = (place, list) => Math.min(Math.max(place, 0), list.length - 1);
  const least = (list, cost) => list.map(cost).reduce((best, each, n, all) => (each < all[best] ? n : best), 0);

  let follow = () => {}; // shows what the box holds
  let kept = {}; // what the box can't hold, through a new copy of the same question

  function write(text, said = text) {
    box().value = text;
    box().dispatchEvent(new Event("input", { bubbles: true }));
    recess.announce(said);
  }

  function shape(tag, attributes) {
    const made = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }

  // Tells a tap from a drag. A tap is a click, so that it also works with no pointer events.
  function listen(element, { tap, drag, drop = () => {}, arrow }) {
    let [press, isDragged] = [null, false];
    element.addEventListener("pointerdown", (event) => ([press, isDragged] = [event, false]));
    element.addEventListener("pointermove", (event) => {
      if (!press || !event.buttons || box().readOnly) return;
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY].map(Math.abs);
      const scrolls = event.pointerType === "touch" && element.matches(".pad") && down > across;
      if (!isDragged && (across + down < DRAG || scrolls)) return;
      if (!isDragged) element.setPointerCapture(event.pointerId);
      drag(event, press, !isDragged);
      isDragged = true;
    });
    for (const type of ["pointerup", "pointercancel"]) {
      element.addEventListener(type, () => {
        if (isDragged) drop();
        press = null;
        setTimeout(() => (isDragged = false)); // after the click that ends a mouse's drag
      });
    }
    element.addEventListener("click", (event) => isDragged || box().readOnly || tap(event));
    element.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key] || event.altKey || box().readOnly) return;
      event.preventDefault();
      arrow(...ARROWS[event.key], event);
    });
  }

  // Each action on a pad says what a touch at a spot does, what an arrow does, and what to draw.
  function mark({ across, up, start, around: [before, between, after], isVeiled }) {
    const text = ([x, y]) => before + across[x][1] + between + up[y][1] + after;
    const places = [].concat(...across.map((column, x) => up.map((row, y) => [x, y])));
    const current = () => places.find((each) => bare(text(each)) === bare(box().value));
    function put(place) {
      kept.veiled = isVeiled && text(place);
      write(text(place));
    }
    return {
      touch: (x, y) => put([least(across, ([at]) => Math.abs(at - x)), least(up, ([at]) => Math.abs(at - y))]),
      arrow(right, rise) {
        const [x, y] = current() || start;
        const isLine = across.length === 1 || up.length === 1; // which every arrow moves along
        put([clamped(x + right + isLine * rise, across), clamped(y + rise + isLine * right, up)]);
      },
      shapes() {
        const [x, y] = current() || start;
        return [shape("circle", { class: current() ? "put" : "cursor", cx: across[x][0], cy: up[y][0], r: 8 })];
      },
    };
  }

  function shade({ cells }) {
    const middles = cells.map((points) => {
      const corners = points.trim().split(" ").map((each) => each.split(",").map(Number));
      return [0, 1].map((axis) => (corners[0][axis] + corners[corners.length >> 1][axis]) / 2);
    });
    let isErasing = false;
    function shaded() {
      const count = /^\d+$/.test(box().value.trim()) ? Number(box().value) : 0;
      if (!kept.cells || kept.cells.size !== count) kept.cells = new Set(Array.from(cells.keys()).slice(0, count));
      return kept.cells;
    }
    function set(cell, isOn) {
      const some = shaded();
      if (isOn) some.add(cell);
      else some.delete(cell);
      write(some.size ? String(some.size) : "", _("Shaded: {count} of {total}", { count: some.size, total: cells.length }));
    }
    return {
      touch(x, y, isFirst) {
        const cell = least(middles, ([a, b]) => Math.hypot(a - x, b - y));
        if (isFirst) isErasing = shaded().has(cell);
        set(cell, !isErasing);
      },
      arrow(right, rise) {
        const isOn = right + rise > 0;
        const cell = isOn ? cells.findIndex((each, n) => !shaded().has(n)) : Array.from(shaded()).pop();
        if (cell >= 0) set(cell, isOn);
      },
      shapes: () => Array.from(shaded(), (cell) => shape("polygon", { class: "put", points: cells[cell] })),
    };
  }

  function columns({ action, across, up, around: [, between] }) {
    const half = Math.min(0.3 * (across[1][0] - across[0][0]), 22);
    function heights() {
      const typed = box().value.match(/\d+/g) || [];
      return across.map((column, x) => clamped(Number(typed[x] || 0), up));
    }
    function put(column, height) {
      const all = Object.assign(heights(), { [column]: clamped(height, up) });
      kept.column = column;
      write(all.join(between), _("{name}: {count}", { name: across[column][1], count: all[column] }));
    }
    const bar = (x, height, look) => shape("rect", { class: look, x: x - half, y: up[height][0], width: 2 * half, height: up[0][0] - up[height][0] });
    const stack = (x, height) => up.slice(1, height + 1).map(([cy]) => shape("circle", { class: "put", cx: x, cy, r: 7 }));
    return {
      touch: (x, y) => put(least(across, ([at]) => Math.abs(at - x)), least(up, ([at]) => Math.abs(at - y))),
      arrow(right, rise) {
        const column = clamped((kept.column || 0) + right, across);
        put(column, heights()[column] + rise);
      },
      shapes: () => [bar(across[kept.column || 0][0], up.length - 1, "cursor")].concat(
        ...heights().map((height, x) => (action === "stack" ? stack(across[x][0], height) : bar(across[x][0], height, "put"))),
      ),
    };
  }

  function setUpPad(pad) {
    const { action, cells, veiled } = pad.dataset;
    const data = { action, cells: cells.split(";").slice(0, -1), isVeiled: veiled !== undefined };
    for (const name of ["across", "up", "start", "around"]) data[name] = JSON.parse(pad.dataset[name]);
    const { touch, arrow, shapes } = ({ mark, shade }[action] || columns)(data);
    const picture = pad.querySelector("svg");
    const marks = picture.appendChild(shape("g", {}));
    function touchAt({ clientX: x, clientY: y }, isFirst) {
      const spot = Object.assign(picture.createSVGPoint(), { x, y }).matrixTransform(picture.getScreenCTM().inverse());
      touch(spot.x, spot.y, isFirst);
    }
    pad.tabIndex = 0;
    pad.setAttribute("role", "application"); // so that a screen reader passes the arrow keys on
    pad.setAttribute("aria-label", [picture.getAttribute("aria-label"), _("Answer with the arrow keys, and then press Enter.")].join(" "));
    listen(pad, {
      tap: (event) => touchAt(event, true),
      drag(event, press, isFirst) {
        if (isFirst) touchAt(press, true);
        touchAt(event, false);
      },
      arrow,
    });
    follow = () => {
      marks.textContent = "";
      marks.append(...shapes());
      box().classList.toggle("veiled", box().value === kept.veiled);
    };
  }

  function setUpTiles(list) {
    const tiles = () => Array.from(list.querySelectorAll("button"));
    let held = null;
    function hold(tile) {
      held = tile;
      for (const each of tiles()) each.setAttribute("aria-pressed", each === tile);
    }
    // The others move around it, since an element that is moved loses the focus and the finger.
    function move(tile, place) {
      const others = tiles().filter((each) => each !== tile).map((each) => each.parentNode);
      tile.parentNode.before(...others.slice(0, place));
      tile.parentNode.after(...others.slice(place));
      const said = _("{item}: place {number} of {total}", { item: recess.spoken(tile), number: place + 1, total: tiles().length });
      write(tiles().map((each) => each.dataset.item).join(` ${list.dataset.sign} `), said);
    }
    for (const tile of tiles()) tile.disabled = false;
    hold(null);
    listen(list, {
      tap({ target }) {
        const tile = target.closest("button");
        if (held && tile && tile !== held) move(held, tiles().indexOf(tile));
        hold(held ? null : tile);
      },
      drag({ clientX, clientY }, press, isFirst) {
        if (isFirst) hold(press.target.closest("button"));
        const place = least(tiles(), (each) => {
          const { left, top, width, height } = each.getBoundingClientRect();
          return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY);
        });
        if (held && tiles()[place] !== held) move(held, place);
      },
      drop: () => hold(null),
      arrow: (right, rise, { target }) => move(target, clamped(tiles().indexOf(target) + right - rise, tiles())),
    });
    follow = () => {
      const typed = box().value.split(list.dataset.sign).map((text) => tiles().find((each) => bare(each.dataset.item) === bare(text)));
      const isWhole = typed.every(Boolean) && new Set(typed).size === tiles().length;
      if (isWhole && typed.some((each, n) => each !== tiles()[n])) list.append(...typed.map((each) => each.parentNode));
    };
  }

  document.addEventListener("input", ({ target }) => target === box() && follow());

  // What is veiled is typed over.
  document.addEventListener("focusin", ({ target }) => {
    kept.hasFocus = target.matches(".pad");
    if (target.matches(".veiled")) setTimeout(() => target.select());
  });

  recess.onStage(() => {
    const control = document.querySelector("#move [data-action], #move [data-sign]");
    if (control && control.isSetUp) return; // some other part of the page was replaced
    follow = () => {};
    if (!control) return;
    const turn = control.closest("form").elements.turn.value;
    if (kept.turn !== turn) kept = { turn };
    control.isSetUp = true;
    (control.matches(".pad") ? setUpPad : setUpTiles)(control);
    if (kept.hasFocus) recess.focusInPlace(control);
    follow();
  });
})();
