package datadisplays

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineLineGraphs() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "line-graphs", Name: "Line graphs", Topic: item.DataDisplays, Year: 5,
		Description:    "Reads a graph of change over time: a value, a time, the size of a change, and where the change is fastest.",
		Prerequisites:  []item.SkillID{"scaled-column-graphs", "choose-a-graph"},
		Codes:          generator.ParseCodes("AC9M5ST02", "5.G.A.2"),
		Misconceptions: []item.MisconceptionID{HighestIsFastest, SpacesAreOnes, MoreIsLargerCount},
		HomeActivity: "Look up tomorrow's temperature for every second hour. Plot the points on lined paper, and join them. " +
			"When will it be warmest? When will it warm up fastest? Are those the same time?",
		GenerateLesson: generator.NewLesson(declareLineGraphLesson),
	},
		generator.NewTemplateFrom("read", "reading a value from a line graph", sampleTimeSeries, timeSeries.generateReading),
		generator.NewTemplateFrom("when", "finding when a value was reached", sampleTimeSeries, timeSeries.generateTimeChoice),
		generator.NewTemplateFrom("change", "finding the size of a rise or fall", sampleTimeSeries, timeSeries.generateChange),
		generator.NewTemplateFrom("fastest", "finding where the rise is fastest", sampleTimeSeries, timeSeries.generateFastestRise),
	)
}

// timeTopic is a quantity that is recorded at six times. It rises to a peak at one of peakIndexes, and then falls.
type timeTopic struct {
	title, axisTitle, quantity, unit string
	timeTitle, preposition, times    string
	step                             int
	peakIndexes                      []int
}

var timeTopics = []timeTopic{
	{"A winter day in Canberra", "Temperature (°C)", "temperature", "°C", "Time", "at", "7 am|9 am|11 am|1 pm|3 pm|5 pm", 2, []int{3, 4}},
	{"People at the pool", "People", "number of people", "", "Time", "at", "8 am|10 am|12 pm|2 pm|4 pm|6 pm", 10, []int{2, 3, 4}},
	{"Cars in a car park", "Cars", "number of cars", "", "Time", "at", "8 am|10 am|12 pm|2 pm|4 pm|6 pm", 20, []int{2, 3}},
	{"Height of a sunflower", "Height (cm)", "height", "cm", "Month", "in", "Sep|Oct|Nov|Dec|Jan|Feb", 20, []int{5}},
	{"Mass of a puppy", "Mass (kg)", "mass", "kg", "Month", "in", "Mar|Apr|May|Jun|Jul|Aug", 2, []int{5}},
	{"Water in a rain tank", "Water (L)", "amount of water", "L", "Day", "on", "Mon|Tue|Wed|Thu|Fri|Sat", 50, []int{2, 3, 4}},
	{"Depth of a creek", "Depth (cm)", "depth", "cm", "Day", "on", "Mon|Tue|Wed|Thu|Fri|Sat", 10, []int{2, 3, 4}},
}

type timeSeries struct {
	timeTopic
	axis   diagram.GraphAxis
	names  []string
	values []int
}

func sampleTimeSeries(g *generator.Sampler) timeSeries {
	chosen := g.Pick(timeTopics...)
	series := timeSeries{timeTopic: chosen, names: strings.Split(chosen.times, "|")}
	series.axis = diagram.NewGraphAxis(chosen.axisTitle, 10*chosen.step, chosen.step).LabelEvery(g.SelectByLevel(0, 2, 5))
	peak := g.Pick(chosen.peakIndexes...)
	rising := dataset.Sort(g.SampleDistinct(peak+1, 1, 10))
	rising[peak] = max(rising[peak], 7)
	falling := dataset.Sort(g.SampleDistinct(len(series.names)-1-peak, max(1, rising[peak]-len(series.names)+peak-2), rising[peak]-1))
	slices.Reverse(falling)
	series.values = dataset.ScaleValues(append(rising, falling...), chosen.step)
	return series
}

func (s timeSeries) buildGraph() *diagram.LineGraph {
	return diagram.NewLineGraph(s.title, diagram.NewNamedAxis(s.timeTitle, s.names...), s.axis).AddValues("", s.values...)
}

// buildMarkedGraph returns the graph with the values at indexes read off.
func (s timeSeries) buildMarkedGraph(indexes ...int) *diagram.LineGraph {
	graph := s.buildGraph()
	for _, index := range indexes {
		graph = graph.AddReading(index, s.values[index]).AddNote(index, s.values[index], generator.FormatWholeNumber(s.values[index]))
	}
	return graph
}

