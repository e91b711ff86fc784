package algebra

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func declareLettersForNumbersLesson(l *generator.LessonDraft) {
	looseCount := l.SampleInt(3, 6)
	r := Rule{"n", []Operation{{Plus, looseCount}}}
	buildBar := func(size int, label, total string) *diagram.BarModel {
		return diagram.NewBarModel("").AddPart(size, label, diagram.Primary).AddPart(looseCount, generator.FormatWholeNumber(looseCount), diagram.Secondary).
			WithTotal(total).AddBrace(0, 1, "in the bag").AddBrace(1, 1, "loose")
	}
	var views []item.ModelView
	for _, size := range []int{2, 7, 12} {
		views = append(views, generator.NewView(fmt.Sprintf("%d in the bag", size), buildBar(size, generator.FormatWholeNumber(size), r.FormatSubstituted(size)),
			"With %d in the bag, there are %s marbles.", size, r.FormatSubstituted(size)))
	}
	views = append(views, generator.NewView("Any number", buildBar(9, r.Letter, r.String()), "Call the number in the bag n. There are %s marbles.", r))
	l.AddMeaning("A letter can stand for a number that we do not know.").
		Explore(fmt.Sprintf("There is a bag of marbles, and %d loose ones. Change the number in the bag.", looseCount), views...).
		AddLine("The letter is called a pronumeral, and %s is an expression.", r).
		AddLine("For 2 bags, 2 × n is written the short way: 2n.").
		Ask(generateTileExpression).
		AddLine("Each long tile is the same unknown number. Each small tile is 1.")

	l.AddWorkedExample(generateOneStepStory)

	p := samplePurchases(l.Sampler, 1)[0]
	bar := diagram.NewBarModel("")
	l.AddMisconception(LetterAsObject, "%s. What does %s stand for?", english.Capitalize(p.formatPrice()), p.toTerm()).
		Contrast(
			generator.NewClaim(bar.AddUnits(p.count, 1, "$"+p.letter(), diagram.Primary).WithTotal("total cost"), "It is the cost of %s.", formatPurchases([]purchase{p})),
			generator.NewClaim(bar.AddUnits(p.count, 1, p.noun, diagram.Secondary), "It is short for %s.", formatAsObjects([]purchase{p}))).
		AddLine("A pronumeral stands for a number, never for a thing.").
		AddLine("If %s = 7, then %s = %d × 7 = %d. That is a number of dollars.", p.letter(), p.toTerm(), p.count, 7*p.count)

	l.Level = 2
	l.AddFadedExamples(generateOneStepStory)
}
