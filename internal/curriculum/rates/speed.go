package rates

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

const minutesPerHour = 60

func defineSpeedDistanceTime() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "speed-distance-time", Name: "Speed, distance and time", Topic: item.Rates, Year: 8,
		Description:    "Finds a speed, a distance or a time from the other two, and the average speed of a whole journey.",
		Prerequisites:  []item.SkillID{"unit-rates", "divide-by-decimals", "line-graphs"},
		Codes:          generator.ParseCodes("AC9M8M05", "6.RP.A.3.b", "7.RP.A.1"),
		Misconceptions: []item.MisconceptionID{InvertsRate, SwapsOperation, MinutesAsDecimal, AveragesRates},
		HomeActivity: "Pace out about 20 metres. Time each other walking it, then jogging it. Work out each speed in metres per second. " +
			"How long would 1 kilometre take at your walking speed?",
		GenerateLesson: generator.NewLesson(declareSpeedLesson),
	},
		generator.NewTemplate("speed", "finding a speed", generateSpeed),
		generator.NewTemplate("distance", "finding a distance", generateDistance),
		generator.NewTemplate("time", "finding a travel time", generateTravelTime),
		generator.NewTemplate("average", "average speed over a whole journey", generateAverageSpeed),
	)
}

// traveller has a whole speed from low to high.
type traveller struct {
	name      string
	low, high int
}

var (
	vehicles = []traveller{{"cyclist", 12, 28}, {"coach", 60, 95}, {"train", 70, 120}, {"ferry", 20, 40}, {"truck", 55, 90}, {"yacht", 8, 16}}
	animals  = []traveller{{"kangaroo", 6, 12}, {"dolphin", 4, 9}, {"kelpie", 5, 11}, {"horse", 7, 15}}
)

// journey is travel at a constant speed for duration.
type journey struct {
	rate
	travellerName, speedUnit string
	duration                 int
	// usesMinutes is set if the question gives or asks for the duration in minutes.
	usesMinutes bool
}

// sampleJourney returns a journey of a whole distance. Its duration is whole at level 1, and ends in a half at level 2.
func sampleJourney(g *generator.Sampler) journey {
	if g.Level == 1 && g.SampleOneIn(3) {
		animal := g.Pick(animals...)
		return journey{rate{metres, seconds, g.SampleInt(animal.low, animal.high) * one}, animal.name, "m/s", g.SampleInt(3, 8) * one, false}
	}
	vehicle := g.Pick(vehicles...)
	duration := g.SelectByLevel(g.SampleInt(3, 6)*one, g.SampleInt(1, 4)*one+50, g.Pick(20, 25, 40, 75, 120, 125, 150, 175, 225, 250))
	speed := g.SampleMatching(vehicle.low, vehicle.high, func(n int) bool { return n*duration%one == 0 })
	return journey{rate{kilometres, hours, speed * one}, vehicle.name, "km/h", duration, g.Level == item.MaxLevel}
}

func (j journey) countMinutes() int { return j.duration * minutesPerHour / one }

func (j journey) formatSpeed() string { return formatNumber(j.unitAmount) + " " + j.speedUnit }

func (j journey) formatDuration() string {
	if !j.usesMinutes {
		return j.formatCount(j.duration)
	}
	minuteText := minutes.formatQuantity(j.countMinutes() % minutesPerHour * one)
	if j.duration < one {
		return minuteText
	}
	return hours.formatQuantity(j.duration/one*one) + " " + minuteText
}

// explainConversion adds the solution line that converts the duration to hours, if it is given in minutes.
func (j journey) explainConversion(d *generator.Draft) *generator.Draft {
	if !j.usesMinutes {
		return d
	}
	clock := rate{minutes, hours, minutesPerHour * one}
	return d.AddSolutionLine("Write %s in hours: %d ÷ 60 = {%s}.", j.formatMinuteTotal(), j.countMinutes(), formatNumber(j.duration)).IllustrateLine(clock.buildProportion(one, j.duration))
}

