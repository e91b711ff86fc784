package placevalue

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareCompareWholeLesson(l *generator.LessonDraft) {
	n := 200 + 10*l.SampleInt(3, 4) + l.SampleInt(5, 6)
	var views []item.ModelView
	for index, other := range []int{n - 100 + 32, n + 20 - 3, n - 2} {
		power := 2 - index
		caption := [...]string{"More hundreds: %d is larger.", "Same hundreds, more tens: %d is larger.", "Same hundreds and tens, more ones: %d is larger."}[index]
		views = append(views, generator.NewView(fmt.Sprint("Try ", other), buildLabelledBlocks(n, other).HighlightColumn(power), caption, max(n, other)))
	}
	l.AddMeaning("Compare the biggest blocks first.").
		Explore(fmt.Sprintf("Try each number beside %d. Which is larger?", n), views...).
		AddLine("The first place that is different decides it.").
		AddLine("%d > %d says “%d is more than %d”.", n, n-2, n, n-2).
		AddLine("%d < %d says “%d is less than %d”.", n-2, n, n-2, n)

	// The number with more tens has fewer ones, so comparing from the right gives the incorrect sign.
	compare := func(g *generator.Sampler) *generator.Draft {
		hundreds := 100 * g.SampleInt(1, 3)
		return generateComparisonOf(g, []int{hundreds + 10*g.SampleInt(2, 4) + g.SampleInt(6, 9), hundreds + 10*g.SampleInt(5, 7) + g.SampleInt(1, 4)})
	}
	l.AddWorkedExample(compare)
	l.AddWorkedExample(levelDigitCounts{3, 4, 5}.generateOrder)

	low, high := 10*l.SampleInt(6, 8)+l.SampleInt(2, 5), 200+10*l.SampleInt(1, 3)+l.SampleInt(1, 5)
	blocks := buildLabelledBlocks(low, high)
	l.AddMisconception(ComparesFirstDigits, "Which is larger, %d or %d?", low, high).
		Contrast(
			generator.NewClaim(blocks.HighlightColumn(2), "%d, because only it has hundreds.", high),
			generator.NewClaim(blocks.Highlight(0, 1, low/10).Highlight(1, 2, 2), "%d, because %d is more than 2.", low, low/10)).
		AddLine("The first digits are worth %d and 200.", low-low%10).
		AddLine("Compare digits that are in the same place.")

	l.AddFadedExamples(compare)
}

// sampleLessonScale returns a scale that starts above 0, and whose step differs from its step count and its tick.
// The tick is not the midpoint, which can be read without finding the step.
func sampleLessonScale(g *generator.Sampler) scale {
	s := g.Pick(scale{step: 10, stepCount: 5}, scale{step: 2, stepCount: 5}, scale{step: 5, stepCount: 4}, scale{step: 10, stepCount: 4})
	s.start, s.tick = g.SampleInt(2, 9)*s.span(), g.SampleMatching(2, s.stepCount-1, func(tick int) bool { return tick != s.step && 2*tick != s.stepCount })
	return s
}

