package rates

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/ratio"
	"foothold/internal/curriculum/wordproblems"
)

func defineRateProblems() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "rate-problems", Name: "Modelling with rates", Topic: item.Rates, Year: 8,
		Description:    "Combines rates and ratios to plan a trip, a job or a mixture, and tests a prediction against what really happened.",
		Prerequisites:  []item.SkillID{"unit-rates", "share-in-ratio", "area-of-rectangles"},
		Codes:          generator.ParseCodes("AC9M8M07", "AC9M8M05", "7.RP.A.3"),
		Misconceptions: []item.MisconceptionID{TotalAsUnitRate, AveragesRates, wordproblems.StopsEarly, wordproblems.RoundsWrongWay, ratio.ScalesByAdding},
		HomeActivity: "Count your star jumps for 15 seconds, and use that rate to predict how many you can do in a minute. Then try it. " +
			"Was the prediction too high or too low? What did it assume?",
		GenerateLesson: generator.NewLesson(declareRateProblemsLesson),
	},
		generator.NewTemplate("fuel", "costing a trip", generateFuelCost),
		generator.NewTemplate("supplies", "working out how much to buy", generateSupplies),
		generator.NewTemplate("mixture", "costing a mixture", generateMixtureCost).AtLevels(2, 3),
		generator.NewTemplate("evaluate", "testing a model against results", generateModelEvaluation),
	)
}

// buildFuelTable returns a table that scales consumption, the whole litres per 100 km, to a whole distance.
func buildFuelTable(consumption, distance int) *diagram.Table {
	return diagram.NewTable("Kilometres|Litres").AddRow("100|%d", consumption).AddRow("%d|%s", distance, formatNumber(consumption*distance))
}

func generateFuelCost(g *generator.Sampler) *generator.Draft {
	consumption, price := g.SampleInt(5, 12), g.SelectByLevel(200, 10*g.SampleInt(17, 22), 10*g.SampleInt(17, 22))
	statedDistance := g.SelectByLevel(100*g.SampleInt(2, 8), 50*g.SampleInt(3, 12), 25*g.SampleInt(3, 15))
	distance, route := statedDistance, "on a road trip"
	if g.Level == item.MaxLevel {
		distance, route = 2*statedDistance, "to a campsite, then the same distance home"
	}
	// distance is whole, so it is also the number of lots of 100 km in hundredths.
	lotCount, fuel, petrol := formatNumber(distance), consumption*distance, rate{dollars, litres, price}
	table := buildFuelTable(consumption, distance)
	d := dollars.newQuestion(g, petrol.computeAmount(fuel), "%s's family drives %d km %s. The car uses %d L per 100 km. Petrol costs %s. What does the petrol for the whole trip cost?",
		g.SampleName(), statedDistance, route, consumption, petrol).SetModel(table.WithCell(2, 1, diagram.Unknown)).
		AddBuggyAnswer(TotalAsUnitRate, petrol.formatAmountValue(scaleTotalAsUnitRate(consumption*one, distance*one))).
		SetFeedback(TotalAsUnitRate, "The car uses %d L for every 100 km, not for every kilometre. Count the lots of 100 km.", consumption).
		AddBuggyAnswer(wordproblems.StopsEarly, generator.FormatMoney(fuel)).
		SetFeedback(wordproblems.StopsEarly, "That is the number of litres. Each litre costs %s.", petrol.formatAmount(one)).
		SetHint("Find the litres first. The trip is %d km in all, and every 100 km uses %d L.", distance, consumption).
		SetScaffold(lotCount, "How many lots of 100 km are in %d km?", distance)
	scaled := table.ScaleRows(1, 2, "× "+lotCount)
	if distance == statedDistance {
		d.AddSolutionLine("Count the lots of 100 km: %d ÷ 100 = {%s}.", distance, lotCount)
	} else {
		d.AddSolutionLine("There and back is %d km. Count the lots of 100 km: %[1]d ÷ 100 = {%s}.", distance, lotCount)
	}
	return d.IllustrateLine(scaled.WithCell(2, 1, diagram.Unknown)).
		AddSolutionLine("Each lot uses %d L, so the trip uses %[1]d × %s = {%s} L.", consumption, lotCount, formatNumber(fuel)).IllustrateLine(scaled).
		AddSolutionLine("The petrol costs %s × %s = {%s}.", petrol.formatAmountValue(one), formatNumber(fuel), petrol.formatAmountValue(fuel)).
		IllustrateLine(petrol.buildProportion(one, fuel).withArrow(one, fuel).buildTable())
}

