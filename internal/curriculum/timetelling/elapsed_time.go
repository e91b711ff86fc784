package timetelling

import (
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
	"foothold/internal/intmath"
)

func defineElapsedTime() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "elapsed-time", Name: "How long it takes", Topic: item.Time, Year: 4,
		Description:    "Finds a duration, a finishing time or a starting time, and changes minutes into hours and minutes.",
		Prerequisites:  []item.SkillID{"am-and-pm", "units-of-time"},
		Codes:          generator.ParseCodes("AC9M4M03", "3.MD.A.1", "4.MD.A.2"),
		Misconceptions: []item.MisconceptionID{TradesTimeInHundreds, IgnoresAmAndPm},
		HomeActivity: "When dinner goes in the oven or a show starts, note the time and how long it will take. Have your child draw a line, jump to " +
			"the next o'clock and then jump the rest, to predict the finish. Check the prediction on the clock.",
		GenerateLesson: generator.NewLesson(declareElapsedTimeLesson),
	},
		generator.NewTemplateFrom("duration", "finding how long something takes", sampleTimedEvent, timedEvent.generateDuration).WithWeight(2),
		generator.NewTemplateFrom("end", "finding a finishing time", sampleTimedEvent, timedEvent.generateEndTime),
		generator.NewTemplateFrom("start", "finding a starting time", sampleTimedEvent, timedEvent.generateStartTime).AtLevels(2, 3),
		generator.NewTemplateFrom("convert", "changing minutes to hours and minutes", sampleTimedEvent, timedEvent.generateHoursAndMinutes).AtLevels(2, 3),
	)
}

// timedEvent is an interval whose end has fewer minutes than its start, so that an hour has to be traded.
type timedEvent struct {
	interval
	name string
}

// sampleTimedEvent lasts under an hour at level 1, and over one at level 2. At level 3 it is longer, and spans noon.
func sampleTimedEvent(g *generator.Sampler) timedEvent {
	name := g.Pick(g.SelectByLevel(
		[]string{"music lesson", "bus trip", "netball game", "swimming lesson", "bike ride", "dance class"},
		[]string{"movie", "concert", "bushwalk", "footy match", "birthday party", "museum tour"},
		[]string{"school fete", "train trip", "zoo visit", "swimming carnival", "cricket match", "car trip"})...)
	startMinute := 5 * g.SampleInt(4, 11)
	endMinute := 5 * g.SampleInt(max(1, startMinute/5-8), startMinute/5-1)
	startHour, hourCount := g.Pick(9, 10, 13, 14, 15, 16), 1
	switch g.Level {
	case 2:
		startHour, hourCount = g.Pick(9, 13, 14, 15), 2
	case item.MaxLevel:
		startHour, hourCount = g.SampleInt(9, 11), g.SampleInt(3, 5)
	}
	return timedEvent{interval{start: newTime(startHour, startMinute), end: newTime(startHour+hourCount, endMinute)}, name}
}

func (e timedEvent) generateDuration(g *generator.Sampler) *generator.Draft {
	nextHour := e.listStops()[1]
	d := g.NewTyped(formatDuration(e.minutes()), "A %s starts at %s and ends at %s. How long does it last?", e.name, e.start, e.end).SetFormat(answer.DurationFormat).
		SetModel(diagram.NewSideBySide(e.start.toClock().AsCompact(), e.end.toClock().AsCompact()).WithCaptions("Start", "End")).
		SetHint("Jump from %s to the next o'clock first. Then jump on to %s.", e.start, e.end).
		SetScaffold(strconv.Itoa(int(nextHour-e.start)), "How many minutes is it from %s to %s?", e.start, nextHour)
	return e.explainJumps(e.addColumnSubtraction(d))
}

func (e timedEvent) generateEndTime(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(e.end.String(), "A %s starts at %s and lasts %s. When does it end?", e.name, e.start, formatDuration(e.minutes()))
	return explainCounting(d, e.start, e.end, "on").AddSolutionLine("The %s ends at %s.", e.name, e.end)
}

func (e timedEvent) generateStartTime(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(e.start.String(), "A %s lasts %s and ends at %s. When did it start?", e.name, formatDuration(e.minutes()), e.end)
	return explainCounting(d, e.end, e.start, "back").AddSolutionLine("The %s started at %s.", e.name, e.start)
}

// explainCounting adds help that counts from given to unknown, in direction: the whole hours, the minutes to an o'clock,
// and then the rest.
func explainCounting(d *generator.Draft, given, unknown timeOfDay, direction string) *generator.Draft {
	shift := int(unknown - given)
	afterHours := given.add(shift - shift%minutesPerHour)
	oClock := max(afterHours, unknown).add(-max(afterHours, unknown).minute())
	hourCount, minuteCount, bridgeCount := intmath.Abs(shift)/minutesPerHour, intmath.Abs(shift)%minutesPerHour, int(max(oClock-afterHours, afterHours-oClock))
	line := newTimeline(false, given, afterHours, oClock, unknown).Mark(int(given))
	d.SetFormat(answer.TwelveHourFormat).SetModel(addTimeJump(line.Hide(int(unknown)), given, unknown)).
		SetHint("Count %s from %s to the o'clock first. Then count the rest of the %d minutes.", direction, given, minuteCount).
		SetScaffold(strconv.Itoa(bridgeCount), "How many minutes is it from %s %s to %s?", afterHours, direction, oClock)
	if buggyTime, ok := addTimeAsNumber(given, shift); ok {
		d.AddBuggyAnswer(TradesTimeInHundreds, buggyTime).SetFeedback(TradesTimeInHundreds, "An hour has only 60 minutes, so the minutes of a time stop at 59.")
	}
	if given.isPM() != unknown.isPM() {
		d.AddBuggyAnswer(IgnoresAmAndPm, keepMeridiem(unknown, given).String()).SetFeedback(IgnoresAmAndPm, "Counting %s from %s crosses noon. Check am and pm.", direction, given)
	}
	if hourCount > 0 {
		line = addTimeJump(line, given, afterHours)
		d.SetHint("Count %s %s from %s first. Then count %[1]s the %[4]d minutes, stopping at the o'clock.", direction, english.FormatCount(hourCount, "hour"), given, minuteCount).
			AddSolutionLine("Count %s %s, to %s.", direction, english.FormatCount(hourCount, "hour"), afterHours).IllustrateLine(line)
	}
	line = addTimeJump(line, afterHours, oClock)
	return d.AddSolutionLine("Count %s {%d} minutes, to %s.", direction, bridgeCount, oClock).IllustrateLine(line).
		AddSolutionLine("Count %s the rest: %d − %d = {%d} minutes.", direction, minuteCount, bridgeCount, minuteCount-bridgeCount).IllustrateLine(addTimeJump(line, oClock, unknown))
}

