package ratio

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// sampleLessonRatio returns a simplest ratio whose terms are from 2 to 5, the smaller first.
func sampleLessonRatio(g *generator.Sampler) ratio {
	return g.Pick(ratio{2, 3}, ratio{2, 5}, ratio{3, 4}, ratio{3, 5})
}

func declareWriteRatiosLesson(l *generator.LessonDraft) {
	r, names := sampleLessonRatio(l.Sampler), []string{"apples", "pears"}
	buildView := func(label string, r ratio, names ...string) item.ModelView {
		return generator.NewView(label, r.buildRows(names, 1, ""), "%d %s to %d %s is written %s.", r[0], names[0], r[1], names[1], r)
	}
	l.AddMeaning("A ratio compares one amount with another.").
		Explore("Change the fruit. Watch the ratio.",
			buildView("Start", r, names...), buildView("One more apple", ratio{r[0] + 1, r[1]}, names...),
			buildView("Two more pears", ratio{r[0] + 1, r[1] + 2}, names...), buildView("Name pears first", ratio{r[1] + 2, r[0] + 1}, names[1], names[0])).
		AddLine("We read %s as \"%d to %d\".", r, r[0], r[1]).Illustrate(r.buildRows(names, 1, "")).
		AddLine("The numbers go in the same order as the words.")

	l.AddWorkedExample(generateRatioFromCounts)

	r = sampleLessonRatio(l.Sampler)
	l.AddMisconception(PartAsWhole, "A bowl has %d apples and %d pears. What is the ratio of apples to pears?", r[0], r[1]).
		Contrast(
			generator.NewClaim(r.buildRows(names, 1, ""), "I compared apples with pears. It is %s.", r),
			generator.NewClaim(r[:1].buildRows(names, 1, "").AddRow("all fruit").AddUnits(r[0], 1, "", diagram.Primary).AddUnits(r[1], 1, "", diagram.Secondary),
				"There are %d altogether. It is %s.", r.partCount(), ratio{r[0], r.partCount()})).
		AddLine("This ratio compares one part with the other part: %s.", r).
		AddLine("%s compares the apples with all the fruit, which was not asked.", ratio{r[0], r.partCount()})

	l.AddFadedExample(generateRatioFromBar, 1)
	l.AddFadedExample(generateRatioFromCounts, 3)
}

// addAdditiveContrast adds the section in which doubling r is compared with adding r[0] to both of its terms.
func addAdditiveContrast(l *generator.LessonDraft, r ratio, problem string, args ...any) {
	doubled, added := r.scaleBy(2), ratio{2 * r[0], r[1] + r[0]}
	l.AddMisconception(ScalesByAdding, problem, args...).
		Contrast(
			generator.NewClaim(diagram.NewGroupsOf(2, r[0], r[1]), "I multiplied both by 2. It is %s.", doubled),
			generator.NewClaim(diagram.NewGroupsOf(1, r[0], r[1]).AddLoose(r[0], diagram.Primary).AddLoose(r[0], diagram.Secondary),
				"I added %d to both. It is %s.", r[0], added)).
		AddLine("Multiplying makes a second group just like the first.").
		AddLine("Adding does not: the extra %d and %d are not in the ratio %s.", r[0], r[0], r)
}

func declareEquivalentRatiosLesson(l *generator.LessonDraft) {
	r := sampleLessonRatio(l.Sampler)
	var views []item.ModelView
	for factor := 1; factor <= 4; factor++ {
		views = append(views, generator.NewView(english.FormatCount(factor, "group"), diagram.NewGroupsOf(factor, r[0], r[1]),
			"The two colours are in the ratio %s. Each group is %s.", r.scaleBy(factor), r))
	}
	l.AddMeaning("Repeat a group, and the ratio stays the same.").
		Explore("Make more groups. What changes, and what stays the same?", views...).
		AddLine("Ratios like %s and %s are equivalent: multiply both numbers by 4.", r, r.scaleBy(4)).
		AddLine("Dividing goes back to one group. That is the simplest form.")

	l.AddWorkedExample(generateDistinctMissingTerm)
	l.AddWorkedExample(generateSimplifyRatio)
	r = sampleLessonRatio(l.Sampler)
	addAdditiveContrast(l, r, "Find a ratio that is equivalent to %s.", r)
	l.AddFadedExample(generateSimplifyRatio, 1)
	l.AddFadedExample(generateDistinctMissingTerm, 2)
}

