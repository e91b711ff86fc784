package realnumbers

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineIrrationalNumbers() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "irrational-numbers", Name: "Rational and irrational numbers", Topic: item.PowersAndRoots, Year: 8,
		Description:    "Knows that π and √2 cannot be written as fractions, while √9 and 0.333… can, and places roots among other numbers.",
		Prerequisites:  []item.SkillID{"recurring-decimals", "square-roots", "pi-and-circumference"},
		Codes:          generator.ParseCodes("AC9M8N01", "8.NS.A.1", "8.NS.A.2"),
		Misconceptions: []item.MisconceptionID{AllRootsIrrational, RecurringIsIrrational, RoundedIsExact},
		HomeActivity: "Measure an A4 sheet and divide its length by its width: it is designed to be √2. Take turns on a calculator to find a " +
			"decimal whose square is exactly 2. How close can you get?",
		GenerateLesson: generator.NewLesson(declareIrrationalNumbersLesson),
	},
		generator.NewTemplate("pick", "picking the irrational number", generateIrrationalChoice),
		generator.NewTemplate("sort", "sorting rational from irrational numbers", generateIrrationalSelection),
		generator.NewTemplate("order", "placing a root among other numbers", generateRootOrder),
		generator.NewTemplate("length", "spotting irrational lengths", generateLengthClassification),
	)
}

// numberForm is how a realNumber is written.
type numberForm int

const (
	plainFraction numberForm = iota
	terminatingDecimal
	recurringDecimal
	exactRoot
	inexactRoot
	multipleOfPi
)

// realNumber is a number with the reason, a clause, for which it is rational or not.
type realNumber struct {
	form         numberForm
	text, reason string
}

func (n realNumber) isIrrational() bool { return n.form >= inexactRoot }

// listClasses returns "rational" and "irrational", with that of n first.
func (n realNumber) listClasses() []string {
	if n.isIrrational() {
		return generator.ListOptions("irrational", "rational")
	}
	return generator.ListOptions("rational", "irrational")
}

// listClassOptions is listClasses with noun phrases.
func (n realNumber) listClassOptions() []string {
	if n.isIrrational() {
		return generator.ListOptions("an irrational number", "a rational number")
	}
	return generator.ListOptions("a rational number", "an irrational number")
}

func computeRootFloor(radicand int) int { return int(math.Sqrt(float64(radicand))) }

func newRoot(radicand int) realNumber {
	text := fmt.Sprintf("√%d", radicand)
	if root := computeRootFloor(radicand); root*root == radicand {
		return realNumber{exactRoot, text, fmt.Sprintf("%s is exactly %d", text, root)}
	}
	return realNumber{inexactRoot, text, fmt.Sprintf("%d is not a square number", radicand)}
}

func newMultipleOfPi(multiplier int) realNumber {
	if multiplier == 1 {
		return realNumber{multipleOfPi, "π", "The digits of π never stop or repeat"}
	}
	return realNumber{multipleOfPi, fmt.Sprintf("%dπ", multiplier), fmt.Sprintf("No fraction equals π or %d times π", multiplier)}
}

// sampleRadicand returns a number from the square of a whole number up to, but not including, the next square.
func sampleRadicand(g *generator.Sampler, isSquare bool) int {
	root := g.SampleInt(g.SelectByLevel(2, 4, 7), g.SelectByLevel(5, 9, 12))
	if isSquare {
		return root * root
	}
	return root*root + g.SampleInt(1, 2*root)
}

// sampleRealNumber gives the usual approximations of π at level 3.
func sampleRealNumber(g *generator.Sampler, form numberForm) realNumber {
	isNearPi := g.Level == item.MaxLevel && g.SampleOneIn(2)
	switch form {
	case plainFraction:
		text := sampleProperFraction(g, g.Pick(3, 7, 9, 11)).String()
		if isNearPi {
			text = "22/7"
		}
		return realNumber{form, text, text + " is already a fraction"}
	case terminatingDecimal:
		hundredths := g.SampleNonRound(11, 499)
		if isNearPi {
			hundredths = 314
		}
		text := generator.FormatDecimal(hundredths, 2)
		return realNumber{form, text, fmt.Sprintf("%s is the fraction %d/100", text, hundredths)}
	case recurringDecimal:
		v := divideFraction(sampleProperFraction(g, g.SelectByLevel(3, 9, 11)))
		return realNumber{form, v.String(), fmt.Sprintf("%s repeats and equals %s", v, v.fraction)}
	case multipleOfPi:
		return newMultipleOfPi(g.SampleInt(1, 2*g.Level-1))
	default:
		return newRoot(sampleRadicand(g, form == exactRoot))
	}
}

// realNumbers are the options of a question.
type realNumbers []realNumber

