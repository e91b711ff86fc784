package angles

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAnglesOnALine() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "angles-on-a-line", Name: "Angles on a straight line", Topic: item.Angles, Year: 6,
		Description:    "Finds missing angles from the totals of a straight line and of a right angle.",
		Prerequisites:  []item.SkillID{"measure-angles", "subtract-regroup"},
		Codes:          generator.ParseCodes("AC9M6M04", "4.MD.C.7", "7.G.B.5"),
		Misconceptions: []item.MisconceptionID{UsesOtherTotal, SkipsRightAngle},
		HomeActivity: "Cut a sheet of paper in two with one slanting cut that starts on an edge. Measure one of the corners that the cut made. " +
			"Your child works out the corner beside it without measuring, then checks. Try again with two cuts from the same point.",
		GenerateLesson: generator.NewLesson(declareAnglesOnALineLesson),
	},
		generator.NewTemplate("line", "finding an angle on a straight line", generateLineAngle).WithWeight(3),
		generator.NewTemplate("corner", "finding part of a right angle", generateCornerAngle),
		generator.NewTemplate("equal", "finding equal angles on a line", generateEqualLineAngles).AtLevels(2, 3),
		generator.NewTemplate("fit", "deciding which angles make a straight line", generateLineFit),
	)
}

// The subjects of the sums at one vertex.
const cornerSubject, lineSubject, pointSubject = "Angles in a right angle", "Angles on a straight line", "Angles around a point"

// minFanSize is the smallest angle that has room for its label.
const minFanSize = 25

// buildFan returns angles of sizes with marks, from the direction start.
func buildFan(start int, sizes []int, marks []Mark) *diagram.AngleFan {
	fan := diagram.NewAngleFan(start)
	for index, size := range sizes {
		fan = fan.AddAngle(size, marks[index].Label, marks[index].Tone)
		if size == rightAngle && marks[index].Tone != diagram.Blank {
			fan = fan.MarkRightAngle(index)
		}
	}
	return fan
}

// labelSizes returns marks that state sizes, in alternating tones.
func labelSizes(sizes ...int) (marks []Mark) {
	for index, size := range sizes {
		marks = append(marks, Mark{generator.FormatDegrees(size), []diagram.Tone{diagram.Primary, diagram.Secondary, diagram.Tertiary}[index%3]})
	}
	return marks
}

func buildLabelledFan(sizes ...int) *diagram.AngleFan {
	return buildFan(0, sizes, labelSizes(sizes...))
}

// newFanSum returns a Sum of sizes at one vertex, which is tilted at the highest level.
func newFanSum(g *generator.Sampler, subject string, sizes []int, unknownIndexes ...int) Sum {
	start := g.SelectByLevel(0, 0, g.Pick(-20, -10, 15, 25, 170, 195))
	return Sum{Subject: subject, Sizes: sizes, UnknownIndexes: unknownIndexes, Draw: func(marks []Mark) diagram.Source { return buildFan(start, sizes, marks) }}
}

func generateLineAngle(g *generator.Sampler) *generator.Draft {
	count := g.SelectByLevel(2, g.Pick(2, 3, 3), g.Pick(3, 3, 4))
	sizes := SampleSizes(g, straightAngle, count, minFanSize, count == 3 && g.SampleOneIn(2))
	if g.Level == 1 {
		sizes = sampleSizes(g, straightAngle, count, minFanSize, 5)
	}
	return newFanSum(g, lineSubject, sizes, g.SampleInt(0, count-1)).Generate(g, "These angles are on a straight line. Find angle y.")
}

func generateCornerAngle(g *generator.Sampler) *generator.Draft {
	count := g.SelectByLevel(2, 2, g.Pick(2, 3))
	sum := newFanSum(g, cornerSubject, sampleSizes(g, rightAngle, count, minFanSize, g.SelectByLevel(5, 1, 1)), g.SampleInt(0, count-1))
	return sum.Generate(g, "Together these angles make a right angle. Find angle y.")
}

func generateEqualLineAngles(g *generator.Sampler) *generator.Draft {
	unknownCount := g.SelectByLevel(2, 2, g.Pick(2, 3))
	degrees := sampleMultiple(g, minFanSize, (straightAngle-minFanSize)/unknownCount, g.SelectByLevel(5, 5, 1))
	knownIndex := g.SampleInt(0, unknownCount)
	sizes := slices.Insert(slices.Repeat([]int{degrees}, unknownCount), knownIndex, straightAngle-unknownCount*degrees)
	unknownIndexes := generator.ListKeyFirst(knownIndex, []int{0, 1, 2, 3}[:len(sizes)]...)[1:]
	return newFanSum(g, lineSubject, sizes, unknownIndexes...).Generate(g, "These angles are on a straight line. The angles marked y are equal. Find y.")
}

func generateLineFit(g *generator.Sampler) *generator.Draft {
	sets, options := sampleAngleSets(g, g.SelectByLevel(2, 2, 3), minFanSize)
	return g.NewChoice(options, "%s cuts wedges out of card. Which angles fit side by side to make a straight line?", g.SampleName()).
		AddBuggyAnswer(UsesOtherTotal, options[1]).
		SetFeedback(UsesOtherTotal, "%s = %d°, which goes all the way round. A straight line is only a half turn.", formatAddition(sets[1]), confuseTotal(straightAngle)).
		SetHint("A straight line is a half turn. Add each set, starting with %s.", formatAddition(sets[g.SampleInt(2, 3)])).
		SetAngleScaffold(straightAngle, "What do the angles on a straight line add to?").
		AddSolutionLine("Angles on a straight line add to 180°. Add each set to check.").
		AddSolutionLine("%s = %d°, so those do not make a straight line.", formatAddition(sets[2]), addSizes(sets[2])).IllustrateLine(buildLabelledFan(sets[2]...).WithGuides(false, straightAngle)).
		AddSolutionLine("%s = 180°, so %s do.", formatAddition(sets[0]), options[0]).IllustrateLine(buildLabelledFan(sets[0]...))
}

func declareAnglesOnALineLesson(l *generator.LessonDraft) {
	var views []item.ModelView
	for _, degrees := range []int{l.Pick(30, 40), l.Pick(60, 70), rightAngle, l.Pick(130, 140)} {
		views = append(views, generator.NewView(fmt.Sprintf("Turn to %d°", degrees), buildLabelledFan(degrees, straightAngle-degrees), "%d° + %d° = 180°", degrees, straightAngle-degrees))
	}
	l.AddMeaning("A straight line is a half turn.").Explore("Move the middle arm. Watch both angles, and their total.", views...).
		AddLine("What one angle gains, the other loses. Together they always make the same half turn.").
		AddLine("Angles on a straight line add to 180°.").AddLine("In the same way, the parts of a right angle add to 90°.")
	l.AddWorkedExample(generateLineAngle)

	given := sampleMultiple(l.Sampler, 40, 70, 5)
	l.AddMisconception(UsesOtherTotal, "Two angles are on a straight line. One is %d°. Find the other.", given).
		Contrast(
			generator.NewClaim(buildLabelledFan(given, straightAngle-given), "180° − %d° = %d°", given, straightAngle-given),
			generator.NewClaim(buildLabelledFan(given, fullTurn-given), "360° − %d° = %d°", given, fullTurn-given)).
		AddLine("360° goes all the way round. A straight line is only half of that, so it is 180°.")
	l.AddFadedExample(generateLineAngle, 1)
	l.Level = 2
	l.AddFadedExample(generateLineAngle, 2)
}
