package factors

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineCommonFactors() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "highest-common-factor", Name: "Highest common factor", Topic: item.Factors, Year: 7,
		Description:    "Finds the largest number that divides exactly into two others.",
		Prerequisites:  []item.SkillID{"find-factors"},
		Codes:          generator.ParseCodes("AC9M7N02", "6.NS.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsFactorAndMultiple},
		GenerateLesson: generator.NewLesson(declareCommonFactorsLesson),
		HomeActivity: "Take 12 forks and 18 pegs. Share them into matching piles with nothing left over. Find every number " +
			"of piles that works. The largest is the highest common factor.",
	},
		generator.NewTemplate("find", "finding the highest common factor", generateHighestCommonFactor).WithWeight(2),
		generator.NewTemplate("packs", "word problems", generateMatchingPacks),
	)
}

func defineCommonMultiples() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "lowest-common-multiple", Name: "Lowest common multiple", Topic: item.Factors, Year: 7,
		Description:    "Finds the first number that is in two times tables, as is needed for a common denominator.",
		Prerequisites:  []item.SkillID{"multiples", "find-factors"},
		Codes:          generator.ParseCodes("AC9M7N02", "6.NS.B.4"),
		Misconceptions: []item.MisconceptionID{SwapsFactorAndMultiple, CommonMultipleIsProduct},
		GenerateLesson: generator.NewLesson(declareCommonMultiplesLesson),
		HomeActivity: "Count aloud together. One claps on every 4th number and the other on every 6th. Predict when you will " +
			"first clap together, then test it. Try 3 and 5, then 6 and 9.",
	},
		generator.NewTemplate("find", "finding the lowest common multiple", generateLowestCommonMultiple).WithWeight(2),
		generator.NewTemplate("together-again", "word problems", generateCoincidingEvents),
	)
}

// samplePair returns two numbers whose highest common factor is in [minFactor, maxFactor]. Each is at most
// maxMultiplier times that factor.
func samplePair(g *generator.Sampler, minFactor, maxFactor, maxMultiplier int) (a, b int) {
	commonFactor := g.SampleInt(minFactor, maxFactor)
	for {
		if multipliers := g.SampleDistinct(2, g.SelectByLevel(1, 2, 2), maxMultiplier); intmath.GCD(multipliers[0], multipliers[1]) == 1 &&
			commonFactor*min(multipliers[0], multipliers[1]) > 1 {
			return commonFactor * multipliers[0], commonFactor * multipliers[1]
		}
	}
}

func sampleCommonFactorPair(g *generator.Sampler) (a, b int) {
	return samplePair(g, g.SelectByLevel(2, 4, 7), g.SelectByLevel(6, 9, 16), g.SelectByLevel(5, 7, 7))
}

// buildFactorLists returns a list of the factors of each of numbers.
func buildFactorLists(numbers ...int) *diagram.NumberLists {
	lists := &diagram.NumberLists{}
	for _, n := range numbers {
		lists = lists.AddList(fmt.Sprintf("Factors of %d", n), listFactors(n)...)
	}
	return lists
}

// buildMultipleLists returns a list of the multiples up to limit of each of bases.
func buildMultipleLists(limit int, bases ...int) *diagram.NumberLists {
	lists := &diagram.NumberLists{}
	for _, base := range bases {
		lists = lists.AddList(fmt.Sprintf("Multiples of %d", base), listMultiples(base, limit/base)...)
	}
	return lists
}

func explainByListingFactors(d *generator.Draft, a, b int) *generator.Draft {
	small, large, highest, lowestMultiple := min(a, b), max(a, b), intmath.GCD(a, b), generator.LCM(a, b)
	smallFactors, largeFactors, lists := listFactors(small), listFactors(large), buildFactorLists(small, large)
	return d.AddBuggyAnswer(SwapsFactorAndMultiple, generator.FormatWholeNumber(lowestMultiple)).
		SetFeedback(SwapsFactorAndMultiple, "%d is a multiple of both. You need a number that divides exactly into both %d and %d.", lowestMultiple, a, b).
		SetModel(diagram.NewNumberList(fmt.Sprintf("Factors of %d start with", small), 1).AddList(fmt.Sprintf("Factors of %d start with", large), 1)).
		SetHint("List the factors of %d, then the factors of %d. Look for numbers that are in both lists.", small, large).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("Is it a factor of %d too?", large), fmt.Sprintf("Is it a multiple of %d?", large), fmt.Sprintf("Is it less than %d?", large)),
			"List the factors of %d. What do you check about each one?", small).
		AddSolutionLine("List the factors of %d: %s.", small, formatListWithBlank(smallFactors, len(smallFactors)-2)).IllustrateLine(buildFactorLists(small)).
		AddSolutionLine("List the factors of %d: %s.", large, formatListWithBlank(largeFactors, len(largeFactors)-2)).IllustrateLine(lists).
		AddSolutionLine("The highest factor that is in both lists is {%d}.", highest).IllustrateLine(lists.MarkCommon().WithTone(diagram.Highlighted, highest))
}

