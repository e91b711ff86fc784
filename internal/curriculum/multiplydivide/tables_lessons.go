package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// generateQuestion asks for the product in the order in which s explains it.
func (s productStrategy) generateQuestion(g *generator.Sampler) *generator.Draft {
	return generateTableProduct(g, s.rowCount, s.rowSize, s)
}

func declareFirstTablesLesson(l *generator.LessonDraft) {
	sizes := l.Shuffle(6, 7, 8, 9)
	n, fact := sizes[0], divisionFact{divisor: l.Pick(5, 10), quotient: l.Pick(3, 4)}
	l.AddMeaning("Easy facts help you find harder ones.").
		Explore("Tap each fact to see a way to work it out.",
			generator.NewView(formatProduct(2, n), productStrategy{2, n}.newSplitArray(1), "For 2 rows, double: %d + %d = %d.", n, n, 2*n),
			generator.NewView(formatProduct(3, n), productStrategy{3, n}.newSplitArray(2), "For 3 rows, double and add one more row: %d + %d = %d.", 2*n, n, 3*n),
			generator.NewView(formatProduct(4, n), productStrategy{4, n}.newSplitArray(2), "For 4 rows, double and double again: %d + %d = %d.", 2*n, 2*n, 4*n),
			generator.NewView(formatProduct(n, 5), newCountedRows(n, 5, n), "For rows of 5, count by 5s, up to %d.", 5*n),
			generator.NewView(formatProduct(n, 10), newCountedRows(n, 10, n), "For rows of 10, count by 10s. %d tens make %d.", n, 10*n)).
		AddLine("Doubling and skip counting give you all of these times tables.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return fact.generateQuotient(g).SetPrompt("Tables help you divide too. How many rows of %d make %d?", fact.divisor, fact.total())
		}).
		AddLine("%s, so %s.", formatProductEquation(fact.quotient, fact.divisor), formatDivisionEquation(fact.total(), fact.divisor)).
		Illustrate(newCountedRows(fact.quotient, fact.divisor, fact.quotient))

	l.AddWorkedExample(productStrategy{4, sizes[1]}.generateQuestion)
	count, size := l.Pick(3, 4, 6), l.Pick(5, 10)
	addFactorSumMisconception(l, count, size, newCountedRows(count, size, count))
	tables := l.Shuffle(3, 4)
	l.AddFadedExample(productStrategy{tables[0], sizes[2]}.generateQuestion, 1)
	l.AddFadedExample(productStrategy{tables[1], sizes[3]}.generateQuestion, 2)
}

func declareTimesTablesLesson(l *generator.LessonDraft) {
	split := productStrategy{8, l.Pick(6, 7, 9)}
	views := []item.ModelView{generator.NewView("Not split", split.newArray(),
		"%s is %d rows of %d. That is a lot to count.", formatProduct(split.rowCount, split.rowSize), split.rowCount, split.rowSize)}
	for _, firstCount := range []int{4, 5, 6} {
		restCount := split.rowCount - firstCount
		views = append(views, generator.NewView(fmt.Sprintf("%d rows and %d rows", firstCount, restCount), split.newSplitArray(firstCount),
			"Add the two parts: %d + %d = %d.", firstCount*split.rowSize, restCount*split.rowSize, split.rowCount*split.rowSize))
	}
	turned := productStrategy{l.Pick(7, 8, 9), l.Pick(3, 4)}
	l.AddMeaning("A hard fact is made of easier facts.").
		Explore("Split the rows in different ways. Watch the total.", views...).
		AddLine("Every split gives the same total, called the product. Choose facts that you know.").
		Ask(turned.generateTurnedFact).
		AddLine("The numbers that you multiply are called factors. Their order does not change the product.").
		Illustrate(productStrategy{turned.rowSize, turned.rowCount}.newSolvedArray())

	l.AddWorkedExample(productStrategy{7, l.Pick(6, 8, 9)}.generateQuestion)

	n := l.SampleInt(3, 10)
	l.AddMisconception(buggyrules.TimesZeroKeeps, "What is %s?", formatProduct(n, 0)).
		Contrast(
			generator.NewClaim(diagram.NewGroups(n, 0), "That is %d groups with nothing in them. It is 0.", n),
			generator.NewClaim(diagram.NewGroups(n, 1), "Zero changes nothing. It is still %d.", n)).
		AddLine("To get %d, every group needs one counter: %s.", n, formatProductEquation(n, 1)).
		AddLine("Empty groups hold nothing, however many there are: %s.", formatProductEquation(n, 0))

	l.AddFadedExample(productStrategy{9, l.Pick(3, 4, 6, 8)}.generateQuestion, 1)
	l.AddFadedExample(productStrategy{6, l.Pick(3, 4, 8)}.generateQuestion, 2)
}

