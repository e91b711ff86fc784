package patterns

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/addsubtract"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineRelatedFacts() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "related-facts", Name: "Adding and subtracting undo each other", Topic: item.Patterns, Year: 3,
		Description:    "Gets three more facts from 38 + 25 = 63, and uses the opposite operation to work backwards and to check.",
		Prerequisites:  []item.SkillID{"parts-and-wholes", "add-mentally"},
		Codes:          generator.ParseCodes("AC9M3A01", "3.NBT.A.2"),
		Misconceptions: []item.MisconceptionID{SubtractsInAnyOrder, addsubtract.FollowsTheSign},
		HomeActivity: "Split a handful of pegs into two piles and count each pile and the total. Say two adding facts and two subtracting facts. " +
			"Hide one pile under a bowl: which fact tells you how many are hidden?",
		GenerateLesson: generator.NewLesson(declareRelatedFactsLesson),
	},
		generator.NewTemplate("use", "using one fact to complete another", generateRelatedFact).WithWeight(2),
		generator.NewTemplateFrom("family", "finding the facts in a family", sampleFactFamily, factFamily.generateSelection),
		generator.NewTemplate("undo", "undoing a change to find the start", generateUnknownStart).WithWeight(2),
		generator.NewTemplateFrom("check", "checking a subtraction by adding", sampleFactFamily, factFamily.generateCheck).AtLevels(2, 3),
	)
}

// factFamily is two different parts and their whole.
type factFamily struct{ first, second, whole int }

func sampleFactFamily(g *generator.Sampler) factFamily {
	low, high := g.SelectByLevel(4, 14, 115), g.SelectByLevel(13, 49, 385)
	first := g.SampleInt(low, high)
	second := g.SampleMatching(low, high, func(n int) bool { return n != first })
	return factFamily{first, second, first + second}
}

func (f factFamily) swapParts() factFamily { return factFamily{f.second, f.first, f.whole} }

func (f factFamily) formatAddition() string {
	return fmt.Sprintf("%d + %d = %d", f.first, f.second, f.whole)
}

func (f factFamily) formatSubtraction() string {
	return fmt.Sprintf("%d − %d = %d", f.whole, f.first, f.second)
}

// buildBar returns the bar model, with "?" in place of hiddenValue. No number is hidden if that is 0.
func (f factFamily) buildBar(hiddenValue int) *diagram.BarModel {
	formatLabel := func(value int) string {
		if value == hiddenValue {
			return diagram.Unknown
		}
		return strconv.Itoa(value)
	}
	return diagram.NewBarModel("").AddPart(f.first, formatLabel(f.first), diagram.Primary).AddPart(f.second, formatLabel(f.second), diagram.Secondary).WithTotal(formatLabel(f.whole))
}

func generateRelatedFact(g *generator.Sampler) *generator.Draft {
	f := sampleFactFamily(g)
	given, key, solved := g.Pick(f, f.swapParts()).formatAddition(), f.second, f.buildBar(0).WithTone(0, 0, diagram.Removed)
	equation, reason, buggy := fmt.Sprintf("%d − %d = □", f.whole, f.first), "Take one part from the whole, and the other is left", 0
	switch g.SampleInt(0, g.SelectByLevel(1, 3, 3)) {
	case 1:
		given, equation, solved = f.swapParts().formatSubtraction(), fmt.Sprintf("%d + □ = %d", f.first, f.whole), f.buildBar(0).WithTone(0, 1, diagram.Highlighted)
		reason, buggy = "The two parts make the whole", followSign(plus, f.first, f.whole)
	case 2:
		key, equation = f.whole, fmt.Sprintf("□ − %d = %d", f.first, f.second)
		reason, buggy = "Subtracting starts with the whole", followSign(minus, f.first, f.second)
	case 3:
		key, equation = f.first, fmt.Sprintf("%d − □ = %d", f.whole, f.second)
	}
	d := g.NewMissingNumber(strconv.Itoa(key), "%s", equation).SetPrompt("You know that %s. What goes in the box?", given).SetModel(f.buildBar(key))
	if buggy > 0 {
		d.AddBuggyAnswer(addsubtract.FollowsTheSign, strconv.Itoa(buggy)).SetFeedback(addsubtract.FollowsTheSign, "Put %d in the box and read the fact. Is it true?", buggy)
	}
	roles := generator.ListKeyFirst("A part", "A part", "The whole")
	if key == f.whole {
		slices.Reverse(roles)
	}
	return d.SetHint("Both facts use the same three numbers. In %s, find the whole and the parts.", given).
		SetChoiceScaffold(roles, "Is the missing number a part or the whole?").
		AddSolutionLine("In %s, the whole is {%d}. The other numbers are its parts.", given, f.whole).IllustrateLine(f.buildBar(0)).
		AddSolutionLine("%s: %s.", reason, strings.Replace(equation, "□", fmt.Sprintf("{%d}", key), 1)).IllustrateLine(solved)
}

