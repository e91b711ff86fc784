
// Saves each changed row of the grid, one request at a time, and shows the marks that the server returns.
{
  const form = document.getElementById("quiz-grid");
  const status = document.getElementById("quiz-status");
  const idleDelayMillis = 800;
  const retryDelayMillis = 5000;
  const dirtyRows = new Set();
  let timer;
  let pendingSave = null;
  let isSubmitting = false;

  const listCells = (row) => [...row.querySelectorAll(".cell input")];

  // applySavedRow copies savedRow's marks and base into row, and the cells that another tab has changed.
  // sentValues maps each input to what was posted: one that has changed since is left as it is.
  const applySavedRow = (row, savedRow, sentValues) => {
    const savedCells = listCells(savedRow);
    listCells(row).forEach((input, index) => {
      const saved = savedCells[index];
      if (input.value !== sentValues.get(input)) return;
      if (saved.value !== input.value.trim().replace(/\s+/g, " ")) input.value = saved.value;
      input.ariaInvalid = saved.ariaInvalid;
      input.parentElement.className = saved.parentElement.className;
      input.nextElementSibling.replaceWith(saved.nextElementSibling);
    });
    const absentBox = row.querySelector("[name=absent]");
    if (absentBox.checked === sentValues.get(absentBox)) absentBox.checked = savedRow.querySelector("[name=absent]").checked;
    row.querySelector(".base").value = savedRow.querySelector(".base").value;
    row.querySelector(".score").textContent = savedRow.querySelector(".score").textContent;
  };

  // postRows throws an Error whose message is for the teacher.
  const postRows = async (rows) => {
    const body = new URLSearchParams({ _for: form.elements._for.value });
    const sentValues = new Map();
    for (const input of rows.flatMap((row) => [...row.querySelectorAll("input")])) {
      sentValues.set(input, input.type === "checkbox" ? input.checked : input.value);
      if (input.type !== "checkbox" || input.checked) body.append(input.name, input.value);
    }
    const response = await fetch(form.getAttribute("action"), { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
    if (!response?.headers.has("Foothold-Response") || response.status >= 500) throw new Error("Foothold can’t be reached.");
    if (response.headers.has("WWW-Authenticate")) throw new Error("You were signed out. Sign in again in a new tab.");
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    const saved = new DOMParser().parseFromString(text, "text/html");
    document.getElementById("quiz-conflicts").append(...saved.querySelectorAll(".notice"));
    for (const row of rows) {
      const savedRow = saved.querySelector(`[data-pupil="${row.dataset.pupil}"]`);
      if (savedRow) applySavedRow(row, savedRow, sentValues);
      else row.querySelector(".score").textContent = "Has left: not saved";
    }
  };

  const scheduleSave = (delayMillis) => {
    clearTimeout(timer);
    timer = setTimeout(saveDirtyRows, delayMillis);
  };

  const showStatus = (text, isProblem) => {
    status.textContent = text;
    status.className = isProblem ? "problem" : "hint";
  };

  const saveDirtyRows = () => {
    if (pendingSave || dirtyRows.size === 0 || isSubmitting) return;
    const rows = [...dirtyRows];
    dirtyRows.clear();
    pendingSave = postRows(rows).then(() => {
      if (dirtyRows.size === 0) showStatus("Saved", false);
      scheduleSave(0);
    }, (error) => {
      for (const row of rows) dirtyRows.add(row);
      showStatus(`Not saved yet. ${error.message} Keep this page open: it keeps trying.`, true);
      scheduleSave(retryDelayMillis);
    }).finally(() => { pendingSave = null; });
  };

  form.addEventListener("input", ({ target }) => {
    const row = target.closest("[data-pupil]");
    if (!row) return;
    dirtyRows.add(row);
    if (status.className !== "problem") showStatus("Saving…", false);
    scheduleSave(idleDelayMillis);
  });
  form.addEventListener("focusout", () => scheduleSave(0));
  document.addEventListener("visibilitychange", saveDirtyRows);

  // A submit waits for the save in progress, whose response updates the bases that it posts.
  form.addEventListener("submit", (event) => {
    isSubmitting = true;
    if (!pendingSave) return;
    event.preventDefault();
    pendingSave.then(() => form.requestSubmit(event.submitter));
  });

  window.addEventListener("beforeunload", (event) => {
    if (!isSubmitting && (pendingSave || dirtyRows.size > 0)) event.preventDefault();
    isSubmitting = false; // the navigation may be cancelled
  });
}
