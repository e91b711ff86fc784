package wordproblems

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineMoneyAndChange() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "money-and-change", Name: "Counting money and giving change", Topic: item.WordProblems, Year: 3,
		Description:    "Counts Australian coins, adds prices and works out the change by counting up.",
		Prerequisites:  []item.SkillID{"add-regroup", "subtract-regroup", "count-coins"},
		Codes:          generator.ParseCodes("AC9M3N06", "2.MD.C.8", "4.MD.A.2"),
		Misconceptions: []item.MisconceptionID{buggyrules.BorrowsWithoutReducing},
		HomeActivity: "Put price tags under $5 on a few toys and play shops with real or paper coins. Pay with $5. " +
			"Your child counts the change into your hand: up to the next dollar first, then on to five.",
		GenerateLesson: generator.NewLesson(declareMoneyAndChangeLesson),
	},
		generator.NewTemplate("coins", "counting coins", generateCoinTotal),
		generator.NewTemplate("total", "adding two prices", generatePriceTotal),
		generator.NewTemplate("change", "giving change", generateChange).WithWeight(2),
	)
}

// formatPrice formats cents as on a price tag: "45c" or "$1.45".
func formatPrice(cents int) string {
	if cents >= 100 {
		return generator.FormatMoney(cents)
	}
	return fmt.Sprintf("%dc", cents)
}

// generateMoneyQuestion starts a question whose key is an amount: in cents at level 1, and in dollars above it.
func generateMoneyQuestion(g *generator.Sampler, cents int, prompt string, args ...any) *generator.Draft {
	if g.Level == 1 {
		return g.NewTyped(generator.FormatWholeNumber(cents), prompt, args...).SetUnit("cents")
	}
	return g.NewTyped(generator.FormatMoney(cents), prompt, args...).SetFormat(answer.MoneyFormat)
}

// formatOperand formats cents in the unit of the key of generateMoneyQuestion.
func formatOperand(g *generator.Sampler, cents int) string {
	if g.Level == 1 {
		return generator.FormatWholeNumber(cents)
	}
	return generator.FormatMoney(cents)
}

func sampleGoods(g *generator.Sampler) []string {
	if g.Level == 1 {
		return g.Shuffle("a sticker", "a pencil", "a badge", "a balloon")
	}
	return g.Shuffle("a juice", "a muffin", "a sushi roll", "an icy pole", "a fruit cup")
}

// generateCoinBuilding asks for total cents. It returns nil if one coin makes that.
func generateCoinBuilding(g *generator.Sampler, total int) *generator.Draft {
	coins := g.SelectByLevel([]int{50, 20, 10, 5}, []int{200, 100, 50, 20, 10, 5}, nil)
	fewestCoins := diagram.SplitMoney(total)
	if len(fewestCoins) < 2 {
		return nil
	}
	var names []string
	for _, coin := range fewestCoins {
		names = append(names, formatPrice(coin))
	}
	amount := formatPrice(total)
	if total < 100 {
		amount += " (" + generator.FormatMoney(total) + ")"
	}
	d := g.NewMoneyBuilding(total, coins, "Make %s with coins.", formatPrice(total)).
		SetHint("Start with the coin that is worth the most without going over %s. Then count on.", formatPrice(total))
	return setMoneyScaffold(g, d, total-fewestCoins[0], fmt.Sprintf("do you still need after a %s coin", names[0])).
		AddSolutionLine("Start with a %s coin. That leaves %s to make.", names[0], markBlank(formatPrice(total-fewestCoins[0]))).
		IllustrateLine(diagram.NewMoney(fewestCoins[0])).
		AddSolutionLine("One way to make %s is %s.", amount, english.FormatList(names...)).IllustrateLineWithKey()
}

