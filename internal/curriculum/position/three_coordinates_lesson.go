package position

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

func declareThreeCoordinatesLesson(l *generator.LessonDraft) {
	p := sampleTriple(l.Sampler, 2, 4)
	drawTrip := func(end triple) diagram.SpaceGrid {
		return diagram.SpaceGrid{}.WithRoute(diagram.SpacePoint{}, end.toPoint()).Plot(end.toPoint(), end.String())
	}
	higher, lower := p.add(triple{0, 0, 1}), p.add(triple{0, 0, -1})
	l.AddMeaning("A point in space needs three numbers.").
		Explore("A drone takes off from this floor. Follow it from the origin.",
			generator.NewView("Across", drawTrip(p.keepFirst(1)), "It goes %d along the x-axis.", p[0]),
			generator.NewView("Back", drawTrip(p.keepFirst(2)), "It goes %d back across the floor, in the y direction.", p[1]),
			generator.NewView("Up", drawTrip(p), "It rises %d, in the z direction.", p[2]),
			generator.NewView("Higher", drawTrip(higher), "It is over the same spot. Only the third number has changed.")).
		AddLine("The first two coordinates give a spot on the floor.").
		AddLine("The z-coordinate gives the height. The order is always (x, y, z).").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewCoordinates(lower, "A drone is at %s. It flies 2 m down. What are its coordinates now?", higher).SetDiagram(drawTrip(higher)).
				SetHint("It stays over the same spot. Only its height, %d, changes.", higher[2])
		}).
		AddLine("A move along one axis changes just one coordinate.").Illustrate(drawTrip(lower))
	l.AddWorkedExample(generateSpaceReading)

	p = sampleTriple(l.Sampler, 1, 4)
	swapped := putHeightSecond(p)
	l.AddMisconception(PutsHeightSecond, "Where is the point %s?", p).
		Contrast(
			generator.NewClaim(diagram.SpaceGrid{}.Plot(p.toPoint(), ""), "I went %d across, %d back and %d up.", p[0], p[1], p[2]),
			generator.NewClaim(diagram.SpaceGrid{}.Plot(swapped.toPoint(), ""), "I went %d across, %d up and %d back.", p[0], p[1], p[2])).
		AddLine("On these axes, the y-axis lies on the floor. The height is the third number.").
		AddLine("Using the second number as the height gives %s, a different point.", swapped)
	l.Level = 2
	l.AddFadedExamples(generateSpaceReading)
}
