package timetelling

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineTimetables() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "timetables", Name: "Reading timetables", Topic: item.Time, Year: 6,
		Description:    "Reads a timetable to find arrival times, travel times and waits, and to plan a trip.",
		Prerequisites:  []item.SkillID{"twenty-four-hour-time", "elapsed-time"},
		Codes:          generator.ParseCodes("AC9M6M03", "4.MD.A.2"),
		Misconceptions: []item.MisconceptionID{TakesNearestService, TradesTimeInHundreds},
		HomeActivity: "Open the timetable of a local bus or train. Choose a place to visit and a time to be there. Have your child find the latest service " +
			"that arrives in time, how long the ride takes, and when you would need to leave home.",
		GenerateLesson: generator.NewLesson(declareTimetablesLesson),
	},
		generator.NewTemplateFrom("arrival", "finding an arrival time", sampleJourney, journey.generateArrival).AtLevels(1, 2),
		generator.NewTemplateFrom("duration", "finding how long a journey takes", sampleJourney, journey.generateTravelTime),
		generator.NewTemplateFrom("wait", "finding the wait for the next service", sampleJourney, journey.generateWait),
		generator.NewTemplateFrom("plan", "choosing the latest service that arrives in time", sampleJourney, journey.generateLatestService).AtLevels(2, 3),
	)
}

// route is the stops of a service, in order.
type route struct {
	vehicle string
	stops   []string
}

var (
	shortRoutes = []route{
		{"bus", []string{"Central", "Oak Street", "Hill Road", "North Beach"}}, {"tram", []string{"Town Hall", "King Street", "Mill Lane", "Rose Park"}},
		{"ferry", []string{"City Wharf", "Gull Point", "Shell Bay", "Long Pier"}}, {"bus", []string{"Westgate", "Lakeside", "Fern Gully", "Bayview"}},
	}
	longRoutes = []route{
		{"train", []string{"Red Hill", "Wattle Flat", "Emu Creek", "Port Ross"}}, {"coach", []string{"Gum Vale", "Twin Rivers", "Opal Ridge", "Sandy Cove"}},
	}
)

const serviceCount = 4

// journey is a ride on one service of a timetable, between the stops at indexes from and to.
type journey struct {
	route
	// times holds the time of each service at each stop.
	times             [][]timeOfDay
	service, from, to int
}

// sampleJourney has three stops and round morning times at level 1, and journeys of over an hour at level 3.
func sampleJourney(g *generator.Sampler) journey {
	j := journey{route: g.Pick(g.SelectByLevel(shortRoutes, shortRoutes, longRoutes)...), service: g.SampleInt(1, serviceCount-2)}
	j.stops = j.stops[:g.SelectByLevel(3, 4, 4)]
	step := g.SelectByLevel(5, 1, 1)
	sampleMinutes := func(low, high int) int { return step * g.SampleInt(low/step, high/step) }
	departures := []timeOfDay{newTime(g.SelectByLevel(g.SampleInt(7, 8), g.SampleInt(13, 17), g.SampleInt(9, 14)), sampleMinutes(0, 55))}
	for len(departures) < serviceCount {
		departures = append(departures, departures[len(departures)-1].add(sampleMinutes(g.SelectByLevel(30, 25, 45), g.SelectByLevel(45, 45, 70))))
	}
	for range j.stops {
		j.times = append(j.times, slices.Clone(departures))
		legMinutes := sampleMinutes(g.SelectByLevel(15, 11, 38), g.SelectByLevel(25, 19, 58))
		for index := range departures {
			departures[index] = departures[index].add(legMinutes)
		}
	}
	j.from = g.SampleInt(0, len(j.stops)-3)
	j.to = g.SampleInt(j.from+2, len(j.stops)-1)
	return j
}

func (j journey) ride() interval {
	return interval{j.times[j.from][j.service], j.times[j.to][j.service], true}
}

func (j journey) buildTable() *diagram.Table {
	vehicle := strings.ToUpper(j.vehicle[:1]) + j.vehicle[1:]
	table := diagram.NewTable(fmt.Sprintf("Stop|%s 1|%[1]s 2|%[1]s 3|%[1]s 4", vehicle)).WithRowHeadings()
	for index, stop := range j.stops {
		table = table.AddRow("%s|%s", stop, strings.Join(formatEach(j.times[index], timeOfDay.format24Hour), "|"))
	}
	return table
}

