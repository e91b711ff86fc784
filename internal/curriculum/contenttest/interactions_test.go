package contenttest

import (
	"errors"
	"strings"
	"testing"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/condition"
)

func TestEachKindsKeyIsVerifiedIndependently(t *testing.T) {
	validator := questionValidator{solvers: []Solver{
		NewPredicateSolver(`even`, func(_ SolverInput, candidate string) bool { return MustEvaluate(candidate + " ÷ 2").IsInt() }),
		NewGeneralizationSolver(`sum is larger`, func(_ SolverInput, a, b int) bool { return a+b > a*b }),
	}}
	for name, c := range map[string]struct {
		body            item.ItemBody
		key, invalidKey string
	}{
		"select all": {item.ItemBody{Kind: item.KindSelectAll, Prompt: "even", Options: []string{"4", "3", "2", "5"}}, "2; 4", "2; 4; 5"},
		"match": {
			item.ItemBody{Kind: item.KindMatch, Stems: []string{"1/2", "1 + 1", "5%"}, Options: []string{"2", "0.05", "0.5"}},
			"1/2 → 0.5; 1 + 1 → 2; 5% → 0.05", "1/2 → 0.05; 1 + 1 → 2; 5% → 0.5",
		},
		"true line":      {item.ItemBody{Kind: item.KindMistake, Working: []string{"1 + 1 = 2", "2 + 2 = 5", "5 + 5 = 11"}}, "Line 2", "Line 1"},
		"second mistake": {item.ItemBody{Kind: item.KindMistake, Working: []string{"1 + 1 = 2", "2 + 2 = 5", "5 + 5 = 11"}}, "Line 2", "Line 3"},
		"generalization": {item.ItemBody{Kind: item.KindChoice, Prompt: "The sum is larger.", Options: generator.ListFrequencies()}, generator.Sometimes, generator.Never},
		"shade":          {item.ItemBody{Kind: item.KindShade, Display: "3/4 of 12"}, "9", "3"},
		"plot":           {item.ItemBody{Kind: item.KindPlot, Display: "(−3, 2)"}, "(−3, 2)", "(2, −3)"},
	} {
		if err := validator.verifyKey(item.Question{Body: c.body, Key: c.key}); err != nil {
			t.Errorf("%s: key %q: %v", name, c.key, err)
		}
		if validator.verifyKey(item.Question{Body: c.body, Key: c.invalidKey}) == nil {
			t.Errorf("%s: key %q is accepted, expected an error", name, c.invalidKey)
		}
	}
	for base, isValid := range map[int]bool{2: true, 4: false, 1: false} {
		q := item.Question{Key: "8", Body: item.ItemBody{Kind: item.KindOpen, Prompt: "even", Conditions: generator.ListConditions(condition.MultipleOf(base))}}
		if err := validator.verifyKey(q); (err == nil) != isValid {
			t.Errorf("an even number marked as a multiple of %d: error = %v, expected valid = %t", base, err, isValid)
		}
	}
}

func TestFixedOrderKeysMustBeBalanced(t *testing.T) {
	for keys, isBalanced := range map[string]bool{"Always Sometimes Never": true, "Always Sometimes Sometimes Sometimes Never": false} {
		statistics := newSampleStatistics()
		for key := range strings.FieldsSeq(strings.Repeat(keys+" ", 100)) {
			statistics.add(item.Question{Key: key, Body: item.ItemBody{Kind: item.KindChoice, Options: generator.ListFrequencies()}})
		}
		if actual := errors.Join(statistics.validate(item.Skill{}, 1)...).Error(); strings.Contains(actual, "is the key too often") == isBalanced {
			t.Errorf("keys %q: errors = %q, expected balanced = %t", keys, actual, isBalanced)
		}
	}
}
