// The tiles of a question that is answered by ordering.
{
  // A placed tile leaves a gap in the pool, so that a double tap cannot hit another tile.
  const renderOrder = (order, values) => {
    const pool = [...order.querySelectorAll(".order-pool .tile")];
    for (const tile of pool) tile.disabled = false;
    const tiles = values.map((value) => pool.find((tile) => tile.value === value)).filter(Boolean);
    order.querySelector(".order-placed").replaceChildren(...tiles.map((tile) => tile.cloneNode(true)));
    for (const tile of tiles) tile.disabled = true;
    order.querySelectorAll("select").forEach((select, index) => { select.value = tiles[index]?.value ?? ""; });
  };

  const moveTile = (tile) => {
    const { form, value } = tile;
    const order = tile.closest(".order");
    const row = order.querySelector(".order-placed");
    const placedValues = [...row.children].map((placed) => placed.value);
    const isReturned = placedValues.includes(value);
    const values = isReturned ? placedValues.filter((placed) => placed !== value) : [...placedValues, value];
    // The remaining tiles shift when one is returned. Replacing the row restarts its ignore-taps animation.
    if (isReturned) row.replaceWith(row.cloneNode());
    renderOrder(order, values);
    answerDraft.save(form);
    (order.querySelector(".order-pool .tile:enabled") ?? form.querySelector(".moves .big")).focus();
    announce(`Your order: ${values.join(", ")}`);
  };

  document.addEventListener("click", ({ target }) => {
    const tile = target.closest(".order .tile");
    if (tile) moveTile(tile);
  });

  document.addEventListener("answer-restore", ({ target, detail: values }) => {
    const order = target.querySelector(".order");
    if (order) renderOrder(order, values);
  });
}
