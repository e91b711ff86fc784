// Measures how long an answer form is on screen, so that a slow link does not count as a slow recall of a number fact.
// Where it reports nothing, the server uses its own interval.
{
  const shownTimes = new WeakMap();

  // After a validation message the question has already been seen, so this form's age would be too short.
  const startTimer = () => {
    const form = document.getElementById("answer-form");
    if (form && !shownTimes.has(form) && !form.querySelector(".notice")) shownTimes.set(form, performance.now());
  };

  document.addEventListener("htmx:after:settle", startTimer);
  document.addEventListener("submit", ({ target }) => {
    const field = target.elements._elapsed_ms;
    // A retry after a network failure keeps the first measurement.
    if (field && shownTimes.has(target)) field.value ||= Math.round(performance.now() - shownTimes.get(target));
  }, true);

  // The same applies after a reload, or Back.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") startTimer();
}
