package timetelling

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func defineFiveMinuteTimes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "five-minute-times", Name: "Telling the time to five minutes", Topic: item.Time, Year: 3,
		Description:    "Counts by fives around a clock, and links clocks with hands, digital times and words.",
		Prerequisites:  []item.SkillID{"quarter-hours", "step-patterns"},
		Codes:          generator.ParseCodes("AC9M3M04", "2.MD.C.7"),
		Misconceptions: []item.MisconceptionID{NumeralAsMinutes, ReadsComingHour, SwapsHands, SwapsPastAndTo, KeepsHourWithTo},
		HomeActivity: "Put sticky notes saying 5, 10, 15 and so on around a wall clock or a drawn one. Ask for the time a few times a day, and check it " +
			"on a phone. Take away a few notes each day until none are needed.",
		GenerateLesson: generator.NewLesson(declareFiveMinuteLesson),
	},
		generator.NewTemplateFrom("read", "reading a clock to five minutes", sampleFiveMinuteTime, minuteTime.generateReading).WithWeight(2),
		generator.NewTemplateFrom("set", "setting the hands to a digital time", sampleFiveMinuteTime, minuteTime.generateSetting),
		generator.NewTemplateFrom("choose", "matching a digital time to a clock", sampleFiveMinuteTime, minuteTime.generateClockChoice),
		generator.NewTemplateFrom("say", "saying a time with past or to", sampleFiveMinuteTime, minuteTime.generateNaming),
	)
}

func sampleFiveMinuteTime(g *generator.Sampler) minuteTime {
	return minuteTime{newTime(g.SampleInt(1, 12), 5*g.SampleInt(g.SelectByLevel(1, 4, 7), g.SelectByLevel(5, 9, 11)))}
}

func declareFiveMinuteLesson(l *generator.LessonDraft) {
	hours := l.Shuffle(1, 2, 6, 9, 10, 11)
	var views []item.ModelView
	for _, numeral := range []int{1, 2, 4, 7, 11} {
		t := minuteTime{newTime(hours[0], 5*numeral)}
		views = append(views, generator.NewView(t.formatDigits(), t.buildCountedClock(t.minute()), "The long hand is on %d. It has passed %d small spaces: %[2]d minutes.", numeral, t.minute()))
	}
	asked := minuteTime{newTime(hours[1], l.Pick(15, 25))}
	l.AddMeaning("The long hand counts the minutes.").
		Explore("Each small space is one minute. Move the long hand on.", views...).
		AddLine("From one number to the next is 5 minutes, so count by fives.").
		AddLine("A digital time gives the hour first, then the minutes.").
		Ask(asked.generateSetting).
		AddLine("%d minutes is at the %d. The short hand is past %d.", asked.minute(), asked.longHandNumeral(), asked.dialHour()).Illustrate(asked.buildCountedClock(asked.minute()))
	l.AddWorkedExample(minuteTime{newTime(hours[2], l.Pick(20, 25, 40))}.generateReading)

	shown := minuteTime{newTime(hours[3], l.Pick(20, 25))}
	l.AddMisconception(NumeralAsMinutes, "The long hand is on %d. How many minutes past %d is it?", shown.longHandNumeral(), shown.dialHour()).
		Contrast(
			generator.NewClaim(shown.buildCountedClock(shown.minute()), "I counted by fives. It is %d minutes.", shown.minute()),
			generator.NewClaim(shown.toClock().ShadeMinutes(0, shown.longHandNumeral()), "It points to %d, so it is %[1]d minutes.", shown.longHandNumeral())).
		AddLine("%d minutes is only %[1]d small spaces. The long hand has gone much further.", shown.longHandNumeral()).
		AddLine("The big numbers are for the hours. The time is %s.", shown.formatDigits())
	l.AddFadedExample(minuteTime{newTime(hours[4], l.Pick(15, 20, 25))}.generateReading, 1)
	l.AddFadedExample(minuteTime{newTime(hours[5], l.Pick(35, 40))}.generateReading, 2)
}
