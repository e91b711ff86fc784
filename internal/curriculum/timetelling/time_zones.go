package timetelling

import (
	"cmp"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineTimeZones() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "time-zones", Name: "Time zones", Topic: item.Time, Year: 8,
		Description:    "Uses UTC offsets to find the time and day in another city, and the length and arrival time of a flight.",
		Prerequisites:  []item.SkillID{"timetables", "subtract-integers"},
		Codes:          generator.ParseCodes("AC9M8M04", "7.NS.A.3"),
		Misconceptions: []item.MisconceptionID{ReversesZoneShift, IgnoresTimeZones},
		HomeActivity: "Add three cities to a phone's world clock, and note how far ahead or behind each one is. Cover the screen. Work out when you " +
			"could ring someone in each city while you are both awake, and what day it is there. Then check.",
		GenerateLesson: generator.NewLesson(declareTimeZonesLesson),
	},
		generator.NewTemplateFrom("convert", "finding the time in another zone", sampleCityPair, cityPair.generateLocalTime),
		generator.NewTemplateFrom("day", "finding the day as well as the time", sampleCityPair, cityPair.generateLocalDay).AtLevels(2, 3),
		generator.NewTemplateFrom("arrival", "finding when a flight lands", sampleFlight, flight.generateLandingTime),
		generator.NewTemplateFrom("flight", "finding how long a flight takes", sampleFlight, flight.generateFlightTime).AtLevels(2, 3),
	)
}

// city has its offset from UTC in July, in tenths of an hour.
type city struct {
	name   string
	offset int
}

var (
	perth, darwin, adelaide     = city{"Perth", 80}, city{"Darwin", 95}, city{"Adelaide", 95}
	sydney, melbourne, brisbane = city{"Sydney", 100}, city{"Melbourne", 100}, city{"Brisbane", 100}
	auckland, singapore, tokyo  = city{"Auckland", 120}, city{"Singapore", 80}, city{"Tokyo", 90}
	bangkok, delhi, dubai       = city{"Bangkok", 70}, city{"Delhi", 55}, city{"Dubai", 40}
	london, newYork, losAngeles = city{"London", 10}, city{"New York", -40}, city{"Los Angeles", -70}
	honolulu, johannesburg      = city{"Honolulu", -100}, city{"Johannesburg", 20}
)

func formatTenths(tenths int) string { return generator.FormatDecimal(tenths, 1) }

func (c city) formatOffset() string {
	return strings.Replace("UTC+"+formatTenths(c.offset), "+−", "−", 1)
}

// cityPair converts a time in from to one in to.
type cityPair struct{ from, to city }

// sampleCityPair differs by whole hours at level 1, may differ by half hours at level 2, and crosses UTC at level 3.
func sampleCityPair(g *generator.Sampler) cityPair {
	for {
		home := g.Pick(g.SelectByLevel([]city{perth, sydney, melbourne, brisbane}, []city{perth, darwin, adelaide, sydney}, []city{perth, adelaide, melbourne, brisbane})...)
		other := g.Pick(g.SelectByLevel([]city{perth, auckland, singapore, tokyo, bangkok}, []city{brisbane, auckland, delhi, dubai, london}, []city{newYork, losAngeles, honolulu})...)
		if pair := g.Shuffle(home, other); home.offset != other.offset {
			return cityPair{pair[0], pair[1]}
		}
	}
}

// shift is the number of minutes to add to a time in from.
func (p cityPair) shift() int { return (p.to.offset - p.from.offset) * minutesPerHour / 10 }

func (p cityPair) formatShift() string { return formatDuration(max(p.shift(), -p.shift())) }

func (p cityPair) buildTable() *diagram.Table {
	return diagram.NewTable("City|Time zone in July").AddRow("%s|%s", p.from.name, p.from.formatOffset()).AddRow("%s|%s", p.to.name, p.to.formatOffset())
}

