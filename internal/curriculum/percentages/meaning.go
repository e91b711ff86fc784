package percentages

import (
	"fmt"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func definePercentMeaning() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "percent-meaning", Name: "What per cent means", Topic: item.Percentages, Year: 5,
		Description:    "Knows that per cent means \"out of 100\", and that the whole of anything is 100%.",
		Prerequisites:  []item.SkillID{"hundredths"},
		Codes:          generator.ParseCodes("AC9M5N04", "6.RP.A.3.c"),
		Misconceptions: []item.MisconceptionID{buggyrules.PercentAsAmount},
		HomeActivity: "Look at the battery level on a phone or tablet. Draw a bar, cut it into ten parts and shade about that much. " +
			"What percentage has been used? Hunt for % signs on food packets and clothing labels.",
		GenerateLesson: generator.NewLesson(declarePercentMeaningLesson),
	},
		generator.NewTemplate("grid", "reading a percentage from a grid", generateGridShaded).AtLevels(1, 2).WithWeight(2),
		generator.NewTemplate("rest", "finding the percentage that is left", generateComplement),
		generator.NewTemplate("bar", "reading a percentage from a bar", generateBarShaded).AtLevels(2, 3).WithWeight(2).
			WithTrivialCases(generator.HasKey("50%")),
		generator.NewTemplate("line", "placing a percentage on a line", generatePercentOnLine).AtLevels(3).
			WithTrivialCases(generator.HasKey("50%")),
	)
}

func generateGridShaded(g *generator.Sampler) *generator.Draft {
	switch {
	case g.Level == 2:
		return generateGridUnshaded(g)
	case g.SampleOneIn(2):
		return generateGridShading(g)
	}
	return generateGridReading(g)
}

func generateGridUnshaded(g *generator.Sampler) *generator.Draft {
	shadedCount := g.SampleInt(11, 95)
	return g.NewTyped(formatPercent(100-shadedCount), "What percentage of the grid is not shaded?").
		SetDiagram(diagram.NewHundredGrid(shadedCount)).SetFormat(answer.PercentFormat).
		SetHint("The grid has 100 squares, in columns of 10. Count the shaded ones, then find the rest.").
		SetScaffold(generator.FormatWholeNumber(shadedCount), "How many squares are shaded?").
		AddSolutionLine("{%d} of the 100 squares are shaded.", shadedCount).IllustrateLine(buildColumnGrid(shadedCount)).
		AddSolutionLine("100 − %d = {%d} squares are not.", shadedCount, 100-shadedCount).
		IllustrateLine(diagram.NewHundredGrid(shadedCount).Add(100-shadedCount, diagram.Highlighted)).
		AddSolutionLine("%d out of 100 is %[1]d%%.", 100-shadedCount)
}

func generateGridShading(g *generator.Sampler) *generator.Draft {
	shadedCount := g.SampleNonRound(21, 95)
	return g.NewGridShading(formatPercent(shadedCount), "Shade this much of the grid.").SetDisplay("%s", formatPercent(shadedCount)).
		SetHint("%d%% means %[1]d out of 100 squares. Each whole column has 10 squares.", shadedCount).
		SetScaffold(generator.FormatWholeNumber(shadedCount/10), "How many whole columns of 10 can you fill with %d squares?", shadedCount).
		AddSolutionLine("%d%% is %[1]d squares. They fill {%d} whole columns of 10.", shadedCount, shadedCount/10).
		IllustrateLine(diagram.NewHundredGrid(shadedCount/10*10)).
		AddSolutionLine("Shade %s to make %d%%.", english.FormatCount(shadedCount%10, "more square"), shadedCount).IllustrateLine(buildColumnGrid(shadedCount))
}

func generateGridReading(g *generator.Sampler) *generator.Draft {
	shadedCount := g.SampleNonRound(21, 95)
	return g.NewTyped(formatPercent(shadedCount), "What percentage of the grid is shaded?").
		SetDiagram(diagram.NewHundredGrid(shadedCount)).SetFormat(answer.PercentFormat).
		SetHint("Per cent means out of 100. Count the full columns in tens, then count on.").
		SetScaffold(generator.FormatWholeNumber(shadedCount/10), "How many full columns are shaded?").IllustrateScaffold(highlightFullColumns(shadedCount)).
		AddSolutionLine("%d full columns of 10 make {%d} squares.", shadedCount/10, shadedCount/10*10).IllustrateLine(highlightFullColumns(shadedCount)).
		AddSolutionLine("Count on %d more: {%d} squares are shaded.", shadedCount%10, shadedCount).IllustrateLine(buildColumnGrid(shadedCount)).
		AddSolutionLine("%d out of 100 is %[1]d%%.", shadedCount)
}

