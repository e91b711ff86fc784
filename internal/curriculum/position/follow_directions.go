package position

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineFollowDirections() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "follow-directions", Name: "Following directions", Topic: item.Position, Year: 2,
		Description:    "Follows and gives directions on a map, counting steps up, down, left and right.",
		Prerequisites:  []item.SkillID{"find-on-a-map"},
		Codes:          generator.ParseCodes("AC9M2SP02", "2.MD.B.6"),
		Misconceptions: []item.MisconceptionID{CountsStartAsStep, SwapsLeftAndRight},
		HomeActivity: "Draw a grid of big squares, and put a toy on one and a snack on another. Your child gives directions, such as " +
			"\"2 right, then 1 up\". Move the toy exactly as you are told, counting each step aloud. Then swap jobs.",
		GenerateLesson: generator.NewLesson(declareFollowDirectionsLesson),
	},
		generator.NewTemplate("destination", "following directions", generateRobotDestination).WithWeight(2),
		generator.NewTemplate("directions", "giving directions", func(g *generator.Sampler) *generator.Draft {
			return sampleJourney(g, newRobotMap(g), min(g.Level, 2)).generateDirections(g)
		}),
		generator.NewTemplate("steps", "counting the steps along a path", generatePathLength),
	)
}

func newRobotMap(g *generator.Sampler) diagram.GridMap {
	return diagram.NewGridMap(g.SelectByLevel(5, 5, 6), 4)
}

func generateRobotDestination(g *generator.Sampler) *generator.Draft {
	return sampleJourney(g, newRobotMap(g), g.Level).generateDestination(g)
}

func generatePathLength(g *generator.Sampler) *generator.Draft {
	j := journey{grid: newRobotMap(g)}
	j.start, j.legs = sampleRoute(g, j.grid, g.Pick(up, down, left, right), g.Level)
	squares, stepCount := j.legs.listSquares(j.start), j.legs.countSteps()
	// Two legs that run side by side would look like one wide path.
	if g.Level == item.MaxLevel && j.legs[1].CountSteps() == 1 && computeStep(j.legs[0]) != computeStep(j.legs[2]) {
		return nil
	}
	j.grid = placeLandmarks(g, j.grid.WithRobot(j.start, point{}), 4, []point{j.end()}, squares[:stepCount-1]).ShadeSquares(diagram.Secondary, append(squares, j.start)...)
	end := j.grid.FindLandmark(j.end())
	d := g.NewTyped(strconv.Itoa(stepCount), "How many steps along the path to the %s?", end).SetDiagram(j.grid).
		AddBuggyAnswer(CountsStartAsStep, strconv.Itoa(LengthenMove(newPoint(stepCount, 0)).X)).SetFeedback(CountsStartAsStep, startSquareFeedback).
		SetHint("Put your finger on the robot. Each move to the next square is 1 step.").
		SetChoiceScaffold(listDirectionNames(j.legs[0], formatArrow), "Which way is the robot's first step?")
	var counts []string
	for index, leg := range j.legs {
		counts = append(counts, strconv.Itoa(leg.CountSteps()))
		d.AddSolutionLine("%s %s. Count the steps: {%d}.", formatLineStart(index), namePageDirection(leg), leg.CountSteps()).IllustrateLine(j.drawLegs(index + 1))
	}
	if len(counts) == 1 {
		return d.AddSolutionLine("It is %d steps to the %s.", stepCount, end)
	}
	return d.AddSolutionLine("Add the steps: %s = {%d}.", strings.Join(counts, " + "), stepCount)
}

// contrastStartSquare adds the misconception section of CountsStartAsStep, on an empty grid.
func contrastStartSquare(l *generator.LessonDraft, grid diagram.GridMap) {
	start, move := newPoint(l.SampleInt(0, 1), 1), right.ScaleBy(3)
	end, shortEnd := start.Add(move), start.Add(ShortenMove(move))
	grid = placeLandmarks(l.Sampler, grid.WithRobot(start, point{}), 4, []point{end, shortEnd}, []point{start.Add(right)})
	l.AddMisconception(CountsStartAsStep, "Go 3 right. Where does the robot stop?").
		Contrast(
			generator.NewClaim(grid.WithRoute(start, end), "I count each step. It stops at the %s.", grid.FindLandmark(end)),
			generator.NewClaim(grid.ShadeSquares(diagram.Secondary, start, start.Add(right), shortEnd), "I count the start as 1. It stops at the %s.", grid.FindLandmark(shortEnd))).
		AddLine("On the start square, the robot has not moved yet.").
		AddLine("Say 1 after the first step.")
}

func declareFollowDirectionsLesson(l *generator.LessonDraft) {
	j := journey{start: newPoint(l.SampleInt(0, 1), 0), legs: route{right.ScaleBy(3), up.ScaleBy(2)}}
	squares := j.legs.listSquares(j.start)
	j.grid = placeLandmarks(l.Sampler, diagram.NewGridMap(5, 3).WithRobot(j.start, point{}), 4, []point{j.end()}, squares[:len(squares)-1])
	l.AddMeaning("Directions tell you which way, and how far.").
		Explore("Tap each button. Watch the path grow.",
			generator.NewView("Start", j.grid, "The robot has not moved yet."),
			generator.NewView("1 right", j.grid.WithRoute(j.start, squares[0]), "One step takes it to the next square."),
			generator.NewView("3 right", j.drawLegs(1), "Count each step: 1, 2, 3."),
			generator.NewView("Then 2 up", j.drawArrival(), "Count again: 1, 2. It stops at the %s.", j.grid.FindLandmark(j.end()))).
		AddLine("The word tells you which way to go.").
		AddLine("The number tells you how many steps.").
		Ask(generateRobotDestination).
		AddLine("Move your finger one square for each step.")
	l.Level = 2
	l.AddWorkedExample(generateRobotDestination)
	contrastStartSquare(l, diagram.NewGridMap(5, 3))
	l.AddFadedExamples(generateRobotDestination)
}
