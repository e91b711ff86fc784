// The lines of an equation's solution: the keypad types into the current one, and Enter moves to the next.
{
  const solvedPattern = /^\s*([a-z]\s*[=<>≤≥]+)?\s*[-−]?[\d./ ]+$/i;
  const listLines = (form) => [...form.querySelectorAll(".solve-lines input")];
  let currentLine;

  const focusLine = (line) => {
    line.focus({ preventScroll: true });
    line.setSelectionRange(line.value.length, line.value.length);
  };

  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(".solve-lines input")) currentLine = target;
  });

  document.addEventListener("click", ({ target }) => {
    const key = target.closest(".solve-answer .keypad button");
    if (!key) return;
    const lines = listLines(key.form);
    const line = lines.includes(currentLine) ? currentLine : lines.find((input) => input.autofocus);
    if (key.value === "next") return focusLine(lines[lines.indexOf(line) + 1] ?? line);
    const { selectionStart: start, selectionEnd: end } = line;
    const isDeleting = key.value === "" && start === end;
    if (key.value === "" || line.value.length < line.maxLength) line.setRangeText(key.value, isDeleting ? Math.max(0, start - 1) : start, end, "end");
    line.focus({ preventScroll: true });
    answerDraft.save(key.form);
  });

  document.addEventListener("keydown", (event) => {
    const line = event.target;
    if (event.key !== "Enter" || !line.matches(".solve-lines input") || !line.value || solvedPattern.test(line.value)) return;
    const nextLine = line.parentElement.nextElementSibling?.control;
    if (!nextLine) return;
    event.preventDefault();
    focusLine(nextLine);
  });

  document.addEventListener("answer-restore", ({ target, detail: values }) => {
    // The server closes up blank lines, and its messages number them that way.
    const draftLines = values.filter((value) => value.trim());
    listLines(target).forEach((line, index) => {
      if (values.length) line.value = draftLines[index] ?? "";
      line.setSelectionRange(line.value.length, line.value.length);
      if (coarsePointer.matches) line.inputMode = "none";
    });
  });
}
