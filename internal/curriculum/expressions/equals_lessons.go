package expressions

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareEqualsSignLesson(l *generator.LessonDraft) {
	declareBalanceLesson(l, sampleAdditiveEquation, "The equals sign means “is the same as”.",
		"A number sentence is true only when both sides are worth the same.")
}

func declareBalanceProductsLesson(l *generator.LessonDraft) {
	declareBalanceLesson(l, sampleMultiplicativeEquation, "Different factors can make the same product.",
		"The sides balance when their products are equal, even though their factors are different.")
}

// declareBalanceLesson teaches the equations that sample returns at level 1. conclusion follows its Explore step.
func declareBalanceLesson(l *generator.LessonDraft, sample func(*generator.Sampler) equation, title, conclusion string) {
	equations := sampleLessonEquations(l.Sampler, sample, 5)
	e := equations[0]
	var views []item.ModelView
	for candidate := e.getUnknown() - 2; candidate <= e.getUnknown()+1; candidate++ {
		verdict := []string{"too light", "the same, so it balances", "too heavy"}[1+cmp.Compare(candidate, e.getUnknown())]
		views = append(views, generator.NewView(fmt.Sprintf("Try %d", candidate), e.drawAttempt(candidate),
			"The right side makes %d. That is %s.", e.evaluateRight(candidate), verdict))
	}
	l.AddMeaning("%s", title).SetDisplay("%s", e.formatWith("□")).
		Explore("Try numbers in the box. Find the one that balances.", views...).
		AddLine("%s", conclusion).Illustrate(e.drawAttempt(e.getUnknown())).
		Ask(func(g *generator.Sampler) *generator.Draft { return generateSideMatch(g, sample, equations...) }).
		AddLine("Each pair is worth the same, so an equals sign can join them.")

	l.AddWorkedExample(equations[1].generateBoxQuestion)

	// The misconception is strongest when the box directly follows the equals sign.
	e = equations[2]
	e.isCommuted = false
	value := e.left.evaluate()
	l.AddMisconception(AnswerComesNext, generator.MissingNumberPrompt).SetDisplay("%s", e.formatWith("□")).
		Contrast(
			generator.NewClaim(e.drawAttempt(e.getUnknown()), "Both sides must make %d, so the box is %d.", value, e.getUnknown()),
			generator.NewClaim(e.drawAttempt(value), "%s makes %d, so the box is %[2]d.", e.left, value)).
		AddLine("With %d in the box, the right side makes %d. It does not balance.", value, e.evaluateRight(value)).
		AddLine("The equals sign does not mean “the answer comes next”.")

	l.AddFadedExample(equations[3].generateBoxQuestion, 1)
	l.AddFadedExample(equations[4].generateBoxQuestion, 2)
}

// sampleLessonEquations returns count equations with different values, and different unknowns of at least 3. No equation
// repeats a number, and a product has its number of weights first.
func sampleLessonEquations(g *generator.Sampler, sample func(*generator.Sampler) equation, count int) (equations []equation) {
	for len(equations) < count {
		e := sample(g)
		e.isCommuted = e.getOperator() == "×"
		isRepeated := slices.ContainsFunc(equations, func(other equation) bool { return other.getUnknown() == e.getUnknown() || other.hasSameValue(e) })
		if e.getUnknown() >= 3 && !isRepeated && slices.Concat(e.left, e.right).hasDistinctNumbers() {
			equations = append(equations, e)
		}
	}
	return equations
}
