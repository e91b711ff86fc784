package timetelling

import (
	"fmt"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// minuteTime is a time, at least five minutes past the hour, that is read by counting fives and then ones.
type minuteTime struct{ timeOfDay }

func (t minuteTime) fives() int { return t.minute() - t.minute()%5 }

// minuteStep is the precision of the clock that t is set on.
func (t minuteTime) minuteStep() int {
	if t.minute()%5 == 0 {
		return 5
	}
	return 1
}

// buildCountedClock shades the face and counts in fives as far as minute.
func (t minuteTime) buildCountedClock(minute int) diagram.Clock {
	return t.toClock().ShadeMinutes(0, minute).CountMinutes(minute).HighlightHand(diagram.MinuteHand)
}

func (t minuteTime) listReadingErrors() []buggyTime {
	times := []buggyTime{
		{SwapsHands, swapHands(t.timeOfDay, t.minuteStep()), "The short hand gives the hour, and the long hand gives the minutes."},
		{NumeralAsMinutes, readNumeralAsMinutes(t.timeOfDay), fmt.Sprintf("Each big number is 5 more minutes. Count by fives to the %d.", t.longHandNumeral())},
	}
	if t.minute() >= 30 {
		times = append(times, buggyTime{ReadsComingHour, readNearestHour(t.timeOfDay), fmt.Sprintf("The short hand has not reached %d yet. Use the hour it has passed.", t.nextHour())})
	}
	return times
}

func (t minuteTime) listSettingErrors() []buggyTime {
	times := []buggyTime{{SwapsHands, swapHands(t.timeOfDay, t.minuteStep()), fmt.Sprintf("The short hand shows the hour, so it goes after %d.", t.dialHour())}}
	if set, ok := setMinutesAsNumeral(t.timeOfDay); ok {
		times = append(times, buggyTime{NumeralAsMinutes, set, fmt.Sprintf("The big %d is not %[1]d minutes. Count by fives from the top.", t.minute())})
	}
	if t.minute() >= 30 {
		times = append(times, buggyTime{ReadsComingHour, t.add(-minutesPerHour), fmt.Sprintf("The short hand must have gone past %d already.", t.dialHour())})
	}
	return times
}

func (t minuteTime) generateReading(g *generator.Sampler) *generator.Draft {
	numeral, clock := t.longHandNumeral(), t.toClock()
	if g.Level == 1 && t.minuteStep() == 1 {
		clock = clock.CountMinutes(minutesPerHour)
	}
	d := g.NewTyped(t.formatDigits(), "Write this time as a digital clock shows it.").SetFormat(answer.TwelveHourFormat).SetDiagram(clock).
		SetHint("The short hand has passed %d. For the minutes, count by fives to the %d.", t.dialHour(), numeral).
		SetScaffold(strconv.Itoa(t.fives()), "Count by fives from the top. How many minutes is it to the %d?", numeral).
		AddSolutionLine("The short hand has passed {%d}. That is the hour.", t.dialHour()).IllustrateLine(t.toClock().HighlightHand(diagram.HourHand)).
		AddSolutionLine("Count by fives to the %d. That is {%d} minutes.", numeral, t.fives()).IllustrateLine(t.buildCountedClock(t.fives()))
	if markCount := t.minute() % 5; markCount > 0 {
		d.SetHint("The short hand has passed %d. Count by fives to the %d, then count on the small marks.", t.dialHour(), numeral).
			AddSolutionLine("Count on %s: %d + %d = {%d} minutes.", english.FormatCount(markCount, "small mark"), t.fives(), markCount, t.minute()).
			IllustrateLine(t.buildCountedClock(t.minute()))
	}
	return addBuggyTimes(d, t.listReadingErrors(), timeOfDay.formatDigits).AddSolutionLine("The time is %s.", t.formatDigits())
}

// explainHands adds help that counts round to the long hand's position, and then places the short hand.
func (t minuteTime) explainHands(d *generator.Draft) *generator.Draft {
	d.SetHint("The time %s is %d minutes past %d. Count by fives from the top to place the long hand.", t.formatDigits(), t.minute(), t.dialHour()).
		SetScaffold(strconv.Itoa(t.longHandNumeral()), "Count by fives from the top. Which number on the clock is at %d minutes?", t.fives()).
		AddSolutionLine("Count by fives: %d minutes is at the {%d}.", t.fives(), t.longHandNumeral()).IllustrateLine(t.buildCountedClock(t.fives()).HideHand(diagram.HourHand))
	if markCount := t.minute() % 5; markCount > 0 {
		d.AddSolutionLine("For %d minutes, the long hand goes {%d} small %s further.", t.minute(), markCount, english.Pluralize(markCount, "mark")).
			IllustrateLine(t.buildCountedClock(t.minute()).HideHand(diagram.HourHand))
	}
	return d.AddSolutionLine("The hour is %d, so the short hand is between %[1]d and {%d}.", t.dialHour(), t.nextHour()).IllustrateLine(t.toClock().HighlightHand(diagram.HourHand))
}

func (t minuteTime) generateSetting(g *generator.Sampler) *generator.Draft {
	d := g.NewClockSetting(t.formatDigits(), t.minuteStep(), "Make the clock show %s.", t.formatDigits())
	return t.explainHands(addBuggyTimes(d, t.listSettingErrors(), timeOfDay.formatDigits)).AddSolutionLine("The clock shows %s.", t.formatDigits())
}

func (t minuteTime) generateClockChoice(g *generator.Sampler) *generator.Draft {
	d, letter := newClockChoice(g, t.timeOfDay, t.listSettingErrors(), listNearTimes(t.timeOfDay, g.Pick(5, 10, 55)), t.formatDigits())
	return t.explainHands(d).AddSolutionLine("Clock %s shows %s.", letter, t.formatDigits())
}

// listPastToErrors returns the errors in naming t or, unless isNaming, in writing its name in digits.
func (t minuteTime) listPastToErrors(isNaming bool) []buggyTime {
	times := []buggyTime{{SwapsPastAndTo, swapPastAndTo(t.timeOfDay), "Past means after the hour. To means that the hour has not come yet."}}
	if t.isToHour() {
		times = append(times, buggyTime{KeepsHourWithTo, keepHourWithTo(t.timeOfDay, isNaming), "The hour after \"to\" is the one that is coming. A digital clock shows the one before it."})
	}
	return times
}

// buildToClock shades the minutes that are left in the hour.
func (t minuteTime) buildToClock() diagram.Clock {
	return t.toClock().ShadeMinutes(t.minute(), minutesPerHour).CountMinutes(t.minute() - minutesPerHour).HighlightHand(diagram.MinuteHand)
}

func (t minuteTime) generateNaming(g *generator.Sampler) *generator.Draft {
	if t.minute() == 30 {
		return nil
	}
	d := g.NewTyped(t.formatWords(), "How do we say this time?").SetDiagram(diagram.NewDigitalClock(t.formatDigits())).
		ConvertToChoice(4, formatEach([]timeOfDay{t.add(minutesPerHour), swapPastAndTo(t.add(minutesPerHour)), swapPastAndTo(t.add(-minutesPerHour))}, timeOfDay.formatWords)...).
		SetHint("Look at the minutes, %d. Up to 30 minutes we say past. After that we say to.", t.minute()).
		SetChoiceScaffold(orderOptions(t.isToHour(), "More than half an hour", "Less than half an hour"), "How long is %d minutes?", t.minute()).
		AddSolutionLine("%d minutes is %s than half an hour.", t.minute(), formatChoiceBlank(t.isToHour(), "more", "less")).IllustrateLine(t.buildCountedClock(t.minute()))
	if t.isToHour() {
		d.AddSolutionLine("So count the minutes left to the next hour: 60 − %d = {%d}.", t.minute(), minutesPerHour-t.minute()).IllustrateLine(t.buildToClock()).
			AddSolutionLine("The next hour is {%d}.", t.nextHour())
	} else {
		d.AddSolutionLine("So name the hour that has passed: {%d}.", t.dialHour())
	}
	return addBuggyTimes(d, t.listPastToErrors(true), timeOfDay.formatWords).IllustrateLine(t.toClock().HighlightHand(diagram.HourHand)).
		AddSolutionLine("We say %s.", t.formatWords())
}

func (t minuteTime) generateDigitsFromWords(g *generator.Sampler) *generator.Draft {
	hour := newTime(t.namedHour(), 0)
	d := g.NewTyped(t.formatDigits(), "Write this time as a digital clock shows it.").SetDisplay("%s", t.formatWords()).SetFormat(answer.TwelveHourFormat).
		SetModel(hour.toClock().HideHand(diagram.BothHands).CountMinutes(minutesPerHour)).
		SetHint("Start at %s. Decide whether to move the long hand forward or back.", hour.formatWords()).
		SetChoiceScaffold(orderOptions(t.isToHour(), "Before", "After"), "Is %s before or after %s?", t.formatWords(), hour.formatWords()).
		AddSolutionLine("The time is %s %s, so the hour is {%d}.", orderOptions(t.isToHour(), "before", "after")[0], hour.formatWords(), t.dialHour())
	if t.isToHour() {
		d.IllustrateLine(t.buildToClock()).AddSolutionLine("An hour has 60 minutes: 60 − %d = {%d} minutes have passed.", minutesPerHour-t.minute(), t.minute())
	} else {
		d.IllustrateLine(t.toClock().HighlightHand(diagram.HourHand)).AddSolutionLine("Write the minutes that have passed with two digits: {%02d}.", t.minute())
	}
	return addBuggyTimes(d, t.listPastToErrors(false), timeOfDay.formatDigits).IllustrateLine(t.buildCountedClock(t.minute())).
		AddSolutionLine("The time is %s.", t.formatDigits()).IllustrateLine(diagram.NewDigitalClock(t.formatDigits()))
}
