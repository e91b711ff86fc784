package mastery

import "context"

// ReplayUntilCommit replays a stale pupil and stops before the last write. resume attempts that write and, as
// replayAll does, continues if the pupil has answered since.
func (e *Engine) ReplayUntilCommit(ctx context.Context, pupilID int64) (resume func() error, err error) {
	run, err := e.beginReplay(ctx, pupilID)
	if err != nil {
		return nil, err
	}
	return func() error {
		if isCommitted, err := run.commit(ctx); isCommitted || err != nil {
			return err
		}
		return run.replayAll(ctx)
	}, run.applyNewAttempts(ctx)
}

// AvoidClassmateNames exports avoidClassmateNames.
var AvoidClassmateNames = avoidClassmateNames
