// Restores the draft of an answer that is entered in checkboxes or selects. Later listeners then render it.
document.addEventListener("answer-restore", ({ target: form, detail: values }) => {
  for (const checkbox of form.querySelectorAll("[type=checkbox][name=answer]")) checkbox.checked = values.includes(checkbox.value);
  const selects = form.querySelectorAll(":is(.match, .stepper) select");
  if (values.length === selects.length) selects.forEach((select, index) => { select.value = values[index]; });
});
