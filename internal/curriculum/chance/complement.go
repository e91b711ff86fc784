package chance

import (
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineComplementaryEvents() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "complementary-events", Name: "The probability of “not”", Topic: item.Chance, Year: 8,
		Description:    "Names the complement of an event, and finds its probability by subtracting from 1.",
		Prerequisites:  []item.SkillID{"single-event-probability", "subtract-decimals"},
		Codes:          generator.ParseCodes("AC9M8P01", "7.SP.C.7"),
		Misconceptions: []item.MisconceptionID{SkipsComplement, OppositeAsComplement, EqualShares},
		HomeActivity: "Find the chance of rain in a forecast, and ask for the chance of no rain. Then take turns giving an event, such as " +
			"“we win” or “more than 3 goals”, and naming everything that “not” includes.",
		GenerateLesson: generator.NewLesson(declareComplementLesson),
	},
		generator.NewTemplate("given", "subtracting a probability from 1", generateGivenComplement),
		generator.NewTemplate("name", "naming the complement of an event", generateComplementName),
		generator.NewTemplate("not-outcome", "finding the probability that an event does not happen", generateDeviceComplement),
		generator.NewTemplate("table", "finding the missing probability in a table", generateMissingProbability),
	)
}

// buildComplementBar shows the event p and its complement, with their labels, as parts of whole.
func buildComplementBar(p probability, eventLabel, complementLabel, whole string) *diagram.BarModel {
	return diagram.NewBarModel("").AddPart(p.favourable, eventLabel, diagram.Primary).AddPart(p.total-p.favourable, complementLabel, diagram.Secondary).WithTotal(whole)
}

func generateGivenComplement(g *generator.Sampler) *generator.Draft {
	context, written := g.Pick(eventContexts...), sampleNotation(g)
	value, whole, format, request := context.samplePercentage(g, g.SelectByLevel(10, 5, 1)), "1", answer.ProbabilityFormat, ""
	if written == asPercent {
		whole, format, request = "100%", answer.PercentFormat, ", as a percentage"
	}
	p := probability{int(value), 100}
	given, key := value.format(written), (100 - value).format(written)
	working := whole
	if denominator := value.toFraction().total; written == asFraction {
		working = generator.FormatFraction(denominator, denominator)
	}
	if g.Level == item.MaxLevel && value%10 == 0 {
		return nil
	}
	return g.NewTyped(key, "The probability that %s is %s. What is the probability that %s%s?", context.event, given, context.complement, request).SetFormat(format).
		SetModel(buildComplementBar(p, given, diagram.Unknown, "")).
		AddBuggyAnswer(SkipsComplement, percentage(skipSubtraction(p).favourable).format(written)).
		AddBuggyAnswer(EqualShares, percentage(equalShareOfTwo.computeExpected(100)).format(written)).
		SetFeedback(SkipsComplement, "%s is the probability that it does happen. You need what is left of the whole.", given).
		SetFeedback(EqualShares, "There are two outcomes, but they are not equally likely: one has probability %s.", given).
		SetHint("It either happens or does not. What must be added to %s to make one whole?", given).
		SetChoiceScaffold(generator.ListOptions("Subtract it from a whole", "Add it to a whole", "Keep it as it is"), "What should you do with %s?", given).
		AddSolutionLine("One of the two must happen, so their probabilities add up to %s.", formatNumberBlank(whole)).IllustrateLine(buildComplementBar(p, given, diagram.Unknown, whole)).
		AddSolutionLine("Subtract: %s − %s = %s.", working, given, formatNumberBlank(key)).IllustrateLine(buildComplementBar(p, given, key, whole))
}

