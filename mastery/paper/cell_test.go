package paper

import (
	"math/rand/v2"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func TestCellIsMarkedAsWritten(t *testing.T) {
	parseSum := func(text string) item.Question {
		q, err := ParseSum(text)
		assert.NilError(t, err)
		return q
	}
	choice := item.Question{Body: item.ItemBody{Kind: item.KindChoice, Options: []string{"Shape C", "−3", "Shape A"}}, Key: "−3"}
	order := item.Question{Body: item.ItemBody{Kind: item.KindOrder, Options: []string{"0.5", "1 1/2", "0.25"}}, Key: "0.25; 0.5; 1 1/2"}
	simplest := item.Question{Body: item.ItemBody{Kind: item.KindTyped, Display: "1/4 + 1/4"}, Key: "1/2", AnswerFormat: "simplest"}
	for _, c := range []struct {
		q        item.Question
		text     string
		expected Mark
	}{
		{parseSum("9+8"), "9 + 8 = 17", Correct}, {parseSum("9+8"), "16", Incorrect}, {parseSum("9+8"), "", Blank}, {parseSum("9+8"), "–", Blank},
		{parseSum("9+8"), "I don’t know", Blank}, {parseSum("9+8"), "?", Unreadable}, {parseSum("9+8"), "lots", Unreadable}, {parseSum("9+8"), "Absent", NotAsked},
		{parseSum("13 ÷ 4"), "3 r 1", Correct}, {parseSum("13 ÷ 4"), "3.25", Correct}, {parseSum("13 ÷ 4"), "3 r 2", Incorrect},
		{parseSum("13 ÷ 4"), "3.1", Incorrect}, {parseSum("72 ÷ 8"), "8 r 7", Incorrect}, {parseSum("4.5 ÷ 2"), "2 r 0", Incorrect},
		{parseSum("$1.20 - 45c"), "75c", Correct}, {parseSum("1/2 + 1/3"), "2/0", Incorrect}, {parseSum("half of 18"), "9", Correct},
		{simplest, "2/4", FormatMismatch},
		{choice, "b", Correct}, {choice, "-3", Correct}, {choice, "A", Incorrect}, {choice, "D", Unreadable}, {choice, "AB", Unreadable},
		{order, "cab", Correct}, {order, "C, A, B", Correct}, {order, "0.25, 0.5, 1 1/2", Correct}, {order, "abc", Incorrect}, {order, "cca", Unreadable},
	} {
		if actual := markCell(&c.q, c.text).Mark; actual != c.expected {
			t.Errorf("%q for %s: mark = %d, expected %d", c.text, c.q.Body.Text(), actual, c.expected)
		}
	}
	assert.DeepEqual(t, ListOptionLabels(choice.Body), []string{"C", "B", "A"})
}

func TestEveryEnterableQuestionRoundTripsThroughItsCell(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 0))
	for _, skill := range curriculum.Builtin().Skills() {
		for i := range skill.Parts {
			q := skill.GeneratePartQuestion(random, &skill.Parts[i], item.MaxLevel)
			if !CanEnter(q) {
				continue
			}
			if cell := markCell(&q, FormatCell(q, q.Key)); cell.Mark != Correct {
				t.Errorf("%s: %q for %s: mark = %d, expected Correct", skill.ID, cell.Text, q.Body.Text(), cell.Mark)
			}
			for _, buggy := range q.BuggyAnswers {
				if cell := markCell(&q, FormatCell(q, buggy.Answer)); q.Mark(buggy.Answer).Verdict == answer.Incorrect && len(q.MatchBuggyAnswers(cell.SubmittedAnswer)) == 0 {
					t.Errorf("%s: %q for %s matches no buggy answer, expected %q", skill.ID, cell.Text, q.Body.Text(), buggy.Answer)
				}
			}
		}
	}
}

func TestSumIsMatchedToItsSkill(t *testing.T) {
	for text, expected := range map[string]item.SkillID{
		"7+5": "facts-to-twenty", "33-5": "addition-facts", "63+34": "add-to-hundred", "68-47": "subtract-to-hundred", "47+38": "add-regroup",
		"81-38": "subtract-regroup", "1213+7438": "add-large", "7000-928": "subtract-large", "7x8": "times-tables", "74x10": "multiply-by-tens",
		"20x700": "multiply-round-numbers", "26x3": "multiply-one-digit", "23x14": "multiply-two-digit", "54÷6": "division-facts",
		"75÷3": "divide-one-digit", "612÷6": "zeros-in-division", "13÷4": "remainders", "624÷16": "divide-two-digit", "2/7+3/7": "add-like-fractions",
		"5/8-1/4": "add-related-fractions", "3/5+1/4": "add-unlike-fractions", "3 1/5 - 1 4/5": "add-mixed-numerals", "half of 18": "fraction-of-quantity",
		"3x2/5": "multiply-fraction-by-whole", "2/3x3/5": "multiply-fractions", "3/5:1/4": "divide-fractions", "5.61+23": "add-decimals",
		"8.3-0.75": "subtract-decimals", "37.9x10": "decimals-powers-of-ten", "1.4x2": "multiply-decimal-by-whole", "2.4x1.2": "multiply-decimals",
		"7.6÷2": "divide-decimal-by-whole", "4.8÷0.8": "divide-by-decimals", "20% of 35": "percent-of-quantity", "-8+6": "add-integers",
		"5-8": "subtract-integers", "-5x(-8)": "multiply-divide-integers", "-1.3+0.2": "add-signed-rationals", "-0.4x0.3": "multiply-signed-rationals",
		"2+3x4": "order-of-operations", "2x(3+4)": "brackets", "5^2": "square-numbers", "2^5": "powers", "3x5^2": "powers-in-expressions",
		"4-9x(-8)": "integer-expressions", "√49": "square-roots", "1/2+1/3+1/4": "add-unlike-fractions", "1/2+0.3": buggyrules.ExpressionSkill,
	} {
		q, err := ParseSum(text)
		assert.NilError(t, err)
		if q.Skill != expected || expected != buggyrules.ExpressionSkill && curriculum.Builtin().Skill(expected) == nil {
			t.Errorf("%s: skill = %s, expected %s and that it is built in", text, q.Skill, expected)
		}
		// A teacher may give a sum any skill, and it must then show none of that skill's parts.
		for _, skill := range curriculum.Builtin().Skills() {
			if q.Skill = skill.ID; skill.FindPart(q) != nil {
				t.Errorf("%s belongs to the part %q of %s, expected none", text, skill.FindPart(q).Name, skill.ID)
			}
		}
	}
}
