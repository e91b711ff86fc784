package position

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineCompassDirections() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compass-directions", Name: "Compass directions", Topic: item.Position, Year: 4,
		Description:    "Uses north, south, east and west, and the points between them, to describe places and routes.",
		Prerequisites:  []item.SkillID{"follow-directions", "quarter-turns"},
		Codes:          generator.ParseCodes("AC9M4SP02", "5.G.A.2"),
		Misconceptions: []item.MisconceptionID{SwapsEastAndWest, CountsStartAsStep},
		HomeActivity: "Find north with a phone's compass, or from where the sun rises in the east. Put N, E, S and W cards on the floor. " +
			"Take turns to guide each other to a hidden toy: \"3 steps north, then 2 steps west\".",
		GenerateLesson: generator.NewLesson(declareCompassDirectionsLesson),
	},
		generator.NewTemplate("bearing", "naming the direction from one place to another", generateBearing),
		generator.NewTemplate("destination", "following compass directions", generateCompassDestination),
		generator.NewTemplate("directions", "giving compass directions", func(g *generator.Sampler) *generator.Draft {
			return sampleJourney(g, newCompassMap(g), min(g.Level, 2)).generateDirections(g)
		}),
		generator.NewTemplate("turn", "turning to face a new direction", generateCompassTurn),
	)
}

const eastAndWestFeedback = "Check east and west. Going clockwise from north, east comes first."

// newCompassMap names every compass point at level 1, and only north above it.
func newCompassMap(g *generator.Sampler) diagram.GridMap {
	return diagram.GridMap{ColumnCount: 5, RowCount: 4, Compass: g.SelectByLevel(diagram.CompassRose, diagram.NorthArrow, diagram.NorthArrow)}
}

func showRose(grid diagram.GridMap) diagram.GridMap {
	grid.Compass = diagram.CompassRose
	return grid
}

func generateCompassDestination(g *generator.Sampler) *generator.Draft {
	return sampleJourney(g, newCompassMap(g), g.Level).generateDestination(g)
}

// generateBearing uses the diagonal directions at the highest level, and sometimes at level 2.
func generateBearing(g *generator.Sampler) *generator.Draft {
	step := g.Pick(up, down, left, right, left, right)
	if g.SampleInt(1, 2) < g.Level {
		step = newPoint(g.Pick(-1, 1), g.Pick(-1, 1))
	}
	j := journey{grid: newCompassMap(g)}
	j.start, j.legs = sampleRoute(g, j.grid, step, 1)
	j.grid = placeLandmarks(g, j.grid, 6, []point{j.start, j.end()}, j.legs.listSquares(j.start)[:j.legs.countSteps()-1])
	start, end, options := j.nameStart(), j.grid.FindLandmark(j.end()), listDirectionNames(step, nameCompassDirection)
	d := g.NewChoice(options, "In which direction is the %s from the %s?", end, start).SetDiagram(j.grid).SetFeedback(SwapsEastAndWest, eastAndWestFeedback).
		SetHint("\"From the %s\" means start there. Slide your finger to the %s, then look at the compass.", start, end).IllustrateHint(showRose(j.grid)).
		SetChoiceScaffold(listDirectionNames(step, formatArrow), "Go from the %s to the %s. Which way does your finger move?", start, end).
		AddSolutionLine("Start at the %s. The %s is this way: %s", start, end, FormatBlank(listDirectionNames(step, formatArrow)...)).IllustrateLine(j.drawLegs(1))
	if step.X != 0 {
		d.AddBuggyAnswer(SwapsEastAndWest, nameCompassDirection(reverseHorizontal(step)))
	}
	if step.X*step.Y != 0 {
		return d.AddSolutionLine("That is halfway between %s and %s, so it is %s.", nameCompassDirection(newPoint(0, step.Y)), nameCompassDirection(newPoint(step.X, 0)), FormatBlank(options...)).
			IllustrateLine(showRose(j.drawArrival()))
	}
	return d.AddSolutionLine("On the compass, that way is %s.", FormatBlank(options...)).IllustrateLine(showRose(j.drawArrival()))
}

