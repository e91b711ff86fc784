package fractions

import (
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareFractionOfQuantityLesson(l *generator.LessonDraft) {
	// Within each example, the terms, the size of a part and the key all differ.
	examples := sampleDistinctValues(4, func() portion {
		for {
			p := portion{sampleNonUnit(l.Sampler, l.SampleInt(3, 5)), l.SampleInt(2, 6)}
			if p.partSize != p.numerator && p.partSize != p.denominator {
				return p
			}
		}
	})
	asked := l.Pick(portion{fraction{2, 3}, 4}, portion{fraction{2, 3}, 5}, portion{fraction{3, 4}, 2}, portion{fraction{3, 4}, 5})
	groupCount := l.SampleMatching(4, 5, func(n int) bool { return n != asked.denominator })
	groupSize := l.Pick(3, 6)
	total := groupCount * groupSize
	views := []item.ModelView{generator.NewView("Not shared", diagram.NewSharing(total, groupCount, 0), "Here are %d counters to share into %d equal groups.", total, groupCount)}
	for numerator := 1; numerator <= 3; numerator++ {
		p := portion{fraction{numerator, groupCount}, groupSize}
		views = append(views, generator.NewView("Take "+p.String(), p.newGroupSelection(groupSize),
			"Take %d of the %d groups. %s of %d is %d.", numerator, groupCount, p.fraction, total, p.computeValue()))
	}
	l.AddMeaning("To find a fraction of an amount, share and then take.").
		Explore("Share the counters, then take some of the groups.", views...).
		AddLine("The denominator says how many equal groups to make.").
		AddLine("The numerator says how many groups to take.").
		Ask(asked.generateCounterShading).
		AddLine("Each group has %d, so %d groups have %d.", asked.partSize, asked.numerator, asked.computeValue()).Illustrate(asked.newGroupSelection(asked.partSize))

	l.AddWorkedExample(examples[0].generateExpression)

	p := examples[1]
	onePart := portion{fraction{1, p.denominator}, p.partSize}
	l.AddMisconception(buggyrules.StopsAtOnePart, "What is %s of %d?", p.fraction, p.computeTotal()).
		Contrast(
			generator.NewClaim(p.buildSolvedModel(), "I divided by %d, then multiplied by %d. It is %d.", p.denominator, p.numerator, p.computeValue()),
			generator.NewClaim(onePart.buildSolvedModel(), "I divided by %d. It is %d.", p.denominator, p.partSize)).
		AddLine("Dividing finds just one part: %d is %s of %d.", p.partSize, onePart.fraction, p.computeTotal()).
		AddLine("%s needs %d of those parts: %[2]d × %d = %d.", p.fraction, p.numerator, p.partSize, p.computeValue())

	l.AddFadedExample(examples[2].generateExpression, 1)
	l.AddFadedExample(examples[3].generateStory, 2)
}
