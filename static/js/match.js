// The two columns of a match question. Its selects hold the answer, and the columns show and change them.
{
  const listControls = (match) => ({
    selects: [...match.querySelectorAll("select")],
    stems: [...match.querySelectorAll(".match-stems button")],
    partners: [...match.querySelectorAll(".match-partners button")],
  });

  // The first option of each select is blank, so that an unpaired stem has partner index -1.
  const getPartnerIndex = (select) => select.selectedIndex - 1;

  const renderPairs = (match) => {
    const { selects, stems, partners } = listControls(match);
    const formatCentre = (index, column) => `${100 * (index + 0.5) / column.length}%`;
    const markPaired = (button, other) => {
      button.classList.toggle("paired", Boolean(other));
      button.querySelector(".visually-hidden").textContent = other ? `, matched with ${other.dataset.name}` : "";
    };
    for (const partner of partners) markPaired(partner, null);
    match.querySelectorAll(".match-board line").forEach((line, index) => {
      const partnerIndex = getPartnerIndex(selects[index]);
      markPaired(stems[index], partners[partnerIndex]);
      line.setAttribute("visibility", partnerIndex < 0 ? "hidden" : "visible");
      if (partnerIndex < 0) return;
      markPaired(partners[partnerIndex], stems[index]);
      line.setAttribute("y1", formatCentre(index, stems));
      line.setAttribute("y2", formatCentre(partnerIndex, partners));
    });
  };

  // selectButton presses button, or pairs it with the pressed button of the other column. It returns the control that
  // a keyboard user needs next.
  const selectButton = (button) => {
    const match = button.closest(".match");
    const { selects, stems, partners } = listControls(match);
    const isStem = stems.includes(button);
    const isUnpaired = (candidate) => !candidate.matches(".paired");
    const pressed = match.querySelector("[aria-pressed=true]");
    pressed?.setAttribute("aria-pressed", "false");
    if (pressed === button) return button;
    if (!pressed || stems.includes(pressed) === isStem) {
      button.setAttribute("aria-pressed", "true");
      const otherColumn = isStem ? partners : stems;
      return otherColumn.find(isUnpaired) ?? otherColumn[0];
    }
    const [stem, partner] = isStem ? [button, pressed] : [pressed, button];
    for (const select of selects) {
      if (getPartnerIndex(select) === Number(partner.value)) select.selectedIndex = 0;
    }
    selects[stem.value].selectedIndex = Number(partner.value) + 1;
    renderPairs(match);
    answerDraft.save(button.form);
    announce(`${stem.dataset.name}, matched with ${partner.dataset.name}`);
    return stems.find(isUnpaired) ?? button.form.querySelector(".moves .big");
  };

  document.addEventListener("click", ({ target, detail }) => {
    const button = target.closest(".match-board button");
    if (!button) return;
    const nextControl = selectButton(button);
    // detail is 0 for a key press. After a tap, a focus ring would look like a hint.
    if (detail === 0) nextControl?.focus();
  });

  document.addEventListener("answer-restore", ({ target }) => target.querySelectorAll(".match").forEach(renderPairs));
}
