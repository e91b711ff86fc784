package lineargraphs

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/intmath"
)

func defineStoryGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "story-graphs", Name: "The story of a graph", Topic: item.LinearGraphs, Year: 7,
		Description:    "Describes how a quantity changes over time from the shape of its graph.",
		Prerequisites:  []item.SkillID{"line-graphs"},
		Codes:          generator.ParseCodes("AC9M7A04", "8.F.B.5"),
		Misconceptions: []item.MisconceptionID{ReadsGraphAsPicture, ConfusesHeightAndSteepness, ReadsValueAsChange},
		HomeActivity: "Walk away from a wall, stop, then come back faster. Your child sketches your distance from the wall against time. " +
			"Swap: they draw a graph, and you walk it. What does a flat part mean? What does a steep part mean?",
		GenerateLesson: generator.NewLesson(declareStoryGraphsLesson),
	},
		generator.NewTemplateFrom("change", "finding a change from a graph", sampleStoryGraph, storyGraph.generateChange),
		generator.NewTemplateFrom("story", "matching a story to a graph", sampleStoryGraph, storyGraph.generateEventMatch),
		generator.NewTemplateFrom("trip", "reading a travel graph", sampleTripGraph, storyGraph.generateTripChoice),
		generator.NewTemplateFrom("fastest", "finding the fastest change", sampleStoryGraph, storyGraph.generateFastestChoice).AtLevels(2, 3),
	)
}

func (s storyGraph) generateChange(g *generator.Sampler) *generator.Draft {
	index, verb := s.findSegment(g.Pick(steepRise, gentleRise, g.SelectByLevel(steepRise, fall, fall))), "increase"
	if s.segments[index].change < 0 {
		verb = "decrease"
	}
	start, end := s.points[index], s.points[index+1]
	change, unit := intmath.Abs(end[1]-start[1]), s.context.timeUnit
	if change == start[0] || change == end[0] || change == end[1] {
		return nil
	}
	startReading := s.graph.AddReading(start[0], start[1])
	return g.NewTyped(formatNumber(change), "By %s does the %s %s from %d to %d %s?", s.context.amountPhrase, s.context.quantity, verb, start[0], end[0], unit).SetDiagram(s.graph).
		AddBuggyAnswer(ReadsValueAsChange, formatNumber(readEndValue(s, index))).
		SetFeedback(ReadsValueAsChange, "That is the %s at %d %s. Compare it with the %s at %d %s.", s.context.quantity, end[0], unit, s.context.quantity, start[0], unit).
		SetHint("Read the graph at %d %s and at %d %s. Then find the difference.", start[0], unit, end[0], unit).
		SetScaffold(formatNumber(start[1]), "What does the graph read at %d %s?", start[0], unit).
		AddSolutionLine("At %d %s, the graph reads {%s}.", start[0], unit, formatNumber(start[1])).IllustrateLine(startReading).
		AddSolutionLine("At %d %s, it reads {%s}.", end[0], unit, formatNumber(end[1])).IllustrateLine(startReading.AddReading(end[0], end[1])).
		AddSolutionLine("The %s is %s − %s = {%s}.", verb, formatNumber(max(start[1], end[1])), formatNumber(min(start[1], end[1])), formatNumber(change))
}

func (s storyGraph) generateEventMatch(g *generator.Sampler) *generator.Draft {
	shapes := [trendCount]string{"rises steeply", "rises gently", "is flat", "falls"}
	var stems, events []string
	for index, part := range s.segments {
		stems, events = append(stems, formatPartName(index)), append(events, s.context.events[part.trend])
	}
	d := g.NewMatch(stems, events, "Match each part of the graph to what is happening.").SetDiagram(s.drawLettered()).
		SetHint("Decide whether the %s goes up, goes down or stays the same in each part. Steeper means faster.", s.context.quantity).
		SetChoiceScaffold(listPartNames(s.findSegment(constant)), "In which part does the %s stay the same?", s.context.quantity)
	for index, part := range s.segments {
		d.AddSolutionLine("This part %s. %s.", generator.FormatChoiceBlank(generator.ListKeyFirst(shapes[part.trend], shapes[:]...)...), item.FormatPair(stems[index], events[index])).
			IllustrateLine(s.drawLettered(index))
	}
	return d
}

