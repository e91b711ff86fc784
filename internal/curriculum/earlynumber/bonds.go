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

func defineBondsToTen() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "bonds-to-ten", Name: "Pairs that make 10 and 20", Topic: item.AddSubtract, Year: 2,
		Description:    "Knows the pairs that make 10, such as 7 and 3, and uses them to take away and to make 20.",
		Codes:          generator.ParseCodes("AC9M2A02", "1.OA.C.6", "1.OA.D.8"),
		Misconceptions: []item.MisconceptionID{buggyrules.CountsStartNumber, addsubtract.FollowsTheSign},
		HomeActivity: "Cut an egg carton down to ten cups. Put pegs in some of them, show it for two seconds and ask how many more would " +
			"fill it. Say both facts: 7 and 3 make 10, and 10 take away 3 is 7.",
		GenerateLesson: generator.NewLesson(declareBondsLesson),
	},
		generator.NewTemplateFrom("fill", "making 10 or 20", sampleFrameBond, bond.generateMissingPart),
		generator.NewTemplateFrom("take", "taking away from 10 or 20", sampleFrameBond, bond.generateSubtraction),
		generator.NewTemplateFrom("split", "making other numbers from two parts", sampleSmallBond, bond.generateMissingPart),
		generator.NewTemplate("pairs", "spotting the pairs that make 10 or 20", generatePairSelection),
	)
}

// bond is a whole of at most 20 and its known part. The other part fits in the whole's last ten frame.
type bond struct{ part, whole int }

// sampleFrameBond makes 10 from a large part at level 1 and from a small one at level 2, and makes 20 at level 3.
func sampleFrameBond(g *generator.Sampler) bond {
	return bond{g.SampleInt(g.SelectByLevel(5, 1, 11), g.SelectByLevel(9, 6, 19)), g.SelectByLevel(10, 10, 20)}
}

func sampleSmallBond(g *generator.Sampler) bond {
	whole := g.SampleInt(g.SelectByLevel(4, 7, 15), g.SelectByLevel(7, 9, 19))
	return bond{whole - g.SampleInt(2, whole%10-1), whole}
}

func (b bond) computeRest() int { return b.whole - b.part }

func (b bond) generateMissingPart(g *generator.Sampler) *generator.Draft {
	rest, frames := b.computeRest(), diagram.NewTenFrames(b.part)
	d := g.NewMissingNumber(strconv.Itoa(rest), g.Pick("%d + □ = %d", "□ + %d = %d"), b.part, b.whole).SetModel(frames).
		AddBuggyAnswer(addsubtract.FollowsTheSign, strconv.Itoa(computeSumOfShown(b.part, b.whole))).
		SetFeedback(addsubtract.FollowsTheSign, "%d is the total. The missing part must be less than that.", b.whole).
		AddBuggyAnswer(buggyrules.CountsStartNumber, strconv.Itoa(computeGapWithStart(b.part, b.whole))).
		SetFeedback(buggyrules.CountsStartNumber, "You have %d already. Count only the new counters.", b.part).
		SetHint("Start with %d. Add counters until you have %d.", b.part, b.whole).
		SetChoiceScaffold(digits.FormatEach(b.part+1, b.part), "You have %d. What do you say for the next counter?", b.part).
		AddSolutionLine("Start with %d. The next counter makes {%d}.", b.part, b.part+1).IllustrateLine(frames.Add(1, diagram.Highlighted))
	if rest > 1 {
		d.AddSolutionLine("Keep going to %d. That is {%d} new counters.", b.whole, rest).IllustrateLine(frames.Add(rest, diagram.Highlighted))
	}
	return d.AddSolutionLine("So %d + %d = %d.", b.part, rest, b.whole).IllustrateLine(frames.Add(rest, diagram.Secondary))
}

