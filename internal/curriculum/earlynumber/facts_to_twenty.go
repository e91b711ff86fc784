package earlynumber

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/addsubtract"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/digits"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineFactsToTwenty() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "facts-to-twenty", Name: "Facts to 20 and their take-away partners", Topic: item.AddSubtract, Year: 2,
		Description:    "Makes ten to find facts such as 8 + 5, and knows that the same three numbers give 13 − 5.",
		Prerequisites:  []item.SkillID{"bonds-to-ten"},
		Codes:          generator.ParseCodes("AC9M2A02", "2.OA.B.2", "1.OA.B.4"),
		Misconceptions: []item.MisconceptionID{buggyrules.CountsStartNumber, buggyrules.SmallerFromLarger, addsubtract.FollowsTheSign},
		HomeActivity: "Turn over two playing cards from 5 to 9. Lay out that many buttons for each, and slide some across to make ten. " +
			"Say the total, then cover one card and say the take-away fact.",
		GenerateLesson: generator.NewLesson(declareFactsToTwentyLesson),
	},
		generator.NewTemplateFrom("add", "adding past ten", sampleTeenFact, teenFact.generateSum),
		generator.NewTemplateFrom("subtract", "taking away past ten", sampleTeenFact, teenFact.generateDifference),
		generator.NewTemplateFrom("missing", "finding a missing part", sampleTeenFact, teenFact.generateMissingAddend),
		generator.NewTemplateFrom("partners", "linking adding and take-away facts", sampleTeenFact, teenFact.generatePartnerSelection),
	)
}

// teenFact is two one-digit addends whose total is above ten.
type teenFact struct{ first, second int }

// sampleTeenFact has a small second addend at level 1, and a large one at level 3.
func sampleTeenFact(g *generator.Sampler) teenFact {
	second := g.SampleInt(g.SelectByLevel(2, 4, 6), g.SelectByLevel(5, 7, 9))
	return teenFact{g.SampleInt(max(11-second, g.SelectByLevel(7, 6, 3)), 9), second}
}

func (f teenFact) computeTotal() int { return f.first + f.second }

func (f teenFact) generateSum(g *generator.Sampler) *generator.Draft {
	larger, smaller, total := max(f.first, f.second), min(f.first, f.second), f.computeTotal()
	frames := diagram.NewTenFrames(larger, smaller)
	return g.NewExpression(fmt.Sprintf("%d + %d", f.first, f.second), strconv.Itoa(total)).SetModel(frames).
		ApplyBuggyRule(buggyrules.CountsStartNumber, "%d + %d", larger, smaller).
		SetFeedback(buggyrules.CountsStartNumber, "That is one short. Do not count the %d again.", larger).
		SetHint("Start with %d. Move counters across to make 10.", larger).
		SetScaffold(strconv.Itoa(10-larger), "What goes in the box? %d + □ = 10", larger).
		AddSolutionLine("%d needs {%d} more to make 10.", larger, 10-larger).IllustrateLine(frames.Move(10-larger)).
		AddSolutionLine("That leaves {%d} of the %d.", total-10, smaller).IllustrateLine(frames.Move(10-larger).ClearMarks()).
		AddSolutionLine("10 + %d = {%d}", total-10, total)
}

func (f teenFact) generateDifference(g *generator.Sampler) *generator.Draft {
	total, frames := f.computeTotal(), diagram.NewTenFrames(f.computeTotal())
	return g.NewExpression(fmt.Sprintf("%d − %d", total, f.second), strconv.Itoa(f.first)).SetModel(frames).
		ApplyBuggyRule(buggyrules.CountsStartNumber, "%d − %d", total, f.second).
		SetFeedback(buggyrules.CountsStartNumber, "That takes away one too few. The first count back is %d.", total-1).
		SetFeedback(buggyrules.SmallerFromLarger, "You need to take away all %d. Some come from the full ten.", f.second).
		SetHint("Start with %d. First take away enough to leave 10.", total).
		SetScaffold(strconv.Itoa(total-10), "What goes in the box? %d − □ = 10", total).
		AddSolutionLine("Take away {%d} to leave 10.", total-10).IllustrateLine(frames.Remove(total-10)).
		AddSolutionLine("To take %d in all, take {%d} more.", f.second, 10-f.first).IllustrateLine(frames.Remove(f.second)).
		AddSolutionLine("10 − %d = {%d}", 10-f.first, f.first)
}

