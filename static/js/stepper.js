// The + and − buttons that build a number or shade a hundred grid. Each stepper's select holds its count.
{
  const getCount = (stepper) => stepper.querySelector("select").selectedIndex;

  const renderPile = (pile, count) => {
    const sample = pile.querySelector(".sample");
    while (pile.children.length > count + 1) pile.lastElementChild.remove();
    while (pile.children.length < count + 1) pile.appendChild(sample.cloneNode(true)).className = "";
    const isOverflowing = () => pile.scrollHeight > pile.clientHeight || pile.lastElementChild.offsetWidth > pile.clientWidth;
    for (let zoom = 1.4; zoom > 0.15; zoom *= 0.9) {
      pile.style.setProperty("--zoom", zoom);
      if (!isOverflowing()) break;
    }
  };

  const renderGrid = (grid) => {
    const [columnCount, squareCount] = [...grid.parentNode.querySelectorAll(".stepper")].map(getCount);
    grid.querySelector(".grid-columns").setAttribute("width", columnCount);
    grid.querySelector(".grid-squares").setAttribute("x", columnCount);
    grid.querySelector(".grid-squares").setAttribute("height", squareCount);
  };

  const renderSteppers = (container) => {
    for (const stepper of container.querySelectorAll(".stepper")) {
      const counter = stepper.querySelector(".stepper-count");
      if (counter) counter.textContent = getCount(stepper);
      const pile = stepper.querySelector(".pile");
      if (pile) renderPile(pile, getCount(stepper));
    }
    container.querySelectorAll(".grid-model").forEach(renderGrid);
  };

  // setCounts sets the count of each of steppers, within the range of its select.
  const setCounts = (steppers, counts) => {
    const { form } = steppers[0].querySelector("select");
    steppers.forEach((stepper, index) => {
      const select = stepper.querySelector("select");
      select.selectedIndex = Math.max(0, Math.min(counts[index], select.length - 1));
    });
    // A full grid has no room for extra squares.
    const [columns, squares] = form.querySelectorAll(".shading select");
    if (columns?.selectedIndex === 10) squares.selectedIndex = 0;
    renderSteppers(form);
    form.dispatchEvent(new Event("stepper-change", { bubbles: true }));
    answerDraft.save(form);
    announce(steppers.map((stepper) => `${stepper.dataset.name}: ${getCount(stepper)}`).join(". "));
  };

  const changeCount = (stepper, change) => setCounts([stepper], [getCount(stepper) + change]);

  // shadeUpTo shades every square up to the tapped one, or clears that square if it is the last shaded one.
  const shadeUpTo = (grid, { clientX, clientY }) => {
    const { left, top, width, height } = grid.querySelector(".grid-paper").getBoundingClientRect();
    const findIndex = (fraction) => Math.max(0, Math.min(9, Math.floor(10 * fraction)));
    const steppers = [...grid.parentNode.querySelectorAll(".stepper")];
    let squareCount = 10 * findIndex((clientX - left) / width) + findIndex((clientY - top) / height) + 1;
    if (squareCount === 10 * getCount(steppers[0]) + getCount(steppers[1])) squareCount--;
    setCounts(steppers, [Math.floor(squareCount / 10), squareCount % 10]);
  };

  document.addEventListener("click", (event) => {
    const button = event.target.closest(".stepper-keys button");
    const grid = event.target.closest(".grid-model");
    if (button) changeCount(button.closest(".stepper"), Number(button.value));
    if (grid) shadeUpTo(grid, event);
  });

  document.addEventListener("keydown", (event) => {
    const change = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!change || !event.target.matches(".stepper-keys button")) return;
    event.preventDefault();
    changeCount(event.target.closest(".stepper"), change);
  });

  document.addEventListener("stepper-set", ({ target, detail: count }) => setCounts([target], [count]));
  document.addEventListener("answer-restore", ({ target }) => renderSteppers(target));
  window.addEventListener("resize", () => renderSteppers(document));
}
