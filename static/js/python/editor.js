// The code editor: prism-code-editor set up for Python, with a row of keys for a touch screen.
"use strict";

recess.python.openEditor = async (source, { onChange, onRun }) => {
  const load = (name) => import(recess.python.runtime.editor + name);
  const [{ createEditor }, commands, { insertText }] = await Promise.all([
    load("index.js"),
    load("extensions/commands/index.js"),
    load("utils/index.js"),
    load("languages/python.js"),
    load("prism/languages/python.js"),
  ]);
  const keys = { ...commands.defaultKeymap, "Mod+Enter": () => (onRun(), true) };
  const editor = createEditor(
    "#editor",
    { language: "python", value: source, tabSize: 4, insertSpaces: true },
    commands.editorCommands(keys, []), // no brackets close themselves, which puzzles a beginner
    commands.editHistory(),
  );
  const { textarea, container } = editor;
  textarea.setAttribute("aria-label", _("Your Python code"));
  textarea.setAttribute("aria-describedby", "editor-help");
  textarea.setAttribute("autocorrect", "off");
  let marked = null;

  function unmark() {
    marked?.removeAttribute("data-mark");
    marked = null;
  }

  editor.on("update", () => {
    unmark();
    onChange();
  });

  const KEY_COMMANDS = {
    indent: () => commands.defaultKeymap.Tab(editor),
    outdent: () => commands.indentSelectedLines(editor, true),
    undo: () => editor.extensions.history.go(-1),
  };
  const row = document.getElementById("code-keys");
  row.addEventListener("mousedown", (event) => event.preventDefault()); // the keyboard stays open
  row.addEventListener("click", ({ target }) => {
    const { insert, command } = target.dataset;
    if (insert) insertText(editor, insert);
    else if (command) KEY_COMMANDS[command]();
  });

  return {
    get source() {
      return editor.value;
    },

    // Starts afresh with this code, so Undo can't bring back what was there.
    set source(value) {
      editor.setOptions({ value });
    },

    // Replaces all the code in one edit, which can be undone like any other.
    replace(value) {
      textarea.inputMode = "none"; // the edit takes the focus, which would open a tablet's keyboard
      insertText(editor, value, 0, editor.value.length, 0);
      textarea.blur();
      textarea.inputMode = "";
      container.scrollTop = 0;
    },

    unmark,

    // Marks a line as an "error" or as the current "step", and scrolls the editor to it.
    mark(number, kind) {
      unmark();
      if (!Number.isInteger(number) || number < 1 || !editor.lines[number]) return;
      marked = editor.lines[number];
      marked.dataset.mark = kind;
      const top = marked.offsetTop - container.scrollTop;
      if (top < 0 || top > container.clientHeight - 3 * marked.offsetHeight) {
        container.scrollTop = marked.offsetTop - container.clientHeight / 2;
      }
    },
  };
};
