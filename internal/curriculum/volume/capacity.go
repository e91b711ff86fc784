package volume

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineVolumeAndCapacity() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "volume-and-capacity", Name: "Volume and capacity", Topic: item.Volume, Year: 8,
		Description:    "Links cubic units to millilitres and litres, and solves problems about tanks and pools.",
		Prerequisites:  []item.SkillID{"volume-of-prisms", "convert-mass-capacity", "decimals-powers-of-ten"},
		Codes:          generator.ParseCodes("AC9M8M02", "7.G.B.6"),
		Misconceptions: []item.MisconceptionID{ConvertsByHundred, VolumeIsLitres},
		HomeActivity: "Measure a milk carton or a lunch box in centimetres, and predict how many millilitres it holds. " +
			"Fill it from a measuring jug to check. How many would fill a cubic metre?",
		GenerateLesson: generator.NewLesson(declareVolumeAndCapacityLesson),
	},
		generator.NewTemplate("convert", "changing between cubic units and litres", generateCapacityConversion),
		generator.NewTemplate("tank", "finding how many litres a container holds", generateTankCapacity).WithWeight(2),
		generator.NewTemplate("depth", "finding the depth of water in a tank", generateWaterDepth),
		generator.NewTemplate("filling", "finding the time to fill a tank", generateFillingTime).AtLevels(2, 3),
	)
}

// unitConversion changes from one unit to another, which is 10^exponent times as many.
type unitConversion struct {
	from, to string
	exponent int
	// fact is the equality that it uses.
	fact string
}

const litreFact, cubicMetreFact = "1000 cm³ is 1 L", "1 m³ is 1000 L"

var (
	cubicCentimetresToLitres = unitConversion{"cm³", "L", -3, litreFact}
	litresToCubicCentimetres = unitConversion{"L", "cm³", 3, litreFact}
	cubicMetresToLitres      = unitConversion{"m³", "L", 3, cubicMetreFact}
	litresToCubicMetres      = unitConversion{"L", "m³", -3, cubicMetreFact}
)

// format returns the conversion of units ÷ 10^places.
func (c unitConversion) format(units, places int) string {
	return generator.FormatDecimal(units, places-c.exponent)
}

func (c unitConversion) operator() string {
	if c.exponent < 0 {
		return "÷"
	}
	return "×"
}

// addBuggyAnswers adds the answers of a pupil who converts units ÷ 10^places incorrectly.
func (c unitConversion) addBuggyAnswers(d *generator.Draft, units, places int) *generator.Draft {
	return d.AddBuggyAnswer(ConvertsByHundred, generator.FormatDecimal(units, places-convertByHundred(c.exponent))).
		AddBuggyAnswer(VolumeIsLitres, skipConversion(generator.FormatDecimal(units, places))).
		SetFeedback(ConvertsByHundred, "Check the factor. A litre fills a cube with 10 cm edges, and %s.", c.fact).
		SetFeedback(VolumeIsLitres, "That number is still in %s. It has to be changed to %s.", c.from, c.to)
}

// addLine adds the solution line that converts units ÷ 10^places.
func (c unitConversion) addLine(d *generator.Draft, units, places int) *generator.Draft {
	return d.AddSolutionLine("%s, so %s %s 1000 = {%s} %s.", c.fact, generator.FormatDecimal(units, places), c.operator(), c.format(units, places), c.to)
}

// buildUnitCube returns the cube on which the fact of c rests.
func (c unitConversion) buildUnitCube() diagram.MeasuredPrism {
	if c.fact == cubicMetreFact {
		return newBox(1, 1, 1, "m").WithNote("holds 1000 L")
	}
	return newBox(10, 10, 10, "cm").WithNote("holds 1 L")
}

func generateCapacityConversion(g *generator.Sampler) *generator.Draft {
	c := g.Pick(g.SelectByLevel(
		[]unitConversion{cubicCentimetresToLitres, litresToCubicCentimetres},
		[]unitConversion{cubicCentimetresToLitres, litresToCubicCentimetres, cubicMetresToLitres},
		[]unitConversion{cubicCentimetresToLitres, cubicMetresToLitres, litresToCubicMetres})...)
	// smallCount is the amount in the smaller unit.
	smallCount, places := g.SelectByLevel(1000*g.SampleInt(2, 25), 100*g.SampleNonRound(11, 95), 5*g.SampleInt(7, 195)), max(c.exponent, 0)
	amount, direction := generator.FormatDecimal(smallCount, places), generator.ListOptions("Multiply by 1000", "Divide by 1000")
	size, countBlank := "smaller", "{more|fewer}"
	if c.exponent < 0 {
		size, countBlank = "bigger", "{fewer|more}"
		slices.Reverse(direction)
	}
	d := g.NewTyped(c.format(smallCount, places), "Change %s %s to %s.", amount, c.from, c.to).SetUnit(c.to).SetModel(c.buildUnitCube()).
		SetHint("%s. Will %s %s be a bigger or a smaller number in %s?", c.fact, amount, c.from, c.to).
		SetChoiceScaffold(direction, "How do you change %s to %s?", c.from, c.to).
		AddSolutionLine("The new unit is %s, so you need %s of them.", size, countBlank).
		IllustrateLine(c.buildUnitCube().Mark(diagram.BaseGroup).Slice())
	return c.addLine(c.addBuggyAnswers(d, smallCount, places), smallCount, places)
}

