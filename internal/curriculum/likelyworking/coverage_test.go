package likelyworking_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/explanation"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/likelyworking"
)

// coverage counts the results of Analyze over samples of every built-in skill.
type coverage struct {
	buggyCount, numericCount, workedCount, copiedCount int
	randomCount, explainedRandomCount                  int
}

func measureCoverage(t testing.TB, samplesPerSkill int, seed uint64) (c coverage) {
	graph, random := curriculum.Builtin(), rand.New(rand.NewPCG(seed, 0))
	for index, skill := range graph.Skills() {
		for sample := range samplesPerSkill {
			q := skill.GenerateQuestion(random, (index+sample)%item.MaxLevel+1)
			for _, buggy := range q.BuggyAnswers {
				c.addBuggyAnswer(t, likelyworking.Analyze(graph, likelyworking.Attempt{Question: q, SubmittedAnswer: buggy.Answer}), buggy)
			}
			if submitted := randomizeDigits(random, q.Key); q.Body.Traits().IsFreeText && q.Mark(submitted).Verdict == answer.Incorrect {
				if c.randomCount++; likelyworking.IsExplained(graph, q, submitted) {
					c.explainedRandomCount++
				}
			}
		}
	}
	return c
}

func (c *coverage) addBuggyAnswer(t testing.TB, a likelyworking.Analysis, buggy item.BuggyAnswer) {
	if len(a.Hypotheses) == 0 {
		t.Fatalf("%s: buggy answer %q has no hypothesis", a.Question.Body.Text(), buggy.Answer)
	}
	c.buggyCount++
	if answer.ParseUnitlessValue(buggy.Answer) != nil {
		c.numericCount++
	}
	lines := a.Hypotheses[0].Lines
	if len(lines) == 0 {
		return
	}
	if !slices.ContainsFunc(lines, func(line explanation.Line) bool { return line.IsWrong }) {
		t.Errorf("%s: lines for %q = %v, expected one with IsWrong", a.Question.Body.Text(), buggy.Answer, lines)
	}
	if strings.Contains(lines[0].Text, "one of the numbers in the problem") {
		c.copiedCount++
	} else {
		c.workedCount++
	}
}

// randomizeDigits replaces each digit of key at random, and starts no number with a new zero.
func randomizeDigits(random *rand.Rand, key string) string {
	characters, isInNumber := []rune(key), false
	for index, character := range characters {
		isDigit := '0' <= character && character <= '9'
		if isDigit && isInNumber {
			characters[index] = '0' + random.Int32N(10)
		} else if isDigit && character != '0' {
			characters[index] = '1' + random.Int32N(9)
		}
		isInNumber = isDigit || character == '.'
	}
	return string(characters)
}

func TestEverySkillsBuggyAnswersAreExplainedAndRandomOnesSeldomAre(t *testing.T) {
	c := measureCoverage(t, 1, 11)
	if 2*c.workedCount < c.numericCount {
		t.Errorf("buggy answers with lines = %d of %d that are one number, expected at least half", c.workedCount, c.numericCount)
	}
	// The sample is small, so the bound is looser than the rate that BenchmarkCoverage reports.
	if 100*c.explainedRandomCount > 15*c.randomCount {
		t.Errorf("explained random answers = %d of %d, expected at most 15%%", c.explainedRandomCount, c.randomCount)
	}
}

// BenchmarkCoverage reports the figures in docs/likely-working.md.
func BenchmarkCoverage(b *testing.B) {
	var c coverage
	for b.Loop() {
		c = measureCoverage(b, 9, 12)
	}
	b.Logf("%+v", c)
	b.ReportMetric(100*float64(c.workedCount)/float64(c.buggyCount), "%worked")
	b.ReportMetric(100*float64(c.workedCount)/float64(c.numericCount), "%worked-of-numeric")
	b.ReportMetric(100*float64(c.explainedRandomCount)/float64(c.randomCount), "%random-explained")
}
