package lms

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"foothold/internal/calendar"
	"foothold/internal/english"
	"foothold/internal/lti"
	"foothold/mastery/homework"
	"foothold/models"
)

// maxDerivationAge is how soon a change that leaves ResultVersion as it is, such as an edit of the work, is noticed.
const maxDerivationAge = 10 * time.Minute

// derivation is when this server last computed an activity's scores, and from which ResultVersion.
type derivation struct {
	resultVersion int64
	derivedAt     time.Time
}

func (d derivation) isCurrent(activity models.GradedLTIActivity, now time.Time) bool {
	return d.resultVersion == activity.ResultVersion && now.Sub(d.derivedAt).Abs() < maxDerivationAge
}

// queueChangedScores computes the scores of activity from its class's answers, and queues those that differ from the
// stored ones. Answering a question therefore does no work for LTI.
func (s *Service) queueChangedScores(ctx context.Context, activity models.GradedLTIActivity) error {
	tx := s.store.Read(ctx)
	scores, errScores := s.computeScores(tx, activity)
	storedScores, errStored := tx.ListLTIScores(activity.ID)
	if err := cmp.Or(errScores, errStored); err != nil {
		return err
	}
	storedByPupilID := map[int64]models.LTIScore{}
	for _, stored := range storedScores {
		storedByPupilID[stored.PupilID] = stored
	}
	var changed []models.LTIScore
	for _, score := range scores {
		stored, isStored := storedByPupilID[score.PupilID]
		if !isStored && score.Comment == "" || stored.Subject == score.Subject && stored.Points == score.Points && stored.Comment == score.Comment {
			continue
		}
		// A score that is already queued keeps its backoff.
		if score.LTIRetryState = stored.LTIRetryState; score.NextAttemptAt == nil {
			score.NextAttemptAt = new(s.engine.Now().UTC().Truncate(time.Second))
		}
		changed = append(changed, score)
	}
	if len(changed) == 0 {
		return nil
	}
	return s.store.Write(ctx, func(tx *models.Tx) error { return tx.SaveLTIScores(changed) })
}

// computeScores returns a score for each linked pupil of the class of activity. One who has other work in place of its
// assignment gets the score of that work.
func (s *Service) computeScores(tx *models.Tx, activity models.GradedLTIActivity) ([]models.LTIScore, error) {
	school, errSchool := tx.GetSchool()
	domain, errDomain := s.engine.LoadDomainModel(tx)
	assignment, errAssignment := tx.GetAssignment(activity.AssignmentID)
	pupils, errPupils := tx.ListClassPupils(models.NewOperatorActor(), activity.ClassID)
	pupilIDs := models.ListPupilIDs(pupils)
	identities, errIdentities := tx.ListPupilIdentities(pupilIDs...)
	if err := errors.Join(errSchool, errDomain, errAssignment, errPupils, errIdentities); err != nil {
		return nil, err
	}
	now := s.engine.Now().In(school.Location())
	lastDay := slices.MinFunc([]time.Time{calendar.ToDay(now), assignment.DueDate().AddDate(0, 0, models.MaxOverdueDays)}, time.Time.Compare)
	workByPupilID, err := homework.ListWorkSetBetween(tx, domain.SkillGraph, pupilIDs, calendar.GetMonday(assignment.ReleaseDate()), lastDay, now)
	var scores []models.LTIScore
	for _, identity := range identities {
		if identity.Issuer != models.FormatLTIIssuer(activity.PlatformID) {
			continue
		}
		score, work := models.LTIScore{}, workByPupilID[identity.PupilID]
		if index := slices.IndexFunc(work, func(w homework.Work) bool {
			return w.Assignment.ID == assignment.ID || w.Assignment.ReplacesAssignment(assignment)
		}); index >= 0 {
			score = buildScore(work[index].Result)
		}
		score.ActivityID, score.PupilID, score.Subject = activity.ID, identity.PupilID, identity.Subject
		scores = append(scores, score)
	}
	return scores, err
}

// buildScore returns the share of the work that is finished, which never falls with a wrong answer. The share of correct
// answers would not compare pupils, since practice adapts to each. The score is zero until the work is started.
func buildScore(result homework.Result) (score models.LTIScore) {
	if !result.HasStarted() {
		return score
	}
	requiredTryCount := len(result.Skills) * result.TryTarget
	score.Points = lti.MaxPoints * (requiredTryCount - result.CountRemainingTries()) / requiredTryCount
	if score.Comment = "Started."; result.IsDone() {
		masteredCount := 0
		for _, skill := range result.Skills {
			if skill.IsMastered || result.IsMastered {
				masteredCount++
			}
		}
		score.CompletedAt = new(result.CompletedAt.UTC())
		score.Comment = fmt.Sprintf("Finished. Secure on %d of %s.", masteredCount, english.FormatCount(len(result.Skills), "skill"))
	}
	return score
}
