package workinglevel_test

import (
	"math"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/workinglevel"
)

func TestEveryBuiltinSkillHasItsTopicsStrand(t *testing.T) {
	for _, skill := range curriculum.Builtin().Skills() {
		if skill.Strand == "" || skill.Strand != skill.Topic.Strand() {
			t.Errorf("%s: Strand = %q, expected the non-empty strand of topic %q", skill.ID, skill.Strand, skill.Topic)
		}
	}
}

func TestEachStrandHasItsOwnRangeWithoutCustomSkills(t *testing.T) {
	custom := &item.Skill{ID: item.CustomPrefix + "1", Strand: "Space", Year: 12}
	scales := workinglevel.NewScales([]*item.Skill{
		{ID: "a", Strand: item.Number, Year: 8}, {ID: "b", Strand: "Space", Year: 4}, {ID: "c", Strand: item.Number, Year: 2}, custom,
	})
	if len(scales) != 2 || scales.FindForSkill(custom) != nil {
		t.Fatalf("scale count = %d, scale of the custom skill = %v; expected 2 and nil", len(scales), scales.FindForSkill(custom))
	}
	for strand, expected := range map[item.Strand][2]float64{item.Number: {1.5, 8.5}, "Space": {3.5, 4.5}} {
		if actual := [2]float64{scales.Find(strand).MinLevel(), scales.Find(strand).MaxLevel()}; actual != expected {
			t.Errorf("%s: range = %v, expected %v", strand, actual, expected)
		}
	}
}

func TestHalfKnownYear(t *testing.T) {
	scale := workinglevel.NewScales([]*item.Skill{{ID: "a", Year: 3}, {ID: "b", Year: 6}})[0]
	for _, c := range []struct {
		knownFractions []float64
		expected       float64
	}{
		{[]float64{0, 0, 0, 0}, 2.5},
		{[]float64{1, 1, 1, 1}, 6.5},
		{[]float64{1, 1, 0, 0}, 4.5},
		{[]float64{.9, .8, .5, .1}, 5},
		{[]float64{.9, .6, .2, 0}, 4.25},
		{[]float64{1, 0, 1, 0}, 4.5},
	} {
		if actual := scale.ComputeHalfKnownYear(c.knownFractions); math.Abs(actual-c.expected) > 1e-9 {
			t.Errorf("ComputeHalfKnownYear(%v) = %v, expected %v", c.knownFractions, actual, c.expected)
		}
	}
}
