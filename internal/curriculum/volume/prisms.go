package volume

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineVolumeOfPrisms() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "volume-of-prisms", Name: "Volume of any prism", Topic: item.Volume, Year: 7,
		Description:    "Multiplies the area of a prism’s cross-section by its length.",
		Prerequisites:  []item.SkillID{"volume-of-boxes", "area-of-triangles", "cross-sections"},
		Codes:          generator.ParseCodes("AC9M7M02", "AC9M8M02", "7.G.B.6"),
		Misconceptions: []item.MisconceptionID{TreatsPrismAsBox, AddsMeasurements},
		HomeActivity: "Measure a block of cheese or a stack of two sandwiches, and work out its volume. Cut it from corner to corner. " +
			"Find the volume of one piece from its triangle. Is it half?",
		GenerateLesson: generator.NewLesson(declareVolumeOfPrismsLesson),
	},
		generator.NewTemplate("triangular", "finding the volume of a triangular prism", generateTriangularVolume).WithWeight(2),
		generator.NewTemplate("given-area", "using a given cross-section", generateVolumeFromArea),
		generator.NewTemplate("other-ends", "finding the volume of prisms with other ends", generateOtherVolume).AtLevels(2, 3),
		generator.NewTemplate("missing-length", "finding a length from the volume", generateMissingLength),
	)
}

// samplePrism returns a prism of profile whose end has a whole area.
func samplePrism(g *generator.Sampler, profile diagram.PrismProfile) diagram.MeasuredPrism {
	width := g.SampleInt(2+2*g.Level, 4+3*g.Level)
	prism := diagram.NewMeasuredPrism(profile, width, g.SampleInt(width/2+1, width), g.SampleInt(width/2+2, width+3), g.SelectByLevel("cm", "cm", g.Pick("cm", "m", "mm")))
	if profile == diagram.TrapeziumProfile || profile == diagram.StepProfile {
		prism.Top = g.SampleInt(width/3, 2*width/3)
	}
	if profile == diagram.StepProfile {
		prism.Level = g.SampleInt(prism.Height/3+1, 2*prism.Height/3)
	} else if (prism.Width+prism.Top)%2 == 1 && prism.Height%2 == 1 {
		prism.Height++
	}
	return prism
}

func sampleTriangularPrism(g *generator.Sampler) diagram.MeasuredPrism {
	return samplePrism(g, g.SelectByLevel(diagram.WedgeProfile, g.Pick(diagram.WedgeProfile, diagram.TentProfile), diagram.TentProfile))
}

// describeEnd returns the name of the end of prism, and the expression for its area.
func describeEnd(prism diagram.MeasuredPrism) (name, expression string) {
	switch prism.Profile {
	case diagram.ParallelogramProfile:
		return "a parallelogram", fmt.Sprintf("%d × %d", prism.Width, prism.Height)
	case diagram.TrapeziumProfile:
		return "a rectangle and a triangle", fmt.Sprintf("%d × %d + %d × %[2]d ÷ 2", prism.Top, prism.Height, prism.Width-prism.Top)
	case diagram.StepProfile:
		return "two rectangles", fmt.Sprintf("%d × %d + %d × %d", prism.Top, prism.Height, prism.Width-prism.Top, prism.Level)
	default:
		return "a triangle", fmt.Sprintf("%d × %d ÷ 2", prism.Width, prism.Height)
	}
}

// addEndAreaLines adds the scaffold and the solution lines that find the area of the end of prism.
func addEndAreaLines(d *generator.Draft, prism diagram.MeasuredPrism) *generator.Draft {
	name, expression := describeEnd(prism)
	marked := prism.Mark(diagram.EndGroup)
	d.IllustrateHint(marked).SetScaffold(strconv.Itoa(computeEndArea(prism)), "What is the area of the front face, in %s²?", prism.Unit)
	if prism.Top > 0 {
		d.AddSolutionLine("Split the front face into %s. The right part is %d − %d = {%d} %s wide.", name, prism.Width, prism.Top, prism.Width-prism.Top, prism.Unit).IllustrateLine(marked)
		return d.AddSolutionLine("Its area is %s = {%d} %s².", expression, computeEndArea(prism), prism.Unit).IllustrateLine(prism.WithAreaLabel())
	}
	return d.AddSolutionLine("The cross-section is %s. Its area is %s = {%d} %s².", name, expression, computeEndArea(prism), prism.Unit).IllustrateLine(marked)
}

func addLengthLine(d *generator.Draft, prism diagram.MeasuredPrism) *generator.Draft {
	return d.AddSolutionLine("Multiply by the length: %d × %d = {%d} %s³.", computeEndArea(prism), prism.Length, computeVolume(prism), prism.Unit).IllustrateLine(prism.WithAreaLabel().Slice())
}

func generatePrismVolume(g *generator.Sampler, prism diagram.MeasuredPrism) *generator.Draft {
	name, _ := describeEnd(prism)
	d := newVolumeQuestion(g, prism, "What is the volume of this prism?").SetDiagram(prism).
		SetHint("The front face is %s, %d %s across. Find its area, then multiply by the length.", name, prism.Width, prism.Unit).
		AddBuggyAnswer(TreatsPrismAsBox, strconv.Itoa(computeVolume(treatAsBox(prism)))).
		SetFeedback(TreatsPrismAsBox, "That is the volume of a full box. The front face fills only part of a rectangle %d by %d.", prism.Width, prism.Height)
	return addLengthLine(addEndAreaLines(d, prism), prism)
}

