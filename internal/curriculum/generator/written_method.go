package generator

import (
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
	"foothold/internal/english"
)

// NewWrittenMethod starts a typed question that displays calculation, with the skill's buggy answers to it and the help
// of ExplainWrittenMethod.
func (g *Sampler) NewWrittenMethod(calculation written.Calculation) *Draft {
	working := calculation.MustWork()
	d := g.NewExpression(calculation.String(), working.Result)
	switch calculation.Ending {
	case written.WithRemainder:
		d.SetFormat(answer.RemainderFormat).SetPrompt("Work it out, with its remainder.")
	case written.AsDecimal:
		d.SetFormat(answer.DecimalFormat).SetPrompt("Work it out. Give your answer as a decimal.")
	}
	return d.explainWorking(working)
}

// ExplainWrittenMethod sets the model, hint and scaffold of calculation's written method, and adds its worked solution,
// which ends with the result. Later calls can replace any of the first three.
func (d *Draft) ExplainWrittenMethod(calculation written.Calculation) *Draft {
	return d.explainWorking(calculation.MustWork())
}

func (d *Draft) explainWorking(working *written.Working) *Draft {
	figure := diagram.NewColumns(working.Calculation)
	d.SetModel(figure).setFirstStepHelp(working, figure)
	stepCount := 0
	for _, line := range mergeMethodLines(narrateSteps(working), maxSolutionLineCount-1-len(d.q.WorkedSolution)) {
		d.AddSolutionLine("%s", line.text).IllustrateLine(figure.WithSteps(line.stepCount, stepCount+1))
		stepCount = line.stepCount
	}
	return d.AddSolutionLine("So %s = %s.", working.Calculation, working.Result).IllustrateLine(figure.WithSteps(stepCount, 0))
}

// ConvertToColumns makes the pupil answer by filling in the written method of calculation. It has no effect on a
// question that is converted to a choice.
func (d *Draft) ConvertToColumns(calculation written.Calculation) *Draft {
	d.q.Body.Kind, d.q.Body.Columns = item.KindColumns, &calculation
	return d
}

// PairColumns puts the result of buildModel beside each figure of a written method in the model and the help. It changes
// nothing if any result is too large to render.
func (d *Draft) PairColumns(buildModel func(*diagram.Columns) diagram.Source) *Draft {
	pairs := map[*diagram.Diagram]diagram.Diagram{}
	for _, illustration := range append(d.q.HelpDiagrams.List(), d.model) {
		if illustration == nil || illustration.Columns == nil {
			continue
		}
		pair := diagram.NewSideBySide(buildModel(illustration.Columns), illustration.Columns)
		if pair.Layout().IsTooLarge {
			return d
		}
		pairs[illustration] = pair.ToDiagram()
	}
	for illustration, pair := range pairs {
		*illustration = pair
	}
	return d
}

// finalizeColumns must follow finalizeDiagrams and buildOptions. The input control already shows the empty method, so
// no diagram repeats it.
func (d *Draft) finalizeColumns() {
	q := &d.q
	if q.Body.Kind != item.KindColumns {
		q.Body.Columns = nil
		return
	}
	if q.Body.Diagram = removeEmptyMethod(q.Body.Diagram); q.Body.Diagram == nil {
		q.Body.IsDiagramOptional, q.Body.IsDiagramSupporting = false, false
	}
	if q.HelpDiagrams.Hint = removeEmptyMethod(q.HelpDiagrams.Hint); q.HelpDiagrams.Hint == nil && q.Body.Diagram == nil {
		q.HelpDiagrams.Hint = removeEmptyMethod(d.model)
	}
}

// removeEmptyMethod returns nil if illustration is a written method before its first step, and only the model if
// PairColumns has put one beside that.
func removeEmptyMethod(illustration *diagram.Diagram) *diagram.Diagram {
	isEmptyMethod := func(candidate *diagram.Diagram) bool {
		return candidate.Columns != nil && candidate.Columns.StepCount == 0
	}
	switch {
	case illustration == nil || isEmptyMethod(illustration):
		return nil
	case illustration.Composite != nil && len(illustration.Composite.Panels) == 2 && isEmptyMethod(&illustration.Composite.Panels[1].Diagram):
		return &illustration.Composite.Panels[0].Diagram
	default:
		return illustration
	}
}

