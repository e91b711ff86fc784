package sampling

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineCensusOrSample() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "census-or-sample", Name: "Census, sample or experiment", Topic: item.Sampling, Year: 8,
		Description:    "Tells a population from a sample, names a way of collecting data, and decides when a census is worth taking.",
		Prerequisites:  []item.SkillID{"misleading-graphs", "quantity-as-percent"},
		Codes:          generator.ParseCodes("AC9M8ST01", "7.SP.A.1"),
		Misconceptions: []item.MisconceptionID{LargeSampleIsCensus},
		HomeActivity: "While cooking, talk about why you taste one spoonful of the soup, but check every egg in the carton. " +
			"Think of two more things at home that need a sample, and two that need a census.",
		GenerateLesson: generator.NewLesson(declareCensusLesson),
	},
		generator.NewTemplate("method", "naming a way of collecting data", generateMethodName).WithWeight(3),
		generator.NewTemplate("groups", "telling the population from the sample", generateGroupName).WithWeight(2),
		generator.NewTemplate("decide", "deciding between a census and a sample", generateCensusDecision).WithWeight(2),
		generator.NewTemplate("coverage", "finding how much of a population was asked", generateCoverage),
	)
}

func buildMethodTable(markedRows ...int) *diagram.Table {
	return buildFactTable([]string{
		string(census), "ask everyone", string(sampleSurvey), "ask some", string(experiment), "change one thing", string(observation), "only watch",
	}, markedRows...)
}

// sampleSurveyStudy returns a census or a sample survey, and how many it asks. Above level 1 a census is small and a sample is large.
func sampleSurveyStudy(g *generator.Sampler, method collectionMethod) (study, evidence string, askedCount int) {
	chosen := samplePoll(g)
	if method == census {
		askedCount = g.SelectByLevel(50*g.SampleInt(4, 12), g.SampleInt(40, 95), g.SampleInt(40, 95))
		study = fmt.Sprintf("asks %s %d %s in a %s whether they %s", g.SelectByLevel("all", "all", "each of the"), askedCount, chosen.members, g.SelectByLevel("", "small ", "small ")+chosen.place, chosen.habit)
		return study, fmt.Sprintf("All %d are asked, so nobody is left out.", askedCount), askedCount
	}
	populationSize := 50 * g.SampleInt(8, 18)
	askedCount = g.SelectByLevel(10*g.SampleInt(3, 6), populationSize/2, populationSize-10*g.SampleInt(3, 9))
	study = fmt.Sprintf("asks %d %s in a %s of %d %[2]s whether they %[5]s", askedCount, chosen.members, chosen.place, populationSize, chosen.habit)
	return study, fmt.Sprintf("Only %d of the %d are asked, so %d are left out.", askedCount, populationSize, populationSize-askedCount), askedCount
}

func generateMethodName(g *generator.Sampler) *generator.Draft {
	methodIndex, name := g.SampleInt(0, len(collectionMethods)-1), g.SampleName()
	method, askedCount := collectionMethod(collectionMethods[methodIndex]), 0
	var study, evidence string
	switch method {
	case experiment:
		study, evidence = fmt.Sprintf(g.Pick(experimentStudies...), 2*g.SampleInt(6, 20)), name+" changes one thing on purpose, and compares the results."
	case observation:
		study, evidence = fmt.Sprintf(g.Pick(observationStudies...), g.SampleInt(12, 40)), name+" asks nobody and changes nothing, but records what happens."
	default:
		study, evidence, askedCount = sampleSurveyStudy(g, method)
	}
	d := g.NewChoice(dataset.ListOptionsFirst(collectionMethods, methodIndex), "%s %s. Which way of collecting data is this?", name, study).SetModel(buildMethodTable())
	if askedCount > 0 {
		d.AddBuggyAnswer(LargeSampleIsCensus, string(classifyBySize(askedCount))).
			SetFeedback(LargeSampleIsCensus, "It does not matter whether %d is large or small. Check whether anyone was left out.", askedCount)
	}
	return d.SetHint("Decide whether %s asks people, changes something, or only watches. If people are asked, check whether any are left out.", name).
		SetChoiceScaffold(dataset.ListOptionsFirst(methodActions, methodIndex), "Which describes the plan?").
		AddSolutionLine("%s", evidence).IllustrateLine(buildMethodTable()).
		AddSolutionLine("So the method is: %s.", strings.ToLower(string(method))).IllustrateLine(buildMethodTable(methodIndex))
}