func sampleRealNumbers(g *generator.Sampler, forms ...numberForm) (numbers realNumbers) {
	for _, form := range g.Shuffle(forms...) {
		numbers = append(numbers, sampleRealNumber(g, form))
	}
	return numbers
}

func (numbers realNumbers) listTexts(isIncluded func(realNumber) bool) (texts []string) {
	for _, number := range numbers {
		if isIncluded(number) {
			texts = append(texts, number.text)
		}
	}
	return texts
}

func (numbers realNumbers) split() (irrationalTexts, rationalTexts []string) {
	return numbers.listTexts(realNumber.isIrrational), numbers.listTexts(func(n realNumber) bool { return !n.isIrrational() })
}

func (numbers realNumbers) getText(form numberForm) string {
	return numbers.listTexts(func(n realNumber) bool { return n.form == form })[0]
}

// addHelp adds the help that classifies each of numbers, which include an exact root and a recurring decimal.
func (numbers realNumbers) addHelp(d *generator.Draft) *generator.Draft {
	root := numbers.getText(exactRoot)
	table := diagram.NewTable("number|type")
	for _, number := range numbers {
		table = table.AddRow("%s|%s", number.text, diagram.Unknown)
	}
	for index, number := range numbers {
		table = table.WithCell(index+1, 1, number.listClasses()[0])
		d.AddSolutionLine("%s, so %s is %s.", number.reason, number.formatSubject(), formatChoiceBlank(number.listClasses()...)).IllustrateLine(table.WithRowTone(index+1, diagram.Highlighted))
	}
	radicand, _ := strconv.Atoi(strings.TrimPrefix(root, "√"))
	return d.SetHint("Rule out each number that can be written as a fraction or a whole number. Start with %s.", root).
		SetScaffold(strconv.Itoa(computeRootFloor(radicand)), "What is %s?", root).
		SetFeedback(AllRootsIrrational, "Work out %s. Some square roots are whole numbers.", root).
		SetFeedback(RecurringIsIrrational, "%s never stops, but it repeats. Recurring decimals come from fractions.", numbers.getText(recurringDecimal)).
		SetFeedback(RoundedIsExact, "3.14 and 22/7 are only close to π. No fraction is exactly π.")
}

// formatSubject names n after its reason.
func (n realNumber) formatSubject() string {
	if n.isIrrational() {
		return n.text
	}
	return "it"
}

func generateIrrationalChoice(g *generator.Sampler) *generator.Draft {
	numbers := sampleRealNumbers(g, exactRoot, recurringDecimal, g.Pick(plainFraction, terminatingDecimal), g.Pick(inexactRoot, inexactRoot, multipleOfPi))
	irrationalTexts, rationalTexts := numbers.split()
	d := g.NewChoice(slices.Concat(irrationalTexts, rationalTexts), "Which number is irrational?").
		AddBuggyAnswer(AllRootsIrrational, numbers.getText(exactRoot)).AddBuggyAnswer(RecurringIsIrrational, numbers.getText(recurringDecimal))
	return numbers.addHelp(d).AddSolutionLine("The irrational number is %s.", irrationalTexts[0])
}

func generateIrrationalSelection(g *generator.Sampler) *generator.Draft {
	forms := []numberForm{exactRoot, recurringDecimal, inexactRoot, multipleOfPi, g.Pick(plainFraction, terminatingDecimal)}
	numbers := sampleRealNumbers(g, forms[:g.SelectByLevel(4, 5, 5)]...)
	irrationalTexts, rationalTexts := numbers.split()
	d := g.NewSelectAll(irrationalTexts, rationalTexts, "Tick every irrational number.")
	for _, id := range []item.MisconceptionID{AllRootsIrrational, RecurringIsIrrational, RoundedIsExact} {
		d.AddBuggySelection(id, numbers.listTexts(func(n realNumber) bool { return seemsIrrational(id, n) })...)
	}
	return numbers.addHelp(d).AddSolutionLine("Tick %s.", english.FormatList(irrationalTexts...))
}

// generateRootOrder compares a root with whole numbers and, from level 2, with the half between them.
func generateRootOrder(g *generator.Sampler) *generator.Draft {
	radicand := sampleRadicand(g, false)
	root, floor := newRoot(radicand).text, computeRootFloor(radicand)
	half, halfSquared := generator.FormatDecimal(10*floor+5, 1), generator.FormatDecimal((10*floor+5)*(10*floor+5), 2)
	options, comparison := []string{strconv.Itoa(floor), root, half, strconv.Itoa(floor + 1)}, generator.ListOptions("less", "more")
	if radicand > floor*(floor+1) {
		options[1], options[2] = half, root
		slices.Reverse(comparison)
	}
	if g.Level == 1 {
		options = []string{strconv.Itoa(floor), root, strconv.Itoa(floor + 1), strconv.Itoa(radicand + 2)}
	}
	line := diagram.NewLine(100*floor, 100*floor+100, 10).AsDecimals(2).WithLabelStep(50)
	d := g.NewOrder(options, "Put these in order, smallest first.").
		SetHint("Square the other numbers, and compare each result with %d.", radicand).
		SetScaffold(strconv.Itoa(floor*floor), "What is %d²?", floor).
		AddSolutionLine("%d² = %d and %d² = {%d}, so %s is between %[1]d and %[3]d.", floor, floor*floor, floor+1, (floor+1)*(floor+1), root).
		IllustrateLine(line.Shade(100*floor, 100*floor+100))
	if g.Level > 1 {
		d.AddSolutionLine("%s² = %s, so %s is %s than %[1]s.", half, halfSquared, root, formatChoiceBlank(comparison...))
	}
	return d.AddSolutionLine("The order is %s.", d.Key()).IllustrateLine(line.MarkAs(computeRootFloor(10000*radicand), root, diagram.Highlighted))
}

