package lms

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/lti"
	"foothold/models"
)

// rosterSyncInterval is the time between a course's successful syncs.
const rosterSyncInterval = 4 * time.Hour

// syncActor is the actor of an unattended sync, in queries and in the audit log.
var syncActor = models.Actor{Role: models.RoleAdmin, Name: "Class list sync"}

// SyncRosters calls SyncRoster for each course whose sync is due.
func (s *Service) SyncRosters(ctx context.Context) error {
	if courses, err := s.store.Read(ctx).ListDueLTICourses(); err != nil || len(courses) == 0 {
		return err
	}
	_, err := s.store.RunWithLease(ctx, "LTI rosters", 0, func(ctx context.Context) error {
		courses, err := s.store.Read(ctx).ListDueLTICourses()
		for _, course := range courses {
			err = errors.Join(err, s.SyncRoster(ctx, course))
		}
		return err
	})
	return err
}

// SyncRoster adds the course's new learners to its class, if none of the school's pupils could be the same child, and counts
// the rest for review. A failure of the platform is not an error: it is recorded, and the sync is queued again.
func (s *Service) SyncRoster(ctx context.Context, course models.LTICourse) error {
	if course.MembershipsURL == "" {
		return nil
	}
	// A whole class may launch at once.
	_, err, _ := s.rosterSyncs.Do(strconv.FormatInt(course.ID, 10), func() (any, error) {
		members, err := s.listLearners(ctx, course)
		if platformErr, isPlatformErr := errors.AsType[*apperror.Error](err); isPlatformErr {
			course.LTIRetryState = course.AddFailure(s.engine.Now(), platformErr.Message)
			return nil, s.store.Write(ctx, func(tx *models.Tx) error { return tx.UpdateLTICourseRetryState(course) })
		}
		if err == nil {
			_, err = s.applyRoster(ctx, syncActor, course, members, selectSafeAdditions)
		}
		return nil, err
	})
	if errors.Is(err, apperror.ErrConflict) { // the class has just been archived
		return nil
	}
	return ignoreNotFound(err) // the course has just been disconnected
}

// listLearners returns an *apperror.Error if the request to the platform fails.
func (s *Service) listLearners(ctx context.Context, course models.LTICourse) ([]lti.Member, error) {
	client, err := s.loadClient(ctx, course.PlatformID)
	if err != nil {
		return nil, err
	}
	members, err := client.ListLearners(ctx, course.MembershipsURL)
	if err != nil {
		return nil, apperror.Conflict("", "The class list could not be read: %.250s.", err)
	}
	return members, nil
}

func selectSafeAdditions(course models.LTICourse, plan RosterPlan) RosterReview {
	review := RosterReview{ChoicesByKey: map[MemberKey]Choice{}}
	for _, row := range plan.Rows {
		if row.Match == MatchNone && !slices.Contains(course.SettledMembers, string(row.Key)) {
			review.ChoicesByKey[row.Key] = ChoiceAdd
		}
	}
	return review
}

// CourseRoster is a course with its current learners.
type CourseRoster struct {
	CourseStatus
	// Plan is empty if the course has no MembershipsURL, or if FetchError is set.
	Plan       RosterPlan
	FetchError string
}

// LoadCourseRoster fetches the learners of courseID, in a class of teacher, and changes nothing.
func (s *Service) LoadCourseRoster(ctx context.Context, teacher models.Actor, classID, courseID int64) (CourseRoster, error) {
	tx := s.store.Read(ctx)
	course, err := tx.GetLTICourse(classID, courseID)
	if err != nil {
		return CourseRoster{}, err
	}
	statuses, err := loadCourseStatuses(tx, course)
	result := CourseRoster{CourseStatus: statuses[0]}
	if err != nil || course.MembershipsURL == "" {
		return result, err
	}
	members, err := s.listLearners(ctx, course)
	if platformErr, isPlatformErr := errors.AsType[*apperror.Error](err); isPlatformErr {
		result.FetchError = platformErr.Message
		return result, nil
	}
	if err == nil {
		result.Plan, err = buildRosterPlan(tx, teacher, course, members)
	}
	return result, err
}

// ApplyReview applies review to courseID, in a class of teacher. It fetches the learners again, so that a form can link
// only an account that the course lists.
func (s *Service) ApplyReview(ctx context.Context, teacher models.Actor, classID, courseID int64, review RosterReview) (RosterChanges, error) {
	course, err := s.store.Read(ctx).GetLTICourse(classID, courseID)
	if err != nil {
		return RosterChanges{}, err
	}
	members, err := s.listLearners(ctx, course)
	if err != nil {
		return RosterChanges{}, err
	}
	return s.applyRoster(ctx, teacher, course, members, func(models.LTICourse, RosterPlan) RosterReview { return review })
}

// applyRoster applies, in one transaction, the review that getReview returns for the current course and plan.
func (s *Service) applyRoster(
	ctx context.Context, actor models.Actor, course models.LTICourse, members []lti.Member, getReview func(models.LTICourse, RosterPlan) RosterReview,
) (changes RosterChanges, err error) {
	err = s.store.Write(ctx, func(tx *models.Tx) error {
		if err := tx.LockRoster(); err != nil {
			return err
		}
		course, err := tx.GetLTICourse(course.ClassID, course.ID)
		if err != nil {
			return err
		}
		plan, err := buildRosterPlan(tx, actor, course, members)
		if err != nil {
			return err
		}
		review := getReview(course, plan)
		if changes, err = review.apply(tx, actor, course, plan); err != nil {
			return err
		}
		now := s.engine.Now().UTC()
		course.SettledMembers, course.ReviewCount = review.listSettledMembers(course, plan)
		course.LTIRetryState = models.LTIRetryState{AttemptedAt: &now, NextAttemptAt: new(now.Add(rosterSyncInterval))}
		return tx.UpdateLTICourseRoster(course)
	})
	return changes, err
}
