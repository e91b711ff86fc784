package earlynumber

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/placevalue"
)

func defineOrderToThousand() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "order-to-thousand", Name: "Ordering numbers to 1000", Topic: item.PlaceValue, Year: 2,
		Description:    "Finds the largest or smallest number, puts numbers in order, and reads them on a number line.",
		Prerequisites:  []item.SkillID{"numbers-to-thousand"},
		Codes:          generator.ParseCodes("AC9M2N01", "2.NBT.A.4"),
		Misconceptions: []item.MisconceptionID{ComparesLastDigits, placevalue.ComparesFirstDigits, placevalue.StepsAreOnes},
		HomeActivity: "Take four packets from the pantry and find the grams on each. Line them up from the smallest number to the largest. " +
			"Ask which digit your child looked at first, and why.",
		GenerateLesson: generator.NewLesson(declareOrderToThousandLesson),
	},
		generator.NewTemplateFrom("extreme", "picking the largest or smallest", sampleNumberSet, numberSet.generateExtremum),
		generator.NewTemplateFrom("order", "putting four numbers in order", sampleNumberSet, numberSet.generateOrder),
		generator.NewTemplate("line", "reading a number line", generateLineReading),
	)
}

// numberSet is four numbers in random order, with different ones digits. At most two share their leading place.
type numberSet struct {
	numbers   []int
	direction generator.Direction
}

// sampleNumberSet has two digits at level 1. Later sets have hundreds, and at level 3 two numbers share them.
func sampleNumberSet(g *generator.Sampler) numberSet {
	set := numberSet{direction: g.SampleDirection()}
	tens, ones, hundreds := g.SampleDistinct(4, 1, 9), g.SampleDistinct(4, 0, 9), make([]int, 4)
	if g.Level > 1 {
		hundreds = slices.Sorted(slices.Values(g.SampleDistinct(4, 1, 8)))
		if g.Level == 2 || set.direction == generator.LargestFirst {
			hundreds[0] = 0
		}
	}
	switch {
	case g.Level < item.MaxLevel:
	case set.direction == generator.LargestFirst:
		hundreds[2] = hundreds[3]
	default:
		hundreds[1] = hundreds[0]
	}
	for index := range tens {
		set.numbers = append(set.numbers, 100*hundreds[index]+10*tens[index]+ones[index])
	}
	set.numbers = g.Shuffle(set.numbers...)
	return set
}

// sortBy returns the numbers in the set's direction under compare.
func (s numberSet) sortBy(compare func(a, b int) int) []int {
	return slices.SortedFunc(slices.Values(s.numbers), func(a, b int) int { return int(s.direction) * compare(a, b) })
}

// explainFirst adds the help that finds the first number, and the buggy answers that have the first count numbers.
func (s numberSet) explainFirst(d *generator.Draft, count int) *generator.Draft {
	sorted, superlative := s.sortBy(cmp.Compare[int]), s.direction.Superlative()
	exponent := digits.Count(slices.Max(sorted)) - 1
	chart, columnName := diagram.NewPlaceValueChart(digits.FormatEach(s.numbers...)...), digits.FormatColumnName(exponent)
	d.SetModel(chart).AddBuggyAnswer(ComparesLastDigits, digits.Join(item.PartSeparator, s.sortBy(compareLastDigits)[:count]...)).
		SetFeedback(ComparesLastDigits, "The ones are worth the least. Look at the %s first.", columnName)
	if exponent == 1 {
		d.SetModel(diagram.NewBlocks(s.numbers...).WithLabels(digits.FormatEach(s.numbers...)...))
	} else if smallest := slices.Min(sorted); smallest < 100 {
		d.AddBuggyAnswer(placevalue.ComparesFirstDigits, digits.Join(item.PartSeparator, s.sortBy(compareFirstDigits)[:count]...)).
			SetFeedback(placevalue.ComparesFirstDigits, "One number has no hundreds. Its first digit counts only tens.")
	}
	firstDigit := digits.At(sorted[0], exponent)
	d.SetHint("Look at the %s first. %d has %s.", columnName, sorted[2], formatPlaceCount(digits.At(sorted[2], exponent), exponent)).
		SetScaffold(strconv.Itoa(firstDigit), "What is the %s number of %s here?", superlative, columnName).
		AddSolutionLine("Look at the %s. The %s number of %[1]s is {%[3]d}.", columnName, superlative, firstDigit).IllustrateLine(chart.HighlightColumn(exponent))
	if digits.At(sorted[1], exponent) != firstDigit {
		return d
	}
	firstRow, secondRow := slices.Index(s.numbers, sorted[0]), slices.Index(s.numbers, sorted[1])
	return d.AddSolutionLine("Two numbers tie. Look at their tens: {%d} is %s.", digits.At(sorted[0], 1), strings.TrimSuffix(superlative, "st")+"r").
		IllustrateLine(chart.WithTone(diagram.Highlighted, firstRow, 1).WithTone(diagram.Highlighted, secondRow, 1))
}

