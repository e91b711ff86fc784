package measures

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineChooseMetricUnits() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "choose-metric-units", Name: "Choosing units and estimating", Topic: item.Measures, Year: 3,
		Description:    "Picks a sensible metric unit for length, mass or capacity, and estimates from a known size.",
		Prerequisites:  []item.SkillID{"informal-lengths", "compare-mass-capacity"},
		Codes:          generator.ParseCodes("AC9M3M01", "2.MD.A.3", "3.MD.A.2"),
		Misconceptions: []item.MisconceptionID{SwapsUnitSizes, MixesUpAttributes, IgnoresUnitSize},
		HomeActivity: "Hunt through the pantry for labels with g, kg, mL and L. Hold a 1 kg packet, then guess which other things are heavier. Cover " +
			"a label and estimate it before you look. Pace out the hallway in giant steps to estimate its length in metres.",
		GenerateLesson: generator.NewLesson(declareChooseUnitsLesson),
	},
		generator.NewTemplateFrom("unit", "choosing a sensible unit", sampleEverydaySize, everydaySize.generateUnitChoice),
		generator.NewTemplateFrom("size", "choosing a sensible measurement", sampleEverydaySize, everydaySize.generateSizeChoice),
		generator.NewTemplate("match", "matching things to units", generateUnitMatch).AtLevels(2, 3),
		generator.NewTemplate("estimate", "estimating from a known length", generateBenchmarkEstimate),
	)
}

func sampleEverydaySize(g *generator.Sampler) everydaySize { return g.Pick(sizesByLevel[g.Level-1]...) }

func (s everydaySize) listEverydayUnits() []metricUnit {
	pair := everydayPairs[findEverydayPair(s.unit)]
	return []metricUnit{pair.small, pair.large}
}

func buildAttributeTable() *diagram.Table {
	table := diagram.NewTable("").WithRowHeadings()
	for _, pair := range everydayPairs {
		table = table.AddRow("%s|%s|%s", pair.large.attribute.name, pair.small, pair.large)
	}
	return table
}

func (s everydaySize) generateUnitChoice(g *generator.Sampler) *generator.Draft {
	swapped, other, measured := swapUnitSize(s.unit), swapAttribute(s.unit), s.unit.attribute
	names := []string{measured.name, everydayPairs[(findEverydayPair(s.unit)+1)%3].large.attribute.name, everydayPairs[(findEverydayPair(s.unit)+2)%3].large.attribute.name}
	d := g.NewChoice(generator.FormatStringers([]metricUnit{s.unit, swapped, other, swapUnitSize(other)}), "The %s is about %d □. Which unit makes sense?", s.description, s.amount).
		SetModel(buildAttributeTable()).
		AddBuggyAnswer(SwapsUnitSizes, swapped.String()).SetFeedback(SwapsUnitSizes, "1 %s is about %s. Picture %d of those.", swapped.name, swapped.benchmark, s.amount).
		AddBuggyAnswer(MixesUpAttributes, other.String()).AddBuggyAnswer(MixesUpAttributes, swapUnitSize(other).String()).
		SetFeedback(MixesUpAttributes, "That unit tells %s. This question is about %s.", other.attribute.meaning, measured.name).
		SetHint("Which two units tell %s? Picture %d of each.", measured.meaning, s.amount).
		AddSolutionLine("To tell %s, we need a unit of %s.", measured.meaning, formatChoiceBlank(names)).IllustrateLine(buildAttributeTable().WithRowTone(findEverydayPair(s.unit), diagram.Highlighted))
	return s.explainUnit(d, s.listEverydayUnits(), swapped, english.FormatCount(s.amount, s.unit.name))
}

// generateSizeChoice offers the amount, and one ten times larger or smaller, in each of two units.
func (s everydaySize) generateSizeChoice(g *generator.Sampler) *generator.Draft {
	swapped, otherAmount := swapUnitSize(s.unit), 10*s.amount
	if s.amount%10 == 0 {
		otherAmount = s.amount / 10
	}
	key, units := s.unit.formatCount(s.amount), s.listEverydayUnits()
	d := g.NewChoice(generator.ListOptions(key, swapped.formatCount(s.amount), s.unit.formatCount(otherAmount), swapped.formatCount(otherAmount)), "Which is the best estimate for the %s?", s.description).
		SetModel(buildBenchmarkTable(units...)).
		AddBuggyAnswer(SwapsUnitSizes, swapped.formatCount(s.amount)).SetFeedback(SwapsUnitSizes, "1 %s is about %s. Picture %d of those.", swapped.symbol, swapped.benchmark, s.amount).
		SetHint("1 %s is about %s. 1 %s is about %s. Picture each choice.", units[0].symbol, units[0].benchmark, units[1].symbol, units[1].benchmark).
		AddSolutionLine("1 %s is about %s. %s would be %s.", s.unit.name, s.unit.benchmark, s.unit.formatCount(otherAmount), formatChoiceBlank(orderOptions(otherAmount > s.amount, "too much", "too little"))).
		IllustrateLine(buildBenchmarkTable(units...).WithTone(slices.Index(units, s.unit)+1, 1, diagram.Highlighted))
	return s.explainUnit(d, units, swapped, key)
}

