package learner

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

const (
	// ActivityWindow is how far Activity extends before the latest answer. It spans a summer holiday and the weeks of
	// term before it.
	ActivityWindow = 18 * 7 * 24 * time.Hour
	// slotSeconds divides the offset of every time zone, so no slot straddles a local midnight.
	slotSeconds = 15 * 60
)

// ErrUnreadableActivity means that a stored Activity is corrupt. Replay the pupil's answers.
var ErrUnreadableActivity = errors.New("unpack activity: invalid varint, slot order or answer count")

// ActivitySlot counts the scored answers in the quarter of an hour that starts Index × slotSeconds after the Unix epoch.
type ActivitySlot struct{ Index, AnswerCount int64 }

// Activity is a histogram of a pupil's recent scored answers, oldest slot first. It has no empty slot.
type Activity []ActivitySlot

func computeSlotIndex(instant time.Time) int64 { return instant.Unix() / slotSeconds }

// findSlot returns the position of the slot of instant, or the position at which to insert it.
func (a Activity) findSlot(instant time.Time) (position int, isFound bool) {
	return slices.BinarySearchFunc(a, computeSlotIndex(instant), func(slot ActivitySlot, index int64) int { return cmp.Compare(slot.Index, index) })
}

// addAnswer counts an answer given at answeredAt, and drops the slots that precede it by more than ActivityWindow.
func (a *Activity) addAnswer(answeredAt time.Time) {
	firstKept, _ := a.findSlot(answeredAt.Add(-ActivityWindow))
	*a = (*a)[firstKept:]
	position, isFound := a.findSlot(answeredAt)
	if !isFound {
		*a = slices.Insert(*a, position, ActivitySlot{Index: computeSlotIndex(answeredAt)})
	}
	(*a)[position].AnswerCount++
}

// CountAnswers counts the answers in [from, until). Each bound is rounded down to a quarter of an hour.
func (a Activity) CountAnswers(from, until time.Time) (answerCount int) {
	position, _ := a.findSlot(from)
	for endIndex := computeSlotIndex(until); position < len(a) && a[position].Index < endIndex; position++ {
		answerCount += int(a[position].AnswerCount)
	}
	return answerCount
}

// FindLatestSlotStart returns the start of the last slot that begins no later than now, or the zero time if there is none.
func (a Activity) FindLatestSlotStart(now time.Time) time.Time {
	endPosition, _ := a.findSlot(now.Add(slotSeconds * time.Second))
	if endPosition == 0 {
		return time.Time{}
	}
	return time.Unix(a[endPosition-1].Index*slotSeconds, 0)
}

// Pack returns the stored form of a: for each slot, varints of its distance from the previous one and of its count.
func (a Activity) Pack() []byte {
	packed, previousIndex := make([]byte, 0, 3*len(a)+4), int64(0)
	for _, slot := range a {
		packed, previousIndex = appendVarints(packed, slot.Index-previousIndex, slot.AnswerCount), slot.Index
	}
	return packed
}

// UnpackActivity reads what Pack wrote. It reuses the memory of buffer, which may be nil.
func UnpackActivity(packed []byte, buffer Activity) (Activity, error) {
	reader, activity, previousIndex := varintReader{unread: packed}, slices.Grow(buffer[:0], len(packed)/2), int64(0)
	for len(reader.unread) > 0 {
		slot := ActivitySlot{Index: previousIndex + reader.readVarint(), AnswerCount: reader.readVarint()}
		if slot.AnswerCount <= 0 || slot.AnswerCount > maxMagnitude || len(activity) > 0 && slot.Index <= previousIndex {
			return nil, ErrUnreadableActivity
		}
		activity, previousIndex = append(activity, slot), slot.Index
	}
	return activity, nil
}
