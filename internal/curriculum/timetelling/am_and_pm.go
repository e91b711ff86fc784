package timetelling

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineAmAndPm() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "am-and-pm", Name: "Using am and pm", Topic: item.Time, Year: 4,
		Description:    "Writes times with am or pm, puts them in order, and counts hours across noon and midnight.",
		Prerequisites:  []item.SkillID{"time-to-the-minute", "units-of-time"},
		Codes:          generator.ParseCodes("AC9M4M03", "2.MD.C.7", "3.MD.A.1"),
		Misconceptions: []item.MisconceptionID{IgnoresAmAndPm, TwelveEndsHalfDay},
		HomeActivity: "Draw a long line from midnight to midnight, with noon in the middle. Write six things from your child's day on it, each with its " +
			"time and am or pm. Ask what everyone is doing at 3 am, 3 pm, 12:30 am and 12:30 pm.",
		GenerateLesson: generator.NewLesson(declareAmAndPmLesson),
	},
		generator.NewTemplate("write", "writing a time with am or pm", generateMeridiemReading),
		generator.NewTemplate("order", "ordering times within a day", generateDayOrder),
		generator.NewTemplate("later", "counting hours across noon or midnight", generateHoursLater),
	)
}

// dailyEvent is something that a child does during one hour of the 24-hour clock. when places it in the day.
type dailyEvent struct {
	action, when string
	hour         int
}

var dailyEvents = [item.MaxLevel][]dailyEvent{
	{
		{"eats breakfast", "in the morning", 7}, {"walks to school", "in the morning", 8}, {"eats dinner", "in the evening", 18},
		{"goes to bed", "at night", 20}, {"has a snack after school", "in the afternoon", 16},
	},
	{
		{"watches the sun rise", "in the morning", 6}, {"has recess at school", "in the morning", 11}, {"has a maths lesson at school", "in the morning", 9},
		{"watches the sun set", "in the evening", 19}, {"has art at school", "in the afternoon", 14}, {"looks at the stars before bed", "at night", 21},
	},
	{
		{"eats lunch", "just after noon", 12}, {"has a picnic lunch", "just after noon", 12}, {"is woken by a storm in the night", "just after midnight", 0},
		{"hears a possum in the night", "after midnight, before morning", 2}, {"hears an owl in the night", "just before midnight", 23}, {"finishes lunch", "in the afternoon", 13},
	},
}

func formatMeridiemBlank(t timeOfDay) string { return formatChoiceBlank(t.isPM(), "pm", "am") }

// addTwelveError adds the answer of a pupil for whom am and pm change at 1:00, if t is in an hour that starts at 12.
func addTwelveError(d *generator.Draft, t timeOfDay, format func(timeOfDay) string) *generator.Draft {
	if t.dialHour() != 12 {
		return d
	}
	return d.AddBuggyAnswer(TwelveEndsHalfDay, format(treatTwelveAsLast(t))).
		SetFeedback(TwelveEndsHalfDay, "A new half of the day starts at 12:00, not at 1:00. Is this time just after noon or just after midnight?")
}

func generateMeridiemReading(g *generator.Sampler) *generator.Draft {
	event, name := g.Pick(dailyEvents[g.Level-1]...), g.SampleName()
	t := newTime(event.hour, g.SelectByLevel(15*g.SampleInt(1, 2), 5*g.SampleInt(1, 7), 5*g.SampleInt(1, 11)))
	d := g.NewTyped(t.String(), "%s %s at this time. Write it with am or pm.", name, event.action).SetFormat(answer.TwelveHourFormat).SetDiagram(t.toClock())
	return addTwelveError(d, t, timeOfDay.String).
		SetHint("The short hand has passed %d. Read the clock, then think: is this before noon or after noon?", t.dialHour()).
		SetChoiceScaffold(orderOptions(t.isPM(), "Between noon and midnight", "Between midnight and noon"), "In which half of the day is this?").
		AddSolutionLine("The clock shows {%d} minutes past %d.", t.minute(), t.dialHour()).IllustrateLine(minuteTime{t}.buildCountedClock(t.minute())).
		AddSolutionLine("This is %s, so it is %s.", event.when, formatMeridiemBlank(t)).IllustrateLine(newHalvesLine().MarkAs(int(t), t.formatDigits(), diagram.Highlighted)).
		AddSolutionLine("The time is %s.", t)
}

func generateDayOrder(g *generator.Sampler) *generator.Draft {
	hours := []int{g.SampleInt(6, 11), g.SampleInt(13, 17), g.SampleInt(18, 22)}
	if g.Level > 1 {
		hours = append(hours, g.SelectByLevel(0, g.SampleInt(1, 5), g.Pick(0, 12, 12)))
	}
	var times, mornings []timeOfDay
	for _, hour := range slices.Sorted(slices.Values(hours)) {
		times = append(times, newTime(hour, 5*g.SampleInt(1, 11)))
	}
	morningLine, fullLine := newHalvesLine(), newHalvesLine()
	for _, t := range times {
		if fullLine = fullLine.Mark(int(t)); !t.isPM() {
			mornings, morningLine = append(mornings, t), fullLine
		}
	}
	joinTimes := func(times []timeOfDay) string {
		return strings.Join(generator.FormatStringers(times), item.PartSeparator)
	}
	d := g.NewOrder(generator.FormatStringers(times), "These times are on one day. Put them in order, from earliest to latest.").SetModel(newHalvesLine()).
		AddBuggyAnswer(IgnoresAmAndPm, joinTimes(sortByDigits(times))).SetFeedback(IgnoresAmAndPm, "Look at the letters first. Every am time comes before every pm time.").
		SetHint("Sort them into am and pm first. Is %s before noon or after noon?", g.Pick(times...)).
		SetScaffold(strconv.Itoa(len(mornings)), "How many of these times are before noon?").
		AddSolutionLine("The am times come first: %s.", english.FormatList(generator.FormatStringers(mornings)...)).IllustrateLine(morningLine)
	if g.Level == item.MaxLevel {
		d.AddBuggyAnswer(TwelveEndsHalfDay, joinTimes(sortWithTwelveLast(times))).SetFeedback(TwelveEndsHalfDay, "Each half of the day starts at 12. A time with 12 comes before 1, 2 or 3.").
			AddSolutionLine("Then come the pm times. Each half starts at 12, and goes on to 1, 2, 3.")
	} else {
		d.AddSolutionLine("Then come the pm times, after noon.")
	}
	return d.IllustrateLine(fullLine).AddSolutionLine("In order: %s.", d.Key())
}