// setFirstStepHelp sets a hint and a scaffold for the first step that regroups, or else for the first step.
func (d *Draft) setFirstStepHelp(working *written.Working, figure *diagram.Columns) {
	index := slices.IndexFunc(working.Steps, func(step written.Step) bool { return step.CarryOut > 0 || step.Action == written.Trade })
	if index < 0 || working.Operator == written.Times || working.Operator == written.DividedBy {
		index = slices.IndexFunc(working.Steps, func(step written.Step) bool { return step.Action != written.PadDecimals })
	}
	step, firstColumn := working.Steps[index], written.FormatColumnName(working.MinExponent)
	column, pending := written.FormatColumnName(step.Exponent), figure.WithSteps(index, index+1)
	d.IllustrateHint(pending).IllustrateScaffold(pending)
	switch {
	case step.Action == written.Trade:
		d.setTradeHelp(working, figure, index)
	case step.Action == written.DivideColumn:
		units, divisor := formatUnits(step.Terms[0], step.Exponent), step.Terms[1]
		d.SetHint("Start on the left. Share %s among %d, and trade any left over into the next place.", units, divisor).
			SetScaffold(FormatWholeNumber(step.Result), "Start with %s. How many whole %ds are in %d?", units, divisor, step.Terms[0])
		if working.IsLong() {
			d.SetHint("Start with %s. Count by %ds to find how many fit into %d.", units, divisor, step.Terms[0])
		}
	case working.IsLong():
		onesProduct := working.FormatPartialProduct(written.PartialRow)
		d.SetHint("Write one row for %s, and one for %s. Then add the rows.", onesProduct, working.FormatPartialProduct(written.PartialRow+1)).
			SetScaffold(FormatWholeNumber(working.ComputeRowUnits(written.PartialRow)), "Start with the first row. What is %s?", onesProduct)
	case step.Exponent > working.MinExponent:
		d.SetHint("Start with the %s. In the %s, %s makes 10 or more, so there is a carry.", firstColumn, column, step.FormatTerms(working.Operator)).
			SetScaffold(FormatWholeNumber(step.Result), "The %s are next. What is %s?", column, step.FormatTerms(working.Operator))
	default:
		advice := "Then move one column to the left."
		if step.CarryOut > 0 {
			advice = "Write the last digit that you get, and carry the other into the " + written.FormatColumnName(step.Exponent+1) + "."
		}
		d.SetHint("Start with the %s: %s. %s", column, step.FormatTerms(working.Operator), advice).
			SetScaffold(FormatWholeNumber(step.Result), "Start with the %s. What is %s?", column, step.FormatTerms(working.Operator))
	}
}

// setTradeHelp hints at the trade at tradeIndex, and asks for the subtraction that it leads to.
func (d *Draft) setTradeHelp(working *written.Working, figure *diagram.Columns, tradeIndex int) {
	subtractionIndex := tradeIndex
	for working.Steps[subtractionIndex].Action == written.Trade {
		subtractionIndex++
	}
	subtraction, scaffold := working.Steps[subtractionIndex], "After the first trade, there are %s. What is %s?"
	if subtractionIndex > tradeIndex+1 {
		scaffold = "Trade down one place at a time, past each zero. Then there are %s. What is %s?"
	}
	d.SetHint("%s %s.", formatShortage(working.Steps[tradeIndex], subtraction), formatTrade(working.Steps[tradeIndex].Exponent)).
		IllustrateHint(figure.WithSteps(tradeIndex+1, tradeIndex+1)).
		SetScaffold(FormatWholeNumber(subtraction.Result), scaffold,
			formatUnits(subtraction.Terms[0], subtraction.Exponent), subtraction.FormatTerms(written.Minus)).
		IllustrateScaffold(figure.WithSteps(subtractionIndex, subtractionIndex+1))
}

// formatUnits returns count with the name of the place of 10^exponent: "3 tens".
func formatUnits(count, exponent int) string {
	return english.FormatCount(count, english.FormatPlaceName(exponent))
}
