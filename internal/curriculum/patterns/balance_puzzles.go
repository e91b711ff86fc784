package patterns

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/expressions"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/intmath"
)

func defineBalancePuzzles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "balance-puzzles", Name: "Balance puzzles", Topic: item.Patterns, Year: 4,
		Description:    "Finds the unknown in 38 + 25 = □ + 40 by comparing the two sides, without working out either total.",
		Prerequisites:  []item.SkillID{"equals-sign", "related-facts"},
		Codes:          generator.ParseCodes("AC9M4A01", "4.NBT.B.4"),
		Misconceptions: []item.MisconceptionID{CompensatesWrongWay, expressions.AnswerComesNext},
		HomeActivity: "Put 9 pegs in one bowl and 6 in another. Move one across and say the new sum: 10 + 5. Did the total change? " +
			"Use the same idea to make 29 + 16 and 98 + 47 easier.",
		GenerateLesson: generator.NewLesson(declareBalancePuzzlesLesson),
	},
		generator.NewTemplate("sum", "keeping two sums equal", generateEqualSums).WithWeight(2),
		generator.NewTemplate("difference", "keeping two differences equal", generateEqualDifferences).AtLevels(2, 3),
		generator.NewTemplate("remove", "taking the same weight off both pans", generateSharedWeight),
		generator.NewTemplateFrom("compare", "comparing sums without adding", sampleShiftedPair, shiftedPair.generateComparison),
	)
}

// shiftedPair is the two numbers on the left of an equation. On the right, anchor has become anchor + shift.
type shiftedPair struct{ anchor, other, shift int }

func sampleShiftedPair(g *generator.Sampler) shiftedPair {
	low, high := g.SelectByLevel(6, 21, 120), g.SelectByLevel(19, 89, 590)
	p := shiftedPair{anchor: g.SampleInt(low, high), shift: g.Pick(1, -1) * g.SampleInt(g.SelectByLevel(1, 1, 2), g.SelectByLevel(2, 4, 9))}
	// The gap keeps anchor the obvious partner of anchor + shift.
	p.other = g.SampleMatching(low, high, func(n int) bool { return intmath.Abs(n-p.anchor) > 2*intmath.Abs(p.shift)+1 })
	return p
}

func (p shiftedPair) computeShifted() int { return p.anchor + p.shift }

// buildBalance returns the balance of two sums, with label on the weight that corresponds to other.
func (p shiftedPair) buildBalance(label string) *diagram.Balance {
	return diagram.NewBalance(fmt.Sprintf("%d|%d", p.anchor, p.other), fmt.Sprintf("%s|%d", label, p.computeShifted()))
}

// explainShift sets the hint and scaffold, and adds the solution line, that compare anchor with its shifted value.
func (p shiftedPair) explainShift(d *generator.Draft) *generator.Draft {
	direction := selectBySign(p.shift, "more", "less")
	return d.SetHint("Compare %d with %d. How has that number changed?", p.anchor, p.computeShifted()).
		SetScaffold(strconv.Itoa(intmath.Abs(p.shift)), "How much %s is %d than %d?", direction, p.computeShifted(), p.anchor).
		AddSolutionLine("Compare the sides: %d is {%d} %s than %d.", p.computeShifted(), intmath.Abs(p.shift), direction, p.anchor)
}

func generateEqualSums(g *generator.Sampler) *generator.Draft {
	p := sampleShiftedPair(g)
	key, balance := strconv.Itoa(p.other-p.shift), p.buildBalance(diagram.Unknown)
	d := g.NewMissingNumber(key, "%d + %d = □ + %d", p.anchor, p.other, p.computeShifted()).SetModel(balance).
		AddBuggyAnswer(CompensatesWrongWay, strconv.Itoa(compensateWrongWay(p.other, -p.shift))).
		SetFeedback(CompensatesWrongWay, "Now both numbers on the right are %s than their partners. Can the sides still balance?", selectBySign(p.shift, "bigger", "smaller")).
		AddBuggyAnswer(expressions.AnswerComesNext, strconv.Itoa(computeLeftSide(p.anchor, p.other))).
		SetFeedback(expressions.AnswerComesNext, "That is the whole left side. The right side has %d in it already.", p.computeShifted())
	return p.explainShift(d).IllustrateLine(balance.WithTone(diagram.Highlighted, 0, 3)).
		AddSolutionLine("To keep the balance, the box is %s than %d. So it is %[2]d %s = {%s}.", formatDifference(-p.shift), p.other, formatSigned(-p.shift), key).
		IllustrateLine(p.buildBalance(key).WithTone(diagram.Highlighted, 1, 2))
}

