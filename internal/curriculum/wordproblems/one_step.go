package wordproblems

import (
	"fmt"
	"strings"

	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func defineAddSubtractStories() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "add-subtract-stories", Name: "Add or subtract? Story problems", Topic: item.WordProblems, Year: 3,
		Description:    "Decides whether a story needs adding or subtracting, even when a word such as \"more\" points the other way.",
		Prerequisites:  []item.SkillID{"add-regroup", "subtract-regroup", "first-stories"},
		Codes:          generator.ParseCodes("AC9M3N06", "2.OA.A.1", "3.OA.D.8"),
		Misconceptions: []item.MisconceptionID{FollowsKeyword, buggyrules.SmallerFromLarger},
		HomeActivity: "Hide some pegs under a bowl. Say: \"I have 12. That is 5 more than are under the bowl.\" Ask who has more " +
			"before calculating, then lift the bowl to check. Let your child set the next puzzle.",
		GenerateLesson: generator.NewLesson(declareAddSubtractStoriesLesson),
	},
		generator.NewTemplate("change", "stories about joining or taking away", newAdditiveGenerator(changeStories...)),
		generator.NewTemplate("compare", "stories that compare two amounts", newAdditiveGenerator(compareStories...)).AtLevels(1, 2),
		generator.NewTemplate("backwards", "stories that work backwards", newAdditiveGenerator(inverseStories...)).AtLevels(2, 3).WithWeight(2),
	)
}

func defineMultiplyDivideStories() item.Skill {
	return generator.NewSkill(item.Skill{
		ID: "multiply-divide-stories", Name: "Multiply or divide? Story problems", Topic: item.WordProblems, Year: 4,
		Description:    "Decides whether a story about equal groups, sharing or \"times as many\" needs multiplying or dividing.",
		Prerequisites:  []item.SkillID{"add-subtract-stories", "division-facts", "multiply-one-digit"},
		Codes:          generator.ParseCodes("AC9M4N08", "3.OA.A.3", "4.OA.A.2"),
		Misconceptions: []item.MisconceptionID{FollowsKeyword},
		HomeActivity: "Find a multipack in the pantry. Ask how many are in 4 packs, then how many packs you would need for 30. " +
			"Before each calculation, ask: do we know the total, or are we looking for it?",
		GenerateLesson: generator.NewLesson(declareMultiplyDivideStoriesLesson),
	},
		generator.NewTemplate("groups", "stories about equal groups", newMultiplicativeGenerator(groupStories...)),
		generator.NewTemplate("times-as-many", "stories about “times as many”", newMultiplicativeGenerator(multiplicativeCompareStories...)).AtLevels(2, 3),
	)
}

func newAdditiveGenerator(stories ...storyTemplate) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		return sampleAdditiveProblem(g, g.Pick(stories...)).generateQuestion(g)
	}
}

func newMultiplicativeGenerator(stories ...storyTemplate) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		return sampleMultiplicativeProblem(g, g.Pick(stories...)).generateQuestion(g)
	}
}

// operation is an arithmetic operator's verb, function and inverse.
type operation struct {
	verb, inverseOperator string
	apply                 func(a, b int) int
}

var operationsByOperator = map[string]operation{
	"+": {"add", "−", func(a, b int) int { return a + b }},
	"−": {"subtract", "+", func(a, b int) int { return a - b }},
	"×": {"multiply", "÷", func(a, b int) int { return a * b }},
	"÷": {"divide", "×", func(a, b int) int { return a / b }},
}

// storyProblem is a storyTemplate with values for its placeholders.
type storyProblem struct {
	storyTemplate
	first, second int
	substitute    func(text string) string
}

func newStoryProblem(g *generator.Sampler, story storyTemplate, first, second int) storyProblem {
	names := g.SampleNames(2)
	replacer := strings.NewReplacer("{A}", names[0], "{B}", names[1], "{things}", sampleCollectable(g),
		"{1}", generator.FormatWholeNumber(first), "{2}", generator.FormatWholeNumber(second))
	return storyProblem{story, first, second, replacer.Replace}
}

// sampleAdditiveProblem keeps the second operand wide enough for its label, and different from the result.
func sampleAdditiveProblem(g *generator.Sampler, story storyTemplate) storyProblem {
	first := g.SampleInt(g.SelectByLevel(12, 41, 120), g.SelectByLevel(40, 95, 480))
	return newStoryProblem(g, story, first, g.SampleMatching(first/4+1, first*2/3, func(second int) bool { return 2*second != first }))
}

func sampleMultiplicativeProblem(g *generator.Sampler, story storyTemplate) storyProblem {
	second := g.SampleInt(g.SelectByLevel(3, 6, 4), g.SelectByLevel(5, 9, 8))
	first := g.SampleMatching(g.SelectByLevel(3, 4, 13), g.SelectByLevel(10, 12, 24), func(factor int) bool { return factor != second })
	if story.structure.operator == "÷" {
		first *= second
	}
	return newStoryProblem(g, story, first, second)
}

func (p storyProblem) getOperation() operation { return operationsByOperator[p.structure.operator] }

func (p storyProblem) computeResult() int { return p.getOperation().apply(p.first, p.second) }

func (p storyProblem) listNames() [2]string {
	return [2]string{p.substitute(p.names[0]), p.substitute(p.names[1])}
}

func (p storyProblem) drawModel(s stage) diagram.Source { return p.structure.drawModel(p, s) }

// formatCalculation writes a product with its number of groups first.
func (p storyProblem) formatCalculation() string {
	if p.structure.operator == "×" {
		return fmt.Sprintf("%d × %d", p.second, p.first)
	}
	return fmt.Sprintf("%d %s %d", p.first, p.structure.operator, p.second)
}

// listCalculationOptions returns the correct calculation, then its inverse and, for × and ÷, their additive analogue.
func (p storyProblem) listCalculationOptions() []string {
	operators := []string{p.getOperation().inverseOperator}
	if analogue, found := map[string]string{"×": "+", "÷": "−"}[p.structure.operator]; found {
		operators = append(operators, analogue)
	}
	larger, smaller := generator.FormatWholeNumber(max(p.first, p.second)), generator.FormatWholeNumber(min(p.first, p.second))
	return generator.ListOptions(p.formatCalculation(), listCalculations(larger, smaller, operators...)...)
}

func (p storyProblem) generateQuestion(g *generator.Sampler) *generator.Draft {
	calculation, inverseOperator := p.formatCalculation(), p.getOperation().inverseOperator
	inverse := operationsByOperator[inverseOperator]
	d := g.NewTyped(generator.FormatWholeNumber(p.computeResult()), "%s", p.substitute(p.text)).ApplyBuggyRules(calculation).
		SetBareCalculation("%s", calculation).
		SetHint("%s", p.substitute(p.structure.hint)).
		SetChoiceScaffold(p.listCalculationOptions(), "Which calculation matches the story?")
	if p.keyword != "" && (inverseOperator != "÷" || p.first%p.second == 0) {
		d.AddBuggyAnswer(FollowsKeyword, generator.FormatWholeNumber(inverse.apply(p.first, p.second))).
			SetFeedback(FollowsKeyword, "The word “%s” can trick you. Picture the story: should the answer be more than %d, or less?", p.keyword, p.first)
	}
	return setSolution(d, p.drawModel,
		p.substitute(p.rationale),
		fmt.Sprintf("%s is missing, so {%s|%s}.", p.structure.unknownName, p.getOperation().verb, inverse.verb),
		fmt.Sprintf("%s = {%d}.", calculation, p.computeResult()))
}
