package timetelling

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// wordTime is a time on the hour, half hour or quarter hour, which a Year 2 pupil names in words.
type wordTime struct {
	timeOfDay
	// minuteStep is 30 or 15: the finest division of the hour that the skill uses.
	minuteStep int
}

// listPhrases returns the phrase for t's minutes, and then the others that its skill uses.
func (t wordTime) listPhrases() (phrases []string) {
	for minutes := 0; minutes < minutesPerHour; minutes += t.minuteStep {
		phrases = append(phrases, t.add(minutes).formatPhrase())
	}
	return phrases
}

// buildTurnClock highlights the long hand, and shades the part of the hour that the phrase names.
func (t wordTime) buildTurnClock() diagram.Clock {
	if t.isToHour() {
		return t.toClock().ShadeMinutes(t.minute(), minutesPerHour).HighlightHand(diagram.MinuteHand)
	}
	return t.toClock().ShadeMinutes(0, t.minute()).HighlightHand(diagram.MinuteHand)
}

// describeShortHand completes "The short hand is ...", up to the named hour.
func (t wordTime) describeShortHand() string {
	switch {
	case t.minute() == 0:
		return "on"
	case t.isToHour():
		return "on its way to"
	case t.minute() == 30:
		return "halfway past"
	}
	return "a little past"
}

// buggyTime is the time that a misconception gives, and the feedback on it.
type buggyTime struct {
	id       item.MisconceptionID
	time     timeOfDay
	feedback string
}

// listBuggyTimes returns the errors in naming a clock or, unless isNaming, in finding the clock for a name.
func (t wordTime) listBuggyTimes(isNaming bool) []buggyTime {
	swapStep := t.minuteStep
	if !isNaming {
		swapStep = 5
	}
	times := []buggyTime{{SwapsHands, swapHands(t.timeOfDay, swapStep), "The short hand tells the hour. Check which hand is short."}}
	switch {
	case t.minute() == 30 && isNaming:
		return append(times, buggyTime{ReadsComingHour, readNearestHour(t.timeOfDay), fmt.Sprintf("The short hand has not got to %d yet.", t.nextHour())})
	case t.minute() == 30:
		return append(times, buggyTime{ReadsComingHour, t.add(-minutesPerHour), fmt.Sprintf("The short hand must be past %d.", t.dialHour())})
	case t.minute() == 0:
		return times
	}
	times = append(times, buggyTime{SwapsPastAndTo, swapPastAndTo(t.timeOfDay), "Past is on the side with 3. To is on the side with 9."})
	if t.isToHour() {
		times = append(times, buggyTime{KeepsHourWithTo, keepHourWithTo(t.timeOfDay, isNaming), "Quarter to names the hour that is coming next."})
	}
	return times
}

// addBuggyTimes adds each of times to d, as format writes it.
func addBuggyTimes(d *generator.Draft, times []buggyTime, format func(timeOfDay) string) *generator.Draft {
	for _, buggy := range times {
		d.AddBuggyAnswer(buggy.id, format(buggy.time)).SetFeedback(buggy.id, "%s", buggy.feedback)
	}
	return d
}

// listNearTimes returns distractors that differ from t in its minutes, its hour or both.
func listNearTimes(t timeOfDay, minuteStep int) []timeOfDay {
	otherMinute := newTime(t.dayHour(), (t.minute()+minuteStep)%minutesPerHour)
	return []timeOfDay{otherMinute, otherMinute.add(minutesPerHour), t.add(minutesPerHour), t.add(-minutesPerHour), otherMinute.add(-minutesPerHour)}
}

// newClockChoice starts a choice among four clocks: key, then buggyTimes, then nearTimes. It returns key's letter too.
func newClockChoice(g *generator.Sampler, key timeOfDay, buggyTimes []buggyTime, nearTimes []timeOfDay, name string) (d *generator.Draft, letter string) {
	const clockCount = 4
	clocks := []diagram.Source{key.toClock().AsCompact()}
	for _, t := range slices.Concat(listTimes(buggyTimes), g.Shuffle(nearTimes...)) {
		if clock := t.toClock().AsCompact(); len(clocks) < clockCount && findClock(clocks, t) < 0 {
			clocks = append(clocks, clock)
		}
	}
	panels := g.ShufflePanels(clocks...)
	d = g.NewPanelChoice(panels, "Which clock shows %s?", name)
	for _, buggy := range buggyTimes {
		if index := findClock(clocks, buggy.time); index >= 0 {
			d.AddBuggyAnswer(buggy.id, panels.Letters[index]).SetFeedback(buggy.id, "%s", buggy.feedback)
		}
	}
	return d, panels.Letters[0]
}

