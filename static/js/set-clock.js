// The hands of a clock that the pupil sets, by dragging or with buttons. Its two selects hold the hour and the minutes.
// The hands are geared: the minute hand carries the hour when it passes 12.
{
  const getSelects = (clock) => clock.querySelectorAll("select");
  const getMinuteStep = (clock) => 60 / getSelects(clock)[1].length;
  const readMinutes = (clock) => 60 * getSelects(clock)[0].selectedIndex + getMinuteStep(clock) * getSelects(clock)[1].selectedIndex;

  const renderHands = (clock) => {
    clock.querySelector(".movable-hour").setAttribute("transform", `rotate(${readMinutes(clock) / 2})`);
    clock.querySelector(".movable-minute").setAttribute("transform", `rotate(${readMinutes(clock) * 6})`);
  };

  const turnHands = (clock, minuteCount) => {
    const [hour, minute] = getSelects(clock);
    const minutes = (readMinutes(clock) + minuteCount + 720) % 720;
    hour.selectedIndex = Math.floor(minutes / 60);
    minute.selectedIndex = (minutes % 60) / getMinuteStep(clock);
    renderHands(clock);
    answerDraft.save(hour.form);
  };

  const announceHands = (clock) =>
    announce([...getSelects(clock)].map((select) => `${select.ariaLabel}: ${select.selectedOptions[0].text}`).join(". "));

  // locatePointer returns the pointer's angle, in turns clockwise from 12, and its distance from the centre, in radii.
  const locatePointer = (face, { clientX, clientY }) => {
    const { left, top, width, height } = face.getBoundingClientRect();
    const x = clientX - left - width / 2;
    const y = top + height / 2 - clientY;
    return { turn: Math.atan2(x, y) / (2 * Math.PI), distance: (2 * Math.hypot(x, y)) / Math.min(width, height) };
  };

  // dragHand turns a hand the shorter way round, to the position that is nearest to the pointer.
  const dragHand = (face, event) => {
    const clock = face.closest(".set-clock");
    const [period, step] = face.dataset.hand === "hour" ? [720, 60] : [60, getMinuteStep(clock)];
    const turnCount = locatePointer(face, event).turn - readMinutes(clock) / period;
    turnHands(clock, step * Math.round(((turnCount - Math.round(turnCount)) * period) / step));
  };

  document.addEventListener("pointerdown", (event) => {
    const face = event.target.closest(".movable-hands");
    if (!face) return;
    face.dataset.hand = locatePointer(face, event).distance < 0.6 ? "hour" : "minute";
    face.setPointerCapture(event.pointerId);
    dragHand(face, event);
  });

  document.addEventListener("pointermove", (event) => {
    if (event.target.matches?.(".movable-hands") && event.target.hasPointerCapture(event.pointerId)) dragHand(event.target, event);
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".clock-hand-keys button");
    const clock = target.closest(".set-clock");
    if (button) turnHands(clock, button.value * (button.closest("[data-turns=hour]") ? 60 : getMinuteStep(clock)));
    if (button || target.closest(".movable-hands")) announceHands(clock);
  });

  document.addEventListener("answer-restore", ({ target, detail: values }) => {
    const clock = target.querySelector(".set-clock");
    if (!clock) return;
    if (values.length === 2) getSelects(clock).forEach((select, index) => { select.value = values[index]; });
    renderHands(clock);
  });
}
