package multiplydivide

import (
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// sampleLessonDivisions returns four small divisions that are all different. In each, the divisor, the quotient, its
// successor and the remainder are different numbers.
func sampleLessonDivisions(g *generator.Sampler) (divisions []inexactDivision) {
	for _, divisor := range g.Shuffle(3, 4, 5, 6) {
		remainder := g.SampleInt(2, divisor-1)
		quotient := g.SampleMatching(3, 7, func(quotient int) bool {
			return !slices.Contains([]int{divisor, divisor - 1, remainder, remainder - 1}, quotient)
		})
		divisions = append(divisions, inexactDivision{divisor, quotient, remainder})
	}
	return divisions
}

func declareRemaindersLesson(l *generator.LessonDraft) {
	const divisor = 4
	quotient := l.Pick(5, 6)
	start := divisor * quotient
	views := []item.ModelView{generator.NewView(english.FormatCount(start, "counter"), diagram.NewGroups(quotient, divisor),
		"Nothing is left over. %s", formatDivisionEquation(start, divisor))}
	for remainder := 1; remainder < divisor; remainder++ {
		div := inexactDivision{divisor, quotient, remainder}
		views = append(views, generator.NewView(english.FormatCount(div.dividend(), "counter"), div.newPlates(diagram.Highlighted),
			"%d groups, with %d left over. %s", quotient, remainder, div.formatEquation()))
	}
	views = append(views, generator.NewView(english.FormatCount(start+divisor, "counter"), diagram.NewGroups(quotient+1, divisor),
		"Now there are enough for another group. %s", formatDivisionEquation(start+divisor, divisor)))
	asked := inexactDivision{5, l.Pick(2, 3), l.Pick(1, 4)}
	l.AddMeaning("Sometimes a division has some left over.").
		Explore("These are groups of 4. Add counters, and watch what is left over.", views...).
		AddLine("What is left over is called the remainder. We write r before it.").
		Ask(asked.generateRemainder).
		AddLine("%s. A remainder is always less than the number that you divide by.", asked.formatEquation()).Illustrate(asked.newPlates(diagram.Highlighted))

	divisions := sampleLessonDivisions(l.Sampler)
	l.AddWorkedExample(divisions[0].generateDivision)

	div, early := divisions[1], divisions[1].stopEarly()
	l.AddMisconception(buggyrules.StopsDividingEarly, "What is %s?", div.formatExpression()).
		Contrast(
			generator.NewClaim(div.newPlates(diagram.Highlighted), "I made %d groups. It is %s.", div.quotient, div.formatResult()),
			generator.NewClaim(early.newPlates(diagram.Highlighted), "I made %d groups. It is %s.", early.quotient, early.formatResult())).
		AddLine("With %d left over, another group of %d still fits.", early.remainder, div.divisor).
		AddLine("Keep going until the remainder is less than %d: %s.", div.divisor, div.formatEquation())

	l.AddFadedExample(divisions[2].generateDivision, 1)
	l.AddFadedExample(divisions[3].generateDivision, 2)
}

func declareInterpretRemaindersLesson(l *generator.LessonDraft) {
	shown := inexactDivision{4, l.Pick(5, 6, 7), 2}
	total, share := shown.dividend(), formatShare(shown.dividend(), shown.divisor)
	l.AddMeaning("The story decides what to do with a remainder.").SetDisplay("%s", shown.formatEquation()).
		Explore("Tap each story. Watch what happens to the 2 left over.",
			generator.NewView("No story", shown.newPlates(diagram.Highlighted), "%d makes %d groups of 4, with 2 left over.", total, shown.quotient),
			generator.NewView("People in cars", shown.newRoundedUpPlates(), "%d people, 4 to a car. Everyone must go, so take %d cars.", total, shown.quotient+1),
			generator.NewView("Full boxes", shown.newNumberedPlates(diagram.Removed), "%d muffins, 4 to a box. Only %d boxes are full.", total, shown.quotient),
			generator.NewView("Cutting rope", shown.newCutRope(share+" m"), "%d m of rope, in 4 equal pieces. Share the last 2 m too: %s m each.", total, share)).
		AddLine("One division gave three answers: %d, %d and %s.", shown.quotient+1, shown.quotient, share).
		AddLine("You may round up, round down, or share the remainder. Read the question to decide.")

	divisions := sampleLessonDivisions(l.Sampler)
	l.AddWorkedExample(divisions[0].sampleProblem(l.Sampler).generateRoundUp)

	div := divisions[1]
	l.AddMisconception(buggyrules.AlwaysDropsRemainder, "%d children go camping. Each tent holds %d. How many tents are needed?", div.dividend(), div.divisor).
		Contrast(
			generator.NewClaim(div.newRoundedUpPlates(), "It is %s, so they need %d tents.", div.formatResult(), div.quotient+1),
			generator.NewClaim(div.newNumberedPlates(diagram.Highlighted), "It is %s, so they need %d tents.", div.formatResult(), div.quotient)).
		AddLine("With %d tents, %d children have nowhere to sleep.", div.quotient, div.remainder).
		AddLine("They need a tent too, so round up to %d.", div.quotient+1)

	l.AddFadedExample(divisions[2].sampleProblem(l.Sampler).generateRoundDown, 1)
	l.AddFadedExample(divisions[3].sampleProblem(l.Sampler).generateRoundUp, 2)
}
