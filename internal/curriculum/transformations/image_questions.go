package transformations

import (
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/position"
)

// problem is a shape on a plane, and a transformation that keeps its image on the plane.
type problem struct {
	plane diagram.Plane
	shape shape
	transformation
}

// sampleProblem samples shapes on plane, and a transformation for each from sampleTransformation, which returns nil to
// reject the shape. The first vertex moves, and the image is at least gap from the shape.
func sampleProblem(g *generator.Sampler, plane diagram.Plane, gap int, sampleTransformation func(shape) transformation) problem {
	for {
		s := sampleShapeOn(g, plane)
		if t := sampleTransformation(s); t != nil {
			if image := s.applyTransformation(t); plane.Contains(image...) && s.isApartFrom(image, gap) && image[0] != s[0] {
				return problem{plane, s, t}
			}
		}
	}
}

func (p problem) image() shape { return p.shape.applyTransformation(p.transformation) }

func (p problem) buildPlane() diagram.Plane { return drawOriginal(p.mark(p.plane), p.shape) }

// drawWithImage shows the shape and image, with the first vertex of each named.
func (p problem) drawWithImage(image shape) diagram.Plane {
	return p.mark(p.plane).AddShape(p.shape, diagram.Primary, "", "A").AddShape(image, diagram.Secondary, "", "A′")
}

// newFirstQuadrant is the plane on which Years 5 and 6 draw images.
func newFirstQuadrant() diagram.Plane { return diagram.NewPlane(10).AsFirstQuadrant() }

func (p problem) generatePlot(g *generator.Sampler) *generator.Draft {
	image := p.image()
	d := g.NewPolygonPlot(image, p.buildPlane(), "%s. Plot the corners of its image.", p.formatCommand("the shape"))
	for _, buggy := range p.listBuggyImages(p.shape) {
		d.AddBuggyPositions(buggy.id, buggy.image...).SetFeedback(buggy.id, "%s", buggy.feedback)
	}
	p.addSolutionLines(d, p.buildPlane(), p.shape[0], "A")
	return d.AddSolutionLine("Repeat for each corner. The image has corners %s.", position.FormatPoints(image...)).IllustrateLine(p.drawWithImage(image))
}

// newPointImage starts a question about the image of the first vertex, followed by any later transformations, with the help for
// the first. The plane only supports the question.
func (p problem) newPointImage(g *generator.Sampler, later ...transformation) *generator.Draft {
	start, prompt := p.shape[0], p.formatCommand("it")
	finish := func(image point) point {
		for _, t := range later {
			image = t.apply(image)
		}
		return image
	}
	for _, t := range later {
		command := t.formatCommand("it")
		prompt += ", then " + strings.ToLower(command[:1]) + command[1:]
	}
	plane := p.mark(p.plane).AddPoint(start, "A")
	d := g.NewCoordinates(finish(p.apply(start)), "A is the point %s. %s. What are the coordinates of its image?", start, prompt).SetModel(plane).RequireDiagnostic()
	for _, buggy := range p.listBuggyImages(shape{start}) {
		d.AddBuggyAnswer(buggy.id, finish(buggy.image[0]).String()).SetFeedback(buggy.id, "%s", buggy.feedback)
	}
	p.addSolutionLines(d, plane, start, "A")
	return d
}

func (p problem) generatePointImage(g *generator.Sampler) *generator.Draft {
	image := p.apply(p.shape[0])
	return p.newPointImage(g).AddSolutionLine("So the image is %s.", image).IllustrateLine(p.mark(p.plane).AddPoint(p.shape[0], "A").AddPoint(image, image.String()))
}

// generateMarkedPointImage is generatePointImage for a mirror line or a centre that only the plane shows.
func (p problem) generateMarkedPointImage(g *generator.Sampler) *generator.Draft {
	return p.generatePointImage(g).SetDiagram(p.mark(p.plane).AddPoint(p.shape[0], "A"))
}

// generateTwoStepImage follows the transformation with a translation.
func (p problem) generateTwoStepImage(g *generator.Sampler) *generator.Draft {
	middle := p.apply(p.shape[0])
	second := translation{position.SamplePoint(g, p.plane).SubtractPoint(middle)}
	if second.offset.X*second.offset.Y == 0 {
		return nil
	}
	end, plane := second.apply(middle), p.mark(p.plane).AddPoint(p.shape[0], "A").AddPoint(middle, "A′")
	return p.newPointImage(g, second).AddSolutionLine("A′ is %s. Move it %s, to %s.", middle, formatOffset(second.offset), end).
		IllustrateLine(plane.WithRouteFrom(middle.X, middle.Y, end.X, end.Y).AddPoint(end, "A″"))
}

// generateInvariants asks what the transformation leaves unchanged.
func (p problem) generateInvariants(g *generator.Sampler) *generator.Draft {
	const facing = "the way it faces"
	kept := g.Shuffle("the length of each side", "the size of each angle", "its area", "its perimeter")[:g.SampleInt(2, 3)]
	changed := []string{"its place on the grid", "where corner A is"}
	explanation, facingOptions := "The image faces a new way, and is in a new place.", generator.ListYesNo(false)
	if _, isTranslation := p.transformation.(translation); isTranslation {
		kept, explanation, facingOptions = append(kept[1:], facing), "The image faces the same way, but is in a new place.", generator.ListYesNo(true)
	} else {
		changed = append(changed, facing)
	}
	plane := p.drawWithImage(p.image())
	d := g.NewSelectAll(kept, changed, "%s, and corner A goes to A′. Which of these stay the same?", p.formatCommand("the shape")).SetDiagram(plane)
	return d.SetHint("Imagine tracing the shape, and moving the tracing until A is on A′. What did you have to change?").
		SetChoiceScaffold(facingOptions, "Could a tracing slide on to the image, without turning around or turning over?").
		AddSolutionLine("A tracing of the shape fits the image exactly, so its sides and angles match.").
		AddSolutionLine("%s", explanation).IllustrateLine(plane.AddArrow(p.shape[0], p.image()[0], "")).
		AddSolutionLine("These stay the same: %s.", d.Key())
}

// contrastImages adds a misconception section in which one character draws the image, and the other that of misconception id.
// sample must give triangles. It is called until that image is on the plane.
func contrastImages(l *generator.LessonDraft, id item.MisconceptionID, sample func(*generator.Sampler) problem, correctClaim, incorrectClaim string) *generator.SectionDraft {
	for {
		p := sample(l.Sampler)
		for _, buggy := range p.listBuggyImages(p.shape) {
			if buggy.id == id && p.plane.Contains(buggy.image...) && p.shape.isApartFrom(buggy.image, 0) {
				return l.AddMisconception(id, "%s.", p.formatCommand("the triangle")).
					Contrast(generator.NewClaim(p.drawWithImage(p.image()), "%s", correctClaim), generator.NewClaim(p.drawWithImage(buggy.image), "%s", incorrectClaim))
			}
		}
	}
}

// bindProblem returns the item template that passes a problem from sample to generate.
func bindProblem(sample func(*generator.Sampler) problem, generate func(problem, *generator.Sampler) *generator.Draft) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft { return generate(sample(g), g) }
}
