package assessment

import (
	"math"
	"slices"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

func TestGainIntervalIsThePairedTIntervalWithAVarianceFloor(t *testing.T) {
	// The 97.5% point of t with 4 degrees of freedom is 2.7764.
	for _, c := range []struct {
		gains       []float64
		minVariance float64
		expected    Interval
	}{
		{[]float64{0, 10, 20, 30, 40}, 0, Interval{0.368, 39.632}},
		{[]float64{10, 10, 10, 10, 10}, 125, Interval{-3.882, 23.882}},
		{[]float64{100, 100, 100, 100, 100}, 125, Interval{86.118, 100}},
	} {
		if actual := computeGainInterval(c.gains, c.minVariance); math.Abs(actual.Low-c.expected.Low)+math.Abs(actual.High-c.expected.High) > .01 {
			t.Errorf("interval of %v = %v, expected %v", c.gains, *actual, c.expected)
		}
	}
	if actual := computeGainInterval([]float64{10}, 1); actual != nil {
		t.Errorf("interval of one gain = %v, expected nil", *actual)
	}
}

func TestTopicSkillsSuitTheYear(t *testing.T) {
	for year, expected := range map[int][2]int{5: {4, 5}, 2: {2, 3}, 12: {7, 7}, 0: {2, 7}} {
		var years []int
		for _, skill := range SelectTopicSkills(curriculum.Builtin().Skills(), item.Fractions, year) {
			years = append(years, skill.Year)
		}
		if actual := [2]int{slices.Min(years), slices.Max(years)}; actual != expected || len(years) < minTopicSkillCount {
			t.Errorf("year %d: skills' years = %v, expected at least %d from %d to %d", year, years, minTopicSkillCount, expected[0], expected[1])
		}
	}
	crowded := SelectTopicSkills(curriculum.Builtin().Skills(), item.MultiplyDivide, 5)
	if slices.ContainsFunc(crowded, func(skill *item.Skill) bool { return skill.Year != 5 }) {
		t.Error("a topic with many skills in years 4 and 5 has a skill outside year 5")
	}
}

func TestSuggestedPosttestsAvoidWeekends(t *testing.T) {
	saturday := time.Date(2026, time.March, 7, 9, 0, 0, 0, time.UTC)
	if actual, expected := SuggestRoundDays(saturday), [...]time.Time{saturday, saturday.AddDate(0, 0, 16), saturday.AddDate(0, 0, 23)}; actual != expected {
		t.Errorf("days = %v, expected %v", actual, expected)
	}
}
