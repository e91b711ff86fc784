package timetelling

import (
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineQuarterHours() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "quarter-hours", Name: "Quarter past and quarter to", Topic: item.Time, Year: 2,
		Description:    "Reads and sets quarter past and quarter to, as well as o'clock and half past.",
		Prerequisites:  []item.SkillID{"oclock-and-half-past", "halves-quarters-eighths"},
		Codes:          generator.ParseCodes("AC9M2M04", "2.MD.C.7"),
		Misconceptions: []item.MisconceptionID{SwapsPastAndTo, KeepsHourWithTo, SwapsHands, ReadsComingHour},
		HomeActivity: "Fold a paper plate into quarters and number it like a clock. Turn a chopstick a quarter at a time, and chant together: " +
			"4 o'clock, quarter past 4, half past 4, quarter to 5. Ask why the hour changes its name at quarter to.",
		GenerateLesson: generator.NewLesson(declareQuarterHoursLesson),
	},
		generator.NewTemplateFrom("read", "reading quarter past and quarter to", sampleQuarterHour, wordTime.generateReading),
		generator.NewTemplateFrom("choose", "finding the clock for a time", sampleQuarterHour, wordTime.generateClockChoice),
		generator.NewTemplateFrom("set", "setting the hands", sampleQuarterHour, wordTime.generateSetting),
		generator.NewTemplate("later", "moving on a quarter of an hour", generateQuarterLater).AtLevels(2, 3),
	)
}

// sampleQuarterHour keeps the quarter-past times whose hands overlap, line up or are near 12 for the higher levels.
func sampleQuarterHour(g *generator.Sampler) wordTime {
	hour, minute := g.SampleInt(1, 12), g.Pick(g.SelectByLevel([]int{15}, []int{15, 45}, []int{15, 15, 30, 45, 45, 45, 45})...)
	if minute == 15 && g.Level != 2 {
		hour = g.Pick(g.SelectByLevel([]int{1, 4, 5, 6, 7, 8, 10}, nil, []int{2, 3, 9, 11, 12})...)
	}
	return wordTime{newTime(hour, minute), 15}
}

func generateQuarterLater(g *generator.Sampler) *generator.Draft {
	t := wordTime{newTime(g.SampleInt(1, 12), g.Pick(g.SelectByLevel(nil, []int{15, 30}, []int{30, 45, 45, 60})...)), 15}
	start := t.add(-15)
	d := t.newWordChoice(g, "What time is a quarter of an hour later?").SetDiagram(start.toClock())
	if t.isToHour() {
		d.AddBuggyAnswer(KeepsHourWithTo, keepHourWithTo(t.timeOfDay, true).formatWords()).SetFeedback(KeepsHourWithTo, "Quarter to names the hour that is coming next.")
	}
	return d.SetHint("The long hand is on %d. Move it a quarter turn.", start.longHandNumeral()).
		IllustrateHint(start.toClock().ShadeMinutes(start.minute(), start.minute()+15)).
		SetScaffold(strconv.Itoa(t.longHandNumeral()), "The long hand makes a quarter turn from %d. What number is it on?", start.longHandNumeral()).
		AddSolutionLine("A quarter turn takes the long hand from %d to {%d}.", start.longHandNumeral(), t.longHandNumeral()).
		IllustrateLine(t.toClock().ShadeMinutes(start.minute(), start.minute()+15).HighlightHand(diagram.MinuteHand)).
		AddSolutionLine("The short hand is now %s {%d}.", t.describeShortHand(), t.namedHour()).IllustrateLine(t.toClock().HighlightHand(diagram.HourHand)).
		AddSolutionLine("It is %s.", t.formatWords())
}

func declareQuarterHoursLesson(l *generator.LessonDraft) {
	hours := l.Shuffle(1, 4, 5, 6, 7, 10)
	var views []item.ModelView
	for index, caption := range []string{
		"The long hand starts on 12.", "It makes a quarter turn, to 3.", "Two quarters make half a turn, to 6.", "It is on 9. One quarter is left to the next hour.",
	} {
		t := wordTime{newTime(hours[0], 15*index), 15}
		views = append(views, generator.NewView(t.formatWords(), t.buildTurnClock(), "%s", caption))
	}
	l.AddMeaning("An hour has four quarters.").
		Explore("Tap each time. Watch the long hand.", views...).
		AddLine("Long hand on 3: quarter past the hour.").
		AddLine("Long hand on 9: quarter to the next hour.").
		Ask(wordTime{newTime(hours[1], 15), 15}.generateSetting).
		AddLine("Long hand on 3. Short hand a little past %d.", hours[1])
	l.AddWorkedExample(wordTime{newTime(hours[2], 45), 15}.generateReading)

	shown := wordTime{newTime(hours[3], 45), 15}
	l.AddMisconception(SwapsPastAndTo, "Show %s.", shown.formatWords()).
		Contrast(
			generator.NewClaim(shown.buildTurnClock(), "It is not %d o'clock yet.", shown.nextHour()),
			generator.NewClaim(wordTime{swapPastAndTo(shown.timeOfDay), 15}.buildTurnClock(), "It is a bit after %d o'clock.", shown.nextHour())).
		AddLine("Quarter to %d comes before %[1]d o'clock.", shown.nextHour()).
		AddLine("The long hand is on 9, with a quarter still to go.")
	l.AddFadedExample(wordTime{newTime(hours[4], 15), 15}.generateReading, 1)
	l.AddFadedExample(wordTime{newTime(hours[5], 45), 15}.generateReading, 2)
}