// coatingJob is a surface to cover with a product that is sold in packs. Its numbers are whole.
type coatingJob struct {
	surface, product, packName, coatName string
	unit                                 measure
	coverages                            []int
	minLength, maxLength                 int
}

var coatingJobs = []coatingJob{
	{"hall floor", "paint", "tins", "coats", litres, []int{10, 12, 15}, 12, 20},
	{"deck", "oil", "cans", "coats", litres, []int{6, 8}, 7, 12},
	{"lawn", "fertiliser", "bags", "feeds", kilograms, []int{20, 25, 30}, 16, 30},
	{"driveway", "sealer", "drums", "coats", litres, []int{4, 5, 6}, 8, 14},
}

func generateSupplies(g *generator.Sampler) *generator.Draft {
	job := g.Pick(coatingJobs...)
	length, coverage, packSize, coatCount := g.SampleInt(job.minLength, job.maxLength), g.Pick(job.coverages...), g.Pick(2, 4, 5), g.SelectByLevel(1, 1, 2)
	width := g.SampleInt(length/3+1, 2*length/3)
	area := length * width * coatCount
	amount := area / coverage
	if area%coverage != 0 || amount%packSize == 0 || amount < packSize {
		return nil
	}
	packCount := amount/packSize + 1
	size := g.SelectByLevel(fmt.Sprintf("has an area of %d m²", area), fmt.Sprintf("is %d m by %d m", length, width), fmt.Sprintf("is %d m by %d m and needs 2 %s", length, width, job.coatName))
	covering := rate{measure{label: "Area (m²)"}, job.unit, coverage * one}.buildProportion(one, amount*one)
	d := g.NewTyped(generator.FormatWholeNumber(packCount), "A %s %s. The %s covers %d m² per %s and is sold in %s of %d %s. How many %[6]s must be bought?",
		job.surface, size, job.product, coverage, job.unit.singular, job.packName, packSize, job.unit.symbol).SetUnit(job.packName).
		AddBuggyAnswer(wordproblems.RoundsWrongWay, generator.FormatWholeNumber(packCount-1)).
		SetFeedback(wordproblems.RoundsWrongWay, "That buys only %d %s of %s. Is that enough to finish the job?", (packCount-1)*packSize, job.unit.symbol, job.product).
		AddBuggyAnswer(wordproblems.StopsEarly, generator.FormatWholeNumber(amount)).
		SetFeedback(wordproblems.StopsEarly, "That is the number of %s. The question asks for %s.", job.unit.plural, job.packName)
	if g.Level == 1 {
		d.SetModel(covering.hideCount(amount*one).buildTable()).SetHint("Find the %s first. How many lots of %d m² make %d m²?", job.unit.plural, coverage, area).
			SetChoiceScaffold(generator.ListOptions(fmt.Sprintf("Divide %d by %d", area, coverage), fmt.Sprintf("Multiply %d by %d", area, coverage), fmt.Sprintf("Divide %d by %d", area, packSize)),
				"How do you find the number of %s needed?", job.unit.plural)
	} else {
		surface := diagram.NewRectangle(float64(length), float64(width)).LabelSide("AB", fmt.Sprint(length, " m")).LabelSide("BC", fmt.Sprint(width, " m"))
		d.SetModel(surface).SetHint("Start with the area of the %s, which is %d m by %d m. Then find the %s.", job.surface, length, width, job.unit.plural).
			SetScaffold(generator.FormatWholeNumber(length*width), "What is the area of the %s, in square metres?", job.surface).
			AddSolutionLine("The area to cover is %d × %d%s = {%d} m².", length, width, g.SelectByLevel("", "", " × 2"), area).IllustrateLine(surface.LabelPolygon("ABCD", fmt.Sprint(length*width, " m²")))
	}
	packs := rate{job.unit, measure{label: "Number of " + job.packName}, packSize * one}
	return d.AddSolutionLine("The job needs %d ÷ %d = {%d} %s.", area, coverage, amount, job.unit.symbol).IllustrateLine(covering.withArrow(one, amount*one).buildTable()).
		AddSolutionLine("That is %d ÷ %d = {%s} %s.", amount, packSize, formatNumber(amount*one/packSize), job.packName).IllustrateLine(packs.buildProportion(one, amount*one/packSize).buildTable()).
		AddSolutionLine("Only whole %s are sold, so round up to {%d}.", job.packName, packCount)
}

