package chance

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineVennAndTwoWayTables() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "venn-and-two-way-tables", Name: "Venn diagrams and two-way tables", Topic: item.Chance, Year: 8,
		Description:    "Completes Venn diagrams and two-way tables, and finds probabilities with “and”, “or” and “not”.",
		Prerequisites:  []item.SkillID{"complementary-events", "frequency-tables"},
		Codes:          generator.ParseCodes("AC9M8P02", "7.SP.C.8", "8.SP.A.4"),
		Misconceptions: []item.MisconceptionID{OmitsOverlap, CountsOverlapTwice, ComparesWithFailures, GivesCount},
		HomeActivity: "Make two overlapping loops of string. Sort twelve things from the kitchen drawer by “has metal” and “has plastic”. " +
			"If one is picked at random, what is the probability of both, of at least one, and of neither?",
		GenerateLesson: generator.NewLesson(declareVennLesson),
	},
		generator.NewTemplateFrom("venn", "finding a probability from a Venn diagram", sampleSurvey, survey.generateVennProbability),
		generator.NewTemplateFrom("table", "finding a probability from a two-way table", sampleSurvey, survey.generateTableProbability),
		generator.NewTemplateFrom("complete-venn", "working out a region of a Venn diagram", sampleSurvey, survey.generateMissingRegion),
		generator.NewTemplateFrom("complete-table", "completing a two-way table", sampleSurvey, survey.generateMissingCell),
	)
}

func (s survey) generateEventProbability(g *generator.Sampler, source string, figure diagram.Source, buildMarked func(...diagram.VennRegion) diagram.Source) *generator.Draft {
	event := s.sampleEvent(g)
	terms := s.listCounts(event.regions...)
	p := probability{sumCounts(terms...), s.total()}
	d := newProbabilityQuestion(g, p, "One of these students is chosen at random. What is the probability that the student %s?", event.predicate).SetDiagram(figure).
		SetHint("Add all four %s, starting with %d, to count the students. Then find the ones that fit.", source, s.counts[diagram.BothRegion]).
		SetScaffold(strconv.Itoa(p.total), "How many students are there in all?").
		AddSolutionLine("Count all the students: %s.", formatSum(s.counts[:]...)).IllustrateLine(buildMarked(allRegions...)).
		AddSolutionLine("Count those who fit “%s”: %s.", event.predicate, formatSum(terms...)).IllustrateLine(buildMarked(event.regions...)).
		AddSolutionLine("The probability is %s.", p.formatResult())
	if len(terms) > 1 && slices.Contains(event.regions, diagram.BothRegion) {
		d.AddBuggyAnswer(OmitsOverlap, probability{sumCounts(s.listCounts(omitOverlap(event.regions)...)...), p.total}.String()).
			SetFeedback(OmitsOverlap, "Check the %d students who %s both. Do they fit too?", s.counts[diagram.BothRegion], s.verb)
	}
	if len(terms) == 3 {
		d.AddBuggyAnswer(CountsOverlapTwice, probability{addBothSets(s), p.total}.String()).
			SetFeedback(CountsOverlapTwice, "%d students %s both. Check that you count them only once.", s.counts[diagram.BothRegion], s.verb)
	}
	return d
}

func (s survey) generateVennProbability(g *generator.Sampler) *generator.Draft {
	venn := s.buildVenn()
	return s.generateEventProbability(g, "regions", venn, func(regions ...diagram.VennRegion) diagram.Source { return venn.WithTotal(s.total()).Mark(regions...) })
}

func (s survey) generateTableProbability(g *generator.Sampler) *generator.Draft {
	return s.generateEventProbability(g, "cells", s.buildTable(), func(regions ...diagram.VennRegion) diagram.Source { return markCells(s.buildTable(), regions...) })
}

