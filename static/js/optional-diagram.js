// A diagram that the pupil has opened stays open when a validation message replaces the screen.
{
  let isOpen = false;
  document.addEventListener("submit", () => { isOpen = document.querySelector(".optional-diagram[open]") !== null; }, true);
  document.addEventListener("screen:initialize", ({ target }) => {
    if (isOpen && target.querySelector("#answer-form .notice")) target.querySelector(".optional-diagram")?.setAttribute("open", "");
  });
}
