package multiplydivide

import (
	"fmt"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// sampleLessonGroups returns one equalGroups for each of sizes, in random order.
func sampleLessonGroups(g *generator.Sampler, sizes ...int) (samples []equalGroups) {
	for _, size := range g.Shuffle(sizes...) {
		samples = append(samples, sampleGroupsOfSize(g, size))
	}
	return samples
}

// addFactorSumMisconception refutes buggyrules.AddsTheFactors on count × size. groups shows that product.
func addFactorSumMisconception(l *generator.LessonDraft, count, size int, groups diagram.Source) {
	l.AddMisconception(buggyrules.AddsTheFactors, "What is %s?", formatProduct(count, size)).
		Contrast(
			generator.NewClaim(groups, "I counted %d groups of %d. It is %d.", count, size, count*size),
			generator.NewClaim(diagram.NewCounters(count, size), "I put %d and %d together. It is %d.", count, size, count+size)).
		AddLine("Putting %d and %d together is adding: %d + %d = %d.", count, size, count, size, count+size).
		AddLine("The × sign asks for %d equal groups of %d, so %s.", count, size, formatProductEquation(count, size))
}

func declareEqualGroupsLesson(l *generator.LessonDraft) {
	const count = 4
	size := l.Pick(5, 6)
	views := []item.ModelView{generator.NewView("1 group", newCountedPlates(1, size, 1), "Here is one group of %d.", size)}
	for groupCount := 2; groupCount <= count; groupCount++ {
		views = append(views, generator.NewView(english.FormatCount(groupCount, "group"), newCountedPlates(groupCount, size, groupCount),
			"%d groups of %d make %d. We write %s.", groupCount, size, groupCount*size, formatProductEquation(groupCount, size)))
	}
	views = append(views, generator.NewView("Put them in rows", newCountedRows(count, size, count), "Each group is now a row. Equal rows are called an array."))
	shaded := equalGroups{count: 3, size: 4}
	l.AddMeaning("Equal groups all have the same number.").
		Explore("Add one group at a time. Watch the total.", views...).
		AddLine("Finding the total of equal groups is called multiplying.").
		AddLine("Read %s as “%d groups of %d”.", formatProduct(count, size), count, size).
		Ask(func(g *generator.Sampler) *generator.Draft { return shaded.generateShading(g, 4) }).
		AddLine("%d rows of %d make %d.", shaded.count, shaded.size, shaded.total()).Illustrate(newCountedRows(shaded.count, shaded.size, shaded.count))

	examples := sampleLessonGroups(l.Sampler, 2, 5, 10)
	l.AddWorkedExample(examples[0].generateStory)
	contrasted := equalGroups{count: 5, size: l.Pick(3, 4)}
	addFactorSumMisconception(l, contrasted.count, contrasted.size, newCountedPlates(contrasted.count, contrasted.size, contrasted.count))
	l.AddFadedExample(examples[1].generateStory, 1)
	l.AddFadedExample(examples[2].generateStory, 2)
}

func declareSharingLesson(l *generator.LessonDraft) {
	size := l.Pick(2, 4, 5)
	total, quotient := 3*size, 3
	l.AddMeaning("Dividing splits an amount into equal groups.").
		Explore(fmt.Sprintf("Share %d counters among %d plates, one round at a time.", total, size),
			generator.NewView("Start", diagram.NewSharing(total, size, 0), "%d counters are waiting to be shared.", total),
			generator.NewView("Round 1", diagram.NewSharing(total, size, 1), "Every plate gets one. That uses %d.", size),
			generator.NewView("Round 2", diagram.NewSharing(total, size, 2), "Every plate gets another. That is %d used.", 2*size),
			generator.NewView("Round 3", diagram.NewSharing(total, size, quotient), "All %d are shared. Each plate has %d.", total, quotient)).
		AddLine("We write %s. Say “%d divided by %d”.", formatDivisionEquation(total, size), total, size).
		Explore(fmt.Sprintf("Now put the same %d counters into groups of %d.", total, size),
			generator.NewView("Start", diagram.NewCounters(total), "This time we know how many go in each group."),
			generator.NewView("1 group", newGrouping(total, 1, size), "One group uses %d.", size),
			generator.NewView("2 groups", newGrouping(total, 2, size), "Two groups use %d.", 2*size),
			generator.NewView("3 groups", newGrouping(total, quotient, size), "All %d are used. There are %d groups.", total, quotient)).
		AddLine("That is %s too. Sharing and making groups are both dividing.", formatDivisionEquation(total, size))

	examples := sampleLessonGroups(l.Sampler, 2, 3, 4, 5)
	l.AddWorkedExample(examples[0].generateShare)

	e := examples[1]
	l.AddMisconception(buggyrules.SubtractsOnce, "Share %d counters equally among %d plates. How many go on each?", e.total(), e.size).
		Contrast(
			generator.NewClaim(diagram.NewSharing(e.total(), e.size, e.count), "I kept sharing until none were left. It is %d.", e.count),
			generator.NewClaim(diagram.NewSharing(e.total(), e.size, 1), "I took %d away from %d. It is %d.", e.size, e.total(), e.total()-e.size)).
		AddLine("Taking away %d is only one round. %d counters are still waiting.", e.size, e.total()-e.size).
		AddLine("Share them all, then look at one plate: %s.", formatDivisionEquation(e.total(), e.size))

	l.AddFadedExample(examples[2].generateMakeGroups, 1)
	l.AddFadedExample(examples[3].generateShare, 2)
}