func listTimes(buggyTimes []buggyTime) (times []timeOfDay) {
	for _, buggy := range buggyTimes {
		times = append(times, buggy.time)
	}
	return times
}

// findClock returns the index of the element of clocks that shows t, or −1.
func findClock(clocks []diagram.Source, t timeOfDay) int {
	return slices.IndexFunc(clocks, func(source diagram.Source) bool {
		clock, isClock := source.(diagram.Clock)
		return isClock && clock.Hour == t.dialHour() && clock.Minute == t.minute()
	})
}

func (t wordTime) newWordChoice(g *generator.Sampler, prompt string) *generator.Draft {
	return g.NewTyped(t.formatWords(), "%s", prompt).ConvertToChoice(4, formatEach(listNearTimes(t.timeOfDay, t.minuteStep), timeOfDay.formatWords)...)
}

func (t wordTime) generateReading(g *generator.Sampler) *generator.Draft {
	numeral := t.longHandNumeral()
	return addBuggyTimes(t.newWordChoice(g, "What time is it?"), t.listBuggyTimes(true), timeOfDay.formatWords).SetDiagram(t.toClock()).
		SetHint("Look at the long hand first. It is on %d.", numeral).IllustrateHint(t.buildTurnClock()).
		SetChoiceScaffold(t.listPhrases(), "The long hand is on %d. What does that mean?", numeral).
		AddSolutionLine("The long hand is on %d. That means {%s}.", numeral, strings.Join(t.listPhrases(), "|")).IllustrateLine(t.buildTurnClock()).
		AddSolutionLine("The short hand is %s {%d}.", t.describeShortHand(), t.namedHour()).IllustrateLine(t.toClock().HighlightHand(diagram.HourHand)).
		AddSolutionLine("It is %s.", t.formatWords())
}

// explainHands adds help that places the long hand, and then the short hand.
func (t wordTime) explainHands(d *generator.Draft) *generator.Draft {
	var numerals []string
	for minutes := 0; minutes < minutesPerHour; minutes += 15 {
		numerals = append(numerals, fmt.Sprintf("On %d", t.add(minutes).longHandNumeral()))
	}
	return d.SetHint("For %s, think about the long hand first.", t.formatWords()).
		SetChoiceScaffold(numerals, "Where is the long hand at %s?", t.formatWords()).
		AddSolutionLine("At %s, the long hand is on {%d}.", t.formatWords(), t.longHandNumeral()).IllustrateLine(t.buildTurnClock().HideHand(diagram.HourHand)).
		AddSolutionLine("The short hand is %s {%d}.", t.describeShortHand(), t.namedHour()).IllustrateLine(t.toClock().HighlightHand(diagram.HourHand))
}

func (t wordTime) generateClockChoice(g *generator.Sampler) *generator.Draft {
	d, letter := newClockChoice(g, t.timeOfDay, t.listBuggyTimes(false), listNearTimes(t.timeOfDay, t.minuteStep), t.formatWords())
	return t.explainHands(d).AddSolutionLine("Clock %s shows %s.", letter, t.formatWords())
}

// canBeSet reports whether t differs from the time that the hands start at.
func (t timeOfDay) canBeSet() bool { return t.minutesToday()%halfDay != 0 }

func (t wordTime) generateSetting(g *generator.Sampler) *generator.Draft {
	if !t.canBeSet() {
		return nil
	}
	d := g.NewClockSetting(t.formatDigits(), 5, "Make the clock show %s.", t.formatWords())
	return t.explainHands(addBuggyTimes(d, t.listBuggyTimes(false), timeOfDay.formatDigits)).
		AddSolutionLine("This is %s, or %s.", t.formatWords(), t.formatDigits())
}