// sampleFishTank returns a tank in centimetres whose base is a whole number of hundreds.
func sampleFishTank(g *generator.Sampler) diagram.MeasuredPrism {
	return newBox(10*g.SampleInt(3, 3+2*g.Level), 10*g.SampleInt(2, 2+g.Level), g.SelectByLevel(10*g.SampleInt(2, 4), 5*g.SampleInt(5, 9), 5*g.SampleInt(6, 10)), "cm")
}

// sampleContainer returns a prism and what it is. Above level 1 it may be in metres, or have a sloping side.
func sampleContainer(g *generator.Sampler) (prism diagram.MeasuredPrism, name string) {
	switch variant := g.SampleInt(1, g.Level); {
	case g.Level == item.MaxLevel && variant == 1:
		return diagram.NewMeasuredPrism(diagram.WedgeProfile, 10*g.SampleInt(3, 5), 10*g.SampleInt(2, 3), 10*g.SampleInt(4, 7), "cm"), "wedge-shaped tank"
	case variant == 1:
		return sampleFishTank(g), "fish tank"
	case g.Level == item.MaxLevel:
		prism = newBox(10*g.SampleInt(3, 5), 5*g.SampleInt(4, 6), g.Pick(12, 14, 15, 16), "m")
		prism.Places = 1
		return prism, "pool"
	}
	return newBox(g.SampleInt(3, 6), g.SampleInt(2, 4), 2, "m"), "rainwater tank"
}

// addVolumeLine adds the solution line that finds the volume of container.
func addVolumeLine(d *generator.Draft, container diagram.MeasuredPrism) {
	area := formatMeasure(container, container.Width, 1) + " × " + formatMeasure(container, container.Height, 1)
	if container.Profile != diagram.BoxProfile {
		_, area = describeEnd(container)
	}
	d.AddSolutionLine("The volume is %s × %s = {%s} %s³.", area, formatMeasure(container, container.Length, 1), formatMeasure(container, computeVolume(container), 3), container.Unit).
		IllustrateLine(container.Mark(diagram.EndGroup))
}

func selectLitreConversion(container diagram.MeasuredPrism) unitConversion {
	if container.Unit == "m" {
		return cubicMetresToLitres
	}
	return cubicCentimetresToLitres
}

func generateTankCapacity(g *generator.Sampler) *generator.Draft {
	container, name := sampleContainer(g)
	c, volume, places := selectLitreConversion(container), computeVolume(container), 3*container.Places
	d := g.NewTyped(c.format(volume, places), "How many litres does this %s hold when it is full?", name).SetUnit("L").SetDiagram(container).
		SetHint("Find the volume in %s first, starting with the front face, %s across. Then use: %s.", c.from, container.FormatLabel(diagram.PrismWidth), c.fact).
		SetScaffold(formatMeasure(container, computeEndArea(container), 2), "What is the area of the front face, in %s²?", container.Unit)
	addVolumeLine(d, container)
	return c.addLine(c.addBuggyAnswers(d, volume, places), volume, places).IllustrateLine(container.WithNote("holds %s L", c.format(volume, places)))
}

