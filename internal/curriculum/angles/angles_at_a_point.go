package angles

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAnglesAtAPoint() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "angles-at-a-point", Name: "Angles at a point and where lines cross", Topic: item.Angles, Year: 6,
		Description:    "Finds missing angles around a point and at crossing lines, and gives the reason.",
		Prerequisites:  []item.SkillID{"angles-on-a-line"},
		Codes:          generator.ParseCodes("AC9M6M04", "7.G.B.5"),
		Misconceptions: []item.MisconceptionID{UsesOtherTotal, SkipsRightAngle, EquatesSupplements, SubtractsEqualAngle},
		HomeActivity: "Cross two chopsticks or pencils on the table, and slowly open and close them. Ask which angles stay equal. " +
			"Say that one of them is 50°, and have your child work out the other three and check that all four make 360°.",
		GenerateLesson: generator.NewLesson(declareAnglesAtAPointLesson),
	},
		generator.NewTemplate("point", "finding an angle around a point", generatePointAngle).WithWeight(2),
		generator.NewTemplate("crossing", "finding an angle where two lines cross", generateCrossingAngle).WithWeight(2),
		generator.NewTemplate("reason", "giving the reason for an angle", generateVertexReason),
		generator.NewTemplate("steps", "using two angle facts together", generateThreeLineAngle).AtLevels(2, 3),
	)
}

func samplePointSum(g *generator.Sampler) Sum {
	count := g.SelectByLevel(g.Pick(2, 3), 3, 4)
	return newFanSum(g, pointSubject, SampleSizes(g, fullTurn, count, 35, count > 2 && g.SampleOneIn(2)), g.SampleInt(0, count-1))
}

func generatePointAngle(g *generator.Sampler) *generator.Draft {
	return samplePointSum(g).Generate(g, "These angles go all the way round a point. Find angle y.")
}

// sampleUnequalSupplement returns an angle that is clearly acute or obtuse, in steps that get finer with the level.
func sampleUnequalSupplement(g *generator.Sampler, minSize int) int {
	degrees := sampleMultiple(g, minSize, 70, 5) + g.SelectByLevel(0, g.SampleInt(0, 5), g.SampleInt(1, 4))
	return g.Pick(degrees, straightAngle-degrees)
}

// buildCrossing returns straight lines through one point, with no marks. sizes are the angles on one side of the first.
func buildCrossing(start int, sizes ...int) *diagram.AngleFan {
	return buildFan(start, slices.Concat(sizes, sizes), make([]Mark, 2*len(sizes)))
}

// sampleCrossing returns two crossing lines, with only the first angle labelled.
func sampleCrossing(g *generator.Sampler) (fan *diagram.AngleFan, given int) {
	given = sampleUnequalSupplement(g, 30)
	start := rightAngle*g.SampleInt(0, 3) - given/2 + g.SelectByLevel(0, g.Pick(-15, 15), g.Pick(-30, 20, 35))
	return buildCrossing(start, given, straightAngle-given).WithAngle(0, generator.FormatDegrees(given), diagram.Primary), given
}

const opposite, sideBySide = "opposite each other", "side by side"