func generateEqualDifferences(g *generator.Sampler) *generator.Draft {
	p := sampleShiftedPair(g)
	p.anchor, p.other = min(p.anchor, p.other), max(p.anchor, p.other)
	key := p.other + p.shift
	line := diagram.NewOpenLine(p.anchor, p.other, p.computeShifted(), key).Mark(p.anchor, p.other).Jump(p.anchor, p.computeShifted())
	d := g.NewMissingNumber(strconv.Itoa(key), "%d − %d = □ − %d", p.other, p.anchor, p.computeShifted()).
		AddBuggyAnswer(CompensatesWrongWay, strconv.Itoa(compensateWrongWay(p.other, p.shift))).
		SetFeedback(CompensatesWrongWay, "That changes the gap between the numbers. To keep a difference, move both numbers the same way.").
		AddBuggyAnswer(expressions.AnswerComesNext, strconv.Itoa(computeLeftSide(p.other, -p.anchor))).
		SetFeedback(expressions.AnswerComesNext, "That is the whole left side. On the right, %d is still to be taken away.", p.computeShifted())
	return p.explainShift(d).IllustrateLine(line).
		AddSolutionLine("To keep the same gap, move %d the same way: %[1]d %s = {%d}.", p.other, formatSigned(p.shift), key).IllustrateLine(line.Jump(p.other, key))
}

// generateSharedWeight has one weight on both pans. At the highest level the unknown is on the balance twice.
func generateSharedWeight(g *generator.Sampler) *generator.Draft {
	low, high := g.SelectByLevel(3, 12, 22), g.SelectByLevel(12, 45, 68)
	first, second, shared := g.SampleInt(low, high), g.SampleInt(low, high), g.SampleInt(high+1, 3*high)
	unknownCount, prompt := g.SelectByLevel(1, 1, 2), "The balance is level. What is the missing weight?"
	if unknownCount > 1 {
		second, prompt = second+(first+second)%2, "The balance is level, and the two missing weights are equal. What is each one?"
	}
	key := strconv.Itoa((first + second) / unknownCount)
	buildBalance := func(label string) *diagram.Balance {
		return diagram.NewBalance(fmt.Sprintf("%d|%d|%d", first, shared, second), strings.Repeat(label+"|", unknownCount)+strconv.Itoa(shared))
	}
	removeShared := func(label string) *diagram.Balance {
		return buildBalance(label).WithTone(diagram.Removed, 1, 3+unknownCount)
	}
	d := g.NewTyped(key, "%s", prompt).SetDiagram(buildBalance(diagram.Unknown)).
		AddBuggyAnswer(expressions.AnswerComesNext, strconv.Itoa(computeLeftSide(first, shared, second))).
		SetFeedback(expressions.AnswerComesNext, "That is the whole left pan. The right pan has %d on it already.", shared).
		SetHint("Both pans hold %d. Imagine taking it off each of them.", shared).
		SetScaffold(strconv.Itoa(shared), "Which weight can you take off both pans?").
		AddSolutionLine("Take {%d} off both pans. The balance stays level.", shared).IllustrateLine(removeShared(diagram.Unknown))
	if unknownCount == 1 {
		return d.AddSolutionLine("The missing weight balances the rest: %d + %d = {%s}.", first, second, key).IllustrateLine(removeShared(key))
	}
	total := strconv.Itoa(first + second)
	return d.AddSolutionLine("The two missing weights balance the rest: %d + %d = {%s}.", first, second, total).IllustrateLine(removeShared(diagram.Unknown).WithTotals(total, total)).
		AddSolutionLine("Each is half of that: %s ÷ 2 = {%s}.", total, key).IllustrateLine(removeShared(key))
}

