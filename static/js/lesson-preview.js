// An adult's lesson: the arrow keys, a clicker's Page Up and Page Down, full screen, and a URL that follows the screen.
{
  const directionByKey = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

  // An arrow key belongs to a text input that has a value, to a select, and to an input control on a diagram.
  const isArrowHandledBy = (element) =>
    element.matches("select, .lesson-field *") || element.matches("input:not([type=radio], [type=checkbox])") && element.value !== "";

  // moveLesson steps through the views of an Explore step before it leaves the screen. Forwards, it reveals an answer.
  const moveLesson = (screenElement, direction) => {
    const views = [...screenElement.querySelectorAll(".lesson-chips input")];
    const view = views[views.findIndex((input) => input.checked) + direction];
    view?.focus();
    const button = direction < 0
      ? screenElement.querySelector("button[value=back]")
      : screenElement.querySelector("button[value=dont-know]") ?? screenElement.querySelector(".moves button");
    (view ?? button)?.click();
  };

  document.addEventListener("keydown", (event) => {
    const screenElement = document.querySelector(".lesson-preview");
    const direction = directionByKey[event.key];
    if (!screenElement || !direction || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key.startsWith("Arrow") && isArrowHandledBy(event.target)) return;
    event.preventDefault();
    if (!event.repeat) moveLesson(screenElement, direction);
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-full-screen]")) return;
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });

  // This runs after the listener that focuses the first control.
  document.addEventListener("screen:ready", ({ target }) => {
    const url = target.querySelector(".lesson-preview")?.dataset.url;
    if (!url) return;
    if (document.activeElement.matches(".lesson-field *, .lesson-claims *")) document.getElementById("main").focus({ preventScroll: true });
    history.replaceState(null, "", url);
    target.querySelector("[data-full-screen]").hidden = !document.fullscreenEnabled;
  });
}
