package testforms_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/testfixture"
)

var setIDs = []testforms.SetID{testforms.A, testforms.B, testforms.C, testforms.Spare}

func TestSetsAreIsomorphicAndShareNoProblem(t *testing.T) {
	describeStructure := func(q item.Question) string {
		var misconceptions []item.MisconceptionID
		for _, buggyAnswer := range q.BuggyAnswers {
			misconceptions = append(misconceptions, buggyAnswer.Misconception)
		}
		return fmt.Sprint(q.DifficultyKey(), q.Body.Kind, len(q.Body.Options), slices.Compact(misconceptions), q.UndetectedMisconceptions)
	}
	seen := map[string]bool{}
	for _, setID := range setIDs {
		for index, q := range testforms.ListQuestions(setID) {
			if setA := testforms.ListQuestions(testforms.A); index < len(setA) && describeStructure(q) != describeStructure(setA[index]) {
				t.Errorf("%s: structure = %s, expected %s as in set A", q.Body.Text(), describeStructure(q), describeStructure(setA[index]))
			}
			if curriculum.Builtin().Skill(q.Skill) == nil {
				t.Errorf("skill %s is not built in", q.Skill)
			}
			seen[q.Body.Text()] = true
		}
	}
	if expected := 3*42 + len(testforms.ListQuestions(testforms.Spare)); len(seen) != expected {
		t.Errorf("distinct problem count = %d, expected %d", len(seen), expected)
	}
}

func TestKeysAreCorrectAndBuggyAnswersIncorrect(t *testing.T) {
	compare := func(a, b string) int {
		left, errLeft := answer.ParseExpression(a)
		right, errRight := answer.ParseExpression(b)
		if errLeft != nil || errRight != nil {
			t.Fatalf("cannot parse %q or %q as an expression", a, b)
		}
		x, _ := left.Evaluate()
		y, _ := right.Evaluate()
		return x.Cmp(y)
	}
	for _, setID := range setIDs {
		for _, q := range testforms.ListQuestions(setID) {
			var isCorrect bool
			switch a, b, isComparison := strings.Cut(q.Body.Display, "□"); {
			case isComparison:
				isCorrect = q.Key == []string{"<", "=", ">"}[1+compare(a, b)]
			case q.Body.Kind == item.KindTyped:
				isCorrect = compare(q.Body.Display, q.Key) == 0
			case q.Body.Kind == item.KindOrder:
				isCorrect = slices.IsSortedFunc(strings.Split(q.Key, item.PartSeparator), compare)
			case strings.Contains(q.Body.Prompt, "largest"):
				isCorrect = q.Key == slices.MaxFunc(q.Body.Options, compare)
			default:
				isCorrect = q.Key == slices.MinFunc(q.Body.Options, compare)
			}
			if !isCorrect || q.Mark(q.Key).Verdict != answer.Correct {
				t.Errorf("%s: key %s is incorrect, or is not marked correct", q.Body.Text(), q.Key)
			}
			for _, buggyAnswer := range q.BuggyAnswers {
				if q.Mark(buggyAnswer.Answer).Verdict != answer.Incorrect {
					t.Errorf("%s: buggy answer %s is not marked incorrect", q.Body.Text(), buggyAnswer.Answer)
				}
			}
		}
	}
}

func TestEachSetDistinguishesEveryPairOfMisconceptionProfiles(t *testing.T) {
	const noMisconception item.MisconceptionID = ""
	profiles := append(testforms.ListMisconceptions(), noMisconception)
	for _, setID := range setIDs {
		set := testforms.ListQuestions(setID)
		for i, id := range profiles {
			for _, other := range profiles[:i] {
				hasSameAnswer := func(q item.Question) bool {
					return testfixture.AnswerWithMisconception(id)(q) == testfixture.AnswerWithMisconception(other)(q)
				}
				if distinguishingCount := len(slices.DeleteFunc(slices.Clone(set), hasSameAnswer)); distinguishingCount < 6 {
					t.Errorf("set %c distinguishes %q from %q on %d problems, expected at least 6", setID, id, other, distinguishingCount)
				}
			}
		}
	}
}