func generateCrossingAngle(g *generator.Sampler) *generator.Draft {
	fan, given := sampleCrossing(g)
	index := g.Pick(1, 2, 2, 3)
	degrees, isOpposite := fan.Angles[index].Degrees, index == 2
	fan = fan.WithAngle(index, UnknownLabel, diagram.Secondary)
	highlighted := fan.WithAngle(0, generator.FormatDegrees(given), diagram.Highlighted).WithAngle(index, UnknownLabel, diagram.Highlighted)
	id, buggyDegrees := ApplyOtherRelation(given, isOpposite)
	d := g.NewAngle(degrees, "Two straight lines cross. Find angle y.").SetDiagram(fan).AddBuggyAnswer(id, generator.FormatDegrees(buggyDegrees)).
		SetFeedback(EquatesSupplements, "One of these angles is acute and the other is obtuse, so they cannot be equal. Look for a straight line.").
		SetFeedback(SubtractsEqualAngle, "That is the angle beside %d°. Angle y is across the point from it.", given).
		SetHint("Look at where y is: beside the %d° angle on one line, or across the point from it.", given)
	if isOpposite {
		d.SetChoiceScaffold([]string{opposite, sideBySide}, "How do y and the %d° angle lie?", given).
			AddSolutionLine("The two angles are {%s|%s}, across the point.", opposite, sideBySide).IllustrateLine(highlighted).
			AddSolutionLine("Vertically opposite angles are equal, so y = {%d}°.", degrees)
	} else {
		d.SetChoiceScaffold([]string{sideBySide, opposite}, "How do y and the %d° angle lie?", given).
			AddSolutionLine("The two angles are {%s|%s}, on a straight line.", sideBySide, opposite).IllustrateLine(highlighted).
			AddSolutionLine("They add to 180°, so y = 180° − %d° = {%d}°.", given, degrees)
	}
	return d.IllustrateLine(fan.WithAngle(index, generator.FormatDegrees(degrees), diagram.Highlighted))
}

// vertexFacts are the options of generateVertexReason, each with how its angles lie.
var vertexFacts = []struct{ reason, arrangement string }{
	{"Vertically opposite angles are equal", "face each other across a point"},
	{lineSubject + " add to 180°", "make a half turn together"},
	{pointSubject + " add to 360°", "make a full turn together"},
	{cornerSubject + " add to 90°", "make a quarter turn together"},
}

func generateVertexReason(g *generator.Sampler) *generator.Draft {
	factIndex := g.SampleInt(0, len(vertexFacts)-1)
	fan, given := sampleCrossing(g)
	unknownIndex := []int{2, 1, 0, 0}[factIndex]
	if factIndex > 1 {
		sizes := SampleSizes(g, fullTurn, 3, 40, false)
		if factIndex == 3 {
			sizes = sampleSizes(g, rightAngle, 2, minFanSize, g.SelectByLevel(5, 5, 1))
		}
		fan, given = buildFan(g.SelectByLevel(0, 0, rightAngle), sizes, labelSizes(sizes...)), sizes[1]
	}
	degrees := fan.Angles[unknownIndex].Degrees
	if degrees == rightAngle {
		return nil
	}
	var reasons, arrangements []string
	for _, fact := range generator.ListKeyFirst(vertexFacts[factIndex], vertexFacts...) {
		reasons, arrangements = append(reasons, fact.reason), append(arrangements, fact.arrangement)
	}
	d := g.NewChoice(reasons, "%s works out that y = %d°. Which fact gives this in one step?", g.SampleName(), degrees).SetDiagram(fan.WithAngle(unknownIndex, UnknownLabel, diagram.Highlighted))
	if factIndex == 1 || factIndex == 2 {
		d.AddBuggyAnswer(UsesOtherTotal, vertexFacts[3-factIndex].reason).SetFeedback(UsesOtherTotal, "Add %d° to the numbers in the picture, and see what total they make.", degrees)
	}
	return d.SetHint("Look at how y and the %d° angle lie. See whether the marked angles fill a turn, or part of one.", given).
		SetChoiceScaffold(arrangements, "What do the marked angles do?").
		AddSolutionLine("The marked angles %s.", arrangements[0]).IllustrateLine(fan.WithAngle(unknownIndex, generator.FormatDegrees(degrees), diagram.Highlighted)).
		AddSolutionLine("%s, so y is %d°.", reasons[0], degrees)
}

