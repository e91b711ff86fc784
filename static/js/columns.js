// Filling in a written method. The cells are in the method's order, and the focus skips the optional ones.
{
  const listCells = (element) => [...element.closest(".columns-answer").querySelectorAll("input")];
  const isRequired = (cell) => !cell.matches(".optional");
  const isCell = (element) => element.matches?.(".columns-grid input");
  const getCoordinates = (cell) => [Number(cell.dataset.row), Number(cell.dataset.column)];

  // The class survives a tap on the keypad, which takes the focus.
  const setCurrentCell = (current) => {
    for (const cell of listCells(current)) cell.classList.toggle("current", cell === current);
  };

  const focusCell = (cell) => {
    if (!cell) return;
    setCurrentCell(cell);
    cell.focus({ preventScroll: true });
  };

  const findNextCell = (cell) => {
    const cells = listCells(cell);
    if (isRequired(cell)) return cells.slice(cells.indexOf(cell) + 1).find(isRequired);
    const requiredCells = cells.filter(isRequired);
    const pendingCell = requiredCells[requiredCells.findLastIndex(({ value }) => value) + 1];
    if (!cell.matches(".trade") || !pendingCell) return pendingCell;
    // A trade changes two columns, so the one on the right is next unless it has been subtracted.
    const nextColumn = getCoordinates(cell)[1] + 1;
    if (nextColumn > getCoordinates(pendingCell)[1]) return pendingCell;
    return cells.find((other) => other.matches(".trade") && getCoordinates(other)[1] === nextColumn);
  };

  const setCellValue = (cell, value) => {
    cell.value = value;
    cell.removeAttribute("aria-invalid");
    cell.dispatchEvent(new Event("input", { bubbles: true }));
  };

  // unfinishedCell has the first digit of two. In any other cell, a digit replaces what is there.
  let unfinishedCell = null;

  const enterDigit = (cell, digit) => {
    setCellValue(cell, cell === unfinishedCell ? cell.value + digit : digit);
    const isUnfinished = cell.matches(".two-digit") && cell.value.length === 1 && (digit === "1" || !cell.matches(".trade"));
    focusCell(isUnfinished ? cell : findNextCell(cell) ?? cell);
    unfinishedCell = isUnfinished ? cell : null;
  };

  const deleteDigit = (cell) => {
    const cells = listCells(cell);
    const target = cell.value || !isRequired(cell) ? cell : cells.slice(0, cells.indexOf(cell)).findLast(isRequired) ?? cell;
    unfinishedCell = null;
    setCellValue(target, "");
    focusCell(target);
  };

  const directions = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  // findNeighbour returns the nearest cell in a direction, preferring one in the same row or column.
  const findNeighbour = (cell, [rowStep, columnStep]) => {
    const [row, column] = getCoordinates(cell);
    const computeDistance = (other) => {
      const [otherRow, otherColumn] = getCoordinates(other);
      const along = (otherRow - row) * rowStep + (otherColumn - column) * columnStep;
      const across = Math.abs((otherRow - row) * columnStep + (otherColumn - column) * rowStep);
      return along > 0 && (rowStep !== 0 || across === 0) ? along + 10 * across : Infinity;
    };
    return listCells(cell).filter((other) => computeDistance(other) < Infinity).sort((a, b) => computeDistance(a) - computeDistance(b))[0];
  };

  document.addEventListener("focusin", ({ target }) => {
    if (!isCell(target)) return;
    if (target !== unfinishedCell) unfinishedCell = null;
    setCurrentCell(target);
  });

  document.addEventListener("beforeinput", (event) => {
    const { target, data, inputType } = event;
    if (!isCell(target) || !event.cancelable || inputType === "insertLineBreak") return;
    event.preventDefault();
    if (inputType.startsWith("delete")) deleteDigit(target);
    else if (/^\d$/.test(data)) enterDigit(target, data);
    else if (/^\d\d$/.test(data)) setCellValue(target, data);
    else if (data === " ") focusCell(findNextCell(target));
  });

  document.addEventListener("keydown", (event) => {
    if (!isCell(event.target)) return;
    // An empty cell may have no beforeinput event for Backspace.
    if (event.key === "Backspace") deleteDigit(event.target);
    else if (Object.hasOwn(directions, event.key)) focusCell(findNeighbour(event.target, directions[event.key]));
    else return;
    event.preventDefault();
  });

  document.addEventListener("click", ({ target }) => {
    const key = target.closest(".columns-answer .keypad button");
    const cell = key && listCells(key).find((candidate) => candidate.matches(".current"));
    if (cell && key.value === "") deleteDigit(cell);
    else if (cell) enterDigit(cell, key.value);
  });

  document.addEventListener("screen:initialize", ({ target }) => {
    const firstCell = target.querySelector(".columns-grid [autofocus]");
    if (!firstCell) return;
    const cells = listCells(firstCell);
    const values = answerDraft.load(firstCell.form);
    cells.forEach((cell, index) => {
      if (values.length === cells.length) cell.value = values[index];
      if (coarsePointer.matches) cell.inputMode = "none";
    });
    // After a hint or a reload, the pupil continues where they stopped.
    const lastFilledCell = cells.findLast((cell) => isRequired(cell) && cell.value);
    const currentCell = lastFilledCell && !firstCell.matches("[aria-invalid]") ? findNextCell(lastFilledCell) ?? lastFilledCell : firstCell;
    firstCell.autofocus = false;
    currentCell.autofocus = true;
    setCurrentCell(currentCell);
  });
}
