package algebra

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineLettersForNumbers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "letters-for-numbers", Name: "Using letters for numbers", Topic: item.AlgebraicExpressions, Year: 7,
		Description:    "Uses a letter for a number that can change, and writes expressions such as n + 4 and 3n.",
		Prerequisites:  []item.SkillID{"missing-numbers", "order-of-operations"},
		Codes:          generator.ParseCodes("AC9M7A02", "6.EE.A.2", "6.EE.B.6"),
		Misconceptions: []item.MisconceptionID{LetterAsObject, LetterAsAlphabetPosition, WritesInWordOrder, JoinsUnlikeTerms, ConfusesDoubleAndSquare},
		HomeActivity: "Hide some pegs in a cup and call that number n. Put 3 more beside it, and ask for the total: n + 3. Try two cups with the same " +
			"number in each. Then tip them out and check. Play again with a different number: does the expression change?",
		GenerateLesson: generator.NewLesson(declareLettersForNumbersLesson),
	},
		generator.NewTemplate("story", "writing a one-step story in algebra", generateOneStepStory).WithWeight(2),
		generator.NewTemplate("tiles", "writing the expression for a picture", generateTileExpression),
		generator.NewTemplate("shorthand", "writing products the short way", generateShorthand),
		generator.NewTemplate("meaning", "saying what an expression stands for", generateExpressionMeaning),
	)
}

// generateOneStepStory teaches trying numbers first, and then writing the same calculation with the letter.
func generateOneStepStory(g *generator.Sampler) *generator.Draft {
	r := SampleRule(g, g.Pick(g.SelectByLevel([]Operator{Plus, Times}, []Operator{Plus, Minus, Times}, []Operator{Minus, DividedBy})...))
	operation, story := r.Operations[0], SampleStory(g, r)
	first := r.SampleInput(g, story.MinInput, (story.MinInput+story.MaxInput)/2)
	second := r.SampleInput(g, first+1, max(story.MaxInput, first+1))
	if operation.Operator == DividedBy {
		// The smallest multiples of the divisor that fit the story keep the trial divisions easy.
		first = operation.Operand * max(2, (story.MinInput+operation.Operand-1)/operation.Operand)
		second = first + operation.Operand
	}
	d := g.NewTyped(r.String(), "%s Write an expression for %s.", story.Situation, story.Quantity).SetFormat(answer.ExpressionFormat).SetModel(buildOneStepBar(r, first))
	if value, isNatural := computeWithAlphabetPosition(r); isNatural {
		d.AddBuggyAnswer(LetterAsAlphabetPosition, generator.FormatWholeNumber(value)).
			SetFeedback(LetterAsAlphabetPosition, "We do not know what %s is, and the alphabet does not tell us. Keep %[1]s in your answer.", r.Letter)
	}
	switch operation.Operator {
	case Plus:
		joined := generator.NewTerm(operation.Operand, r.Letter)
		d.AddBuggyAnswer(JoinsUnlikeTerms, joined.String()).SetFeedback(JoinsUnlikeTerms, "%s means %d × %s. To show adding, keep the plus sign.", joined, operation.Operand, r.Letter)
	case Minus:
		d.AddBuggyAnswer(WritesInWordOrder, FormatInWordOrder(r)).SetFeedback(WritesInWordOrder, "Try %d for %s. Which number do you start with, and which do you take away?", first, r.Letter)
	default:
	}
	table := diagram.NewTable(r.Letter + "|calculation")
	for index, number := range []int{first, second} {
		table = table.AddRow("%d|%s", number, r.FormatSubstituted(number))
		d.AddSolutionLine("%s If %s is %d, the answer is %s = {%d}.", []string{"Try a number.", "Try another."}[index], r.Letter, number, r.FormatSubstituted(number), operation.Apply(number)).
			IllustrateLine(table)
	}
	return d.SetHint("Pretend that %s is %d. Decide what to do with the %d, then do the same with %[1]s.", r.Letter, first, operation.Operand).
		SetScaffold(generator.FormatWholeNumber(operation.Apply(first)), "If %s were %d, what would be %s?", r.Letter, first, story.Quantity).
		AddSolutionLine("Each time, you %s. Do the same to %s: {%s}.", operation.FormatCommand(), r.Letter, r).
		IllustrateLine(table.AddRow("%s|%s", r.Letter, r).WithRowTone(3, diagram.Highlighted))
}