// buildOffsetLine shows a jump from one offset to the other, and UTC if it is between them.
func (p cityPair) buildOffsetLine() diagram.JumpLine {
	line := diagram.NewOpenLine(p.from.offset, p.to.offset)
	if p.from.offset*p.to.offset < 0 {
		line = diagram.NewOpenLine(0, p.from.offset, p.to.offset).MarkAs(0, "UTC", diagram.Blank)
	}
	return line.AsDecimals(1).
		MarkAs(p.from.offset, p.from.name+" "+strings.TrimPrefix(p.from.formatOffset(), "UTC"), diagram.Primary).
		MarkAs(p.to.offset, p.to.name+" "+strings.TrimPrefix(p.to.formatOffset(), "UTC"), diagram.Secondary).
		JumpAs(p.from.offset, p.to.offset, p.formatShift())
}

// formatDayChange returns a sentence suffix that names the day of t, or "" if t is within the starting day.
func formatDayChange(t timeOfDay) string {
	switch {
	case t < 0:
		return ", on the day before"
	case t >= fullDay:
		return ", on the next day"
	}
	return ""
}

// explainShift adds help that finds the time difference, and applies it to given, which is a time in p.from.
func (p cityPair) explainShift(d *generator.Draft, given timeOfDay) *generator.Draft {
	high, low, isAhead := max(p.from.offset, p.to.offset), min(p.from.offset, p.to.offset), p.shift() > 0
	lowText := formatTenths(low)
	if low < 0 {
		lowText = "(" + lowText + ")"
	}
	converted := given.add(p.shift())
	return d.SetDiagram(p.buildTable()).
		SetHint("Find the difference between %s and %s. The city with the greater offset has the later time.", p.from.formatOffset(), p.to.formatOffset()).
		SetScaffold(formatTenths(high-low), "How many hours apart are the clocks in %s and %s?", p.from.name, p.to.name).
		SetFeedback(ReversesZoneShift, "Compare %s with %s. Are the clocks in %s ahead or behind?", p.to.formatOffset(), p.from.formatOffset(), p.to.name).
		SetFeedback(IgnoresTimeZones, "The clocks in %s and %s show different times. Allow for that too.", p.from.name, p.to.name).
		AddSolutionLine("The offsets differ by %s − %s = {%s} %s.", formatTenths(high), lowText, formatTenths(high-low), orderOptions(high-low == 10, "hour", "hours")[0]).IllustrateLine(p.buildOffsetLine()).
		AddSolutionLine("%s is %s, so %s %s.", p.to.name, orderOptions(isAhead, "ahead", "behind")[0], formatChoiceBlank(isAhead, "add", "subtract"), p.formatShift()).
		IllustrateLine(addTimeJump(newTimeline(false, given, converted).Mark(int(given)).Hide(int(converted)), given, converted)).
		AddSolutionLine("%s in %s is {%s in %s%s.", given, p.from.name, strings.Replace(converted.String(), ":", "}:", 1), p.to.name, formatDayChange(converted)).
		IllustrateLine(addTimeJump(newTimeline(false, given, converted).Mark(int(given)).Highlight(int(converted)), given, converted))
}

func (p cityPair) generateLocalTime(g *generator.Sampler) *generator.Draft {
	given := newTime(g.SampleInt(7, 21), 15*g.SampleInt(0, 3))
	converted := given.add(p.shift())
	if g.Level < item.MaxLevel && (converted <= 0 || converted >= fullDay) {
		return nil
	}
	d := g.NewTyped(converted.String(), "It is %s in %s. What time is it in %s?", given, p.from.name, p.to.name).SetFormat(answer.TwelveHourFormat)
	return p.explainShift(d.AddBuggyAnswer(ReversesZoneShift, reverseZoneShift(converted, p.shift()).String()), given)
}

// generateLocalDay crosses midnight in most samples.
func (p cityPair) generateLocalDay(g *generator.Sampler) *generator.Draft {
	given, weekday := newTime(g.SampleInt(5, 23), g.Pick(0, 30)), g.SampleInt(2, 8)
	converted := given.add(p.shift())
	isSameDay := converted > 0 && converted < fullDay
	if converted.minutesToday() == 0 || isSameDay && !g.SampleOneIn(6) {
		return nil
	}
	format := func(t timeOfDay) string {
		return t.String() + " on " + diagram.FormatWeekday(weekday+(int(t)-t.minutesToday())/fullDay)
	}
	reversed := reverseZoneShift(converted, p.shift())
	dayShift := -cmp.Compare(p.shift(), 0) * fullDay
	d := g.NewChoice(formatEach([]timeOfDay{converted, converted.add(dayShift), reversed, reversed.add(-dayShift)}, format), "It is %s in %s. What is the time and day in %s?", format(given), p.from.name, p.to.name).
		AddBuggyAnswer(ReversesZoneShift, format(reversed))
	if p.explainShift(d, given); isSameDay {
		return d.AddSolutionLine("That does not cross midnight, so it is %s.", format(converted))
	}
	return d.AddSolutionLine("That crosses midnight, so it is %s.", format(converted))
}

