"use strict";

// The pages around an LTI launch work without this script, which saves a press on each.
{
  document.getElementById("lti-response")?.submit();
  if (document.querySelector("[data-close-window]")) window.close();

  // A platform takes a deep linking response only from its own frame, so the frame waits for the window that it opened.
  const POLL_MILLIS = 1500, TIMEOUT_MILLIS = 60 * 60 * 1000;
  const returnForm = document.getElementById("lti-return");
  returnForm?.closest("details")?.toggleAttribute("hidden", true);
  const pollResponse = async (deadline) => {
    let status = 202;
    if (!document.hidden) {
      const body = new URLSearchParams(new FormData(returnForm));
      status = await fetch(returnForm.action, { method: "POST", body }).then((response) => response.status, () => 202);
    }
    if (status === 200) returnForm.submit();
    else if (status !== 410 && Date.now() < deadline) setTimeout(pollResponse, POLL_MILLIS, deadline);
  };

  document.getElementById("lti-open")?.addEventListener("click", () => {
    // The platform's login works once.
    setTimeout(() => {
      document.getElementById("lti-before").hidden = true;
      document.getElementById("lti-after").hidden = false;
    });
    setTimeout(pollResponse, POLL_MILLIS, Date.now() + TIMEOUT_MILLIS);
  }, { once: true });
}
