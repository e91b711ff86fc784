package earlynumber

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineDollarsAndCents() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "dollars-and-cents", Name: "Dollars and cents", Topic: item.WordProblems, Year: 3,
		Description:    "Knows that 100 cents make a dollar, writes amounts such as $3.05, and makes one amount in different ways.",
		Prerequisites:  []item.SkillID{"count-coins", "numbers-to-thousand"},
		Codes:          generator.ParseCodes("AC9M3M06", "2.MD.C.8"),
		Misconceptions: []item.MisconceptionID{MixesDollarsAndCents, DropsZeroInCents},
		HomeActivity: "Pick a price under $5 from a catalogue. Make it with real or paper coins in three different ways, one with no gold " +
			"coins. Write it in cents, and then with a dollar sign.",
		GenerateLesson: generator.NewLesson(declareDollarsAndCentsLesson),
	},
		generator.NewTemplateFrom("write", "writing an amount with a dollar sign", sampleAmount, amount.generateNotation),
		generator.NewTemplateFrom("to-cents", "changing dollars to cents", sampleAmount, amount.generateCentsConversion),
		generator.NewTemplate("make", "making an amount another way", generateSilverPayment),
		generator.NewTemplate("swap", "swapping dollars for smaller coins", generateCoinSwap),
	)
}

// amount is a number of cents above a dollar that is not a whole number of dollars.
type amount int

// sampleAmount has tens of cents at level 1. At level 3 it often has just 5 cents.
func sampleAmount(g *generator.Sampler) amount {
	cents := g.SelectByLevel(10*g.SampleInt(1, 9), 5*g.SampleInt(1, 19), g.Pick(5, 10*g.SampleInt(1, 9)+5))
	return amount(100*g.SampleInt(g.SelectByLevel(1, 2, 2), g.SelectByLevel(3, 6, 14)) + cents)
}

func (a amount) split() (dollars, cents int) { return int(a) / 100, int(a) % 100 }

func (a amount) generateNotation(g *generator.Sampler) *generator.Draft {
	dollars, cents := a.split()
	money := diagram.NewMoney(int(a))
	d := g.NewTyped(generator.FormatMoney(int(a)), "Write this amount in dollars.").SetDiagram(money).SetFormat(answer.MoneyFormat).
		AddBuggyAnswer(MixesDollarsAndCents, generator.FormatDollars(computeFaceTotal(int(a)))).
		SetFeedback(MixesDollarsAndCents, "The %d cents are not dollars. Cents go after the point.", cents).
		SetHint("Count the dollars first, starting with %s. Then count the cents.", formatAmount(diagram.SplitMoney(int(a))[0])).
		SetScaffold(strconv.Itoa(dollars), "How many whole dollars are there?").
		AddSolutionLine("Count the dollars: ${%d}.", dollars).IllustrateLine(money.HighlightValues(100, 500)).
		AddSolutionLine("Count the cents: {%d}c.", cents).IllustrateLine(money.HighlightValues(5, 50)).
		AddSolutionLine("Cents take two digits after the point: %s.", formatAmountBlank(int(a)))
	if cents >= 10 {
		return d
	}
	return d.AddBuggyAnswer(DropsZeroInCents, generator.FormatMoney(computeWithoutCentsZero(int(a)))).
		SetFeedback(DropsZeroInCents, "That shows 50 cents. There are only 5 cents, and no tens of cents.")
}

func (a amount) generateCentsConversion(g *generator.Sampler) *generator.Draft {
	dollars, cents := a.split()
	money := diagram.NewMoney(int(a))
	d := g.NewTyped(strconv.Itoa(int(a)), "How many cents is %s?", generator.FormatMoney(int(a))).SetUnit("c").SetModel(money).
		AddBuggyAnswer(MixesDollarsAndCents, strconv.Itoa(computeFaceTotal(int(a)))).
		SetFeedback(MixesDollarsAndCents, "That counts each dollar as one cent. A dollar is 100 cents.").
		SetHint("Change the $%d to cents first. Each dollar is 100 cents.", dollars).
		SetScaffold(strconv.Itoa(100*dollars), "How many cents is $%d?", dollars).
		AddSolutionLine("Change the dollars: $%d is {%d}c.", dollars, 100*dollars).IllustrateLine(money.HighlightValues(100, 500)).
		AddSolutionLine("Add the other cents: %d + %d = {%d}.", 100*dollars, cents, a).IllustrateLine(money.HighlightValues(5, 50))
	if cents >= 10 {
		return d
	}
	return d.AddBuggyAnswer(DropsZeroInCents, strconv.Itoa(computeWithoutCentsZero(int(a)))).
		SetFeedback(DropsZeroInCents, "Look at the zero after the point. It shows that there are no tens of cents.")
}

