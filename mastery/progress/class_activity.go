package progress

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/attention"
	"foothold/mastery/bkt"
	"foothold/mastery/learner"
	"foothold/models"
)

const (
	// activityWindow is how long an answer counts as current.
	activityWindow = learner.MaxRunGap
	// A pupil is classified by their last latestAnswerCount answers, and is on track if minOnTrackCorrect are correct.
	latestAnswerCount, minOnTrackCorrect = 5, 4
)

// ClassActivity is the current activity of a class. Each pupil is in exactly one of the five lists.
type ClassActivity struct {
	// Now is in the school's time zone.
	Now                                    time.Time
	Stuck, NotStarted, InProgress, OnTrack []PupilActivity
	// Inactive pupils were active today, but not within activityWindow.
	Inactive []PupilActivity
	// OtherAtRiskPupils need their teacher, but are not in Stuck: they are not working now on what they need help with.
	OtherAtRiskPupils []AtRiskPupil
	Groups            []SuggestedGroup

	// assessedScope is that of the assessments that any pupil is part-way through.
	assessedScope blueprint.Scope
}

// PupilActivity is one pupil's activity today.
type PupilActivity struct {
	// AtRiskPupil has no Reasons if the pupil does not need an adult.
	AtRiskPupil
	// LatestAnswers are the last of today's AnswerCount answers, oldest first.
	LatestAnswers []models.ActivityAnswer
	AnswerCount   int
	// Skill is what they are stuck on now, or else what they last answered. It may be nil.
	Skill *item.Skill
	// StuckSkills have the status stuck, and SecuredSkills became secure today.
	StuckSkills, SecuredSkills []*item.Skill
	Misconceptions             []*item.Misconception
	// Lesson is the pupil's latest lesson today, and LessonSkill its skill. Both are nil if they have had none.
	Lesson      *models.LessonActivity
	LessonSkill *item.Skill
	// LatestFailures is set, newest first, if the pupil is stuck now.
	LatestFailures []DisclosedQuestion
}

// LoadClassActivity returns the activity of a class that teacher teaches, in a fixed number of queries.
// now is in the school's time zone.
func (s *Service) LoadClassActivity(ctx context.Context, teacher models.Actor, classID int64, now time.Time) (ClassActivity, error) {
	progress, err := s.loadClassProgress(ctx, teacher, classID)
	if err != nil {
		return ClassActivity{}, err
	}
	return s.loadActivity(ctx, classID, progress.Pupils, now)
}

// loadActivity is LoadClassActivity for the loaded progress of the pupils of classID.
func (s *Service) loadActivity(ctx context.Context, classID int64, progress []PupilProgress, now time.Time) (ClassActivity, error) {
	tx := s.store.Read(ctx)
	pupils, err := s.listPupilActivity(ctx, progress, now)
	if err != nil {
		return ClassActivity{}, err
	}
	activity := ClassActivity{Now: now, Groups: suggestGroups(pupils)}
	var pupilIDs, failureIDs []int64
	for _, pupil := range pupils {
		pupilIDs = append(pupilIDs, pupil.Pupil.ID)
		current := pupil.listCurrentAnswers(now)
		isStuck := pupil.detectStuck(current)
		if !isStuck && len(pupil.Reasons) > 0 {
			activity.OtherAtRiskPupils = append(activity.OtherAtRiskPupils, pupil.AtRiskPupil)
		}
		switch {
		case pupil.FindLastActiveTime().IsZero():
			activity.NotStarted = append(activity.NotStarted, pupil)
		case now.Sub(pupil.FindLastActiveTime()) > activityWindow:
			activity.Inactive = append(activity.Inactive, pupil)
		case isStuck:
			activity.Stuck, failureIDs = append(activity.Stuck, pupil), append(failureIDs, pupil.listLatestFailureIDs()...)
		case len(pupil.SecuredSkills) > 0 && len(current) > 0 && current[len(current)-1].Outcome == learner.Correct, countOutcome(current, learner.Correct) >= minOnTrackCorrect:
			activity.OnTrack = append(activity.OnTrack, pupil)
		default:
			activity.InProgress = append(activity.InProgress, pupil)
		}
	}
	slices.SortStableFunc(activity.Stuck, func(a, b PupilActivity) int { return a.Reasons.Compare(b.Reasons) })
	sortByUrgency(activity.OtherAtRiskPupils)
	if activity.assessedScope, err = mastery.LoadScopeInProgress(tx, now.UTC(), classID, pupilIDs...); err != nil {
		return ClassActivity{}, err
	}
	questions, err := tx.ListActivityQuestions(failureIDs)
	if err != nil {
		return ClassActivity{}, err
	}
	disclosed, err := DiscloseQuestions(tx, TeacherAudience, questions)
	for _, question := range disclosed {
		pupil := &activity.Stuck[slices.IndexFunc(activity.Stuck, func(p PupilActivity) bool { return p.Pupil.ID == question.PupilID })]
		pupil.LatestFailures = append(pupil.LatestFailures, question)
	}
	return activity, err
}

