package angles

import (
	"slices"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineQuarterTurns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "quarter-turns", Name: "Quarter, half and full turns", Topic: item.Angles, Year: 2,
		Description:    "Names and makes quarter, half, three-quarter and full turns, in both directions.",
		Prerequisites:  []item.SkillID{"halves-quarters-eighths"},
		Codes:          generator.ParseCodes("AC9M2M05", "2.G.A.3"),
		Misconceptions: []item.MisconceptionID{countsStartAsQuarter, turnsTheOtherWay},
		HomeActivity: "Stand your child in the middle of a room, facing the door. Call out a quarter, half or full turn. " +
			"Before moving, they say what they will face. Then swap, and let them catch you turning too far.",
		GenerateLesson: generator.NewLesson(declareQuarterTurnsLesson),
	},
		generator.NewTemplate("face", "making a turn", generateFacing).WithWeight(2),
		generator.NewTemplate("name", "naming a turn", generateTurnName),
		generator.NewTemplate("pick", "finding the picture of a turn", generateTurnPicture),
		generator.NewTemplate("count", "counting quarter turns", generateQuarterCount).AtLevels(2, 3),
	)
}

// turnNames is indexed by a count of quarters, less 1.
var turnNames = []string{"quarter turn", "half turn", "three-quarter turn", "full turn"}

// sampleTurn returns a sprite that has not turned. It faces up at level 1, and turns anticlockwise only after that.
func sampleTurn(g *generator.Sampler) *diagram.Turn {
	return &diagram.Turn{
		Sprite: g.Pick(diagram.ListSprites()...), Start: g.SelectByLevel(0, g.SampleInt(0, 3), g.SampleInt(1, 3)),
		IsAnticlockwise: g.SelectByLevel(false, g.SampleOneIn(3), g.SampleOneIn(2)),
	}
}

// sampleLandmarkTurn is sampleTurn with a landmark in each direction, and the direction of the turn cued below level 3.
func sampleLandmarkTurn(g *generator.Sampler) *diagram.Turn {
	turn := sampleTurn(g)
	turn.Landmarks, turn.HasCue = g.Shuffle(diagram.ListTurnLandmarks()...)[:4], g.Level < item.MaxLevel
	return turn
}

func addCue(turn diagram.Turn) *diagram.Turn {
	turn.HasCue = true
	return &turn
}

// findLandmark returns what the sprite faces after quarterCount quarters.
func findLandmark(turn *diagram.Turn, quarterCount int) string {
	return string(turn.Landmarks[turn.WithQuarters(quarterCount).ComputeEnd()])
}

// listLandmarks returns every landmark, starting with that of findLandmark.
func listLandmarks(turn *diagram.Turn, quarterCount int) (names []string) {
	for extraCount := range 4 {
		names = append(names, findLandmark(turn, (quarterCount+extraCount)%4))
	}
	return names
}

func formatRotation(turn *diagram.Turn) string {
	if turn.IsAnticlockwise {
		return "anticlockwise"
	}
	return "clockwise"
}

// explainRotation returns a sentence that defines the direction of turn.
func explainRotation(turn *diagram.Turn) string {
	if turn.IsAnticlockwise {
		return "Anticlockwise is the opposite way to clock hands."
	}
	return "Clockwise is the way clock hands go."
}

const startFeedback = "The start is not a quarter. Count only when it moves."

