package blueprint_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
)

func describeStructure(q item.Question) string {
	return fmt.Sprint(q.DifficultyKey(), q.Body.Kind, blueprint.ListMisconceptions(q))
}

func assertDistinct(t *testing.T, questions []item.Question) {
	t.Helper()
	seen := map[string]bool{}
	for _, q := range questions {
		if seen[q.Body.Text()] {
			t.Errorf("duplicate question %q", q.Body.Text())
		}
		seen[q.Body.Text()] = true
	}
}

func TestEveryTopicHasParallelDisjointFormsThatCoverItsSkillsEvenly(t *testing.T) {
	for _, skills := range curriculum.Builtin().GroupByTopic() {
		forms := blueprint.Blueprint{Skills: skills, QuestionCount: 2 * len(skills), Seed: 11}.SampleForms(3)
		assertDistinct(t, slices.Concat(forms...))
		countsBySkill := map[item.SkillID]int{}
		for index, q := range forms[0] {
			countsBySkill[q.Skill]++
			for _, form := range forms[1:] {
				if expected, actual := describeStructure(q), describeStructure(form[index]); actual != expected {
					t.Errorf("index %d: expected %s, actual %s", index, expected, actual)
				}
			}
		}
		for _, skill := range skills {
			if countsBySkill[skill.ID] != 2 {
				t.Errorf("%s: question count = %d, expected 2", skill.ID, countsBySkill[skill.ID])
			}
		}
	}
}

func TestOneSkillsQuestionsCoverItsPartsAndMisconceptions(t *testing.T) {
	skill := curriculum.Builtin().Skill("compare-decimals")
	b := blueprint.Blueprint{Skills: []*item.Skill{skill}, QuestionCount: 2 * len(skill.Parts), Seed: 11}
	questions, countsByPart := b.SampleQuestions(), map[int]int{}
	for _, q := range questions {
		countsByPart[skill.FindPart(q).Index]++
	}
	if counts := slices.Collect(maps.Values(countsByPart)); len(counts) != len(skill.Parts) || slices.Max(counts) != 2 {
		t.Errorf("question counts by part = %v, expected 2 for each of %d parts", countsByPart, len(skill.Parts))
	}
	for _, id := range skill.Misconceptions {
		if !slices.Contains(blueprint.ListMisconceptions(questions...), id) {
			t.Errorf("no question detects %s", id)
		}
	}
	if !reflect.DeepEqual(questions, b.SampleQuestions()) {
		t.Error("the same seed gave different questions")
	}
	if b.Seed++; reflect.DeepEqual(questions, b.SampleQuestions()) {
		t.Error("different seeds gave the same questions")
	}
}

func TestTargetAndFilterRestrictTheQuestions(t *testing.T) {
	const target, questionCount = buggyrules.SeparateNumbers, 6
	skills := slices.DeleteFunc(slices.Clone(curriculum.Builtin().Skills()), func(s *item.Skill) bool { return !slices.Contains(s.Misconceptions, target) })
	isTyped := func(q item.Question) bool { return q.Body.Kind == item.KindTyped }
	questions := blueprint.Blueprint{Skills: skills, QuestionCount: questionCount, Seed: 11, Target: target, Filter: isTyped}.SampleQuestions()
	if len(questions) != questionCount {
		t.Fatalf("question count = %d, expected %d", len(questions), questionCount)
	}
	assertDistinct(t, questions)
	for _, q := range questions {
		index := slices.IndexFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == target })
		if index < 0 || q.Mark(q.BuggyAnswers[index].Answer).Verdict == answer.Correct || !isTyped(q) {
			t.Errorf("%q is not a typed question on which %s is incorrect", q.Body.Text(), target)
		}
	}
}

func newCustomSkill(id item.SkillID, questionCount int) *item.Skill {
	return &item.Skill{ID: item.CustomPrefix + id, Generate: func(r *rand.Rand, _ int) item.Question {
		index := r.IntN(questionCount)
		return item.Question{Body: item.ItemBody{Kind: item.KindTyped, Prompt: fmt.Sprint(id, " question ", index)}, Key: "1"}
	}}
}

func TestSkillsWithFewQuestionsShortenTheFormsOrAreMissing(t *testing.T) {
	skills := []*item.Skill{newCustomSkill("two", 2), newCustomSkill("three", 3), newCustomSkill("ten", 10)}
	forms := blueprint.Blueprint{Skills: skills, QuestionCount: 9, Seed: 11}.SampleForms(3)
	assertDistinct(t, slices.Concat(forms...))
	if len(forms[2]) != 1+3 {
		t.Errorf("form length = %d, expected 4", len(forms[2]))
	}
	if missing := blueprint.ListMissingSkills(skills, forms[0]); !slices.Equal(missing, skills[:1]) {
		t.Errorf("missing skills = %v, expected only the first", missing)
	}
}

func TestQuestionsThatDifferOnlyInANameAreDuplicates(t *testing.T) {
	skill := &item.Skill{ID: "story", Generate: func(r *rand.Rand, _ int) item.Question {
		name, count := []string{"Ari", "Bea", "Cai"}[r.IntN(3)], 1+r.IntN(2)
		return item.Question{Body: item.ItemBody{Kind: item.KindTyped, Prompt: fmt.Sprintf("%s has %d pairs. How many socks?", name, count)}, Key: fmt.Sprint(2 * count)}
	}}
	if questions := (blueprint.Blueprint{Skills: []*item.Skill{skill}, QuestionCount: 6, Seed: 11}).SampleQuestions(); len(questions) != 2 {
		t.Errorf("question count = %d, expected 2", len(questions))
	}
}
