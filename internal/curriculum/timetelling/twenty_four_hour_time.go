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

func defineTwentyFourHourTime() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "twenty-four-hour-time", Name: "24-hour time", Topic: item.Time, Year: 5,
		Description:    "Changes between am and pm times and 24-hour times, and compares times written both ways.",
		Prerequisites:  []item.SkillID{"am-and-pm"},
		Codes:          generator.ParseCodes("AC9M5M03", "4.MD.A.2"),
		Misconceptions: []item.MisconceptionID{ShiftsTenHours, TwelveEndsHalfDay, IgnoresAmAndPm},
		HomeActivity: "Switch a phone or the oven clock to 24-hour time for a day. Whenever someone asks the time, your child gives it with am or pm. " +
			"Write out dinner time, bedtime and five past midnight both ways.",
		GenerateLesson: generator.NewLesson(declareTwentyFourHourLesson),
	},
		generator.NewTemplateFrom("to-24", "writing a 24-hour time", sampleDayTime, generate24HourTime),
		generator.NewTemplateFrom("to-12", "changing a 24-hour time to am or pm", sampleDayTime, generate12HourTime),
		generator.NewTemplate("order", "ordering times written both ways", generateMixedClockOrder).AtLevels(2, 3),
	)
}

func sampleDayTime(g *generator.Sampler) timeOfDay {
	hours := g.SelectByLevel([]int{8, 9, 13, 14, 15, 16, 17}, []int{6, 7, 11, 16, 17, 18, 19, 20, 21}, []int{0, 0, 12, 12, 19, 20, 21, 22, 23})
	return newTime(g.Pick(hours...), g.SelectByLevel(15*g.SampleInt(0, 3), 5*g.SampleInt(1, 11), g.SampleInt(1, 59)))
}

// buildDayJumps shows the whole hours from midnight to t, in two jumps if they pass noon.
func buildDayJumps(t timeOfDay, label string) diagram.JumpLine {
	line, hour := newDayLine(true).MarkAs(int(t), label, diagram.Highlighted), t.dayHour()*minutesPerHour
	for _, span := range [][2]int{{0, min(hour, halfDay)}, {halfDay, hour}} {
		if span[1] > span[0] {
			line.Jumps = append(line.Jumps, diagram.Jump{From: span[0], To: span[1], Label: formatDuration(span[1] - span[0])})
		}
	}
	return line
}

// describeHourRule returns the solution line that converts the hour of t, to the 24-hour clock if isTo24Hour is set.
func describeHourRule(t timeOfDay, isTo24Hour bool) string {
	switch hour := t.dayHour(); {
	case hour == 0 && isTo24Hour:
		return "Not one whole hour has passed since midnight, so the hours are {00}."
	case hour == 0:
		return "In the first hour after midnight, a 12-hour clock shows {12}."
	case hour == 12:
		return "In the first hour after noon, both clocks show {12}."
	case hour < 12 && isTo24Hour:
		return fmt.Sprintf("Keep the hour, and write it with two digits: {%02d}.", hour)
	case hour < 12:
		return fmt.Sprintf("Both clocks count these hours from midnight, so the hour is {%d}.", hour)
	case isTo24Hour:
		return fmt.Sprintf("Add the 12 hours before noon: 12 + %d = {%d}.", t.dialHour(), hour)
	default:
		return fmt.Sprintf("Take off the 12 hours before noon: %d − 12 = {%d}.", hour, t.dialHour())
	}
}

func generate24HourTime(t timeOfDay, g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(t.format24Hour(), "Write this as a 24-hour time.").SetFormat(answer.TwentyFourHourFormat).SetDiagram(diagram.NewDigitalClock(t.String()))
	if t.dayHour() > 12 {
		d.AddBuggyAnswer(ShiftsTenHours, addTenHours(t)).SetFeedback(ShiftsTenHours, "That adds 10 to the hour. How many hours have passed by noon?").
			AddBuggyAnswer(IgnoresAmAndPm, keepMeridiem(t, 0).format24Hour()).SetFeedback(IgnoresAmAndPm, "That is a morning time, but %s is after noon.", t)
	}
	return addTwelveError(d, t, timeOfDay.format24Hour).
		SetHint("24-hour time counts from midnight, and keeps going past noon. Is %s before noon or after it?", t).IllustrateHint(newHalvesLine().Highlight(int(t))).
		SetChoiceScaffold(orderOptions(t.isPM(), "Between noon and midnight", "Between midnight and noon"), "In which half of the day is %s?", t).
		AddSolutionLine("%s is %s noon.", t, formatChoiceBlank(t.isPM(), "after", "before")).IllustrateLine(newHalvesLine().Highlight(int(t))).
		AddSolutionLine("%s", describeHourRule(t, true)).IllustrateLine(buildDayJumps(t, t.String())).
		AddSolutionLine("The minutes stay the same. The time is %s.", t.format24Hour()).IllustrateLine(diagram.NewDigitalClock(t.format24Hour()).HighlightDigits(diagram.HourHand))
}