// highlightStops returns the timetable with the time of j's service highlighted at each of stopIndexes.
func (j journey) highlightStops(stopIndexes ...int) *diagram.Table {
	table := j.buildTable()
	for _, index := range stopIndexes {
		table = table.WithTone(index+1, j.service+1, diagram.Highlighted)
	}
	return table
}

func (j journey) generateArrival(g *generator.Sampler) *generator.Draft {
	departure, arrival := j.ride().start.format24Hour(), j.ride().end.format24Hour()
	return g.NewTyped(arrival, "%s catches the %s %s from %s. What time does it reach %s?", g.SampleName(), departure, j.vehicle, j.stops[j.from], j.stops[j.to]).
		SetFormat(answer.TwentyFourHourFormat).SetDiagram(j.buildTable()).
		SetHint("Find the time %s in the %s row. Stay in that column.", departure, j.stops[j.from]).
		SetScaffold(strconv.Itoa(j.service+1), "What is the number of the %s that leaves %s at %s?", j.vehicle, j.stops[j.from], departure).
		AddSolutionLine("In the %s row, the time %s is under %s {%d}.", j.stops[j.from], departure, j.vehicle, j.service+1).IllustrateLine(j.highlightStops(j.from)).
		AddSolutionLine("Go down that column to %s. It arrives at %s.", j.stops[j.to], arrival).IllustrateLine(j.highlightStops(j.from, j.to))
}

func (j journey) generateTravelTime(g *generator.Sampler) *generator.Draft {
	ride := j.ride()
	if ride.end.minute() >= ride.start.minute() || ride.end.minute() == 0 {
		return nil
	}
	d := g.NewTyped(formatDuration(ride.minutes()), "How long does %s %d take from %s to %s?", j.vehicle, j.service+1, j.stops[j.from], j.stops[j.to]).
		SetFormat(answer.DurationFormat).SetDiagram(j.buildTable()).
		SetHint("Find both times in the column of %s %d. Jump from the first to the next hour, then on.", j.vehicle, j.service+1).IllustrateHint(j.highlightStops(j.from, j.to)).
		SetScaffold(strconv.Itoa(minutesPerHour-ride.start.minute()), "It leaves %s at %s. How many minutes is it until %s?", j.stops[j.from], ride.start.format24Hour(), ride.listStops()[1].format24Hour()).
		AddSolutionLine("It leaves at %s and arrives at %s.", ride.start.format24Hour(), ride.end.format24Hour()).IllustrateLine(j.highlightStops(j.from, j.to))
	return ride.explainJumps(ride.addColumnSubtraction(d))
}

// sampleGap returns a few minutes: less than half the time between two services.
func sampleGap(g *generator.Sampler) int {
	return g.SelectByLevel(5*g.SampleInt(1, 2), g.SampleInt(2, 9), g.SampleInt(11, 19))
}

func (j journey) generateWait(g *generator.Sampler) *generator.Draft {
	row, name := j.times[j.from], g.SampleName()
	missed := row[j.service-1]
	wait := interval{missed.add(sampleGap(g)), row[j.service], true}
	nearest := row[findNearestTime(row, wait.start)]
	d := g.NewTyped(formatDuration(wait.minutes()), "%s gets to the %s stop at %s. How long is the wait for the next %s?", name, j.stops[j.from], wait.start.format24Hour(), j.vehicle).
		SetFormat(answer.DurationFormat).SetDiagram(j.buildTable()).
		AddBuggyAnswer(TakesNearestService, formatDuration(int(max(nearest-wait.start, wait.start-nearest)))).
		SetFeedback(TakesNearestService, "The %s %s left before %s got there. Look for a later time.", missed.format24Hour(), j.vehicle, name).
		SetHint("Look along the %s row for the first time after %s.", j.stops[j.from], wait.start.format24Hour()).
		SetScaffold(strconv.Itoa(j.service+1), "What is the number of the first %s to leave %s after %s?", j.vehicle, j.stops[j.from], wait.start.format24Hour()).
		AddSolutionLine("The %s %s has gone. The next one leaves at %s.", missed.format24Hour(), j.vehicle, wait.end.format24Hour()).IllustrateLine(j.highlightStops(j.from))
	return wait.explainJumps(wait.addColumnSubtraction(d))
}

