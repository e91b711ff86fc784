package patterns

import (
	"fmt"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/intmath"
)

func defineGrowingPatterns() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "growing-patterns", Name: "Predicting growing patterns", Topic: item.Patterns, Year: 6,
		Description:    "Finds the rule of a growing pattern, and uses it to predict shape 20 without drawing the shapes before it.",
		Prerequisites:  []item.SkillID{"shape-patterns", "follow-rules", "multiply-one-digit"},
		Codes:          generator.ParseCodes("AC9M6A01", "4.OA.C.5"),
		Misconceptions: []item.MisconceptionID{ScalesFirstTerm, OmitsConstant, AddsStepForEveryTerm},
		HomeActivity: "Make a square from four toothpicks, then join a second and a third to it in a row. Count the toothpicks each time. " +
			"Ask how many a row of 10 needs, and why it is not 40. Build it to check.",
		GenerateLesson: generator.NewLesson(declareGrowingPatternsLesson),
	},
		generator.NewTemplate("far", "predicting a later shape", generateLaterShape).WithWeight(2),
		generator.NewTemplateFrom("rule", "choosing the rule for a pattern", sampleShapeGrowth, growth.generateWordRule),
		generator.NewTemplate("story", "predicting from a table", generateGrowthStory),
		generator.NewTemplateFrom("position", "finding which shape has a given size", sampleShapeGrowth, func(p growth, g *generator.Sampler) *generator.Draft {
			position := sampleLaterPosition(g)
			return p.generatePosition(g, position, fmt.Sprintf("This pattern keeps growing. What is the number of the shape with %d %ss?", p.computeTerm(position), p.noun))
		}).AtLevels(2, 3),
	)
}

func sampleLaterPosition(g *generator.Sampler) int {
	return g.SampleInt(g.SelectByLevel(6, 9, 16), g.SelectByLevel(10, 15, 50))
}

func generateLaterShape(g *generator.Sampler) *generator.Draft {
	p, position := sampleShapeGrowth(g), sampleLaterPosition(g)
	return p.generateTerm(g, position, fmt.Sprintf("This pattern keeps growing. How many %ss will shape %d have?", p.noun, position))
}

// formatWordRule describes multiplier × input + constant.
func formatWordRule(multiplier, constant int) string {
	if constant == 0 {
		return fmt.Sprintf("Just multiply by %d", multiplier)
	}
	return fmt.Sprintf("Multiply by %d, then %s %d", multiplier, selectBySign(constant, "add", "subtract"), intmath.Abs(constant))
}

func (p growth) generateWordRule(g *generator.Sampler) *generator.Draft {
	key := formatWordRule(p.step, p.computeConstant())
	scaled, overshot := formatWordRule(computeScaledFirstTerm(p.sequence, 1), 0), formatWordRule(p.step, computeTermWithExtraStep(p.sequence, 0))
	d := g.NewChoice(generator.ListOptions(key, scaled, overshot, formatWordRule(p.step+1, p.computeConstant()-1)),
		"Which rule turns every shape number into its number of %ss?", p.noun).
		AddBuggyAnswer(ScalesFirstTerm, scaled).SetFeedback(ScalesFirstTerm, "That works for shape 1. Now test it on shape 2.").
		AddBuggyAnswer(AddsStepForEveryTerm, overshot).SetFeedback(AddsStepForEveryTerm, "Test it on shape 1, which has %d %ss.", p.first, p.noun)
	return p.explainRule(d).AddSolutionLine("%s. Check with shape 3: %d × 3 + %d = %d.", key, p.step, p.computeConstant(), p.computeTerm(3))
}

// growthStory is a context for a table. question has a verb for the position.
type growthStory struct {
	introduction, question                     string
	positionHeading, termHeading, positionName string
	steps, constants                           []int
	maxPosition                                int
}

var growthStories = []growthStory{
	{"Tables are joined in a row for a party.", "How many seats are there with %d tables?", "Tables", "Seats", "number of tables", []int{2, 4, 6}, []int{2}, 20},
	{"Cups are stacked inside each other.", "How many centimetres tall is a stack of %d cups?", "Cups", "Height (cm)", "number of cups", []int{2, 3}, []int{5, 7, 8, 10}, 30},
	{"Chairs are stacked in the hall.", "How many centimetres tall is a stack of %d chairs?", "Chairs", "Height (cm)", "number of chairs", []int{6, 7, 8, 9}, []int{60, 65, 70}, 10},
	{"A money box gets the same amount every week.", "How many dollars does it hold in week %d?", "Week", "Dollars", "week number", []int{3, 4, 5, 6, 8}, []int{7, 9, 10, 11, 15}, 50},
	{"A path of pavers is laid around a row of garden beds.", "How many pavers go around %d beds?", "Beds", "Pavers", "number of beds", []int{5, 7}, []int{3}, 25},
	{"Each row of a theatre has more seats than the last.", "How many seats are in row %d?", "Row", "Seats", "row number", []int{2, 3, 4}, []int{9, 10, 11, 14}, 25},
}

func generateGrowthStory(g *generator.Sampler) *generator.Draft {
	story, position := g.Pick(growthStories...), sampleLaterPosition(g)
	if position > story.maxPosition {
		return nil
	}
	step := g.Pick(story.steps...)
	p := growth{sequence: sequence{first: step + g.Pick(story.constants...), step: step},
		positionHeading: story.positionHeading, termHeading: story.termHeading, positionName: story.positionName}
	return p.generateTerm(g, position, story.introduction+" The pattern continues. "+fmt.Sprintf(story.question, position))
}

func declareGrowingPatternsLesson(l *generator.LessonDraft) {
	p := newTileGrowth(tileDesign{step: l.SampleInt(3, 4), left: l.SampleInt(1, 2)})
	l.AddMeaning("A rule takes you straight to any shape.").
		Explore("Find what grows, and what stays the same.", append(p.listRuleViews(),
			generator.NewView("Shape 10", p.buildTermTable(10), "Shape 10 is 10 groups of %d, and %d extra: %d squares.", p.step, p.computeConstant(), p.computeTerm(10)))...).
		AddLine("The rule is: multiply the shape number by the jump, then add the extra.").
		Ask(func(g *generator.Sampler) *generator.Draft {
			return g.NewTyped(p.formatTerm(5), "How many squares will shape 5 have?").SetDiagram(p.buildShapes(shapesNamed)).
				SetHint("It has 5 groups of %d, and the extra.", p.step)
		}).
		AddLine("Shape 5 has %d × 5 + %d = %d squares.", p.step, p.computeConstant(), p.computeTerm(5)).Illustrate(p.buildTermTable(5))

	l.AddWorkedExample(generateLaterShape)

	row, position := newStickGrowth(squareSticks), l.SampleInt(6, 12)
	l.AddMisconception(ScalesFirstTerm, "How many sticks make a row of %d joined squares?", position).
		Contrast(
			generator.NewClaim(row.buildShapes(shapesMarked), "Each square adds 3 sticks, plus 1 to start. It is %d.", row.computeTerm(position)),
			generator.NewClaim(row.buildShapes(shapesNamed), "One square has 4 sticks, so I multiplied by 4. It is %d.", computeScaledFirstTerm(row.sequence, position))).
		AddLine("Test on shape 2: it has 7 sticks, not 8, because the squares share a side.").
		AddLine("Multiply by the jump, then add the extra: 3 × %d + 1 = %d.", position, row.computeTerm(position))

	l.AddFadedExample(generateLaterShape, 1)
	l.AddFadedExample(generateGrowthStory, 2)
}
