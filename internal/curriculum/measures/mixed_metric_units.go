package measures

import (
	"slices"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineMixedMetricUnits() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "mixed-metric-units", Name: "Smaller and mixed metric units", Topic: item.Measures, Year: 5,
		Description:    "Chooses a suitable metric unit, and measures more precisely with a smaller unit or two units together, such as 2 m 35 cm.",
		Prerequisites:  []item.SkillID{"read-between-marks", "choose-metric-units", "multiply-by-tens"},
		Codes:          generator.ParseCodes("AC9M5M01", "4.MD.A.1"),
		Misconceptions: []item.MisconceptionID{JoinsUnitDigits, ConvertsByHundred, StopsAtNumberedMark, ReadsFarEnd},
		HomeActivity: "Measure everyone's height to the nearest metre, and ask whether that shows who is tallest. Measure again in metres and " +
			"centimetres, then write each in centimetres only. Read a 1.25 L bottle as litres and millilitres.",
		GenerateLesson: generator.NewLesson(declareMixedUnitsLesson),
	},
		generator.NewTemplate("unit", "choosing among all the metric units", generateExtremeUnitChoice),
		generator.NewTemplateFrom("precise", "measuring precisely with smaller units", sampleFineReading, fineReading.generatePreciseLength),
		generator.NewTemplateFrom("to-small", "writing two units as one", sampleMixedMeasure, mixedMeasure.generateSmallUnits),
		generator.NewTemplateFrom("to-mixed", "writing one unit as two", sampleMixedMeasure, mixedMeasure.generateMixedUnits),
	)
}

func generateExtremeUnitChoice(g *generator.Sampler) *generator.Draft {
	s := g.Pick(extremeSizes[g.Level-1]...)
	units := metricUnits[s.unit.attribute]
	index := slices.Index(units, s.unit)
	rejected := units[g.SampleMatching(max(index-1, 0), min(index+1, len(units)-1), func(other int) bool { return other != index })]
	d := g.NewChoice(generator.FormatStringers(slices.Concat(units[index:], units[:index])), "The %s is about %d □. Which unit makes sense?", s.description, s.amount).
		SetModel(buildBenchmarkTable(units...)).SetHint("Think of something that is about 1 of each unit. Then picture %d of them.", s.amount)
	return s.explainUnit(d, units, rejected, english.FormatCount(s.amount, s.unit.name))
}

func (r fineReading) generatePreciseLength(g *generator.Sampler) *generator.Draft {
	m := mixedMeasure{unitPair: centimetresAndMillimetres, largeCount: r.length / millimetresPerCentimetre, smallCount: r.length % millimetresPerCentimetre}
	d := g.NewTyped(m.String(), "Measure the %s as precisely as you can. Answer in centimetres, millimetres or both, with the units.", r.object).SetFormat(answer.QuantityFormat)
	return r.explainReading(d, millimetre.formatCount).AddSolutionLine("It is %s, which is the same as %d mm.", m, r.length)
}

// mixedMeasure is largeCount large units and smallCount small ones, which make less than a large one.
type mixedMeasure struct {
	unitPair
	largeCount, smallCount int
	// sentence has a verb for the measurement.
	sentence string
}

var mixedMeasureContexts = []mixedMeasure{
	{unitPair: metresAndCentimetres, sentence: "A rope is %s long."}, {unitPair: metresAndCentimetres, sentence: "A kangaroo hops %s."},
	{unitPair: kilogramsAndGrams, sentence: "A pumpkin has a mass of %s."}, {unitPair: kilogramsAndGrams, sentence: "A puppy has a mass of %s."},
	{unitPair: litresAndMillilitres, sentence: "A pot holds %s of soup."}, {unitPair: kilometresAndMetres, sentence: "A walking track is %s long."},
}