// generateMissingRegion gives the size of each set. It asks for one set alone, for neither, or for both, by level.
func (s survey) generateMissingRegion(g *generator.Sampler) *generator.Draft {
	const left, both, right, neither = diagram.LeftOnlyRegion, diagram.BothRegion, diagram.RightOnlyRegion, diagram.NeitherRegion
	venn, inside := s.buildVenn().WithTotal(s.total()), s.total()-s.counts[neither]
	story := fmt.Sprintf("Of %d students, %d %s %s and %d %[3]s %[6]s.", s.total(), s.countSet(0), s.verb, s.objects[0], s.countSet(1), s.objects[1])
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		return g.NewTyped(strconv.Itoa(s.counts[both]), "%s %d %s neither. How many %[3]s both?", story, s.counts[neither], s.verb).SetModel(venn.WithLabel("", left, right).WithLabel(diagram.Unknown, both)).
			SetHint("Take the %d from the %d to see how many are inside the circles. Compare that with the two groups added.", s.counts[neither], s.total()).
			SetScaffold(strconv.Itoa(inside), "How many students are in at least one circle?").
			AddSolutionLine("Inside the circles are %d − %d = {%d} students.", s.total(), s.counts[neither], inside).IllustrateLine(venn.WithLabel("", left, both, right).Mark(left, both, right)).
			AddSolutionLine("Adding the groups counts the overlap twice: %s.", formatSum(s.countSet(0), s.countSet(1))).
			AddSolutionLine("The extra is the overlap: %d − %d = {%d}.", addBothSets(s), inside, s.counts[both]).IllustrateLine(venn.Mark(both))
	}
	story += fmt.Sprintf(" That includes %d who %s both.", s.counts[both], s.verb)
	start := venn.WithLabel("", left, right, neither)
	onlyLine := fmt.Sprintf("Take the overlap from the %s circle: %d − %d = {%d}.", s.objects[0], s.countSet(0), s.counts[both], s.counts[left])
	hint := fmt.Sprintf("Put the %d in the overlap first. They are part of the %d, and part of the %d.", s.counts[both], s.countSet(0), s.countSet(1))
	if g.Level == 1 {
		return g.NewTyped(strconv.Itoa(s.counts[left]), "%s How many %s only %s?", story, s.verb, s.objects[0]).SetModel(start.WithLabel(diagram.Unknown, left)).
			AddBuggyAnswer(OmitsOverlap, strconv.Itoa(s.countSet(0))).SetFeedback(OmitsOverlap, "The %d fill the whole circle, and that includes the overlap.", s.countSet(0)).
			SetHint("%s", hint).SetScaffold(strconv.Itoa(s.counts[both]), "How many of the %d also %s %s?", s.countSet(0), s.verb, s.objects[1]).
			AddSolutionLine("The whole %s circle holds {%d} students.", s.objects[0], s.countSet(0)).IllustrateLine(start.Mark(left, both)).
			AddSolutionLine("%s", onlyLine).IllustrateLine(venn.WithLabel("", right, neither).Mark(left))
	}
	d := g.NewTyped(strconv.Itoa(s.counts[neither]), "%s How many %s neither?", story, s.verb).SetModel(start.WithLabel(diagram.Unknown, neither)).
		SetHint("%s", hint).SetScaffold(strconv.Itoa(s.counts[left]), "How many %s only %s?", s.verb, s.objects[0]).
		AddSolutionLine("%s", onlyLine).IllustrateLine(venn.WithLabel("", right, neither).Mark(left)).
		AddSolutionLine("Add the whole %s circle: %s.", s.objects[1], formatSum(s.counts[left], s.countSet(1))).IllustrateLine(venn.WithLabel("", neither).Mark(left, both, right)).
		AddSolutionLine("The rest are outside: %d − %d = {%d}.", s.total(), inside, s.counts[neither]).IllustrateLine(venn.Mark(neither))
	if rest := s.total() - addBothSets(s); rest >= 0 {
		d.AddBuggyAnswer(CountsOverlapTwice, strconv.Itoa(rest)).SetFeedback(CountsOverlapTwice, "Adding %d and %d counts the %d in the overlap twice.", s.countSet(0), s.countSet(1), s.counts[both])
	}
	return d
}