// sampleBoundedEvent returns an event that compares with a bound, and its complement.
func sampleBoundedEvent(g *generator.Sampler, maxNumber int) (event, complement numberEvent) {
	bound := g.SampleInt(2, maxNumber-1)
	pair := g.Pick([]numberEvent{newGreaterEvent(bound), newAtMostEvent(bound)}, []numberEvent{newLessEvent(bound), newAtLeastEvent(bound)})
	if g.Level > 1 {
		pair = g.Shuffle(pair...)
	}
	return pair[0], pair[1]
}

func generateComplementName(g *generator.Sampler) *generator.Draft {
	device := sampleNumberDevice(g)
	event, complement := sampleBoundedEvent(g, len(device.Outcomes))
	bound := event.operand
	var options []string
	for _, option := range []numberEvent{newGreaterEvent(bound), newLessEvent(bound), newAtLeastEvent(bound), newAtMostEvent(bound), newEqualEvent(bound)} {
		if option.name != event.name {
			options = append(options, option.name)
		}
	}
	return g.NewChoice(moveToFront(complement.name, options), "%s What is the complement of getting %s?", sampleAction(g, device.Kind), event.name).SetDiagram(device).
		AddBuggyAnswer(OppositeAsComplement, reverseComparison(event).name).
		SetFeedback(OppositeAsComplement, "Each outcome must be in exactly one of the two events. Check where %d goes.", bound).
		SetHint("The complement is every outcome that the event leaves out. Take care with %d itself.", bound).
		SetChoiceScaffold(generator.ListYesNo(event.includes(bound)), "Does the outcome %d give “%s”?", bound, event.name).
		AddSolutionLine("Mark the outcomes that give %s.", event.name).IllustrateLine(event.applyTo(device).buildMarked()).
		AddSolutionLine("The complement is all the others: %s.", complement.name).IllustrateLine(complement.applyTo(device).buildMarked())
}

func generateDeviceComplement(g *generator.Sampler) *generator.Draft {
	t := sampleColourTrial(g, sampleColourKind(g), g.SampleInt(6, 10), 3, 1)
	if g.Level > 1 {
		device := sampleNumberDevice(g)
		t = sampleNumberEvent(g, len(device.Outcomes)).applyTo(device)
	}
	p, rest := t.computeProbability(), trial{device: t.device, outcomes: t.listOtherOutcomes()}
	return g.NewTyped(p.complement().String(), "%s What is the probability of not getting %s?", sampleAction(g, t.device.Kind), t.eventName).SetFormat(answer.ProbabilityFormat).SetDiagram(t.device).
		AddBuggyAnswer(SkipsComplement, skipSubtraction(p).String()).SetFeedback(SkipsComplement, "That is the probability of getting %s. The question asks about not getting it.", t.eventName).
		SetHint("First find how many of the %d %s show %s. Then take that fraction from a whole.", p.total, t.noun(), t.eventName).
		SetScaffold(strconv.Itoa(p.favourable), "How many of the %s show %s?", t.noun(), t.eventName).
		AddSolutionLine("The probability of %s is {%s}.", t.eventName, p).IllustrateLine(t.buildMarked()).
		AddSolutionLine("Subtract it from a whole: 1 − %s = {%s}.", p, p.complement()).IllustrateLine(rest.buildMarked()).RequireDiagnostic()
}

// outcomeContexts each have a sentence, and outcomes of which exactly one happens.
var outcomeContexts = []struct {
	story    string
	outcomes []string
}{
	{"A soccer team will win, draw or lose its next game.", []string{"Win", "Draw", "Lose"}},
	{"A student takes one piece of fruit from a bowl.", []string{"Apple", "Banana", "Pear"}},
	{"A car at a corner goes left, straight or right.", []string{"Left", "Straight", "Right"}},
	{"A student gets to school in one of four ways.", []string{"Walk", "Bike", "Bus", "Car"}},
	{"A customer picks one of four flavours.", []string{"Mango", "Lime", "Vanilla", "Berry"}},
}

