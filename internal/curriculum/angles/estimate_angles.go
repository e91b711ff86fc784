package angles

import (
	"slices"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

func defineEstimateAngles() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "estimate-angles", Name: "Estimating angles in degrees", Topic: item.Angles, Year: 5,
		Description:    "Estimates angles from 90°, 180° and 270°, and links sizes in degrees to angle names.",
		Prerequisites:  []item.SkillID{"measure-angles"},
		Codes:          generator.ParseCodes("AC9M5M04", "4.MD.C.5"),
		Misconceptions: []item.MisconceptionID{ignoresReflexArc, swapsAcuteAndObtuse},
		HomeActivity: "Fold a paper corner in half to make 45°. Take turns opening a pair of scissors or a book, and both guess the angle " +
			"in degrees. Check against the 90° corner and the 45° fold. The closer guess wins a point.",
		GenerateLesson: generator.NewLesson(declareEstimateAnglesLesson),
	},
		generator.NewTemplate("estimate", "estimating an angle", generateEstimate).WithWeight(2),
		generator.NewTemplate("choose", "choosing the best estimate", generateEstimateChoice),
		generator.NewTemplate("pick", "picturing an angle from its size", generateSizeSearch),
		generator.NewTemplate("sort", "naming angles from their sizes", generateSizeSelection),
	)
}

// estimateTolerance is the error, in degrees, that is accepted in an estimate.
const estimateTolerance = 15

// sampleEstimatedSize returns a size that is more than estimateTolerance from every quarter turn. It may be reflex after level 1.
func sampleEstimatedSize(g *generator.Sampler) int {
	quarterCount := g.Pick(g.SelectByLevel([]int{0, 1}, []int{0, 1, 1, 2}, []int{0, 1, 2, 2, 3})...)
	return rightAngle*quarterCount + g.Pick(20, 25, 25, 45, 65, 65, 70)
}

// explainEstimate adds help that finds the quarter turn in which the angle of fan ends, and then halves that quarter.
func explainEstimate(d *generator.Draft, fan *diagram.AngleFan) *generator.Draft {
	degrees := fan.Angles[0].Degrees
	low := degrees / rightAngle * rightAngle
	middle, high := low+rightAngle/2, low+rightAngle
	position := map[string]string{smaller: "short of", same: "right on", larger: "past"}[compareSizes(degrees, middle)]
	quarters := fan.WithGuides(true, []int{90, 180, 270}[:min(3, high/rightAngle)]...)
	halved := fan.WithGuides(true, append(slices.Clone(quarters.Guides), middle)...)
	return d.SetHint("A right angle is 90°. Count the whole right angles in the shading, then judge the part left over.").IllustrateHint(quarters).
		SetChoiceScaffold(generator.ListKeyFirst(formatQuarterRange(low), formatQuarterRange(0), formatQuarterRange(90), formatQuarterRange(180), formatQuarterRange(270)),
			"Which range is the shaded angle in?").IllustrateScaffold(quarters).
		SetFeedback(ignoresReflexArc, "That is about the size of the gap between the arms. The shading goes the long way round.").
		AddSolutionLine("Mark off right angles. This angle is between %d° and {%d}°.", low, high).IllustrateLine(quarters).
		AddSolutionLine("Halfway between those is {%d}°.", middle).IllustrateLine(halved).
		AddSolutionLine("The arm is %s halfway, so the angle is about %d°.", position, degrees).IllustrateLine(halved.WithAngle(0, "", diagram.Highlighted))
}

func formatQuarterRange(low int) string {
	return "between " + generator.FormatDegrees(low) + " and " + generator.FormatDegrees(low+rightAngle)
}

func generateEstimate(g *generator.Sampler) *generator.Draft {
	degrees := sampleEstimatedSize(g)
	fan := sampleFan(g, degrees)
	d := g.NewAngle(degrees, "Estimate the shaded angle. Try to get within %d°.", estimateTolerance).SetDiagram(fan).SetTolerance(estimateTolerance, fullTurn, 0)
	if degrees > straightAngle {
		d.AddBuggyAnswer(ignoresReflexArc, generator.FormatDegrees(readInsideAngle(degrees)))
	}
	return explainEstimate(d, fan)
}

