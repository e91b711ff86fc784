package sampling

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFairSamples() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "fair-samples", Name: "Fair samples and estimates", Topic: item.Sampling, Year: 8,
		Description:    "Chooses a sample that represents its population, sees which way a biased one leans, and scales a random sample up to an estimate.",
		Prerequisites:  []item.SkillID{"census-or-sample", "scale-with-ratios"},
		Codes:          generator.ParseCodes("AC9M8ST02", "7.SP.A.1", "7.SP.A.2"),
		Misconceptions: []item.MisconceptionID{SizeCuresBias, SmallSampleIsEnough, SampleCountIsEstimate},
		HomeActivity: "Put 60 pieces of one pasta in a bowl, and 40 of another on top. Take 10 from the top, and estimate the mix. " +
			"Return them, stir well, and take 10 with your eyes shut. Which estimate was closer, and why?",
		GenerateLesson: generator.NewLesson(declareFairSampleLesson),
	},
		generator.NewTemplate("choose", "choosing a sample that is fair", generateSampleChoice),
		generator.NewTemplate("bias", "seeing which way a sample is biased", generateBiasDirection),
		generator.NewTemplate("estimate", "estimating from a random sample", generateEstimate),
		generator.NewTemplate("groups", "sampling each group in proportion", generateProportionalSample).AtLevels(2, 3),
	)
}

func generateSampleChoice(g *generator.Sampler) *generator.Draft {
	chosen, fairSize := samplePoll(g), 10*g.SampleInt(5, 8)
	designs := []sampleDesign{{fairSize, true}, {g.SelectByLevel(fairSize, 2*fairSize, 3*fairSize), false}, {g.SampleInt(4, 6), true}, {fairSize + g.SelectByLevel(0, 10, 40), false}}
	options := []string{
		fmt.Sprintf("%d drawn at random from the %s", designs[0].size, chosen.list), fmt.Sprintf("%d %s %s", designs[1].size, chosen.members, g.Pick(chosen.keenGroup, chosen.reluctantGroup)),
		fmt.Sprintf("%d drawn at random from the %s", designs[2].size, chosen.list), fmt.Sprintf(g.Pick("The first %d to answer an online poll", "%d who offer to take part"), designs[3].size),
	}
	table := diagram.NewTable("Sample size|Random|Large enough")
	d := g.NewChoice(options, "%s wants to know how many %s in a %s %s. Which sample is best?", g.SampleName(), chosen.members, chosen.place, chosen.habit)
	for index, design := range designs {
		table = table.AddRow("%d|%s|%s", design.size, generator.ListYesNo(design.isRandom)[0], generator.ListYesNo(design.size >= minUsefulSize)[0])
		if index > 0 && trustsIgnoringBias(design) {
			d.AddBuggyAnswer(SizeCuresBias, options[index])
		}
		if index > 0 && trustsIgnoringSize(design) {
			d.AddBuggyAnswer(SmallSampleIsEnough, options[index])
		}
	}
	return d.SetFeedback(SizeCuresBias, "That is plenty of people, but they may all lean one way. Everyone needs the same chance of being picked.").
		SetFeedback(SmallSampleIsEnough, "That is fair, but just %d people could easily be unlike the rest.", designs[2].size).
		SetHint("Rule out any sample that favours some %s. Then decide whether %d is enough.", chosen.members, designs[2].size).
		SetChoiceScaffold(generator.ListOptions("Drawing names from a full list", "Asking in one place", "Asking for volunteers"), "Which gives everyone the same chance of being picked?").
		AddSolutionLine("Asking one kind of person, or only volunteers, is biased.").IllustrateLine(table.WithRowTone(2, diagram.Removed).WithRowTone(4, diagram.Removed)).
		AddSolutionLine("A sample of %d is fair, but too small to trust.", designs[2].size).IllustrateLine(table.WithRowTone(2, diagram.Removed).WithRowTone(3, diagram.Removed).WithRowTone(4, diagram.Removed)).
		AddSolutionLine("The best is %s.", options[0]).IllustrateLine(table.WithRowTone(1, diagram.Highlighted))
}

