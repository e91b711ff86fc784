package planner

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/homework"
)

// TopicChoice is one topic on the form that holds topics back.
type TopicChoice struct {
	homework.TopicHold
	// IsReached is set if the whole class has had work on the topic in this school year.
	IsReached bool
	// PlannedAt is the position of its first unreleased work for the whole class in this school year, or nil.
	PlannedAt *Position
}

// ListTopicChoices lists the topics that the class can hold back, in display order.
func (s *Service) ListTopicChoices(ctx context.Context, scope Scope) ([]TopicChoice, error) {
	t, err := s.beginRead(ctx, scope)
	if err != nil {
		return nil, err
	}
	return t.listTopicChoices()
}

func (t transaction) listTopicChoices() (choices []TopicChoice, err error) {
	holds, errHolds := homework.ListTopicHolds(t.tx, t.domain.SkillGraph, t.Teacher, t.Class, t.Now)
	work, errWork := t.listYearWork(t.Calendar.GetUpcomingTerm(t.Now).Year)
	slices.SortStableFunc(work, func(a, b locatedAssignment) int { return cmp.Compare(a.ReleaseOn, b.ReleaseOn) })
	for _, hold := range holds {
		choice := TopicChoice{TopicHold: hold}
		if index := slices.IndexFunc(work, func(a locatedAssignment) bool { return a.IsForClass() && t.hasTopic(a.Skills, hold.Topic) }); index >= 0 {
			if choice.IsReached = work[index].IsReleased(t.Now); !choice.IsReached {
				choice.PlannedAt = &work[index].Position
			}
		}
		choices = append(choices, choice)
	}
	return choices, cmp.Or(errHolds, errWork)
}

func (t transaction) hasTopic(ids []item.SkillID, topic item.Topic) bool {
	return slices.ContainsFunc(t.domain.ListServedSkills(ids), func(skill *item.Skill) bool { return skill.Topic == topic })
}

// SaveHeldTopics holds back exactly topics and, if includesUnreached is set, each topic without IsReached. It returns how
// many are held back.
func (s *Service) SaveHeldTopics(ctx context.Context, scope Scope, topics []item.Topic, includesUnreached bool) (heldCount int, err error) {
	err = s.runLockedWrite(ctx, scope, func(t transaction) error {
		choices, err := t.listTopicChoices()
		if err != nil {
			return err
		}
		held := slices.Clone(topics)
		for _, choice := range choices {
			if includesUnreached && !choice.IsReached {
				held = append(held, choice.Topic)
			}
		}
		if err := homework.SaveHeldTopics(t.tx, t.domain.SkillGraph, scope.Teacher, scope.Class, held, scope.Now); err != nil {
			return err
		}
		holds, err := homework.ListTopicHolds(t.tx, t.domain.SkillGraph, scope.Teacher, scope.Class, scope.Now)
		if heldCount = len(listHeldTopics(holds)); err != nil {
			return err
		}
		return t.tx.RecordAudit(scope.Teacher, "Changed the held-back topics of %s", scope.Class.Name)
	})
	return heldCount, err
}

func listHeldTopics(holds []homework.TopicHold) (topics []item.Topic) {
	for _, hold := range holds {
		if hold.IsHeld {
			topics = append(topics, hold.Topic)
		}
	}
	return topics
}
