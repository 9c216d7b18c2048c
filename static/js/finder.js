// The teacher's finder of skills: counts what is ticked, and opens samples without leaving the page.
"use strict";

(() => {
  const form = document.getElementById("finder");

  function count() {
    const shown = document.getElementById("count");
    const number = form.querySelectorAll("[name=skills]:checked").length;
    if (shown) shown.textContent = _("Skills chosen: {number}", { number });
  }
  form.addEventListener("change", count);
  window.addEventListener("pageshow", () => setTimeout(count)); // after Back has restored the ticks

  async function fetchSamples(button) {
    const code = button.closest("div").querySelector("h3 small").textContent;
    const query = new URLSearchParams({ last_q: code, sample: button.value });
    const { html } = await recess.request(`${location.pathname}?${query}`);
    const samples = new DOMParser().parseFromString(html, "text/html").getElementById("sampled");
    samples.removeAttribute("id");
    return samples;
  }

  for (const button of form.querySelectorAll("[name=sample]")) {
    const row = button.parentElement;
    let isLoading = false;
    const tell = () => button.setAttribute("aria-expanded", Boolean(row.querySelector(".samples:not([hidden])")));
    tell();

    button.addEventListener("click", async (event) => {
      event.preventDefault();
      if (isLoading || event.detail > 1) return; // or a double tap would open and close them
      const samples = row.querySelector(".samples");
      if (samples) {
        samples.hidden = !samples.hidden;
      } else {
        isLoading = true;
        try {
          row.append(await fetchSamples(button));
          recess.warn("");
        } catch (failure) {
          recess.warn(_("The samples did not load. Try again."));
        }
        isLoading = false;
      }
      tell();
    });
  }
})();
