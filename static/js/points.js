// Enhances a grid on which several positions are selected: arrow keys, dragging, a limit on the count, and an outline.
{
  const offsets = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const selector = ".plot.multiple input";
  let latest, dragged;
  const listSelected = (plot) => [...plot.querySelectorAll(":checked")];
  const findNeighbour = (input, [columnOffset, rowOffset]) => {
    const findIndex = (element) => [...element.parentNode.children].indexOf(element);
    return input.parentNode.parentNode.children[findIndex(input.parentNode) + rowOffset]?.children[findIndex(input) + columnOffset];
  };
  const locate = (input) => {
    const area = input.getBoundingClientRect(), plane = input.closest(".plot-plane").getBoundingClientRect();
    return [area.x + area.width / 2 - plane.x, area.y + area.height / 2 - plane.y];
  };

  // drawOutline joins the points in order of their angle about the centroid, which is the order of a convex polygon.
  const drawOutline = () => {
    for (const outline of document.querySelectorAll(".plot-outline polygon")) {
      const points = listSelected(outline.closest(".plot")).map(locate);
      const [centreX, centreY] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
      const computeAngle = ([x, y]) => Math.atan2(y - centreY, x - centreX);
      outline.setAttribute("points", points.toSorted((a, b) => computeAngle(a) - computeAngle(b)).join(" "));
    }
  };
  const movePoint = (from, to) => {
    if (!to?.matches(selector) || to.checked) return;
    from.checked = false;
    to.click();
  };

  // A selection beyond the count moves the nearest one. This captures, so that a draft is saved after the move.
  document.addEventListener("click", ({ target }) => {
    if (target.matches(selector)) {
      const plot = target.closest(".plot"), [x, y] = locate(target);
      const others = listSelected(plot).filter((input) => input !== target);
      const measureDistance = (input) => Math.hypot(locate(input)[0] - x, locate(input)[1] - y);
      if (others.length >= plot.dataset.count) others.toSorted((a, b) => measureDistance(a) - measureDistance(b))[0].checked = false;
      latest = target;
      drawOutline();
    }
    const button = target.closest(".plot.multiple .plot-keys button");
    if (!button) return;
    const plot = button.closest(".plot"), point = latest?.checked && plot.contains(latest) ? latest : listSelected(plot).at(-1);
    if (point) movePoint(point, findNeighbour(point, offsets[button.value]));
    else plot.querySelector("[data-origin]").click();
    if (latest) announce(latest.getAttribute("aria-label"));
  }, true);
  document.addEventListener("keydown", (event) => {
    if (!offsets[event.key] || !event.target.matches(selector)) return;
    event.preventDefault();
    findNeighbour(event.target, offsets[event.key])?.focus();
  });
  // Tab leaves the grid in one press, as it leaves a radio group: its default action starts from the last position.
  document.addEventListener("keydown", ({ key, shiftKey, target }) => {
    if (key === "Tab" && target.matches(selector)) [...target.closest(".plot").querySelectorAll("input")].at(shiftKey ? 0 : -1).focus();
  });
  document.addEventListener("pointerdown", ({ target }) => { dragged = target.matches(selector) && target.checked ? target : null; });
  document.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (dragged) movePoint(dragged, document.elementFromPoint(clientX, clientY));
    dragged = null;
  });
  document.addEventListener("screen:ready", () => requestAnimationFrame(drawOutline));
  addEventListener("resize", drawOutline);
}
