package timetelling

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineOClockAndHalfPast() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "oclock-and-half-past", Name: "O'clock and half past", Topic: item.Time, Year: 2,
		Description:    "Reads and sets o'clock and half past on a clock with hands.",
		Codes:          generator.ParseCodes("AC9M2M04", "1.MD.B.3"),
		Misconceptions: []item.MisconceptionID{SwapsHands, ReadsComingHour},
		HomeActivity: "Write 1 to 12 around a paper plate. Use a teaspoon as the short hand and a chopstick as the long hand. Take turns to show " +
			"getting up, lunch and bedtime. At half past, check that the teaspoon is halfway between two numbers.",
		GenerateLesson: generator.NewLesson(declareOClockLesson),
	},
		generator.NewTemplateFrom("read", "reading o'clock and half past", sampleHalfHour, wordTime.generateReading),
		generator.NewTemplateFrom("choose", "finding the clock for a time", sampleHalfHour, wordTime.generateClockChoice),
		generator.NewTemplateFrom("set", "setting the hands", sampleHalfHour, wordTime.generateSetting),
		generator.NewTemplateFrom("short-hand", "telling the time from the short hand alone", sampleHalfHour, wordTime.generateShortHandReading).AtLevels(2, 3),
	)
}

// sampleHalfHour keeps the o'clock times whose hands overlap or line up for the higher levels.
func sampleHalfHour(g *generator.Sampler) wordTime {
	switch {
	case g.Level == 1:
		return wordTime{newTime(g.Pick(1, 2, 3, 4, 5, 7, 8, 9, 10), 0), 30}
	case g.Level == 2:
		return wordTime{newTime(g.SampleInt(1, 11), g.Pick(0, 30, 30)), 30}
	case g.SampleOneIn(5):
		return wordTime{newTime(g.Pick(6, 11, 12), 0), 30}
	}
	return wordTime{newTime(g.SampleInt(1, 12), 30), 30}
}

func (t wordTime) generateShortHandReading(g *generator.Sampler) *generator.Draft {
	clock := t.toClock().HideHand(diagram.MinuteHand)
	d := t.newWordChoice(g, "The long hand fell off! What time is it?").SetDiagram(clock).
		SetHint("Is the short hand right on %d, or past it?", t.dialHour()).
		SetChoiceScaffold(orderOptions(t.minute() == 0, "On a number", "Between two numbers"), "Where is the short hand?")
	if t.minute() > 0 {
		d.AddBuggyAnswer(ReadsComingHour, readNearestHour(t.timeOfDay).formatWords()).
			SetFeedback(ReadsComingHour, "The short hand has not got to %d yet.", t.nextHour())
	}
	return d.AddSolutionLine("The short hand is %s {%d}.", t.describeShortHand(), t.dialHour()).IllustrateLine(clock.HighlightHand(diagram.HourHand)).
		AddSolutionLine("So the long hand was on {%d}.", t.longHandNumeral()).IllustrateLine(t.buildTurnClock()).
		AddSolutionLine("It is %s.", t.formatWords())
}

func declareOClockLesson(l *generator.LessonDraft) {
	hours := l.Shuffle(1, 2, 3, 4, 7, 8, 9, 10)
	start := wordTime{newTime(hours[0], 0), 30}
	half, next := wordTime{start.add(30), 30}, start.add(minutesPerHour)
	l.AddMeaning("A clock has a short hand and a long hand.").
		Explore("Tap each time. Watch both hands.",
			generator.NewView(start.formatWords(), start.toClock().HighlightHand(diagram.HourHand), "The long hand is on 12. The short hand is on %d.", hours[0]),
			generator.NewView(half.formatWords(), half.buildTurnClock(), "The long hand went half way round. The short hand moved a bit."),
			generator.NewView(next.formatWords(), next.toClock().ShadeMinutes(0, minutesPerHour), "The long hand went all the way round. That is one hour.")).
		AddLine("The short hand tells the hour.").
		AddLine("Long hand on 12: o'clock. Long hand on 6: half past.").
		Ask(wordTime{newTime(hours[1], 0), 30}.generateSetting).
		AddLine("Long hand on 12. Short hand on %d.", hours[1])
	l.AddWorkedExample(wordTime{newTime(hours[2], 30), 30}.generateReading)

	shown := wordTime{newTime(hours[3], 0), 30}
	l.AddMisconception(SwapsHands, "Show %s.", shown.formatWords()).
		Contrast(
			generator.NewClaim(shown.toClock(), "I put the short hand on %d.", hours[3]),
			generator.NewClaim(swapHands(shown.timeOfDay, 5).toClock(), "I put the long hand on %d.", hours[3])).
		AddLine("The short hand tells the hour. It goes on %d.", hours[3])
	l.AddFadedExample(wordTime{newTime(hours[4], 0), 30}.generateReading, 1)
	l.AddFadedExample(wordTime{newTime(hours[5], 30), 30}.generateReading, 2)
}
