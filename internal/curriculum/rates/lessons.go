package rates

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// listGrowthViews returns a view of r at each count from 1 to 4. caption takes the count and the amount.
func (r rate) listGrowthViews(caption string) (views []item.ModelView) {
	const maxCount = 4 * one
	line := diagram.NewDoubleNumberLine(r.countUnit.label, r.amountUnit.label, maxCount).WithSteps(maxCount / one)
	for count := one; count <= maxCount; count += one {
		line = line.WithPair(count, formatNumber(count), r.formatAmountValue(count))
		views = append(views, generator.NewView(r.formatCount(count), line.HighlightPair(count), caption, r.formatCount(count), r.formatAmount(count)))
	}
	return views
}

func declareScaleDrawingsLesson(l *generator.LessonDraft) {
	length, width := l.Pick(16, 20, 24), l.Pick(8, 12)
	var views []item.ModelView
	for _, denominator := range []int{400, 200, 100} {
		const unitsPerLength = 230
		figure := buildPlanFigure(length*one*one/denominator, width*one*one/denominator).WithMaxScale(unitsPerLength / float64(length))
		views = append(views, generator.NewView(formatScaleRatio(denominator), figure, "1 cm stands for %d cm, or %s. The %d m side is drawn %d cm long.",
			denominator, metres.formatQuantity(denominator), length, length*one/denominator))
	}
	scale := newScale(l.Pick(300, 500, 600))
	l.AddMeaning("A plan shrinks every length of a hall, %d m by %d m, in the same way.", length, width).
		Explore("Change the scale. Watch the size and the shape of the plan.", views...).
		AddLine("A scale compares a plan length with the real length, in the same unit.").
		AddLine("The more that 1 cm stands for, the smaller the plan. Its shape stays the same.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return metres.newQuestion(g, scale.unitAmount, "At a scale of %s, how many metres does 1 cm stand for?", formatScaleRatio(scale.unitAmount)).
				SetDiagram(buildScaleTable(scale.unitAmount, diagram.Unknown)).SetHint("Every 100 cm makes one metre.")
		}).
		AddLine("1 cm stands for %d cm, which is %s.", scale.unitAmount, scale.formatAmount(one)).Illustrate(scale.buildProportion(one, 2*one, 3*one))
	l.AddWorkedExample(bindLevel(2, generateRealLength))

	side, bedroomScale := l.SampleInt(6, 8)*one, newScale(50)
	buggyScale := newScale(readScaleAsMetres(bedroomScale.unitAmount))
	l.AddMisconception(IgnoresScaleUnits, "A bedroom is %s long on a plan at 1:50. How long is the real bedroom?", centimetres.formatQuantity(side)).
		Contrast(
			generator.NewClaim(bedroomScale.buildProportion(one, side), "1 cm stands for 50 cm, so it is %s.", bedroomScale.formatAmount(side)),
			generator.NewClaim(buggyScale.buildProportion(one, side), "1 cm stands for 50 m, so it is %s.", buggyScale.formatAmount(side))).
		AddLine("A bedroom %s long would be longer than a football field.", buggyScale.formatAmount(side)).
		AddLine("Both sides of 1:50 are in the same unit, so 1 cm stands for 50 cm.")
	l.AddFadedExample(bindLevel(2, generateRealLength), 1)
	l.AddFadedExample(bindLevel(2, generatePlanLength), 2)
}

func declareUnitRatesLesson(l *generator.LessonDraft) {
	hose, askedCount := rate{litres, minutes, l.SampleInt(7, 15) * one}, l.SampleInt(6, 8)*one
	l.AddMeaning("A rate compares two quantities that have different units.").
		Explore("A hose runs steadily. Let the time pass, and watch the litres.", hose.listGrowthViews("After %s, the hose has delivered %s.")...).
		AddLine("Every minute adds the same amount. The rate is %s. “Per” means “for each”.", hose).
		AddLine("The amount for one is called the unit rate. Multiply it to find any other amount.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return litres.newQuestion(g, hose.computeAmount(askedCount), "At %s, how much water flows in %s?", hose, hose.formatCount(askedCount)).
				SetDiagram(hose.buildProportion(one, askedCount).hideAmount(askedCount)).SetHint("Each minute adds %s.", hose.formatAmount(one))
		}).
		AddLine("%s × %s = %s, so %s flows.", hose.formatAmountValue(one), formatNumber(askedCount), hose.formatAmountValue(askedCount), hose.formatAmount(askedCount)).
		Illustrate(hose.buildProportion(one, askedCount).withArrow(one, askedCount))
	l.AddWorkedExample(bindLevel(1, generatePrediction))

	pay, count, target := rate{dollars, hours, l.SampleInt(15, 24) * one}, l.Pick(2, 3)*one, 5*one
	buggyPay := rate{dollars, hours, pay.computeAmount(count)}
	l.AddMisconception(TotalAsUnitRate, "A job pays %s for %s. What does it pay for %s?", pay.formatAmount(count), pay.formatCount(count), pay.formatCount(target)).
		Contrast(
			generator.NewClaim(pay.buildProportion(one, count, target), "I divided by %s, then multiplied by 5. It is %s.", formatNumber(count), pay.formatAmount(target)),
			generator.NewClaim(buggyPay.buildProportion(one, count, target), "I multiplied %s by 5. It is %s.", pay.formatAmount(count), buggyPay.formatAmount(target))).
		AddLine("%s is the pay for %s, not for 1 hour.", pay.formatAmount(count), pay.formatCount(count)).
		AddLine("Find the unit rate first: %s. Then multiply.", pay)
	l.AddFadedExample(bindLevel(1, func(g *generator.Sampler) *generator.Draft { return sampleRateStory(g).generateUnitRate(g) }), 1)
	l.AddFadedExample(bindLevel(2, generatePrediction), 2)
}

