// The buttons that move the selection along a number line.
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".line-keys button");
  if (!button) return;
  const ticks = [...button.form.querySelectorAll(".answer-ticks input")];
  const step = Number(button.value);
  const selectedIndex = ticks.findIndex((tick) => tick.checked);
  (selectedIndex < 0 ? ticks.at(step > 0 ? 0 : -1) : ticks[selectedIndex + step])?.click();
});
