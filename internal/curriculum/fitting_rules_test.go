package curriculum

import (
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item"
)

func TestBareExpressionsHaveTheRulesThatTheirSkillDoesNotList(t *testing.T) {
	t.Parallel()
	const sampleCount = 24
	random := rand.New(rand.NewPCG(1, 1))
	unlisted := map[item.SkillID][]item.MisconceptionID{}
	for _, skill := range Builtin().Skills() {
		for index := 0; index < sampleCount && skill.Strand == Builtin().Skill("times-tables").Strand; index++ {
			q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
			for _, buggy := range q.BuggyAnswers {
				if slices.Contains(skill.Misconceptions, buggy.Misconception) {
					continue
				}
				unlisted[skill.ID] = append(unlisted[skill.ID], buggy.Misconception)
				feedback := buggyrules.FormatFeedback(q, buggy)
				if Builtin().Misconception(buggy.Misconception) == nil || buggy.FeedbackText != "" || q.Mark(buggy.Answer).Verdict != answer.Incorrect {
					t.Errorf("%s: %v must name a misconception, store no feedback and be marked incorrect", q.Body.Text(), buggy)
				}
				if err := contenttest.ValidateTerminology(feedback); err != nil || q.IsKeyRevealedBy(feedback) {
					t.Errorf("%s: the feedback %q reveals the key or misuses a term: %v", q.Body.Text(), feedback, err)
				}
			}
		}
	}
	for skill, expected := range map[item.SkillID]item.MisconceptionID{
		"division-facts": buggyrules.SubtractsOnce, "subtract-decimals": buggyrules.BorrowsWithoutReducing,
		"multiply-fractions": buggyrules.AddsTheFactors, "percent-of-quantity": buggyrules.PercentAsAmount,
	} {
		if !slices.Contains(unlisted[skill], expected) {
			t.Errorf("no question of %s detects %s", skill, expected)
		}
	}
}

func TestEveryRuleBelongsToAMisconceptionThatASkillLists(t *testing.T) {
	for _, m := range buggyrules.ListMisconceptions() {
		if !slices.ContainsFunc(Builtin().Skills(), func(skill *item.Skill) bool { return slices.Contains(skill.Misconceptions, m.ID) }) {
			t.Errorf("no skill lists %s, so practice cannot remediate it", m.ID)
		}
	}
	for _, slip := range buggyrules.ListSlips() {
		if Builtin().Misconception(slip.ID) != nil {
			t.Errorf("the slip %s is also a misconception", slip.ID)
		}
	}
}