// generateUnitMatch has a small and a large thing for each of two attributes. It leaves out sizes of a metre or more
// in centimetres, which either unit suits.
func generateUnitMatch(g *generator.Sampler) *generator.Draft {
	pairs := g.Shuffle(everydayPairs...)
	units := g.Shuffle(pairs[0].small, pairs[0].large, pairs[1].small, pairs[1].large)
	sizes := g.Shuffle(sizesByLevel[g.Level-1]...)
	var chosen []everydaySize
	var stems, swappedNames []string
	for _, u := range units {
		size := sizes[slices.IndexFunc(sizes, func(s everydaySize) bool { return s.unit == u && (u != centimetre || s.amount < 100) })]
		chosen, stems, swappedNames = append(chosen, size), append(stems, size.description), append(swappedNames, swapUnitSize(u).String())
	}
	first, table := chosen[0], buildBenchmarkTable(units...)
	swapped := swapUnitSize(first.unit)
	d := g.NewMatch(stems, generator.FormatStringers(units), "Match each one to the best unit.").SetModel(buildAttributeTable()).
		AddBuggyMatch(SwapsUnitSizes, swappedNames...).
		SetFeedback(SwapsUnitSizes, "1 %s is about %s. Does that unit suit the %s?", swapped.name, swapped.benchmark, first.description).
		SetHint("Start with the %s. Does it need the small unit of %s, or the large one?", first.description, first.unit.attribute.name).
		SetChoiceScaffold(generator.FormatStringers([]metricUnit{first.unit, swapped}), "Which unit is better for the %s?", first.description)
	for index, size := range chosen {
		d.AddSolutionLine("The %s is about %d %s.", size.description, size.amount, size.unit).IllustrateLine(table.WithRowTone(index+1, diagram.Highlighted))
	}
	return d
}

// generateBenchmarkEstimate accepts an estimate that is within about a sixth of the length, or half a block.
func generateBenchmarkEstimate(g *generator.Sampler) *generator.Draft {
	const maxBlockCount = 12
	blockLength := g.SelectByLevel(10, g.Pick(5, 10), g.Pick(5, 20))
	full := newMeasuredRow(diagram.Ribbon, 0, g.SampleInt(g.SelectByLevel(3, 4, 6), g.SelectByLevel(5, 7, 9)))
	shown, length := full, full.Length*blockLength
	shown.UnitCount = 1
	altText := "A ribbon with one block beneath its start. The ribbon is about as long as: block" + strings.Repeat(", block", full.Length-1) + "."
	return g.NewTyped(strconv.Itoa(length), "The block is %d cm long. Estimate the length of the ribbon.", blockLength).SetUnit(centimetre.symbol).
		SetTolerance(max(blockLength/2, length/6), maxBlockCount*blockLength, 0).SetDiagram(shown.ToDiagram().WithAltText(altText)).
		AddBuggyAnswer(IgnoresUnitSize, strconv.Itoa(ignoreUnitSize(full.Length))).SetFeedback(IgnoresUnitSize, "That is about the number of blocks. Each block is %d cm.", blockLength).
		SetHint("Picture more blocks along the ribbon. Count %d cm for each one.", blockLength).
		SetScaffold(strconv.Itoa(2*blockLength), "One block is %d cm. How many centimetres are 2 blocks?", blockLength).
		AddSolutionLine("About {%d} blocks fit along the ribbon.", full.Length).IllustrateLine(countAlong(full)).
		AddSolutionLine("Count by %ds. The ribbon is about {%d} cm long.", blockLength, length)
}

func declareChooseUnitsLesson(l *generator.LessonDraft) {
	flour := diagram.Gauge{Instrument: diagram.DialScale, Unit: gram.symbol, Max: 1000, LabelStep: 200, TickStep: 100, Reading: 1000}
	milk := diagram.Gauge{Instrument: diagram.Jug, Unit: millilitre.symbol, Max: 1000, LabelStep: 200, TickStep: 100, Reading: 1000}
	l.AddMeaning("Metric units are the same size for everyone.").
		Explore("Tap each one to meet its small unit and its large unit.",
			generator.NewView("Length", diagram.Ruler{End: 100}.Count(0, 10), "A centimetre (cm) is a finger's width. 100 make a metre (m): one giant step."),
			generator.NewView("Mass", flour, "A gram (g) is a paperclip. 1000 make a kilogram (kg): a bag of flour."),
			generator.NewView("Capacity", milk, "A millilitre (mL) is 20 drops. 1000 make a litre (L): a milk carton.")).
		AddLine("Use small units for small things, and large units for large things.").
		Ask(generateBenchmarkEstimate).
		AddLine("A size that you know helps you to estimate one that you do not.")
	sizes := l.Shuffle(sizesByLevel[0]...)
	l.AddWorkedExample(sizes[0].generateUnitChoice)

	shown := l.Pick(everydaySize{"mass of a cat", 4, kilogram}, everydaySize{"mass of a brick", 3, kilogram}, everydaySize{"mass of a pumpkin", 5, kilogram})
	l.AddMisconception(SwapsUnitSizes, "Estimate the %s.", shown.description).
		Contrast(
			generator.NewClaim(buildBenchmarkTable(kilogram), "It is about %d kilograms.", shown.amount),
			generator.NewClaim(buildBenchmarkTable(gram), "It is about %d grams.", shown.amount)).
		AddLine("%d grams is only %[1]d paperclips. That is far too light.", shown.amount).
		AddLine("Picture the unit before you choose it.")
	l.AddFadedExample(sizes[1].generateUnitChoice, 1)
	l.AddFadedExample(sizes[2].generateSizeChoice, 2)
}
