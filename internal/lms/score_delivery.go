package lms

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"foothold/internal/lti"
	"foothold/models"
)

// maxScoresPerRun lets a long queue be interleaved with newly changed scores.
const maxScoresPerRun = 1000

// SendGrades queues the scores that have changed, and sends those that are due. A failure of the platform is not an
// error: it is recorded, and the score is retried with backoff.
func (s *Service) SendGrades(ctx context.Context) error {
	s.gradesMutex.Lock()
	defer s.gradesMutex.Unlock()
	activities, err := s.store.Read(ctx).ListGradedLTIActivities()
	if err != nil || len(activities) == 0 {
		return err
	}
	isStale := func(activity models.GradedLTIActivity) bool {
		return !s.derivationsByActivityID[activity.ID].isCurrent(activity, s.engine.Now())
	}
	if due, err := s.store.Read(ctx).ListDueLTIScores(1); err != nil || len(due) == 0 && !slices.ContainsFunc(activities, isStale) {
		return err
	}
	_, err = s.store.RunWithLease(ctx, "LTI grades", 0, func(ctx context.Context) (errs error) {
		derivations := map[int64]derivation{}
		for _, activity := range activities {
			if !isStale(activity) {
				derivations[activity.ID] = s.derivationsByActivityID[activity.ID]
			} else if err := s.queueChangedScores(ctx, activity); err == nil {
				derivations[activity.ID] = derivation{activity.ResultVersion, s.engine.Now()}
			} else {
				errs = errors.Join(errs, ignoreNotFound(err))
			}
		}
		s.derivationsByActivityID = derivations
		return errors.Join(errs, s.sendDueScores(ctx, activities))
	})
	return err
}

// scoreDelivery is one pass through the due scores.
type scoreDelivery struct {
	service *Service
	// outagesByPlatformID spares a platform that is down the rest of its scores.
	outagesByPlatformID map[int64]error
	// lookupErrorsByActivityID has the result of each failed search for a line item.
	lookupErrorsByActivityID map[int64]error
}

// errNoLineItem is not shown as a failure: the teacher may not have saved the activity in the platform yet.
var errNoLineItem = errors.New("the course has no line item for the assignment")

func (s *Service) sendDueScores(ctx context.Context, activities []models.GradedLTIActivity) error {
	scores, err := s.store.Read(ctx).ListDueLTIScores(maxScoresPerRun)
	if err != nil {
		return err
	}
	activitiesByID := map[int64]*models.GradedLTIActivity{}
	for i, activity := range activities {
		activitiesByID[activity.ID] = &activities[i]
	}
	delivery := scoreDelivery{service: s, outagesByPlatformID: map[int64]error{}, lookupErrorsByActivityID: map[int64]error{}}
	for _, score := range scores {
		activity, isListed := activitiesByID[score.ActivityID]
		if !isListed {
			continue
		}
		switch sendErr, now := delivery.sendScore(ctx, activity, score), s.engine.Now().UTC(); {
		case sendErr == nil:
			score.LTIRetryState = models.LTIRetryState{AttemptedAt: &now}
		case errors.Is(sendErr, errNoLineItem):
			score.LTIRetryState = score.AddFailure(now, "")
		default:
			if score.LTIRetryState = score.AddFailure(now, sendErr.Error()); errors.Is(sendErr, lti.ErrUnavailable) {
				delivery.outagesByPlatformID[activity.PlatformID] = sendErr
			}
		}
		if err := s.store.Write(ctx, func(tx *models.Tx) error { return tx.UpdateLTIScoreRetryState(score) }); err != nil {
			return err
		}
	}
	return nil
}

func (d scoreDelivery) sendScore(ctx context.Context, activity *models.GradedLTIActivity, score models.LTIScore) error {
	if err := cmp.Or(d.outagesByPlatformID[activity.PlatformID], d.lookupErrorsByActivityID[activity.ID]); err != nil {
		return err
	}
	client, err := d.service.loadClient(ctx, activity.PlatformID)
	if err != nil {
		return err
	}
	if activity.LineItemURL == "" {
		if err := d.service.findLineItem(ctx, client, activity); err != nil {
			d.lookupErrorsByActivityID[activity.ID] = err
			return err
		}
	}
	message := lti.Score{Subject: score.Subject, Points: score.Points, Progress: lti.InProgress, CompletedAt: score.CompletedAt}
	if score.CompletedAt != nil {
		// Canvas appends every comment to the submission, so only the last score has one.
		message.Progress, message.Comment = lti.Completed, score.Comment
	} else if score.Comment == "" {
		message.Progress = lti.Initialized
	}
	return client.PostScore(ctx, activity.LineItemURL, message)
}

// findLineItem sets and stores the LineItemURL of an activity that nobody has launched, since pupils can also do its work
// in Foothold directly.
func (s *Service) findLineItem(ctx context.Context, client *lti.Client, activity *models.GradedLTIActivity) error {
	if activity.LineItemsURL == "" {
		return errNoLineItem
	}
	lineItemURLs, err := client.ListLineItemURLs(ctx, activity.LineItemsURL, formatResourceID(activity.AssignmentID))
	if err != nil || len(lineItemURLs) == 0 {
		return cmp.Or(err, errNoLineItem)
	}
	activity.LineItemURL = lineItemURLs[0]
	return s.store.Write(ctx, func(tx *models.Tx) error {
		for _, lineItemURL := range lineItemURLs {
			if err := tx.SaveLTIActivity(models.LTIActivity{CourseID: activity.CourseID, AssignmentID: activity.AssignmentID, LineItemURL: lineItemURL}); err != nil {
				return err
			}
		}
		return nil
	})
}
