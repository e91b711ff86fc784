package datadisplays

import (
	"slices"

	"foothold/internal/curriculum/dataset"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// distributionShape is where the values of a data set lie. Each of patterns is the frequencies of seven values.
type distributionShape struct {
	name, evidence string
	patterns       [][]int
}

var distributionShapes = []distributionShape{
	{"Bunched at the low end", "are on the left, and the rest trail away to the right", [][]int{{5, 6, 3, 2, 1, 0, 1}, {6, 4, 3, 1, 1, 1, 0}, {4, 6, 2, 1, 1, 1, 1}}},
	{"Bunched at the high end", "are on the right, and the rest trail away to the left", [][]int{{1, 0, 1, 2, 3, 6, 5}, {0, 1, 1, 1, 3, 4, 6}, {1, 1, 1, 1, 2, 6, 4}}},
	{"Bunched in the middle", "are in the centre, and the rest fall away on both sides", [][]int{{1, 2, 4, 6, 4, 2, 1}, {0, 1, 4, 6, 3, 1, 1}, {1, 1, 3, 5, 4, 1, 0}}},
	{"Spread evenly", "hardly stand out, because all are about the same height", [][]int{{3, 3, 3, 3, 3, 3, 3}, {3, 4, 3, 3, 4, 3, 3}, {2, 2, 3, 2, 2, 3, 2}}},
	{"In two separate clusters", "are at both ends, with a gap between them", [][]int{{3, 5, 1, 0, 1, 4, 3}, {4, 4, 0, 0, 1, 5, 3}, {3, 5, 2, 0, 0, 5, 4}}},
}

// shapeIllustrator returns the display of f, with the stacks or columns at marked highlighted.
type shapeIllustrator func(f dataset.Frequencies, marked ...int) diagram.Source

// generateShapeChoice asks for the shape of a display. groupName is "stack" or "column". Two clusters appear from level 2.
func generateShapeChoice(g *generator.Sampler, illustrate shapeIllustrator, groupName string) *generator.Draft {
	shapes := g.Shuffle(distributionShapes[:g.SelectByLevel(4, 5, 5)]...)[:4]
	shape := shapes[0]
	f := dataset.Frequencies{CountVariable: dataset.SampleCountVariable(g), Counts: slices.Clone(g.Pick(shape.patterns...))}
	if index := g.SampleInt(0, len(f.Counts)-1); g.Level > 1 && f.Counts[index] >= 4 && slices.Min(f.Counts) < 2 {
		f.Counts[index] += g.Level - 1
	}
	var tallest []int
	for index, count := range f.Counts {
		if count >= min(3, slices.Max(f.Counts)) {
			tallest = append(tallest, index)
		}
	}
	return g.NewChoice(generator.ListOptions(shape.name, shapes[1].name, shapes[2].name, shapes[3].name), "What is the shape of this data?").SetDiagram(illustrate(f)).
		SetHint("Trace over the %ss from %d to %d with your finger. Notice where it goes high.", groupName, f.Min, f.Min+len(f.Counts)-1).
		SetScaffold(generator.FormatWholeNumber(slices.Max(f.Counts)), "Find the tallest %s. How many %s does it show?", groupName, f.FormatSubjects()).
		AddSolutionLine("The tall %ss %s.", groupName, shape.evidence).IllustrateLine(illustrate(f, tallest...)).
		AddSolutionLine("So the data is %c%s.", shape.name[0]+'a'-'A', shape.name[1:])
}
