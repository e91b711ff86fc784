package chance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineProbabilityScale() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "probability-scale", Name: "Probability from 0 to 1", Topic: item.Chance, Year: 6,
		Description:    "Places chances on a scale from 0 to 1, as fractions, decimals and percentages.",
		Prerequisites:  []item.SkillID{"equally-likely-outcomes", "percents-and-decimals", "equivalent-fractions"},
		Codes:          generator.ParseCodes("AC9M6P01", "7.SP.C.5"),
		Misconceptions: []item.MisconceptionID{NoUpperLimit, GivesCount, LikelyMeansCertain},
		HomeActivity: "Look up the chance of rain for each day this week. Draw a line from 0 to 1 and mark each day on it. " +
			"Say each one as a percentage, a decimal and a fraction, and in words.",
		GenerateLesson: generator.NewLesson(declareProbabilityScaleLesson),
	},
		generator.NewTemplate("convert", "giving a chance as a decimal or a percentage", generateProbabilityConversion),
		generator.NewTemplate("mark", "marking a probability on the scale", generateScalePlacement),
		generator.NewTemplate("words", "matching probabilities to chance words", generateWordMatch),
		generator.NewTemplate("possible-values", "saying which numbers can be probabilities", generatePossibleValues),
	)
}

// selectionContext is a collection from which one member is chosen at random. story takes the count and the total.
type selectionContext struct{ story, event string }

var selectionContexts = []selectionContext{
	{"%d of the %d songs on a playlist are Australian. One is played at random.", "it is Australian"},
	{"%d of the %d books in a bookcase are comics. One is taken at random.", "it is a comic"},
	{"%d of the %d beads in a jar are glass. One is picked at random.", "it is glass"},
	{"%d of the %d tickets in a raffle are green. One is drawn at random.", "it is green"},
	{"%d of the %d seeds in a packet are sunflower seeds. One is planted at random.", "it is a sunflower seed"},
}

func generateProbabilityConversion(g *generator.Sampler) *generator.Draft {
	context, total := g.Pick(selectionContexts...), g.SelectByLevel(g.Pick(10, 50), g.Pick(20, 5), g.Pick(20, 25, 200))
	p := probability{g.SampleMatching(2, total-1, func(n int) bool { return 100*n%total == 0 && 2*n != total }), total}
	value, scale := percentage(p.computeExpected(100)), diagram.NewProbabilityScale(100)
	verb, operator, factor := "Multiply", "×", 100/total
	if total > 100 {
		verb, operator, factor = "Divide", "÷", total/100
	}
	target, name, format, buggyAnswer := asDecimal, "decimal", answer.DecimalFormat, formatCountAsProbability(p)
	result := "{" + value.format(asDecimal) + "}"
	if total == 10 || g.SampleOneIn(2) {
		target, name, format, buggyAnswer, result = asPercent, "percentage", answer.PercentFormat, buggyAnswer+"%", fmt.Sprintf("{%d}%%", value)
	}
	return g.NewTyped(value.format(target), "%s What is the probability that %s, as a %s?", fmt.Sprintf(context.story, p.favourable, total), context.event, name).SetFormat(format).
		SetModel(diagram.NewProbabilityScale(10)).
		AddBuggyAnswer(GivesCount, buggyAnswer).SetFeedback(GivesCount, "%d is a count, out of %d. Write that as a fraction first.", p.favourable, total).
		SetHint("Write %d out of %d as a fraction. Then change it to hundredths.", p.favourable, total).
		SetScaffold(strconv.Itoa(factor), "The denominator must become 100. What goes in the box? %d %s □ = 100", total, operator).
		AddSolutionLine("%d out of %d is the fraction {%s}.", p.favourable, total, p).IllustrateLine(scale.Mark(int(value), p.String())).
		AddSolutionLine("%s both numbers by %d: %s = {%d}/100.", verb, factor, p, value).IllustrateLine(scale.Mark(int(value), fmt.Sprintf("%d/100", value))).
		AddSolutionLine("As a %s, that is %s.", name, result).IllustrateLine(scale.Mark(int(value), value.format(target)))
}

func generateScalePlacement(g *generator.Sampler) *generator.Draft {
	total := g.SelectByLevel(g.SampleInt(4, 10), g.Pick(5, 10), g.Pick(12, 16, 20, 24))
	stepCount := g.SelectByLevel(total, 10, total/2)
	step := g.SampleMatching(1, stepCount-1, func(n int) bool { return n*total%stepCount == 0 })
	counts := assignColours(g, step*total/stepCount, total-step*total/stepCount)
	p, position, colour := counts.share(0), probability{step, stepCount}, counts.colours[0]
	key, line := position.String(), generator.NewNumberLineBetween("0", "1", stepCount)
	if g.Level == 2 {
		key, line = percentage(10*step).format(asPercent), generator.NewNumberLineBetween("0%", "100%", stepCount)
	}
	d := g.NewLinePlacement(key, line).SetDisplay("").
		SetPrompt("A bag has %s counters. One is picked at random. Mark the probability of %s.", counts, colour).
		SetHint("Add %d and %d to count all the counters. What fraction of them is %s?", counts.counts[0], counts.counts[1], colour).
		SetScaffold(strconv.Itoa(total), "How many counters are in the bag?").
		AddSolutionLine("%d of the %d counters are %s, so the probability is {%s}.", p.favourable, total, colour, p).
		IllustrateLine(newColourTrial(counts.buildDevice(diagram.BagDevice), colour).buildMarked())
	if p != position {
		d.AddSolutionLine("The line has %d steps, and %s = {%d}/%[1]d.", stepCount, p, step)
	}
	return d.AddSolutionLine("Go %s of the %d along the line, to %s.", english.FormatCount(step, "step"), stepCount, key).IllustrateLineWithKey()
}

