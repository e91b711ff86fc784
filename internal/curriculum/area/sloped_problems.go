package area

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/mensuration"
)

// explainHeight adds the hint, the scaffold and the solution line that identify the height of s.
func (s slopedShape) explainHeight(d *generator.Draft) {
	marked := s.buildHeightFigure().HighlightSides("AB", s.heightEnds())
	if s.slant == 0 {
		d.SetHint("The base is %v squares long. Count the height straight up, not along a slope.", s.base).
			SetScaffold(mensuration.FormatNumber(s.height), "How many squares high is the %s?", s.name()).
			AddSolutionLine("The base is %s. Counting straight up, the height is {%v} %s.", s.unit.FormatLength(s.base), s.height, s.unit).IllustrateLine(marked)
		return
	}
	d.SetHint("Use the %s side as the base. The height is the length at right angles to it.", s.unit.FormatLength(s.base)).
		SetScaffold(mensuration.FormatNumber(s.height), "Which length is at right angles to the %s side? Give it in %s.", s.unit.FormatLength(s.base), s.unit).
		AddSolutionLine("The height is at right angles to the %s base, so it is {%v|%v} %s.", s.unit.FormatLength(s.base), s.height, s.slant, s.unit).IllustrateLine(labelSides(marked, s.unit, s.slantEnds()))
}

func (s slopedShape) explainArea(d *generator.Draft) {
	s.explainHeight(d)
	unit, result := s.unit.Squared(), s.buildHeightFigure().WithCaption("Area: "+s.unit.FormatArea(s.area()))
	if s.isParallelogram() {
		d.AddSolutionLine("Slide the end across. It makes a rectangle with the same base and height.").IllustrateLine(s.slideEnd()).
			AddSolutionLine("Area is base times height: %v × %v = {%v} %s.", s.base, s.height, s.area(), unit).IllustrateLine(result)
		return
	}
	doubled := s.addCopy(s.buildHeightFigure())
	if s.isTriangle() {
		d.AddSolutionLine("Two copies make a parallelogram: %v × %v = {%v} %s.", s.base, s.height, 2*s.area(), unit).IllustrateLine(doubled)
	} else {
		d.AddSolutionLine("Two copies make a parallelogram. Its base is %v + %v = {%v} %s.", s.base, s.top, s.base+s.top, s.unit).IllustrateLine(doubled.HighlightSides("AE")).
			AddSolutionLine("The parallelogram's area is %v × %v = {%v} %s.", s.base+s.top, s.height, 2*s.area(), unit).IllustrateLine(doubled.WithCaption("Both copies: " + s.unit.FormatArea(2*s.area())))
	}
	d.AddSolutionLine("The %s is half of that: %v ÷ 2 = {%v} %s.", s.name(), 2*s.area(), s.area(), unit).IllustrateLine(result)
}

func (s slopedShape) buildAreaProblem() mensuration.Problem {
	problem := mensuration.Problem{Value: s.area(), Unit: s.unit.Squared(), Figure: s.buildFigure(), Explain: s.explainArea}
	if s.slant > 0 {
		problem.BuggyValues = append(problem.BuggyValues, computeSlantArea(s))
	}
	if !s.isParallelogram() {
		problem.BuggyValues = append(problem.BuggyValues, computeUnhalvedArea(0, s.area(), s.name()))
	}
	switch {
	case s.isParallelogram():
		problem.BuggyValues = append(problem.BuggyValues, computeSwappedMeasure(s.outline(), areaMeasure))
	case s.isTrapezium():
		problem.BuggyValues = append(problem.BuggyValues, computeSurroundingArea(s.outline()))
	}
	return problem
}

func (sample shapeSampler) generateArea(g *generator.Sampler) *generator.Draft {
	s := sample(g, mensuration.SampleUnit(g))
	return s.buildAreaProblem().DraftQuestion(g, "What is the area of this %s?", s.name())
}

func (sample shapeSampler) generateCost(g *generator.Sampler) *generator.Draft {
	s := sample(g, mensuration.Metres)
	return generateCoveringCost(g, s.name(), s.buildAreaProblem())
}

