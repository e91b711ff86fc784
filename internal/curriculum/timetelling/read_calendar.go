package timetelling

import (
	"fmt"
	"strconv"
	"time"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineReadCalendar() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "read-calendar", Name: "Reading a calendar", Topic: item.Time, Year: 2,
		Description:    "Finds days and dates on a calendar, and counts the days from one date to another.",
		Prerequisites:  []item.SkillID{"count-to-hundred"},
		Codes:          generator.ParseCodes("AC9M2M03", "2.MD.B.6"),
		Misconceptions: []item.MisconceptionID{CountsStartDay, CountsCalendarRows},
		HomeActivity: "Circle today and a day that your child is looking forward to on a calendar. Hop a button from one to the other, and count " +
			"the sleeps. Ask what day of the week it will be, and what the date is one week from today.",
		GenerateLesson: generator.NewLesson(declareCalendarLesson),
	},
		generator.NewTemplate("weekday", "finding the day of the week for a date", generateWeekday),
		generator.NewTemplate("date", "finding a date such as the second Tuesday", generateDateOfWeekday),
		generator.NewTemplateFrom("until", "counting the days until a date", sampleDateSpan, dateSpan.generateDayCount),
		generator.NewTemplateFrom("later", "finding the date some days later", sampleDateSpan, dateSpan.generateLaterDate),
	)
}

func sampleCalendar(g *generator.Sampler) diagram.Calendar {
	return diagram.Calendar{Month: time.Month(g.SampleInt(1, 12)), FirstColumn: g.SampleInt(0, 4)}
}

func listWeekdays(columns ...int) []string { return formatEach(columns, diagram.FormatWeekday) }

// generateWeekday asks, at the highest level, about a date just after the month that is shown.
func generateWeekday(g *generator.Sampler) *generator.Draft {
	calendar := sampleCalendar(g)
	day := g.SelectByLevel(g.SampleInt(1, 14), g.SampleInt(15, 28), calendar.CountDays())
	_, column := calendar.LocateDay(day)
	month, extraCount := calendar.Month, g.SelectByLevel(0, 0, g.SampleInt(1, 2))
	date, shown := fmt.Sprintf("%d %s", day, month), calendar
	if extraCount > 0 {
		date = fmt.Sprintf("%d %s", extraCount, month%12+1)
	} else if g.Level == 1 {
		shown = calendar.Circle(day)
	}
	firstOption := g.SampleInt(-3, 0)
	columns := []int{column + extraCount}
	for offset := firstOption; offset < firstOption+4; offset++ {
		if offset != 0 {
			columns = append(columns, column+extraCount+offset+diagram.DaysPerWeek)
		}
	}
	days, weekday := calendar.ListColumn(column), diagram.FormatWeekday(column+extraCount)
	d := g.NewChoice(listWeekdays(columns...), "What day of the week is %s?", date).SetDiagram(shown).
		SetHint("Find %d. Slide your finger up to the top.", day).IllustrateHint(calendar.Circle(day)).
		SetScaffold(strconv.Itoa(days[0]), "Find %d. What is the first date in its column?", day).
		AddSolutionLine("Find %d. Go up its column.", day).IllustrateLine(calendar.Circle(day).ShadeDays(days...))
	if extraCount == 0 {
		return d.AddSolutionLine("The top says %s. %s is a %s.", weekday[:3], date, weekday).IllustrateLine(calendar.Circle(day).HighlightHeading(column))
	}
	return d.SetHint("%s ends on %d. The next day is 1 %s.", month, day, month%12+1).
		SetChoiceScaffold(listWeekdays(column, column+1, column+6), "What day of the week is %d %s?", day, month).
		AddSolutionLine("The last day of %s is a %s.", month, diagram.FormatWeekday(column)).IllustrateLine(calendar.Circle(day).HighlightHeading(column)).
		AddSolutionLine("Count on %s. %s is a %s.", english.FormatCount(extraCount, "day"), date, weekday).IllustrateLine(calendar.Circle(day).HighlightHeading(column + extraCount))
}

func generateDateOfWeekday(g *generator.Sampler) *generator.Draft {
	calendar, column, ordinal := sampleCalendar(g), g.SampleInt(0, 6), g.SampleInt(g.SelectByLevel(1, 2, 3), g.SelectByLevel(2, 3, 4))
	if g.Level > 1 && !g.SampleOneIn(4) {
		calendar.FirstColumn = g.SampleInt(2, 4)
		column = g.SampleInt(0, calendar.FirstColumn-1)
	}
	days, weekday, ordinalName := calendar.ListColumn(column), diagram.FormatWeekday(column), []string{"first", "second", "third", "fourth"}[ordinal-1]
	d := g.NewTyped(strconv.Itoa(days[ordinal-1]), "What date is the %s %s?", ordinalName, weekday).SetUnit(calendar.Month.String()).SetDiagram(calendar).
		SetHint("Find %s at the top. Its first date is under it.", weekday[:3]).IllustrateHint(calendar.HighlightHeading(column)).
		SetScaffold(strconv.Itoa(len(days)), "Look down the %s column. How many dates are in it?", weekday[:3])
	if ordinal > 1 {
		d.SetHint("Find %s at the top. Count %d dates down its column.", weekday[:3], ordinal).
			SetChoiceScaffold(formatEach([]int{days[0], days[0]%diagram.DaysPerWeek + 1, (days[0]+1)%diagram.DaysPerWeek + 1}, strconv.Itoa), "What date is the first %s?", weekday)
	}
	if rowDate := findDateInRow(calendar, column, ordinal); rowDate > 0 && rowDate != days[ordinal-1] {
		d.AddBuggyAnswer(CountsCalendarRows, strconv.Itoa(rowDate)).SetFeedback(CountsCalendarRows, "An empty box is not a %s. Count only the dates.", weekday)
	}
	return d.AddSolutionLine("Find the %s column.", weekday).IllustrateLine(calendar.HighlightHeading(column)).
		AddSolutionLine("Count down the dates. The %s is {%d} %s.", ordinalName, days[ordinal-1], calendar.Month).
		IllustrateLine(calendar.HighlightHeading(column).Count(days[:ordinal]...))
}

