// Shows the next hint without reloading the page, which would start Python again.
"use strict";

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "next-hint" || !(window.fetch && window.AbortController)) return;
  event.preventDefault();
  try {
    const { html } = await recess.request(form.action, {
      method: "POST",
      body: new URLSearchParams(new FormData(form)),
      headers: { "Recess-Fragment": "1" },
    });
    const hints = new DOMParser().parseFromString(html, "text/html").getElementById("hints");
    if (!hints) return form.submit(); // an error page, which the browser had better show itself
    document.getElementById("hints").replaceWith(hints);
    recess.warn("");
    const newest = Array.from(hints.querySelectorAll(".given-hint")).pop();
    Object.assign(newest, { tabIndex: -1 }).focus();
  } catch (unreachable) {
    recess.warn(_("Can't reach Recess, so there is no hint yet. Try again when the connection is back."));
  }
});