func generateThreeLineAngle(g *generator.Sampler) *generator.Draft {
	sizes := SampleSizes(g, straightAngle, 3, 30, false)
	first, middle, degrees := sizes[0], sizes[1], sizes[2]
	if slices.Contains(sizes, rightAngle) || degrees == first || degrees == middle {
		return nil
	}
	fan := buildCrossing(g.Pick(0, 10, 180, 200), sizes...).WithAngle(0, generator.FormatDegrees(first), diagram.Primary).
		WithAngle(4, generator.FormatDegrees(middle), diagram.Primary).WithAngle(2, UnknownLabel, diagram.Secondary)
	moved := fan.WithAngle(1, generator.FormatDegrees(middle), diagram.Highlighted)
	onLine := moved.WithAngle(0, generator.FormatDegrees(first), diagram.Highlighted)
	return g.NewAngle(degrees, "Three straight lines cross at one point. Find angle y.").SetDiagram(fan).
		AddBuggyAnswer(UsesOtherTotal, generator.FormatDegrees(confuseTotal(straightAngle)-first-middle)).
		SetFeedback(UsesOtherTotal, "The three marked angles do not fill the whole turn. Find three angles that lie on one straight line.").
		SetHint("First find the angle that is vertically opposite %d°. Then look for a straight line.", middle).
		SetAngleScaffold(middle, "How big is the angle marked z?").IllustrateScaffold(fan.WithAngle(1, "z", diagram.Highlighted)).
		AddSolutionLine("Vertically opposite angles are equal, so the angle between y and %d° is {%d}°.", first, middle).IllustrateLine(moved).
		AddSolutionLine("Those three angles are on a straight line. The known ones make %d° + %d° = {%d}°.", first, middle, first+middle).IllustrateLine(onLine).
		AddSolutionLine("So y = 180° − %d° = {%d}°.", first+middle, degrees).IllustrateLine(moved.WithAngle(2, generator.FormatDegrees(degrees), diagram.Highlighted))
}

func declareAnglesAtAPointLesson(l *generator.LessonDraft) {
	given := sampleMultiple(l.Sampler, 35, 70, 5)
	other, start := straightAngle-given, -given/2
	givenLabel, otherLabel := generator.FormatDegrees(given), generator.FormatDegrees(other)
	crossing := buildCrossing(start, given, other).WithAngle(0, givenLabel, diagram.Primary)
	two := crossing.WithAngle(1, otherLabel, diagram.Secondary)
	three := two.WithAngle(2, givenLabel, diagram.Primary)
	l.AddMeaning("Where two straight lines cross, one angle tells you the rest.").
		Explore("Go round the point, one angle at a time.",
			generator.NewView("First", crossing, "This angle is %d°.", given),
			generator.NewView("Second", two, "These two are on a straight line: 180° − %d° = %d°.", given, other),
			generator.NewView("Third", three, "So are the next two: 180° − %d° = %d°. That matches the first angle.", other, given),
			generator.NewView("All four", three.WithAngle(3, otherLabel, diagram.Secondary), "Two half turns make a full turn: 180° + 180° = 360°.")).
		AddLine("Angles that face each other across the point are equal. They are called vertically opposite.").
		AddLine("Angles around a point make a full turn, so they add to 360°.")
	l.AddWorkedExample(generatePointAngle)

	acuteSize := l.Pick(30, 40, 50)
	fan := buildCrossing(-acuteSize/2, acuteSize, straightAngle-acuteSize).WithAngle(0, generator.FormatDegrees(acuteSize), diagram.Primary)
	claim := func(degrees int) diagram.Source {
		return fan.WithAngle(1, fmt.Sprintf("%d°", degrees), diagram.Secondary)
	}
	l.AddMisconception(EquatesSupplements, "Two lines cross. Find the angle beside the %d° angle.", acuteSize).
		Contrast(
			generator.NewClaim(claim(straightAngle-acuteSize), "They are on a straight line, so it is %d°.", straightAngle-acuteSize),
			generator.NewClaim(diagram.AsMistake(claim(acuteSize)), "Angles at a crossing are equal, so it is %d°.", acuteSize)).
		AddLine("Only the opposite angles are equal. Angles side by side add to 180°.")
	l.AddFadedExample(generatePointAngle, 1)
	l.AddFadedExample(generateCrossingAngle, 2)
}
