// The scratchpad. Its content is held only in these variables, so it is never sent or stored.
{
  const maxUndoCount = 500;
  // versions has what Undo restores, oldest first. A stroke is SVG path data.
  let versions = [];
  let strokes = [];
  let text = "";
  let taskID;
  let isOpen = false;
  let activeStroke;

  const findScratchpad = () => document.querySelector("[data-scratchpad]");

  const createPath = (pathData) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", pathData);
    return path;
  };

  const renderContent = () => {
    findScratchpad().querySelector(".scratchpad-drawing").replaceChildren(...strokes.map(createPath));
    findScratchpad().querySelector("textarea").value = text;
  };

  // Undo leaves typing alone, except that it restores clearedText, which Clear removed.
  const saveVersion = (clearedText = "") => { versions = [...versions.slice(1 - maxUndoCount), { strokes, clearedText }]; };

  const formatPoint = ({ clientX, clientY }, drawing) => {
    const { left, top } = drawing.getBoundingClientRect();
    return `${(clientX - left).toFixed(1)} ${(clientY - top).toFixed(1)}`;
  };

  document.addEventListener("pointerdown", (event) => {
    const drawing = event.target.closest(".scratchpad-drawing");
    // A pen takes over from a resting palm. Otherwise a second contact is ignored.
    if (!drawing || event.button !== 0 || (activeStroke && event.pointerType !== "pen")) return;
    event.preventDefault();
    activeStroke?.path.remove();
    activeStroke = { pointerID: event.pointerId, drawing, path: createPath(`M${formatPoint(event, drawing)}h0`) };
    drawing.append(activeStroke.path);
  });

  document.addEventListener("pointermove", (event) => {
    if (event.pointerId !== activeStroke?.pointerID) return;
    const { path, drawing } = activeStroke;
    const samples = event.getCoalescedEvents?.() ?? [];
    const segments = (samples.length ? samples : [event]).map((sample) => `L${formatPoint(sample, drawing)}`);
    path.setAttribute("d", path.getAttribute("d") + segments.join(""));
  });

  const finishStroke = ({ pointerId }) => {
    if (pointerId !== activeStroke?.pointerID) return;
    saveVersion();
    strokes = [...strokes, activeStroke.path.getAttribute("d")];
    activeStroke = undefined;
  };
  document.addEventListener("pointerup", finishStroke);
  document.addEventListener("pointercancel", finishStroke);

  document.addEventListener("input", ({ target }) => { if (target.closest(".scratchpad")) text = target.value; });

  document.addEventListener("click", ({ target }) => {
    // The details element toggles after this event.
    if (target.closest(".scratchpad summary")) isOpen = !findScratchpad().open;
    const action = target.closest(".scratchpad button")?.value;
    if (action === "clear" && (strokes.length || text)) {
      saveVersion(text);
      [strokes, text] = [[], ""];
    } else if (action === "undo" && versions.length) {
      const version = versions.pop();
      [strokes, text] = [version.strokes, version.clearedText + text];
    }
    if (action) renderContent();
  });

  document.addEventListener("screen:initialize", ({ target }) => {
    activeStroke = undefined;
    const scratchpad = findScratchpad();
    if (!scratchpad) return;
    // Otherwise Chromium treats a fast stroke as a fling despite touch-action, and discards the next tap to stop it.
    scratchpad.querySelector(".scratchpad-drawing").addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    if (scratchpad.dataset.scratchpad !== taskID) [taskID, versions, strokes, text] = [scratchpad.dataset.scratchpad, [], [], ""];
    // It would cover the diagram of a worked solution, so it reopens with the next question.
    scratchpad.open = isOpen && target.querySelector("#answer-form") !== null;
    renderContent();
  });
}