func generateWaterDepth(g *generator.Sampler) *generator.Draft {
	tank := sampleFishTank(g)
	tank.Level = g.SelectByLevel(5*g.SampleInt(2, tank.Height/5-1), g.SampleInt(10, tank.Height-5), g.SampleInt(12, tank.Height-5))
	area, hidden := tank.Width*tank.Length, tank.HideMeasure(diagram.PrismLevel)
	litres, volume := cubicCentimetresToLitres.format(area*tank.Level, 0), generator.FormatWholeNumber(area*tank.Level)
	return g.NewTyped(strconv.Itoa(tank.Level), "There is %s L of water in this tank. How deep is the water?", litres).SetUnit("cm").SetDiagram(hidden).
		AddBuggyAnswer(ConvertsByHundred, generator.FormatDecimal(tank.Level, litresToCubicCentimetres.exponent-convertByHundred(litresToCubicCentimetres.exponent))).
		SetFeedback(ConvertsByHundred, "Check how you changed %s L. Remember that %s.", litres, litreFact).
		SetHint("Change %s L to cm³. Then think how many layers of water, each covering the base, that makes.", litres).
		SetScaffold(volume, "How many cm³ is %s L?", litres).
		AddSolutionLine("%s, so %s × 1000 = {%s} cm³.", litreFact, litres, volume).IllustrateLine(hidden.WithNote("%s cm³ of water", volume)).
		AddSolutionLine("The area of the base is %d × %d = {%d} cm².", tank.Width, tank.Length, area).IllustrateLine(hidden.Mark(diagram.BaseGroup)).
		AddSolutionLine("The depth is %s ÷ %d = {%d} cm.", volume, area, tank.Level).IllustrateLine(tank)
}

func generateFillingTime(g *generator.Sampler) *generator.Draft {
	container, name := sampleContainer(g)
	c, volume, places := selectLitreConversion(container), computeVolume(container), 3*container.Places
	litres, rates, source := volume/1000, []int{2, 3, 4, 5, 6, 8}, "hose"
	if c == cubicMetresToLitres {
		litres, rates, source = volume*1000/generator.Pow10(places), []int{100, 200, 250, 400, 500}, "pump"
	}
	rate := g.Pick(rates...)
	if litres%rate != 0 || c != cubicMetresToLitres && volume%1000 != 0 {
		return nil
	}
	d := g.NewTyped(strconv.Itoa(litres/rate), "A %s fills this empty %s at %d L per minute. How many minutes does it take?", source, name, rate).SetUnit("minutes").SetDiagram(container).
		AddBuggyAnswer(ConvertsByHundred, generator.FormatDecimal(litres/rate, c.exponent-convertByHundred(c.exponent))).
		SetFeedback(ConvertsByHundred, "Check how you changed the volume to litres. Remember that %s.", c.fact).
		SetHint("Find how many litres it holds. Each minute adds %d of them.", rate).
		SetScaffold(generator.FormatWholeNumber(litres), "How many litres does it hold?")
	addVolumeLine(d, container)
	return c.addLine(d, volume, places).IllustrateLine(container.WithNote("holds %s L", c.format(volume, places))).
		AddSolutionLine("%s ÷ %d = {%d} minutes.", generator.FormatWholeNumber(litres), rate, litres/rate)
}

func declareVolumeAndCapacityLesson(l *generator.LessonDraft) {
	litreCube := cubicCentimetresToLitres.buildUnitCube()
	l.AddMeaning("Capacity is how much a container holds.").
		Explore("Fill bigger and bigger containers with water.",
			generator.NewView("1 cm cube", diagram.NewCubeBox(1, 1, 1).WithNote("holds 1 mL"), "1 cm³ holds 1 millilitre: much less than a teaspoon."),
			generator.NewView("One layer", newBox(10, 10, 1, "cm").WithNote("holds 100 mL"), "10 rows of 10 cubes hold 100 mL."),
			generator.NewView("10 cm cube", litreCube.Mark(diagram.BaseGroup).Slice(), "10 layers make 1000 cm³. That is 1000 mL, or 1 litre."),
			generator.NewView("1 m cube", cubicMetresToLitres.buildUnitCube(), "Ten 1 L cubes fit along each edge: 10 × 10 × 10 = 1000 litres.")).
		AddLine("To find a capacity, work out the volume and then change the unit.").
		Ask(generateCapacityConversion).
		AddLine("%s, and %s.", litreFact, cubicMetreFact)
	l.AddWorkedExample(generateTankCapacity)
	l.AddMisconception(ConvertsByHundred, "A carton has a volume of 2000 cm³. How many litres does it hold?").
		Contrast(
			generator.NewClaim(newBox(10, 10, 10, "cm").WithNote("1000 cm³"), "This much is a litre. So it holds 2 L."),
			generator.NewClaim(newBox(10, 10, 1, "cm").WithNote("100 cm³"), "This much is a litre. So it holds 20 L.")).
		AddLine("100 cm³ is one thin layer: less than half a cup.").
		AddLine("A litre needs all 10 layers, so divide by 1000.")
	l.AddFadedExample(generateTankCapacity, 1)
	l.AddFadedExample(generateWaterDepth, 2)
}
