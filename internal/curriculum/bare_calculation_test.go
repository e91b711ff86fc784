package curriculum

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// The reasons for which a template that storyPattern matches has no bare calculation.
const (
	notAStory          = "it is an instruction about numbers"
	showsCalculation   = "it displays its calculation"
	asksForCalculation = "its answer is the calculation"
	hasNoCalculation   = "it asks for a number to be written in a notation"
	comparesOptions    = "it has a calculation for each option"
)

// exemptTemplates maps "skill/template" to the reason for which it has no bare calculation.
var exemptTemplates = map[string]string{
	"order-of-operations/story": showsCalculation, "powers-in-expressions/story": showsCalculation,

	"sharing/which-sum": asksForCalculation, "size-of-answers/which-sum": asksForCalculation,

	"best-buys/best": comparesOptions,

	"first-stories/calculation": asksForCalculation, "count-coins/most": comparesOptions,
	"dollars-and-cents/write": hasNoCalculation, "dollars-and-cents/to-cents": hasNoCalculation,

	"unit-fractions/cut": hasNoCalculation, "unit-fractions/share": hasNoCalculation, "name-fractions/group": hasNoCalculation,
	"hundredths/money": hasNoCalculation, "hundredths/measure": hasNoCalculation, "thousandths/measure": hasNoCalculation,
	"integers-on-line/meaning": hasNoCalculation, "write-ratios/counts": hasNoCalculation, "write-ratios/from-total": hasNoCalculation,
	"write-ratios/fraction": hasNoCalculation,

	"number-patterns/follow-the-rule": notAStory, "follow-rules/machine": notAStory, "follow-rules/which-rule": notAStory,
	"follow-rules/backwards": notAStory, "count-by-fractions/jumps": notAStory, "rules-with-decisions/repeat-until": notAStory,
	"rules-with-decisions/decide": notAStory, "find-factors/partner": notAStory, "decimals-powers-of-ten/convert": notAStory,
	"coordinates/one-coordinate": notAStory, "coordinates/from-origin": notAStory, "coordinates/move": notAStory,
	"find-factors/missing-factor": notAStory, "divisibility/missing-digit": notAStory, "multiply-decimals/place-the-point": notAStory,
	"multiples/list": notAStory, "quantity-as-percent/find-whole": notAStory, "fraction-of-quantity/find-whole": notAStory,
}

// storyPattern matches a prompt that states a number in one sentence and then has another sentence.
var storyPattern = regexp.MustCompile(`\d.*\. \pL`)

// isStory is false of an always, sometimes or never question, which has no calculation. Making an amount is a story only
// if its prompt reads as one. Outside Number, choosing the calculation is the skill, so a bare one would not isolate the wording.
func isStory(skill *item.Skill, q item.Question) bool {
	if skill.Strand != item.Number || slices.Equal(q.Body.Options, generator.ListFrequencies()) {
		return false
	}
	return skill.Topic == item.WordProblems && q.Body.Kind != item.KindBuild || strings.Contains(q.ItemTemplate, "story") || storyPattern.MatchString(q.Body.Prompt)
}

func TestEveryStoryHasBareCalculationOrExemption(t *testing.T) {
	const sampleCount = 150
	examples, random := map[string]string{}, rand.New(rand.NewPCG(1, 1))
	for _, skill := range Builtin().Skills() {
		for index := range sampleCount {
			if q := skill.GenerateQuestion(random, 1+index%item.MaxLevel); q.BareCalculation == nil && isStory(skill, q) {
				examples[string(skill.ID)+"/"+q.ItemTemplate] = q.Body.Prompt
			}
		}
	}
	for template, prompt := range examples {
		if exemptTemplates[template] == "" {
			t.Errorf("%s: %q has no bare calculation: set one, or give the reason in exemptTemplates", template, prompt)
		}
	}
	for template := range exemptTemplates {
		if examples[template] == "" {
			t.Errorf("%s is in exemptTemplates, but generated no story without a bare calculation", template)
		}
	}
}