// flight leaves from at departure, local time, and takes minutes.
type flight struct {
	cityPair
	departure timeOfDay
	minutes   int
}

// flightsByLevel has each route's usual length.
var flightsByLevel = [item.MaxLevel][]flight{
	{{cityPair{perth, sydney}, 0, 270}, {cityPair{sydney, auckland}, 0, 180}, {cityPair{perth, melbourne}, 0, 240}, {cityPair{brisbane, singapore}, 0, 480}},
	{{cityPair{perth, adelaide}, 0, 180}, {cityPair{darwin, sydney}, 0, 270}, {cityPair{darwin, singapore}, 0, 285}, {cityPair{brisbane, tokyo}, 0, 540}},
	{{cityPair{perth, dubai}, 0, 660}, {cityPair{melbourne, delhi}, 0, 750}, {cityPair{perth, johannesburg}, 0, 630}, {cityPair{sydney, honolulu}, 0, 600}},
}

func sampleFlight(g *generator.Sampler) flight {
	f := g.Pick(flightsByLevel[g.Level-1]...)
	if g.SampleOneIn(2) {
		f.from, f.to = f.to, f.from
	}
	f.departure = newTime(g.SampleInt(6, 12), g.SelectByLevel(30*g.SampleInt(0, 1), 15*g.SampleInt(0, 3), 5*g.SampleInt(0, 11)))
	f.minutes += g.SelectByLevel(0, 15*g.SampleInt(-1, 1), 5*g.SampleInt(-4, 4))
	return f
}

// landing is the local time of arrival, counted from the midnight before the local day of departure.
func (f flight) landing() timeOfDay { return f.departure.add(f.shift() + f.minutes) }

func (f flight) generateLandingTime(g *generator.Sampler) *generator.Draft {
	d := g.NewTyped(f.landing().String(), "A flight leaves %s at %s and takes %s. What is the local time in %s when it lands?", f.from.name, f.departure, formatDuration(f.minutes), f.to.name).
		SetFormat(answer.TwelveHourFormat).
		AddBuggyAnswer(ReversesZoneShift, reverseZoneShift(f.landing(), f.shift()).String()).AddBuggyAnswer(IgnoresTimeZones, omitZoneShift(f.landing(), f.shift()).String())
	start := f.departure.add(f.shift())
	return f.explainShift(d, f.departure).AddSolutionLine("Add the flight of %s. It lands at %s%s.", formatDuration(f.minutes), f.landing(), formatDayChange(f.landing())).
		IllustrateLine(addTimeJump(newTimeline(false, start, f.landing()).Highlight(int(f.landing())), start, f.landing()))
}

func (f flight) generateFlightTime(g *generator.Sampler) *generator.Draft {
	start, landing := f.departure.add(f.shift()), f.landing()
	if landing <= f.departure || landing >= fullDay {
		return nil
	}
	d := g.NewTyped(formatDuration(f.minutes), "A flight leaves %s at %s and lands in %s at %s that day. Both are local times. How long is the flight?", f.from.name, f.departure, f.to.name, landing).
		SetFormat(answer.DurationFormat).AddBuggyAnswer(IgnoresTimeZones, formatDuration(int(landing-omitZoneShift(start, f.shift()))))
	if reversed := int(landing - reverseZoneShift(start, f.shift())); reversed > 0 {
		d.AddBuggyAnswer(ReversesZoneShift, formatDuration(reversed))
	}
	return f.explainShift(d, f.departure).AddSolutionLine("Both times are now %s times. From %s to %s is %s.", f.to.name, start, landing, formatDuration(f.minutes)).
		IllustrateLine(addTimeJump(newTimeline(false, start, landing), start, landing))
}
