package rates

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineScaleDrawings() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "scale-drawings", Name: "Scale drawings", Topic: item.Rates, Year: 7,
		Description:    "Uses a scale such as 1:200 to move between a plan and real life, and chooses a scale that fits the page.",
		Prerequisites:  []item.SkillID{"scale-with-ratios", "convert-lengths"},
		Codes:          generator.ParseCodes("AC9M7M06", "7.G.A.1"),
		Misconceptions: []item.MisconceptionID{IgnoresScaleUnits, SwapsOperation, LargerNumberLargerPlan},
		HomeActivity: "Measure a bedroom and its bed. Draw both at 1:50, so that 2 cm stands for 1 m. " +
			"Would the plan still fit on the page at 1:20? Decide before you try.",
		GenerateLesson: generator.NewLesson(declareScaleDrawingsLesson),
	},
		generator.NewTemplate("real", "finding a real length from a plan", generateRealLength),
		generator.NewTemplate("plan", "finding a length to draw", generatePlanLength),
		generator.NewTemplate("ratio", "writing a scale as a ratio", generateScaleRatio).AtLevels(2, 3),
		generator.NewTemplate("choose", "choosing a scale that fits", generateScaleChoice).AtLevels(2, 3),
	)
}

var (
	planCentimetres = measure{"centimetre", "centimetres", "cm", "Plan (cm)"}
	realMetres      = measure{"metre", "metres", "m", "Real (m)"}
)

// site is a rectangular place from low to high whole metres long, with the denominators of the scales that suit it.
type site struct {
	name         string
	low, high    int
	denominators []int
}

var sites = []site{
	{"bedroom", 3, 6, []int{40, 50}}, {"deck", 4, 9, []int{50, 200}}, {"classroom", 8, 12, []int{200}}, {"swimming pool", 12, 50, []int{200, 250, 400, 500}},
	{"school hall", 16, 40, []int{200, 300, 400, 500}}, {"car park", 30, 90, []int{500, 1000}}, {"paddock", 100, 450, []int{2000, 2500, 5000}}, {"playground", 15, 45, []int{250, 300, 500}},
}

// plan is a drawing of a site. Its rate is metres per centimetre, so unitAmount is also the scale's denominator.
type plan struct {
	rate
	siteName string
	length   int
	// usesRatio is set if the scale is written as a ratio, and not in words.
	usesRatio bool
}

func newScale(denominator int) rate { return rate{realMetres, planCentimetres, denominator} }

func formatScaleRatio(denominator int) string { return fmt.Sprintf("1:%d", denominator) }

// samplePlan returns a plan whose length ends in a half at the highest level. At level 1, 1 cm stands for whole metres.
func samplePlan(g *generator.Sampler) plan {
	for {
		site := g.Pick(sites...)
		p := plan{newScale(g.Pick(site.denominators...)), site.name, g.SampleInt(4, g.SelectByLevel(8, 12, 12))*one + g.SelectByLevel(0, 0, 50), g.Level > 1}
		if realLength := p.computeAmount(p.length); realLength >= site.low*one && realLength <= site.high*one && (p.usesRatio || p.unitAmount%one == 0) {
			return p
		}
	}
}

func (p plan) formatScale() string {
	if p.usesRatio {
		return "The scale is " + formatScaleRatio(p.unitAmount) + "."
	}
	return "On the plan, 1 cm stands for " + p.formatAmount(one) + "."
}

func buildPlanFigure(length, width int) *diagram.Geometry {
	return diagram.NewRectangle(float64(length)/one, float64(width)/one).LabelSide("AB", centimetres.formatQuantity(length)).LabelSide("BC", centimetres.formatQuantity(width))
}

func buildScaleTable(denominator int, metresLabel string) *diagram.Table {
	return diagram.NewTable("Plan (cm)|Real (cm)|Real (m)").AddRow("1|%d|%s", denominator, metresLabel)
}

