// The calculator of a question that allows one. It shows the value of its input after each key.
{
  const aliases = { "*": "×", "/": "÷", "-": "−" };

  // evaluateExpression returns NaN if text is not an expression. Brackets that are still open close at its end.
  const evaluateExpression = (text) => {
    const tokens = text.replace(/[*/-]/g, (symbol) => aliases[symbol]).match(/[\d.]+|\S/g) ?? [];
    const accept = (...symbols) => symbols.includes(tokens[0]) && tokens.shift();
    const parseFactor = () => {
      if (accept("−")) return -parseFactor();
      if (accept("√")) return Math.sqrt(parseFactor());
      const isGroup = accept("(");
      let value = isGroup ? parseSum() : Number(tokens.shift());
      if (isGroup) accept(")");
      while (accept("²")) value *= value;
      return value;
    };
    const parseProduct = () => {
      let value = parseFactor();
      for (let operator; operator = accept("×", "÷");) value = operator === "×" ? value * parseFactor() : value / parseFactor();
      return value;
    };
    const parseSum = () => {
      let value = parseProduct();
      for (let operator; operator = accept("+", "−");) value += (operator === "+" ? 1 : -1) * parseProduct();
      return value;
    };
    const value = parseSum();
    return tokens.length ? NaN : value;
  };

  // The tool's button repeats the result, so that it can be read while the answer is typed.
  const showResult = (input) => {
    const value = evaluateExpression(input.value);
    const result = Number.isFinite(value) ? `= ${Number(value.toPrecision(10))}`.replace("-", "−") : "";
    input.nextElementSibling.value = result;
    document.querySelector(".tool[popovertarget=calculator] span").textContent = result || "Calculator";
  };

  document.addEventListener("input", ({ target }) => { if (target.matches("#calculator input")) showResult(target); });

  document.addEventListener("click", ({ target }) => {
    if (!target.matches("#calculator button[value]")) return;
    const input = target.parentElement.querySelector("input");
    if (target.value === "clear") input.value = "";
    // The root key opens a bracket, since √9 + 16 is not what a pupil means by the root of a sum.
    else input.value = target.value ? input.value + target.value.replace("√", "√(") : input.value.slice(0, -1);
    showResult(input);
  });
}