func (s productStrategy) generateTurnedFact(g *generator.Sampler) *generator.Draft {
	return g.NewMissingNumber(generator.FormatWholeNumber(s.rowCount), "%s = %d × □", formatProduct(s.rowCount, s.rowSize), s.rowSize).
		SetPrompt("You can also turn an array. What number goes in the box?").
		SetDiagram(diagram.NewSideBySide(diagram.NewArray(s.rowCount, s.rowSize), diagram.NewArray(s.rowSize, s.rowCount))).
		SetHint("The turned array has %d rows. Count the counters in one row.", s.rowSize)
}

func declareDivisionFactsLesson(l *generator.LessonDraft) {
	family := divisionFact{divisor: l.Pick(6, 7, 8), quotient: l.Pick(3, 4)}
	a, b, total := family.quotient, family.divisor, family.total()
	asked := divisionFact{divisor: 9, quotient: l.Pick(3, 4, 5)}
	l.AddMeaning("Dividing undoes multiplying.").
		Explore("One array shows four facts. Tap each one.",
			generator.NewView(formatProduct(a, b), productStrategy{a, b}.newSolvedArray(), "%d rows of %d make %d.", a, b, total),
			generator.NewView(formatDivision(total, b), newCountedRows(a, b, a), "%d in rows of %d makes %d rows. %s", total, b, a, formatDivisionEquation(total, b)),
			generator.NewView(formatProduct(b, a), productStrategy{b, a}.newSolvedArray(), "Turn it. %d rows of %d make %d.", b, a, total),
			generator.NewView(formatDivision(total, a), newCountedRows(b, a, b), "%d in rows of %d makes %d rows. %s", total, a, b, formatDivisionEquation(total, a))).
		AddLine("These four facts are a fact family. Know one, and you know them all.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return asked.generateQuotient(g).SetPrompt("You know that %s. Use it to work this out.", formatProductEquation(asked.quotient, asked.divisor)).
				SetHint("The same three numbers make the division. Which one is missing?")
		}).
		AddLine("The answer to a division is called the quotient. A times table fact finds it.").
		Illustrate(newCountedRows(asked.quotient, asked.divisor, asked.quotient))

	divisors, quotients := l.Shuffle(3, 4, 6), l.Shuffle(7, 8, 9)
	sampleFact := func(index int) divisionFact {
		return divisionFact{divisor: divisors[index], quotient: quotients[index]}
	}
	l.AddWorkedExample(sampleFact(0).generateQuotient)

	f := divisionFact{divisor: l.Pick(6, 7, 8), quotient: l.Pick(3, 4)}
	l.AddMisconception("", "What is %s?", formatDivision(f.total(), f.divisor)).
		Contrast(
			generator.NewClaim(newCountedRows(f.quotient, f.divisor, f.quotient), "I counted %s. So it is %d.", formatSkipCount(f.divisor, f.quotient), f.quotient),
			generator.NewClaim(newCountedRows(f.quotient+1, f.divisor, f.quotient+1), "I counted 0, %s. So it is %d.", formatSkipCount(f.divisor, f.quotient), f.quotient+1)).
		AddLine("0 is not a row. %s, which is too many.", formatProductEquation(f.quotient+1, f.divisor)).
		AddLine("Check by multiplying: %s, so %s.", formatProductEquation(f.quotient, f.divisor), formatDivisionEquation(f.total(), f.divisor))

	l.AddFadedExample(sampleFact(1).generateQuotient, 1)
	l.AddFadedExample(sampleFact(2).generateQuotient, 2)
}