func (j journey) formatMinuteTotal() string {
	if j.duration < one {
		return j.formatDuration()
	}
	return fmt.Sprintf("%s, or %d minutes,", j.formatDuration(), j.countMinutes())
}

// setConversionHelp makes converting the duration the first step, if it is given in minutes. buggyAnswer is that of
// MinutesAsDecimal.
func (j journey) setConversionHelp(d *generator.Draft, buggyAnswer float64) *generator.Draft {
	if !j.usesMinutes {
		return d
	}
	return d.AddBuggyAnswer(MinutesAsDecimal, kilometres.formatBuggyAnswer(buggyAnswer)).
		SetFeedback(MinutesAsDecimal, "%s is not %s hours, because an hour has 60 minutes. Divide the minutes by 60.", j.formatDuration(), formatNumber(readMinutesAsDecimal(j.countMinutes()))).
		SetHint("Speed in km/h uses hours. First write %s in hours, by dividing the minutes by 60.", j.formatDuration()).
		SetScaffold(formatNumber(j.duration), "Write %s in hours, as a decimal.", j.formatDuration())
}

func generateSpeed(g *generator.Sampler) *generator.Draft {
	j := sampleJourney(g)
	d := g.NewTyped(formatNumber(j.unitAmount), "A %s travels %s in %s. What is the average speed in %s?", j.travellerName, j.formatAmount(j.duration), j.formatDuration(), j.speedUnit).SetUnit(j.speedUnit)
	j.explainUnitAmount(j.explainConversion(d), j.duration, "So the average speed is "+j.formatSpeed()+".")
	return j.setConversionHelp(d, float64(j.computeAmount(j.duration))/float64(readMinutesAsDecimal(j.countMinutes())))
}

func generateDistance(g *generator.Sampler) *generator.Draft {
	j := sampleJourney(g)
	d := j.amountUnit.newQuestion(g, j.computeAmount(j.duration), "A %s travels at %s for %s. What distance is covered?", j.travellerName, j.formatSpeed(), j.formatDuration())
	j.explainAmount(j.explainConversion(d), j.duration).AddSolutionLine("So the %s travels %s.", j.travellerName, j.formatAmount(j.duration))
	return j.setConversionHelp(d, float64(j.computeAmount(readMinutesAsDecimal(j.countMinutes())))/one)
}

func generateTravelTime(g *generator.Sampler) *generator.Draft {
	const prompt = "A %s travels %s at %s. How many %s does that take?"
	j := sampleJourney(g)
	distance := j.formatAmount(j.duration)
	if !j.usesMinutes {
		d := j.countUnit.newQuestion(g, j.duration, prompt, j.travellerName, distance, j.formatSpeed(), j.countUnit.plural).
			AddBuggyAnswer(InvertsRate, j.countUnit.formatBuggyAnswer(computeInvertedRate(j.computeAmount(j.duration), j.unitAmount))).
			SetFeedback(InvertsRate, "One %s covers only %s, so %s must take longer. Check the order of your division.", j.countUnit.singular, j.formatAmount(one), distance)
		return j.explainCount(j.addCountBuggyAnswers(d, j.duration), j.duration).AddSolutionLine("So it takes %s.", j.formatDuration())
	}
	d := minutes.newQuestion(g, j.countMinutes()*one, prompt, j.travellerName, distance, j.formatSpeed(), minutes.plural).
		AddBuggyAnswer(MinutesAsDecimal, generator.FormatWholeNumber(readDecimalAsMinutes(j.duration))).
		SetFeedback(MinutesAsDecimal, "In %s, the digits after the point are not minutes. Multiply the hours by 60.", j.formatCount(j.duration))
	return j.explainCount(d, j.duration).
		SetHint("First find the time in hours: divide %s by the %s covered in each hour.", distance, j.formatAmount(one)).
		SetScaffold(formatNumber(j.duration), "How many hours does %s take at %s? Give a decimal.", distance, j.formatSpeed()).
		AddSolutionLine("Change hours to minutes: %s × 60 = {%d} minutes.", formatNumber(j.duration), j.countMinutes())
}
