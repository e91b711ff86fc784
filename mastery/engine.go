// Package mastery is the practice loop: it issues questions, marks answers, updates the BKT estimates and misconception
// beliefs through the GORM models, and rebuilds them by replaying the attempt log.
package mastery

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"foothold/internal/background"
	"foothold/models"
)

// Engine runs the practice loop for one school. All durable state is in the store, so several engines may share a
// database.
type Engine struct {
	store         *models.Store
	clock         func() time.Time
	seed          uint64
	cachedDomain  atomic.Pointer[VersionedDomainModel]
	replayTrigger background.Trigger // notified when there may be pupils to replay

	// lastPractisedAt is the wall-clock time of a pupil's latest request, in Unix milliseconds.
	lastPractisedAt atomic.Int64

	domainBuildMutex  sync.Mutex
	unreadableTrigger background.Trigger // notified when a replay has skipped a corrupt row
}

// New returns an engine. seed, with the study session's ID and the position in it, determines each random choice.
func New(store *models.Store, clock func() time.Time, seed uint64) *Engine {
	return &Engine{store: store, clock: clock, seed: seed, replayTrigger: background.NewTrigger(), unreadableTrigger: background.NewTrigger()}
}

// Jobs returns the background jobs that a server must repeat.
func (e *Engine) Jobs() []background.Job {
	return []background.Job{
		{Name: "replaying estimates", Run: e.ReplayStaleLearners, Interval: replayPollInterval, Trigger: e.replayTrigger},
		{Name: "reading stored estimates", Run: e.markCorruptLearnersStale, Interval: replayPollInterval},
		{Name: "reading stored answers", Run: e.newUnreadableReporter(), Interval: replayPollInterval, Trigger: e.unreadableTrigger},
	}
}

// Now returns the engine's time, truncated to seconds so that stored times replay exactly.
func (e *Engine) Now() time.Time { return e.clock().UTC().Truncate(time.Second) }

func (e *Engine) newRandom(studySession models.StudySession, position int) *rand.Rand {
	return rand.New(rand.NewPCG(e.seed+uint64(studySession.ID), uint64(position)))
}

// Store returns the store that the engine reads and writes.
func (e *Engine) Store() *models.Store { return e.store }

// TriggerReplay wakes the background job that replays stale pupils. It does not block.
func (e *Engine) TriggerReplay() { e.replayTrigger.Notify() }