func generateFacing(g *generator.Sampler) *generator.Draft {
	turn, quarterCount := sampleLandmarkTurn(g), g.Pick(g.SelectByLevel([]int{1, 1, 2, 2, 4}, []int{1, 1, 2, 3, 3, 4}, []int{1, 1, 2, 3, 3})...)
	name, options := turnNames[quarterCount-1], listLandmarks(turn, quarterCount)
	d := g.NewChoice(options, "Make a %s. What will the %s face?", name, turn.Sprite).SetDiagram(turn).
		SetHint("Follow the arrow, one quarter at a time.").IllustrateHint(addCue(*turn)).
		SetScaffold(strconv.Itoa(quarterCount), "How many quarters make a %s?", name)
	if quarterCount%2 == 1 {
		d.SetPrompt("Make a %s %s. What will the %s face?", name, formatRotation(turn), turn.Sprite).
			AddBuggyAnswer(turnsTheOtherWay, findLandmark(turn, reverseQuarters(quarterCount))).SetFeedback(turnsTheOtherWay, "%s", explainRotation(turn))
	}
	if quarterCount == 1 {
		return d.SetChoiceScaffold(listLandmarks(turn, 0), "What does the %s face now?", turn.Sprite).
			AddSolutionLine("%s", explainRotation(turn)).IllustrateLine(turn.WithQuarters(1)).
			AddSolutionLine("After 1 quarter, it faces the %s.", generator.FormatChoiceBlank(options...)).IllustrateLine(turn.CountQuarters(1))
	}
	return d.AddBuggyAnswer(countsStartAsQuarter, findLandmark(turn, makeQuartersWithStart(quarterCount))).SetFeedback(countsStartAsQuarter, startFeedback).
		AddSolutionLine("A %s is {%d} quarters. Here is the first.", name, quarterCount).IllustrateLine(turn.CountQuarters(1)).
		AddSolutionLine("After %d quarters, it faces the %s.", quarterCount, generator.FormatChoiceBlank(options...)).IllustrateLine(turn.CountQuarters(quarterCount))
}

// listTurnNames returns every name, with that of quarterCount first.
func listTurnNames(quarterCount int) []string {
	return generator.ListKeyFirst(turnNames[quarterCount-1], turnNames...)
}

func generateTurnName(g *generator.Sampler) *generator.Draft {
	quarterCount := g.SampleInt(1, 4)
	turn, options := sampleTurn(g).WithQuarters(quarterCount), listTurnNames(quarterCount)
	d := g.NewChoice(options, "How far did the %s turn?", turn.Sprite).SetDiagram(turn)
	if buggyCount := countQuartersWithStart(quarterCount); buggyCount <= len(turnNames) {
		d.AddBuggyAnswer(countsStartAsQuarter, turnNames[buggyCount-1]).SetFeedback(countsStartAsQuarter, startFeedback)
	}
	return d.SetHint("Start at the dot. Count the quarters to the end.").
		SetScaffold(strconv.Itoa(quarterCount), "How many quarters did it go round?").
		AddSolutionLine("The %s starts like this.", turn.Sprite).IllustrateLine(addCue(*turn.WithQuarters(0))).
		AddSolutionLine("It goes round {%d} %s.", quarterCount, english.Pluralize(quarterCount, "quarter")).IllustrateLine(turn.CountQuarters(quarterCount)).
		AddSolutionLine("That is a %s.", generator.FormatChoiceBlank(options...))
}

func generateTurnPicture(g *generator.Sampler) *generator.Draft {
	quarterCount, sprite := g.SampleInt(1, 4), g.Pick(diagram.ListSprites()...)
	counts := generator.ListKeyFirst(quarterCount, 1, 2, 3, 4)
	var turns []diagram.Source
	for _, count := range counts {
		turn := sampleTurn(g).WithQuarters(count)
		turn.Sprite, turn.IsSmall = sprite, true
		turns = append(turns, turn)
	}
	panels, name := g.ShufflePanels(turns...), turnNames[quarterCount-1]
	counted := &diagram.Composite{Panels: slices.Clone(panels.Composite.Panels)}
	for index, panel := range counted.Panels {
		counted.Panels[index].Diagram = panel.Diagram.Turn.CountQuarters(panel.Diagram.Turn.QuarterCount).ToDiagram()
	}
	d := g.NewPanelChoice(panels, "Which shows a %s?", name)
	if index := slices.Index(counts, makeQuartersWithStart(quarterCount)); index >= 0 {
		d.AddBuggyAnswer(countsStartAsQuarter, panels.Letters[index]).SetFeedback(countsStartAsQuarter, startFeedback)
	}
	return d.SetHint("Start at each dot. Count the quarters to the end.").
		SetScaffold(strconv.Itoa(quarterCount), "How many quarters make a %s?", name).
		AddSolutionLine("A %s is %s.", name, english.FormatCount(quarterCount, "quarter")).
		AddSolutionLine("Count the quarters. %s has %d.", panels.Letters[0], quarterCount).IllustrateLine(counted)
}