// sampleMixedMeasure needs a zero as a placeholder at the highest level.
func sampleMixedMeasure(g *generator.Sampler) mixedMeasure {
	m := g.Pick(mixedMeasureContexts...)
	tenth := m.factor() / 10
	m.largeCount = g.SampleInt(g.SelectByLevel(1, 2, 2), g.SelectByLevel(2, 4, 4))
	m.smallCount = g.SelectByLevel(tenth*g.SampleInt(2, 9), tenth/10*g.SampleNonRound(21, 99), tenth/10*g.SampleInt(2, 9)+g.Pick(0, 5)*(tenth/100))
	return m
}

func (m mixedMeasure) total() int { return m.largeCount*m.factor() + m.smallCount }

func (m mixedMeasure) String() string {
	return m.large.formatCount(m.largeCount) + " " + m.small.formatCount(m.smallCount)
}

// buildBar labels each large unit with largeLabel, the rest with smallLabel, and the whole bar with total.
func (m mixedMeasure) buildBar(largeLabel, smallLabel, total string) *diagram.BarModel {
	return diagram.NewBarModel("").AddUnits(m.largeCount, m.factor(), largeLabel, diagram.Primary).AddPart(m.smallCount, smallLabel, diagram.Secondary).WithTotal(total)
}

// buildConvertedBar is buildBar with every part in the small unit.
func (m mixedMeasure) buildConvertedBar(total string) *diagram.BarModel {
	return m.buildBar(m.small.formatCount(m.factor()), m.small.formatCount(m.smallCount), total)
}

// buildJoinedBar is buildConvertedBar with the large units as one part.
func (m mixedMeasure) buildJoinedBar(smallLabel, total string) *diagram.BarModel {
	whole := m.total() - m.smallCount
	return diagram.NewBarModel("").AddPart(whole, m.small.formatCount(whole), diagram.Highlighted).AddPart(m.smallCount, smallLabel, diagram.Secondary).WithTotal(total)
}

func (m mixedMeasure) generateSmallUnits(g *generator.Sampler) *generator.Draft {
	whole, unknown := m.total()-m.smallCount, m.small.format(diagram.Unknown)
	d := g.NewTyped(strconv.Itoa(m.total()), m.sentence+" How many %s is that?", m, m.small).SetUnit(m.small.symbol).
		SetModel(m.buildBar(m.large.formatCount(1), m.small.formatCount(m.smallCount), unknown)).
		SetHint("Change %s into %s first. Then add the %s.", m.large.formatCount(m.largeCount), m.small, m.small.formatCount(m.smallCount)).
		SetFeedback(JoinsUnitDigits, "That just joins %d and %d. Change %s into %s, then add.", m.largeCount, m.smallCount, m.large.formatCount(m.largeCount), m.small)
	if joined := joinDigits(m.largeCount, m.smallCount); joined != strconv.Itoa(m.total()) {
		d.AddBuggyAnswer(JoinsUnitDigits, joined)
	}
	if hundred := generator.Pow10(convertByHundred(m.places)); hundred != m.factor() {
		d.AddBuggyAnswer(ConvertsByHundred, strconv.Itoa(m.largeCount*hundred+m.smallCount))
	}
	if m.explainFactor(d, m.buildConvertedBar(unknown)); m.largeCount > 1 {
		d.AddSolutionLine("So %s is %d × %d = {%d} %s.", m.large.formatCount(m.largeCount), m.largeCount, m.factor(), whole, m.small.symbol).IllustrateLine(m.buildJoinedBar(m.small.formatCount(m.smallCount), unknown))
	}
	return d.AddSolutionLine("Add the rest: %d + %d = {%d} %s.", whole, m.smallCount, m.total(), m.small.symbol).IllustrateLine(m.buildConvertedBar(m.small.formatCount(m.total())))
}

