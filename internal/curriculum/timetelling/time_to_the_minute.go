package timetelling

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineTimeToTheMinute() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "time-to-the-minute", Name: "Telling the time to the minute", Topic: item.Time, Year: 3,
		Description:    "Reads and sets any time on a clock with hands, and writes it as a digital time.",
		Prerequisites:  []item.SkillID{"five-minute-times"},
		Codes:          generator.ParseCodes("AC9M3M04", "3.MD.A.1"),
		Misconceptions: []item.MisconceptionID{ReadsComingHour, NumeralAsMinutes, SwapsHands, SwapsPastAndTo, KeepsHourWithTo},
		HomeActivity: "Read out the time from a phone or the oven, and have your child draw it on a clock face. Then swap. Choose some times just before " +
			"the hour, and ask which number the short hand has passed, and how many minutes are left.",
		GenerateLesson: generator.NewLesson(declareMinuteLesson),
	},
		generator.NewTemplateFrom("read", "reading a clock to the minute", sampleMinuteTime, minuteTime.generateReading).WithWeight(2),
		generator.NewTemplateFrom("set", "setting the hands to the minute", sampleMinuteTime, minuteTime.generateSetting),
		generator.NewTemplateFrom("words", "writing a spoken time in digits", sampleMinuteTime, minuteTime.generateDigitsFromWords),
		generator.NewTemplateFrom("left", "finding the minutes until the next hour", sampleMinuteTime, minuteTime.generateMinutesLeft).AtLevels(2, 3),
	)
}

func sampleMinuteTime(g *generator.Sampler) minuteTime {
	minute := g.SampleMatching(g.SelectByLevel(6, 21, 36), g.SelectByLevel(29, 44, 58), func(minute int) bool { return minute%5 != 0 })
	return minuteTime{newTime(g.SampleInt(1, 12), minute)}
}

func (t minuteTime) generateMinutesLeft(g *generator.Sampler) *generator.Draft {
	left := minutesPerHour - t.minute()
	return g.NewTyped(strconv.Itoa(left), "How many minutes is it until %d o'clock?", t.nextHour()).SetUnit("minutes").SetDiagram(t.toClock()).
		AddBuggyAnswer(SwapsPastAndTo, strconv.Itoa(countMinutesOnOtherSide(left))).
		SetFeedback(SwapsPastAndTo, "That is how many minutes have passed since %d o'clock. Find how many are left.", t.dialHour()).
		SetHint("First find the minutes past %d: count by fives to the %d, then count on.", t.dialHour(), t.longHandNumeral()).
		SetScaffold(strconv.Itoa(t.fives()), "Count by fives from the top. How many minutes is it to the %d?", t.longHandNumeral()).
		AddSolutionLine("Count by fives, then on: %d + %d = {%d} minutes have passed.", t.fives(), t.minute()%5, t.minute()).IllustrateLine(t.buildCountedClock(t.minute())).
		AddSolutionLine("An hour has 60 minutes: 60 − %d = {%d} are left.", t.minute(), left).IllustrateLine(t.buildToClock())
}

func declareMinuteLesson(l *generator.LessonDraft) {
	hours, fives := l.Shuffle(1, 2, 6, 7, 9, 10), l.Pick(15, 20)
	var views []item.ModelView
	for markCount := range 5 {
		t := minuteTime{newTime(hours[0], fives+markCount)}
		caption := fmt.Sprintf("%s on: %d + %d = %d minutes.", english.FormatCount(markCount, "small mark"), fives, markCount, t.minute())
		if markCount == 0 {
			caption = fmt.Sprintf("The long hand is on %d. That is %d minutes.", t.longHandNumeral(), fives)
		}
		views = append(views, generator.NewView(t.formatDigits(), t.buildCountedClock(t.minute()), "%s", caption))
	}
	asked := minuteTime{newTime(hours[1], l.Pick(11, 12, 26, 27))}
	l.AddMeaning("Each small mark is one more minute.").
		Explore("Move the long hand one minute at a time.", views...).
		AddLine("Count by fives as far as you can. Then count on by ones.").
		Ask(asked.generateSetting).
		AddLine("%d minutes is at the %d. Then count on to %d.", asked.fives(), asked.longHandNumeral(), asked.minute()).Illustrate(asked.buildCountedClock(asked.minute()))
	l.AddWorkedExample(minuteTime{newTime(hours[2], l.Pick(17, 22, 23))}.generateReading)

	shown := minuteTime{newTime(l.SampleInt(1, 7), l.Pick(48, 52))}
	l.AddMisconception(ReadsComingHour, "The short hand is nearly on %d. What time is it?", shown.nextHour()).
		Contrast(
			generator.NewClaim(shown.buildCountedClock(shown.minute()), "It has not reached %d yet. It is %s.", shown.nextHour(), shown.formatDigits()),
			generator.NewClaim(shown.toClock().HighlightHand(diagram.HourHand), "It is closest to %d. It is %s.", shown.nextHour(), readNearestHour(shown.timeOfDay).formatDigits())).
		AddLine("The hour changes only when the long hand reaches 12.").
		AddLine("There are %d minutes to go until %d o'clock, so the hour is still %d.", minutesPerHour-shown.minute(), shown.nextHour(), shown.dialHour())
	l.AddFadedExample(minuteTime{newTime(hours[4], l.Pick(13, 18, 27))}.generateReading, 1)
	l.AddFadedExample(minuteTime{newTime(hours[5], l.Pick(41, 42, 43))}.generateReading, 2)
}