// IsLessonInProgress reports whether any pupil has been active within activityWindow.
func (a ClassActivity) IsLessonInProgress() bool {
	return len(a.Stuck)+len(a.InProgress)+len(a.OnTrack) > 0
}

func (s *Service) listPupilActivity(ctx context.Context, progress []PupilProgress, now time.Time) ([]PupilActivity, error) {
	tx, midnight := s.store.Read(ctx), models.GetStartOfDay(now)
	pupilIDs := make([]int64, len(progress))
	for i, p := range progress {
		pupilIDs[i] = p.Pupil.ID
	}
	answers, errAnswers := tx.ListActivityAnswers(pupilIDs, midnight.Add(-mastery.ResumeTimeout), midnight, latestAnswerCount)
	lessons, errLessons := tx.ListLessonActivity(pupilIDs, "", midnight.Add(-mastery.LessonResumeTimeout))
	reasons, errReasons := s.ListAttentionReasons(ctx, progress...)
	if err := errors.Join(errAnswers, errLessons, errReasons); err != nil {
		return nil, err
	}
	latest := map[int64][]models.ActivityAnswer{}
	for _, answer := range answers {
		latest[answer.PupilID] = append(latest[answer.PupilID], answer)
	}
	latestLessons := map[int64]*models.LessonActivity{}
	for _, lesson := range lessons {
		if !lesson.ActiveAt.Before(midnight) {
			latestLessons[lesson.PupilID] = &lesson
		}
	}
	activity := make([]PupilActivity, len(progress))
	for i, p := range progress {
		p.Now = now
		activity[i] = buildPupilActivity(p, latest[p.Pupil.ID], reasons[p.Pupil.ID])
		if lesson := latestLessons[p.Pupil.ID]; lesson != nil {
			activity[i].Lesson, activity[i].LessonSkill = lesson, p.Domain.SkillGraph.Skill(lesson.SkillID)
		}
	}
	return activity, nil
}

func buildPupilActivity(progress PupilProgress, latest []models.ActivityAnswer, reasons attention.Reasons) PupilActivity {
	stuck, _ := reasons.Find(attention.StuckSkill)
	pupil := PupilActivity{AtRiskPupil: AtRiskPupil{progress, reasons}, LatestAnswers: latest, StuckSkills: stuck.Skills}
	for _, reason := range reasons {
		if reason.Misconception != nil {
			pupil.Misconceptions = append(pupil.Misconceptions, reason.Misconception)
		}
	}
	midnight := models.GetStartOfDay(progress.Now).Unix()
	for skillMastery := range progress.iterateByStatus(bkt.Secure) {
		if skillMastery.State.SecuredAt >= midnight {
			pupil.SecuredSkills = append(pupil.SecuredSkills, skillMastery.Skill)
		}
	}
	slices.SortFunc(pupil.SecuredSkills, progress.Domain.SkillGraph.Compare)
	if len(latest) > 0 {
		last := latest[len(latest)-1]
		pupil.AnswerCount, pupil.Skill = last.PupilAnswerCount, progress.Domain.SkillGraph.Skill(last.SkillID)
	}
	return pupil
}

// FindLastActiveTime returns the time of today's latest scored answer or step of a lesson. It is zero if there is neither.
func (p PupilActivity) FindLastActiveTime() (at time.Time) {
	if len(p.LatestAnswers) > 0 {
		at = p.LatestAnswers[len(p.LatestAnswers)-1].AnsweredAt
	}
	if p.Lesson != nil && p.Lesson.ActiveAt.After(at) {
		return p.Lesson.ActiveAt
	}
	return at
}

// listCurrentAnswers returns the LatestAnswers within activityWindow of now.
func (p PupilActivity) listCurrentAnswers(now time.Time) []models.ActivityAnswer {
	return slices.DeleteFunc(slices.Clone(p.LatestAnswers), func(answer models.ActivityAnswer) bool { return now.Sub(answer.AnsweredAt) > activityWindow })
}

// detectStuck reports whether one of Reasons is about the practice answers in current. If it names one of their skills,
// detectStuck sets Skill to that.
func (p *PupilActivity) detectStuck(current []models.ActivityAnswer) bool {
	if len(current) == 0 || current[len(current)-1].Purpose == learner.Assessment {
		return false
	}
	for _, answer := range slices.Backward(current) {
		for _, reason := range p.Reasons {
			if index := slices.IndexFunc(reason.Skills, func(skill *item.Skill) bool { return skill.ID == answer.SkillID }); index >= 0 {
				p.Skill = reason.Skills[index]
				return true
			}
		}
	}
	return slices.ContainsFunc(p.Reasons, attention.Reason.IsAboutLatestAnswers)
}

func (p PupilActivity) listLatestFailureIDs() (ids []int64) {
	for _, answer := range slices.Backward(p.LatestAnswers) {
		if answer.Outcome != learner.Correct && len(ids) < quotedFailureCount {
			ids = append(ids, answer.ID)
		}
	}
	return ids
}

func countOutcome(answers []models.ActivityAnswer, outcome learner.Outcome) (n int) {
	for _, answer := range answers {
		if answer.Outcome == outcome {
			n++
		}
	}
	return n
}