// generateLatestService gives its deadline with am or pm at the highest level.
func (j journey) generateLatestService(g *generator.Sampler) *generator.Draft {
	arrivals, departure := j.times[j.to], j.ride().start.format24Hour()
	tooLate := arrivals[j.service+1]
	deadline := tooLate.add(-sampleGap(g))
	deadline = deadline.add(-deadline.minute() % 5)
	deadlineText := diagram.FormatTimeOfDay(int(deadline), g.Level < item.MaxLevel)
	crossedOut := j.buildTable().WithTone(j.to+1, j.service+2, diagram.Removed)
	d := g.NewTyped(departure, "%s must be at %s by %s. What time does the latest suitable %s leave %s?", g.SampleName(), j.stops[j.to], deadlineText, j.vehicle, j.stops[j.from]).
		SetFormat(answer.TwentyFourHourFormat).SetDiagram(j.buildTable()).
		AddBuggyAnswer(TakesNearestService, j.times[j.from][findNearestTime(arrivals, deadline)].format24Hour()).
		SetFeedback(TakesNearestService, "That %s reaches %s at %s. Is that in time?", j.vehicle, j.stops[j.to], tooLate.format24Hour()).
		SetHint("Start in the %s row. Find the last time that is not after %s.", j.stops[j.to], deadline.format24Hour()).
		SetScaffold(strconv.Itoa(j.service+1), "What is the number of the last %s to reach %s by %s?", j.vehicle, j.stops[j.to], deadline.format24Hour())
	if g.Level == item.MaxLevel {
		d.AddSolutionLine("In 24-hour time, %s is %s.", deadline, deadline.format24Hour()).IllustrateLine(diagram.NewDigitalClock(deadline.format24Hour()))
	}
	return d.AddSolutionLine("In the %s row, the time %s is too %s.", j.stops[j.to], tooLate.format24Hour(), formatChoiceBlank(true, "late", "early")).IllustrateLine(crossedOut).
		AddSolutionLine("The last to arrive in time is %s {%d}.", j.vehicle, j.service+1).IllustrateLine(j.highlightStops(j.to)).
		AddSolutionLine("Go up its column. It leaves %s at %s.", j.stops[j.from], departure).IllustrateLine(j.highlightStops(j.from, j.to))
}

func declareTimetablesLesson(l *generator.LessonDraft) {
	j := sampleJourney(l.Sampler)
	table := j.buildTable()
	l.AddMeaning("A timetable shows when each service is at each stop.").
		Explore("Tap to see what each part tells you.",
			generator.NewView("A column", table.WithColumnTone(j.service+1, diagram.Secondary), "A column follows one %s along its route. The times get later as you go down.", j.vehicle),
			generator.NewView("A row", table.WithRowTone(j.to+1, diagram.Secondary), "A row lists every %s that stops at %s.", j.vehicle, j.stops[j.to]),
			generator.NewView("One time", j.highlightStops(j.to), "Where they cross: %s %d is at %s at %s.", j.vehicle, j.service+1, j.stops[j.to], j.ride().end.format24Hour())).
		AddLine("Go along a row to choose a service. Stay in its column for the journey.").
		Ask(sampleJourney(l.Sampler).generateArrival).
		AddLine("Both times are in one column, because it is the same service.")
	generateTravelTime := func(g *generator.Sampler) *generator.Draft { return sampleJourney(g).generateTravelTime(g) }
	l.AddWorkedExample(generateTravelTime)

	late := j
	late.service++
	deadline := late.ride().end.add(-5)
	l.AddMisconception(TakesNearestService, "You must be at %s by %s. Which %s do you catch?", j.stops[j.to], deadline.format24Hour(), j.vehicle).
		Contrast(
			generator.NewClaim(j.highlightStops(j.to), "Number %d. It arrives before %s.", j.service+1, deadline.format24Hour()),
			generator.NewClaim(late.highlightStops(j.to), "Number %d. Its time is closest to %s.", late.service+1, deadline.format24Hour())).
		AddLine("The time %s is close, but it is 5 minutes too late.", late.ride().end.format24Hour()).
		AddLine("Choose the last service that arrives before you are due.")
	l.AddFadedExample(generateTravelTime, 1)
	l.Level = 2
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleJourney(g).generateLatestService(g) }, 2)
}
