package rates

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// trip is two legs at different speeds, with a rest between them if restHours is positive. Its numbers are whole.
type trip struct {
	travellerName                      string
	firstSpeed, secondSpeed            int
	firstHours, restHours, secondHours int
	// gridStep is the kilometres between the lines of its graph. It divides both speeds.
	gridStep int
}

func (t trip) computeDistance() int { return t.firstSpeed*t.firstHours + t.secondSpeed*t.secondHours }

func (t trip) countHours() int { return t.firstHours + t.restHours + t.secondHours }

func (t trip) computeAverage() rate {
	return rate{kilometres, hours, t.computeDistance() * one / t.countHours()}
}

// sampleTrip returns a trip whose average speed is a multiple of a half, and is not the mean of its two speeds.
func sampleTrip(g *generator.Sampler) trip {
	const maxStepCount = 20
	for {
		t := g.Pick(trip{travellerName: "cyclist", gridStep: 5}, trip{travellerName: "truck", gridStep: 20}, trip{travellerName: "bushwalker", gridStep: 1}, trip{travellerName: "ferry", gridStep: 10})
		multiples := g.SampleDistinct(2, 2, 5)
		t.firstSpeed, t.secondSpeed = multiples[0]*t.gridStep, multiples[1]*t.gridStep
		t.firstHours, t.restHours, t.secondHours = g.SampleInt(1, 4), g.SelectByLevel(0, 1, 0), g.SampleInt(1, 4)
		if 2*t.computeDistance()%t.countHours() == 0 && t.firstHours != t.secondHours && t.computeDistance() <= maxStepCount*t.gridStep &&
			t.computeAverage().unitAmount != averageRates(t.firstSpeed*one, t.secondSpeed*one) {
			return t
		}
	}
}

func (t trip) buildGraph() *diagram.LineGraph {
	firstDistance, labelStep := t.firstSpeed*t.firstHours, 2*t.gridStep
	points := []diagram.GraphPoint{{0, 0}, {t.firstHours, firstDistance}, {t.firstHours + t.restHours, firstDistance}, {t.countHours(), t.computeDistance()}}
	distanceAxis := diagram.NewGraphAxis("Distance (km)", (t.computeDistance()/labelStep+1)*labelStep, t.gridStep).LabelEvery(2)
	return diagram.NewLineGraph("The "+t.travellerName+"'s journey", diagram.NewGraphAxis("Time (hours)", t.countHours()+1, 1), distanceAxis).AddSeries("", slices.Compact(points)...)
}

func (t trip) buildTable() *diagram.Table {
	return diagram.NewTable("Part|Hours|Kilometres").AddRow("First|%d|%d", t.firstHours, t.firstSpeed*t.firstHours).AddRow("Second|%d|%d", t.secondHours, t.secondSpeed*t.secondHours)
}

// newGraphQuestion starts the question on t's graph, with the solution line that reads the totals.
func (t trip) newGraphQuestion(g *generator.Sampler, key string) *generator.Draft {
	restClause := ""
	if t.restHours > 0 {
		restClause = ", including the stop"
	}
	return g.NewTyped(key, "The graph shows a %s's journey. What is the average speed for the whole journey%s?", t.travellerName, restClause).SetDiagram(t.buildGraph()).
		SetHint("The whole journey takes %d hours. Read the total distance at the end of the graph.", t.countHours()).
		AddSolutionLine("Read the end of the graph: in %d hours, the %s travels {%d} km.", t.countHours(), t.travellerName, t.computeDistance()).
		IllustrateLine(t.buildGraph().AddReading(t.countHours(), t.computeDistance()))
}

// newStoryQuestion starts the question that states t's speeds, with the solution lines that find the totals.
func (t trip) newStoryQuestion(g *generator.Sampler, key string) *generator.Draft {
	firstDuration := hours.formatQuantity(t.firstHours * one)
	return g.NewTyped(key, "A %s travels for %s at %d km/h, then for %s at %d km/h. What is the average speed for the whole journey?",
		t.travellerName, firstDuration, t.firstSpeed, hours.formatQuantity(t.secondHours*one), t.secondSpeed).
		SetHint("Find the distance of each part, starting with %s at %d km/h. You need the total distance and the total time.", firstDuration, t.firstSpeed).
		AddSolutionLine("The total distance is %d × %d + %d × %d = {%d} km.", t.firstSpeed, t.firstHours, t.secondSpeed, t.secondHours, t.computeDistance()).IllustrateLine(t.buildTable()).
		AddSolutionLine("The total time is %d + %d = {%d} hours.", t.firstHours, t.secondHours, t.countHours()).
		IllustrateLine(t.buildTable().AddRow("Total|%d|%d", t.countHours(), t.computeDistance()).WithRowTone(3, diagram.Highlighted))
}

func generateAverageSpeed(g *generator.Sampler) *generator.Draft {
	t := sampleTrip(g)
	average, duration := t.computeAverage(), t.countHours()*one
	key := formatNumber(average.unitAmount)
	return g.SelectByLevel(t.newGraphQuestion, t.newGraphQuestion, t.newStoryQuestion)(g, key).SetUnit("km/h").
		AddBuggyAnswer(AveragesRates, formatNumber(averageRates(t.firstSpeed*one, t.secondSpeed*one))).
		SetFeedback(AveragesRates, "That is halfway between the two speeds, but they last for different times. Use the total distance and the total time.").
		AddBuggyAnswer(InvertsRate, kilometres.formatBuggyAnswer(computeInvertedRate(t.computeDistance()*one, duration))).
		SetFeedback(InvertsRate, "That is the number of hours per kilometre. Speed is kilometres per hour.").
		SetScaffold(generator.FormatWholeNumber(t.computeDistance()), "How many kilometres does the %s travel altogether?", t.travellerName).
		AddSolutionLine("Divide the total distance by the total time: %d ÷ %d = {%s}.", t.computeDistance(), t.countHours(), key).
		IllustrateLine(average.buildProportion(duration, one).withArrow(duration, one)).
		AddSolutionLine("So the average speed is %s km/h.", key)
}
