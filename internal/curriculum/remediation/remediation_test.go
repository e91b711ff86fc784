package remediation_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func TestErrorIndexAndExplanationLengthAreUnbiased(t *testing.T) {
	var exampleCount, longestCount, shortestCount float64
	countByErrorIndex := map[int]float64{}
	for _, m := range curriculum.Builtin().Misconceptions() {
		for _, e := range m.Examples {
			exampleCount++
			countByErrorIndex[e.ErrorIndex]++
			if !slices.ContainsFunc(e.Distractors, func(other string) bool { return len(other) >= len(e.Explanation) }) {
				longestCount++
			}
			if !slices.ContainsFunc(e.Distractors, func(other string) bool { return len(other) <= len(e.Explanation) }) {
				shortestCount++
			}
		}
	}
	if longestCount > .45*exampleCount || shortestCount > .45*exampleCount {
		t.Errorf("of %v explanations, %v are the longest option and %v the shortest, expected at most 45%% each", exampleCount, longestCount, shortestCount)
	}
	for index := range 3 {
		if proportion := countByErrorIndex[index] / exampleCount; proportion < .15 || proportion > .55 {
			t.Errorf("step %d is the incorrect step in %.0f%% of examples, expected 15%% to 55%%", index+1, 100*proportion)
		}
	}
}

func TestExamplesFollowBuggyRuleAndCorrectionsAreCorrect(t *testing.T) {
	for _, misconception := range buggyrules.ListMisconceptions() {
		for _, e := range curriculum.Builtin().Misconception(misconception.ID).Examples {
			if followsRule, isCorrected := evaluateExample(t, misconception.ID, e); !followsRule || !isCorrected {
				t.Errorf("%s, %q: followsRule = %v, isCorrected = %v, expected both true", misconception.ID, e.Problem, followsRule, isCorrected)
			}
		}
	}
}

var problemPattern = regexp.MustCompile(`^(Work out|Which is the largest:|Which is the smallest:|Choose the sign:|Fill the box:|Write) (.*?)(?: as a decimal)?[.?]?$`)

// evaluateExample solves e.Problem independently, both correctly and with the buggy rule of id. It reports whether the
// character's answer follows that rule, and whether e.Correction.Key is correct.
func evaluateExample(t *testing.T, id item.MisconceptionID, e item.ErroneousExample) (followsRule, isCorrected bool) {
	parts := problemPattern.FindStringSubmatch(e.Problem)
	lastStep := e.Steps[len(e.Steps)-1]
	characterAnswer := lastNumberPattern.FindStringSubmatch(lastStep)[1]
	compare := func(id item.MisconceptionID, a, b string) int {
		result, _ := buggyrules.Compare(id, mustParse(t, a), mustParse(t, b))
		return result
	}
	switch kind, text := parts[1], parts[2]; kind {
	case "Work out":
		expression, err := answer.ParseExpression(text)
		if err != nil {
			t.Fatal(err)
		}
		buggyAnswers, _ := buggyrules.Apply(expression)
		return slices.ContainsFunc(buggyAnswers, func(buggy item.BuggyAnswer) bool {
				return buggy.Misconception == id && answer.AreEquivalent(buggy.Answer, characterAnswer)
			}),
			expression.Mark(e.Correction.Key).Verdict == answer.Correct
	case "Choose the sign:":
		a, b, _ := strings.Cut(text, " □ ")
		signs := []string{"<", "=", ">"}
		return strings.Contains(lastStep, a+" "+signs[1+compare(id, a, b)]+" "+b) && compare(id, a, b) != compare("", a, b), e.Correction.Key == signs[1+compare("", a, b)]
	case "Fill the box:":
		a, b, _ := strings.Cut(text, " = ")
		followsRule = compare(id, a, strings.Replace(b, "□", characterAnswer, 1)) == 0 || id == buggyrules.ChangesOnePart && strings.HasPrefix(a, characterAnswer+"/")
		return followsRule && characterAnswer != e.Correction.Key, answer.AreEquivalent(a, strings.Replace(b, "□", e.Correction.Key, 1))
	case "Write":
		return compare(id, text, characterAnswer) == 0 && characterAnswer != e.Correction.Key, answer.AreEquivalent(text, e.Correction.Key)
	default:
		selectExtremum := slices.MaxFunc[[]string]
		if strings.Contains(kind, "smallest") {
			selectExtremum = slices.MinFunc[[]string]
		}
		selectUnder := func(id item.MisconceptionID) string {
			return selectExtremum(e.Correction.Options, func(a, b string) int { return compare(id, a, b) })
		}
		return characterAnswer == selectUnder(id) && characterAnswer != e.Correction.Key, e.Correction.Key == selectUnder("")
	}
}

var lastNumberPattern = regexp.MustCompile(`(−?(?:\d+ )?\d+(?:[./]\d+)?)\.$`)

func mustParse(t *testing.T, text string) answer.Value {
	v, err := answer.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}
