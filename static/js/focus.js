// The focus, scroll position and announcement of each new task screen, and the guards against repeated input.
{
  const focusFirstControl = (screenElement) => screenElement
    .querySelector("[autofocus], #answer-form :is([type=radio], [type=checkbox], [data-first-control], .tile:enabled)")
    ?.focus({ preventScroll: true });

  document.addEventListener("screen:ready", ({ target, detail: { isSwap, chatReply } }) => {
    if (!isSwap) {
      // On a touch screen, a focus ring on the first option would look like a hint.
      if (!coarsePointer.matches) focusFirstControl(target);
      return;
    }
    announce(chatReply ?? target.dataset.announce);
    if (chatReply) return target.querySelector("#message")?.focus();
    focusFirstControl(target);
    // The buttons are scrolled into view first, so that the text has priority if both do not fit.
    target.querySelector(".moves, #next")?.scrollIntoView({ block: "nearest" });
    (target.querySelector("#answer-form .notice") ?? target.querySelector(".reply:has(.tutor)") ?? target.querySelector(".asking"))
      ?.scrollIntoView({ block: "nearest" });
  });

  // A tap that the stylesheet ignores targets main, and would blur the answer input.
  document.addEventListener("mousedown", (event) => {
    if (event.target.id === "main" && document.getElementById("turn")?.getAnimations().length) event.preventDefault();
  });

  // A held Enter key would submit each screen as it arrives.
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest("#turn")) event.preventDefault();
  });
}
