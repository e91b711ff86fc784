package facts

import "time"

const (
	// QuickRecall is the longest recall time that counts as quick. It includes typing the answer.
	QuickRecall = 4 * time.Second
	// MaxRecall is the longest recall time. A longer one is a pause, and the answer has no time.
	MaxRecall = 30 * time.Second
	// maxServerInterval allows for a slow link. After it the pupil has paused, whatever the browser reports.
	maxServerInterval = 2 * MaxRecall
	// minBrowserElapsed is less than anyone needs to read a fact and submit an answer.
	minBrowserElapsed = 200 * time.Millisecond
	// recallResolution is the stored precision of a recall time.
	recallResolution = 100 * time.Millisecond
)

// Timing is the two measurements of how long an answer took.
type Timing struct {
	// ServerInterval is from issuing the question to receiving the answer, so it includes the network.
	ServerInterval time.Duration
	// ServerResolution is the most by which ServerInterval may fall short, if its ends were truncated.
	ServerResolution time.Duration
	// BrowserElapsed is from showing the question to submitting it, or 0 without JavaScript. It is untrusted.
	BrowserElapsed time.Duration
}

// ComputeRecall returns the recall time: BrowserElapsed if the server's measurement allows it, and otherwise
// ServerInterval. It returns 0, meaning no time, after a pause or if the server's clock went backwards.
func (t Timing) ComputeRecall() time.Duration {
	recall := t.ServerInterval
	if t.BrowserElapsed >= minBrowserElapsed && t.BrowserElapsed <= t.ServerInterval+t.ServerResolution {
		recall = t.BrowserElapsed
	}
	if t.ServerInterval < 0 || t.ServerInterval > maxServerInterval || recall > MaxRecall {
		return 0
	}
	return max(recall.Round(recallResolution), recallResolution)
}
