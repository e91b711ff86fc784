package rewards

import (
	"context"
	"errors"
	"slices"
	"time"

	"foothold/internal/background"
	"foothold/models"
)

const (
	cacheInterval = 5 * time.Minute
	// cacheBatchSize is the maximum number of study sessions in one write.
	cacheBatchSize = 100
)

// NewCacheJob returns the background job that repeats CacheEffort.
func NewCacheJob(store *models.Store) background.Job {
	return background.Job{Name: "adding up effort points", Interval: cacheInterval, Run: func(ctx context.Context) error { return CacheEffort(ctx, store) }}
}

// CacheEffort stores the points of each study session that has ended without them, so that pages do not read its attempts. It changes
// no total, and several servers may run it at once.
func CacheEffort(ctx context.Context, store *models.Store) error {
	studySessionIDs, err := store.Read(ctx).ListCacheableSessionIDs()
	if err != nil {
		return err
	}
	for batchIDs := range slices.Chunk(studySessionIDs, cacheBatchSize) {
		if err := cacheBatch(ctx, store, batchIDs); err != nil {
			return err
		}
	}
	return nil
}

// cacheBatch caches those of studySessionIDs that computeCacheableEffort accepts.
func cacheBatch(ctx context.Context, store *models.Store, studySessionIDs []int64) error {
	studySessions, err := store.Read(ctx).ListStudySessionsByID(studySessionIDs)
	if err != nil {
		return err
	}
	if studySessions, err = computeCacheableEffort(store.Read(ctx), studySessions); err != nil || len(studySessions) == 0 {
		return err
	}
	return store.Write(ctx, func(tx *models.Tx) error {
		for _, studySession := range studySessions {
			if err := tx.CacheEffort(studySession); err != nil {
				return err
			}
		}
		return nil
	})
}

// ComputeFinalEffort returns the EffortPoints to store when studySession finishes, or nil if they cannot be cached.
func ComputeFinalEffort(tx *models.Tx, studySession models.StudySession) (*int, error) {
	cacheable, err := computeCacheableEffort(tx, []models.StudySession{studySession})
	if len(cacheable) == 0 {
		return nil, err
	}
	return cacheable[0].EffortPoints, err
}

// computeCacheableEffort returns studySessions with their EffortPoints set. Cached points belong to the week in which their
// study session started, so it omits one that earned points in another week.
func computeCacheableEffort(tx *models.Tx, studySessions []models.StudySession) (cacheable []models.StudySession, err error) {
	studySessionIDs := make([]int64, len(studySessions))
	for i, studySession := range studySessions {
		studySessionIDs[i] = studySession.ID
	}
	school, errSchool := tx.GetSchool()
	attempts, errAttempts := tx.ListStudySessionAttempts(studySessionIDs...)
	pointsBySession, lastEarnedAt := map[int64]int{}, map[int64]time.Time{}
	for _, earned := range listAwards(attempts) {
		if earned.points > 0 {
			pointsBySession[earned.studySessionID] += earned.points
			lastEarnedAt[earned.studySessionID] = earned.earnedAt
		}
	}
	for _, studySession := range studySessions {
		if !getStartOfWeek(lastEarnedAt[studySession.ID].In(school.Location())).After(studySession.StartedAt) {
			studySession.EffortPoints = new(pointsBySession[studySession.ID])
			cacheable = append(cacheable, studySession)
		}
	}
	return cacheable, errors.Join(errSchool, errAttempts)
}