func (e timedEvent) generateHoursAndMinutes(g *generator.Sampler) *generator.Draft {
	total := e.minutes()
	m := mixedDuration{hourInMinutes, total / minutesPerHour, total % minutesPerHour}
	totalText := english.FormatCount(total, "minute")
	d := g.NewTyped(formatDuration(total), "A %s lasts %s. Write that in hours and minutes.", e.name, totalText).SetFormat(answer.SameUnitsFormat).
		SetHint("Take 60 minutes from %d for each hour, as often as you can.", total).
		SetScaffold(strconv.Itoa(m.largeCount), "How many whole lots of 60 fit into %d?", total)
	if hours, minutes := splitAtHundreds(total); hours > 0 {
		d.AddBuggyAnswer(TradesTimeInHundreds, formatHoursAndMinutes(hours, minutes)).SetFeedback(TradesTimeInHundreds, "An hour is 60 minutes, not 100. How many sixties fit into %d?", total)
	}
	return d.AddSolutionLine("An hour is 60 minutes. %d × 60 = {%d} fits into %d.", m.largeCount, total-m.smallCount, total).IllustrateLine(m.buildBar("60", diagram.Unknown, totalText)).
		AddSolutionLine("%d − %d = {%d} minutes are left over.", total, total-m.smallCount, m.smallCount).IllustrateLine(m.buildCountedBar(totalText)).
		AddSolutionLine("So %s is %s.", totalText, formatDuration(total))
}

func declareElapsedTimeLesson(l *generator.LessonDraft) {
	l.Level = 2
	e := sampleTimedEvent(l.Sampler)
	stops := e.listStops()
	line := newTimeline(false, stops...).Mark(int(e.start), int(e.end))
	views := []item.ModelView{generator.NewView("Start and end", line, "A %s runs from %s to %s.", e.name, e.start, e.end)}
	for index, label := range []string{"To the o'clock", "Whole hours", "The rest"} {
		line = addTimeJump(line, stops[index], stops[index+1])
		views = append(views, generator.NewView(label, line, "From %s to %s is %s.", stops[index], stops[index+1], formatDuration(int(stops[index+1]-stops[index]))))
	}
	l.Level = 1
	asked := interval{start: newTime(l.SampleInt(13, 17), 5*l.SampleInt(7, 9))}
	nextHour := newTime(asked.start.dayHour()+1, 0)
	l.AddMeaning("A timeline shows how long something takes.").
		Explore("Cross from the start to the end in easy jumps.", views...).
		AddLine("The jumps add to %s. That is the duration.", formatDuration(e.minutes())).
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(strconv.Itoa(int(nextHour-asked.start)), "How many minutes is it from %s to %s?", asked.start, nextHour).
				SetDiagram(asked.start.toClock().ShadeMinutes(asked.start.minute(), minutesPerHour)).SetHint("Count by fives from the long hand up to the top.")
		}).
		AddLine("%d + %d = 60, and 60 minutes make the next hour.", asked.start.minute(), int(nextHour-asked.start))
	l.AddWorkedExample(sampleTimedEvent(l.Sampler).generateDuration)

	shown := interval{start: newTime(l.SampleInt(13, 17), 50)}
	shown.end = shown.start.add(l.Pick(20, 25, 30))
	stops = shown.listStops()
	difference := strings.TrimSuffix(subtractTimesAsNumbers(shown.start, shown.end), " min")
	line = newTimeline(false, stops...)
	l.AddMisconception(TradesTimeInHundreds, "How long is it from %s to %s?", shown.start, shown.end).
		Contrast(
			generator.NewClaim(addTimeJump(addTimeJump(line, stops[0], stops[1]), stops[1], stops[2]), "I jumped to the o'clock, then on: %d minutes.", shown.minutes()),
			generator.NewClaim(line.JumpAs(int(shown.start), int(shown.end), difference+" min"), "I took %d50 from %d%02d: %s minutes.", shown.start.dialHour(), shown.end.dialHour(), shown.end.minute(), difference)).
		AddLine("Subtracting like that trades an hour for 100 minutes.").
		AddLine("An hour has only 60, so %s is just 10 minutes before %s.", shown.start, stops[1])
	l.AddFadedExample(sampleTimedEvent(l.Sampler).generateEndTime, 1)
	l.Level = 2
	l.AddFadedExample(sampleTimedEvent(l.Sampler).generateDuration, 2)
}