// dateSpan is two dates of one month.
type dateSpan struct {
	calendar   diagram.Calendar
	start, end int
}

func sampleDateSpan(g *generator.Sampler) dateSpan {
	calendar, dayCount := sampleCalendar(g), g.SampleInt(g.SelectByLevel(2, 4, 8), g.SelectByLevel(4, 7, 14))
	start := g.SampleMatching(1, calendar.CountDays()-dayCount, func(day int) bool {
		_, column := calendar.LocateDay(day)
		return g.Level > 1 || column+dayCount < diagram.DaysPerWeek
	})
	return dateSpan{calendar, start, start + dayCount}
}

// countDays circles the start of s, and numbers dayCount days from firstDay.
func (s dateSpan) countDays(firstDay, dayCount int) diagram.Calendar {
	days := make([]int, dayCount)
	for index := range days {
		days[index] = firstDay + index
	}
	return s.calendar.Circle(s.start).Count(days...)
}

// explainFirstHop adds the help that both directions of counting start with.
func (s dateSpan) explainFirstHop(d *generator.Draft) *generator.Draft {
	return d.SetHint("Put your finger on %d. Count each hop to the next day.", s.start).IllustrateHint(s.countDays(s.start+1, 1)).
		SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("%d %s", s.start+1, s.calendar.Month), fmt.Sprintf("%d %s", s.start, s.calendar.Month)),
			"Start on %d. Where are you after 1 hop?", s.start).
		SetFeedback(CountsStartDay, "Do not count %d. No days have gone by yet.", s.start).
		AddSolutionLine("Start on %d. The first hop lands on {%d}.", s.start, s.start+1).IllustrateLine(s.countDays(s.start+1, 1))
}

func (s dateSpan) generateDayCount(g *generator.Sampler) *generator.Draft {
	dayCount, shown := s.end-s.start, s.calendar.Circle(s.start)
	if g.Level < item.MaxLevel {
		shown = shown.Circle(s.end)
	}
	d := g.NewTyped(strconv.Itoa(dayCount), "It is %d %s. How many days until %d %[2]s?", s.start, s.calendar.Month, s.end).SetUnit("days").SetDiagram(shown).
		AddBuggyAnswer(CountsStartDay, strconv.Itoa(countStartDay(s.start, s.end)))
	return s.explainFirstHop(d).AddSolutionLine("Hop on to %d. That is {%d} days.", s.end, dayCount).IllustrateLine(s.countDays(s.start+1, dayCount))
}

func (s dateSpan) generateLaterDate(g *generator.Sampler) *generator.Draft {
	dayCount := s.end - s.start
	d := g.NewTyped(strconv.Itoa(s.end), "What date is %d days after %d %s?", dayCount, s.start, s.calendar.Month).SetUnit(s.calendar.Month.String()).
		SetDiagram(s.calendar.Circle(s.start)).AddBuggyAnswer(CountsStartDay, strconv.Itoa(countOnFromStartDay(s.start, dayCount)))
	return s.explainFirstHop(d).AddSolutionLine("After %d hops you are on {%d} %s.", dayCount, s.end, s.calendar.Month).IllustrateLine(s.countDays(s.start+1, dayCount))
}

func declareCalendarLesson(l *generator.LessonDraft) {
	calendar, day := sampleCalendar(l.Sampler), l.SampleInt(8, 14)
	_, column := calendar.LocateDay(day)
	monday, weekday := calendar.ListColumn(0)[1], diagram.FormatWeekday(column)
	l.AddMeaning("A calendar shows the days of a month.").
		Explore("Tap to see each part.",
			generator.NewView("A day", calendar.Circle(day), "Each box is one day. This is %d %s.", day, calendar.Month),
			generator.NewView("A week", dateSpan{calendar: calendar, start: monday}.countDays(monday, diagram.DaysPerWeek), "A row is one week: 7 days."),
			generator.NewView("A column", calendar.HighlightHeading(column).ShadeDays(calendar.ListColumn(column)...), "All these days are %ss.", weekday)).
		AddLine("The number is the date. The top names the day.").
		Ask(generateWeekday).
		AddLine("Go up from a date to find its day.")
	l.AddWorkedExample(sampleDateSpan(l.Sampler).generateDayCount)

	shown := sampleDateSpan(l.Sampler)
	dayCount := shown.end - shown.start
	l.AddMisconception(CountsStartDay, "Today is the circled day. How many days until %d %s?", shown.end, shown.calendar.Month).
		Contrast(
			generator.NewClaim(shown.countDays(shown.start+1, dayCount), "I counted the hops. It is %d days.", dayCount),
			generator.NewClaim(shown.countDays(shown.start, dayCount+1), "I counted today too. It is %d days.", countStartDay(shown.start, shown.end))).
		AddLine("Tomorrow is 1 day away. So do not count today.")
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleDateSpan(g).generateLaterDate(g) }, 1)
	l.Level = 2
	l.AddFadedExample(func(g *generator.Sampler) *generator.Draft { return sampleDateSpan(g).generateDayCount(g) }, 2)
}