// generateMissingCell shows the totals and one cell. It asks for the cell beside that, or above level 1 the one opposite.
func (s survey) generateMissingCell(g *generator.Sampler) *generator.Draft {
	cells, row, column := s.listCells(), g.SampleInt(0, 1), g.SampleInt(0, 1)
	given, beside, opposite := cells[row][column], cells[row][1-column], cells[1-row][1-column]
	table := s.buildTotalledTable().WithCell(2-row, 1+column, "").WithCell(2-row, 2-column, "")
	rowName := table.Rows[1+row][0]
	fillCell := func(table *diagram.Table, row, count int) *diagram.Table {
		return table.WithCell(1+row, 2-column, strconv.Itoa(count)).WithTone(1+row, 2-column, diagram.Highlighted)
	}
	asked, key := table.WithCell(1+row, 2-column, diagram.Unknown), beside
	if g.Level > 1 {
		asked, key = table.WithCell(1+row, 2-column, "").WithCell(2-row, 2-column, diagram.Unknown), opposite
	}
	d := g.NewTyped(strconv.Itoa(key), "This table shows how many students %s %s and %s. What number replaces the question mark?", s.verb, s.objects[0], s.objects[1]).SetDiagram(asked).
		SetHint("Each row and each column adds up to its total. Start with the %d in the “%s” row.", given, rowName).
		SetScaffold(strconv.Itoa(given+beside), "What is the total of the “%s” row?", rowName).
		AddSolutionLine("The “%s” row must add up to {%d}.", rowName, given+beside).IllustrateLine(asked.WithRowTone(1+row, diagram.Highlighted)).
		AddSolutionLine("Its other cell is %d − %d = {%d}.", given+beside, given, beside).IllustrateLine(fillCell(asked, row, beside))
	if g.Level > 1 {
		d.SetScaffold(strconv.Itoa(beside), "What goes in the empty cell of the “%s” row?", rowName).
			AddSolutionLine("Now use that column: %d − %d = {%d}.", beside+opposite, beside, opposite).IllustrateLine(fillCell(fillCell(asked, row, beside), 1-row, opposite))
	}
	return d
}

func declareVennLesson(l *generator.LessonDraft) {
	const left, both, right, neither = diagram.LeftOnlyRegion, diagram.BothRegion, diagram.RightOnlyRegion, diagram.NeitherRegion
	s := sampleSurvey(l.Sampler)
	venn := s.buildVenn().WithTotal(s.total())
	l.AddMeaning("Each student is counted in exactly one region.").
		Explore("Choose a group. See which regions it covers.",
			generator.NewView("Both", venn.Mark(both), "The overlap is in both circles: %d %s both.", s.counts[both], s.verb),
			generator.NewView(english.Capitalize(s.objects[0]), venn.Mark(left, both), "The whole circle counts: %d + %d = %d.", s.counts[left], s.counts[both], s.countSet(0)),
			generator.NewView("One or both", venn.Mark(left, both, right), "Anywhere inside the circles: %d students.", s.total()-s.counts[neither]),
			generator.NewView("Neither", venn.Mark(neither), "Outside the circles are the %d who %s neither.", s.counts[neither], s.verb),
			generator.NewView("As a table", s.buildTable(), "The same four numbers fit in a two-way table.")).
		AddLine("A Venn diagram and a two-way table both sort by two questions at once.").
		AddLine("For a probability, put the students who fit over all the students.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(strconv.Itoa(s.counts[right]), "How many students %s %s but not %s?", s.verb, s.objects[1], s.objects[0]).SetDiagram(venn).
				SetHint("Look inside the %s circle, but outside the other one.", s.objects[1])
		}).
		AddLine("“But not” leaves out the overlap.").Illustrate(venn.Mark(right))
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleSurvey(g).generateVennProbability(g) })
	l.AddMisconception(OmitsOverlap, "How many students %s %s?", s.verb, s.objects[0]).
		Contrast(
			generator.NewClaim(venn.Mark(left, both), "It is the whole circle: %d.", s.countSet(0)),
			generator.NewClaim(venn.Mark(left), "It is the number under the name: %d.", s.counts[left])).
		AddLine("The %d in the overlap %s %s too.", s.counts[both], s.verb, s.objects[0]).
		AddLine("Leave out the overlap only if the question says “only” or “but not”.")
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleSurvey(g).generateVennProbability(g) }, 2)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleSurvey(g).generateTableProbability(g) }, 3)
}