func generateCompassTurn(g *generator.Sampler) *generator.Draft {
	facing, square := g.Pick(up, down, left, right), newPoint(1, 1)
	quarterCount, sense := g.SelectByLevel(g.SampleInt(1, 2), g.SampleInt(1, 2), g.Pick(1, 3, 3)), g.Pick(-1, 1)
	if g.Level == 1 {
		sense = 1
	}
	grid := diagram.GridMap{ColumnCount: 3, RowCount: 3, Compass: newCompassMap(g).Compass}.WithRobot(square, facing)
	grid = placeLandmarks(g, grid, 4, diagram.TranslateGridPoints([]point{up, down, left, right}, square), nil)
	size, senseName, end := [...]string{"quarter", "half", "three-quarter"}[quarterCount-1], [...]string{"anticlockwise", "", "clockwise"}[1+sense], facing.RotateBy(sense*quarterCount)
	d := g.NewChoice(listDirectionNames(end, nameCompassDirection), "The robot faces the %s. It makes a %s turn %s. Which way does it face now?", grid.FindLandmark(square.Add(facing)), size, senseName).
		SetDiagram(grid).SetFeedback(SwapsEastAndWest, eastAndWestFeedback).
		SetHint("Each quarter turn moves the arrow on to the next landmark. Turn %s, then read the compass.", senseName).IllustrateHint(showRose(grid)).
		SetChoiceScaffold(listDirectionNames(facing, nameCompassDirection), "Which way does the robot face before it turns?").
		AddSolutionLine("The robot starts facing %s.", nameCompassDirection(facing)).IllustrateLine(showRose(grid).ShadeSquares(diagram.Secondary, square.Add(facing)))
	if end.X != 0 {
		d.AddBuggyAnswer(SwapsEastAndWest, nameCompassDirection(reverseHorizontal(end)))
	}
	for count := 1; count <= quarterCount; count++ {
		turned := facing.RotateBy(sense * count)
		d.AddSolutionLine("After %s %s, it faces %s.", english.FormatCount(count, "quarter turn"), senseName, FormatBlank(listDirectionNames(turned, nameCompassDirection)...)).
			IllustrateLine(showRose(grid).WithRobot(square, turned).ShadeSquares(diagram.Highlighted, square.Add(turned)))
	}
	return d
}

func declareCompassDirectionsLesson(l *generator.LessonDraft) {
	centre, directions := newPoint(1, 1), []point{up, right, down, left, newPoint(1, 1)}
	sampleCrossroads := func() diagram.GridMap {
		return placeLandmarks(l.Sampler, diagram.GridMap{ColumnCount: 3, RowCount: 3, Compass: diagram.CompassRose}, 6, append(diagram.TranslateGridPoints(directions, centre), centre), nil)
	}
	grid := sampleCrossroads()
	drawStep := func(step point) diagram.GridMap {
		return grid.ShadeSquares(diagram.Highlighted, centre.Add(step)).WithRoute(centre, centre.Add(step))
	}
	var views []item.ModelView
	for _, step := range directions {
		views = append(views, generator.NewView(nameCompassDirection(step), drawStep(step), "The %s is %s of the %s.", grid.FindLandmark(centre.Add(step)), nameCompassDirection(step), grid.FindLandmark(centre)))
	}
	l.AddMeaning("Compass directions stay the same, whichever way you face.").
		Explore("The N on the compass shows north. Try each direction.", views...).
		AddLine("Clockwise, they go north, east, south, west: Never Eat Soggy Weet-Bix.").
		AddLine("North-east is halfway between north and east.").
		Ask(generateBearing).
		AddLine("Always start at the place after the word \"from\".")
	l.Level = 2
	l.AddWorkedExample(generateCompassDestination)

	grid = sampleCrossroads()
	grid.Compass = diagram.NorthArrow
	step := l.Pick(left, right)
	l.AddMisconception(SwapsEastAndWest, "What is %s of the %s?", nameCompassDirection(step), grid.FindLandmark(centre)).
		Contrast(
			generator.NewClaim(drawStep(step), "East is to the right here. It is the %s.", grid.FindLandmark(centre.Add(step))),
			generator.NewClaim(drawStep(reverseHorizontal(step)), "East is to the left here. It is the %s.", grid.FindLandmark(centre.Add(reverseHorizontal(step))))).
		AddLine("With north at the top, west is left and east is right.").
		AddLine("Read across the compass, and W and E spell \"we\".")
	l.AddFadedExample(generateBearing, 1)
	l.AddFadedExample(generateCompassDestination, 2)
}