func (m mixedMeasure) generateMixedUnits(g *generator.Sampler) *generator.Draft {
	whole, total := m.total()-m.smallCount, m.small.formatCount(m.total())
	d := g.NewTyped(m.String(), m.sentence+" Write that in %s and %s, with both units.", total, m.large, m.small).SetFormat(answer.SameUnitsFormat).
		SetModel(diagram.NewBarModel("").AddPart(whole, m.large.format(diagram.Unknown), diagram.Primary).AddPart(m.smallCount, m.small.format(diagram.Unknown), diagram.Secondary).WithTotal(total)).
		SetHint("Think how many %s make 1 %s. Take as many whole %s as you can from %d.", m.small, m.large.name, m.large, m.total())
	if hundred := generator.Pow10(convertByHundred(m.places)); hundred != m.factor() {
		d.AddBuggyAnswer(ConvertsByHundred, mixedMeasure{unitPair: m.unitPair, largeCount: m.total() / hundred, smallCount: m.total() % hundred}.String())
	}
	return m.explainFactor(d, diagram.NewTable("").AddRow("%s|%s", m.large.formatCount(1), m.small.formatCount(m.factor()))).
		AddSolutionLine("Take out whole %s: %s makes {%d} %s.", m.large, m.small.formatCount(whole), m.largeCount, m.large.symbol).IllustrateLine(m.buildBar(m.large.formatCount(1), diagram.Unknown, total)).
		AddSolutionLine("%d − %d = {%d} %s is left over.", m.total(), whole, m.smallCount, m.small.symbol).IllustrateLine(m.buildBar(m.large.formatCount(1), m.small.formatCount(m.smallCount), total)).
		AddSolutionLine("So %s is %s.", total, m)
}

func declareMixedUnitsLesson(l *generator.LessonDraft) {
	whole := l.SampleInt(4, 6)
	wholeLength := whole * millimetresPerCentimetre
	ruler := diagram.Ruler{End: 70, HasMillimetres: true}.AddObject(diagram.Crayon, 0, wholeLength+1).AddObject(diagram.Pencil, 0, wholeLength+4)
	l.AddMeaning("Smaller units give a more precise measurement.").
		Explore("Which is longer? Measure them in three ways.",
			generator.NewView("Centimetres", ruler.Count(0, wholeLength), "Both are about %d cm. That cannot tell them apart.", whole),
			generator.NewView("Both units", ruler.ShadeRange(wholeLength, wholeLength+4), "The crayon is %d cm 1 mm. The pencil is %[1]d cm 4 mm.", whole),
			generator.NewView("Millimetres", ruler.ShadeRange(0, wholeLength+4), "Each centimetre is 10 mm, so they are %d mm and %d mm.", wholeLength+1, wholeLength+4)).
		AddLine("Use whole large units, then small units for the part left over.").
		AddLine("Each large unit is 10, 100 or 1000 small ones. Kilo means a thousand.").
		Illustrate(diagram.NewTable("Large unit|Small units").AddRow("1 cm|10 mm").AddRow("1 m|100 cm").AddRow("1 km|1000 m").AddRow("1 kg|1000 g").AddRow("1 L|1000 mL"))
	generateSmallUnits := func(g *generator.Sampler) *generator.Draft { return sampleMixedMeasure(g).generateSmallUnits(g) }
	l.Level = 2
	l.AddWorkedExample(generateSmallUnits)

	shown := mixedMeasure{unitPair: metresAndCentimetres, largeCount: l.SampleInt(2, 3), smallCount: l.SampleInt(5, 9)}
	joined := joinDigits(shown.largeCount, shown.smallCount)
	l.AddMisconception(JoinsUnitDigits, "Write %s in centimetres.", shown).
		Contrast(
			generator.NewClaim(shown.buildConvertedBar(centimetre.formatCount(shown.total())), "%d + %d = %d cm.", shown.total()-shown.smallCount, shown.smallCount, shown.total()),
			generator.NewClaim(diagram.AsMistake(shown.buildBar("1 m", centimetre.formatCount(shown.smallCount), centimetre.format(joined))), "I joined %d and %d. It is %s cm.", shown.largeCount, shown.smallCount, joined)).
		AddLine("%s cm is less than one metre, so it cannot be right.", joined).
		AddLine("Change the metres first, then add. A zero holds the tens place in %d.", shown.total())
	l.AddFadedExample(generateSmallUnits, 1)
	l.AddFadedExample(sampleMixedMeasure(l.Sampler).generateMixedUnits, 2)
}