// buildOneStepBar draws r, which has one operation, to the scale at which its letter is size.
func buildOneStepBar(r Rule, size int) *diagram.BarModel {
	bar, operand := diagram.NewBarModel(""), r.Operations[0].Operand
	switch r.Operations[0].Operator {
	case Plus:
		return bar.AddPart(size, r.Letter, diagram.Primary).AddPart(operand, generator.FormatWholeNumber(operand), diagram.Secondary).WithTotal(diagram.Unknown)
	case Minus:
		return bar.AddPart(size, r.Letter, diagram.Primary).AddRow("").AddPart(size-operand, diagram.Unknown, diagram.Secondary).AddDifference(operand, generator.FormatWholeNumber(operand))
	case Times:
		return bar.AddUnits(operand, size, r.Letter, diagram.Primary).WithTotal(diagram.Unknown)
	default:
		return bar.AddPart(1, diagram.Unknown, diagram.Highlighted).AddUnits(operand-1, 1, "", diagram.Primary).WithTotal(r.Letter)
	}
}

func generateTileExpression(g *generator.Sampler) *generator.Draft {
	letter, otherLetter := sampleLetterPair(g)
	terms := []generator.Term{generator.NewTerm(g.SampleInt(2, 5), letter), generator.NewTerm(g.SampleInt(1, 6), "")}
	switch g.Level {
	case 2:
		terms = append(terms, generator.NewTerm(g.SampleInt(1, 3), letter))
	case item.MaxLevel:
		terms = append(terms, generator.NewTerm(g.SampleInt(1, 3), otherLetter), generator.NewTerm(g.SampleInt(1, 2), letter))
	}
	collected, tiles := collectTerms(terms), buildTiles(1, terms...)
	d := g.NewTyped(generator.FormatTerms(collected...), "Write an expression for the total of these tiles.").SetFormat(answer.ExpressionFormat).SetDiagram(tiles).
		SetHint("Count the tiles marked %s, and write that number in front of %[1]s. Then count the tiles marked 1.", letter).
		SetScaffold(collected[0].String(), "Write an expression for just the tiles marked %s.", letter)
	for _, t := range collected {
		d.AddSolutionLine("Count the tiles marked %s. Together they make {%s}.", generator.NewTerm(1, t.Letters), t).IllustrateLine(tiles.HighlightLetter(t.Letters))
	}
	return addJoinedAnswer(d, collected...).AddSolutionLine("Add the parts: %s.", d.Key()).IllustrateLine(buildLabelledTiles(1, collected...))
}

// generateShorthand asks for a repeated sum or a product in algebraic notation.
func generateShorthand(g *generator.Sampler) *generator.Draft {
	letter, otherLetter := sampleLetterPair(g)
	if g.Level == 1 && g.SampleOneIn(2) {
		return draftRepeatedSum(g, letter, g.SampleInt(2, 6))
	}
	product := generator.NewTerm(g.SampleInt(2, 12), g.SelectByLevel(letter, g.Pick(letter+otherLetter, letter+"²"), g.Pick(letter+"²"+otherLetter, letter+otherLetter+"²")))
	number, letters := generator.FormatWholeNumber(product.Coefficient), splitLetters(product.Letters)
	ordered := number + " × " + strings.Join(letters, " × ")
	display := strings.Join(g.Shuffle(append(letters, number)...), " × ")
	if display == ordered {
		return nil
	}
	steps := diagram.NewSteps(display, ordered, product.String())
	d := g.NewTyped(product.String(), "Write this the short way, with no × sign.").SetDisplay("%s", display).SetFormat(answer.SimplifiedFormat).
		SetHint("You can multiply in any order, so write the %d first.", product.Coefficient).
		SetChoiceScaffold(generator.ListOptions("The number", "A letter", "A plus sign"), "What comes first when a product is written the short way?").
		AddSolutionLine("Put the number first, then the letters in alphabetical order: %s.", ordered).IllustrateLine(steps.RevealLines(2))
	if doubled, applies := doubleInsteadOfSquaring(product); applies {
		squared := letters[1]
		d.AddBuggyAnswer(ConfusesDoubleAndSquare, doubled.String()).SetFeedback(ConfusesDoubleAndSquare, "%s × %[1]s is not 2%[1]s, which means %[1]s + %[1]s. Use a power.", squared).
			AddSolutionLine("A letter times itself is a square: %s × %[1]s = {%[1]s²}.", squared)
	}
	return d.AddSolutionLine("Leave out every × sign: {%s}.", product).IllustrateLine(steps)
}

