package integers

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func declareCoordinatesLesson(l *generator.LessonDraft) {
	magnitudes := l.SampleDistinct(2, 1, getAxisLimit(l.Sampler))
	var views []item.ModelView
	for _, signs := range []point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		p := point{signs.x * magnitudes[0], signs.y * magnitudes[1]}
		views = append(views, generator.NewView(p.String(), p.plot(l.Sampler).WithRoute(p.x, p.y),
			"From (0, 0), go %s, then %s.", p.describeHorizontal(), p.describeVertical()))
	}
	l.AddMeaning("Two numbers tell you where a point is.").
		Explore("Choose a point. What do the minus signs change?", views...).
		AddLine("The x-coordinate goes across. The y-coordinate goes up or down.").
		AddLine("Left and down are negative.").
		Ask(generateRandomPlot).
		AddLine("Always start at (0, 0), which is called the origin.")

	readPoint := func(g *generator.Sampler) *generator.Draft { return generatePointReading(g, samplePoint(g)) }
	l.AddWorkedExample(readPoint)

	p := samplePoint(l.Sampler)
	swapped := point{p.y, p.x}
	l.AddMisconception(SwapsCoordinates, "Where is the point %s?", p).
		Contrast(
			generator.NewClaim(p.plot(l.Sampler).WithRoute(p.x, p.y), "I went %s and %s.", p.describeHorizontal(), p.describeVertical()),
			generator.NewClaim(swapped.plot(l.Sampler), "I went %s and %s.", swapped.describeVertical(), swapped.describeHorizontal())).
		AddLine("The first number always goes across.").
		AddLine("Swapping the numbers gives %s, which is a different point.", swapped)

	l.AddFadedExamples(readPoint)
}

func generateRandomPlot(g *generator.Sampler) *generator.Draft {
	return generatePlot(g, samplePoint(g))
}
