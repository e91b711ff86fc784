// createDraft stores the fields named fieldName in sessionStorage, so that a reload, a hint or a
// validation message does not clear them. getSubject(form) returns a string that identifies the form's question.
const createDraft = (fieldName, getSubject) => {
  const storageKey = `draft-${fieldName}`;
  // These hidden fields change when the server accepts a submit. Those that start with _ do not depend on it.
  const readState = (form) => [...form.querySelectorAll("[type=hidden]:not([name^=_])")].map((field) => field.value).join();

  return {
    save(form, { isSubmitted = false } = {}) {
      const draft = { subject: getSubject(form), values: new FormData(form).getAll(fieldName), submittedState: isSubmitted && readState(form) };
      try {
        sessionStorage.setItem(storageKey, JSON.stringify(draft));
      } catch { /* Storage is disabled or full. */ }
    },

    // load returns the values saved for form, and discards a draft that was accepted or is for another form.
    load(form) {
      try {
        const { subject, values, submittedState } = JSON.parse(sessionStorage.getItem(storageKey));
        const isAccepted = submittedState && submittedState !== readState(form);
        if (subject === getSubject(form) && !isAccepted) return values;
        sessionStorage.removeItem(storageKey);
      } catch { /* There is no draft, or storage is disabled. */ }
      return [];
    },
  };
};

// The subject omits the question's diagram, which a hint replaces. The task's id separates a preview's questions, which share an action.
const answerDraft = createDraft("answer", (form) => [
  form.getAttribute("action"),
  document.querySelector("[data-scratchpad]")?.dataset.scratchpad,
  (document.querySelector("#asked .stem") ?? document.getElementById("asked"))?.textContent,
].join());

// Saves and restores the drafts of a task screen. A control other than a text input or radio buttons restores itself on
// answer-restore, which bubbles from the form with the draft's values as its detail.
{
  const messageDraft = createDraft("message", (form) => form.getAttribute("action"));
  const drafts = { "answer-form": answerDraft, "chat-form": messageDraft };

  const restoreAnswer = (form) => {
    const values = answerDraft.load(form);
    const input = form.querySelector(".typed input");
    if (input) {
      input.value = values[0] ?? input.value;
      // An input that is rendered with a value has its cursor at the start, where the delete key does nothing.
      input.setSelectionRange(input.value.length, input.value.length);
    }
    for (const option of form.querySelectorAll("[type=radio][name=answer]")) option.checked = option.value === values[0];
    form.dispatchEvent(new CustomEvent("answer-restore", { bubbles: true, detail: values }));
  };

  document.addEventListener("screen:initialize", ({ target }) => {
    const form = target.querySelector("#answer-form");
    if (form) restoreAnswer(form);
    const message = target.querySelector("#message");
    if (message) message.value = messageDraft.load(message.form)[0] ?? "";
    if (message?.value) message.closest("details").open = true;
  });

  document.addEventListener("submit", ({ target, submitter }) => {
    if (submitter?.name !== "action") drafts[target.id]?.save(target, { isSubmitted: true });
  }, true);

  document.addEventListener("input", ({ target }) => drafts[target.form?.id]?.save(target.form));
}
