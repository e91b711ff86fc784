package answerpattern_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
)

func newAreaQuestion(length, width int) item.Question {
	prompt := fmt.Sprintf("A yard is %d m by %d m. What is its area?", length, width)
	return item.Question{Skill: "area", ItemTemplate: "yard", Key: fmt.Sprint(length * width), Body: item.ItemBody{Kind: item.KindTyped, Prompt: prompt}}
}

// sampleObservations returns count answers to random questions, by pupilCount pupils in turn.
func sampleObservations(random *rand.Rand, count, pupilCount int, getAnswer func(length, width int) int) (observations []answerpattern.Observation) {
	for index := range count {
		length, width := 5+random.IntN(15), 3+random.IntN(9)
		if submitted := getAnswer(length, width); submitted != length*width {
			observations = append(observations, answerpattern.Observation{
				PupilID: int64(index % pupilCount), Question: new(newAreaQuestion(length, width)), SubmittedAnswer: fmt.Sprint(submitted),
			})
		}
	}
	return observations
}

func isNeverExplained(answerpattern.Observation) bool { return false }

func TestFindReportsRelationAmongNoiseAndNothingInNoiseAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 0))
	noise := sampleObservations(random, 60, 20, func(int, int) int { return random.IntN(100) })
	if findings := answerpattern.Find(noise, isNeverExplained); len(findings) > 0 {
		t.Errorf("pattern in random answers = %+v, expected none", findings[0].Pattern)
	}
	addSides := func(length, width int) int { return length + width }
	observations := slices.Concat(noise, sampleObservations(random, 15, 5, addSides))
	findings := answerpattern.Find(observations, isNeverExplained)
	if len(findings) != 1 || answerpattern.Describe(findings[0].Pattern) != "the first number + the second number" || len(findings[0].Observations) < 15 {
		t.Errorf("findings = %+v, expected only the sum of the numbers, with at least 15 answers", findings)
	}
	if findings := answerpattern.Find(observations, func(answerpattern.Observation) bool { return true }); len(findings) > 0 {
		t.Errorf("finding count = %d when every answer is explained, expected 0", len(findings))
	}
	if findings := answerpattern.Find(sampleObservations(random, 15, 2, addSides), isNeverExplained); len(findings) > 0 {
		t.Errorf("finding count = %d for two pupils, expected 0", len(findings))
	}
}

func TestFindReportsOneAnswerToOneQuestion(t *testing.T) {
	q := newAreaQuestion(12, 7)
	var observations []answerpattern.Observation
	for index, submitted := range []string{"31", "31.0", "31", "53"} {
		observations = append(observations, answerpattern.Observation{PupilID: int64(index), Question: &q, SubmittedAnswer: submitted})
	}
	findings := answerpattern.Find(observations, isNeverExplained)
	if len(findings) != 1 || findings[0].Pattern.Relation != answerpattern.SameQuestion || findings[0].PupilCount != 3 {
		t.Fatalf("findings = %+v, expected one for the question, with 3 pupils", findings)
	}
	if answerpattern.IsMatch(findings[0].Pattern, newAreaQuestion(7, 12), "31") {
		t.Error("the pattern matches another question, expected only its own")
	}
}

func TestApplyAddsOnlyNewIncorrectAnswersAndReplacesEarlierOnes(t *testing.T) {
	rules := []answerpattern.Rule{{Skill: "area", ItemTemplate: "yard", Relation: "a-plus-b", Misconception: "own-1", FeedbackText: "Think of 24 rows."}}
	explained := newAreaQuestion(5, 3)
	explained.BuggyAnswers = []item.BuggyAnswer{{Misconception: "other", Answer: "8"}}
	for _, c := range []struct {
		q        item.Question
		expected []item.BuggyAnswer
	}{
		{newAreaQuestion(5, 3), []item.BuggyAnswer{{Misconception: "own-1", Answer: "8", FeedbackText: "Think of 24 rows.", IsFromPattern: true}}},
		{newAreaQuestion(6, 4), []item.BuggyAnswer{{Misconception: "own-1", Answer: "10", IsFromPattern: true}}},
		{newAreaQuestion(2, 2), nil},
		{explained, explained.BuggyAnswers},
	} {
		applied := answerpattern.Apply(answerpattern.Apply(c.q, rules), rules)
		if !slices.Equal(applied.BuggyAnswers, c.expected) {
			t.Errorf("%s: buggy answers = %+v, expected %+v", c.q.Body.Prompt, applied.BuggyAnswers, c.expected)
		}
		if actual := answerpattern.Apply(applied, nil).BuggyAnswers; !slices.Equal(actual, c.q.BuggyAnswers) {
			t.Errorf("%s: buggy answers without the rule = %+v, expected %+v", c.q.Body.Prompt, actual, c.q.BuggyAnswers)
		}
	}
}

func TestRuleReachesGeneratorsOfBuiltinSkillAndLeavesBuiltinGraphUnchanged(t *testing.T) {
	builtin := curriculum.Builtin().Skill("add-large")
	part := builtin.Parts[0]
	rule := answerpattern.Rule{Skill: builtin.ID, ItemTemplate: part.ItemTemplate, Relation: "key-times-1000", Misconception: "longer-is-larger"}
	skill := curriculum.Builtin().WithPatternRules([]answerpattern.Rule{rule}).Skill(builtin.ID)
	q := skill.GeneratePartQuestion(rand.New(rand.NewPCG(11, 0)), &skill.Parts[0], 1)
	if last := q.BuggyAnswers[len(q.BuggyAnswers)-1]; !last.IsFromPattern || last.FeedbackText == "" || q.Mark(last.Answer).Verdict != answer.Incorrect {
		t.Errorf("last buggy answer = %+v, expected an incorrect one from the rule, with feedback", last)
	}
	if skill.IsBlockedBy(rule.Misconception) || slices.Contains(builtin.Misconceptions, rule.Misconception) {
		t.Errorf("%s blocks the skill or is in the built-in graph, expected neither", rule.Misconception)
	}
}