func generateBiasDirection(g *generator.Sampler) *generator.Draft {
	chosen, caseIndex := samplePoll(g), g.SampleInt(0, 2)
	design := sampleDesign{g.SelectByLevel(100, g.Pick(100, 120), g.Pick(120, 150)), caseIndex == 2}
	who := []string{chosen.keenGroup, chosen.reluctantGroup, "picked at random"}[caseIndex]
	percentage := []int{g.SampleInt(70, 92), g.SampleInt(4, 20), g.SampleInt(20, 70)}[caseIndex]
	if g.Level == item.MaxLevel && caseIndex == 2 {
		who = "drawn by lot from the " + chosen.list
	}
	options := []string{fmt.Sprintf("Lower than %d%%", percentage), fmt.Sprintf("Higher than %d%%", percentage), fmt.Sprintf("Close to %d%%", percentage)}
	leanings := []string{"More likely than the rest", "Less likely than the rest", "About as likely as the rest"}
	facts := []string{"Asked", generator.FormatWholeNumber(design.size), "Chosen", []string{"where yes is likely", "where no is likely", "at random"}[caseIndex], "Said yes", formatPercentage(percentage)}
	d := g.NewChoice(dataset.ListOptionsFirst(options, caseIndex), "A survey asks %d %s %s. Of these, %d%% %s. What is the figure for the whole %s likely to be?",
		design.size, chosen.members, who, percentage, chosen.habit, chosen.place)
	if trustsIgnoringBias(design) {
		d.AddBuggyAnswer(SizeCuresBias, options[2]).SetFeedback(SizeCuresBias, "%d is plenty of people, but those %s are not like the whole %s.", design.size, who, chosen.place)
	}
	return d.SetHint("Think about how these %d were chosen, and whether that makes a yes more or less likely.", design.size).
		SetChoiceScaffold(dataset.ListOptionsFirst(leanings, caseIndex), "How likely are %s %s to say yes?", chosen.members, who).
		AddSolutionLine("The %s %s are %s to say yes.", chosen.members, who, []string{"{more|less} likely than the rest", "{less|more} likely than the rest", "as likely as anyone else"}[caseIndex]).
		IllustrateLine(buildFactTable(facts, 1)).
		AddSolutionLine("So the sample is %s. The true figure is probably %s.", []string{"biased", "biased", "fair"}[caseIndex], strings.ToLower(options[caseIndex]))
}

// buildScalingTable returns a table of a part and a total in two rows, with an arrow labelled operation between them.
func buildScalingTable(headings, firstRow, secondRow, operation string) *diagram.Table {
	return diagram.NewTable(headings).AddRow("%s", firstRow).AddRow("%s", secondRow).WithRowHeadings().AddArrow(diagram.EdgeRight, 1, 2, operation)
}

func (s schoolSurvey) buildEstimateTable(estimate, operation string) *diagram.Table {
	return buildScalingTable("|Yes|Total", fmt.Sprintf("Sample|%d|%d", s.yesCount, s.size), fmt.Sprintf("Population|%s|%d", estimate, s.populationSize), operation)
}

func generateEstimate(g *generator.Sampler) *generator.Draft {
	size, factor := g.SelectByLevel(g.Pick(40, 50), g.Pick(40, 50, 60), g.Pick(40, 60, 75, 80)), g.SelectByLevel(g.Pick(5, 10, 20), g.SampleInt(6, 12), g.SampleInt(11, 18))
	s := schoolSurvey{samplePoll(g), size * factor, size, g.SampleInt(size/5, 3*size/4)}
	estimate, operation := generator.FormatWholeNumber(s.yesCount*factor), fmt.Sprintf("× %d", factor)
	return g.NewTyped(estimate, "In a random sample of %d %s, %d %s. The %s has %d %[2]s. Use the sample to estimate how many of them %[4]s.",
		size, s.members, s.yesCount, s.habit, s.place, s.populationSize).SetModel(s.buildEstimateTable(diagram.Unknown, "")).
		AddBuggyAnswer(SampleCountIsEstimate, generator.FormatWholeNumber(estimateWithoutScaling(s.yesCount))).
		SetFeedback(SampleCountIsEstimate, "%d is the count among just %d. Many who were not asked would say yes too.", s.yesCount, size).
		SetHint("Expect about %d in every %d. Find how many groups of %[2]d are in %d.", s.yesCount, size, s.populationSize).
		SetScaffold(generator.FormatWholeNumber(factor), "Compare the population with the sample. What is %d ÷ %d?", s.populationSize, size).
		AddSolutionLine("The population is %d ÷ %d = {%d} times as large as the sample.", s.populationSize, size, factor).IllustrateLine(s.buildEstimateTable(diagram.Unknown, operation)).
		AddSolutionLine("A random sample should have about the same mix: %d × %d = {%s}.", s.yesCount, factor, estimate).IllustrateLine(s.buildEstimateTable(estimate, operation).WithTone(2, 1, diagram.Highlighted))
}

