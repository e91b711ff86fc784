package angles

import (
	"fmt"
	"strconv"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineCompareWithRightAngle() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "compare-with-right-angle", Name: "Comparing angles with a right angle", Topic: item.Angles, Year: 3,
		Description:    "Sees an angle as an amount of turn, and compares it with a square corner.",
		Prerequisites:  []item.SkillID{"quarter-turns"},
		Codes:          generator.ParseCodes("AC9M3M05", "4.G.A.1"),
		Misconceptions: []item.MisconceptionID{judgesByArmLength, needsUprightCorner, countsStartAsQuarter},
		HomeActivity: "Tear a corner off an envelope to make a right-angle tester. Hunt for five right angles around the house. " +
			"Then open a door, a book and some tongs, and ask whether each angle is smaller or larger than the tester.",
		GenerateLesson: generator.NewLesson(declareCompareWithRightAngleLesson),
	},
		generator.NewTemplate("compare", "comparing an angle with a right angle", generateCornerComparison),
		generator.NewTemplate("find", "spotting a right angle in any position", generateRightAngleSearch),
		generator.NewTemplate("extreme", "finding the largest or smallest angle", generateExtremeAngle),
		generator.NewTemplate("turn", "counting the right angles in a turn", generateRightAngleCount),
	)
}

const (
	uprightFeedback = "A square corner can be tilted. Imagine turning the page, then test it again."
)

// cornerTests says where the second arm of an angle lies, for each result of comparing it with a square corner.
var cornerTests = map[string]string{smaller: "inside the corner", same: "along its edge", larger: "outside the corner"}

func listCornerTests(degrees int) (options []string) {
	for _, comparison := range listComparisons(degrees, rightAngle) {
		options = append(options, cornerTests[comparison])
	}
	return options
}

func generateCornerComparison(g *generator.Sampler) *generator.Draft {
	degrees := g.Pick(acute, right, obtuse).sampleSize(g)
	fan, options := sampleFan(g, degrees), listComparisons(degrees, rightAngle)
	// The arms mislead in two questions of three.
	hasLongArms := degrees < rightAngle != g.SampleOneIn(3)
	if !hasLongArms {
		fan = fan.WithArmLength(shortArmLength)
	}
	d := g.NewChoice(options, "Is this angle smaller than a right angle, the same, or larger?").SetDiagram(fan)
	switch {
	case degrees != rightAngle:
		d.AddBuggyAnswer(judgesByArmLength, compareByArmLength(hasLongArms)).SetFeedback(judgesByArmLength, "The length of the arms does not matter. Look at how wide it opens at the point.")
	case !isRightWhenUpright(fan.Start):
		d.AddBuggyAnswer(needsUprightCorner, smaller).AddBuggyAnswer(needsUprightCorner, larger).SetFeedback(needsUprightCorner, uprightFeedback)
	}
	return d.SetHint("A right angle is a square corner. Fit one into the point, along one arm.").IllustrateHint(fan.WithCorner()).
		SetChoiceScaffold(listCornerTests(degrees), "One arm is along the square corner. Where is the other arm?").IllustrateScaffold(fan.WithCorner()).
		AddSolutionLine("Fit a square corner into the point, along one arm.").IllustrateLine(fan.WithCorner()).
		AddSolutionLine("The other arm is %s.", generator.FormatChoiceBlank(listCornerTests(degrees)...)).IllustrateLine(highlightSize(degrees)(fan)).
		AddSolutionLine("So, compared with a right angle, it is %s.", generator.FormatChoiceBlank(options...))
}

func generateRightAngleSearch(g *generator.Sampler) *generator.Draft {
	key, upright := sampleFan(g, rightAngle), diagram.NewAngle(0, rightAngle+g.Pick(-1, 1)*g.SelectByLevel(30, 20, 15))
	if g.Level == 2 {
		key.Start += g.Pick(0, 30, 45, 60)
	}
	panels := shuffleFans(g, key, upright, sampleFan(g, sampleMultiple(g, 30, 55, 5)), sampleFan(g, sampleMultiple(g, 125, 150, 5)))
	d := g.NewPanelChoice(panels, "Which one is a right angle?")
	if !isRightWhenUpright(key.Start) {
		d.AddBuggyAnswer(needsUprightCorner, panels.Letters[1]).SetFeedback(needsUprightCorner, "That one sits flat, but a square corner does not fit it. Test the tilted ones too.")
	}
	corners := changeFans(panels, (*diagram.AngleFan).WithCorner)
	return d.SetHint("A right angle is a square corner, like the corner of a page. Test each one.").
		SetChoiceScaffold(listCornerTests(upright.Angles[0].Degrees), "One arm of %s is along the square corner. Where is its other arm?", panels.Letters[1]).IllustrateScaffold(corners).
		AddSolutionLine("Fit a square corner into each angle, along one arm.").IllustrateLine(corners).
		AddSolutionLine("It fits %s exactly, so %[1]s is the right angle.", panels.Letters[0]).IllustrateLine(changeFans(panels, highlightSize(rightAngle)))
}