func declareNumberLineLesson(l *generator.LessonDraft) {
	start := 10 * l.SampleInt(2, 4)
	var views []item.ModelView
	for _, step := range []int{1, 2, 5, 10} {
		s := scale{start: start, step: step, stepCount: 4, tick: 4}
		views = append(views, generator.NewView(fmt.Sprint("Steps of ", step), s.buildCountedLine(), "4 steps of %d go from %d to %d.", step, start, s.number()))
	}
	placed := scale{start: 100 * l.SampleInt(1, 4), step: 10, stepCount: 10, tick: l.SampleInt(2, 4)}
	l.AddMeaning("A number line has equal steps.").
		Explore("Change the step. Watch the last number.", views...).
		AddLine("The numbers at the ends tell you what each step is worth.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return placed.generatePlacement(g).SetPrompt("Each step is 10. Where does this number go?").SetHint("Count by tens from %d.", placed.start)
		}).
		AddLine("%d steps of 10 go from %d to %d.", placed.tick, placed.start, placed.number()).Illustrate(placed.buildCountedLine())

	read := func(g *generator.Sampler) *generator.Draft { return sampleLessonScale(g).generateReading(g) }
	l.AddWorkedExample(read)

	s := scale{start: 100 * l.SampleInt(1, 8), step: 10, stepCount: 5, tick: 3}
	countedByOnes := s.buildLine()
	for tick := 1; tick <= s.tick; tick++ {
		position := s.start + tick*s.step
		countedByOnes = countedByOnes.MarkAs(position, strconv.Itoa(s.start+tick), diagram.Blank).JumpAs(position-s.step, position, "+1")
	}
	countedByOnes = countedByOnes.MarkAs(s.number(), strconv.Itoa(s.start+s.tick), diagram.Highlighted)
	l.AddMisconception(StepsAreOnes, "What number is %d steps along this line?", s.tick).
		Contrast(
			generator.NewClaim(s.buildCountedLine(), "I counted by tens. It is %d.", s.number()),
			generator.NewClaim(diagram.AsMistake(countedByOnes), "I counted by ones. It is %d.", s.start+s.tick)).
		AddLine("Keep counting by ones, and you end at %d, not %d.", s.start+s.stepCount, s.start+s.span()).
		AddLine("Check that your count lands on the last number.")

	l.AddFadedExamples(read)
}

func declareRoundWholeLesson(l *generator.LessonDraft) {
	lowerTen := 10 * l.SampleInt(2, 7)
	var views []item.ModelView
	for _, ones := range []int{2, 4, 5, 8} {
		r, caption := rounding{lowerTen + ones, 1}, "%d is closer to %d."
		if r.n == r.halfway() {
			caption = "%d is halfway. We agree to go up, to %d."
		}
		views = append(views, generator.NewView(fmt.Sprint("Move to ", r.n), r.buildRoundedLine(r.nearest()), caption, r.n, r.nearest()))
	}
	nextTen := lowerTen + 10
	line := diagram.NewLine(nextTen, nextTen+10, 1).WithHalfway()
	l.AddMeaning("Every number has a nearest ten.").
		Explore("Move the number. Which ten is closer?", views...).
		AddLine("Finding the nearest ten is called rounding.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewSelectAll(digits.FormatEach(nextTen+6, nextTen+9), digits.FormatEach(nextTen+1, nextTen+3),
				"Which of these are closer to %d than to %d?", nextTen+10, nextTen).SetDiagram(line).SetHint("Look for numbers past %d.", nextTen+5)
		}).
		AddLine("Numbers past halfway round up. Numbers before it round down.").Illustrate(line.Shade(nextTen+5, nextTen+10).Mark(nextTen+6, nextTen+9))

	roundTo := func(power int, decidingDigits ...int) func(*generator.Sampler) *generator.Draft {
		return func(g *generator.Sampler) *generator.Draft {
			lowerUnit := generator.Pow10(power - 1)
			return rounding{(10*g.SampleInt(2, 8)+g.Pick(decidingDigits...))*lowerUnit + g.SampleInt(0, lowerUnit/2), power}.generateQuestion(g)
		}
	}
	l.AddWorkedExample(roundTo(2, 7, 8))

	r := rounding{10*l.SampleInt(2, 8) + 8, 1}
	l.AddMisconception(AlwaysRoundsDown, "What is %d, to the nearest ten?", r.n).
		Contrast(
			generator.NewClaim(r.buildRoundedLine(r.nearest()), "It is past halfway, so it is %d.", r.nearest()),
			generator.NewClaim(r.buildRoundedLine(r.lowerMultiple()), "It starts with %d, so it is %d.", r.n/10, r.lowerMultiple())).
		AddLine("%d is %d away, but %d is only %d away.", r.lowerMultiple(), r.n-r.lowerMultiple(), r.nearest(), r.nearest()-r.n).
		AddLine("The nearest ten can be above the number.")

	l.AddFadedExample(roundTo(1, 2, 3), 1)
	l.AddFadedExample(roundTo(2, 2, 3, 7, 8), 3)
}
