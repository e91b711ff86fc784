package wordproblems

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareFractionProblemsLesson(l *generator.LessonDraft) {
	const partCount = 5
	total := partCount * l.Pick(6, 7, 8, 9, 12)
	var views []item.ModelView
	for numerator := 1; numerator < partCount; numerator++ {
		a := amountSplit{portion{numerator, partCount, false}, total, "spent", generator.FormatDollars}
		percent := portion{numerator, partCount, true}
		views = append(views, generator.NewView("Spend "+a.portion.String(), a.drawModel(restStage), "%s is %s. You spend $%d, and the other $%d is left.",
			a.portion, percent, a.computeUsed(), total-a.computeUsed()))
	}
	l.AddMeaning("When part of an amount is used, the rest is left.").
		Explore(fmt.Sprintf("You have $%d, in %d equal parts. Spend some, and watch both ends of the bar.", total, partCount), views...).
		AddLine("A fraction or percentage names one part of the whole. The other part is the rest.").
		Ask(generateRestShading).
		AddLine("Check which one the question wants: the part, or the rest.")

	// Each portion has several parts, and leaves several, so that every line of its solution has a different result.
	portions := l.Shuffle(portion{2, 5, false}, portion{3, 5, false}, portion{3, 8, false}, portion{3, 10, true})
	l.AddWorkedExample(newRestGenerator(portions[0], total))
	l.AddWorkedExample(generateDepositThenPayments)

	a := amountSplit{portion{l.SampleInt(2, 3), partCount, false}, partCount * l.Pick(11, 15, 20, 25, 30), "read", generator.FormatWholeNumber}
	readCount := a.computeUsed()
	l.AddMisconception(StopsEarly, "A book has %d pages. You have read %s of them. How many pages are still to read?", a.total, a.portion).
		Contrast(
			generator.NewClaim(a.drawModel(restStage), "%d − %d = %d, so %[3]d pages are left.", a.total, readCount, a.total-readCount),
			generator.NewClaim(a.drawModel(usedStage), "%s of %d = %d, so %[3]d pages are left.", a.portion, a.total, readCount)).
		AddLine("You have read %d pages. That is only the first step.", readCount).
		AddLine("The pages still to read are the rest of the bar.")

	l.AddFadedExample(generateDepositThenPayments, 1)
	l.AddFadedExample(newRestGenerator(portions[1], total), 2)
}

// newRestGenerator returns a template for what is left after p of an amount other than exploredTotal.
func newRestGenerator(p portion, exploredTotal int) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		if unit := g.Pick(6, 7, 9, 12); unit*p.denominator != exploredTotal {
			return generateRestOfPortion(g, p, unit)
		}
		return nil
	}
}

func generateRestShading(g *generator.Sampler) *generator.Draft {
	p := g.Pick(portion{1, 4, true}, portion{3, 4, true}, portion{3, 8, false}, portion{5, 8, false}, portion{1, 6, false})
	return g.NewBarShading(generator.FormatFraction(p.denominator-p.numerator, p.denominator), 1, p.denominator,
		"This bar is all your money. You spend %s of it. Shade the part that is left.", p).
		SetHint("Find the %s that you spend. Shade all the other parts.", p)
}
