package angles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAnglesInParallelLines() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "angles-in-parallel-lines", Name: "Angles in parallel lines", Topic: item.Angles, Year: 7,
		Description:    "Names and uses corresponding, alternate and co-interior angles, and tests whether lines are parallel.",
		Prerequisites:  []item.SkillID{"angles-at-a-point"},
		Codes:          generator.ParseCodes("AC9M7M04", "8.G.A.5"),
		Misconceptions: []item.MisconceptionID{EquatesSupplements, SubtractsEqualAngle, swapsPairNames},
		HomeActivity: "Rule along both edges of a ruler, then draw a slanting line across them. Trace one crossing on baking paper and slide it " +
			"onto the other. Your child colours all the equal angles, then names a corresponding, an alternate and a co-interior pair.",
		GenerateLesson: generator.NewLesson(declareParallelLinesLesson),
	},
		generator.NewTemplate("name", "naming a pair of angles", generatePairName),
		generator.NewTemplate("find", "finding an angle in parallel lines", generatePairedAngle).WithWeight(2),
		generator.NewTemplate("steps", "finding an angle in two steps", generateTwoStepAngle).AtLevels(2, 3),
		generator.NewTemplate("test", "deciding whether lines are parallel", generateParallelTest).AtLevels(2, 3),
	)
}

// anglePair is the name of a relation between two angles at a transversal.
type anglePair string

const (
	corresponding      anglePair = "corresponding"
	alternate          anglePair = "alternate"
	coInterior         anglePair = "co-interior"
	verticallyOpposite anglePair = "vertically opposite"
)

func (p anglePair) String() string { return string(p) }

// transversalAngles are the angles of diagram.NewTransversal, anticlockwise from the upper right at each crossing.
var transversalAngles = [8]string{"BPE", "APE", "APQ", "BPQ", "DQP", "CQP", "CQF", "DQF"}

// pairFacts has, for each pair, the indexes in transversalAngles that it relates, and how they lie.
var pairFacts = map[anglePair]struct {
	indexes  [][2]int
	position string
}{
	corresponding:      {[][2]int{{0, 4}, {1, 5}, {2, 6}, {3, 7}}, "in matching corners of the two crossings"},
	alternate:          {[][2]int{{2, 4}, {3, 5}}, "between the lines, on opposite sides of the transversal"},
	coInterior:         {[][2]int{{2, 5}, {3, 4}}, "between the lines, on the same side of the transversal"},
	verticallyOpposite: {[][2]int{{0, 2}, {1, 3}, {4, 6}, {5, 7}}, "facing each other at one crossing"},
}

// transversal is two angles where a line crosses two others.
type transversal struct {
	figure *diagram.Geometry
	// slope is the size of each angle with an even index.
	slope         int
	pair          anglePair
	first, second int
}

// sampleTransversal returns parallel lines that are level at level 1, and then turned.
func sampleTransversal(g *generator.Sampler, pair anglePair) transversal {
	slope, indexes := sampleUnequalSupplement(g, 40), g.Pick(pairFacts[pair].indexes...)
	first := g.SampleInt(0, 1)
	figure := diagram.NewTransversal(float64(slope)).WithRotation(g.SelectByLevel(0, g.Pick(0, -10, 15), g.Pick(-35, -20, 20, 30)))
	return transversal{figure, slope, pair, indexes[first], indexes[1-first]}
}

func sampleUsefulPair(g *generator.Sampler) anglePair {
	return g.Pick(corresponding, alternate, coInterior)
}

func (t transversal) computeSize(index int) int {
	if index%2 == 0 {
		return t.slope
	}
	return straightAngle - t.slope
}

// markAngle returns a copy of t with label and tone on the angle at index.
func (t transversal) markAngle(index int, label string, tone diagram.Tone) transversal {
	t.figure = t.figure.LabelAngle(transversalAngles[index], label).ShadeAngles(tone, transversalAngles[index])
	return t
}

func (t transversal) showSize(index int, tone diagram.Tone) transversal {
	return t.markAngle(index, generator.FormatDegrees(t.computeSize(index)), tone)
}