func (w chanceWord) samplePercentage(g *generator.Sampler) percentage {
	small := g.SelectByLevel(g.Pick(10, 20, 25, 30), 5*g.SampleInt(1, 7), g.SampleInt(1, 9))
	return percentage([...]int{0, small, 50, 100 - small, 100}[w])
}

// scalePositions is indexed by chanceWord.
var scalePositions = []string{"At the start", "Between the start and the middle", "In the middle", "Between the middle and the end", "At the end"}

func generateWordMatch(g *generator.Sampler) *generator.Draft {
	words, scale := g.Shuffle(listChanceWords()...), diagram.NewProbabilityScale(100)
	stemCount, shared := g.SelectByLevel(3, 4, 4), sampleNotation(g)
	var stems, buggyPartners []string
	var values []percentage
	for _, word := range words[:stemCount] {
		value, buggyWord := word.samplePercentage(g), word
		if slices.Contains(words[stemCount:], exaggerateWord(word)) {
			buggyWord = exaggerateWord(word)
		}
		stems, values = append(stems, value.format(g.SelectByLevel(shared, sampleNotation(g), sampleNotation(g)))), append(values, value)
		buggyPartners = append(buggyPartners, buggyWord.String())
	}
	partners := generator.FormatStringers(words)
	d := g.NewMatch(stems, partners, "Match each probability to the words that describe it.").SetModel(diagram.NewProbabilityScale(10)).
		SetHint("Picture %s on the line from 0 to 1. Is it at an end, in the middle or in between?", stems[0]).
		SetChoiceScaffold(moveToFront(scalePositions[words[0]], scalePositions), "Where is %s on the line from 0 to 1?", stems[0])
	if !slices.Equal(buggyPartners, partners[:stemCount]) {
		d.AddBuggyMatch(LikelyMeansCertain, buggyPartners...).SetFeedback(LikelyMeansCertain, "Close to an end of the line is not the same as at the end. Check those ones again.")
	}
	for index, stem := range stems {
		scale = scale.Mark(int(values[index]), stem)
		d.AddSolutionLine("%s is %s: %s.", stem, strings.ToLower(scalePositions[words[index]]), words[index]).IllustrateLine(scale)
	}
	return d
}

func generatePossibleValues(g *generator.Sampler) *generator.Draft {
	step := g.SelectByLevel(10, 5, 5)
	values := slices.Concat(g.SampleDistinct(3, 1, 100/step-1), g.SampleDistinct(3, 100/step+1, 200/step-1))
	if g.Level > 1 {
		values[0] = g.Pick(0, 100/step)
	}
	if g.Level == item.MaxLevel {
		values[5] = -values[1]
	}
	var texts, accepted []string
	scale := diagram.NewProbabilityScale(100)
	for index, value := range values {
		texts = append(texts, percentage(value*step).format(notation((index+values[2])%3)))
		if isAcceptedWithoutLimit(value * step) {
			accepted = append(accepted, texts[index])
		}
		if index < 3 {
			scale = scale.Mark(value*step, texts[index])
		}
	}
	return g.NewSelectAll(texts[:3], texts[3:], "Tick every number that could be a probability.").SetModel(diagram.NewProbabilityScale(10)).
		AddBuggySelection(NoUpperLimit, accepted...).SetFeedback(NoUpperLimit, "Nothing is more likely than certain. Compare %s with one whole.", texts[3]).
		SetHint("A probability runs from impossible to certain. Does %s fit on that line?", texts[3]).
		SetChoiceScaffold(generator.ListYesNo(true), "Is %s more than one whole?", texts[3]).
		AddSolutionLine("A probability is from 0 to 1, or from 0%% to 100%%, including both ends.").
		AddSolutionLine("%s are off the scale.", english.FormatList(texts[3:]...)).
		AddSolutionLine("So tick %s.", english.FormatList(texts[:3]...)).IllustrateLine(scale)
}

func declareProbabilityScaleLesson(l *generator.LessonDraft) {
	colours := sampleColours(l.Sampler, 2)
	var views []item.ModelView
	for _, count := range []int{0, 2, 5, 9, 10} {
		p, value := probability{count, 10}, percentage(10*count)
		counters := colourCounts{colours, []int{count, 10 - count}}.buildDevice(diagram.ResultsDevice).AsPanel()
		views = append(views, generator.NewView(fmt.Sprintf("%d %s", count, colours[0]), diagram.NewStack(counters, diagram.NewProbabilityScale(10).Mark(count, value.format(asDecimal))),
			"The probability of %s is %s = %s = %s.", colours[0], p, value.format(asDecimal), value.format(asPercent)))
	}
	l.AddMeaning("A number can say how likely something is.").
		Explore("One of 10 counters is picked. Change how many are "+colours[0]+".", views...).
		AddLine("That number is the probability. It runs from 0 (impossible) to 1 (certain).").
		Ask(generateScalePlacement).
		AddLine("The closer a probability is to 1, the more likely the event.")
	l.Level = 2
	l.AddWorkedExample(generateProbabilityConversion)
	l.AddMisconception(NoUpperLimit, "Every counter in a bag is %s. What is the probability of picking %[1]s?", colours[0]).
		Contrast(
			generator.NewClaim(diagram.NewProbabilityScale(10).Mark(10, "100%"), "It is certain, so it is 100%%."),
			generator.NewClaim(buildBag(colours, probability{6, 6}).WithNote("200%%"), "It is extra certain, so it is 200%%.")).
		AddLine("200%% would mean 200 %s counters in every 100 picks.", colours[0]).
		AddLine("Nothing can happen more often than every time. The scale stops at 1.")
	l.AddFadedExample(generateProbabilityConversion, 2)
	l.AddFadedExample(generateProbabilityConversion, 3)
}