// generateMissingLength asks for the height or, at the highest level, sometimes for the base of a triangle or a parallelogram.
func (sample shapeSampler) generateMissingLength(g *generator.Sampler) *generator.Draft {
	s := sample(g, mensuration.SampleUnit(g))
	ends, name, length, knownName, known := s.heightEnds(), "height", s.height, "base", s.base
	if s.isTrapezium() {
		known += s.top
	} else if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		ends, name, length, knownName, known = "AB", "base", s.base, "height", s.height
	}
	figure, product := s.buildFigure().LabelSide(ends, diagram.Unknown), known*length
	problem := mensuration.Problem{Value: length, Unit: s.unit, Figure: figure, Explain: func(d *generator.Draft) {
		if s.isParallelogram() {
			d.SetHint("The base times the height makes %v. Find the one that you know, then divide.", product).
				SetScaffold(mensuration.FormatNumber(known), "Which length is at right angles to the missing one? Give it in %s.", s.unit).
				AddSolutionLine("The base times the height makes %v. The %s is {%v|%v} %s.", product, knownName, known, s.slant, s.unit).IllustrateLine(figure.HighlightSides("AB", s.heightEnds()))
		} else {
			s.explainDoubling(d, ends)
		}
		d.AddSolutionLine("Divide by the %s to find the %s: %v ÷ %v = {%v} %s.", knownName, name, product, known, length, s.unit).IllustrateLine(s.buildFigure().HighlightSides(ends))
	}}
	if !s.isParallelogram() {
		problem.BuggyValues = mensuration.ListBuggyValues(computeUndoubledLength(s, known))
	}
	return problem.DraftQuestion(g, "This %s has an area of %s. What is its %s?", s.name(), s.unit.FormatArea(s.area()), name)
}

// explainDoubling adds the help and the lines that make a parallelogram from two copies of s, in which unknownEnds is to be found.
func (s slopedShape) explainDoubling(d *generator.Draft, unknownEnds string) {
	doubled := s.addCopy(s.buildHeightFigure()).LabelSide(unknownEnds, diagram.Unknown)
	d.SetHint("Two copies of the %s make a parallelogram. Start by doubling %v.", s.name(), s.area()).IllustrateHint(doubled).
		SetScaffold(mensuration.FormatNumber(2*s.area()), "What is the area of two copies of the %s, in %s?", s.name(), s.unit.Squared()).
		AddSolutionLine("Two copies make a parallelogram: 2 × %v = {%v} %s.", s.area(), 2*s.area(), s.unit.Squared()).IllustrateLine(doubled)
	if !s.isTriangle() {
		d.AddSolutionLine("Its base is %v + %v = {%v} %s.", s.base, s.top, s.base+s.top, s.unit).IllustrateLine(doubled.HighlightSides("AE"))
	}
}

func (s slopedShape) generateGridArea(g *generator.Sampler) *generator.Draft {
	return s.buildAreaProblem().DraftQuestion(g, "Each square is 1 cm². What is the area of this %s?", s.name())
}

// contrastSlant adds the section of a lesson that refutes UsesSlantAsHeight, for the parallelogram s.
func (s slopedShape) contrastSlant(l *generator.LessonDraft) {
	upright := s.orientation.AddPoints(s.buildFigure(), "PQ", diagram.Outline{{s.base, s.slant}, {0, s.slant}}).AddPolygon("ABPQ", diagram.Removed)
	l.AddMisconception(UsesSlantAsHeight, "A parallelogram has sides of %s and %s, and is %s high. What is its area?", s.unit.FormatLength(s.base), s.unit.FormatLength(s.slant), s.unit.FormatLength(s.height)).
		Contrast(
			generator.NewClaim(s.slideEnd(), "I used the height: %v × %v = %s.", s.base, s.height, s.unit.FormatArea(s.area())),
			generator.NewClaim(upright.HighlightSides("AD"), "I multiplied the sides: %v × %v = %s.", s.base, s.slant, s.unit.FormatArea(s.base*s.slant))).
		AddLine("The sloping side is longer than the height. Stood upright, it makes a rectangle that is too tall.").
		AddLine("Always use the height at right angles to the base.")
}
