"use strict";

// Pages work without this script. It adds printing, copying, an error message for a failed htmx request, and history handling.
{
  document.documentElement.classList.add("js");

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-print]")) window.print();
    const copyButton = event.target.closest("[data-copy]");
    if (copyButton) {
      // navigator.clipboard does not exist on plain http.
      document.getElementById(copyButton.dataset.copy).select();
      if (document.execCommand("copy")) copyButton.textContent = "Copied";
    }
  });

  for (const input of document.querySelectorAll("input[data-time-zone]")) {
    input.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  }

  // An app on the home screen has no Back button.
  const back = document.querySelector("[data-back]");
  if (back && history.length > 1 && matchMedia("(display-mode: standalone)").matches) {
    back.hidden = false;
    back.firstChild.onclick = () => history.back();
  }

  const showError = (text) => { document.getElementById("trouble").textContent = text; };
  const retryMessage = document.getElementById("trouble").dataset.retry;
  document.addEventListener("htmx:error", () => showError(retryMessage));
  document.addEventListener("htmx:after:request", (event) => {
    const { response, text } = event.detail.ctx;
    // A proxy or a captive portal may respond instead of Foothold, with any status.
    const hasFailed = !response.headers.has("Foothold-Response") || response.status >= 500;
    if (hasFailed) event.preventDefault();
    showError(hasFailed ? retryMessage : response.status >= 400 ? text : "");
  });

  // Safari keeps even a no-store page in its back/forward cache, which on a shared tablet may show the previous user's page.
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    document.body.hidden = true;
    location.replace(location.pathname + location.search);
  });

  if (document.querySelector("[data-credentials]")) history.replaceState(null, "");
}
