package earlynumber

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineCountCoins() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "count-coins", Name: "Counting coins and paying", Topic: item.WordProblems, Year: 2,
		Description:    "Counts cents up to a dollar and whole dollars, pays a price, and finds which purse has the most.",
		Prerequisites:  []item.SkillID{"add-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2N06", "2.MD.C.8"),
		Misconceptions: []item.MisconceptionID{CountsCoins},
		HomeActivity: "Each take three silver coins from a jar without looking. Line them up from the most valuable and count on. Who has " +
			"more money? Can one coin ever beat three?",
		GenerateLesson: generator.NewLesson(declareCountCoinsLesson),
	},
		generator.NewTemplateFrom("cents", "counting cents", sampleCentPurse, purse.generateTotal),
		generator.NewTemplateFrom("dollars", "counting dollars", sampleDollarPurse, purse.generateTotal),
		generator.NewTemplate("pay", "paying a price", generatePayment),
		generator.NewTemplate("most", "finding which purse has the most", generateRichestPurse),
	)
}

// purse is the values in cents of some coins and notes, largest first. They are all below a dollar, or all whole dollars.
type purse []int

// samplePurse returns pieceCount of denominations, with a total below maxCents.
func samplePurse(g *generator.Sampler, pieceCount, maxCents int, denominations ...int) purse {
	pieces := make(purse, pieceCount)
	for pieces[0] == 0 || pieces.computeTotal() >= maxCents {
		for index := range pieces {
			pieces[index] = g.Pick(denominations...)
		}
	}
	slices.SortFunc(pieces, func(a, b int) int { return b - a })
	return pieces
}

func sampleCentPurse(g *generator.Sampler) purse {
	return samplePurse(g, g.Level+2, 100, 5, 10, 20, 50)
}

func sampleDollarPurse(g *generator.Sampler) purse {
	return samplePurse(g, g.SelectByLevel(3, 4, 4), 6000, []int{100, 200, 500, 1000, 2000}[:g.Level+2]...)
}

func (p purse) computeTotal() (cents int) {
	for _, piece := range p {
		cents += piece
	}
	return cents
}

// formatAmount returns "75c" for less than a dollar, and otherwise "$3" or "$3.50".
func formatAmount(cents int) string {
	if cents < 100 {
		return diagram.FormatDenomination(cents)
	}
	return generator.FormatMoney(cents)
}

// formatAmountBlank is formatAmount with a blank around the number.
func formatAmountBlank(cents int) string {
	if cents < 100 {
		return fmt.Sprintf("{%d}c", cents)
	}
	return "${" + strings.TrimPrefix(generator.FormatMoney(cents), "$") + "}"
}

// addCountingLines adds a solution line for each piece after the first, which counts it on.
func (p purse) addCountingLines(d *generator.Draft) *generator.Draft {
	money := diagram.NewMoney(p...)
	for index := 1; index < len(p); index++ {
		instruction := "Count on " + formatAmount(p[index])
		if index == 1 {
			instruction = "Start with " + formatAmount(p[0]) + ". " + instruction
		}
		d.AddSolutionLine("%s to make %s.", instruction, formatAmountBlank(p[:index+1].computeTotal())).IllustrateLine(money.WithTone(diagram.Highlighted, 0, 0, index+1))
	}
	return d
}

func (p purse) generateTotal(g *generator.Sampler) *generator.Draft {
	unit, shown := 1, p
	if p[0] >= 100 {
		unit = 100
	}
	if g.Level > 1 {
		shown = g.Shuffle(p...)
	}
	var values []int
	for _, piece := range p {
		values = append(values, piece/unit)
	}
	d := g.NewTyped(strconv.Itoa(p.computeTotal()/unit), "How much money is this?").SetDiagram(diagram.NewMoney(shown...)).
		SetBareCalculation("%s", digits.Join(" + ", values...)).
		AddBuggyAnswer(CountsCoins, strconv.Itoa(computePieceCount(p))).
		SetFeedback(CountsCoins, "That counts each as 1. Read what each one is worth.").
		SetHint("Start with %s. Count on from the biggest value to the smallest.", formatAmount(p[0])).
		SetScaffold(strconv.Itoa(values[0]+values[1]), "Start with the biggest values. What is %d + %d?", values[0], values[1])
	if unit == 1 {
		return p.addCountingLines(d.SetUnit("c"))
	}
	return p.addCountingLines(d.SetFormat(answer.MoneyFormat))
}