func draftRepeatedSum(g *generator.Sampler, letter string, count int) *generator.Draft {
	sum, display := generator.NewTerm(count, letter), strings.Join(slices.Repeat([]string{letter}, count), " + ")
	d := g.NewTyped(sum.String(), "Write this the short way, as one term.").SetDisplay("%s", display).SetFormat(answer.SimplifiedFormat).SetModel(buildTiles(1, sum)).
		SetHint("Adding the same number again and again is multiplying. Count how many times %s is there.", letter).
		SetScaffold(generator.FormatWholeNumber(count), "How many lots of %s are there?", letter).
		AddSolutionLine("There are {%d} lots of %s, which is %[1]d × %[2]s.", count, letter).IllustrateLine(buildTiles(1, sum).HighlightLetter(letter)).
		AddSolutionLine("Leave out the × sign: {%s}.", sum).IllustrateLine(buildLabelledTiles(1, sum))
	if count == 2 {
		d.AddBuggyAnswer(ConfusesDoubleAndSquare, letter+"²").SetFeedback(ConfusesDoubleAndSquare, "%s² means %[1]s × %[1]s. Here the letters are added.", letter)
	}
	return d
}

// purchase is some of one good, whose price is the first letter of its name.
type purchase struct {
	count int
	noun  string
}

func (p purchase) letter() string { return p.noun[:1] }

func (p purchase) toTerm() generator.Term { return generator.NewTerm(p.count, p.letter()) }

func (p purchase) formatPrice() string {
	return fmt.Sprintf("one %s costs %s dollars", p.noun, p.letter())
}

// samplePurchases returns count purchases with different letters and counts.
func samplePurchases(g *generator.Sampler, count int) (purchases []purchase) {
	nouns := g.Shuffle(g.Pick([]string{"pie", "drink", "wrap", "bun"}, []string{"pen", "notebook", "ruler", "folder"}, []string{"kite", "ball", "yo-yo", "puzzle"})...)
	for index, number := range g.SampleDistinct(count, 2, 6) {
		purchases = append(purchases, purchase{number, nouns[index]})
	}
	return purchases
}

func formatPurchases(purchases []purchase) string {
	phrases := make([]string, len(purchases))
	for index, p := range purchases {
		phrases[index] = english.FormatCount(p.count, p.noun)
	}
	return english.FormatList(phrases...)
}

func generateExpressionMeaning(g *generator.Sampler) *generator.Draft {
	purchases := samplePurchases(g, g.SelectByLevel(1, 2, 2))
	first, last := purchases[0], purchases[len(purchases)-1]
	expression, prices, key := first.toTerm().String(), first.formatPrice(), "The cost of "+formatPurchases(purchases)
	distractors := []string{fmt.Sprintf("The cost of one %s, plus $%d", first.noun, first.count), fmt.Sprintf("The number of %ss that $%d buys", first.noun, first.count)}
	bar := diagram.NewBarModel("").AddUnits(first.count, 3, first.letter(), diagram.Primary)
	if len(purchases) > 1 {
		expression, prices = generator.FormatTerms(first.toTerm(), last.toTerm()), prices+" and "+last.formatPrice()
		distractors = []string{"The cost of " + formatPurchases([]purchase{{last.count, first.noun}, {first.count, last.noun}}), "The number of things that are bought"}
		bar = bar.AddUnits(last.count, 2, last.letter(), diagram.Secondary)
	}
	objects := formatAsObjects(purchases)
	if g.Level == item.MaxLevel {
		expression, key = fmt.Sprintf("100 − (%s)", expression), "The change from $100 after buying "+formatPurchases(purchases)
		objects, distractors[0] = "100 things, less "+objects, "The cost of "+formatPurchases(purchases)
		distractors[1] = fmt.Sprintf("The change from $100 after buying one %s and one %s", first.noun, last.noun)
	}
	return g.NewChoice(generator.ListOptions(key, append(distractors, objects)...), "%s. What does this stand for?", english.Capitalize(prices)).SetDisplay("%s", expression).
		AddBuggyAnswer(LetterAsObject, objects).SetFeedback(LetterAsObject, "%s is not short for “%s”. It stands for a number of dollars.", first.letter(), first.noun).
		SetHint("%s means %d × %s. Look back at what %[3]s stands for.", first.toTerm(), first.count, first.letter()).IllustrateHint(bar).
		SetScaffold(generator.FormatWholeNumber(7*first.count), "Suppose that one %s costs $7. What is the value of %s?", first.noun, first.toTerm()).
		AddSolutionLine("%s is a number: the price of one %s, in dollars.", first.letter(), first.noun).IllustrateLine(bar).
		AddSolutionLine("%s is %d times that price, so it is an amount of money too.", first.toTerm(), first.count).IllustrateLine(bar.AddBrace(0, 1, first.toTerm().String())).
		AddSolutionLine("So %s is %s.", expression, strings.ToLower(key[:1])+key[1:])
}