// sampleSpreadSizes returns degrees and three other sizes, no two of which could be confused. A reflex angle has its
// inside among them.
func sampleSpreadSizes(g *generator.Sampler, degrees int) []int {
	sizes, minGap := []int{degrees}, g.SelectByLevel(35, 35, 30)
	if degrees > straightAngle {
		sizes = append(sizes, readInsideAngle(degrees))
	}
	for len(sizes) < 4 {
		size := sampleMultiple(g, 15, min(340, max(degrees+100, 250)), 5)
		if !slices.ContainsFunc(sizes, func(other int) bool { return max(size-other, other-size) < minGap }) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

func formatSizes(sizes []int) (texts []string) {
	for _, size := range sizes {
		texts = append(texts, generator.FormatDegrees(size))
	}
	return texts
}

func generateEstimateChoice(g *generator.Sampler) *generator.Draft {
	degrees := sampleEstimatedSize(g)
	fan := sampleFan(g, degrees)
	d := g.NewChoice(formatSizes(sampleSpreadSizes(g, degrees)), "Which is the best estimate of the shaded angle?").SetDiagram(fan)
	if degrees > straightAngle {
		d.AddBuggyAnswer(ignoresReflexArc, generator.FormatDegrees(readInsideAngle(degrees)))
	}
	return explainEstimate(d, fan)
}

func generateSizeSearch(g *generator.Sampler) *generator.Draft {
	degrees := sampleEstimatedSize(g)
	var fans []*diagram.AngleFan
	for _, size := range sampleSpreadSizes(g, degrees) {
		fans = append(fans, sampleFan(g, size))
	}
	panels, wholeCount := shuffleFans(g, fans...), degrees/rightAngle
	d := g.NewPanelChoice(panels, "Which shaded angle is about %d°?", degrees).
		SetHint("A right angle is 90°. Think how much of a turn %d° is, and look for that much shading.", degrees)
	if wholeCount == 0 {
		d.SetChoiceScaffold(listComparisons(degrees, rightAngle/2), "Half a right angle is 45°. Compared with that, how big is %d°?", degrees).
			AddSolutionLine("A right angle is 90°, so %d° fills only part of a square corner.", degrees)
	} else {
		d.SetScaffold(generator.FormatWholeNumber(wholeCount), "How many whole right angles fit into %d°?", degrees).
			AddSolutionLine("%d° is %s and %d° more.", degrees, english.FormatCount(wholeCount, "right angle"), degrees%rightAngle)
	}
	return d.IllustrateLine(changeFans(panels, (*diagram.AngleFan).WithCorner)).
		AddSolutionLine("%s has that much shading.", panels.Letters[0]).IllustrateLine(changeFans(panels, highlightSize(degrees)))
}

// classBounds are the sizes that each class lies strictly between.
var classBounds = map[angleClass][2]int{acute: {0, rightAngle}, obtuse: {rightAngle, straightAngle}, reflex: {straightAngle, fullTurn}}

func generateSizeSelection(g *generator.Sampler) *generator.Draft {
	class, step := g.Pick(acute, obtuse, g.SelectByLevel(obtuse, reflex, reflex)), g.SelectByLevel(10, 5, 1)
	sizesByClass := map[angleClass][]int{right: {rightAngle}, straight: {straightAngle}}
	for _, other := range []angleClass{acute, obtuse, reflex} {
		for _, multiple := range g.SampleDistinct(2, classBounds[other][0]/step+1, classBounds[other][1]/step-1) {
			sizesByClass[other] = append(sizesByClass[other], multiple*step)
		}
	}
	var incorrect []int
	for _, other := range generator.ListKeyFirst(class, acute, obtuse, g.Pick(right, straight), reflex)[1:] {
		incorrect = append(incorrect, sizesByClass[other]...)
	}
	correct, bounds, adjective := sizesByClass[class], classBounds[class], class[:len(class)-len(" angle")]
	d := g.NewSelectAll(formatSizes(correct), formatSizes(incorrect[:g.SelectByLevel(3, 4, 5)]), "Tick all the %s angles.", adjective)
	if swapped := swapAcuteAndObtuse(class); swapped != class {
		d.AddBuggySelection(swapsAcuteAndObtuse, formatSizes(sizesByClass[swapped])...).
			SetFeedback(swapsAcuteAndObtuse, "Those are %ss. Acute means sharp, and obtuse means blunt.", swapped)
	}
	fan := diagram.NewAngleFan(0).AddAngle(correct[0], "", diagram.Primary).WithGuides(true, 90, 180)
	ranges := generator.ListKeyFirst(bounds, classBounds[acute], classBounds[obtuse], classBounds[reflex])
	var options []string
	for _, r := range ranges {
		options = append(options, "between "+english.FormatList(formatSizes(r[:])...))
	}
	return d.SetHint("A right angle is 90° and a straight angle is 180°. Compare each size with those.").
		SetChoiceScaffold(options, "How big is %s?", class.formatWithArticle()).
		AddSolutionLine("Every %s is more than %d° and less than %d°.", class, bounds[0], bounds[1]).IllustrateLine(fan).
		AddSolutionLine("So %s are %s.", english.FormatList(formatSizes(correct)...), adjective)
}

func declareEstimateAnglesLesson(l *generator.LessonDraft) {
	newView := func(label string, degrees int, caption string) item.ModelView {
		return generator.NewView(label, diagram.NewAngle(0, degrees).WithGuides(true, 90, 180, 270), "%s", caption)
	}
	l.AddMeaning("A few angles that you know can help you estimate the rest.").
		Explore("Turn the arm, and count in right angles.",
			newView("45°", 45, "Half a right angle is 45°."), newView("90°", 90, "One right angle is 90°."), newView("135°", 135, "One and a half right angles: 90° + 45° = 135°."),
			newView("180°", 180, "Two right angles make a straight angle, 180°."), newView("270°", 270, "Three right angles make 270°. A full turn is 360°.")).
		AddLine("Acute angles are under 90°. Obtuse angles are between 90° and 180°. Reflex angles are over 180°.").
		Ask(generateSizeSearch).AddLine("Count the whole right angles first. Then judge the part left over.")
	l.AddWorkedExample(generateEstimate)

	degrees := sampleMultiple(l.Sampler, 290, 320, 10)
	fan := diagram.NewAngle(0, degrees)
	l.AddMisconception(ignoresReflexArc, "Estimate the shaded angle.").
		Contrast(
			generator.NewClaim(fan.WithGuides(true, 90, 180, 270), "It is past three right angles: about %d°.", degrees),
			generator.NewClaim(fan.AddAngle(fullTurn-degrees, generator.FormatDegrees(fullTurn-degrees), diagram.Blank), "The arms are close together: about %d°.", readInsideAngle(degrees))).
		AddLine("The shading goes the long way round, so the angle is more than 180°.")
	l.Level = 2
	l.AddFadedExamples(generateEstimate)
}