func (f factFamily) generateSelection(g *generator.Sampler) *generator.Draft {
	other := f.swapParts()
	correct := append(g.Shuffle(f.formatAddition(), other.formatAddition(), other.formatSubtraction())[:g.SampleInt(1, 3)], f.formatSubtraction())
	reversed := formatReversedSubtraction(f)
	incorrect := append(g.Shuffle(fmt.Sprintf("%d + %d = %d", f.whole, f.second, f.first), fmt.Sprintf("%d + %d = %d", f.first, f.whole, f.second),
		fmt.Sprintf("%d − %d = %d", max(f.first, f.second), min(f.first, f.second), f.whole))[:5-len(correct)], reversed)
	return g.NewSelectAll(correct, incorrect, "Select every true fact for this bar.").SetDiagram(f.buildBar(0)).
		AddBuggySelection(SubtractsInAnyOrder, append(slices.Clone(correct), reversed)...).
		SetFeedback(SubtractsInAnyOrder, "One of your facts takes %d from %d. Subtracting starts with the whole.", f.whole, f.first).
		SetHint("%d and %d are the parts. Check where the whole is in each fact.", f.first, f.second).
		SetScaffold(strconv.Itoa(f.whole), "Which number is the whole?").
		AddSolutionLine("Adding the parts, in either order, makes the whole: %d.", f.whole).IllustrateLine(f.buildBar(0)).
		AddSolutionLine("Subtracting starts with %d, and takes one part away.", f.whole).IllustrateLine(f.buildBar(0).WithTone(0, 0, diagram.Removed)).
		AddSolutionLine("So these are true: %s.", strings.Join(correct, "; "))
}

// changeStory has a format for a gain and one for a loss. Their verbs are the change and the result.
type changeStory struct{ gain, loss string }

var changeStories = []changeStory{
	{"A jar had some beads. Then %d more went in. Now it has %d.", "A jar had some beads. Then %d were used. Now it has %d."},
	{"A train had some people on it. Then %d more got on. Now it has %d.", "A train had some people on it. Then %d got off. Now it has %d."},
	{"A library had some comics. Then %d more arrived. Now it has %d.", "A library had some comics. Then %d were given away. Now it has %d."},
	{"A paddock had some sheep. Then %d more came in. Now it has %d.", "A paddock had some sheep. Then %d were moved out. Now it has %d."},
	{"A shop had some mangoes. Then %d more arrived. Now it has %d.", "A shop had some mangoes. Then %d were sold. Now it has %d."},
}

func generateUnknownStart(g *generator.Sampler) *generator.Draft {
	f, story := sampleFactFamily(g), g.Pick(changeStories...)
	start, change, result, text := f.first, operation{plus, f.second}, f.whole, story.gain
	if g.SampleOneIn(2) {
		start, change, result, text = f.whole, change.invert(), f.first, story.loss
	}
	flow, inverse := diagram.NewFlow(diagram.Unknown).AddStep(change.String(), strconv.Itoa(result)), change.invert()
	options := generator.ListOptions(fmt.Sprintf("%d %s", result, inverse), fmt.Sprintf("%d %s", result, change))
	undone := flow.WithInverse(0, inverse.String())
	return g.NewTyped(strconv.Itoa(start), "%s How many did it have at first?", fmt.Sprintf(text, f.second, result)).SetModel(flow).
		AddBuggyAnswer(addsubtract.FollowsTheSign, strconv.Itoa(followSign(change.operator, result, f.second))).
		SetFeedback(addsubtract.FollowsTheSign, "%d is the number after the change. Were there more or fewer before it?", result).
		SetHint("Start at %d and go backwards. What undoes %s?", result, change).
		SetChoiceScaffold(options, "Which one undoes the change?").
		AddSolutionLine("The number went %s by %d. To undo that, %s %[2]d.", selectBySign(result-start, "up", "down"), f.second, generator.FormatChoiceBlank(generator.ListKeyFirst(selectBySign(start-result, "add", "subtract"), "add", "subtract")...)).
		IllustrateLine(undone).
		AddSolutionLine("At first there were %d %s = {%d}.", result, inverse, start).IllustrateLine(undone.WithValue(0, strconv.Itoa(start)))
}