func (s numberSet) generateExtremum(g *generator.Sampler) *generator.Draft {
	first := s.sortBy(cmp.Compare[int])[0]
	chart := diagram.NewPlaceValueChart(digits.FormatEach(s.numbers...)...)
	exponents := digits.BuildSequence(0, 1, digits.Count(first))
	return s.explainFirst(g.NewExtremum(s.direction, digits.FormatEach(s.numbers...)...), 1).
		AddSolutionLine("So the %s number is {%d}.", s.direction.Superlative(), first).
		IllustrateLine(chart.WithTone(diagram.Highlighted, slices.Index(s.numbers, first), exponents...))
}

func (s numberSet) generateOrder(g *generator.Sampler) *generator.Draft {
	sorted := digits.FormatEach(s.sortBy(cmp.Compare[int])...)
	d := s.explainFirst(g.NewNumberOrder(s.direction, sorted...), len(sorted))
	return d.AddSolutionLine("So %s is first. Do the same with the rest.", sorted[0]).
		AddSolutionLine("The order is %s.", d.Key()).IllustrateLine(diagram.NewPlaceValueChart(sorted...))
}

func generateLineReading(g *generator.Sampler) *generator.Draft {
	const stepCount = 10
	step, start, tick := g.SelectByLevel(1, 10, 10), g.SelectByLevel(10*g.SampleInt(2, 9), 100*g.SampleInt(0, 8), 100*g.SampleInt(1, 8)+50), g.SampleInt(2, 8)
	if g.Level == item.MaxLevel && g.SampleOneIn(4) {
		step, start = 100, 0
	}
	end, position := start+stepCount*step, start+tick*step
	line := diagram.NewLine(start, end, step).WithEndLabels()
	d := g.NewTyped(strconv.Itoa(position), "What number is at the arrow?").
		SetDiagram(generator.AddArrow(generator.NewNumberLineBetween(strconv.Itoa(start), strconv.Itoa(end), stepCount), tick)).
		SetHint("Try counting from %d to %d by ones, tens or hundreds. Which fits the marks?", start, end).
		SetScaffold(strconv.Itoa(step), "How much is each step worth?").
		AddSolutionLine("10 steps go from %d to %d. Each step is {%d}.", start, end, step).IllustrateLine(line.Jump(start, start+step)).
		AddSolutionLine("Count on from %d: %s, {%d}.", start, digits.Join(", ", digits.BuildSequence(start+step, step, tick-1)...), position).
		IllustrateLine(line.Highlight(position).Jump(start, position))
	if step == 1 {
		return d
	}
	return d.AddBuggyAnswer(placevalue.StepsAreOnes, strconv.Itoa(start+tick)).
		SetFeedback(placevalue.StepsAreOnes, "Counting by ones would not reach %d. Try bigger steps.", end)
}

func declareOrderToThousandLesson(l *generator.LessonDraft) {
	tens := l.SampleInt(2, 4)
	buildView := func(label string, larger, smaller, exponent int, caption string) item.ModelView {
		blocks := diagram.NewBlocks(larger, smaller).WithLabels(digits.FormatEach(larger, smaller)...)
		return generator.NewView(label, blocks.HighlightColumn(exponent), "%s %d is larger.", caption, larger)
	}
	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleNumberSet(g).generateExtremum(g) }
	l.AddMeaning("The biggest blocks matter most.").
		Explore("Tap to see which number is larger.",
			buildView("Hundreds", 201+10*tens, 179, 2, "More hundreds wins."),
			buildView("Tens", 231+10*tens, 208+10*tens, 1, "Same hundreds? More tens wins."),
			buildView("Ones", 207+10*tens, 203+10*tens, 0, "Same tens too? More ones wins.")).
		AddLine("Compare the biggest place first. If it ties, try the next.").
		AskAndConclude(generateExample)

	l.Level = item.MaxLevel
	l.AddWorkedExample(generateExample)
	larger, smaller := 10*l.SampleInt(5, 7)+l.SampleInt(1, 2), 10*l.SampleInt(1, 3)+l.SampleInt(8, 9)
	blocks := diagram.NewBlocks(larger, smaller).WithLabels(digits.FormatEach(larger, smaller)...)
	l.AddMisconception(ComparesLastDigits, "Which is larger, %d or %d?", larger, smaller).
		Contrast(
			generator.NewClaim(blocks.HighlightColumn(1), "%d. It has more tens.", larger),
			generator.NewClaim(blocks.HighlightColumn(0), "%d. It has more ones.", smaller)).
		AddLine("Just 1 ten is more than %d ones.", smaller%10).
		AddLine("Tens matter more, so %d is larger.", larger)
	l.AddFadedExamples(generateExample)
}
