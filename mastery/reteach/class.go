package reteach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/mastery/retention"
	"foothold/models"
)

// Member is one pupil's follow-up.
type Member struct {
	mastery.FollowUp
	Pupil models.Pupil
	// Replacement is the misconception of Result.Replacement, or nil.
	Replacement *item.Misconception
	// Now is when the follow-up was evaluated.
	Now time.Time
}

// IsFinished reports whether no re-check remains for the pupil.
func (m Member) IsFinished() bool {
	return !m.IsOpen(m.Now) || m.Result.Stages[retention.FourWeeks].IsComplete
}

// Group is a reteach, with those of its pupils whom the reader may see.
type Group struct {
	models.Reteach
	Misconception *item.Misconception
	Members       []Member
}

// IsFinished reports whether no re-check remains for any member.
func (g Group) IsFinished() bool {
	return !slices.ContainsFunc(g.Members, func(m Member) bool { return !m.IsFinished() })
}

// CountVerdicts counts the members by verdict.
func (g Group) CountVerdicts() (counts [retention.VerdictCount]int) {
	for _, member := range g.Members {
		counts[member.Result.Verdict]++
	}
	return counts
}

// ClassSummary is what a class needs to be retaught, and what it has been.
type ClassSummary struct {
	ToReteach []progress.MisconceptionGroup
	// Taught is newest first. It includes the open reteaches that pupils had in an earlier class.
	Taught []Group
}

// LoadClassSummary returns the summary of a class that teacher teaches, in a fixed number of queries.
func (s *Service) LoadClassSummary(ctx context.Context, teacher models.Actor, classID int64) (summary ClassSummary, err error) {
	pupils, err := s.store.Read(ctx).ListClassPupils(teacher, classID)
	if err != nil {
		return summary, err
	}
	now := s.engine.Now()
	summary.Taught, err = s.loadGroups(ctx, pupils, func(f mastery.FollowUp) bool { return f.ClassID == classID || f.IsOpen(now) })
	if err != nil {
		return summary, err
	}
	var followUps []mastery.FollowUp
	for _, group := range summary.Taught {
		for _, member := range group.Members {
			followUps = append(followUps, member.FollowUp)
		}
	}
	summary.ToReteach, err = s.progress.ListMisconceptionGroups(ctx, pupils, followUps)
	return summary, err
}

// loadGroups returns the reteaches of pupils that satisfy include, newest first. Members are in the order of pupils.
func (s *Service) loadGroups(ctx context.Context, pupils []models.Pupil, include func(mastery.FollowUp) bool) (groups []Group, err error) {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return nil, err
	}
	followUps, err := domain.LoadFollowUps(s.store.Read(ctx), models.ListPupilIDs(pupils), include)
	pupilIndexes, now := make(map[int64]int, len(pupils)), s.engine.Now()
	for index, pupil := range pupils {
		pupilIndexes[pupil.ID] = index
	}
	for _, f := range followUps {
		if len(groups) == 0 || groups[len(groups)-1].ID != f.ID {
			groups = append(groups, Group{Reteach: f.Reteach, Misconception: f.Misconception})
		}
		group := &groups[len(groups)-1]
		group.Members = append(group.Members, Member{f, pupils[pupilIndexes[f.PupilID]], domain.SkillGraph.Misconception(f.Result.Replacement), now})
	}
	for _, group := range groups {
		slices.SortFunc(group.Members, func(a, b Member) int { return pupilIndexes[a.PupilID] - pupilIndexes[b.PupilID] })
	}
	return groups, err
}

// GroupDetail is a Group with its exit slips.
type GroupDetail struct {
	Group
	// Slips are by pupil ID. There are none for a reteach of another class.
	Slips map[int64][]item.Question
}

// LoadGroup returns the reteach reteachID, with those of its pupils who are now in a class that teacher teaches. It returns
// ErrNotFound if there are none.
func (s *Service) LoadGroup(ctx context.Context, teacher models.Actor, classID, reteachID int64) (detail GroupDetail, err error) {
	tx := s.store.Read(ctx)
	pupils, errPupils := tx.ListClassPupils(teacher, classID)
	groups, errGroups := s.loadGroups(ctx, pupils, func(f mastery.FollowUp) bool { return f.ID == reteachID })
	if errPupils != nil || errGroups != nil || len(groups) == 0 {
		return detail, cmp.Or(errPupils, errGroups, apperror.ErrNotFound)
	}
	if detail.Group = groups[0]; detail.QuizID == nil || detail.ClassID != classID {
		return detail, nil
	}
	sheets, err := tx.ListPaperSheets(*detail.QuizID)
	detail.Slips = make(map[int64][]item.Question, len(sheets))
	for _, sheet := range sheets {
		detail.Slips[sheet.PupilID] = sheet.Questions
	}
	return detail, err
}