// generateCheck shows a subtraction whose result may be incorrect, and asks for the addition that checks it.
func (f factFamily) generateCheck(g *generator.Sampler) *generator.Draft {
	taken := min(f.first, f.second)
	claimed := f.whole - taken + g.Pick(0, 0, 2, 10)
	key, verdict := fmt.Sprintf("%d + %d", claimed, taken), fmt.Sprintf("That is back at %d, so the answer was right", f.whole)
	if claimed+taken != f.whole {
		verdict = fmt.Sprintf("That is not %d, so the answer was wrong", f.whole)
	}
	options := generator.ListOptions(key, fmt.Sprintf("%d + %d", f.whole, taken), fmt.Sprintf("%d − %d", claimed, taken), fmt.Sprintf("%d + %d", claimed, f.whole))
	return g.NewChoice(options, "%s works out %d − %d and gets %d. Which of these checks that answer?", g.SampleName(), f.whole, taken, claimed).
		SetHint("Start at %d, and put back what was taken away.", claimed).
		SetScaffold(strconv.Itoa(taken), "How many were taken away?").
		AddSolutionLine("Adding %d undoes taking it away. It should lead back to %d.", taken, f.whole).
		IllustrateLine(diagram.NewFlow(strconv.Itoa(claimed)).AddStep(formatSigned(taken), diagram.Unknown)).
		AddSolutionLine("%s = {%d}. %s.", key, claimed+taken, verdict).
		IllustrateLine(diagram.NewFlow(strconv.Itoa(claimed)).AddStep(formatSigned(taken), strconv.Itoa(claimed+taken)))
}

func declareRelatedFactsLesson(l *generator.LessonDraft) {
	f := sampleFactFamily(l.Sampler)
	other := f.swapParts()
	l.AddMeaning("Two parts and a whole make four facts.").
		Explore("Join the parts. Then take one away.",
			generator.NewView("Join", f.buildBar(0), "The parts make the whole: %s.", f.formatAddition()),
			generator.NewView("Swap", other.buildBar(0), "The whole is the same: %s.", other.formatAddition()),
			generator.NewView(fmt.Sprintf("Take %d", f.first), f.buildBar(0).WithTone(0, 0, diagram.Removed), "The other part is left: %s.", f.formatSubtraction()),
			generator.NewView(fmt.Sprintf("Take %d", f.second), f.buildBar(0).WithTone(0, 1, diagram.Removed), "The other part is left: %s.", other.formatSubtraction())).
		AddLine("These four facts are a fact family.").
		AddLine("Subtracting undoes adding, and adding undoes subtracting.").
		AskAndConclude(generateRelatedFact)

	l.AddWorkedExample(generateUnknownStart)

	disputed := sampleFactFamily(l.Sampler)
	l.AddMisconception(SubtractsInAnyOrder, "Write a subtraction from %s.", disputed.formatAddition()).
		Contrast(
			generator.NewClaim(disputed.buildBar(0).WithTone(0, 0, diagram.Removed), "I started with the whole: %s.", disputed.formatSubtraction()),
			generator.NewClaim(disputed.buildBar(0).WithTone(0, 0, diagram.Highlighted), "I started with a part: %s.", formatReversedSubtraction(disputed))).
		AddLine("The part %d does not have %d in it to take away.", disputed.first, disputed.whole).
		AddLine("You can add in either order, but subtracting starts with the whole.")

	l.AddFadedExample(generateUnknownStart, 1)
	l.Level = 2
	l.AddFadedExample(generateUnknownStart, 2)
}
