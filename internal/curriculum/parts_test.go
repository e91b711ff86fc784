package curriculum

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// partNamePattern matches a phrase that can follow "Can manage".
var partNamePattern = regexp.MustCompile(`^[a-z][^.]{5,59}$`)

func TestEveryPartHasADistinctNameAndFitsAStreak(t *testing.T) {
	for _, skill := range Builtin().Skills() {
		isUsed, answerCount := map[string]bool{}, 0
		for index, part := range skill.Parts {
			if !partNamePattern.MatchString(part.Name) || part.Name == part.ItemTemplate || isUsed[part.Name] || part.Index != index {
				t.Errorf("%s: part %d has Index %d and Name %q, expected a distinct lower-case phrase", skill.ID, index, part.Index, part.Name)
			}
			isUsed[part.Name], answerCount = true, answerCount+part.AnswerCount
		}
		// Placement may ask one question before selection can seek a part.
		if len(skill.Parts) < 2 || len(skill.Parts) > bkt.MaxPartCount || answerCount >= bkt.SecureStreakLength {
			t.Errorf("%s: %d parts take %d answers, expected 2 to %d parts and under %d answers",
				skill.ID, len(skill.Parts), answerCount, bkt.MaxPartCount, bkt.SecureStreakLength)
		}
	}
}

func TestEveryQuestionHasOnePartAndEveryPartCanBeShown(t *testing.T) {
	const sampleCount = 30
	random := rand.New(rand.NewPCG(1, 1))
	for _, skill := range Builtin().Skills() {
		for index := range sampleCount {
			level := 1 + index%item.MaxLevel
			q, partCount := skill.GenerateQuestion(random, level), 0
			for i := range skill.Parts {
				part := &skill.Parts[i]
				if part.Includes(q) {
					partCount++
				}
				sought := skill.GeneratePartQuestion(random, part, level)
				answerCount := part.CountRequiredAnswers(sought)
				if skill.FindPart(sought) != part || sought.Skill != skill.ID || answerCount > part.AnswerCount || level >= part.Level && answerCount == 0 {
					t.Errorf("%s, %s, level %d: %q takes %d answers, expected a question of the part that takes at most %d",
						skill.ID, part.Name, level, sought.Body.Text(), answerCount, part.AnswerCount)
				}
			}
			if partCount != 1 {
				t.Errorf("%s: %q belongs to %d parts, expected 1", skill.ID, q.Body.Text(), partCount)
			}
		}
	}
}

func TestOnlyQuestionsAtFullDifficultyShowAPart(t *testing.T) {
	const hardProducts = "the hard facts (6 × 6 to 9 × 9)"
	for _, c := range []struct {
		skill                  item.SkillID
		template, display, key string
		level                  int
		expectedPart           string
		expectedAnswerCount    int
	}{
		{"times-tables", "product", "7 × 8", "56", 3, hardProducts, 2},
		{"times-tables", "product", "6 × 9", "54", 2, hardProducts, 0},
		{"times-tables", "product", "7 × 10", "70", 3, "the easier facts", 1},
		{"times-tables", "zero-or-one", "7 × 0", "0", 3, "multiplying by 0 and 1", 1},
		{"times-tables", "missing-factor", "8 × □ = 80", "10", 3, "finding a missing factor", 0},
		{"times-tables", "missing-factor", "8 × □ = 32", "4", 3, "finding a missing factor", 1},
		{"division-facts", "quotient", "42 ÷ 7", "6", 3, "the hard facts (36 ÷ 6 to 81 ÷ 9)", 2},
		{"add-unlike-fractions", "sum", "3/4 − 7/10", "1/20", 3, "subtracting one fraction from another", 1},
		{"large-numbers", "digit-value", "1 967 254", "200", 3, "saying what a digit is worth", 0},
		{"simplify-fractions", "simplify", "4/8", "1/2", 3, "writing the simplest form", 0},
		{"percent-of-quantity", "sum", "45% of 100", "45", 3, "working out a percentage of a number", 0},
		{"square-numbers", "square", "10²", "100", 3, "squaring a number", 0},
		{"coordinates", "one-coordinate", "", "5", 3, "finding one coordinate", 0},
	} {
		q := item.Question{ItemTemplate: c.template, Level: c.level, Key: c.key, Body: item.ItemBody{Kind: item.KindTyped, Display: c.display}}
		if part := Builtin().Skill(c.skill).FindPart(q); part.Name != c.expectedPart || part.CountRequiredAnswers(q) != c.expectedAnswerCount {
			t.Errorf("%+v: actual part = %q, answer count = %d", c, part.Name, part.CountRequiredAnswers(q))
		}
	}
}