// generateLengthClassification asks about the side of a square of a given area, or the circumference of a circle.
func generateLengthClassification(g *generator.Sampler) *generator.Draft {
	area := sampleRadicand(g, g.SampleOneIn(2))
	number, floor := newRoot(area), computeRootFloor(area)
	areaLabel := fmt.Sprintf("%d cm²", area)
	d := g.NewChoice(number.listClassOptions(), "What kind of number is the side length of a square with an area of %s?", areaLabel).
		SetDiagram(diagram.NewSquareModel(diagram.Unknown, areaLabel)).
		SetHint("The side is the square root of %d. Is %[1]d a square number?", area).
		SetScaffold(strconv.Itoa(floor*floor), "What is the largest square number that is not more than %d?", area).
		AddSolutionLine("The side is %s cm.", number.text).IllustrateLine(diagram.NewSquareModel(number.text, areaLabel))
	id := AllRootsIrrational
	if g.Level > 1 && g.SampleOneIn(4) {
		diameter := g.SampleInt(2, 30)
		number, id = newMultipleOfPi(diameter), RoundedIsExact
		d = g.NewChoice(number.listClassOptions(), "What kind of number is the circumference of a circle with a diameter of %d cm?", diameter).
			SetHint("The circumference is π times the diameter, %d cm. Think about what kind of number π is.", diameter).
			SetChoiceScaffold(generator.ListYesNo(false), "Is π exactly 3.14?").
			AddSolutionLine("The circumference is %s cm.", number.text).IllustrateLine(diagram.NewFlow(strconv.Itoa(diameter)).AddStep("× π", number.text))
	}
	if seemsIrrational(id, number) != number.isIrrational() {
		d.AddBuggyAnswer(id, number.listClassOptions()[1])
	}
	return d.AddSolutionLine("%s, so %s is %s.", number.reason, number.formatSubject(), formatChoiceBlank(number.listClassOptions()...))
}

func declareIrrationalNumbersLesson(l *generator.LessonDraft) {
	radicand := l.Pick(2, 3, 5, 7)
	var views []item.ModelView
	for places := 1; places <= 3; places++ {
		below := computeRootFloor(radicand * generator.Pow10(2*places))
		table := diagram.NewTable("try|its square|result")
		for index, result := range []string{"too small", "too big"} {
			table = table.AddRow("%s|%s|%s", generator.FormatDecimal(below+index, places), generator.FormatDecimal((below+index)*(below+index), 2*places), result)
		}
		views = append(views, generator.NewView(english.FormatCount(places, "place"), table, "√%d is between %s and %s. Neither is exact.",
			radicand, generator.FormatDecimal(below, places), generator.FormatDecimal(below+1, places)))
	}
	l.AddMeaning("Some numbers are not equal to any fraction.").
		Explore(fmt.Sprintf("Which number times itself is exactly %d? Try more and more decimal places.", radicand), views...).
		AddLine("The digits of √%d never stop or repeat. No fraction equals it, so it is irrational.", radicand).
		AddLine("So is π, and the square root of any whole number that is not a square.").
		AddLine("A rational number can be written as a fraction of two integers.").
		AskAndConclude(generateLengthClassification)
	l.AddWorkedExample(generateIrrationalChoice)

	root := l.SampleInt(3, 6)
	text := newRoot(root * root).text
	l.AddMisconception(AllRootsIrrational, "Is %s rational or irrational?", text).
		Contrast(
			generator.NewClaim(diagram.NewArray(root, root).AsSquares().WithSideCounts(), "It is exactly %d, so it is rational.", root),
			generator.NewClaim(diagram.NewSquareModel(text, strconv.Itoa(root*root)), "It has a root sign, so it is irrational.")).
		AddLine("The value decides, not the way it is written.").
		AddLine("%s = %d = %[2]d/1, which is a fraction.", text, root)
	l.AddFadedExample(generateIrrationalChoice, 2)
	l.AddFadedExample(generateIrrationalChoice, 3)
}
