// Puts a chosen file's text in the box, where it can be seen and is sent like anything pasted.
"use strict";

document.addEventListener("change", ({ target }) => {
  const [file] = target.files || [];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => {
    // What is not plain UTF-8 stays chosen, for the server to decode or to refuse by its kind.
    if (/[\0\ufffd]/.test(reader.result)) return;
    const box = target.form.elements.answer;
    box.value = reader.result;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    target.value = "";
    recess.announce(_("{name} is in the box.", { name: file.name }));
  };
  reader.readAsText(file.slice(0, 100000)); // far past the limit, which the server then names
});
