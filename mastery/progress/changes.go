package progress

import (
	"context"
	"time"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
	"foothold/models"
)

// Changes is one pupil's net status changes in a time span: a skill that became secure and then regressed is in no
// list. Each list is in teaching order.
type Changes struct {
	// AnswerCount counts the scored answers, and ActiveDayCount the distinct days on which they were given.
	AnswerCount, ActiveDayCount int
	// Stuck and Unstuck have no skill that became secure, and Regressed has none that is in Stuck.
	Regressed, Stuck, Unstuck []*item.Skill
	// Learnt and AlreadyKnown divide the skills that became secure. Only Learnt is progress.
	Learnt, AlreadyKnown []*item.Skill
}

// LoadChanges returns the pupil's changes in span. Days are in the time zone of span.From.
func (s *Service) LoadChanges(ctx context.Context, progress PupilProgress, span models.TimeRange) (Changes, error) {
	tx := s.store.Read(ctx)
	answers, err := tx.ListAnswerOutcomes(progress.Pupil.ID, span)
	if err != nil {
		return Changes{}, err
	}
	changes := countAnswers(answers, span.From.Location())
	learnt, err := LoadLearntSkills(tx, span, progress.Pupil.ID)
	if err != nil {
		return Changes{}, err
	}
	transitions, err := tx.ListStatusTransitions(span.From, progress.Pupil.ID)
	net := map[item.SkillID]models.StatusTransition{}
	for _, transition := range transitions {
		if !transition.ReachedAt.Before(span.Until) {
			break
		}
		if earlier, seen := net[transition.SkillID]; seen {
			transition.OldStatus = earlier.OldStatus
		}
		net[transition.SkillID] = transition
	}
	for _, skill := range progress.Domain.SkillGraph.Skills() {
		changes.classifySkill(skill, net[skill.ID], learnt.HasSkill(progress.Pupil.ID, skill.ID))
	}
	return changes, err
}

func countAnswers(answers []models.AnswerOutcome, location *time.Location) Changes {
	days := map[[2]int]bool{}
	for _, answer := range answers {
		day := answer.AnsweredAt.In(location)
		days[[2]int{day.Year(), day.YearDay()}] = true
	}
	return Changes{AnswerCount: len(answers), ActiveDayCount: len(days)}
}

func (c *Changes) classifySkill(skill *item.Skill, net models.StatusTransition, isLearnt bool) {
	wasStuck, isStuck := net.OldStatus == bkt.Stuck, net.NewStatus == bkt.Stuck
	switch {
	case net.SecureCountDelta() > 0 && isLearnt:
		c.Learnt = append(c.Learnt, skill)
	case net.SecureCountDelta() > 0:
		c.AlreadyKnown = append(c.AlreadyKnown, skill)
	case isStuck && !wasStuck:
		c.Stuck = append(c.Stuck, skill)
	case net.SecureCountDelta() < 0:
		c.Regressed = append(c.Regressed, skill)
	case wasStuck && !isStuck:
		c.Unstuck = append(c.Unstuck, skill)
	}
}