// traceArms returns the figure with the arms of both angles highlighted, which makes an F, a Z or a C.
func (t transversal) traceArms() *diagram.Geometry {
	first, second := transversalAngles[t.first], transversalAngles[t.second]
	return t.figure.HighlightSides(first[:2], first[1:], second[:2], second[1:], "PQ")
}

func (t transversal) listNames() []string {
	return generator.FormatStringers(generator.ListKeyFirst(t.pair, corresponding, alternate, coInterior))
}

// formatRule returns the fact about the pair in parallel lines.
func (t transversal) formatRule() string {
	if t.pair == coInterior {
		return "co-interior angles add to 180°"
	}
	return string(t.pair) + " angles are equal"
}

func generatePairName(g *generator.Sampler) *generator.Draft {
	pair := g.Pick(corresponding, corresponding, alternate, alternate, coInterior, coInterior, verticallyOpposite)
	t, pairs := sampleTransversal(g, pair), generator.ListKeyFirst(pair, corresponding, alternate, coInterior, verticallyOpposite)
	t = t.markAngle(t.first, "x", diagram.Primary).markAngle(t.second, "y", diagram.Secondary)
	var positions []string
	for _, other := range pairs {
		positions = append(positions, pairFacts[other].position)
	}
	d := g.NewChoice(generator.FormatStringers(pairs), "What kind of pair are angles x and y?").SetDiagram(t.figure)
	if swapped := swapPairName(pair); swapped != pair {
		d.AddBuggyAnswer(swapsPairNames, swapped.String()).SetFeedback(swapsPairNames, "Angles that are %s lie %s. Check where these two lie.", swapped, pairFacts[swapped].position)
	}
	traced := t.traceArms()
	if pair == verticallyOpposite {
		traced = t.figure.ShadeAngles(diagram.Highlighted, transversalAngles[t.first], transversalAngles[t.second])
	}
	return d.SetHint("The transversal is the line that crosses the other two. See which side of it each angle is on.").IllustrateHint(traced).
		SetChoiceScaffold(positions, "Where do x and y lie?").
		AddSolutionLine("The angles lie %s.", positions[0]).IllustrateLine(traced).
		AddSolutionLine("So they are %s angles.", pair)
}

func generatePairedAngle(g *generator.Sampler) *generator.Draft {
	t := sampleTransversal(g, sampleUsefulPair(g))
	given, degrees := t.computeSize(t.first), t.computeSize(t.second)
	t = t.showSize(t.first, diagram.Primary).markAngle(t.second, UnknownLabel, diagram.Secondary)
	id, buggyDegrees := ApplyOtherRelation(given, t.pair != coInterior)
	d := g.NewAngle(degrees, "The arrows mark parallel lines. Find angle y.").SetDiagram(t.figure).AddBuggyAnswer(id, generator.FormatDegrees(buggyDegrees)).
		SetFeedback(EquatesSupplements, "One of these angles is acute and the other is obtuse, so they cannot be equal. Name the pair first.").
		SetFeedback(SubtractsEqualAngle, "Both marked angles are %ss, so they cannot add to 180°. Name the pair first.", classifyAngle(given)).
		SetHint("Trace the arms of y and the %d° angle. Name the pair, then use its rule.", given).IllustrateHint(t.traceArms()).
		SetChoiceScaffold(t.listNames(), "What kind of pair are y and the %d° angle?", given).IllustrateScaffold(t.traceArms()).
		AddSolutionLine("The angles are %s, so they are %s.", pairFacts[t.pair].position, generator.FormatChoiceBlank(t.listNames()...)).IllustrateLine(t.traceArms())
	if t.pair == coInterior {
		d.AddSolutionLine("In parallel lines, %s, so y = 180° − %d° = {%d}°.", t.formatRule(), given, degrees)
	} else {
		d.AddSolutionLine("In parallel lines, %s, so y = {%d}°.", t.formatRule(), degrees)
	}
	return d.IllustrateLine(t.showSize(t.second, diagram.Highlighted).traceArms())
}