func (s storyGraph) generateTripChoice(g *generator.Sampler) *generator.Draft {
	index := g.SampleInt(0, len(s.segments)-1)
	part, start, end, letter := s.segments[index], s.points[index], s.points[index+1], generator.FormatMarker(index)
	motions := [trendCount]string{"Moving away from home", "Moving away from home", "Stopped", "Moving towards home"}
	changes := [trendCount]string{"increases", "increases", "stays the same", "decreases"}
	options := append(generator.ListKeyFirst(motions[part.trend], motions[gentleRise:]...), describeAsPicture(part))
	marked := s.drawLettered(index).AddReading(start[0], start[1])
	return g.NewChoice(options, "%s rides a scooter along a straight road. What does part %s of the graph show?", g.SampleName(), letter).SetDiagram(s.drawLettered()).
		AddBuggyAnswer(ReadsGraphAsPicture, describeAsPicture(part)).
		SetHint("Read the distance from home at %d minutes and at %d minutes. Compare them.", start[0], end[0]).
		SetScaffold(formatNumber(start[1]), "How many metres from home is the rider at the start of part %s?", letter).
		AddSolutionLine("Part %s starts {%s} m from home.", letter, formatNumber(start[1])).IllustrateLine(marked).
		AddSolutionLine("It ends %s m from home, so the distance %s.", formatNumber(end[1]), generator.FormatChoiceBlank(generator.ListKeyFirst(changes[part.trend], changes[gentleRise:]...)...)).
		IllustrateLine(marked.AddReading(end[0], end[1])).
		AddSolutionLine("So part %s shows: %s.", letter, motions[part.trend])
}

func (s storyGraph) generateFastestChoice(g *generator.Sampler) *generator.Draft {
	steepest, highest := s.findSteepestSegment(), findHighestSegment(s)
	if steepest == highest {
		return nil
	}
	part, rival := s.segments[steepest], s.findSegment(fall)
	if part.trend == fall {
		rival = s.findSegment(steepRise)
	}
	d := g.NewChoice(listPartNames(steepest), "In which part does the %s change fastest?", s.context.quantity).SetDiagram(s.drawLettered()).
		AddBuggyAnswer(ConfusesHeightAndSteepness, formatPartName(highest)).
		SetHint("Compare how far each part goes up or down in the same time.").
		SetChoiceScaffold(generator.ListOptions("The steepest part", "The highest part", "The longest part"), "Which part of a graph shows the fastest change?").
		AddSolutionLine("The fastest change is the {steepest|highest|longest} part, whether it goes up or down.").IllustrateLine(s.drawLettered(min(steepest, rival), max(steepest, rival)))
	for _, index := range []int{rival, steepest} {
		other := s.segments[index]
		d.AddSolutionLine("%s changes by {%s} in %d %s.", formatPartName(index), formatNumber(intmath.Abs(other.change)*s.context.valueStep), other.duration*s.context.timeStep, s.context.timeUnit).
			IllustrateLine(s.drawLettered(index))
	}
	return d.AddSolutionLine("%s is the steepest of all, so it changes fastest.", formatPartName(steepest))
}

func declareStoryGraphsLesson(l *generator.LessonDraft) {
	trip := sampleTripGraph(l.Sampler)
	captions := [trendCount]string{
		"The distance grows a lot in a short time. The rider is moving away quickly.", "The distance grows a little at a time. The rider is moving away slowly.",
		"Time passes, but the distance stays the same. The rider has stopped.", "The distance gets smaller. The rider is heading home.",
	}
	var views []item.ModelView
	for index, part := range trip.segments {
		views = append(views, generator.NewView(formatPartName(index), trip.drawLettered(index), "%s", captions[part.trend]))
	}
	l.AddMeaning("The shape of a graph tells a story.").
		Explore("Follow this ride along a straight road, one part at a time.", views...).
		AddLine("Rising means increasing, falling means decreasing, and flat means no change.").
		AddLine("The steeper the line, the faster the change.")
	l.AddWorkedExample(bindSampler(sampleStoryGraph, storyGraph.generateChange))

	other := sampleTripGraph(l.Sampler)
	index := other.findSegment(fall)
	start, end := other.points[index], other.points[index+1]
	l.AddMisconception(ReadsGraphAsPicture, "What is the rider doing in part %s?", generator.FormatMarker(index)).
		Contrast(
			generator.NewClaim(other.drawLettered(index), "The line goes down, so the rider is heading home."),
			generator.NewClaim(other.drawLettered(index), "The line goes down, so the rider is going down a hill.")).
		AddLine("The axis shows distance from home. It says nothing about hills.").
		AddLine("The distance drops from %s m to %s m, so the rider is heading home.", formatNumber(start[1]), formatNumber(end[1]))
	l.AddFadedExample(bindSampler(sampleTripGraph, storyGraph.generateTripChoice), 1)
	l.AddFadedExample(bindSampler(sampleStoryGraph, storyGraph.generateFastestChoice), 2)
}