func generateHighestCommonFactor(g *generator.Sampler) *generator.Draft {
	a, b := sampleCommonFactorPair(g)
	return draftHighestCommonFactor(g, a, b)
}

func draftHighestCommonFactor(g *generator.Sampler, a, b int) *generator.Draft {
	return explainByListingFactors(g.NewTyped(generator.FormatWholeNumber(intmath.GCD(a, b)), "What is the highest common factor of %d and %d?", a, b), a, b)
}

func generateMatchingPacks(g *generator.Sampler) *generator.Draft {
	a, b := sampleCommonFactorPair(g)
	if min(a, b) < 4 {
		return nil
	}
	objects := g.Pick([2]string{"pencils", "stickers"}, [2]string{"red beads", "blue beads"}, [2]string{"balloons", "lollies"})
	d := g.NewTyped(generator.FormatWholeNumber(intmath.GCD(a, b)),
		"%s makes matching packs from %d %s and %d %s, with none left over. What is the largest possible number of packs?",
		g.SampleName(), a, objects[0], b, objects[1]).
		SetBareQuestion(fmt.Sprintf("What is the highest common factor of %d and %d?", a, b), "").
		AddSolutionLine("The number of packs must be a factor of both %d and %d.", a, b)
	return explainByListingFactors(d, a, b)
}

func sampleCommonMultiplePair(g *generator.Sampler) (a, b int) {
	return samplePair(g, g.SelectByLevel(1, 2, 4), g.SelectByLevel(3, 5, 9), g.SelectByLevel(5, 6, 7))
}

func explainByListingMultiples(d *generator.Draft, a, b int) *generator.Draft {
	small, large, lowest := min(a, b), max(a, b), generator.LCM(a, b)
	if highestFactor := intmath.GCD(a, b); highestFactor > 1 {
		d.AddBuggyAnswer(SwapsFactorAndMultiple, generator.FormatWholeNumber(highestFactor)).
			SetFeedback(SwapsFactorAndMultiple, "%d is a factor of both. You need a number that is a multiple of both %d and %d.", highestFactor, a, b)
	}
	largeCount, smallCount := lowest/large+1, lowest/small
	lists := buildMultipleLists(largeCount*large, large, small).RevealNumbers(1, smallCount)
	return d.AddBuggyAnswer(CommonMultipleIsProduct, generator.FormatWholeNumber(a*b)).
		SetFeedback(CommonMultipleIsProduct, "%d is a multiple of both, but there is a smaller one.", a*b).
		SetModel(diagram.NewNumberList(fmt.Sprintf("Multiples of %d start with", large), large).AddList(fmt.Sprintf("Multiples of %d start with", small), small)).
		SetHint("List some multiples of %d. Then count by %ds until you reach a number in that list.", large, small).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("Is it a multiple of %d too?", small), fmt.Sprintf("Is it a factor of %d?", small), fmt.Sprintf("Is it more than %d?", small)),
			"Count by %ds. What do you check about each number that you say?", large).
		AddSolutionLine("List some multiples of %d: %s.", large, formatListWithBlank(listMultiples(large, largeCount), largeCount-1)).
		IllustrateLine(buildMultipleLists(largeCount*large, large)).
		AddSolutionLine("Count by %ds until you reach a number in that list: %s.", small, formatListWithBlank(listMultiples(small, smallCount), smallCount-1)).
		IllustrateLine(lists).
		AddSolutionLine("%d is the first number in both lists, so it is the lowest common multiple.", lowest).IllustrateLine(lists.WithTone(diagram.Highlighted, lowest))
}

func generateLowestCommonMultiple(g *generator.Sampler) *generator.Draft {
	a, b := sampleCommonMultiplePair(g)
	return draftLowestCommonMultiple(g, a, b)
}

func draftLowestCommonMultiple(g *generator.Sampler, a, b int) *generator.Draft {
	return explainByListingMultiples(g.NewTyped(generator.FormatWholeNumber(generator.LCM(a, b)), "What is the lowest common multiple of %d and %d?", a, b), a, b)
}

func generateCoincidingEvents(g *generator.Sampler) *generator.Draft {
	a, b := sampleCommonMultiplePair(g)
	story := g.Pick(
		[2]string{"One light flashes every %d seconds and another every %d seconds. They flash together. How long until they next flash together?", "seconds"},
		[2]string{"A bus leaves every %d minutes and a tram every %d minutes. They leave together. How long until they next leave together?", "minutes"})
	d := g.NewTyped(generator.FormatWholeNumber(generator.LCM(a, b)), story[0], a, b).SetUnit(story[1]).
		SetBareQuestion(fmt.Sprintf("What is the lowest common multiple of %d and %d?", a, b), "").
		AddSolutionLine("The number of %s must be a multiple of both %d and %d.", story[1], a, b)
	return explainByListingMultiples(d, a, b)
}
