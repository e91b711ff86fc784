"use strict";

// The grid of a paper quiz works as a plain form. This moves through it by keyboard, and pastes a block of cells.
{
  const form = document.getElementById("quiz-grid");
  const rows = [...form.querySelectorAll("tr[data-pupil]")].map((element) => ({
    absentBox: element.querySelector("[name=absent]"),
    cells: [...element.querySelectorAll(".cell input")],
  }));
  const enterDownBox = document.getElementById("quiz-enter-down");

  // A position is [rowIndex, columnIndex]. The column of absentBox is -1.
  const positions = new Map();
  rows.forEach(({ absentBox, cells }, rowIndex) => {
    [absentBox, ...cells].forEach((input, index) => positions.set(input, [rowIndex, index - 1]));
  });

  const focusInput = (input) => {
    input?.focus();
    input?.select();
  };

  const getInput = (rowIndex, columnIndex) => {
    const row = rows[rowIndex];
    return columnIndex < 0 ? row?.absentBox : row?.cells[Math.min(columnIndex, row.cells.length - 1)];
  };

  // findNextCell returns the cell that is step (1 or -1) from input, along each row or down each column. It skips absent pupils.
  const findNextCell = (input, step, isColumnOrder) => {
    const [rowIndex, columnIndex] = positions.get(input);
    const compare = ([rowA, columnA], [rowB, columnB]) => isColumnOrder ? columnA - columnB || rowA - rowB : rowA - rowB || columnA - columnB;
    const cells = rows.filter((row, index) => !row.absentBox.checked || index === rowIndex).flatMap((row) => row.cells);
    cells.sort((a, b) => step * compare(positions.get(a), positions.get(b)));
    return cells.find((cell) => step * compare(positions.get(cell), [rowIndex, columnIndex]) > 0);
  };

  const notifyInput = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

  const toggleAbsent = (rowIndex) => {
    const { absentBox } = rows[rowIndex];
    absentBox.checked = !absentBox.checked;
    notifyInput(absentBox);
    if (absentBox.checked) focusInput(rows.slice(rowIndex + 1).find((row) => !row.absentBox.checked)?.cells[0]);
  };

  // The horizontal arrows move the caret while it is inside the text, as in a spreadsheet's cell that is being edited.
  const isCaretAtEdge = ({ type, value, selectionStart, selectionEnd }, step) =>
    type === "checkbox" || selectionEnd - selectionStart === value.length || (step < 0 ? selectionEnd === 0 : selectionStart === value.length);

  form.addEventListener("keydown", (event) => {
    const input = event.target;
    if (!positions.has(input) || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const [rowIndex, columnIndex] = positions.get(input);
    const step = ["ArrowUp", "ArrowLeft"].includes(event.key) || event.shiftKey ? -1 : 1;
    if (event.key === "Enter" || event.key === "Tab") {
      const next = findNextCell(input, step, event.key === "Enter" && enterDownBox.checked);
      if (!next && event.key === "Tab") return;
      if (next) focusInput(next);
      else if (step > 0) form.querySelector("[value=results]").focus();
    } else if (event.key === "/" && (input.value === "" || columnIndex < 0)) {
      toggleAbsent(rowIndex);
    } else if (event.shiftKey) {
      return;
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      focusInput(getInput(rowIndex + step, columnIndex));
    } else if ((event.key === "ArrowLeft" || event.key === "ArrowRight") && isCaretAtEdge(input, step)) {
      focusInput(getInput(rowIndex, columnIndex + step));
    } else {
      return;
    }
    event.preventDefault();
  });

  // Some input devices send a key's keypress even though its keydown was cancelled, and Enter's would submit the form.
  let isKeyCancelled = false;
  document.addEventListener("keydown", (event) => { isKeyCancelled = event.defaultPrevented; });
  form.addEventListener("keypress", (event) => { if (isKeyCancelled) event.preventDefault(); });

  // Typing an answer for a pupil who was marked absent means that they have now sat it.
  form.addEventListener("input", ({ target }) => {
    const [rowIndex, columnIndex] = positions.get(target) ?? [];
    if (columnIndex >= 0 && target.value !== "") rows[rowIndex].absentBox.checked = false;
  });

  form.addEventListener("focusin", ({ target }) => {
    const [, columnIndex] = positions.get(target) ?? [];
    const heading = form.querySelector("thead tr").cells[columnIndex + 2];
    document.getElementById("quiz-question").textContent = columnIndex >= 0 ? target.parentElement.title || heading.title : "";
  });

  const nextPaper = rows.find(({ absentBox, cells }) => !absentBox.checked && cells.every((cell) => cell.value === ""));
  focusInput(form.querySelector("[aria-invalid]") ?? nextPaper?.cells[0]);

  // A block is pasted whole or not at all, so that no answer lands silently on the wrong pupil or is dropped.
  form.addEventListener("paste", (event) => {
    const [rowIndex, columnIndex] = positions.get(event.target) ?? [];
    const text = event.clipboardData.getData("text/plain").replace(/\r?\n$/, "");
    if (!(columnIndex >= 0) || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const block = text.split(/\r?\n/).map((line) => line.split("\t").map((value) => value.trim()));
    const changes = block.flatMap((values, rowOffset) =>
      values.map((value, columnOffset) => ({ value, input: rows[rowIndex + rowOffset]?.cells[columnIndex + columnOffset] })));
    const fits = changes.every(({ value, input }) => input ? value.length <= input.maxLength : value === "");
    document.getElementById("trouble").textContent = fits ? "" :
      "Nothing was pasted: that block doesn’t fit from this cell. If it has names or headings, use Upload.";
    for (const { value, input } of fits ? changes : []) {
      if (!input) continue;
      input.value = value;
      notifyInput(input);
    }
  });
}