func (s timeSeries) formatQuestion(index int) string {
	return fmt.Sprintf("What was the %s %s %s?", s.quantity, s.preposition, s.names[index])
}

func (s timeSeries) formatReading(index int) string {
	return formatScaleReading(s.axis, "The point for "+s.names[index], s.values[index])
}

func (s timeSeries) formatAmount(value int) string {
	return strings.TrimSpace(fmt.Sprintf("%d %s", value, s.unit))
}

func (s timeSeries) formatInterval(segment int) string {
	return s.names[segment] + " to " + s.names[segment+1]
}

// addMisreadings adds the answers that compute gives from values that are read with each space as 1.
func (s timeSeries) addMisreadings(d *generator.Draft, compute func(values []int) int) *generator.Draft {
	return categoryDisplay{categoryData: categoryData{counts: s.values}, misreadings: listScaleMisreadings(s.axis)}.addMisreadings(d, compute)
}

func (s timeSeries) generateReading(g *generator.Sampler) *generator.Draft {
	index := g.SampleInt(1, len(s.values)-1)
	value := s.values[index]
	if g.Level > 1 && findLabelBelow(s.axis, value) == value {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(value), "%s", s.formatQuestion(index)).SetUnit(s.unit).SetDiagram(s.buildGraph())
	return addScaleHelp(s.addMisreadings(d, func(values []int) int { return values[index] }), s.axis, "the point above "+s.names[index]).
		AddSolutionLine("Go up from %s to the line, then across to the scale.", s.names[index]).IllustrateLine(s.buildGraph().AddReading(index, value)).
		AddSolutionLine("%s", formatSpaceValue(s.axis)).IllustrateLine(s.buildGraph().AddReading(index, value).AddNote(index, value, diagram.Unknown)).
		AddSolutionLine("%s", s.formatReading(index)).IllustrateLine(s.buildMarkedGraph(index))
}

// generateTimeChoice asks for the first time, because a line that rises and falls may reach a value twice.
func (s timeSeries) generateTimeChoice(g *generator.Sampler) *generator.Draft {
	peak, _ := dataset.FindUniqueMaximum(s.values)
	index := g.SampleInt(1, peak)
	value, options := s.values[index], dataset.ListOptionsFirst(s.names, index)
	return g.NewChoice(generator.ListOptions(options[0], g.Shuffle(options[1:]...)[:3]...), "When did the %s first reach %s?", s.quantity, s.formatAmount(value)).SetDiagram(s.buildGraph()).
		SetHint("Find %d on the scale. Go across until you meet the line, then go down.", value).
		SetScaffold(generator.FormatWholeNumber(value/s.step), "Each space is %d. How many spaces up the scale is %d?", s.step, value).
		AddSolutionLine("Each space is %d, so %d is {%d} spaces up.", s.step, value, value/s.step).IllustrateLine(s.buildGraph().AddReading(0, value)).
		AddSolutionLine("Go across to the line, then down to %s.", s.names[index]).IllustrateLine(s.buildMarkedGraph(index))
}

func (s timeSeries) generateChange(g *generator.Sampler) *generator.Draft {
	start := g.SampleInt(0, len(s.values)-2)
	end := min(start+g.SampleInt(1, g.Level), len(s.values)-1)
	higher, lower, verb := end, start, "rise"
	if s.values[end] < s.values[start] {
		higher, lower, verb = start, end, "fall"
	}
	high, low := s.values[higher], s.values[lower]
	if peak, _ := dataset.FindUniqueMaximum(s.values); start < peak && peak < end {
		return nil
	}
	d := g.NewTyped(generator.FormatWholeNumber(high-low), "By how much did the %s %s from %s to %s?", s.quantity, verb, s.names[start], s.names[end]).SetUnit(s.unit).SetDiagram(s.buildGraph())
	return s.addMisreadings(d, func(values []int) int { return values[higher] - values[lower] }).
		AddBuggyAnswer(MoreIsLargerCount, generator.FormatWholeNumber(computeMoreAsLarger(high, low))).
		SetFeedback(MoreIsLargerCount, "%d is the reading for %s. The %s is the gap between the two readings.", high, s.names[higher], verb).
		SetHint("The reading for %s is %d. Read %s too, then find the gap.", s.names[higher], high, s.names[lower]).IllustrateHint(s.buildMarkedGraph(higher)).
		SetScaffold(generator.FormatWholeNumber(low), "%s", s.formatQuestion(lower)).
		AddSolutionLine("%s", s.formatReading(start)).IllustrateLine(s.buildMarkedGraph(start)).
		AddSolutionLine("%s", s.formatReading(end)).IllustrateLine(s.buildMarkedGraph(start, end)).
		AddSolutionLine("The %s is %d − %d = {%d}.", verb, high, low, high-low)
}