func generatePayment(g *generator.Sampler) *generator.Draft {
	cents := 100 * g.SampleInt(g.SelectByLevel(3, 11, 21), g.SelectByLevel(9, 19, 48))
	pieces := purse(diagram.SplitMoney(cents))
	if len(pieces) < 2 {
		return nil
	}
	d := g.NewMoneyBuilding(cents, []int{100, 200, 500, 1000, 2000}[:g.Level+2], "Pay this much.").SetDisplay("%s", formatAmount(cents)).
		SetHint("Start with the biggest value that is less than %s.", formatAmount(cents)).
		SetScaffold(formatAmount(cents-pieces[0]), "Pay %s first. How many dollars are still to pay?", formatAmount(pieces[0]))
	return pieces.addCountingLines(d).AddSolutionLine("That is one way to pay %s.", formatAmount(cents))
}

// generateRichestPurse has three purses of 1 to 4 coins, of which no two have the same count or the same value.
func generateRichestPurse(g *generator.Sampler) *generator.Draft {
	var purses []purse
	for _, pieceCount := range []int{g.SelectByLevel(1, 1, 2), g.SelectByLevel(2, 2, 3), g.SelectByLevel(3, 4, 4)} {
		purses = append(purses, samplePurse(g, pieceCount, 100, 5, 10, 20, 50))
	}
	slices.SortFunc(purses, func(a, b purse) int { return b.computeTotal() - a.computeTotal() })
	if purses[0].computeTotal() == purses[1].computeTotal() {
		return nil
	}
	panels := g.ShufflePanels(diagram.NewMoney(purses[0]...), diagram.NewMoney(purses[1]...), diagram.NewMoney(purses[2]...))
	panels.Composite.IsStacked = true
	totals, fullestIndex := make([]string, len(purses)), 0
	for index, letter := range panels.Letters {
		totals[letter[0]-'A'] = letter + " has " + formatAmount(purses[index].computeTotal())
		if computePieceCount(purses[index]) > computePieceCount(purses[fullestIndex]) {
			fullestIndex = index
		}
	}
	first := purses[slices.Index(panels.Letters, "A")]
	return g.NewPanelChoice(panels, "Which is the most money?").
		AddBuggyAnswer(CountsCoins, panels.Letters[fullestIndex]).SetFeedback(CountsCoins, "That has the most coins. Count what they are worth.").
		SetHint("Count the cents in each row. Start with the %s in the first row.", formatAmount(first[0])).
		SetScaffold(strconv.Itoa(first.computeTotal()), "How many cents are in the first row?").
		AddSolutionLine("Count each row: %s.", english.FormatList(totals...)).IllustrateLine(panels.Composite.WithCaptions(totals...)).
		AddSolutionLine("%s is the most, so choose %s.", formatAmount(purses[0].computeTotal()), panels.Letters[0]).RequireDiagnostic()
}

func declareCountCoinsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, cents := range []int{10, 20, 50} {
		views = append(views, generator.NewView(formatAmount(cents), diagram.NewMoney(cents).AddGroup("is worth the same as", slices.Repeat([]int{5}, cents/5)...),
			"One %s coin is worth %d small 5c coins.", formatAmount(cents), cents/5))
	}
	generateCents := func(g *generator.Sampler) *generator.Draft { return sampleCentPurse(g).generateTotal(g) }
	l.AddMeaning("The number on a coin tells its value.").
		Explore("Tap a coin to see what it is worth.", views...).
		AddLine("To count money, start with the biggest value. Then count on.").
		AskAndConclude(generateCents)

	l.Level = 2
	l.AddWorkedExample(generateCents)
	small := purse(slices.Repeat([]int{l.Pick(5, 10)}, l.SampleInt(3, 4)))
	l.AddMisconception(CountsCoins, "Who has more money?").
		Contrast(
			generator.NewClaim(diagram.NewMoney(50), "I do. My coin is worth more."),
			generator.NewClaim(diagram.NewMoney(small...), "I do. I have %d coins.", len(small))).
		AddLine("The %d coins make only %s.", len(small), formatAmount(small.computeTotal())).
		AddLine("50c is more. Count the value, not the coins.")
	l.Level = 1
	l.AddFadedExample(generateCents, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleDollarPurse(g).generateTotal(g) }, 2)
}
