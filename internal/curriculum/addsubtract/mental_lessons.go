package addsubtract

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/placevalue"
)

// sampleLessonCrossing returns a crossing of 10 that is not a double, and whose two distances differ.
func sampleLessonCrossing(g *generator.Sampler) tenCrossing {
	return g.Pick(tenCrossing{8, 10, 13}, tenCrossing{8, 10, 14}, tenCrossing{8, 10, 15}, tenCrossing{7, 10, 12}, tenCrossing{7, 10, 15}, tenCrossing{6, 10, 13})
}

func declareAdditionFactsLesson(l *generator.LessonDraft) {
	first, second := 7, l.SampleInt(5, 6)
	frames := diagram.NewTenFrames(first, second)
	views := []item.ModelView{generator.NewView("Start", frames, "%d + %d", first, second)}
	for movedCount := 1; movedCount <= 10-first; movedCount++ {
		views = append(views, generator.NewView(fmt.Sprint("Move ", movedCount), frames.Move(movedCount),
			"%d + %d = %d + %d", first, second, first+movedCount, second-movedCount))
	}
	l.AddMeaning("A full ten makes adding easy.").
		Explore("Move counters across until the first frame is full.", views...).
		AddLine("Moving counters does not change the total.").
		AddLine("10 + %d is easy to see: it is %d.", first+second-10, first+second)

	add := func(g *generator.Sampler) *generator.Draft { return sampleLessonCrossing(g).generateAddition(g) }
	subtract := func(g *generator.Sampler) *generator.Draft { return sampleLessonCrossing(g).generateSubtraction(g) }
	l.AddWorkedExample(add)
	l.AddWorkedExample(subtract)

	c := sampleLessonCrossing(l.Sampler)
	l.AddMisconception(buggyrules.SmallerFromLarger, "Take %d away from %d.", c.distance(), c.high).
		Contrast(
			generator.NewClaim(diagram.NewTenFrames(c.high).Remove(c.distance()), "I took %d, then %d more. It is %d.", c.distanceAbove(), c.distanceBelow(), c.low),
			generator.NewClaim(diagram.NewTenFrames(10+c.distanceBelow()), "I did %d − %d and kept the ten. It is %d.", c.distance(), c.distanceAbove(), 10+c.distanceBelow())).
		AddLine("All %d must come off the %d, so you go back past 10.", c.distance(), c.high).
		AddLine("%s", subtraction.formatEquation(c.high, c.distance()))

	l.AddFadedExample(subtract, 1)
	l.AddFadedExample(add, 2)
}

func declareAddMentallyLesson(l *generator.LessonDraft) {
	start := 10*l.SampleInt(2, 5) + l.SampleInt(2, 5)
	line := diagram.NewOpenLine(start, start+10, start+20, start+21, start+22)
	stops := []int{start}
	var views []item.ModelView
	for index, jumpLength := range []int{10, 10, 1, 1} {
		stops = append(stops, stops[index]+jumpLength)
		views = append(views, generator.NewView([...]string{"Jump 10", "Another 10", "Jump 1", "Another 1"}[index], line.Jump(stops...).Highlight(stops[index+1]),
			"%s", addition.formatEquation(start, stops[index+1]-start)))
	}
	l.AddMeaning("Big jumps and small jumps get you there.").
		Explore(fmt.Sprintf("Start at %d. Which digit changes with each jump?", start), views...).
		AddLine("A jump of 10 changes the tens. A jump of 1 changes the ones.").
		AddLine("To take away, jump back.")

	l.AddWorkedExample(generateJumpByPlace)
	l.Level = 2
	l.AddWorkedExample(generateNearlyRound)
	l.Level = 1

	minuend := 10*l.SampleInt(5, 8) + l.SampleInt(2, 6)
	line = diagram.NewOpenLine(minuend-21, minuend-20, minuend-19, minuend).Jump(minuend, minuend-20)
	l.AddMisconception(buggyrules.AdjustsWrongWay, "To work out %d − 19, jump back 20. What next?", minuend).
		Contrast(
			generator.NewClaim(line.Jump(minuend-20, minuend-19), "I put 1 back. It is %d.", minuend-19),
			generator.NewClaim(line.Jump(minuend-20, minuend-21), "I take 1 more. It is %d.", minuend-21)).
		AddLine("Taking 20 and then 1 more takes 21 altogether, not 19.").
		AddLine("The jump of 20 was already 1 too many, so put 1 back: %s.", subtraction.formatEquation(minuend, 19))

	l.AddFadedExamples(generateJumpByPlace)
}

