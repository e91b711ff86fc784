// announce makes a screen reader say text.
const announce = (text) => { document.getElementById("announcer").textContent = text; };

const coarsePointer = matchMedia("(pointer: coarse)");

// Two events bubble from each new #turn: screen:initialize, on which controls restore their state, and then screen:ready.
// detail.isSwap is false on a page load, and detail.chatReply is the reply to a chat message that was just sent, if any.
{
  let isChatSubmit = false;
  document.addEventListener("submit", ({ target }) => { isChatSubmit = target.id === "chat-form"; }, true);

  const initializeScreen = (isSwap) => {
    const screenElement = document.querySelector("#turn:not([data-ready])");
    if (!screenElement) return;
    screenElement.dataset.ready = "";
    const chatReply = isChatSubmit ? [...screenElement.querySelectorAll(".chat .tutor")].pop()?.textContent : undefined;
    for (const type of ["screen:initialize", "screen:ready"]) {
      screenElement.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { isSwap, chatReply } }));
    }
  };

  document.addEventListener("DOMContentLoaded", () => initializeScreen(false));
  document.addEventListener("htmx:after:settle", () => initializeScreen(true));
}
