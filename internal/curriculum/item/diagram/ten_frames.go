package diagram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// TenFrames is a Figure of frames of two rows of five cells, each filled with counters from the top left.
type TenFrames struct {
	Frames []Runs `json:"frames"`
}

const maxTenFrameCount = 10

// NewTenFrames returns separate frames for each of counts, with a different tone for each. A count of 0 has an empty frame.
func NewTenFrames(counts ...int) TenFrames {
	var frames []Runs
	for index, count := range counts {
		for ; count > 10; count -= 10 {
			frames = append(frames, Runs{{10, getQuantityTone(index)}})
		}
		frames = append(frames, Runs{}.add(count, getQuantityTone(index)))
	}
	return TenFrames{frames}
}

// Add puts count counters of tone in the first empty cells, and appends frames as they are needed.
func (f TenFrames) Add(count int, tone Tone) TenFrames {
	f.Frames = slices.Clone(f.Frames)
	for index := 0; count != 0; index++ {
		if index == len(f.Frames) {
			f.Frames = append(f.Frames, nil)
		}
		addedCount := min(count, 10-f.Frames[index].Count())
		f.Frames[index], count = f.Frames[index].add(addedCount, tone), count-addedCount
	}
	return f
}

// Remove crosses out the last count counters.
func (f TenFrames) Remove(count int) TenFrames {
	f.Frames = slices.Clone(f.Frames)
	for index, frame := range slices.Backward(f.Frames) {
		removedCount := count
		if index > 0 {
			removedCount = min(count, frame.countRemaining())
		}
		f.Frames[index], count = frame.setLastTone(removedCount, Removed), count-removedCount
	}
	return f
}

// Move crosses out the last count counters, and adds as many highlighted ones in the first empty cells, to make a ten.
func (f TenFrames) Move(count int) TenFrames { return f.Remove(count).Add(count, Highlighted) }

// ClearMarks deletes the crossed-out counters, and gives the highlighted ones the Secondary tone.
func (f TenFrames) ClearMarks() TenFrames {
	f.Frames = slices.Clone(f.Frames)
	for index, frame := range f.Frames {
		f.Frames[index] = frame.clearMarks(Secondary)
	}
	return f
}

// Describe implements Figure.
func (f *TenFrames) Describe() string {
	sentences := make([]string, len(f.Frames))
	for index, frame := range f.Frames {
		sentences[index] = "A ten frame with " + frame.describe("counter") + "."
	}
	return strings.Join(sentences, " ")
}

// Validate implements Figure.
func (f *TenFrames) Validate() error {
	if len(f.Frames) == 0 || slices.ContainsFunc(f.Frames, func(frame Runs) bool { return frame.Count() > 10 }) {
		return fmt.Errorf("ten frames: Frames = %v, expected at least one, each of at most 10 counters", f.Frames)
	}
	return validateRuns(f.Frames...)
}

// ComputeValue returns the number of counters that are not removed.
func (f *TenFrames) ComputeValue() string {
	return strconv.Itoa(slices.Concat(f.Frames...).countRemaining())
}

// Layout implements Figure.
func (f *TenFrames) Layout() Layout { return Layout{IsTooLarge: len(f.Frames) > maxTenFrameCount} }

// ToDiagram implements Source.
func (f TenFrames) ToDiagram() Diagram { return New(&f) }
