package timetelling

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// buildZoneClocks shows the clocks of p at the moment when it is given in p.from, and claimed in p.to.
func (p cityPair) buildZoneClocks(given, claimed timeOfDay) diagram.Source {
	return diagram.NewSideBySide(diagram.NewDigitalClock(given.String()), diagram.NewDigitalClock(claimed.String())).
		WithCaptions(p.from.name+", "+p.from.formatOffset(), p.to.name+", "+p.to.formatOffset())
}

func declareTimeZonesLesson(l *generator.LessonDraft) {
	utc, moment := city{name: "Reference"}, newTime(l.SampleInt(6, 9), 0)
	var views []item.ModelView
	for _, c := range []city{perth, sydney, auckland, newYork} {
		p := cityPair{utc, c}
		views = append(views, generator.NewView(c.name, p.buildZoneClocks(moment, moment.add(p.shift())),
			"%s is %s longitude 0°. Its clocks are %s %s UTC.", c.name, orderOptions(c.offset > 0, "east of", "west of")[0], p.formatShift(), orderOptions(c.offset > 0, "ahead of", "behind")[0]))
	}
	asked := sampleCityPair(l.Sampler)
	l.AddMeaning("The Earth turns, so the sun rises earlier in the east.").
		Explore("This is one moment in July. Compare each city with UTC, the world's reference time.", views...).
		AddLine("A time zone's offset says how many hours it is ahead of UTC, or behind it.").
		AddLine("An offset of +9.5 means 9 h 30 min ahead.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewChoice(orderOptions(asked.shift() > 0, asked.to.name, asked.from.name), "In which city do the clocks show a later time?").
				SetDiagram(asked.buildTable()).SetHint("The greater offset is further ahead.")
		}).
		AddLine("The greater offset has the later time. These clocks differ by %s.", asked.formatShift()).Illustrate(asked.buildOffsetLine())
	generateLocalTime := func(g *generator.Sampler) *generator.Draft { return sampleCityPair(g).generateLocalTime(g) }
	l.AddWorkedExample(generateLocalTime)

	shown, given := cityPair{l.Pick(sydney, melbourne, brisbane), perth}, newTime(l.SampleInt(15, 19), 0)
	correct := given.add(shown.shift())
	buggy := reverseZoneShift(correct, shown.shift())
	l.AddMisconception(ReversesZoneShift, "It is %s in %s (UTC+10). What is the time in Perth (UTC+8)?", given, shown.from.name).
		Contrast(
			generator.NewClaim(addTimeJump(newTimeline(false, given, correct), given, correct), "Perth is 2 hours behind. It is %s.", correct),
			generator.NewClaim(addTimeJump(newTimeline(false, given, buggy), given, buggy), "The difference is 2 hours, so I add. It is %s.", buggy)).
		AddLine("Perth is further west, and has the smaller offset. Its clocks show an earlier time.").
		AddLine("Decide which city is ahead before you add or subtract.")
	l.AddFadedExample(generateLocalTime, 1)
	l.AddFadedExample(sampleFlight(l.Sampler).generateLandingTime, 2)
}
