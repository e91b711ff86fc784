package fractions

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func defineCompareFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compare-fractions", Name: "Comparing fractions", Topic: item.Fractions, Year: 5,
		Description:    "Decides which is larger when one fraction can be renamed to match the other, as with 3/4 and 5/8.",
		Prerequisites:  []item.SkillID{"equivalent-fractions", "fractions-on-line"},
		Codes:          generator.ParseCodes("AC9M5N03", "4.NF.A.2"),
		Misconceptions: listMagnitudeMisconceptions(),
		HomeActivity: "Fold matching paper strips into halves, quarters and eighths. Each of you names a fraction, such as 3/4 and 5/8. " +
			"Guess which is longer, then lay the strips side by side to check.",
		GenerateLesson: generator.NewLesson(declareCompareFractionsLesson),
	},
		generator.NewTemplate("sign", "comparing with < and >", func(g *generator.Sampler) *generator.Draft {
			return generateComparison(g, sampleRelatedFractions(g, 2))
		}),
		generator.NewTemplate("extreme", "picking the largest or smallest",
			func(g *generator.Sampler) *generator.Draft { return generateExtremum(g, sampleRelatedFractions(g, 4)) }),
		generator.NewTemplate("order", "putting fractions in order", func(g *generator.Sampler) *generator.Draft {
			return generateOrder(g, sampleRelatedFractions(g, g.SelectByLevel(3, 3, 4)))
		}),
	)
}

func defineOrderFractions() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "order-fractions", Name: "Ordering unlike fractions", Topic: item.Fractions, Year: 6,
		Description:    "Orders fractions such as 2/3, 3/4 and 1/2 by giving them the same denominator, and places them on one line.",
		Prerequisites:  []item.SkillID{"compare-fractions", "multiples"},
		Codes:          generator.ParseCodes("AC9M6N03", "4.NF.A.2"),
		Misconceptions: listMagnitudeMisconceptions(),
		HomeActivity: "Deal two playing cards each, ace to ten, and make a fraction with the smaller card as its numerator. The larger fraction " +
			"wins, but only if its owner can say why: compare with a half, or rename both.",
		GenerateLesson: generator.NewLesson(declareOrderFractionsLesson),
	},
		generator.NewTemplate("sign", "comparing with < and >",
			func(g *generator.Sampler) *generator.Draft { return generateComparison(g, sampleUnlikeFractions(g, 2)) }),
		generator.NewTemplate("extreme", "picking the largest or smallest",
			func(g *generator.Sampler) *generator.Draft { return generateExtremum(g, sampleUnlikeFractions(g, 4)) }),
		generator.NewTemplate("order", "putting fractions in order", func(g *generator.Sampler) *generator.Draft {
			return generateOrder(g, sampleUnlikeFractions(g, g.SelectByLevel(3, 3, 4)))
		}).WithWeight(2),
		generator.NewTemplate("place", "placing a fraction on a line", generateEquivalentPlacement),
	)
}

func listMagnitudeMisconceptions() []item.MisconceptionID {
	return []item.MisconceptionID{buggyrules.BiggerDenominatorIsBigger, buggyrules.SmallerDenominatorIsBigger, buggyrules.ComparesNumeratorsOnly}
}

// fractionList holds fractions to be compared.
type fractionList []fraction

// sampleFractions returns count distinct fractions, all expressible over one of commonDenominators, that satisfy
// isSuitable.
func sampleFractions(g *generator.Sampler, count int, commonDenominators []int, isSuitable func(fractionList) bool) fractionList {
	for {
		common := g.Pick(commonDenominators...)
		var list fractionList
		for _, numerator := range g.SampleDistinct(count, 1, common-1) {
			list = append(list, fraction{numerator, common}.reduce())
		}
		// Seven in eight lists that can be ordered without a common denominator are rejected.
		isTrivial := list.isOrderedByNumerators() || (g.Level > 1 && list.hasEqualNumerators())
		// Above level 1, a list with a smaller common denominator belongs to an easier level.
		isAtLevel := g.Level == 1 || list.commonDenominator() == common
		if isAtLevel && isSuitable(list) && len(list.listDenominators()) >= min(count, 3) && (!isTrivial || g.SampleOneIn(8)) {
			return list
		}
	}
}

// sampleRelatedFractions returns fractions of which one has the common denominator.
func sampleRelatedFractions(g *generator.Sampler, count int) fractionList {
	commonDenominators := g.SelectByLevel([]int{6, 8, 10}, []int{8, 10, 12}, []int{12, 15, 16, 18, 20})
	return sampleFractions(g, count, commonDenominators, func(list fractionList) bool {
		return slices.Contains(list.listDenominators(), list.commonDenominator())
	})
}

