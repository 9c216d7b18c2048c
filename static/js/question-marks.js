// The question editor's buttons and keys for emphasis, formulas and code, as markup.py reads them.
"use strict";

(() => {
  const KEYS = { b: "textbf", i: "textit", u: "underline" };
  const form = document.getElementById("question");
  const takesMarks = (element) => ["text", "answers", "whys", "explanation"].includes(element.name);
  let box = form.elements.text;

  const escaped = (text) => text.replace(/[\\{}%$&#_]/g, (sign) => (sign === "\\" ? "\\textbackslash{}" : `\\${sign}`));

  // Returns what goes before the selected text, that text, and what goes after it.
  function marked(mark, before, text, after) {
    if (mark === "formula") return ["\\(", text, "\\)"];
    const isOwnLine = /(^|\n)$/.test(before) && /^(\n|$)/.test(after);
    if (mark === "texttt" && box.type === "textarea" && (isOwnLine || !text || text.includes("\n"))) {
      return [/[^\n]$/.test(before) ? "\n```\n" : "```\n", text, /^[^\n]/.test(after) ? "\n```\n" : "\n```"];
    }
    if (before.lastIndexOf("\\(") > before.lastIndexOf("\\)")) return [`\\${mark.replace("text", "math")}{`, text, "}"];
    const [open, close] = mark === "underline" ? ["\\(\\underline{\\text{", "}}\\)"] : [`\\(\\${mark}{`, "}\\)"];
    if (mark === "texttt" || !text.includes("\\(")) return [open, escaped(text), close];
    const aroundFormulas = (part, place) => (place % 2 || !part ? part : open + escaped(part) + close);
    return ["", text.split(/(\\\(.*?\\\))/).map(aroundFormulas).join(""), ""];
  }

  function apply(mark) {
    const { value, selectionStart: start, selectionEnd: end } = box;
    const [open, text, close] = marked(mark, value.slice(0, start), value.slice(start, end), value.slice(end));
    box.focus();
    document.execCommand("insertText", false, open + text + close); // the only way that can be undone
    if (!text) box.setSelectionRange(start + open.length, start + open.length);
  }

  form.addEventListener("focusin", ({ target }) => (box = takesMarks(target) ? target : box));
  document.getElementById("marks").addEventListener("click", ({ target }) => target.value && apply(target.value));
  form.addEventListener("keydown", (event) => {
    const mark = (event.ctrlKey || event.metaKey) && !event.altKey && KEYS[event.key];
    if (!mark || !takesMarks(event.target)) return;
    event.preventDefault();
    apply(mark);
  });

  // A box grows with its lines, so that a program is seen whole.
  function grow() {
    for (const each of form.querySelectorAll("textarea")) {
      while (each.scrollHeight > each.clientHeight && each.rows < 16) each.rows += 1;
    }
  }
  form.addEventListener("input", grow);
  form.addEventListener("toggle", grow, true);
  grow();
})();