func declareSpeedLesson(l *generator.LessonDraft) {
	cyclist, askedCount := rate{kilometres, hours, 2 * l.SampleInt(6, 12) * one}, l.SampleInt(5, 7)*one
	l.AddMeaning("Speed is a rate: the distance covered in one unit of time.").
		Explore("A cyclist rides steadily. Let the time pass, and watch the distance.", cyclist.listGrowthViews("After %s, the cyclist has travelled %s.")...).
		AddLine("Every hour adds %s. The speed is %s, written %s km/h.", cyclist.formatAmount(one), cyclist, formatNumber(cyclist.unitAmount)).
		AddLine("If the speed changes, the average speed is the total distance divided by the total time.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return hours.newQuestion(g, askedCount, "The cyclist travels %s at %s km/h. How many hours does that take?", cyclist.formatAmount(askedCount), formatNumber(cyclist.unitAmount)).
				SetDiagram(cyclist.buildProportion(one, askedCount).hideCount(askedCount)).SetHint("How many lots of %s make %s?", cyclist.formatAmount(one), cyclist.formatAmount(askedCount))
		}).
		AddLine("Time is distance divided by speed: %s ÷ %s = %s.", cyclist.formatAmountValue(askedCount), cyclist.formatAmountValue(one), formatNumber(askedCount)).
		Illustrate(cyclist.buildProportion(one, askedCount).withArrow(one, askedCount))
	l.AddWorkedExample(bindLevel(1, generateSpeed))

	train, duration, buggyDuration := rate{kilometres, hours, 10 * l.SampleInt(6, 12) * one}, 150, readMinutesAsDecimal(90)
	l.AddMisconception(MinutesAsDecimal, "A train travels at %s km/h for 1 hour 30 minutes. How far does it go?", formatNumber(train.unitAmount)).
		Contrast(
			generator.NewClaim(train.buildProportion(one, duration, 2*one), "The time is 1.5 hours, so it goes %s.", train.formatAmount(duration)),
			generator.NewClaim(train.buildProportion(one, buggyDuration, 2*one), "The time is 1.3 hours, so it goes %s.", train.formatAmount(buggyDuration))).
		AddLine("1 hour 30 minutes is halfway between 1 hour and 2 hours.").
		AddLine("To change minutes to hours, divide by 60: 90 ÷ 60 = 1.5.")
	l.AddFadedExample(bindLevel(2, generateDistance), 1)
	l.AddFadedExample(bindLevel(1, generateAverageSpeed), 2)
}

func declareRateProblemsLesson(l *generator.LessonDraft) {
	speed := l.Pick(4, 5, 6)
	graph := diagram.NewLineGraph("A long bushwalk", diagram.NewGraphAxis("Time (hours)", 4, 1), diagram.NewGraphAxis("Distance (km)", 4*speed, 2))
	modelGraph := graph.AddValues("Model", 0, speed, 2*speed, 3*speed, 4*speed)
	testedGraph := modelGraph.AddValues("Real walk", 0, speed, 2*speed, 3*speed-2, 4*speed-4)
	l.AddMeaning("A model uses a rate to predict what will happen.").
		Explore("Follow the steps. Watch where the model and the real walk differ.",
			generator.NewView("Measure", graph.AddValues("", 0, speed), "A walker covers %d km in the first hour.", speed),
			generator.NewView("Predict", modelGraph, "Assume that the rate stays the same. In 4 hours, the model predicts %d km.", 4*speed),
			generator.NewView("Test", testedGraph, "The real walk covers only %d km in 4 hours.", 4*speed-4),
			generator.NewView("Explain", testedGraph.MarkSegments(1, 2, 3), "The walker slowed down after 2 hours, so the prediction was 4 km too high.")).
		AddLine("A model assumes something, such as a steady rate. Test it against real results.").
		AddLine("For a problem with two rates, use one at a time. Name the unit of each result.")
	l.AddWorkedExample(bindLevel(1, generateFuelCost))

	consumption, distance := l.SampleInt(6, 9), 100*l.SampleInt(3, 5)
	buggyFuel := scaleTotalAsUnitRate(consumption*one, distance*one)
	l.AddMisconception(TotalAsUnitRate, "A car uses %d L per 100 km. How much petrol does it use in %d km?", consumption, distance).
		Contrast(
			generator.NewClaim(buildFuelTable(consumption, distance), "I multiplied %d by %d. It uses %s.", consumption, distance/100, litres.formatQuantity(consumption*distance)),
			generator.NewClaim(rate{litres, kilometres, consumption * one}.buildProportion(one, distance*one), "I multiplied %d by %d. It uses %s.", consumption, distance, litres.formatQuantity(buggyFuel))).
		AddLine("A car's tank holds about 50 L, so %s is not reasonable.", litres.formatQuantity(buggyFuel)).
		AddLine("%d L is for every 100 km, and the trip has %d lots of 100 km.", consumption, distance/100)
	l.AddFadedExample(bindLevel(1, generateSupplies), 1)
	l.AddFadedExample(bindLevel(1, generateModelEvaluation), 2)
}
