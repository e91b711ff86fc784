package expressions

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// newExampleGenerator returns a template for one of patterns, in which no line of working repeats a number.
func newExampleGenerator(patterns ...string) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		e := sampleExpression(g, patterns)
		if slices.ContainsFunc(e.listReductions(), func(line expression) bool { return !line.hasDistinctNumbers() }) {
			return nil
		}
		return generateEvaluation(g, e).SetModel(e.buildSteps().RevealLines(1))
	}
}

// addFadedEvaluations adds two faded examples of patterns with two operations. The pupil does all of the second.
func addFadedEvaluations(l *generator.LessonDraft, firstPattern, secondPattern string) {
	l.AddFadedExample(newExampleGenerator(firstPattern), 1)
	l.AddFadedExample(newExampleGenerator(secondPattern), 3)
}

// drawCoinAndNotes returns a coin of coinDollars and noteCount notes, each of noteDollars.
func drawCoinAndNotes(coinDollars, noteCount, noteDollars int) diagram.Source {
	return diagram.NewMoney(100*coinDollars).WithLabels(generator.FormatWholeNumber(coinDollars)).
		AddGroup(fmt.Sprintf("%d × %d = %d", noteCount, noteDollars, noteCount*noteDollars), slices.Repeat([]int{100 * noteDollars}, noteCount)...)
}

func declareOrderOfOperationsLesson(l *generator.LessonDraft) {
	notes := l.Shuffle(5, 10, 20)
	var views []item.ModelView
	for count := 2; count <= 4; count++ {
		views = append(views, generator.NewView(fmt.Sprintf("%d notes", count), drawCoinAndNotes(1, count, notes[0]),
			"Find what the notes make first: 1 + %d × %d = 1 + %d = %d.", count, notes[0], count*notes[0], 1+count*notes[0]))
	}
	l.AddMeaning("You have a $1 coin and some $%d notes.", notes[0]).
		Explore("Change the number of notes. See how the total is worked out.", views...).
		AddLine("A product, such as 4 × %d, is one amount. So work it out before you add.", notes[0]).
		AddLine("Everyone uses this order of operations: multiply and divide first, then add and subtract.")

	l.AddWorkedExample(newExampleGenerator("n + s × n"))
	l.AddWorkedExample(newExampleGenerator("L − n + n"))

	count, note := l.SampleInt(3, 4), notes[1]
	misread := diagram.NewMoney(slices.Repeat([]int{100 * note}, 2+count)...).WithLabels(fmt.Sprintf("%d × %d = %d", 2+count, note, (2+count)*note))
	l.AddMisconception(buggyrules.LeftToRight, "You have a $2 coin and %d notes of $%d. How many dollars is that?", count, note).SetDisplay("2 + %d × %d", count, note).
		Contrast(
			generator.NewClaim(drawCoinAndNotes(2, count, note), "I did %d × %d first. It is %d.", count, note, 2+count*note),
			generator.NewClaim(misread, "I did 2 + %d first. It is %d.", count, (2+count)*note)).
		AddLine("Adding first turns the $2 coin into two extra notes.").
		AddLine("Multiply before you add, even when the addition is written first.")

	addFadedEvaluations(l, "n + L ÷ s", "L − s × s")
}

// plates is plateCount plates, each with firstCount counters of one kind and secondCount of another.
type plates struct{ plateCount, firstCount, secondCount int }

func samplePlates(g *generator.Sampler) plates {
	plateCount := g.SampleInt(3, 4)
	return plates{plateCount, g.SampleInt(5, 6), g.SampleMatching(2, 4, func(n int) bool { return n != plateCount })}
}

func (p plates) formatBracketed() string {
	return fmt.Sprintf("%d × (%d + %d)", p.plateCount, p.firstCount, p.secondCount)
}

func (p plates) drawBracketed() diagram.Source {
	return diagram.NewGroupsOf(p.plateCount, p.firstCount, p.secondCount)
}

func (p plates) drawUnbracketed() diagram.Source {
	return diagram.NewGroups(p.plateCount, p.firstCount).AddLoose(p.secondCount, diagram.Secondary)
}