func (f teenFact) generateMissingAddend(g *generator.Sampler) *generator.Draft {
	total, frames := f.computeTotal(), diagram.NewTenFrames(f.first, 0)
	return g.NewMissingNumber(strconv.Itoa(f.second), "%d + □ = %d", f.first, total).SetModel(frames).
		AddBuggyAnswer(addsubtract.FollowsTheSign, strconv.Itoa(computeSumOfShown(f.first, total))).
		SetFeedback(addsubtract.FollowsTheSign, "%d is the total. The missing part must be less than that.", total).
		AddBuggyAnswer(buggyrules.CountsStartNumber, strconv.Itoa(computeGapWithStart(f.first, total))).
		SetFeedback(buggyrules.CountsStartNumber, "You have %d already. Count only the new counters.", f.first).
		SetHint("Go from %d to 10 first. Then go on to %d.", f.first, total).
		SetScaffold(strconv.Itoa(10-f.first), "What goes in the box? %d + □ = 10", f.first).
		AddSolutionLine("%d needs {%d} more to make 10.", f.first, 10-f.first).IllustrateLine(frames.Add(10-f.first, diagram.Highlighted)).
		AddSolutionLine("Then {%d} more will make %d.", total-10, total).IllustrateLine(frames.Add(10-f.first, diagram.Secondary).Add(total-10, diagram.Highlighted)).
		AddSolutionLine("We added %d + %d = {%d}.", 10-f.first, total-10, f.second)
}

func (f teenFact) generatePartnerSelection(g *generator.Sampler) *generator.Draft {
	if f.first == f.second {
		return nil
	}
	total, larger, smaller := f.computeTotal(), max(f.first, f.second), min(f.first, f.second)
	formatFact := func(left int, operator string, right, result int) string {
		return fmt.Sprintf("%d %s %d = %d", left, operator, right, result)
	}
	correct := []string{formatFact(f.first, "+", f.second, total), formatFact(total, "−", f.second, f.first), formatFact(total, "−", f.first, f.second)}
	incorrect := g.Shuffle(formatFact(larger, "−", smaller, total), formatFact(smaller, "−", total, larger), formatFact(larger, "−", total, smaller),
		formatFact(total, "+", smaller, larger))
	count := g.SelectByLevel(2, 3, 3)
	bar := partWhole(f).buildBar(unknownNone)
	return g.NewSelectAll(correct[:count], incorrect[:count], "Tick the facts that match the bar.").SetDiagram(bar).
		SetHint("%d and %d are the parts. Add them, or take one from the whole.", f.first, f.second).
		SetChoiceScaffold(digits.FormatEach(total, f.first, f.second), "A take-away starts with the whole. Which number is the whole?").
		AddSolutionLine("Add the parts to get the whole, {%d}.", total).IllustrateLine(bar.WithTone(0, 0, diagram.Highlighted).WithTone(0, 1, diagram.Highlighted)).
		AddSolutionLine("Take one part from the whole. The other part is left.").IllustrateLine(bar.WithTone(0, 1, diagram.Removed)).
		AddSolutionLine("Tick %s.", english.FormatList(correct[:count]...))
}

func declareFactsToTwentyLesson(l *generator.LessonDraft) {
	f := teenFact{l.SampleInt(7, 8), l.SampleInt(5, 6)}
	total, gap, frames := f.computeTotal(), 10-f.first, diagram.NewTenFrames(f.first, f.second)
	generateSum := func(g *generator.Sampler) *generator.Draft { return sampleTeenFact(g).generateSum(g) }
	generateDifference := func(g *generator.Sampler) *generator.Draft { return sampleTeenFact(g).generateDifference(g) }
	l.AddMeaning("Making ten makes adding easy.").
		Explore("Tap to fill the first frame.",
			generator.NewView("Start", frames, "Here are %d and %d.", f.first, f.second),
			generator.NewView("Move", frames.Move(gap), "Move %d across. None are lost.", gap),
			generator.NewView("Add", frames.Move(gap).ClearMarks(), "10 + %d = %d, so %d + %d = %[2]d.", total-10, total, f.first, f.second),
			generator.NewView("Take away", frames.Move(gap).ClearMarks().Remove(f.second), "Take the %d away again: %d − %[1]d = %[3]d.", f.second, total, f.first)).
		AddLine("Every adding fact has a take-away partner.").
		AskAndConclude(generateSum)

	l.Level = 2
	l.AddWorkedExample(generateDifference)
	start, change := l.SampleInt(8, 9), l.SampleInt(3, 4)
	buildClaim := func(firstCounted int) generator.Claim {
		end := firstCounted + change - 1
		return generator.NewClaim(diagram.NewTenFrames(start, 0).Add(end-start, diagram.Secondary), "I count %s. It is %d.",
			digits.Join(", ", digits.BuildSequence(firstCounted, 1, change)...), end)
	}
	l.AddMisconception(buggyrules.CountsStartNumber, "What is %d + %d?", start, change).
		Contrast(buildClaim(start+1), buildClaim(start)).
		AddLine("Counting the %d again adds only %d new counters.", start, change-1).
		AddLine("Make ten to check: 10 + %d = %d.", start+change-10, start+change)
	l.AddFadedExample(generateSum, 1)
	l.AddFadedExample(generateSum, 2)
}