func (p shiftedPair) generateComparison(g *generator.Sampler) *generator.Draft {
	excess := g.SampleInt(-1, 1)
	otherShift := excess - p.shift
	if otherShift == 0 {
		return nil
	}
	partner, key := p.other+otherShift, []string{">", "=", "<"}[excess+1]
	left, right := fmt.Sprintf("%d + %d", p.anchor, p.other), fmt.Sprintf("%d + %d", partner, p.computeShifted())
	balance, outcome := p.buildBalance(strconv.Itoa(partner)), "The changes cancel out"
	if excess != 0 {
		outcome = "Altogether the right side is " + formatDifference(excess)
	}
	d := g.NewChoice(generator.ListKeyFirst(key, "<", "=", ">"), "Compare the sides without adding. Which sign goes in the box?").
		SetDisplay("%s □ %s", left, right).SetModel(balance.WithTilt(diagram.TiltHeld))
	return p.explainShift(d).IllustrateLine(balance.WithTone(diagram.Highlighted, 0, 3).WithTilt(diagram.TiltHeld)).
		AddSolutionLine("And %d is {%d} %s than %d.", partner, intmath.Abs(otherShift), selectBySign(otherShift, "more", "less"), p.other).
		IllustrateLine(balance.WithTone(diagram.Highlighted, 1, 2).WithTilt(diagram.TiltHeld)).
		AddSolutionLine("%s, so %s %s %s.", outcome, left, key, right).IllustrateLine(balance)
}

func declareBalancePuzzlesLesson(l *generator.LessonDraft) {
	first, second, shift := l.SampleInt(14, 18), l.SampleInt(6, 9), 2
	buildBalance := func(a, b int) *diagram.Balance {
		return diagram.NewBalance(fmt.Sprintf("%d|%d", first, second), fmt.Sprintf("%d|%d", a, b))
	}
	l.AddMeaning("You can balance two sides without adding them up.").
		Explore("Change the weights on the right. Watch the balance.",
			generator.NewView("The same", buildBalance(first, second), "Both pans hold the same weights, so the balance is level."),
			generator.NewView("One goes up", buildBalance(first+shift, second).WithTone(diagram.Highlighted, 2), "One weight is %d more, so that pan drops.", shift),
			generator.NewView("The other goes down", buildBalance(first+shift, second-shift).WithTone(diagram.Highlighted, 3), "The other weight is %d less. It is level again.", shift)).
		AddLine("To keep a sum the same, one number goes up and the other goes down by as much.").
		AskAndConclude(generateEqualSums)

	l.AddWorkedExample(generateSharedWeight)
	l.AddWorkedExample(generateEqualDifferences)

	p := shiftedPair{10*l.SampleInt(3, 5) + 8, l.SampleInt(13, 26), shift}
	key, buggy := strconv.Itoa(p.other-p.shift), strconv.Itoa(compensateWrongWay(p.other, -p.shift))
	l.AddMisconception(CompensatesWrongWay, "What goes in the box?").SetDisplay("%d + %d = □ + %d", p.anchor, p.other, p.computeShifted()).
		Contrast(
			generator.NewClaim(p.buildBalance(key), "%d went up, so %d goes down. It is %s.", p.anchor, p.other, key),
			generator.NewClaim(p.buildBalance(buggy), "%d went up, so %d goes up too. It is %s.", p.anchor, p.other, buggy)).
		AddLine("If both weights go up, that pan is too heavy.").
		AddLine("One goes up by %d, so the other goes down by %[1]d.", shift)

	l.Level = 2
	l.AddFadedExample(generateEqualSums, 1)
	l.AddFadedExample(generateEqualDifferences, 2)
}
