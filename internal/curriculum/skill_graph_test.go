package curriculum

import (
	"math/rand/v2"
	"strings"
	"testing"

	"foothold/internal/curriculum/item"
)

func TestExtendLeavesOriginalUnchanged(t *testing.T) {
	custom := item.Skill{ID: "own", Name: "Our own", Year: 3, Prerequisites: []item.SkillID{"multiply-decimals"}, Misconceptions: []item.MisconceptionID{"ours"}}
	graph, err := Builtin().Extend([]item.Skill{custom}, []item.Misconception{{ID: "ours"}})
	if err != nil {
		t.Fatal(err)
	}
	if graph.Skill("own") == nil || graph.Misconception("ours") == nil || Builtin().Skill("own") != nil {
		t.Error("the skill and misconception must be in the new graph only")
	}
	seen := map[item.SkillID]bool{}
	for _, skill := range graph.Skills() {
		for _, id := range skill.Prerequisites {
			if !seen[id] {
				t.Errorf("%s comes before its prerequisite %s", skill.ID, id)
			}
		}
		seen[skill.ID] = true
	}
}

func TestExtendRejectsInconsistentGraph(t *testing.T) {
	for expected, skills := range map[string][]item.Skill{
		`circle: "B" needs "C" needs "B"`: {
			{ID: "a", Name: "A", Prerequisites: []item.SkillID{"b"}},
			{ID: "b", Name: "B", Prerequisites: []item.SkillID{"c"}},
			{ID: "c", Name: "C", Prerequisites: []item.SkillID{"b"}},
		},
		`two skills have the id "tenths"`: {{ID: "tenths"}},
		`needs "nothing"`:                 {{ID: "a", Prerequisites: []item.SkillID{"nothing"}}},
		`lists "nothing"`:                 {{ID: "a", Misconceptions: []item.MisconceptionID{"nothing"}}},
	} {
		if _, err := Builtin().Extend(skills, nil); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("error = %v, expected one containing %q", err, expected)
		}
	}
}

// BenchmarkGenerateQuestion generates one question, cycling through every skill and level.
func BenchmarkGenerateQuestion(b *testing.B) {
	skills, random := Builtin().Skills(), rand.New(rand.NewPCG(1, 2))
	for i := 0; b.Loop(); i++ {
		skills[i/item.MaxLevel%len(skills)].GenerateQuestion(random, 1+i%item.MaxLevel)
	}
}