// generateDistinctMissingTerm is generateMissingTerm with a factor that differs from both terms.
func generateDistinctMissingTerm(g *generator.Sampler) *generator.Draft {
	r := sampleLessonRatio(g)
	factor := g.SampleMatching(2, 6, func(n int) bool { return n != r[0] && n != r[1] })
	return scaling{r, factor, 1}.generateEquation(g)
}

func declareScaleWithRatiosLesson(l *generator.LessonDraft) {
	r := sampleLessonRatio(l.Sampler)
	line := diagram.NewDoubleNumberLine("Oats", "Fruit", 4).WithSteps(4)
	var views []item.ModelView
	for batchCount := 1; batchCount <= 4; batchCount++ {
		scaled := r.scaleBy(batchCount)
		line = line.WithPair(batchCount, fmt.Sprint(scaled[0]), fmt.Sprint(scaled[1]))
		views = append(views, generator.NewView(english.FormatCount(batchCount, "bowl"), line.HighlightPair(batchCount),
			"You need %d spoons of oats and %d spoons of fruit.", scaled[0], scaled[1]))
	}
	l.AddMeaning("Each bowl of muesli has %d spoons of oats and %d of fruit.", r[0], r[1]).
		Explore("Make more bowls. Watch both amounts grow.", views...).
		AddLine("4 times the oats needs 4 times the fruit.").
		AddLine("Multiplying both amounts by the same number keeps them in proportion.")

	l.AddWorkedExample(generateMixture)
	r = sampleLessonRatio(l.Sampler)
	addAdditiveContrast(l, r, "A snack mixes nuts and dates in the ratio %s. Which mix with %d nuts tastes the same?", r, 2*r[0])
	l.AddFadedExample(generateMapScale, 1)
	l.AddFadedExample(generateMixture, 2)
}

func declareShareInRatioLesson(l *generator.LessonDraft) {
	r, names := sampleLessonRatio(l.Sampler), l.SampleNames(2)
	var views []item.ModelView
	for _, partSize := range []int{1, 2, 5, 10} {
		total := generator.FormatDollars(partSize * r.partCount())
		views = append(views, generator.NewView("Share "+total, r.buildRows(names, partSize, generator.FormatDollars(partSize)).WithGrandTotal(total),
			"Each part is $%d. %s gets $%d and %s gets $%d.", partSize, names[0], r[0]*partSize, names[1], r[1]*partSize))
	}
	l.AddMeaning("%s and %s share money in the ratio %s.", names[0], names[1], r).
		Explore("Share different amounts. What stays the same?", views...).
		AddLine("There are always %d + %d = %d equal parts.", r[0], r[1], r.partCount()).
		AddLine("Find what one part is worth, and you can find each share.")

	l.AddWorkedExample(generateShareMoney)

	r = l.Pick(ratio{1, 3}, ratio{1, 4}, ratio{2, 3})
	total := r[1] * r.partCount() * l.SampleInt(1, 2)
	buildBar := func(partCount int) *diagram.BarModel {
		partSize := total / partCount
		return diagram.NewBarModel("").AddUnits(r[0], partSize, fmt.Sprint(partSize), diagram.Primary).
			AddUnits(partCount-r[0], partSize, fmt.Sprint(partSize), diagram.Secondary).WithTotal(fmt.Sprint(total))
	}
	l.AddMisconception(PartAsWhole, "%d shells are shared in the ratio %s. How many are in the smaller share?", total, r).
		Contrast(
			generator.NewClaim(buildBar(r.partCount()), "I made %d equal parts. It is %d.", r.partCount(), total/r.partCount()*r[0]),
			generator.NewClaim(buildBar(r[1]), "I found %d/%d of %d. It is %d.", r[0], r[1], total, total/r[1]*r[0])).
		AddLine("With only %d parts, the shares would be in the ratio %s.", r[1], ratio{r[0], r[1] - r[0]}).
		AddLine("The ratio %s needs %d + %d = %d parts.", r, r[0], r[1], r.partCount())

	l.AddFadedExample(generateShareObjects, 1)
	l.AddFadedExample(generateShareMoney, 3)
}