// mixtureIngredients are a cheap ingredient and a dear one, both plural nouns, with their lowest whole prices per kilogram.
type mixtureIngredients struct {
	cheapName, dearName   string
	cheapPrice, dearPrice int
}

func generateMixtureCost(g *generator.Sampler) *generator.Draft {
	mix := g.Pick(mixtureIngredients{"oats", "almonds", 3, 16}, mixtureIngredients{"peanuts", "cashews", 8, 20}, mixtureIngredients{"sultanas", "walnuts", 6, 18}, mixtureIngredients{"apples", "berries", 4, 14})
	cheapPrice, dearPrice := mix.cheapPrice+g.SampleInt(0, 3), mix.dearPrice+g.SampleInt(0, 6)
	terms := g.Pick([2]int{3, 1}, [2]int{3, 2}, [2]int{4, 1}, [2]int{2, 3}, [2]int{7, 3})
	batchMass, batchCost := terms[0]+terms[1], terms[0]*cheapPrice+terms[1]*dearPrice
	mass := g.SelectByLevel(1, 1, g.SampleMatching(2, 9, func(n int) bool { return n != batchMass })) * one
	blend := rate{dollars, kilograms, batchCost * one / batchMass}
	batch := diagram.NewTable("Food|Kilograms|Cost").AddRow("%s|%d|$%d", mix.cheapName, terms[0], terms[0]*cheapPrice).AddRow("%s|%d|$%d", mix.dearName, terms[1], terms[1]*dearPrice)
	d := dollars.newQuestion(g, blend.computeAmount(mass), "%s mixes %s and %s in the ratio %d:%d by mass. The %[2]s cost $%[6]d per kilogram and the %[3]s cost $%[7]d per kilogram. What does %[8]s of the mix cost?",
		g.SampleName(), mix.cheapName, mix.dearName, terms[0], terms[1], cheapPrice, dearPrice, blend.formatCount(mass)).
		SetModel(batch.WithCell(1, 2, diagram.Unknown).WithCell(2, 2, diagram.Unknown)).
		AddBuggyAnswer(AveragesRates, generator.FormatMoney(averageRates(cheapPrice*one, dearPrice*one)*mass/one)).
		SetFeedback(AveragesRates, "The price halfway between $%d and $%d is for equal amounts. This mix is %d:%d, so cost a batch first.", cheapPrice, dearPrice, terms[0], terms[1]).
		SetHint("Imagine a batch with %d kg of %s and %d kg of %s. Find its cost and its mass.", terms[0], mix.cheapName, terms[1], mix.dearName).
		SetScaffold(generator.FormatDollars(batchCost), "What is the total cost of %d kg of %s and %d kg of %s?", terms[0], mix.cheapName, terms[1], mix.dearName).
		AddSolutionLine("A batch of %d kg and %d kg costs %[1]d × $%[3]d + %[2]d × $%[4]d = {$%[5]d}.", terms[0], terms[1], cheapPrice, dearPrice, batchCost).
		IllustrateLine(batch.AddRow("batch|%d|$%d", batchMass, batchCost).WithRowTone(3, diagram.Highlighted)).
		AddSolutionLine("The batch is %d kg, so 1 kg costs $%d ÷ %[1]d = {%[3]s}.", batchMass, batchCost, blend.formatAmount(one)).
		IllustrateLine(blend.buildProportion(batchMass*one, one).withArrow(batchMass*one, one).buildTable())
	if mass == one {
		return d
	}
	return d.AddSolutionLine("So %s costs %s × %s = {%s}.", blend.formatCount(mass), blend.formatAmount(one), formatNumber(mass), blend.formatAmount(mass)).
		IllustrateLine(blend.buildProportion(batchMass*one, one, mass).withArrow(one, mass).buildTable())
}