var populationGroups = []struct{ whole, first, second string }{
	{"school", "junior students", "senior students"}, {"club", "children", "adults"}, {"hospital", "nurses", "other workers"}, {"factory", "day workers", "night workers"},
}

func generateProportionalSample(g *generator.Sampler) *generator.Draft {
	groups, divisor, size := g.Pick(populationGroups...), g.SelectByLevel(10, g.Pick(5, 10, 20), g.Pick(6, 8, 12, 15)), 10*g.SampleInt(4, 6)
	share := g.SampleMatching(size/5, 4*size/5, func(count int) bool { return 2*count != size })
	buildTable := func(shareLabel, operation string) *diagram.Table {
		return buildScalingTable("|Group|Total", fmt.Sprintf("Population|%d|%d", share*divisor, size*divisor), fmt.Sprintf("Sample|%s|%d", shareLabel, size), operation)
	}
	key, operation := generator.FormatWholeNumber(share), fmt.Sprintf("÷ %d", divisor)
	return g.NewTyped(key, "A %s has %d %s and %d %s. A sample of %d must have the same mix. How many %[3]s should be in it?",
		groups.whole, share*divisor, groups.first, (size-share)*divisor, groups.second, size).
		SetHint("Find the whole population, and see how many times as large as %d it is.", size).
		SetScaffold(generator.FormatWholeNumber(size*divisor), "Find the population. What is %d + %d?", share*divisor, (size-share)*divisor).
		AddSolutionLine("The population is %d + %d = {%d}.", share*divisor, (size-share)*divisor, size*divisor).IllustrateLine(buildTable(diagram.Unknown, "")).
		AddSolutionLine("%d ÷ %d = {%d}, so the sample takes one person from each group of that size.", size*divisor, size, divisor).IllustrateLine(buildTable(diagram.Unknown, operation)).
		AddSolutionLine("Do the same for the %s: %d ÷ %d = {%d}.", groups.first, share*divisor, divisor, share).IllustrateLine(buildTable(key, operation).WithTone(2, 1, diagram.Highlighted))
}

func declareFairSampleLesson(l *generator.LessonDraft) {
	meaning := l.AddMeaning("Do you ride to school? In this class, 12 of the 30 say yes: 40%%.").
		Explore("The top row is at the bike racks. Try each sample.",
			generator.NewView("At the bike racks", buildPopulationCards(dataset.ListIndexes(6)...), "All 6 say yes: 100%%. That is far too high."),
			generator.NewView("Everyone else", buildPopulationCards(dataset.ListIndexes(len(lessonAnswers))[6:]...), "6 of 24 say yes: 25%%. The sample is large, but its result is too low."),
			generator.NewView("Names from a hat", buildPopulationCards(sampleLessonIndexes(l.Sampler, 12, 5)...), "5 of 12 say yes: about 42%%. That is close.")).
		AddLine("A sample that favours some people is biased.").
		AddLine("In a random sample, everyone has the same chance. Its mix is usually close to the population's.")
	meaning.Ask(generateSampleChoice).AddLine("A good sample is random, and large enough.")
	l.AddWorkedExample(generateEstimate)

	chosen := samplePoll(l.Sampler)
	l.AddMisconception(SizeCuresBias, "Which sample better shows how many %s in a %s %s?", chosen.members, chosen.place, chosen.habit).
		Contrast(
			generator.NewClaim(buildFactTable([]string{"Asked", "60", "Who", "picked at random"}, 1), "Mine. Everyone had the same chance."),
			generator.NewClaim(buildFactTable([]string{"Asked", "200", "Who", chosen.keenGroup}, 0), "Mine. I asked many more people.")).
		AddLine("The %s %s are more likely to say yes.", chosen.members, chosen.keenGroup).
		AddLine("Asking more of them only repeats the bias. How you pick matters first.")
	l.AddFadedExamples(generateEstimate)
}