func generateCoinTotal(g *generator.Sampler) *generator.Draft {
	if g.Level < item.MaxLevel && g.SampleOneIn(4) {
		return generateCoinBuilding(g, 5*g.SampleInt(g.SelectByLevel(3, 21, 0), g.SelectByLevel(19, 79, 0)))
	}
	largeCoin := g.Pick(g.SelectByLevel([]int{10, 20}, []int{50, 100, 200}, []int{20, 50, 200})...)
	smallCoin := g.Pick(g.SelectByLevel([]int{5, 10}, []int{5, 10, 20}, []int{5, 20, 50})...)
	minCount, maxCount := g.SelectByLevel(2, 2, 4), g.SelectByLevel(4, 4, 7)
	largeCount, smallCount := g.SampleInt(minCount, maxCount), g.SampleInt(minCount, maxCount)
	subtotal := largeCoin * largeCount
	total := subtotal + smallCoin*smallCount
	if smallCoin >= largeCoin || (total >= 100) != (g.Level > 1) {
		return nil
	}
	numberWords := [...]string{2: "two", "three", "four", "five", "six", "seven"}
	largeName, smallName := formatPrice(largeCoin), formatPrice(smallCoin)
	d := generateMoneyQuestion(g, total, "%s has %s %s coins and %s %s coins. How much money is that?",
		g.SampleName(), numberWords[largeCount], largeName, numberWords[smallCount], smallName).
		SetBareCalculation("(%d × %s) + (%d × %s)", largeCount, formatOperand(g, largeCoin), smallCount, formatOperand(g, smallCoin)).
		SetHint("Count the %s coins first. Then count on by %s for each of the others.", largeName, smallName)
	draw := func(s stage) diagram.Source {
		return diagram.Money{}.
			AddGroup(s.selectLabel(largeName+" coins", formatPrice(subtotal)+" so far"), slices.Repeat([]int{largeCoin}, largeCount)...).
			AddGroup(s.selectLabel(smallName+" coins", smallName+" coins", "Count on to "+formatPrice(total)), slices.Repeat([]int{smallCoin}, smallCount)...).
			WithTone(s.highlightAt(1, diagram.Blank), 0, 0, largeCount).WithTone(s.highlightAt(2, diagram.Blank), 1, 0, smallCount)
	}
	return setSolution(setMoneyScaffold(g, d, subtotal, fmt.Sprintf("are the %s coins worth", largeName)), draw,
		fmt.Sprintf("Count the %s coins first: %s.", largeName, formatCounting(0, largeCoin, largeCount)),
		fmt.Sprintf("Count on with the %s coins: %s.", smallName, formatCounting(subtotal, smallCoin, smallCount))).
		AddSolutionLine("So the coins make %s.", formatPrice(total))
}

// formatCounting lists the running totals of coinCount coins after startCents, with the last as a blank.
func formatCounting(startCents, coinCents, coinCount int) string {
	totals := make([]string, coinCount)
	for index := range totals {
		totals[index] = formatPrice(startCents + (index+1)*coinCents)
	}
	totals[coinCount-1] = markBlank(totals[coinCount-1])
	return strings.Join(totals, ", ")
}

// setMoneyScaffold sets a scaffold "How much …?" that ends in promptEnding. It names the unit, so that a bare number is
// unambiguous.
func setMoneyScaffold(g *generator.Sampler, d *generator.Draft, cents int, promptEnding string) *generator.Draft {
	if g.Level == 1 || cents < 100 {
		return d.SetScaffold(generator.FormatWholeNumber(cents), "How many cents %s?", promptEnding)
	}
	return d.SetScaffold(generator.FormatMoney(cents), "In dollars, how much %s?", promptEnding)
}

// generatePriceTotal counts on from the first price, which is the larger: by the second's tens of cents at level 1 or its dollars above it,
// and then by the rest.
func generatePriceTotal(g *generator.Sampler) *generator.Draft {
	minCents, maxCents, step := g.SelectByLevel(15, 150, 155), g.SelectByLevel(60, 450, 495), g.SelectByLevel(5, 10, 5)
	a, b, goods := samplePrice(g, minCents, maxCents, step), samplePrice(g, minCents, maxCents, step), sampleGoods(g)
	rest := b % g.SelectByLevel(10, 100, 100)
	if a <= b || a%100 == 0 || rest == 0 || (a%100+b%100 >= 100) != (g.Level == item.MaxLevel) {
		return nil
	}
	first, second, firstPart, subtotal := formatPrice(a), formatPrice(b), formatPrice(b-rest), formatPrice(a+b-rest)
	d := generateMoneyQuestion(g, a+b, "%s buys %s for %s and %s for %s. How much is that altogether?", g.SampleName(), goods[0], first, goods[1], second).
		SetBareCalculation("%s + %s", formatOperand(g, a), formatOperand(g, b)).
		SetHint("Start at %s. Count on %s, then the other %s.", first, firstPart, formatPrice(rest))
	draw := func(s stage) diagram.Source {
		startCount := len(diagram.SplitMoney(a))
		movedCount := len(diagram.SplitMoney(b - rest))
		switch s {
		case 0:
			return diagram.NewMoney(a).WithLabels(first).AddGroup(second, b)
		case 1:
			return diagram.NewMoney(a, b-rest).WithLabels(subtotal+" so far").WithTone(diagram.Highlighted, 0, startCount, movedCount).AddGroup("Still to count", rest)
		}
		return diagram.NewMoney(a, b-rest, rest).WithLabels(formatPrice(a+b)+" altogether").WithTone(diagram.Highlighted, 0, startCount+movedCount, len(diagram.SplitMoney(rest)))
	}
	restLine := fmt.Sprintf("Count on the other %s to reach %s.", formatPrice(rest), markBlank(formatPrice(a+b)))
	if excess := a%100 + rest - 100; excess > 0 {
		restLine = fmt.Sprintf("Split the other %s: %s reaches %s, and %s more reaches %s.",
			formatPrice(rest), formatPrice(rest-excess), formatPrice(a+b-excess), formatPrice(excess), markBlank(formatPrice(a+b)))
	}
	return setSolution(setMoneyScaffold(g, d, a+b-rest, fmt.Sprintf("do %s and %s make", first, firstPart)), draw,
		fmt.Sprintf("Start at %s. Count on %s to reach %s.", first, firstPart, markBlank(subtotal)), restLine)
}