func generateComplement(g *generator.Sampler) *generator.Draft {
	if g.Level == item.MaxLevel {
		return generateComplementOfTwo(g)
	}
	done := g.SelectByLevel(5*g.SampleInt(1, 19), g.SampleNonRound(3, 97), 0)
	story := g.Pick(
		"%s has read %d%% of a book. What percentage is left to read?",
		"%s has painted %d%% of a fence. What percentage is left to paint?",
		"%s has walked %d%% of the way home. What percentage is left to walk?")
	return g.NewTyped(formatPercent(100-done), story, g.SampleName(), done).SetFormat(answer.PercentFormat).
		SetModel(diagram.NewHundredGrid(done)).
		SetHint("The %d%% that is done and the part that is left make one whole.", done).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("100%% − %d%%", done), fmt.Sprintf("100%% + %d%%", done)), "The whole is 100%%. Which finds the part that is left?").
		SetBareCalculation("100%% − %d%%", done).
		AddSolutionLine("The whole is {100}%%, and %d%% is done.", done).IllustrateLine(buildColumnGrid(done)).
		AddSolutionLine("The part left is 100%% − %d%% = {%d}%%.", done, 100-done).IllustrateLine(diagram.NewHundredGrid(done).Add(100-done, diagram.Highlighted))
}

func generateComplementOfTwo(g *generator.Sampler) *generator.Draft {
	first, second := g.SampleInt(11, 55), g.SampleInt(8, 40)
	subtotal, grid := first+second, diagram.NewHundredGrid(first, second)
	story := g.Pick(
		"At a school, %d%% of the children walk and %d%% ride. The rest come by car. What percentage come by car?",
		"A farm is %d%% wheat and %d%% grass. The rest is bush. What percentage is bush?")
	return g.NewTyped(formatPercent(100-subtotal), story, first, second).SetFormat(answer.PercentFormat).SetModel(grid).
		SetHint("Add %d%% and %d%%. All the parts together make 100%%.", first, second).
		SetScaffold(formatPercent(subtotal), "What is %d%% + %d%%?", first, second).
		SetBareCalculation("100%% − %d%% − %d%%", first, second).
		AddSolutionLine("The two known parts make %d%% + %d%% = {%d}%%.", first, second, subtotal).IllustrateLine(diagram.NewHundredGrid(subtotal)).
		AddSolutionLine("The whole is 100%%, so the rest is 100%% − %d%% = {%d}%%.", subtotal, 100-subtotal).
		IllustrateLine(diagram.NewHundredGrid(subtotal).Add(100-subtotal, diagram.Highlighted))
}

// buildPercentBar returns a bar for 100% with shadedCount of its partCount parts shaded, each labelled with its
// percentage.
func buildPercentBar(shadedCount, partCount int) *diagram.BarModel {
	unitPercent := 100 / partCount
	return diagram.NewBarModel("").AddUnits(shadedCount, unitPercent, formatPercent(unitPercent), diagram.Primary).
		AddUnits(partCount-shadedCount, unitPercent, formatPercent(unitPercent), diagram.Blank).WithTotal("100%")
}

func generateBarShaded(g *generator.Sampler) *generator.Draft {
	partCount := g.Pick(g.SelectByLevel([]int{4, 5, 5}, []int{4, 5, 10, 10}, []int{4, 5, 20, 20})...)
	shadedCount, unitPercent := g.SampleInt(2, partCount-1), 100/partCount
	key, bar := formatPercent(shadedCount*unitPercent), buildPercentBar(shadedCount, partCount)
	return g.NewTyped(key, "What percentage of the bar is shaded?").
		SetDiagram(generator.NewBar(shadedCount, partCount)).SetFormat(answer.PercentFormat).
		AddBuggyAnswer(buggyrules.PercentAsAmount, formatPercent(shadedCount)).
		SetFeedback(buggyrules.PercentAsAmount, "%d parts are shaded, but that is out of %d. Per cent means out of 100.", shadedCount, partCount).
		SetHint("The whole bar is 100%%. Share that among its %d equal parts.", partCount).
		SetScaffold(formatPercent(unitPercent), "The bar has %d equal parts. What percentage is one part?", partCount).
		AddSolutionLine("The whole bar is 100%%. Each part is 100%% ÷ %d = {%d}%%.", partCount, unitPercent).IllustrateLine(bar.AddBrace(0, 1, diagram.Unknown)).
		AddSolutionLine("%d parts are shaded: %[1]d × %d%% = {%d}%%.", shadedCount, unitPercent, shadedCount*unitPercent).IllustrateLine(bar.AddBrace(0, 1, key))
}

func generatePercentOnLine(g *generator.Sampler) *generator.Draft {
	stepCount := g.Pick(4, 5, 10, 10)
	tick, unitPercent := g.SampleInt(2, stepCount-1), 100/stepCount
	rate, line := tick*unitPercent, diagram.NewLine(0, 100, unitPercent).AsDecimals(2).WithEndLabels()
	return g.NewLinePlacement(formatPercent(rate), generator.NewNumberLineBetween("0", "1", stepCount)).
		SetPrompt("Where does this percentage go on the line?").
		SetHint("One whole is 100%%. Find what each of the %d steps is worth, then count up to %d%%.", stepCount, rate).
		SetScaffold(formatPercent(unitPercent), "%d equal steps make 100%%. What percentage is each step?", stepCount).
		AddSolutionLine("Each step is 100%% ÷ %d = {%d}%%.", stepCount, unitPercent).IllustrateLine(line.MarkAs(unitPercent, formatPercent(unitPercent), diagram.Primary)).
		AddSolutionLine("Go {%d} steps to reach %d%%.", tick, rate).IllustrateLine(line.Shade(0, rate).MarkAs(rate, formatPercent(rate), diagram.Highlighted))
}