func generateQuarterCount(g *generator.Sampler) *generator.Draft {
	turn, quarterCount := sampleLandmarkTurn(g), g.Pick(1, 2, 3, 3)
	target := findLandmark(turn, quarterCount)
	d := g.NewTyped(strconv.Itoa(quarterCount), "Turn %s to the %s. How many quarter turns?", formatRotation(turn), target).SetDiagram(turn).
		AddBuggyAnswer(countsStartAsQuarter, strconv.Itoa(countQuartersWithStart(quarterCount))).SetFeedback(countsStartAsQuarter, startFeedback)
	if quarterCount%2 == 1 {
		d.AddBuggyAnswer(turnsTheOtherWay, strconv.Itoa(reverseQuarters(quarterCount))).SetFeedback(turnsTheOtherWay, "%s", explainRotation(turn))
	}
	return d.SetHint("Follow the arrow. Count each move until the %s.", target).IllustrateHint(addCue(*turn)).
		SetChoiceScaffold(listLandmarks(turn, 1), "Turn %s. What does the %s face next?", formatRotation(turn), turn.Sprite).
		AddSolutionLine("%s", explainRotation(turn)).IllustrateLine(turn.WithQuarters(quarterCount)).
		AddSolutionLine("It takes {%d} %s to face the %s.", quarterCount, english.Pluralize(quarterCount, "quarter turn"), target).IllustrateLine(turn.CountQuarters(quarterCount))
}

func declareQuarterTurnsLesson(l *generator.LessonDraft) {
	turn := sampleLandmarkTurn(l.Sampler)
	views := []item.ModelView{generator.NewView("Start", turn.WithQuarters(0), "The %s faces the %s.", turn.Sprite, findLandmark(turn, 0))}
	for index, name := range turnNames {
		views = append(views, generator.NewView(english.FormatCount(index+1, "quarter"), turn.CountQuarters(index+1), "A %s. It faces the %s.", name, findLandmark(turn, index+1)))
	}
	l.AddMeaning("We can turn on the spot.").Explore("Tap to turn the "+string(turn.Sprite)+".", views...).
		AddLine("4 quarters make a full turn.").AddLine("This way round is clockwise, like clock hands.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewChoice(listLandmarks(turn, 2), "Make a half turn. What will the %s face?", turn.Sprite).SetDiagram(turn).SetHint("A half turn is 2 quarters.")
		}).
		AddLine("After a half turn, it faces the other way.").Illustrate(turn.CountQuarters(2))
	l.AddWorkedExample(generateTurnName)

	clockwise := sampleLandmarkTurn(l.Sampler)
	reversed := *clockwise
	reversed.IsAnticlockwise = true
	l.AddMisconception(turnsTheOtherWay, "Make a quarter turn clockwise.").
		Contrast(
			generator.NewClaim(clockwise.WithQuarters(1), "It faces the %s.", findLandmark(clockwise, 1)),
			generator.NewClaim(reversed.WithQuarters(1), "It faces the %s.", findLandmark(&reversed, 1))).
		AddLine("Clock hands go from the top to the right. That is clockwise.").AddLine("The other way is anticlockwise.")
	l.AddFadedExample(generateTurnName, 1)
	l.AddFadedExample(generateFacing, 2)
}
