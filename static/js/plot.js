// Moves the selected point of a coordinate plane in two dimensions, by arrow keys or buttons. It starts from the origin.
{
  const offsets = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  const findCurrentPoint = (container) => container.querySelector(":checked") ?? container.querySelector("[data-origin]");

  // movePoint selects the neighbour of the selected point, unless that is off the plane, and returns the selected point.
  const movePoint = (plot, [columnOffset, rowOffset]) => {
    const point = findCurrentPoint(plot);
    const findIndex = (element) => [...element.parentNode.children].indexOf(element);
    const row = point.parentNode.parentNode.children[findIndex(point.parentNode) + rowOffset];
    const neighbour = row?.children[findIndex(point) + columnOffset] ?? point;
    neighbour.click();
    return neighbour;
  };

  document.addEventListener("keydown", (event) => {
    if (!offsets[event.key] || !event.target.matches(".plot-points [type=radio]")) return;
    event.preventDefault();
    movePoint(event.target.closest(".plot"), offsets[event.key]).focus();
  });

  // A new screen focuses its first control, which is a corner.
  document.addEventListener("screen:ready", () => {
    const points = document.activeElement.closest(".plot-points");
    if (points) findCurrentPoint(points).focus({ preventScroll: true });
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".plot:not(.multiple) .plot-keys button");
    if (button) announce(movePoint(button.closest(".plot"), offsets[button.value]).getAttribute("aria-label"));
  });
}