func generateHoursLater(g *generator.Sampler) *generator.Draft {
	boundary, boundaryName := timeOfDay(halfDay), "noon"
	if g.Level > 1 && g.SampleOneIn(2) {
		boundary, boundaryName = fullDay, "midnight"
	}
	hoursBefore, hoursAfter := g.SampleInt(g.SelectByLevel(1, 2, 2), 4), g.SelectByLevel(g.SampleInt(1, 3), g.SampleInt(1, 5), g.Pick(0, 0, 4, 6, 7, 8))
	twelve := boundary.add(g.SelectByLevel(0, 30, 5*g.SampleInt(1, 11)))
	start, end, hourCount := twelve.add(-hoursBefore*minutesPerHour), twelve.add(hoursAfter*minutesPerHour), hoursBefore+hoursAfter
	line := newTimeline(false, start, twelve, end)
	d := g.NewTyped(end.String(), "What time is %d hours after %s?", hourCount, start).SetFormat(answer.TwelveHourFormat).
		SetModel(addTimeJump(line.Mark(int(start)).Hide(int(end)), start, end)).
		AddBuggyAnswer(IgnoresAmAndPm, keepMeridiem(end, start).String()).SetFeedback(IgnoresAmAndPm, "Counting on from %s goes past %s. What changes then?", start, boundaryName).
		SetHint("Count on in hours from %s. Watch for 12, where am and pm change.", start).
		SetChoiceScaffold(orderOptions(boundary == halfDay, "Noon", "Midnight"), "Count on from %s. Which do you reach first?", start)
	line = addTimeJump(line, start, twelve)
	d.AddSolutionLine("After {%d} %s the clock shows %s.", hoursBefore, english.Pluralize(hoursBefore, "hour"), twelve.formatDigits()).
		IllustrateLine(line.MarkAs(int(twelve), twelve.formatDigits(), diagram.Blank)).
		AddSolutionLine("The half of the day that starts at %s is %s.", boundaryName, formatMeridiemBlank(end)).IllustrateLine(line.Highlight(int(twelve)))
	if hoursAfter > 0 {
		d.AddSolutionLine("Count on the rest of the hours: %d − %d = {%d}.", hourCount, hoursBefore, hoursAfter).IllustrateLine(addTimeJump(line, twelve, end))
	}
	return addTwelveError(d, end, timeOfDay.String).AddSolutionLine("The time is %s.", end)
}

func declareAmAndPmLesson(l *generator.LessonDraft) {
	morning := newTime(l.SampleInt(7, 8), l.Pick(0, 30))
	evening := morning.add(halfDay)
	l.AddMeaning("The short hand goes round twice each day.").
		Explore("Move through one day.",
			generator.NewView("Midnight", newHalvesLine().MarkAs(0, "midnight", diagram.Highlighted), "The day starts at midnight, 12:00 am. You are asleep."),
			generator.NewView("Morning", newHalvesLine().Highlight(int(morning)), "At %s it is time for breakfast.", morning),
			generator.NewView("Noon", newHalvesLine().MarkAs(halfDay, "noon", diagram.Highlighted), "Noon is 12:00 pm, the middle of the day."),
			generator.NewView("Evening", newHalvesLine().Mark(int(morning)).Highlight(int(evening)), "The clock shows %s again. This is %s.", evening.formatDigits(), evening)).
		AddLine("From midnight until noon, we write am.").
		AddLine("From noon until midnight, we write pm.").
		Ask(generateDayOrder).
		AddLine("Every am time comes before every pm time of that day.").Illustrate(newHalvesLine())
	l.AddWorkedExample(generateMeridiemReading)

	lunch := newTime(12, 5*l.SampleInt(3, 9))
	l.AddMisconception(TwelveEndsHalfDay, "Lunch is %d minutes after noon. Write the time.", lunch.minute()).
		Contrast(
			generator.NewClaim(newHalvesLine().Highlight(int(lunch)), "It is after noon, so it is %s.", lunch),
			generator.NewClaim(newHalvesLine().Highlight(int(treatTwelveAsLast(lunch))), "It is not 1:00 yet, so it is %s.", treatTwelveAsLast(lunch))).
		AddLine("%s is just after midnight. Nobody has lunch then!", treatTwelveAsLast(lunch)).
		AddLine("The change from am to pm is at 12:00.")
	l.Level = 2
	l.AddFadedExample(generateMeridiemReading, 1)
	l.Level = 1
	l.AddFadedExample(generateHoursLater, 2)
}