// explainScale adds the solution line that converts the scale to metres per centimetre, if it is a ratio.
func (p plan) explainScale(d *generator.Draft) *generator.Draft {
	if !p.usesRatio {
		return d
	}
	return d.AddSolutionLine("%s means that 1 cm stands for %d cm, which is {%s} m.", formatScaleRatio(p.unitAmount), p.unitAmount, formatNumber(p.unitAmount)).
		IllustrateLine(buildScaleTable(p.unitAmount, formatNumber(p.unitAmount)))
}

// setScaleHelp makes converting the scale the first step, if it is a ratio. buggyAnswer is that of IgnoresScaleUnits.
func (p plan) setScaleHelp(d *generator.Draft, buggyAnswer float64) *generator.Draft {
	if !p.usesRatio {
		return d
	}
	scale := formatScaleRatio(p.unitAmount)
	return d.SetModel(buildScaleTable(p.unitAmount, diagram.Unknown)).AddBuggyAnswer(IgnoresScaleUnits, metres.formatBuggyAnswer(buggyAnswer)).
		SetFeedback(IgnoresScaleUnits, "At %s, each centimetre stands for %d centimetres, not %[2]d metres. Change that to metres first.", scale, p.unitAmount).
		SetHint("%s means that each centimetre on the plan stands for %d cm. First change that to metres.", scale, p.unitAmount).
		SetScaffold(formatNumber(p.unitAmount), "Each centimetre on the plan stands for %d cm. How many metres is that?", p.unitAmount)
}

func generateRealLength(g *generator.Sampler) *generator.Draft {
	p := samplePlan(g)
	wholeLength := p.length / one
	width := g.SampleInt((3*wholeLength+4)/5, 4*wholeLength/5)*one + p.length%one
	side, sideName := p.length, "longer"
	if width > 2*one && g.SampleOneIn(2) {
		side, sideName = width, "shorter"
	}
	d := metres.newQuestion(g, p.computeAmount(side), "This is a plan of a %s. %s How long is the %s side of the real %[1]s?", p.siteName, p.formatScale(), sideName).
		SetDiagram(buildPlanFigure(p.length, width))
	p.explainAmount(p.explainScale(d), side).
		SetHint("The %s side is %s on the plan, and each centimetre stands for %s.", sideName, p.formatCount(side), p.formatAmount(one)).
		SetScaffold(p.formatAmountValue(2*one), "Each centimetre stands for %s. How many metres does 2 cm stand for?", p.formatAmount(one)).
		SetFeedback(SwapsOperation, "You divided. Each centimetre on the plan stands for %s, so multiply.", p.formatAmount(one)).
		AddBuggyAnswer(SwapsOperation, metres.formatBuggyAnswer(divideInsteadOfMultiplying(side, p.unitAmount))).
		AddSolutionLine("So the real side is %s long.", p.formatAmount(side))
	return p.setScaleHelp(d, float64(newScale(readScaleAsMetres(p.unitAmount)).computeAmount(side))/one)
}

func generatePlanLength(g *generator.Sampler) *generator.Draft {
	p := samplePlan(g)
	d := centimetres.newQuestion(g, p.length, "%s is drawing a plan of a %s that is %s long. %s How long should it be on the plan?", g.SampleName(), p.siteName, p.formatAmount(p.length), p.formatScale())
	p.explainCount(p.explainScale(p.addCountBuggyAnswers(d, p.length)), p.length).AddSolutionLine("So draw it %s long.", p.formatCount(p.length))
	return p.setScaleHelp(d, float64(p.computeAmount(p.length))/float64(readScaleAsMetres(p.unitAmount)))
}

