package selection_test

import (
	"slices"
	"testing"

	"gotest.tools/v3/assert"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

func (p *pupil) listSuggestedIDs() (ids []item.SkillID) {
	for _, skill := range selection.SuggestSkills(p.domain, p.learner, p.SelectionInput, 3) {
		ids = append(ids, skill.ID)
	}
	return ids
}

func TestSuggestionsStartWithAssignedSkillsThatAreNotSecure(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a3")
	p.Assigned = []item.SkillID{"a3", "retired", "d7", "c6"}
	ids := p.listSuggestedIDs()
	assert.DeepEqual(t, ids[:2], []item.SkillID{"d7", "c6"})
	assert.Assert(t, len(ids) == 3 && !slices.Contains(p.Assigned, ids[2]), "suggestions = %v", ids)
}

func TestFirstSuggestionIsWhatPracticeSelects(t *testing.T) {
	p := newPupil(t, 5)
	p.secureSkills("a3", "a4", "c3", "c4")
	assert.Equal(t, p.listSuggestedIDs()[0], p.selectNextTask().Task.Question.Skill)
}

func TestSuggestionsOmitASkillInCooldown(t *testing.T) {
	p := newPupil(t, 3)
	p.answerQuestions(4, answerIncorrectly, "a3")
	p.Assigned = []item.SkillID{"a3"}
	ids := p.listSuggestedIDs()
	assert.Assert(t, len(ids) == 3 && !slices.Contains(ids, "a3"), "suggestions = %v", ids)
}

func TestSuggestionsFallBackToSecureSkills(t *testing.T) {
	p := newPupil(t, 5)
	for _, skill := range p.domain.SkillGraph.Skills() {
		if skill.ID != "d7" {
			p.secureSkills(skill.ID)
		}
	}
	assert.DeepEqual(t, p.listSuggestedIDs(), []item.SkillID{"d7", "a3", "b3"})
}

func TestEndOfPlacementIsAnnouncedOnce(t *testing.T) {
	for knownYear := 2; knownYear <= 7; knownYear++ {
		tasks := newPupil(t, 5).completeTasks(40, answerUpToYear(knownYear))
		isAnnounced := func(task learner.Task) bool { return task.IsAfterPlacement }
		assert.Equal(t, countTasks(tasks, isAnnounced), 1)
		index := slices.IndexFunc(tasks, isAnnounced)
		assert.Equal(t, countTasks(tasks[index:], hasPurpose(learner.Placement)), 0)
		assert.Equal(t, countTasks(tasks[:index], hasPurpose(learner.Practice)), 0)
	}
}
