package timetelling

import (
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineUnitsOfTime() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "units-of-time", Name: "Seconds, minutes, hours and days", Topic: item.Time, Year: 3,
		Description:    "Chooses a sensible unit of time, changes between units, and compares how long things take.",
		Prerequisites:  []item.SkillID{"oclock-and-half-past", "read-calendar", "add-mentally"},
		Codes:          generator.ParseCodes("AC9M3M03", "4.MD.A.1"),
		Misconceptions: []item.MisconceptionID{TradesTimeInHundreds, ComparesTimeNumbers},
		HomeActivity: "Have your child shut their eyes and say when they think a minute is up, while you time it. Then guess and time jobs such as " +
			"putting on shoes or setting the table. When one takes over 60 seconds, say it in minutes and seconds too.",
		GenerateLesson: generator.NewLesson(declareUnitsOfTimeLesson),
	},
		generator.NewTemplate("estimate", "choosing a sensible unit of time", generateSensibleTimeUnit).AtLevels(1, 2),
		generator.NewTemplateFrom("smaller", "changing to a smaller unit of time", sampleMixedDuration, mixedDuration.generateTotal),
		generator.NewTemplateFrom("left-over", "taking out whole hours, minutes or days", sampleMixedDuration, mixedDuration.generateLeftOver).AtLevels(2, 3),
		generator.NewTemplate("order", "comparing times in different units", generateDurationOrder),
	)
}

// timeUnitPair is a unit of time, and the factor smaller ones that make it.
type timeUnitPair struct {
	large, small string
	factor       int
}

var (
	minuteInSeconds = timeUnitPair{"minute", "second", 60}
	hourInMinutes   = timeUnitPair{"hour", "minute", 60}
	dayInHours      = timeUnitPair{"day", "hour", 24}
	weekInDays      = timeUnitPair{"week", "day", 7}
)

// mixedDuration is largeCount large units and smallCount small ones, which make less than a large one.
type mixedDuration struct {
	timeUnitPair
	largeCount, smallCount int
}

func sampleMixedDuration(g *generator.Sampler) mixedDuration {
	pair := g.Pick(minuteInSeconds, hourInMinutes, hourInMinutes, dayInHours, weekInDays)
	m := mixedDuration{timeUnitPair: pair, largeCount: g.SelectByLevel(g.SampleInt(2, 4), 1, g.SampleInt(2, 3))}
	switch {
	case g.Level == 1:
	case pair.factor == 60:
		m.smallCount = 5 * g.SampleInt(3, 11)
	default:
		m.smallCount = g.SampleInt(max(2, pair.factor/4), pair.factor-1)
	}
	return m
}

func (m mixedDuration) total() int { return m.largeCount*m.factor + m.smallCount }

func (m mixedDuration) String() string {
	if m.smallCount == 0 {
		return english.FormatCount(m.largeCount, m.large)
	}
	return english.FormatCount(m.largeCount, m.large) + " and " + english.FormatCount(m.smallCount, m.small)
}

// buildBar labels each large unit with largeLabel, what is left with smallLabel, and the whole bar with total.
func (m mixedDuration) buildBar(largeLabel, smallLabel, total string) *diagram.BarModel {
	bar := diagram.NewBarModel("").AddUnits(m.largeCount, m.factor, largeLabel, diagram.Primary)
	if m.smallCount > 0 {
		bar = bar.AddPart(m.smallCount, smallLabel, diagram.Secondary)
	}
	return bar.WithTotal(total)
}

// buildCountedBar is buildBar with each part as a number of small units.
func (m mixedDuration) buildCountedBar(total string) *diagram.BarModel {
	return m.buildBar(strconv.Itoa(m.factor), strconv.Itoa(m.smallCount), total)
}

// explainFactor adds the first step of a conversion, which is the size of the large unit.
func (m mixedDuration) explainFactor(d *generator.Draft, firstBar diagram.Source) *generator.Draft {
	return d.SetScaffold(strconv.Itoa(m.factor), "How many %ss are in 1 %s?", m.small, m.large).
		SetFeedback(TradesTimeInHundreds, "Time does not go in hundreds. How many %ss make 1 %s?", m.small, m.large).
		AddSolutionLine("1 %s is {%d} %ss.", m.large, m.factor, m.small).IllustrateLine(firstBar)
}