func generateScaleRatio(g *generator.Sampler) *generator.Draft {
	p := samplePlan(g)
	// A length in hundredths of a metre is also its number of whole centimetres.
	realCentimetres, realText := generator.FormatWholeNumber(p.computeAmount(p.length)), p.formatAmount(p.length)
	table := diagram.NewTable("Plan (cm)|Real (cm)").AddRow("%s|%s", formatNumber(p.length), realCentimetres)
	return g.NewTyped(generator.FormatWholeNumber(p.unitAmount), "A %s is %s long. On a plan it is %s long. Complete the scale of the plan.", p.siteName, realText, p.formatCount(p.length)).SetDisplay("1:□").
		AddBuggyAnswer(IgnoresScaleUnits, metres.formatBuggyAnswer(computeScaleWithoutConverting(p.computeAmount(p.length), p.length))).
		SetFeedback(IgnoresScaleUnits, "That compares metres with centimetres. A ratio needs the same unit on both sides, so change %s to centimetres.", realText).
		SetHint("A ratio needs the same unit on both sides. First change %s to centimetres.", realText).
		SetScaffold(realCentimetres, "How many centimetres are in %s?", realText).
		AddSolutionLine("Use the same unit for both lengths: %s is {%s} cm.", realText, realCentimetres).IllustrateLine(table).
		AddSolutionLine("Find what 1 cm stands for: %s ÷ %s = {%d}.", realCentimetres, formatNumber(p.length), p.unitAmount).
		IllustrateLine(table.AddRow("1|%d", p.unitAmount).ScaleRows(1, 2, "÷ "+formatNumber(p.length))).
		AddSolutionLine("So 1 cm stands for %d cm, and the scale is %s.", p.unitAmount, formatScaleRatio(p.unitAmount))
}

func generateScaleChoice(g *generator.Sampler) *generator.Draft {
	const optionCount = 4
	standardDenominators := []int{10, 20, 50, 100, 200, 500, 1000, 2000, 5000}
	site, pageLength := g.Pick(sites...), g.SelectByLevel(20, g.Pick(10, 20, 25), g.Pick(12, 15, 16, 18, 24))
	realLength := g.SampleInt(site.low, site.high) * one
	if realLength%pageLength != 0 || site.low >= 100 && realLength%(10*one) != 0 {
		return nil
	}
	minDenominator := realLength / pageLength
	keyIndex, _ := slices.BinarySearch(standardDenominators, minDenominator)
	start := g.SampleInt(max(0, keyIndex-optionCount+1), min(keyIndex, len(standardDenominators)-optionCount))
	denominators, key := standardDenominators[start:start+optionCount], formatScaleRatio(standardDenominators[keyIndex])
	var options []string
	planLengths := diagram.NewTable("Scale|Plan (cm)|Fits")
	for _, denominator := range denominators {
		options = append(options, formatScaleRatio(denominator))
		planLengths = planLengths.AddRow("%s|%s|%s", formatScaleRatio(denominator), generator.FormatDecimal(realLength*1000/denominator, 3), generator.ListYesNo(denominator >= minDenominator)[0])
	}
	realText, realCentimetres := metres.formatQuantity(realLength), generator.FormatWholeNumber(realLength)
	table := diagram.NewTable("Plan (cm)|Real (cm)").AddRow("%d|%s", pageLength, realCentimetres)
	return g.NewChoice(generator.ListKeyFirst(key, options...), "A %s is %s long. Its plan can be at most %d cm long. Which of these scales gives the largest plan that fits?", site.name, realText, pageLength).
		AddBuggyAnswer(LargerNumberLargerPlan, formatScaleRatio(selectLargestDenominator(denominators))).
		SetFeedback(LargerNumberLargerPlan, "That scale fits, but it gives the smallest plan. The more each centimetre stands for, the fewer centimetres you draw.").
		SetHint("Change %s to centimetres. Then find how much each of the %d cm must stand for.", realText, pageLength).
		SetScaffold(realCentimetres, "How many centimetres are in %s?", realText).
		AddSolutionLine("Use the same unit for both lengths: %s is {%s} cm.", realText, realCentimetres).IllustrateLine(table).
		AddSolutionLine("To fit, 1 cm must stand for at least %s ÷ %d = {%d} cm.", realCentimetres, pageLength, minDenominator).
		IllustrateLine(table.AddRow("1|%d", minDenominator).ScaleRows(1, 2, fmt.Sprint("÷ ", pageLength))).
		AddSolutionLine("A larger number makes a smaller plan, so the largest plan that fits uses %s.", key).IllustrateLine(planLengths.WithRowTone(keyIndex-start+1, diagram.Highlighted))
}