// generateTwoStepAngle gives an exterior angle, and asks for one at the other crossing that forms no named pair with it.
func generateTwoStepAngle(g *generator.Sampler) *generator.Draft {
	t := sampleTransversal(g, corresponding)
	t.first = g.Pick(0, 1, 6, 7)
	t.second = (t.first + 4) % 8
	stepCount := g.SampleInt(1, 3)
	unknown := t.second/4*4 + (t.second+stepCount)%4
	given, degrees := t.computeSize(t.first), t.computeSize(unknown)
	t = t.showSize(t.first, diagram.Primary).markAngle(unknown, UnknownLabel, diagram.Secondary)
	id, buggyDegrees := ApplyOtherRelation(given, stepCount == 2)
	carried := t.showSize(t.second, diagram.Highlighted)
	d := g.NewAngle(degrees, "The arrows mark parallel lines. Find angle y. It takes two steps.").SetDiagram(t.figure).
		AddBuggyAnswer(id, generator.FormatDegrees(buggyDegrees)).SetFeedback(id, "Look at whether y is acute or obtuse, and compare that with your answer.").
		SetHint("Carry the %d° angle to the matching corner of the other crossing. Then work at that crossing.", given).
		SetChoiceScaffold(t.listNames(), "What kind of pair are z and the %d° angle?", given).IllustrateScaffold(t.markAngle(t.second, "z", diagram.Highlighted).figure).
		AddSolutionLine("Corresponding angles are equal, so the matching corner is {%d}° too.", given).IllustrateLine(carried.traceArms())
	if stepCount == 2 {
		d.AddSolutionLine("That angle and y are vertically opposite, so y = {%d}°.", degrees)
	} else {
		d.AddSolutionLine("That angle and y are on a straight line, so y = 180° − %d° = {%d}°.", given, degrees)
	}
	return d.IllustrateLine(carried.showSize(unknown, diagram.Highlighted).figure)
}

// The options of generateParallelTest.
const (
	yesEqual, yesSupplementary = "Yes, because the angles are equal", "Yes, because the angles add to 180°"
	noEqual, noSupplementary   = "No, because the angles are not equal", "No, because the angles do not add to 180°"
)

func generateParallelTest(g *generator.Sampler) *generator.Draft {
	t, skew := sampleTransversal(g, sampleUsefulPair(g)), g.Pick(0, 0, 0, 0, -4, -3, 3, 4)
	upper, lower := min(t.first, t.second), max(t.first, t.second)
	// Turning the lower line anticlockwise narrows its angles that have an even index.
	upperSize, lowerSize := t.computeSize(upper), t.computeSize(lower)+skew*(2*(lower%2)-1)
	t.figure = t.figure.MarkParallel(0, "AB", "CD").AddPolarPoint("C", "Q", -t.figure.MeasureLength("QC"), float64(skew)).AddPolarPoint("D", "Q", t.figure.MeasureLength("QD"), float64(skew))
	t = t.showSize(upper, diagram.Primary).markAngle(lower, generator.FormatDegrees(lowerSize), diagram.Secondary)
	key, otherRuleAnswer := yesEqual, noSupplementary
	switch {
	case t.pair == coInterior && skew == 0:
		key, otherRuleAnswer = yesSupplementary, noEqual
	case t.pair == coInterior:
		key, otherRuleAnswer = noSupplementary, noEqual
	case skew != 0:
		key = noEqual
	}
	id, _ := ApplyOtherRelation(upperSize, t.pair != coInterior)
	return g.NewChoice(generator.ListKeyFirst(key, yesEqual, yesSupplementary, noEqual, noSupplementary), "A line crosses two others. Are those two parallel? Choose the reason that proves it.").SetDiagram(t.figure).
		AddBuggyAnswer(id, otherRuleAnswer).SetFeedback(id, "These are %s angles. Check which rule goes with that pair.", t.pair).
		SetHint("Name the pair that %d° and %d° make. See whether they follow its rule.", upperSize, lowerSize).
		SetChoiceScaffold(t.listNames(), "What kind of pair are the marked angles?").IllustrateScaffold(t.traceArms()).
		AddSolutionLine("These are %s angles. The lines are parallel if %s, and not otherwise.", t.pair, t.formatRule()).IllustrateLine(t.traceArms()).
		AddSolutionLine("The angles are %d° and %d°. Are the lines parallel? %s.", upperSize, lowerSize, key)
}
