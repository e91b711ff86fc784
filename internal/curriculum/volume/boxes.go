package volume

import (
	"fmt"
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineVolumeOfBoxes() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "volume-of-boxes", Name: "Volume of rectangular prisms", Topic: item.Volume, Year: 7,
		Description:    "Multiplies the area of the base by the height, and works back to a missing edge.",
		Prerequisites:  []item.SkillID{"count-cubes", "area-of-rectangles", "multiply-decimal-by-whole"},
		Codes:          generator.ParseCodes("AC9M7M02", "5.MD.C.5", "6.G.A.2"),
		Misconceptions: []item.MisconceptionID{AddsMeasurements, StopsAtArea},
		HomeActivity: "Pick three boxes from the pantry and guess their order by volume. Measure each to the nearest centimetre " +
			"and multiply to check. Was the tallest box the biggest?",
		GenerateLesson: generator.NewLesson(declareVolumeOfBoxesLesson),
	},
		generator.NewTemplate("drawing", "finding the volume of a drawn box", generateBoxVolume),
		generator.NewTemplate("story", "finding a volume in a story", generateBoxStory),
		generator.NewTemplate("missing-edge", "finding a height from the volume", generateMissingHeight),
		generator.NewTemplate("same-volume", "spotting boxes with a given volume", generateEqualVolumes).AtLevels(2, 3),
	)
}

func sampleBox(g *generator.Sampler) diagram.MeasuredPrism {
	edges := g.SampleDistinct(3, g.SelectByLevel(2, 4, 5), g.SelectByLevel(6, 10, 14))
	return newBox(edges[0], edges[1], edges[2], g.SelectByLevel("cm", g.Pick("cm", "m"), g.Pick("cm", "m", "mm")))
}

// addBoxHelp adds the help that multiplies the base of box by its height.
func addBoxHelp(d *generator.Draft, box diagram.MeasuredPrism) *generator.Draft {
	width, length, height := formatMeasure(box, box.Width, 1), formatMeasure(box, box.Length, 1), formatMeasure(box, box.Height, 1)
	area, based := formatMeasure(box, box.Width*box.Length, 2), box.Mark(diagram.BaseGroup)
	return d.AddBuggyAnswer(StopsAtArea, formatMeasure(box, stopAtOneLayer(box), 2)).
		SetFeedback(StopsAtArea, "That is the area of the base. The solid is also %s %s high.", height, box.Unit).
		SetFeedback(AddsMeasurements, "Adding the edges does not count cubes. Start with the cubes that cover the %s by %s base.", width, length).
		SetHint("The base is %s %s by %s %[2]s. Find its area, then multiply by the height.", width, box.Unit, length).IllustrateHint(based).
		SetChoiceScaffold(generator.ListOptions(width+" × "+length, width+" + "+length, fmt.Sprintf("2 × (%s + %s)", width, length)), "Which of these gives the area of the base?").
		AddSolutionLine("The area of the base is %s × %s = {%s} %s².", width, length, area, box.Unit).IllustrateLine(based).
		AddSolutionLine("Multiply by the height: %s × %s = {%s} %s³.", area, height, formatMeasure(box, computeVolume(box), 3), box.Unit).IllustrateLine(based.Slice())
}

// generateBoxVolume gives one edge a half unit at the highest level.
func generateBoxVolume(g *generator.Sampler) *generator.Draft {
	box := sampleBox(g)
	if g.Level == item.MaxLevel {
		box.Width, box.Length, box.Height, box.Places = 10*box.Width+5, 20*(box.Length/2), 10*box.Height, 1
	}
	return addBoxHelp(newVolumeQuestion(g, box, "What is the volume of this rectangular prism?").SetDiagram(box), box)
}

// boxContext is an everyday box, with the least and greatest width, length and height that it may have.
type boxContext struct {
	name, unit            string
	places                int
	width, length, height [2]int
}

// boxContexts is indexed by level − 1.
var boxContexts = [][]boxContext{{
	{"A matchbox", "cm", 0, [2]int{5, 6}, [2]int{3, 4}, [2]int{2, 2}},
	{"A block of butter", "cm", 0, [2]int{8, 10}, [2]int{5, 6}, [2]int{3, 4}},
	{"A garden shed", "m", 0, [2]int{4, 6}, [2]int{3, 3}, [2]int{2, 2}},
	{"A bar of soap", "cm", 0, [2]int{7, 9}, [2]int{4, 5}, [2]int{2, 3}},
}, {
	{"A lunch box", "cm", 0, [2]int{15, 20}, [2]int{10, 10}, [2]int{5, 8}},
	{"A classroom", "m", 0, [2]int{8, 12}, [2]int{6, 7}, [2]int{3, 4}},
	{"A gift box", "cm", 0, [2]int{10, 12}, [2]int{6, 9}, [2]int{4, 8}},
}, {
	{"A shoebox", "cm", 0, [2]int{28, 35}, [2]int{20, 20}, [2]int{11, 15}},
	{"A storeroom", "m", 1, [2]int{40, 40}, [2]int{30, 30}, [2]int{22, 29}},
	{"A garden bed", "m", 1, [2]int{21, 28}, [2]int{20, 20}, [2]int{5, 5}},
	{"A cereal box", "cm", 0, [2]int{18, 22}, [2]int{6, 8}, [2]int{25, 30}},
}}