func declareBracketsLesson(l *generator.LessonDraft) {
	p := samplePlates(l.Sampler)
	product, groupSize := p.plateCount*p.firstCount, p.firstCount+p.secondCount
	productText := fmt.Sprintf("%d × %d", p.plateCount, p.firstCount)
	l.AddMeaning("Brackets hold a calculation together as one amount.").
		Explore("Try each calculation. Watch where the extra counters go.",
			generator.NewView(productText, diagram.NewGroups(p.plateCount, p.firstCount), "%d plates of %d make %d.", p.plateCount, p.firstCount, product),
			generator.NewView(fmt.Sprintf("%s + %d", productText, p.secondCount), p.drawUnbracketed(),
				"The extra %d are added just once: %d + %[1]d = %[3]d.", p.secondCount, product, product+p.secondCount),
			generator.NewView(p.formatBracketed(), p.drawBracketed(),
				"Now every plate gets the extra %d: %d × %d = %d.", p.secondCount, p.plateCount, groupSize, p.plateCount*groupSize)).
		AddLine("Brackets change the order. Work out what is inside them first.").
		Ask(generateBracketMatch).
		AddLine("The same numbers can give different answers when the brackets move.")

	l.AddWorkedExample(newExampleGenerator("s × ( n + s )"))
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft {
		return generateBracketEquation(g, g.SampleInt(3, 4), g.SampleInt(5, 7), 2)
	})

	explored := p
	for p == explored {
		p = samplePlates(l.Sampler)
	}
	l.AddMisconception(buggyrules.IgnoresBrackets, "Each of %d plates has %d grapes and %d berries. How many pieces of fruit is that?", p.plateCount, p.firstCount, p.secondCount).
		SetDisplay("%s", p.formatBracketed()).
		Contrast(
			generator.NewClaim(p.drawBracketed(), "I did %d + %d first. It is %d.", p.firstCount, p.secondCount, p.plateCount*(p.firstCount+p.secondCount)),
			generator.NewClaim(p.drawUnbracketed(), "I did %d × %d first. It is %d.", p.plateCount, p.firstCount, p.plateCount*p.firstCount+p.secondCount)).
		AddLine("Every plate has %d berries. Ignoring the brackets counts them only once.", p.secondCount).
		AddLine("The %d multiplies everything inside the brackets.", p.plateCount)

	addFadedEvaluations(l, "L − ( n + n )", "s × ( n − s )")
}

// generateBracketMatch pairs three calculations on the same numbers with their values.
func generateBracketMatch(g *generator.Sampler) *generator.Draft {
	a, b, c := g.SampleInt(2, 3), g.SampleInt(4, 5), 10
	stems := []string{fmt.Sprintf("%d + %d × %d", a, b, c), fmt.Sprintf("(%d + %d) × %d", a, b, c), fmt.Sprintf("%d × (%d + %d)", a, b, c)}
	partners := []string{generator.FormatWholeNumber(a + b*c), generator.FormatWholeNumber((a + b) * c), generator.FormatWholeNumber(a * (b + c))}
	return g.NewMatch(stems, partners, "Match each calculation with its answer.").SetHint("Do any brackets first. With no brackets, multiply first.")
}

// drawRectangles returns count adjoining rectangles of unit squares, in alternating tones.
func drawRectangles(count, height, width int) diagram.Source {
	array := diagram.NewArray(height, count*width).AsSquares().WithSideLabels(generator.FormatWholeNumber(height), "")
	for index := range count {
		array = array.ShadeColumns(width, []diagram.Tone{diagram.Primary, diagram.Secondary}[index%2], generator.FormatWholeNumber(width))
	}
	return array
}

func declarePowersInExpressionsLesson(l *generator.LessonDraft) {
	// A longer side would shrink the largest view's unit squares, and hide how much larger it is.
	const side, area = 3, 9
	l.AddMeaning("A power belongs only to the number, or the brackets, just before it.").
		Explore("Try each calculation. Watch what gets squared.",
			generator.NewView(fmt.Sprintf("%d²", side), drawRectangles(1, side, side), "One square with sides of %d: %[1]d × %[1]d = %d.", side, area),
			generator.NewView(fmt.Sprintf("2 × %d²", side), drawRectangles(2, side, side), "Two of those squares: 2 × %d = %d.", area, 2*area),
			generator.NewView(fmt.Sprintf("(2 × %d)²", side), drawRectangles(1, 2*side, 2*side), "The brackets double the side first: %d × %[1]d = %d.", 2*side, 4*area)).
		AddLine("Brackets come first, then powers. Then multiply and divide. Add and subtract last.").
		Ask(generatePowerMatch).
		AddLine("The small raised number is the index. It says how many equal factors to multiply.")

	l.AddWorkedExample(newExampleGenerator("n + s × s ^ 2"))

	bedSide := l.SampleInt(4, 5)
	const bedCount = 3
	l.AddMisconception(buggyrules.PowerAsProduct, "There are %d square garden beds with %d m sides. What is their area in square metres?", bedCount, bedSide).
		SetDisplay("%d × %d²", bedCount, bedSide).
		Contrast(
			generator.NewClaim(drawRectangles(bedCount, bedSide, bedSide), "%d² is %[1]d × %[1]d, so the area is %d.", bedSide, bedCount*bedSide*bedSide),
			generator.NewClaim(drawRectangles(bedCount, bedSide, 2), "%d² is %[1]d × 2, so the area is %d.", bedSide, bedCount*bedSide*2)).
		AddLine("A bed that is %d m by 2 m is not a square.", bedSide).
		AddLine("Squaring multiplies a number by itself: %d² = %[1]d × %[1]d = %d.", bedSide, bedSide*bedSide)

	addFadedEvaluations(l, "( s + s ) ^ 2", "L − s ^ 2")
}

// generatePowerMatch pairs three calculations on one base with their expansions. The base is never 4, because 4³ = (2 × 4)².
func generatePowerMatch(g *generator.Sampler) *generator.Draft {
	base := g.Pick(5, 6, 7)
	stems := []string{fmt.Sprintf("%d³", base), fmt.Sprintf("2 × %d²", base), fmt.Sprintf("(2 × %d)²", base)}
	partners := []string{formatRepeatedProduct(base, 3), "2 × " + formatRepeatedProduct(base, 2), formatRepeatedProduct(2*base, 2)}
	return g.NewMatch(stems, partners, "Match each calculation with what it means.").SetHint("Look at what is just before each small raised number.")
}