func generateTriangularVolume(g *generator.Sampler) *generator.Draft {
	return generatePrismVolume(g, sampleTriangularPrism(g))
}

func generateOtherVolume(g *generator.Sampler) *generator.Draft {
	return generatePrismVolume(g, samplePrism(g, g.Pick(diagram.StepProfile, g.SelectByLevel(diagram.StepProfile, diagram.ParallelogramProfile, diagram.TrapeziumProfile))))
}

func sampleAreaPrism(g *generator.Sampler) diagram.MeasuredPrism {
	return samplePrism(g, g.Pick(diagram.TentProfile, diagram.TrapeziumProfile, diagram.StepProfile, diagram.ParallelogramProfile)).WithAreaLabel()
}

func generateVolumeFromArea(g *generator.Sampler) *generator.Draft {
	prism := sampleAreaPrism(g)
	area := computeEndArea(prism)
	d := newVolumeQuestion(g, prism, "The area of this prism’s cross-section is shown. What is its volume?").SetDiagram(prism).
		SetFeedback(AddsMeasurements, "Each slice holds %d cubes, and there are %d slices. Adding does not count them all.", area, prism.Length).
		SetHint("A slice 1 %s thick holds %d cubes. Think how many slices there are.", prism.Unit, area).
		SetScaffold(strconv.Itoa(prism.Length), "How many slices, each 1 %s thick, make the prism?", prism.Unit).
		AddSolutionLine("A slice 1 %s thick has a volume of {%d} %[1]s³.", prism.Unit, area).IllustrateLine(prism.Slice().WithNote("%d equal slices", prism.Length))
	return addLengthLine(d, prism)
}

// generateMissingLength gives the area of the end at level 1, and otherwise the sides of a triangle.
func generateMissingLength(g *generator.Sampler) *generator.Draft {
	prism := sampleAreaPrism(g)
	if g.Level > 1 {
		prism = sampleTriangularPrism(g)
	}
	hidden, area, volume := prism.HideMeasure(diagram.PrismLength), computeEndArea(prism), computeVolume(prism)
	d := g.NewTyped(strconv.Itoa(prism.Length), "This prism has a volume of %d %s³. What is its length?", volume, prism.Unit).SetUnit(prism.Unit).SetDiagram(hidden).
		SetHint("The area of the front face, times the length, makes %d. Work backwards.", volume)
	if g.Level == 1 {
		d.SetChoiceScaffold(generator.ListOptions("Divide the volume by the area", "Multiply the volume by the area", "Subtract the area from the volume"), "How do you undo multiplying by the area?").
			AddSolutionLine("Each slice 1 %s thick has a volume of {%d} %[1]s³.", prism.Unit, area)
	} else {
		addEndAreaLines(d, hidden)
	}
	if boxArea := computeEndArea(treatAsBox(prism)); g.Level > 1 && volume%boxArea == 0 {
		d.AddBuggyAnswer(TreatsPrismAsBox, strconv.Itoa(volume/boxArea)).SetFeedback(TreatsPrismAsBox, "The front face is a triangle, so its area is only half of %d × %d.", prism.Width, prism.Height)
	}
	return d.AddSolutionLine("Divide to count the slices: %d ÷ %d = {%d} %s.", volume, area, prism.Length, prism.Unit).IllustrateLine(prism.WithAreaLabel().Slice())
}

func declareVolumeOfPrismsLesson(l *generator.LessonDraft) {
	wedge := diagram.NewMeasuredPrism(diagram.WedgeProfile, l.Pick(4, 6), 3, 1, "cm")
	area := computeEndArea(wedge)
	var views []item.ModelView
	for _, length := range []int{1, 2, 5} {
		wedge.Length = length
		views = append(views, generator.NewView(fmt.Sprintf("%d cm long", length), wedge.WithAreaLabel().Slice(), "%s of %d cm³: %d cm³.", english.FormatCount(length, "slice"), area, area*length))
	}
	steps := diagram.MeasuredPrism{Profile: diagram.StepProfile, Width: 4, Height: 3, Length: 5, Top: 2, Level: 2, Unit: "cm"}
	l.AddMeaning("A prism is made of equal slices.").
		Explore("Each slice is 1 cm thick. Make the prism longer.",
			append(views, generator.NewView("Another shape", steps.WithAreaLabel().Slice(), "It works for any prism: 10 × 5 = 50 cm³."))...).
		AddLine("The volume of a prism is the area of its cross-section × its length.").
		Ask(generateVolumeFromArea).
		AddLine("The area counts the cubes in one slice, and the length counts the slices.")
	l.AddWorkedExample(generateTriangularVolume)
	wedge.Width = 4
	l.AddMisconception(TreatsPrismAsBox, "A prism is 5 cm long. Its end is a triangle with base 4 cm and height 3 cm. What is its volume?").
		Contrast(
			generator.NewClaim(wedge.Mark(diagram.EndGroup), "The triangle is 6 cm². 6 × 5 = 30 cm³."),
			generator.NewClaim(treatAsBox(wedge).Mark(diagram.EndGroup), "I multiply all three. 4 × 3 × 5 = 60 cm³.")).
		AddLine("Multiplying all three gives the whole box.").
		AddLine("The triangular prism is only half of that box.")
	l.AddFadedExamples(generateTriangularVolume)
}