func generate12HourTime(t timeOfDay, g *generator.Sampler) *generator.Draft {
	digits := t.format24Hour()
	d := g.NewTyped(t.String(), "Write this as a 12-hour time, with am or pm.").SetFormat(answer.TwelveHourFormat).SetDiagram(diagram.NewDigitalClock(digits))
	if t.dayHour() > 12 && t.dayHour() < 22 {
		d.AddBuggyAnswer(ShiftsTenHours, subtractTenHours(t).String()).SetFeedback(ShiftsTenHours, "That takes 10 from %d. How many hours have passed by noon?", t.dayHour())
	}
	return addTwelveError(d, t, timeOfDay.String).
		SetHint("Noon is 12:00. Is the time %s before noon or after it?", digits).IllustrateHint(newDayLine(true).Highlight(int(t))).
		SetChoiceScaffold(orderOptions(t.isPM(), "After noon", "Before noon"), "Noon is 12:00. When is the time %s?", digits).
		AddSolutionLine("The time %s is %s noon, so it is %s.", digits, orderOptions(t.isPM(), "after", "before")[0], formatMeridiemBlank(t)).IllustrateLine(newDayLine(true).Highlight(int(t))).
		AddSolutionLine("%s", describeHourRule(t, false)).IllustrateLine(buildDayJumps(t, "hour "+strconv.Itoa(t.dayHour()))).
		AddSolutionLine("The minutes stay the same. The time is %s.", t).IllustrateLine(diagram.NewDigitalClock(t.String()).HighlightDigits(diagram.HourHand))
}

// generateMixedClockOrder orders four times, two on each clock. At the highest level they are in consecutive hours.
func generateMixedClockOrder(g *generator.Sampler) *generator.Draft {
	firstHour := g.SampleInt(13, 16)
	hours := g.SampleDistinct(4, firstHour, firstHour+g.SelectByLevel(7, 7, 3))
	var times, twelveHourTimes []timeOfDay
	for index, hour := range hours {
		if times = append(times, newTime(hour, 5*g.SampleInt(1, 11))); index < 2 {
			twelveHourTimes = times
		}
	}
	format := func(t timeOfDay) string { return diagram.FormatTimeOfDay(int(t), !slices.Contains(twelveHourTimes, t)) }
	sorted := slices.Sorted(slices.Values(times))
	table := diagram.NewTable("Time|24-hour time")
	for _, t := range times {
		table = table.AddRow("%s|%s", format(t), t.format24Hour())
	}
	first, second := times[0], times[1]
	d := g.NewOrder(formatEach(sorted, format), "These times are on one day. Put them in order, from earliest to latest.")
	formatBuggyOrder := func(hoursAdded int) string {
		return strings.Join(formatEach(sortAfterAdding(times, twelveHourTimes, hoursAdded), format), item.PartSeparator)
	}
	return d.AddBuggyAnswer(IgnoresAmAndPm, formatBuggyOrder(0)).AddBuggyAnswer(ShiftsTenHours, formatBuggyOrder(10)).RequireDiagnostic().
		SetFeedback(IgnoresAmAndPm, "%s is after noon. Write it as a 24-hour time before you compare.", first).
		SetFeedback(ShiftsTenHours, "Check %s and %s. Add 12 to each hour, not 10.", first, second).
		SetHint("Write %s and %s as 24-hour times, so that all four match.", first, second).
		SetScaffold(strconv.Itoa(first.dayHour()), "What is the hour of %s in 24-hour time?", first).
		AddSolutionLine("Add 12 to the pm hours: %s is %s, and %s is %s.", first, first.format24Hour(), second, second.format24Hour()).IllustrateLine(table).
		AddSolutionLine("Now compare the hours: %s.", d.Key()).IllustrateLine(newTimeline(true, sorted...).Mark(int(sorted[0]), int(sorted[1]), int(sorted[2]), int(sorted[3])))
}

func declareTwentyFourHourLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, hour := range []int{l.SampleInt(6, 9), 12, 13, l.SampleInt(18, 21)} {
		t := newTime(hour, 0)
		views = append(views, generator.NewView(t.String(), buildDayJumps(t, t.String()), "%s is %d hours after midnight. We write %s.", t, hour, t.format24Hour()))
	}
	asked := newTime(l.SampleInt(14, 16), 0)
	l.AddMeaning("24-hour time counts the hours from midnight.").
		Explore("Move through the day. The count does not start again at noon.", views...).
		AddLine("Every time has its own four digits, so am and pm are not needed.").
		AddLine("The day starts at 00:00, and its last minute is 23:59.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(strconv.Itoa(asked.dayHour()), "How many hours after midnight is %s?", asked).
				SetDiagram(buildDayJumps(asked, asked.String()).ToDiagram().WithAltText(fmt.Sprintf("A line with a jump of 12 h to noon, then a jump of %d h.", asked.dialHour()))).
				SetHint("Add the two jumps.")
		}).
		AddLine("12 + %d = %d, so %s is %s.", asked.dialHour(), asked.dayHour(), asked, asked.format24Hour())
	sampleEvening := func() timeOfDay { return newTime(l.SampleInt(16, 21), 5*l.SampleInt(2, 11)) }
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return generate24HourTime(sampleEvening(), g) })

	shown := newTime(l.SampleInt(15, 19), 0)
	buggy := subtractTenHours(shown)
	l.AddMisconception(ShiftsTenHours, "Write the time %s with am or pm.", shown.format24Hour()).
		Contrast(
			generator.NewClaim(buildDayJumps(shown, shown.String()), "%d − 12 = %d, so it is %s.", shown.dayHour(), shown.dialHour(), shown),
			generator.NewClaim(buildDayJumps(buggy, buggy.String()), "%d ends in %d, so it is %s.", shown.dayHour(), buggy.dialHour(), buggy)).
		AddLine("%s is 12 + %d = %d hours after midnight. That is too late.", buggy, buggy.dialHour(), buggy.dayHour()).
		AddLine("Noon is 12 hours after midnight, so take off 12, not 10.")
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generate24HourTime(sampleEvening(), g) }, 1)
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return generate12HourTime(sampleEvening(), g) }, 2)
}