func generateExtremeAngle(g *generator.Sampler) *generator.Draft {
	direction, gap := g.SampleDirection(), g.SelectByLevel(35, 30, 25)
	// The first fan is the key, and the only one on its side of a right angle.
	degrees := rightAngle - int(direction)*sampleMultiple(g, gap-5, gap+20, 5)
	oddIndex, oddLength, otherLength, extent := g.Pick(0, 1, 2, 2, 3, 3), 0, shortArmLength, "widest"
	if direction == generator.SmallestFirst {
		oddLength, otherLength, extent = shortArmLength, 0, "least"
	}
	fans := []*diagram.AngleFan{sampleFan(g, degrees).WithArmLength(otherLength)}
	for _, distance := range []int{g.Pick(0, 15), g.Pick(25, 35), g.Pick(45, 55)} {
		fans = append(fans, sampleFan(g, rightAngle+int(direction)*distance).WithArmLength(otherLength))
	}
	fans[oddIndex].ArmLength = oddLength
	panels := shuffleFans(g, fans...)
	corners := changeFans(panels, (*diagram.AngleFan).WithCorner)
	return g.NewPanelChoice(panels, "Which angle is the %s?", direction.Superlative()).
		AddBuggyAnswer(judgesByArmLength, panels.Letters[oddIndex]).
		SetFeedback(judgesByArmLength, "The length of the arms does not matter. Find the angle that opens the %s.", extent).
		SetHint("Look at how wide each angle opens. Compare each with a square corner.").
		SetChoiceScaffold(listComparisons(fans[3].Angles[0].Degrees, rightAngle), "Compare %s with the square corner. How big is %[1]s?", panels.Letters[3]).IllustrateScaffold(corners).
		AddSolutionLine("Fit a square corner into each angle, along one arm.").IllustrateLine(corners).
		AddSolutionLine("Only %s is %s than the corner.", panels.Letters[0], compareSizes(degrees, rightAngle)).IllustrateLine(changeFans(panels, highlightSize(degrees))).
		AddSolutionLine("So %s is the %s angle.", panels.Letters[0], direction.Superlative())
}

func generateRightAngleCount(g *generator.Sampler) *generator.Draft {
	quarterCount := g.SampleInt(1, 4)
	turn := sampleTurn(g).WithQuarters(quarterCount)
	d := g.NewTyped(strconv.Itoa(quarterCount), "How many right angles did the %s turn through?", turn.Sprite)
	if g.Level == item.MaxLevel && g.SampleOneIn(2) {
		startHour := 3 * g.SampleInt(1, 4)
		turn = &diagram.Turn{Sprite: diagram.ArrowSprite, Start: startHour / 3 % 4, QuarterCount: quarterCount}
		end := fmt.Sprintf("to the %d", (startHour+3*quarterCount-1)%12+1)
		if quarterCount == 4 {
			end = "all the way round"
		}
		d.SetPrompt("A clock's minute hand moves from the %d %s. How many right angles does it turn through?", startHour, end).SetModel(turn)
	} else {
		d.SetDiagram(turn)
	}
	return d.AddBuggyAnswer(countsStartAsQuarter, strconv.Itoa(countQuartersWithStart(quarterCount))).
		SetFeedback(countsStartAsQuarter, "The starting line is not an angle. Count the square corners that it sweeps across.").
		SetHint("Each quarter turn is a right angle. Start at the dot and count the quarters.").
		SetChoiceScaffold(listTurnNames(quarterCount), "What is this turn called?").IllustrateScaffold(turn).
		AddSolutionLine("It makes a %s.", generator.FormatChoiceBlank(listTurnNames(quarterCount)...)).IllustrateLine(turn).
		AddSolutionLine("Each quarter is a right angle, so it turns through {%d} %s.", quarterCount, english.Pluralize(quarterCount, "right angle")).
		IllustrateLine(turn.CountQuarters(quarterCount))
}

func declareCompareWithRightAngleLesson(l *generator.LessonDraft) {
	narrow, wide := acute.sampleSize(l.Sampler), obtuse.sampleSize(l.Sampler)
	l.AddMeaning("An angle is how far one arm turns from the other.").
		Explore("Turn the arm. Watch it against the square corner.",
			generator.NewView("A little", diagram.NewAngle(0, narrow).WithCorner(), "The arm is inside the corner. The angle is smaller."),
			generator.NewView("A quarter turn", diagram.NewAngle(0, rightAngle).WithCorner(), "The square corner fits exactly."),
			generator.NewView("More", diagram.NewAngle(0, wide).WithCorner(), "The arm is outside the corner. The angle is larger."),
			generator.NewView("Tilted", diagram.NewAngle(l.Pick(30, 45), rightAngle).WithCorner(), "It is tilted, but the square corner still fits.")).
		AddLine("A quarter turn makes a square corner. We call it a right angle.").
		Ask(generateRightAngleSearch).AddLine("A square corner fits a right angle, whichever way it points.")
	l.AddWorkedExample(generateCornerComparison)

	long, short := diagram.NewAngle(0, l.Pick(25, 30, 35)), diagram.NewAngle(0, l.Pick(60, 65, 70))
	pair := func(first, second *diagram.AngleFan) diagram.Source {
		return diagram.NewSideBySide(first.Shrink(), second.Shrink()).WithCaptions("A", "B")
	}
	l.AddMisconception(judgesByArmLength, "Which angle is larger, A or B?").
		Contrast(
			generator.NewClaim(pair(long, short.WithArmLength(shortArmLength).WithAngle(0, "", diagram.Highlighted)), "B, because it opens wider."),
			generator.NewClaim(pair(long.WithAngle(0, "", diagram.Highlighted), short.WithArmLength(shortArmLength)), "A, because its arms are longer.")).
		AddLine("Make the arms the same length. The angles do not change, and B opens wider.").Illustrate(pair(long, short))
	l.Level = 2
	l.AddFadedExamples(generateCornerComparison)
}
