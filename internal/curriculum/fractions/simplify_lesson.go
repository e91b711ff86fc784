package fractions

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareSimplifyFractionsLesson(l *generator.LessonDraft) {
	simplest := l.Pick(fraction{1, 3}, fraction{2, 3}, fraction{3, 4})
	f := simplest.scaleBy(6)
	views := []item.ModelView{generator.NewView("Not joined", generator.NewBarDiagram(f.toLabelledBar(), f.toLabelledBar()), "%s of each bar is shaded.", f)}
	for _, factor := range []int{2, 3, 6} {
		joined := fraction{f.numerator / factor, f.denominator / factor}
		views = append(views, generator.NewView(fmt.Sprintf("Join in %ds", factor), equivalentPair{f, joined, factor}.buildDiagram(),
			"Both numbers are divided by %d. %s = %s", factor, f, joined))
	}
	meaning := l.AddMeaning("The same amount can be shown with fewer parts.").
		Explore("Join the parts into equal groups. Watch the shaded length.", views...).
		AddLine("Joining parts makes the numbers smaller, but the amount stays the same.").
		AddLine("%s uses the smallest numbers possible. It is the simplest form of %s.", simplest, f)
	sampleShadingPair(l.Sampler, simplest.denominator).reverse().askShading(meaning)

	examples := sampleLessonPairs(l.Sampler, 4)
	l.AddWorkedExample(examples[0].to.generateSimplification)

	p := examples[1].reverse()
	partlyDivided := fraction{p.to.numerator, p.from.denominator}
	l.AddMisconception(buggyrules.ChangesOnePart, "Simplify %s.", p.from).
		Contrast(
			generator.NewClaim(p.buildDiagram(), "I divided both numbers by %d. It is %s.", p.factor, p.to),
			newBarClaim(p.from.toLabelledBar(), partlyDivided, "I divided the numerator by %d. It is %s.", p.factor, partlyDivided)).
		AddLine("Dividing only the numerator changes the amount: %s is less than %s.", partlyDivided, p.from).
		AddLine("Divide both numbers to keep it the same: %s = %s.", p.from, p.to)

	l.AddFadedExample(examples[2].to.generateSimplification, 1)
	l.AddFadedExample(examples[3].to.generateSimplification, 2)
}
