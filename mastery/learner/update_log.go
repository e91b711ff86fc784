package learner

import (
	"errors"
	"math"
	"slices"

	"foothold/mastery/bkt"
)

// ErrUnreadableUpdateLog means that a stored update log is corrupt. Replay the pupil's attempts.
var ErrUnreadableUpdateLog = errors.New("unpack update log: invalid varint, length or rule")

const (
	// probabilityScale is the reciprocal of the unit of a stored probability, which takes probabilitySize bytes. Pages show
	// four decimal places.
	probabilityScale, probabilitySize = 1e7, 3

	correctBit, lessonBit, statusShift = 1, 2, 2
)

// storedRules are the status rules by their stored index. Add to the end only.
var storedRules = []bkt.StatusRule{
	bkt.NoRule, bkt.SecuredByEstimate, bkt.SecuredByStreak, bkt.BlockedByFailure, bkt.BlockedByTooFewAnswers, bkt.BlockedByGuessing,
	bkt.BlockedByMisconception, bkt.BlockedByTypicalItemProbability, bkt.BlockedByCoverage, bkt.CoverageCompleted, bkt.RecheckStarted,
	bkt.RecheckPassed, bkt.RecheckFailed, bkt.ShakyByFailures, bkt.StuckByFailures, bkt.StuckByPart, bkt.StuckByMisconception,
}

// Update is the input and the result of ApplyObservation for one question. An update log is packed updates, one after
// another, so that a live answer only appends to it. Its layout is a stored format.
type Update struct {
	QuestionID int64
	// PackedObservation is from Observation.Pack. It is empty in an update that a migration has converted.
	PackedObservation []byte
	// Status is that of the skill afterwards. It and Trace are zero unless the outcome is scored.
	Status bkt.Status
	Trace  bkt.UpdateTrace
}

// HasTrace reports whether u is of a scored answer.
func (u *Update) HasTrace() bool { return u.Status != 0 }

// listProbabilities returns the probabilities that every stored trace has, in order.
func listProbabilities(t *bkt.UpdateTrace) [10]*float64 {
	return [...]*float64{
		&t.Prior, &t.Retention, &t.Guess, &t.Slip, &t.PredictedCorrect, &t.Posterior, &t.Learn, &t.Forget, &t.UpdatedEstimate, &t.TypicalItemProbability,
	}
}

// AppendPacked appends u to the update log packed. It rounds each probability to seven decimal places.
func (u *Update) AppendPacked(packed []byte) []byte {
	flags, trace := int64(u.Status)<<statusShift, &u.Trace
	if trace.Correct {
		flags |= correctBit
	}
	if trace.LessonLearn != 0 {
		flags |= lessonBit
	}
	packed = append(appendVarints(packed, u.QuestionID, flags, int64(len(u.PackedObservation))), u.PackedObservation...)
	if !u.HasTrace() {
		return packed
	}
	packed = trace.Features.AppendPacked(appendVarints(packed, int64(trace.ElapsedDays), int64(max(0, slices.Index(storedRules, trace.Rule)))))
	for _, probability := range listProbabilities(trace) {
		packed = appendProbability(packed, *probability)
	}
	if flags&lessonBit != 0 {
		packed = appendProbability(packed, trace.LessonLearn)
	}
	return packed
}

func appendProbability(packed []byte, probability float64) []byte {
	units := uint32(math.Round(min(max(probability, 0), 1) * probabilityScale))
	return append(packed, byte(units), byte(units>>8), byte(units>>16))
}

// UnpackUpdateLog appends the updates of packed to updates. They share its memory. If it returns
// ErrUnreadableUpdateLog, it has appended those that precede the corrupt one.
func UnpackUpdateLog(updates []Update, packed []byte) ([]Update, error) {
	for r := (varintReader{unread: packed}); len(r.unread) > 0; {
		update := Update{QuestionID: r.readVarint()}
		flags := r.readVarint()
		update.PackedObservation, update.Status = r.readBytes(r.readLength()), bkt.Status(flags>>statusShift)
		if update.HasTrace() {
			r.readTrace(&update.Trace, flags)
		}
		if r.hasFailed {
			return updates, ErrUnreadableUpdateLog
		}
		updates = append(updates, update)
	}
	return updates, nil
}

func (r *varintReader) readTrace(trace *bkt.UpdateTrace, flags int64) {
	trace.ElapsedDays, trace.Correct = float64(r.readVarint()), flags&correctBit != 0
	if index := r.readVarint(); index >= 0 && index < int64(len(storedRules)) {
		trace.Rule = storedRules[index]
	} else {
		r.markFailed()
	}
	trace.Features = bkt.UnpackFeatures([bkt.PackedFeaturesSize]byte(r.readBytes(bkt.PackedFeaturesSize)))
	for _, probability := range listProbabilities(trace) {
		*probability = r.readProbability()
	}
	if trace.DecayedPrior = trace.Prior * trace.Retention; flags&lessonBit != 0 {
		trace.LessonLearn = r.readProbability()
	}
}

func (r *varintReader) readProbability() float64 {
	packed := r.readBytes(probabilitySize)
	units := uint32(packed[0]) | uint32(packed[1])<<8 | uint32(packed[2])<<16
	if units > probabilityScale {
		r.markFailed()
	}
	return float64(units) / probabilityScale
}