func (m mixedDuration) generateTotal(g *generator.Sampler) *generator.Draft {
	terms := slices.Repeat([]string{strconv.Itoa(m.factor)}, m.largeCount)
	if m.smallCount > 0 {
		terms = append(terms, strconv.Itoa(m.smallCount))
	}
	d := g.NewTyped(strconv.Itoa(m.total()), "How many %ss are in %s?", m.small, m).SetUnit(m.small+"s").
		SetModel(m.buildBar("1 "+m.large, english.FormatCount(m.smallCount, m.small), "? "+m.small+"s")).
		SetHint("Change %s into %ss. Think how many make one %s.", english.FormatCount(m.largeCount, m.large), m.small, m.large)
	if m.factor == 60 {
		d.AddBuggyAnswer(TradesTimeInHundreds, strconv.Itoa(tradeInHundreds(m.largeCount, m.smallCount)))
	}
	return m.explainFactor(d, m.buildCountedBar("? "+m.small+"s")).
		AddSolutionLine("%s = {%d} %ss.", strings.Join(terms, " + "), m.total(), m.small).IllustrateLine(m.buildCountedBar(english.FormatCount(m.total(), m.small)))
}

func (m mixedDuration) generateLeftOver(g *generator.Sampler) *generator.Draft {
	total, large := english.FormatCount(m.total(), m.small), english.FormatCount(m.largeCount, m.large)
	d := g.NewTyped(strconv.Itoa(m.smallCount), "%s is %s and how many %ss?", total, large, m.small).SetUnit(m.small+"s").
		SetModel(m.buildBar("1 "+m.large, diagram.Unknown, total)).
		SetHint("Change %s into %ss. Take that from %d.", large, m.small, m.total())
	if leftOver := m.total() - tradeInHundreds(m.largeCount, 0); leftOver >= 0 {
		d.AddBuggyAnswer(TradesTimeInHundreds, strconv.Itoa(leftOver))
	}
	return m.explainFactor(d, m.buildBar(strconv.Itoa(m.factor), diagram.Unknown, total)).
		AddSolutionLine("%d%s = {%d} %ss are left.", m.total(), strings.Repeat(" − "+strconv.Itoa(m.factor), m.largeCount), m.smallCount, m.small).
		IllustrateLine(m.buildCountedBar(total))
}

// namedDuration is count of unit. size is its length in the smaller unit of the question.
type namedDuration struct {
	count int
	unit  string
	size  int
}

func (n namedDuration) String() string { return english.FormatCount(n.count, n.unit) }

func generateDurationOrder(g *generator.Sampler) *generator.Draft {
	pair := g.Pick(minuteInSeconds, hourInMinutes, dayInHours, weekInDays)
	largeCount, step := g.SelectByLevel(1, 2, g.SampleInt(2, 3)), max(1, pair.factor/12)
	large := namedDuration{largeCount, pair.large, largeCount * pair.factor}
	durations := []namedDuration{large}
	if g.Level == item.MaxLevel {
		durations = append(durations, namedDuration{1, pair.large, pair.factor})
	}
	for _, offset := range g.SampleDistinct(2, -4, 6) {
		size := large.size + step*offset
		durations = append(durations, namedDuration{size, pair.small, size})
	}
	table := diagram.NewTable("Time|In " + pair.small + "s")
	for _, duration := range g.Shuffle(durations...) {
		table = table.AddRow("%s|%d", duration, duration.size)
	}
	slices.SortFunc(durations, func(a, b namedDuration) int { return a.size - b.size })
	if len(slices.CompactFunc(slices.Clone(durations), func(a, b namedDuration) bool { return a.size == b.size })) < len(durations) {
		return nil
	}
	d := g.NewOrder(generator.FormatStringers(durations), "Put these in order, from shortest to longest.").
		SetModel(diagram.NewTable("").AddRow("1 %s|%d %ss", pair.large, pair.factor, pair.small))
	return d.AddBuggyAnswer(ComparesTimeNumbers, strings.Join(generator.FormatStringers(sortByNumberAlone(durations)), item.PartSeparator)).
		SetFeedback(ComparesTimeNumbers, "%s has a small number, but %ss are much longer than %ss.", large, pair.large, pair.small).
		SetHint("Change %s into %ss, so that all the units match.", large, pair.small).
		SetScaffold(strconv.Itoa(large.size), "How many %ss are in %s?", pair.small, large).
		AddSolutionLine("Use one unit for all. %s is {%d} %ss.", large, large.size, pair.small).IllustrateLine(table).
		AddSolutionLine("From shortest to longest: %s.", d.Key())
}
