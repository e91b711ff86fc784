package learner

import (
	"iter"
	"slices"
	"sort"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// Estimates are the BKT state of one pupil.
type Estimates struct {
	Pupil  bkt.PupilState
	Skills Skills
}

// Skills is a pupil's state on each skill that they have started, sorted by ID. The zero value is empty.
type Skills []SkillState

// SkillState is a pupil's state on the skill ID.
type SkillState struct {
	ID    item.SkillID
	State bkt.SkillState
}

// Get returns the state on a skill, which is zero if it is not started.
func (s Skills) Get(id item.SkillID) bkt.SkillState {
	if index, found := s.findIndex(id); found {
		return s[index].State
	}
	return bkt.SkillState{}
}

// All lists the started skills in order of ID.
func (s Skills) All() iter.Seq2[item.SkillID, bkt.SkillState] {
	return func(yield func(item.SkillID, bkt.SkillState) bool) {
		for _, skill := range s {
			if !yield(skill.ID, skill.State) {
				return
			}
		}
	}
}

// CountOpportunities returns the number of scored answers over all skills.
func (s Skills) CountOpportunities() (answerCount int) {
	for _, skill := range s {
		answerCount += skill.State.OpportunityCount
	}
	return answerCount
}

// Set starts a skill, or replaces its state.
func (s *Skills) Set(id item.SkillID, state bkt.SkillState) {
	if index, found := s.findIndex(id); found {
		(*s)[index].State = state
	} else {
		*s = slices.Insert(*s, index, SkillState{id, state})
	}
}

// findIndex returns the index of id, or the index at which to insert it.
func (s Skills) findIndex(id item.SkillID) (index int, found bool) {
	// slices.BinarySearchFunc would copy each element that it compares.
	index = sort.Search(len(s), func(i int) bool { return s[i].ID >= id })
	return index, index < len(s) && s[index].ID == id
}