// generateSilverPayment offers no dollar coins, and at level 3 no 50c coin.
func generateSilverPayment(g *generator.Sampler) *generator.Draft {
	denominations := []int{5, 10, 20, 50}[:g.SelectByLevel(4, 4, 3)]
	largest := slices.Max(denominations)
	dollars, cents := g.SelectByLevel(1, 2, g.SampleInt(1, 2)), 5*g.SampleInt(1, 9)
	total := 100*dollars + cents
	wholeDollars := diagram.Money{}.AddGroup(generator.FormatDollars(dollars), slices.Repeat([]int{largest}, 100*dollars/largest)...)
	return g.NewMoneyBuilding(total, denominations, "Make this amount with only %s coins.", english.FormatList(listCoinNames(denominations)...)).
		SetDisplay("%s", generator.FormatMoney(total)).
		SetHint("Make the $%d first, with %s coins.", dollars, formatAmount(largest)).
		SetScaffold(strconv.Itoa(100/largest), "How many %s coins make $1?", formatAmount(largest)).
		AddSolutionLine("$%d is %dc. That is {%d} coins of %s.", dollars, 100*dollars, 100*dollars/largest, formatAmount(largest)).IllustrateLine(wholeDollars).
		AddSolutionLine("Add %dc more to make %s.", cents, generator.FormatMoney(total)).IllustrateLine(wholeDollars.AddGroup(formatAmount(cents), cents))
}

func listCoinNames(denominations []int) (names []string) {
	for _, cents := range denominations {
		names = append(names, formatAmount(cents))
	}
	return names
}

func generateCoinSwap(g *generator.Sampler) *generator.Draft {
	coin, dollars := g.Pick(g.SelectByLevel([]int{50}, []int{10, 20, 50}, []int{10, 20})...), g.SampleInt(2, 5)
	coinsPerDollar := 100 / coin
	oneDollar := diagram.Money{}.AddGroup("$1", slices.Repeat([]int{coin}, coinsPerDollar)...)
	return g.NewTyped(strconv.Itoa(dollars*coinsPerDollar), "How many %s coins make $%d?", formatAmount(coin), dollars).SetModel(diagram.NewMoney(100*dollars).AddGroup("Swap for coins like this", coin)).
		SetBareCalculation("%d ÷ %d", 100*dollars, coin).
		SetHint("Start with one dollar. Count by %ds to 100.", coin).
		SetScaffold(strconv.Itoa(coinsPerDollar), "How many %s coins make $1?", formatAmount(coin)).
		AddSolutionLine("$1 is 100c. That is {%d} coins of %s.", coinsPerDollar, formatAmount(coin)).IllustrateLine(oneDollar).
		AddSolutionLine("For $%d, take %[1]d lots: %[1]d × %d = {%d}.", dollars, coinsPerDollar, dollars*coinsPerDollar).
		IllustrateLine(diagram.NewArray(dollars, coinsPerDollar).WithPieceValue(coin))
}

func declareDollarsAndCentsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, coin := range []int{50, 20, 10} {
		views = append(views, generator.NewView(formatAmount(coin)+" coins", diagram.NewMoney(100).AddGroup("is worth the same as", slices.Repeat([]int{coin}, 100/coin)...),
			"%d coins of %s make 100c.", 100/coin, formatAmount(coin)))
	}
	generateNotation := func(g *generator.Sampler) *generator.Draft { return sampleAmount(g).generateNotation(g) }
	generateConversion := func(g *generator.Sampler) *generator.Draft { return sampleAmount(g).generateCentsConversion(g) }
	l.AddMeaning("One dollar is 100 cents.").
		Explore("Tap to swap the dollar for smaller coins.", views...).
		AddLine("A point keeps dollars and cents apart: $4.50 is 4 dollars and 50 cents.").Illustrate(diagram.NewMoney(450)).
		AskAndConclude(generateConversion)
	l.AddWorkedExample(generateNotation)

	cents := 100*l.SampleInt(1, 3) + 5
	mistaken := computeWithoutCentsZero(cents)
	l.AddMisconception(DropsZeroInCents, "Write %s and 5 cents.", english.FormatCount(cents/100, "dollar")).
		Contrast(
			generator.NewClaim(diagram.NewMoney(cents), "It is %s.", generator.FormatMoney(cents)),
			generator.NewClaim(diagram.NewMoney(mistaken), "It is %s.", strings.TrimSuffix(generator.FormatMoney(mistaken), "0"))).
		AddLine("A 5 straight after the point means 50 cents.").
		AddLine("Cents take two digits, so 5 cents needs a zero: %s.", generator.FormatMoney(cents))
	l.Level = 2
	l.AddFadedExample(generateNotation, 1)
	l.AddFadedExample(generateConversion, 2)
}
