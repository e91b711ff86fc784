// Fills the columns of a chart question. stepper.js changes their selects, and a tap on a cell builds the column up to it.
{
  const renderChart = (container) => {
    for (const column of container.querySelectorAll(".chart .stepper")) {
      const { selectedIndex } = column.querySelector("select");
      [...column.querySelector(".chart-cells").children].forEach((cell, index) => cell.classList.toggle("filled", index < selectedIndex));
    }
  };

  document.addEventListener("click", ({ target }) => {
    const cell = target.closest(".chart-cells > *");
    if (!cell) return;
    const column = cell.closest(".stepper");
    const height = [...cell.parentNode.children].indexOf(cell) + 1;
    // A tap on the top cell of a column removes that cell.
    const count = height === column.querySelector("select").selectedIndex ? height - 1 : height;
    column.dispatchEvent(new CustomEvent("stepper-set", { bubbles: true, detail: count }));
  });

  document.addEventListener("stepper-change", ({ target }) => renderChart(target));

  document.addEventListener("answer-restore", ({ target, detail: values }) => {
    target.querySelectorAll(".chart select").forEach((select, index) => { select.value = values[index] ?? select.value; });
    renderChart(target);
  });
}