func (s timeSeries) listRises() []int {
	rises := make([]int, len(s.values)-1)
	for segment := range rises {
		rises[segment] = s.values[segment+1] - s.values[segment]
	}
	return rises
}

func (s timeSeries) generateFastestRise(g *generator.Sampler) *generator.Draft {
	rises := s.listRises()
	steepest, isUnique := dataset.FindUniqueMaximum(rises)
	if !isUnique {
		return nil
	}
	toHighest, options, graph := findSegmentToHighestPoint(s.values), []string{s.formatInterval(steepest)}, s.buildGraph()
	for _, segment := range append([]int{toHighest}, g.Shuffle(dataset.ListIndexes(len(rises))...)...) {
		if len(options) < 4 && !slices.Contains(options, s.formatInterval(segment)) {
			options = append(options, s.formatInterval(segment))
		}
	}
	return g.NewChoice(options, "When did the %s rise fastest?", s.quantity).SetDiagram(graph).
		AddBuggyAnswer(HighestIsFastest, s.formatInterval(toHighest)).RequireDiagnostic().
		SetFeedback(HighestIsFastest, "That part reaches the highest point, but it rises by only %d. Look for the steepest part.", rises[toHighest]).
		SetHint("Look for the steepest climb. Count the spaces that each part goes up: each space is %d.", s.step).
		SetScaffold(generator.FormatWholeNumber(rises[0]/s.step), "How many spaces does the line climb between the first two points?").
		AddSolutionLine("The steepest part climbs {%d} spaces. No other part climbs as far.", rises[steepest]/s.step).IllustrateLine(graph.MarkSegments(0, steepest)).
		AddSolutionLine("That is from %s, a rise of {%d}.", options[0], rises[steepest]).IllustrateLine(s.buildMarkedGraph(steepest, steepest+1).MarkSegments(0, steepest))
}

func declareLineGraphLesson(l *generator.LessonDraft) {
	series := sampleTimeSeries(l.Sampler)
	series.timeTopic, series.names = timeTopics[0], strings.Split(timeTopics[0].times, "|")
	series.axis, series.values = diagram.NewGraphAxis(series.axisTitle, 20, 2), dataset.ScaleValues([]int{l.SampleInt(1, 2), 3, 7, 8, 8, l.SampleInt(4, 6)}, 2)
	graph := series.buildGraph()
	meaning := l.AddMeaning("A line graph shows how something changes over time.").
		Explore("The temperature was measured every two hours. Tap each button.",
			generator.NewView("Points", graph.WithoutSegments(0).AddReading(2, 14), "Each point is one reading. At 11 am it was 14 °C."),
			generator.NewView("Rising", graph.MarkSegments(0, 0, 1, 2), "Join the points. The line climbs as it gets warmer."),
			generator.NewView("Steady", graph.MarkSegments(0, 3), "A flat line means no change."),
			generator.NewView("Falling", graph.MarkSegments(0, 4), "The line drops as it gets cooler.")).
		AddLine("Time goes across. The steeper the line, the faster the change.")
	dataset.AskNumber(meaning, graph, series.values[5], series.formatQuestion(5), "Go up to the line, then across to the scale.").
		AddLine("The last point is level with %d °C.", series.values[5]).Illustrate(series.buildMarkedGraph(5))
	generateChange := func(g *generator.Sampler) *generator.Draft { return sampleTimeSeries(g).generateChange(g) }
	l.AddWorkedExample(generateChange)

	plant := timeSeries{timeTopics[3], diagram.NewGraphAxis(timeTopics[3].axisTitle, 200, 20).LabelEvery(2), strings.Split(timeTopics[3].times, "|"), []int{20, 40, 120, 160, 180, 200}}
	l.AddMisconception(HighestIsFastest, "When did this sunflower grow fastest?").
		Contrast(
			generator.NewClaim(plant.buildGraph().MarkSegments(0, 1), "Oct to Nov. The line is steepest there."),
			generator.NewClaim(plant.buildGraph().MarkSegments(0, 4), "Jan to Feb. The line is highest there.")).
		AddLine("From Jan to Feb it was tall, but it grew only 20 cm.").
		AddLine("From Oct to Nov it grew 80 cm. Steep means fast.")
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleTimeSeries(g).generateFastestRise(g) }, 1)
	l.AddFadedExample(generateChange, 2)
}