// schoolSurvey is a sample of a population, and how many in it said yes.
type schoolSurvey struct {
	poll
	populationSize, size, yesCount int
}

func (s schoolSurvey) buildBar() *diagram.BarModel {
	return diagram.NewBarModel("").AddPart(s.size, "", diagram.Primary).AddPart(s.populationSize-s.size, "", diagram.Blank).WithTotal(fmt.Sprintf("population: %d", s.populationSize))
}

func (s schoolSurvey) buildBarWithSample() *diagram.BarModel {
	return s.buildBar().AddBrace(0, 1, fmt.Sprintf("sample: %d", s.size))
}

func generateGroupName(g *generator.Sampler) *generator.Draft {
	s := schoolSurvey{samplePoll(g), 50 * g.SampleInt(8, 18), 10 * g.SampleInt(6, 12), g.SampleInt(15, 45)}
	name, groupIndex := g.SampleName(), g.SampleInt(0, 1)
	groups := []string{
		fmt.Sprintf("The %d %s in the %s", s.populationSize, s.members, s.place), fmt.Sprintf("The %d %s who were asked", s.size, s.members),
		fmt.Sprintf("The %d %s who said yes", s.yesCount, s.members), g.SelectByLevel("Everyone in Australia", "Everyone in Australia", fmt.Sprintf("The %d %s who were not asked", s.populationSize-s.size, s.members)),
	}
	story := fmt.Sprintf("%s wants to know how many of the %d %s in a %s %s. %[1]s asks %[6]d, and %d say yes.", name, s.populationSize, s.members, s.place, s.habit, s.size, s.yesCount)
	if g.Level > 1 {
		story = fmt.Sprintf("Of %d %s asked, %d say that they %s. %s uses this to report on all %d in the %s.", s.size, s.members, s.yesCount, s.habit, name, s.populationSize, s.place)
	}
	term := []string{"population", "sample"}[groupIndex]
	return g.NewChoice(dataset.ListOptionsFirst(groups, groupIndex), "%s What is the %s?", story, term).
		SetHint("The population is the whole group that %s wants to know about. The sample is the part that gives data.", name).
		SetScaffold(generator.FormatWholeNumber([]int{s.populationSize, s.size}[groupIndex]), "How many %s %s?", s.members, []string{"does " + name + " want to know about", "gave an answer, yes or no"}[groupIndex]).
		AddSolutionLine("%s wants to know about {%d} %s.", name, s.populationSize, s.members).IllustrateLine(s.buildBar()).
		AddSolutionLine("The data comes from {%d} of them, whether they said yes or no.", s.size).IllustrateLine(s.buildBarWithSample()).
		AddSolutionLine("So the %s is t%s.", term, groups[groupIndex][1:])
}

func generateCensusDecision(g *generator.Sampler) *generator.Draft {
	index := g.SampleInt(0, len(surveyChoices)-1)
	choice := surveyChoices[index]
	var options []string
	for _, other := range surveyChoices {
		options = append(options, other.option)
	}
	isSample := strings.HasPrefix(choice.option, "A sample")
	consequence := []string{"Checking them all would leave none to use.", "Checking them all would take far too long.", "Checking them all is quick, and gives the exact answer.", "A sample could miss the very one that is unsafe."}[index]
	return g.NewChoice(dataset.ListOptionsFirst(options, index), "%s %s. Which is better, a census or a sample?", g.SampleName(), g.Pick(choice.situations[g.SelectByLevel(0, 1, 2):g.SelectByLevel(2, 3, 4)]...)).
		SetHint("Imagine checking every one. %s", choice.clue).
		SetChoiceScaffold(generator.ListYesNo(!isSample), "Is it sensible to check every single one here?").
		AddSolutionLine("%s", consequence).
		AddSolutionLine("So take a%s.", choice.option[1:])
}