func generateBoxStory(g *generator.Sampler) *generator.Draft {
	context := g.Pick(boxContexts[g.Level-1]...)
	sample := func(limits [2]int) int { return g.SampleInt(limits[0], limits[1]) }
	box := newBox(sample(context.width), sample(context.length), sample(context.height), context.unit)
	box.Places = context.places
	return addBoxHelp(newVolumeQuestion(g, box, "%s is a rectangular prism, %s long, %s wide and %s high. What is its volume?", context.name,
		box.FormatLabel(diagram.PrismWidth), box.FormatLabel(diagram.PrismLength), box.FormatLabel(diagram.PrismHeight)).SetModel(box), box)
}

func generateMissingHeight(g *generator.Sampler) *generator.Draft {
	box := sampleBox(g)
	area, volume, hidden := box.Width*box.Length, computeVolume(box), box.HideMeasure(diagram.PrismHeight)
	return g.NewTyped(strconv.Itoa(box.Height), "This rectangular prism has a volume of %d %s³. What is its height?", volume, box.Unit).SetUnit(box.Unit).SetDiagram(hidden).
		SetHint("Find the area of the %d by %d base. How many layers like that make %d?", box.Width, box.Length, volume).IllustrateHint(hidden.Mark(diagram.BaseGroup)).
		SetScaffold(strconv.Itoa(area), "What is the area of the base, in %s²?", box.Unit).
		AddSolutionLine("The area of the base is %d × %d = {%d} %s².", box.Width, box.Length, area, box.Unit).IllustrateLine(hidden.Mark(diagram.BaseGroup)).
		AddSolutionLine("Divide to count the layers: %d ÷ %d = {%d} %s.", volume, area, box.Height, box.Unit).IllustrateLine(box.Mark(diagram.BaseGroup).Slice())
}

func generateEqualVolumes(g *generator.Sampler) *generator.Draft {
	volume := g.Pick(g.SelectByLevel(nil, []int{36, 48, 60, 72}, []int{96, 120, 144, 180, 240})...)
	var boxes []diagram.MeasuredPrism
	for height := 2; height*height*height <= volume; height++ {
		for length := height; height*length*length <= volume; length++ {
			if width := volume / (height * length); width*length*height == volume && width <= 20 {
				boxes = append(boxes, newBox(width, length, height, "cm"))
			}
		}
	}
	boxes = g.Shuffle(boxes...)[:2]
	// Moving 1 cm from one edge to another keeps their sum, but not the volume. Neither does lengthening one edge.
	boxes = append(boxes, newBox(boxes[0].Width+1, boxes[0].Length, boxes[0].Height-1, "cm"), newBox(boxes[1].Width, boxes[1].Length+1, boxes[1].Height, "cm"),
		newBox(volume-2*boxes[0].Height, boxes[0].Height, boxes[0].Height, "cm"))
	table := diagram.NewTable("Edges (cm)|Volume (cm³)")
	var options, summed []string
	for index, box := range boxes {
		options = append(options, fmt.Sprintf("%d by %d by %d", box.Width, box.Length, box.Height))
		if table = table.AddRow("%d × %d × %d|%d", box.Width, box.Length, box.Height, computeVolume(box)); index < 2 {
			table = table.WithRowTone(index+1, diagram.Highlighted)
		}
		if addMeasurements(box) == volume {
			summed = append(summed, options[index])
		}
	}
	return g.NewSelectAll(options[:2], options[2:], "These edges are in centimetres. Tick every box that has a volume of %d cm³.", volume).
		AddBuggySelection(AddsMeasurements, summed...).SetFeedback(AddsMeasurements, "Those edges add up to %d, but volume comes from multiplying them.", volume).
		SetHint("For each box, find the area of the base and multiply by the height. Look for %d.", volume).
		SetScaffold(strconv.Itoa(computeVolume(boxes[3])), "What is %d × %d × %d?", boxes[3].Width, boxes[3].Length, boxes[3].Height).
		AddSolutionLine("Multiply the three edges of each box.").IllustrateLine(table).
		AddSolutionLine("These make %d cm³: %s.", volume, strings.Join(options[:2], "; "))
}

func declareVolumeOfBoxesLesson(l *generator.LessonDraft) {
	width, length := l.SampleInt(4, 6), 3
	var views []item.ModelView
	for _, height := range []int{1, 2, 4} {
		views = append(views, generator.NewView(fmt.Sprintf("%d cm high", height), diagram.NewCubeBox(width, length, height).MarkLayer(1),
			"%s of %d cubes: %d cm³.", english.FormatCount(height, "layer"), width*length, width*length*height))
	}
	box := newBox(width, length, 4, "cm").Mark(diagram.BaseGroup)
	l.AddMeaning("A box fills up with equal layers of cubes.").
		Explore("Make the box taller. Each cube is 1 cm³.", append(views, generator.NewView("Just the edges", box.Slice(), "The edges tell you the same: %d × %d × 4 = %d.", width, length, computeVolume(box)))...).
		AddLine("The area of the base counts one layer. The height counts the layers.").
		AddLine("Volume is length × width × height, in cubic units.").
		Ask(generateBlockCount).
		AddLine("Multiplying counts every cube, even the hidden ones.")
	l.AddWorkedExample(generateBoxVolume)
	l.AddMisconception(AddsMeasurements, "A box is 4 cm by 3 cm by 2 cm. What is its volume?").
		Contrast(
			generator.NewClaim(diagram.NewCubeBox(4, 3, 2).Separate(), "4 × 3 × 2 = 24, so 24 cm³."),
			generator.NewClaim(newBox(4, 3, 2, "cm"), "4 + 3 + 2 = 9, so 9 cm³.")).
		AddLine("9 cubes would not even cover the base, which needs 12.").
		AddLine("Multiply to count rows, and then layers.")
	l.Level = 2
	l.AddFadedExamples(generateBoxVolume)
}