func generateMissingProbability(g *generator.Sampler) *generator.Draft {
	context, step := g.Pick(g.SelectByLevel(outcomeContexts[:3], outcomeContexts, outcomeContexts[3:])...), g.SelectByLevel(10, 5, 1)
	count := len(context.outcomes)
	parts, unknownIndex := samplePartition(g, 100/step, count), g.SampleInt(0, count-1)
	table := diagram.NewTable("Outcome|Probability")
	var terms []string
	for index, outcome := range context.outcomes {
		label := diagram.Unknown
		if index != unknownIndex {
			label = percentage(parts[index] * step).format(asDecimal)
			terms = append(terms, label)
		}
		table = table.AddRow("%s|%s", outcome, label)
	}
	missing := percentage(parts[unknownIndex] * step)
	known := probability{int(100 - missing), 100}
	sum, key := (100 - missing).format(asDecimal), missing.format(asDecimal)
	return g.NewTyped(key, "%s What is the missing probability?", context.story).SetFormat(answer.ProbabilityFormat).SetDiagram(table).
		AddBuggyAnswer(SkipsComplement, skipSubtraction(known).String()).AddBuggyAnswer(EqualShares, probability{1, count}.String()).
		SetFeedback(SkipsComplement, "That is the total of the other outcomes. There is one more step.").
		SetFeedback(EqualShares, "The table shows that the %d outcomes are not equally likely.", count).
		SetHint("Add %s. All the probabilities together must make one whole.", english.FormatList(terms...)).
		SetScaffold("1", "What must all %d probabilities add up to?", count).
		AddSolutionLine("Add the others: %s = {%s}.", strings.Join(terms, " + "), sum).IllustrateLine(buildComplementBar(known, sum, diagram.Unknown, "1")).
		AddSolutionLine("Subtract from a whole: 1 − %s = {%s}.", sum, key).IllustrateLine(buildComplementBar(known, sum, key, "1")).RequireDiagnostic()
}

func declareComplementLesson(l *generator.LessonDraft) {
	counts := assignColours(l.Sampler, 2, 3, 5)
	spinner, colour := counts.buildDevice(diagram.SpinnerDevice), counts.colours[1]
	l.AddMeaning("An event either happens or does not.").
		Explore("Look at the event, at everything else, and at both together.",
			generator.NewView(english.Capitalize(colour), newColourTrial(spinner, colour).buildMarked(), "The probability of %s is 3/10.", colour),
			generator.NewView("Not "+colour, newColourTrial(spinner, counts.colours[0], counts.colours[2]).buildMarked(), "All the other parts are not %s. That is 7/10.", colour),
			generator.NewView("Together", newColourTrial(spinner, counts.colours...).buildMarked(), "Together they fill the spinner: 3/10 + 7/10 = 1.")).
		AddLine("“Not %s” is called the complement of “%[1]s”.", colour).
		AddLine("An event and its complement have probabilities that add up to 1.").
		Ask(generateComplementName).
		AddLine("The complement holds every outcome that the event leaves out.")
	l.AddWorkedExample(generateDeviceComplement)
	rain := percentage(l.Pick(20, 30))
	given, rest := rain.format(asDecimal), (100 - rain).format(asDecimal)
	l.AddMisconception(SkipsComplement, "The probability of rain is %s. What is the probability of no rain?", given).
		Contrast(
			generator.NewClaim(buildComplementBar(rain.toFraction(), given, rest, "1"), "It is the rest of the whole: %s.", rest),
			generator.NewClaim(diagram.NewBarModel("").AddPart(int(rain), given, diagram.Primary).AddPart(int(rain), given, diagram.Secondary).AddDifference(int(100-2*rain), "").WithTotal("1"), "It is the same number: %s.", given)).
		AddLine("It must either rain or not rain, so there can be no gap.").
		AddLine("1 − %s = %s", given, rest)
	l.AddFadedExample(generateGivenComplement, 1)
	l.AddFadedExample(generateMissingProbability, 2)
}
