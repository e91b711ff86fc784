// The live page's pause button and status. Polling also stops while the tab is hidden, and resumes when it is visible.
{
  const board = document.getElementById("live");
  const pauseButton = document.querySelector("[data-pause]");
  let isPaused = false;
  let isOffline = false;
  const refreshBoard = () => board.dispatchEvent(new Event("resume"));

  const renderState = () => {
    const state = document.getElementById("live-state");
    const text = isPaused ? "Paused" : isOffline ? "Not updating: trying to reach the server" : "Updating by itself";
    // Assigning the same text would make a screen reader repeat it on every poll.
    if (state.textContent !== text) state.textContent = text;
    state.classList.toggle("paused", isPaused);
    state.classList.toggle("offline", isOffline && !isPaused);
  };

  if (board) {
    board.addEventListener("htmx:before:request", (event) => {
      if (isPaused || document.hidden) event.preventDefault();
    });
    // htmx:error is a network failure or a timeout. An HTTP error, or a proxy's own page, arrives as htmx:after:request.
    board.addEventListener("htmx:error", () => {
      isOffline = true;
      renderState();
    });
    board.addEventListener("htmx:after:request", (event) => {
      const { status, headers } = event.detail.ctx.response;
      isOffline = status >= 400 || !headers.has("Foothold-Response");
      renderState();
    });
    document.addEventListener("visibilitychange", refreshBoard);
    pauseButton.addEventListener("click", () => {
      isPaused = !isPaused;
      pauseButton.textContent = isPaused ? "Resume" : "Pause";
      renderState();
      refreshBoard();
    });
  }
}