func declareMissingNumbersLesson(l *generator.LessonDraft) {
	p := samplePartWhole(l.Sampler)
	bar := p.buildBar()
	l.AddMeaning("Two parts make a whole.").
		Explore("Hide one of the numbers. How could you get it back?",
			generator.NewView("Show them all", bar, "%s", addition.formatEquation(p.first, p.second)),
			generator.NewView("Hide the whole", bar.WithBraceLabel(0, 0, diagram.Unknown), "Add the parts: %s.", addition.formatEquation(p.first, p.second)),
			generator.NewView("Hide the first part", bar.WithLabel(0, 0, diagram.Unknown), "Subtract the other part: %s.", subtraction.formatEquation(p.total, p.second)),
			generator.NewView("Hide the second part", bar.WithLabel(0, 1, diagram.Unknown), "Subtract the other part: %s.", subtraction.formatEquation(p.total, p.first))).
		AddLine("To find the whole, add the parts.").Illustrate(bar).
		AddLine("To find a part, subtract the other part from the whole.")

	findPart := func(g *generator.Sampler) *generator.Draft { return samplePartWhole(g).generateMissingAddend(g) }
	findWhole := func(g *generator.Sampler) *generator.Draft { return samplePartWhole(g).generateMissingMinuend(g) }
	l.AddWorkedExample(findPart)
	l.AddWorkedExample(findWhole)

	p = samplePartWhole(l.Sampler)
	added := partWhole{p.first, p.total, p.first + p.total}
	l.AddMisconception(FollowsTheSign, "Find the missing number.").SetDisplay("%d + □ = %d", p.first, p.total).
		Contrast(
			generator.NewClaim(p.buildBar(), "%d is the whole, so I subtract. It is %d.", p.total, p.second),
			generator.NewClaim(added.buildBar(), "I see a plus sign, so I add. It is %d.", added.total)).
		AddLine("Try it in the box: %d + %d is much more than %d.", p.first, added.total, p.total).
		AddLine("The box is a part: %s.", addition.formatEquation(p.first, p.second))

	l.AddFadedExample(findWhole, 1)
	l.AddFadedExample(findPart, 2)
}

func declareEstimateSumsLesson(l *generator.LessonDraft) {
	lowerTen := 10 * l.SampleInt(2, 7)
	var views []item.ModelView
	for _, ones := range []int{1, 3, 7, 9} {
		n := lowerTen + ones
		rounded := digits.Round(n, 10)
		views = append(views, generator.NewView(fmt.Sprint("Move to ", n), buildRoundingLine(n, 10).Shade(min(n, rounded), max(n, rounded)).Highlight(rounded),
			"%d is nearest to %d.", n, rounded))
	}
	l.AddMeaning("Round numbers are easy to add in your head.").
		Explore("Move the number. Which ten is it nearest to?", views...).
		AddLine("Past halfway, the nearest ten is the one above.").
		AddLine("Using nearby round numbers gives an estimate: an answer that is close.")

	roundFirst := func(g *generator.Sampler) *generator.Draft { return sampleEstimate(g).generateRoundFirst(g) }
	l.AddWorkedExample(roundFirst)

	a, b := 10*l.SampleInt(3, 4)+9, 10*l.SampleInt(1, 2)+8
	buildLines := func(first, second int) diagram.Source {
		return diagram.NewStack(buildRoundingLine(a, 10).Highlight(first), buildRoundingLine(b, 10).Highlight(second))
	}
	l.AddMisconception(placevalue.AlwaysRoundsDown, "Which is the better estimate of %d + %d?", a, b).
		Contrast(
			generator.NewClaim(buildLines(a+1, b+2), "I used the nearest tens: %s.", addition.formatEquation(a+1, b+2)),
			generator.NewClaim(buildLines(a-9, b-8), "I used the first digits: %s.", addition.formatEquation(a-9, b-8))).
		AddLine("%d is nearly %d, and %d is nearly %d.", a, a+1, b, b+2).
		AddLine("The exact answer is %d, so %d is much closer.", a+b, a+b+3)

	l.AddFadedExample(roundFirst, 1)
	l.AddFadedExample(roundFirst, 3)
}