func (b bond) generateSubtraction(g *generator.Sampler) *generator.Draft {
	rest, frames := b.computeRest(), diagram.NewTenFrames(b.whole)
	return g.NewExpression(fmt.Sprintf("%d − %d", b.whole, rest), strconv.Itoa(b.part)).SetModel(frames).
		ApplyBuggyRule(buggyrules.CountsStartNumber, "%d − %d", b.whole, rest).
		SetFeedback(buggyrules.CountsStartNumber, "That takes away one too few. Cover %d, then count what is left.", rest).
		SetHint("Start with %d counters. Cover %d of them.", b.whole, rest).
		SetChoiceScaffold(generator.ListOptions("The uncovered ones", "The covered ones"), "Cover %d of the %d counters. Which do you count?", rest, b.whole).
		AddSolutionLine("Take %d away from %d.", rest, b.whole).IllustrateLine(frames.Remove(rest)).
		AddSolutionLine("%d and {%d} make %d.", rest, b.part, b.whole).IllustrateLine(diagram.NewTenFrames(b.part).Add(rest, diagram.Secondary)).
		AddSolutionLine("So %d − %d = %d.", b.whole, rest, b.part)
}

func generatePairSelection(g *generator.Sampler) *generator.Draft {
	whole, correctCount := g.SelectByLevel(10, 10, 20), g.SelectByLevel(2, 3, 3)
	parts := g.SampleDistinct(2*correctCount, whole-9, whole-2)
	var correct, incorrect []string
	for index, part := range parts {
		if index < correctCount {
			correct = append(correct, fmt.Sprintf("%d + %d", part, whole-part))
		} else {
			incorrect = append(incorrect, fmt.Sprintf("%d + %d", part, whole-part+g.Pick(-1, 1)))
		}
	}
	d := g.NewSelectAll(correct, incorrect, "Tick all that make %d.", whole).SetModel(diagram.NewTenFrames(parts[0])).
		SetHint("Try one at a time. What does %d need to make %d?", parts[0], whole).
		SetScaffold(strconv.Itoa(whole-parts[0]), "What goes in the box? %d + □ = %d", parts[0], whole)
	for _, part := range parts[:correctCount] {
		d.AddSolutionLine("%d needs {%d} more to make %d.", part, whole-part, whole).IllustrateLine(diagram.NewTenFrames(part).Add(whole-part, diagram.Highlighted))
	}
	return d.AddSolutionLine("Tick %s.", english.FormatList(correct...))
}

func declareBondsLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for part := 9; part >= 5; part-- {
		views = append(views, generator.NewView(fmt.Sprintf("%d and %d", part, 10-part), diagram.NewTenFrames(part).Add(10-part, diagram.Secondary),
			"%d + %d = 10", part, 10-part))
	}
	l.AddMeaning("Two parts can fill a ten frame.").
		Explore("Tap each pair. Watch the frame stay full.", views...).
		AddLine("One part goes down, and the other goes up. It is still 10.").
		AskAndConclude(func(g *generator.Sampler) *generator.Draft { return sampleFrameBond(g).generateSubtraction(g) })

	generateExample := func(g *generator.Sampler) *generator.Draft { return bond{g.SampleInt(2, 8), 10}.generateMissingPart(g) }
	l.AddWorkedExample(generateExample)
	addCountingOnContrast(l, l.SampleInt(6, 7))
	l.AddFadedExamples(generateExample)
}

// addCountingOnContrast adds the section that refutes buggyrules.CountsStartNumber, for counting from part up to 10.
func addCountingOnContrast(l *generator.LessonDraft, part int) {
	rest, frames := 10-part, diagram.NewTenFrames(part)
	l.AddMisconception(buggyrules.CountsStartNumber, "%d and how many more make 10?", part).
		Contrast(
			generator.NewClaim(frames.Add(rest, diagram.Secondary), "I count %s. That is %d more.", digits.Join(", ", digits.BuildSequence(part+1, 1, rest)...), rest),
			generator.NewClaim(frames.Add(rest+1, diagram.Secondary), "I count %s. That is %d more.", digits.Join(", ", digits.BuildSequence(part, 1, rest+1)...), rest+1)).
		AddLine("%d more is too many for the frame.", rest+1).
		AddLine("We have %d already, so start counting at %d.", part, part+1)
}
