package learner

import (
	"slices"
	"testing"
	"time"
)

func TestActivitySplitsAtALocalMidnightAndDropsOldSlots(t *testing.T) {
	midnight := time.Date(2026, time.March, 2, 0, 0, 0, 0, time.FixedZone("Eucla", (8*60+45)*60))
	var activity Activity
	for _, offset := range []time.Duration{-ActivityWindow - time.Hour, 0, -time.Second, time.Minute, time.Hour} {
		activity.addAnswer(midnight.Add(offset))
	}
	if before, after := activity.CountAnswers(time.Time{}, midnight), activity.CountAnswers(midnight, midnight.AddDate(0, 0, 1)); before != 1 || after != 3 {
		t.Errorf("answer counts = %d before midnight and %d after, expected 1 and 3", before, after)
	}
	if actual := activity.FindLatestSlotStart(midnight.Add(time.Minute)); !actual.Equal(midnight) {
		t.Errorf("latest slot start = %s, expected %s", actual, midnight)
	}
	packed := activity.Pack()
	if actual, err := UnpackActivity(packed, nil); err != nil || !slices.Equal(actual, activity) {
		t.Errorf("round trip = %v, %v, expected %v", actual, err, activity)
	}
	if _, err := UnpackActivity(packed[:len(packed)-1], nil); err == nil {
		t.Error("truncated activity: error = nil, expected ErrUnreadableActivity")
	}
}
