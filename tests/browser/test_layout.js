// Lists the text on a page that is cut off, covered, out of its box or broken in mid-word.
() => {
  const UNSEEN = ".unseen, .to-editor, .math i, .blank, svg, math, option, textarea, noscript";
  const root = document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const range = document.createRange();
  const overlap = (one, other, by) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > by;

  // The nearest box that is drawn or that clips. One that can be scrolled holds anything.
  function frameOf(element) {
    const { overflowX, borderLeftWidth, backgroundColor, display, textOverflow } = getComputedStyle(element);
    if (overflowX === "auto" || (textOverflow === "ellipsis" && element.matches("bdi, :has(bdi)"))) return null;
    const isDrawn = overflowX === "hidden" || borderLeftWidth !== "0px" || backgroundColor !== "rgba(0, 0, 0, 0)";
    return element === root || (isDrawn && !["inline", "contents"].includes(display)) ? element : frameOf(element.parentElement);
  }

  function brokenWord(node) {
    return Array.from(node.data.matchAll(/[\p{L}\d]{2,}/gu)).find(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...others] = range.getClientRects();
      return others.some(({ top }) => top > first.top + 2);
    });
  }

  const covers = Array.from(document.querySelectorAll(".read-aloud"), (button) => button.getBoundingClientRect());
  const earlier = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest(UNSEEN) || !element.checkVisibility({ visibilityProperty: true })) continue;
    const report = (fault, text = node.data) => {
      const { id, className } = element.closest("[id], [class]");
      faults.push(`${fault}: "${text.trim().slice(0, 30)}" in ${id ? "#" + id : "." + className} ${element.localName}`);
    };
    range.selectNodeContents(node);
    const hangs = getComputedStyle(element).whiteSpace === "pre-wrap" ? 10 : 0; // as a space at a line's end may
    const lines = Array.from(range.getClientRects())
      .map(({ left, right, top, bottom, height }) => ({ left: left + hangs, right: right - hangs, top, bottom, height }))
      .filter(({ left, right }) => right - left > 1);
    const mayBreak = element.closest("code, pre") || node.data.includes("://");
    const broken = lines.length > 1 && !mayBreak && brokenWord(node);
    if (broken) report("broken", broken[0]);
    const frame = frameOf(element);
    if (!frame) continue;
    const { left, right } = frame.getBoundingClientRect();
    if (lines.some((line) => line.left < left - 1 || line.right > right + 1)) report("out of its box");
    else if (left < -1 || right > root.clientWidth + 1) element.closest(".sideways, .as-read, .scrolls, #code-keys") || report("off the screen");
    if (lines.some((line) => covers.some((cover) => overlap(line, cover, 4)))) report("under a read-aloud button");
    if (element.closest(".go, .company, .send, .sideways, #above, #accept, #show footer, .math")) continue; // these lie over others by design
    if (lines.some((line) => earlier.some((other) => overlap(line, other, 0.45 * Math.max(line.height, other.height))))) report("over other text");
    earlier.push(...lines);
  }
  return faults;
}