// sampleUnlikeFractions returns fractions of which none has the common denominator.
func sampleUnlikeFractions(g *generator.Sampler, count int) fractionList {
	commonDenominators := g.SelectByLevel([]int{12}, []int{15, 20, 24}, []int{24, 30, 40})
	return sampleFractions(g, count, commonDenominators, func(list fractionList) bool {
		return !slices.Contains(list.listDenominators(), list.commonDenominator()) && slices.Max(list.listDenominators()) <= 12
	})
}

func (list fractionList) hasEqualNumerators() bool {
	return !slices.ContainsFunc(list, func(f fraction) bool { return f.numerator != list[0].numerator })
}

// isOrderedByNumerators reports whether the numerators alone give the correct order.
func (list fractionList) isOrderedByNumerators() bool {
	for _, a := range list {
		for _, b := range list {
			if a.numerator*b.denominator < b.numerator*a.denominator && a.numerator >= b.numerator {
				return false
			}
		}
	}
	return true
}

// listDenominators returns the distinct denominators in ascending order.
func (list fractionList) listDenominators() []int {
	var denominators []int
	for _, f := range list {
		denominators = append(denominators, f.denominator)
	}
	slices.Sort(denominators)
	return slices.Compact(denominators)
}

func (list fractionList) commonDenominator() int {
	common := 1
	for _, f := range list {
		common = generator.LCM(common, f.denominator)
	}
	return common
}

// sortByValue returns a copy of list in the order of direction.
func (list fractionList) sortByValue(direction generator.Direction) fractionList {
	return slices.SortedFunc(slices.Values(list), func(a, b fraction) int {
		return int(direction) * (a.numerator*b.denominator - b.numerator*a.denominator)
	})
}

// generateComparison sometimes replaces a related pair with two equal fractions.
func generateComparison(g *generator.Sampler, list fractionList) *generator.Draft {
	if maxDenominator := slices.Max(list.listDenominators()); maxDenominator == list.commonDenominator() && g.SampleOneIn(6) {
		coarsest := slices.MinFunc(list, func(a, b fraction) int { return a.denominator - b.denominator })
		list = g.Shuffle(coarsest, coarsest.withDenominator(maxDenominator))
	}
	return list.generateSignChoice(g)
}

func generateExtremum(g *generator.Sampler, list fractionList) *generator.Draft {
	direction := g.SampleDirection()
	d := list.explainRanking(g.NewExtremum(direction, generator.FormatStringers(list)...), direction).RequireDiagnostic()
	for _, rule := range magnitudeRules {
		// The feedback names only the denominators of pair, because pair includes the key.
		if pair, found := rule.findMisorderedPair(list, direction); found {
			d.SetFeedback(rule.id, "%s", rule.formatFeedback(pair))
		}
	}
	return d.AddSolutionLine("So the %s is %s.", direction.Superlative(), d.Key()).IllustrateLine(highlightBar(list.sortByValue(direction).listBars(), 0))
}

func generateOrder(g *generator.Sampler, list fractionList) *generator.Draft {
	direction := g.SampleDirection()
	d := list.explainRanking(g.NewNumberOrder(direction, generator.FormatStringers(list)...), direction)
	for _, rule := range magnitudeRules {
		if pair, found := rule.findMisorderedPair(list, direction); found {
			d.SetFeedback(rule.id, "Check %s and %s. %s", pair[0], pair[1], rule.formatFeedback(pair))
		}
	}
	return d.AddSolutionLine("So the order is %s.", d.Key()).IllustrateLine(generator.NewBarDiagram(list.sortByValue(direction).listBars()...))
}

func generateEquivalentPlacement(g *generator.Sampler) *generator.Draft {
	line := g.SelectByLevel(numberLine{0, 1, g.Pick(6, 8, 10)}, numberLine{0, 1, 12}, numberLine{g.SampleInt(1, 4), 2, 6})
	return line.generateRenamedPlacement(g, line.valueAt(line.sampleUnlabelledTick(g)))
}

// generateRenamedPlacement asks for target to be placed from its simplest form. It returns nil if target is irreducible.
func (line numberLine) generateRenamedPlacement(g *generator.Sampler, target fraction) *generator.Draft {
	p := target.fractionalPart().pairWithSimplest().reverse()
	if p.factor == 1 {
		return nil
	}
	d := line.explainStepSize(g.NewLinePlacement(target.formatSimplest(), line.buildDiagram()), line.buildWorkingLine()).
		SetHint("Count the equal steps from %d to %d. Then rename %s with that number as its denominator.", line.start, line.start+1, p.from).
		AddSolutionLine("Multiply both numbers by %d to match the steps: %s = {%d}/%d.", p.factor, p.from, p.to.numerator, p.to.denominator).IllustrateLine(p.buildDiagram())
	return line.explainPlacement(d, target.wholePart(), target, target.formatSimplest())
}
