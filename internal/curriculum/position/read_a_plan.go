package position

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineReadAPlan() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "read-a-plan", Name: "Reading and making a plan", Topic: item.Position, Year: 3,
		Description:    "Reads a room drawn from above, puts things on it from clues, and takes the view of someone in it.",
		Prerequisites:  []item.SkillID{"follow-directions", "quarter-turns"},
		Codes:          generator.ParseCodes("AC9M3SP02", "2.G.A.2"),
		Misconceptions: []item.MisconceptionID{TurnsAsSeenOnPage, SwapsLeftAndRight},
		HomeActivity: "Together, draw a room as a fly on the ceiling would see it. Hide a coin and mark the spot on the plan. " +
			"Your child finds it, then stands facing the door and names what is on their left. Does that change when they turn around?",
		GenerateLesson: generator.NewLesson(declareReadAPlanLesson),
	},
		generator.NewTemplate("place", "putting something on a plan", generateFurniturePlacement),
		generator.NewTemplate("match", "matching a plan to clues", generatePlanChoice),
		generator.NewTemplateFrom("side", "taking someone else's left and right", sampleViewpoint, viewpoint.generateSide),
		generator.NewTemplate("turns", "following a route with turns", generateTurningRoute),
	)
}

func newRoom(columnCount, rowCount int) diagram.GridMap {
	return diagram.GridMap{ColumnCount: columnCount, RowCount: rowCount, IsRoom: true}
}

// letterSquares labels the first optionCount distinct free squares of candidates, in random order. It returns the letter of
// each, or none if there are too few.
func letterSquares(g *generator.Sampler, room diagram.GridMap, candidates []point) (lettered diagram.GridMap, letterBySquare map[point]string) {
	var squares []point
	for _, square := range candidates {
		if len(squares) < optionCount && room.Contains(square) && room.FindLandmark(square) == "" && !slices.Contains(squares, square) {
			squares = append(squares, square)
		}
	}
	if len(squares) < optionCount {
		return room, nil
	}
	letterBySquare = map[point]string{}
	for index, square := range g.Shuffle(squares...) {
		letterBySquare[square] = string(rune('A' + index))
		room = room.AddLabel(letterBySquare[square], square)
	}
	return room, letterBySquare
}

// generateFurniturePlacement gives one clue: a neighbour at level 1, a distance at level 2, and two distances at level 3.
func generateFurniturePlacement(g *generator.Sampler) *generator.Draft {
	room, step := newRoom(5, 4), g.Pick(up, down, left, right)
	start := sampleSquare(g, room)
	legs := g.SelectByLevel(route{step}, route{step.ScaleBy(g.SampleInt(2, 3))}, route{step.ScaleBy(g.SampleInt(1, 2)), step.RotateBy(g.Pick(-1, 1)).ScaleBy(g.SampleInt(1, 2))})
	offset := legs.findEnd(point{})
	key, swapped := start.Add(offset), start.Add(reverseHorizontal(offset))
	candidates := diagram.TranslateGridPoints([]point{offset, reverseHorizontal(offset), offset.ScaleBy(-1), offset.RotateBy(1), offset.RotateBy(3), ShortenMove(offset), LengthenMove(offset)}, start)
	room, letters := letterSquares(g, placeLandmarks(g, room, 5, []point{start}, slices.DeleteFunc(slices.Clone(candidates), func(square point) bool { return square == start })), candidates)
	if letters[key] == "" {
		return nil
	}
	options := slices.DeleteFunc([]string{"A", "B", "C", "D"}, func(letter string) bool { return letter == letters[key] })
	options = append([]string{letters[key]}, options...)
	added := g.Pick("lamp", "fan", "beanbag", "fish tank", "stool")
	j, clue := journey{room, start, legs}, fmt.Sprintf("just %s the %s", nameRelation(step), room.FindLandmark(start))
	if g.Level > 1 {
		clue = fmt.Sprintf("%s from the %s", english.FormatList(j.listSquareMoves()...), j.nameStart())
	}
	d := g.NewChoice(options, "On %s's plan, the %s goes %s. Which spot is that?", g.SampleName(), added, clue).SetDiagram(room).SortOptions()
	if swapped != key && letters[swapped] != "" {
		d.AddBuggyAnswer(SwapsLeftAndRight, letters[swapped])
	}
	return j.explainLegs(d).AddSolutionLine("So the %s goes on spot %s.", added, FormatBlank(options...)).IllustrateLine(j.drawArrival())
}

// generatePlanChoice offers a plan and its reflections, or at level 1 its rotations. Only the plan fits every clue.
func generatePlanChoice(g *generator.Sampler) *generator.Draft {
	names, across, along := g.Shuffle(diagram.ListFurniture()...), g.Pick(left, right), g.Pick(up, down)
	// The squares of names[0] to names[3] are the corners of a room of 2 by 2, as offsets from its centre in half squares.
	corner := across.Add(along).ScaleBy(-1)
	corners := []point{corner, corner.Add(across.ScaleBy(2)), corner.Add(along.ScaleBy(2)), corner.ScaleBy(-1)}[:g.Level+1]
	buildPlan := func(change func(point) point) diagram.GridMap {
		room := newRoom(2, 2)
		for index, offset := range corners {
			room = room.AddLandmark(names[index], newPoint((change(offset).X+1)/2, (change(offset).Y+1)/2))
		}
		return room
	}
	rotate := func(quarterCount int) func(point) point {
		return func(p point) point { return p.RotateBy(quarterCount) }
	}
	plans := []diagram.Source{buildPlan(rotate(0)), buildPlan(reverseHorizontal), buildPlan(rotate(1)), buildPlan(rotate(3))}
	clues := []string{fmt.Sprintf("The %s is %s the %s.", names[1], nameRelation(across), names[0])}
	if g.Level > 1 {
		plans[2], plans[3] = buildPlan(rotate(2)), buildPlan(func(p point) point { return reverseHorizontal(p).RotateBy(2) })
		clues = append(clues, g.SelectByLevel("", fmt.Sprintf("The %s is %s the %s.", names[2], nameRelation(along), names[0]),
			fmt.Sprintf("The %s is %s the %s.", names[len(corners)-1], nameRelation(along), names[1])))
	}
	panels := g.ShufflePanels(plans...)
	d := g.NewPanelChoice(panels, "%s Which plan shows this?", strings.Join(clues, " ")).
		AddBuggyAnswer(SwapsLeftAndRight, panels.Letters[1]).SetFeedback(SwapsLeftAndRight, leftAndRightFeedback).
		SetHint("In each plan, put your finger on the %s. Look to its %s for the %s.", names[0], namePageDirection(across), names[1])
	setArrowScaffold(d, across, namePageDirection(across))
	if g.Level == 1 {
		return d.AddSolutionLine("Find the %s in each plan, and look to its %s.", names[0], namePageDirection(across)).
			AddSolutionLine("The %s is there only in plan %s.", names[1], d.Key())
	}
	return d.AddSolutionLine("The %s is %s the %s in plans %s and %s.", names[1], nameRelation(across), names[0], min(panels.Letters[0], panels.Letters[3]), max(panels.Letters[0], panels.Letters[3])).
		AddSolutionLine("Check those two with the second clue. %s", clues[1]).
		AddSolutionLine("Only plan %s fits both clues.", d.Key())
}