func generateCoverage(g *generator.Sampler) *generator.Draft {
	percentage := g.Pick(g.SelectByLevel([]int{10, 20, 25, 50}, []int{15, 20, 30, 40}, []int{12, 16, 24, 35, 45})...)
	s := schoolSurvey{poll: samplePoll(g), populationSize: 100 * g.SampleInt(2, 9)}
	s.size = s.populationSize * percentage / 100
	s.yesCount = g.SampleInt(s.size/4, 3*s.size/4)
	return g.NewTyped(formatPercentage(percentage), "A %s has %d %s. A survey asks %d of them, and %d say that they %s. What percentage of the population is in the sample?",
		s.place, s.populationSize, s.members, s.size, s.yesCount, s.habit).SetFormat(answer.PercentFormat).
		SetHint("The sample is everyone who was asked. Compare that with the population of %d.", s.populationSize).
		SetScaffold(generator.FormatWholeNumber(s.size), "How many %s are in the sample?", s.members).
		AddSolutionLine("The population is all {%d} %s.", s.populationSize, s.members).IllustrateLine(s.buildBar()).
		AddSolutionLine("The sample is the {%d} who were asked.", s.size).IllustrateLine(s.buildBarWithSample()).
		AddSolutionLine("%d ÷ %d = %s, which is {%d}%%.", s.size, s.populationSize, generator.FormatDecimal(percentage, 2), percentage)
}

func declareCensusLesson(l *generator.LessonDraft) {
	everyone := dataset.ListIndexes(len(lessonAnswers))
	meaning := l.AddMeaning("How many of the 30 people in a club own a bike?").
		Explore("Choose who to ask. The highlighted cards are the answers you get.",
			generator.NewView("Population", buildPopulationCards(), "The population is the whole group that you want to know about."),
			generator.NewView("Census", buildPopulationCards(everyone...), "A census asks everyone. It is exact, but slow."),
			generator.NewView("Sample", buildPopulationCards(sampleLessonIndexes(l.Sampler, 10, 4)...), "A sample is only part. It is quicker, but gives an estimate.")).
		AddLine("Take a sample if there are too many, or if testing uses them up.").
		AddLine("You can also collect data by experiment, or by observation.").Illustrate(buildMethodTable())
	meaning.Ask(func(g *generator.Sampler) *generator.Draft {
		return g.NewChoice(dataset.ListOptionsFirst(collectionMethods, slices.Index(collectionMethods, string(experiment))), "%s gives half of 20 seedlings fertiliser, and compares them. Which method is this?", g.SampleName()).
			SetHint("One thing was changed on purpose.")
	}).AddLine("Changing one thing on purpose makes it an experiment.").Illustrate(buildMethodTable(2))
	l.AddWorkedExample(generateGroupName)

	s := schoolSurvey{populationSize: 100 * l.SampleInt(7, 9), size: 500}
	l.AddMisconception(LargeSampleIsCensus, "A survey asks 500 of the %d students in a school. Is it a census?", s.populationSize).
		Contrast(
			generator.NewClaim(s.buildBarWithSample(), "No. It leaves out %d students.", s.populationSize-s.size),
			generator.NewClaim(diagram.NewBarModel("").AddPart(s.size, "500 asked", diagram.Primary), "Yes. 500 is a lot of students.")).
		AddLine("A census is not just a large survey. It includes the whole population.").
		AddLine("Asking all 20 in a team is a census. Asking 500 of these students is a sample.")
	l.AddFadedExample(generateGroupName, 1)
	l.AddFadedExample(generateCoverage, 2)
}
