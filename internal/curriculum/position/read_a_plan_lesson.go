package position

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func declareReadAPlanLesson(l *generator.LessonDraft) {
	v := sampleViewpoint(l.Sampler)
	v.quarterCount = -1
	var views []item.ModelView
	for _, facing := range []point{up, right, down, left} {
		turned := v.face(facing)
		views = append(views, generator.NewView("Face the "+turned.nameAhead(), turned.room.ShadeSquares(diagram.Highlighted, turned.findSide()),
			"Now the %s is on the robot's left.", v.room.FindLandmark(turned.findSide())))
	}
	l.AddMeaning("A plan shows a room from above.").
		Explore("Turn the robot. What is on its left each time?", views...).
		AddLine("The furniture stays where it is on the plan.").
		AddLine("But the robot's left and right turn when it turns.").
		Ask(generateFurniturePlacement).
		AddLine("To make a plan, put each thing in its place beside the others.")

	l.Level = 2
	l.AddWorkedExample(func(g *generator.Sampler) *generator.Draft { return sampleViewpoint(g).generateSide(g) })

	v = sampleViewpoint(l.Sampler).face(down)
	side, pageSide := nameSide(v.quarterCount), v.square.Add(findPageSide(v.quarterCount))
	l.AddMisconception(TurnsAsSeenOnPage, "The robot faces the %s. What is on its %s?", v.nameAhead(), side).
		Contrast(
			generator.NewClaim(v.room.ShadeSquares(diagram.Highlighted, v.findSide()), "I face the way it does. It is the %s.", v.room.FindLandmark(v.findSide())),
			generator.NewClaim(v.room.ShadeSquares(diagram.Highlighted, pageSide), "I look to the %s of the page. It is the %s.", side, v.room.FindLandmark(pageSide))).
		AddLine("The robot faces down the page, so its sides are opposite to yours.").
		AddLine("To check, turn the plan until the arrow points away from you.")
	l.AddFadedExamples(generateTurningRoute)
}
