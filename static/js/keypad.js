// The on-screen keypad.
{
  const pressKey = (key) => {
    const input = key.form.elements.answer;
    const { selectionStart: start, selectionEnd: end } = input;
    const isDeleting = key.value === "" && start === end;
    input.setRangeText(key.value, isDeleting ? Math.max(0, start - 1) : start, end, "end");
    input.focus({ preventScroll: true });
    answerDraft.save(key.form);
  };

  document.addEventListener("click", ({ target }) => {
    const key = target.closest(".typed ~ .keypad button");
    if (key) pressKey(key);
  });

  // With a keypad, a touch screen's virtual keyboard is disabled, because it would cover the question.
  document.addEventListener("screen:initialize", ({ target }) => {
    const input = target.querySelector(".typed:has(~ .keypad) input");
    if (input && coarsePointer.matches) input.inputMode = "none";
  });
}
