package timetelling

import (
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// timeUnitBenchmarks lists each unit, shortest first, with something that lasts about one of it.
var timeUnitBenchmarks = []struct{ unit, example string }{
	{"second", "one clap"}, {"minute", "counting to 60"}, {"hour", "a lunch break"}, {"day", "sunrise to sunrise"},
}

// timedActivity is something that takes about count of the unit at unitIndex in timeUnitBenchmarks.
type timedActivity struct {
	sentence         string
	count, unitIndex int
}

// timedActivities has small counts for level 1, and then larger ones, which make the unit less obvious.
var timedActivities = [2][]timedActivity{
	{
		{"A sneeze takes", 2, 0}, {"Writing your name takes", 5, 0}, {"Opening a door takes", 3, 0}, {"Brushing your teeth takes", 2, 1},
		{"A song lasts", 3, 1}, {"A shower takes", 4, 1}, {"A movie lasts", 2, 2}, {"A school day lasts", 6, 2},
		{"A birthday party lasts", 3, 2}, {"A weekend lasts", 2, 3}, {"A school camp lasts", 3, 3}, {"A long weekend lasts", 3, 3},
	},
	{
		{"Tying a shoelace takes", 15, 0}, {"Washing your hands takes", 20, 0}, {"Running across the oval takes", 25, 0}, {"Saying the alphabet takes", 10, 0},
		{"Eating dinner takes", 20, 1}, {"A swimming lesson lasts", 30, 1}, {"Baking a cake takes", 45, 1}, {"Recess lasts", 25, 1},
		{"A night of sleep lasts", 10, 2}, {"Flying from Sydney to London takes", 22, 2}, {"The summer holidays last", 40, 3}, {"A hen's egg hatches in", 21, 3},
	},
}

func generateSensibleTimeUnit(g *generator.Sampler) *generator.Draft {
	activity := g.Pick(timedActivities[min(g.Level, len(timedActivities))-1]...)
	table, units := diagram.NewTable("Unit|About as long as"), []string{timeUnitBenchmarks[activity.unitIndex].unit + "s"}
	for index, benchmark := range timeUnitBenchmarks {
		if table = table.AddRow("1 %s|%s", benchmark.unit, benchmark.example); index != activity.unitIndex {
			units = append(units, benchmark.unit+"s")
		}
	}
	triedIndex := activity.unitIndex + 1
	if triedIndex == len(timeUnitBenchmarks) || activity.unitIndex > 0 && g.SampleOneIn(2) {
		triedIndex = activity.unitIndex - 1
	}
	tried, isTooLong := timeUnitBenchmarks[triedIndex], triedIndex > activity.unitIndex
	crossedOut := table.WithRowTone(triedIndex+1, diagram.Removed)
	return g.NewChoice(units, "%s about %d □. Which unit makes sense?", activity.sentence, activity.count).SetModel(table).
		SetHint("Try each unit in turn. Imagine %d seconds, then %[1]d minutes, and so on.", activity.count).
		SetChoiceScaffold(orderOptions(isTooLong, "Too long", "Too short"), "Would %d %ss be too long or too short for that?", activity.count, tried.unit).
		AddSolutionLine("%d %ss would be much too %s.", activity.count, tried.unit, formatChoiceBlank(isTooLong, "long", "short")).IllustrateLine(crossedOut).
		AddSolutionLine("%s about %d %s.", activity.sentence, activity.count, units[0]).IllustrateLine(crossedOut.WithRowTone(activity.unitIndex+1, diagram.Highlighted))
}

func declareUnitsOfTimeLesson(l *generator.LessonDraft) {
	hour := l.SampleInt(1, 10)
	l.AddMeaning("Small units of time make bigger ones.").
		Explore("Tap each unit. See what it is made of.",
			generator.NewView("A minute", diagram.NewBarModel("").AddUnits(6, 10, "10", diagram.Primary).WithTotal("60 seconds"), "One clap takes a second. 60 seconds make 1 minute."),
			generator.NewView("An hour", diagram.NewClock(hour, 0).ShadeMinutes(0, minutesPerHour).CountMinutes(minutesPerHour), "The long hand goes round once. 60 minutes make 1 hour."),
			generator.NewView("A day", newDayLine(false).JumpAs(0, fullDay, "24 hours"), "From one midnight to the next, 24 hours make 1 day."),
			generator.NewView("A week", diagram.NewBarModel("").AddUnits(diagram.DaysPerWeek, 1, "day", diagram.Secondary).WithTotal("1 week"), "From Monday to Sunday, 7 days make 1 week.")).
		AddLine("To change to a smaller unit, swap each big unit for its small ones.").
		Ask(generateSensibleTimeUnit).
		AddLine("Short things take seconds or minutes. Long things take hours or days.")
	l.AddWorkedExample(mixedDuration{hourInMinutes, 2, 5 * l.SampleInt(4, 9)}.generateTotal)

	shown := mixedDuration{hourInMinutes, 1, 10 * l.SampleInt(2, 5)}
	buggyTotal := tradeInHundreds(1, shown.smallCount)
	l.AddMisconception(TradesTimeInHundreds, "Change %s into minutes.", shown).
		Contrast(
			generator.NewClaim(shown.buildCountedBar(strconv.Itoa(shown.total())), "60 + %d = %d minutes.", shown.smallCount, shown.total()),
			generator.NewClaim(mixedDuration{timeUnitPair{factor: 100}, 1, shown.smallCount}.buildCountedBar(strconv.Itoa(buggyTotal)), "100 + %d = %d minutes.", shown.smallCount, buggyTotal)).
		AddLine("A dollar has 100 cents, but an hour has only 60 minutes.")
	l.AddFadedExample(mixedDuration{minuteInSeconds, l.SampleInt(2, 4), 0}.generateTotal, 1)
	l.AddFadedExample(mixedDuration{dayInHours, 1, l.SampleInt(6, 15)}.generateTotal, 2)
}
