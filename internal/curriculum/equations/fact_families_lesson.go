package equations

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

func declareFactFamiliesLesson(l *generator.LessonDraft) {
	f := factFamily{l.SampleInt(3, 4), l.SampleInt(5, 8)}
	facts, product, array := f.listFacts(), f.computeProduct(), diagram.NewArray(f.small, f.large).WithSideCounts()
	rows, columns := array, array
	for index := range f.large {
		tone := []diagram.Tone{diagram.Primary, diagram.Secondary}[index%2]
		if columns = columns.ShadeColumns(1, tone, ""); index < f.small {
			rows = rows.ShadeRows(1, tone, "")
		}
	}
	l.AddMeaning("One array shows four facts.").
		Explore("Look at the same counters in four ways.",
			generator.NewView("Count rows", rows, "There are %d rows of %d: %s.", f.small, f.large, facts[0]),
			generator.NewView("Count columns", columns, "There are %d columns of %d: %s.", f.large, f.small, facts[1]),
			generator.NewView(fmt.Sprintf("Share among %d", f.small), array.ShadeRows(1, diagram.Highlighted, "one share"), "Each share is one row: %s.", facts[2]),
			generator.NewView(fmt.Sprintf("Share among %d", f.large), array.ShadeColumns(1, diagram.Highlighted, "one share"), "Each share is one column: %s.", facts[3])).
		AddLine("These facts are a family. %d and %d are its factors, and %d is its product.", f.small, f.large, product).
		AddLine("Multiplying and dividing undo each other. They are inverse operations.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			family := factFamily{g.SampleInt(12, 19), g.SampleInt(23, 29)}
			return g.NewMissingNumber(generator.FormatWholeNumber(family.large), "%d ÷ %d = □", family.computeProduct(), family.small).
				SetPrompt("%s. Use that fact to fill the box.", family.listFacts()[0]).SetDiagram(family.buildRectangle(0)).SetHint("Dividing the product by one factor gives the other factor.")
		}).
		AddLine("You did not need to calculate. One fact gives you the whole family.")

	generateExample := func(g *generator.Sampler) *generator.Draft { return sampleFamily(g).generateUnknown(g) }
	l.AddWorkedExample(generateExample)

	shared := factFamily{2, l.SampleInt(3, 5)}
	total := shared.computeProduct()
	l.AddMisconception(DividesInAnyOrder, "Write a division fact from %s.", shared.listFacts()[0]).
		Contrast(
			generator.NewClaim(diagram.NewGroups(shared.small, shared.large), "I start with the product: %s.", shared.listFacts()[2]),
			generator.NewClaim(diagram.NewSharing(shared.small, total, 0), "Any order works: %s.", reverseDivision(total, shared.small, shared.large))).
		AddLine("%d ÷ %d shares only %[1]d counters among %[2]d plates. No plate can get %d.", shared.small, total, shared.large).
		AddLine("A division in a family always starts with the product.")

	l.AddFadedExample(generateExample, 1)
	l.AddFadedExample(generateExample, 2)
}
