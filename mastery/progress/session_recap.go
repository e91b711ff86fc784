package progress

import (
	"context"
	"errors"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/rewards"
	"foothold/mastery/selection"
	"foothold/mastery/tutor"
	"foothold/models"
)

// SessionRecap is what a pupil is shown at the end of a study session. It has no percentage.
type SessionRecap struct {
	// Home is the pupil's present state.
	Home         PupilHome
	StudySession models.StudySession
	// The remaining fields are zero if the study session is voided.
	Counts TaskCounts
	Effort rewards.SessionEffort
	// Skills are those practised, in the order met; Secured are those that became secure, and LessonSkills those whose
	// lesson was not skipped. All are empty during an assessment.
	Skills                []SkillMastery
	Secured, LessonSkills []*item.Skill
	// NewFootholdCount counts those of Secured that had never been secure before.
	NewFootholdCount int
	// NewCollectibles and IsPlacementOver are set only for the pupil's latest practice session, outside an assessment.
	NewCollectibles []rewards.Collectible
	IsPlacementOver bool
}

// TaskCounts counts the tasks of a study session by how they ended.
type TaskCounts struct {
	// Questions counts all but lessons and questions skipped by a report. It is the sum of the next six.
	Questions int
	// Unaided were correct at once, Corrected after an incorrect answer, and Helped after a request for help.
	Unaided, Corrected, Helped int
	// SolutionShown ended with the worked solution, and Passed with neither that nor a correct answer.
	SolutionShown, Passed int
	// Remediations counts erroneous examples.
	Remediations int
	// Placement counts the questions that were part of placement.
	Placement int
}

func (c *TaskCounts) addQuestion(q models.Question) {
	if q.Outcome == learner.Unscored || q.Outcome == learner.Unreadable {
		return
	}
	c.Questions++
	if q.Purpose == learner.Placement {
		c.Placement++
	}
	switch {
	case q.Outcome == learner.Remediated:
		c.Remediations++
	case q.Outcome == learner.Correct || q.Outcome == learner.BareCorrect:
		c.Unaided++
	case q.Tutor.Stage == tutor.Solved && q.SubmittedAnswer != "":
		c.Corrected++
	case q.Tutor.Stage == tutor.Solved:
		c.Helped++
	case q.Tutor.Stage == tutor.SolutionShown:
		c.SolutionShown++
	default:
		c.Passed++
	}
}

// LoadSessionRecap returns the recap of studySession, which belongs to the pupil actor.
func (s *Service) LoadSessionRecap(ctx context.Context, actor models.Actor, studySession models.StudySession) (recap SessionRecap, err error) {
	recap.StudySession = studySession
	if recap.Home, err = s.LoadPupilHome(ctx, actor); err != nil || studySession.Voided {
		return recap, err
	}
	tx := s.store.Read(ctx)
	questions, errQuestions := tx.ListStudySessionOutcomes(studySession.ID)
	effort, errEffort := rewards.LoadSessionEffort(tx, studySession.ID)
	latest, errLatest := tx.GetLatestStudySession(actor.PupilID, models.StudySessionPractice)
	if err := errors.Join(errQuestions, errEffort, errLatest); err != nil {
		return recap, err
	}
	recap.Effort = effort
	for _, q := range questions {
		recap.addTask(q)
	}
	if recap.Home.IsRedacted || latest.ID != studySession.ID {
		return recap, nil
	}
	recap.IsPlacementOver = !recap.Home.isPlacementUnfinished() && slices.ContainsFunc(questions, func(q models.Question) bool {
		return selection.IsFirstPlacementTask(recap.Home.Domain.DomainModel, q.SkillID, q.Purpose)
	})
	earlierFootholdCount, err := rewards.CountFootholdsBefore(tx, studySession)
	totals := recap.Home.Totals
	recap.NewFootholdCount = min(len(recap.Secured), totals[rewards.Footholds]-earlierFootholdCount)
	recap.NewCollectibles = totals.ListEarnedSince(rewards.Totals{
		rewards.EffortPoints: totals[rewards.EffortPoints] - effort.Points, rewards.Footholds: earlierFootholdCount,
	})
	return recap, err
}

func (r *SessionRecap) addTask(q models.Question) {
	if q.Purpose != learner.Lesson {
		r.Counts.addQuestion(q)
	}
	skill := r.Home.Domain.SkillGraph.Skill(q.SkillID)
	if skill == nil || r.Home.IsRedacted {
		return
	}
	if (q.Outcome == learner.LessonWorked || q.Outcome == learner.LessonTapped) && !slices.Contains(r.LessonSkills, skill) {
		r.LessonSkills = append(r.LessonSkills, skill)
	}
	skillMastery := r.Home.GetSkillMastery(skill)
	if q.Outcome.IsScored() && !slices.Contains(r.Skills, skillMastery) {
		r.Skills = append(r.Skills, skillMastery)
	}
	if q.IsSecured && skillMastery.Status.IsMastered() && !slices.Contains(r.Secured, skill) {
		r.Secured = append(r.Secured, skill)
	}
}
