package diagram

import (
	"errors"
	"fmt"
	"slices"

	"foothold/internal/english"
)

// Run is a number of consecutive pieces of one tone.
type Run struct {
	Count int  `json:"n"`
	Tone  Tone `json:"tone,omitempty"`
}

// Runs is a run-length encoded sequence of counters, blocks or squares. Its methods never modify the receiver.
type Runs []Run

// Count returns the number of pieces, including the removed ones.
func (r Runs) Count() int {
	total := 0
	for _, run := range r {
		total += run.Count
	}
	return total
}

// ListTones returns the tone of each piece.
func (r Runs) ListTones() []Tone {
	var tones []Tone
	for _, run := range r {
		tones = append(tones, slices.Repeat([]Tone{run.Tone}, max(run.Count, 0))...)
	}
	return tones
}

// newRuns returns a run for each of counts, in the tones Primary, Secondary and Tertiary in rotation.
func newRuns(counts ...int) Runs {
	var runs Runs
	for index, count := range counts {
		runs = runs.add(count, getQuantityTone(index))
	}
	return runs
}

func getQuantityTone(index int) Tone { return [...]Tone{Primary, Secondary, Tertiary}[index%3] }

// countRemaining returns the number of pieces that are not removed.
func (r Runs) countRemaining() int { return r.Count() - r.countTone(Removed) }

func (r Runs) countTone(tone Tone) int {
	total := 0
	for _, run := range r {
		if run.Tone == tone {
			total += run.Count
		}
	}
	return total
}

// add appends count pieces. A negative count is kept as a run of its own, so that validate reports it.
func (r Runs) add(count int, tone Tone) Runs {
	last := len(r) - 1
	switch {
	case count == 0:
		return r
	case count > 0 && last >= 0 && r[last].Tone == tone && r[last].Count > 0:
		return append(slices.Clip(r[:last]), Run{r[last].Count + count, tone})
	}
	return append(slices.Clip(r), Run{count, tone})
}

// setLastTone gives tone to the last count pieces that are not removed. If there are too few, the result is invalid.
func (r Runs) setLastTone(count int, tone Tone) Runs {
	if count < 0 || count > r.countRemaining() || r.validate() != nil {
		return r.add(-1, tone)
	}
	var reversed Runs
	for _, run := range slices.Backward(r) {
		if run.Tone != Removed {
			changedCount := min(count, run.Count)
			reversed, run.Count, count = reversed.add(changedCount, tone), run.Count-changedCount, count-changedCount
		}
		reversed = reversed.add(run.Count, run.Tone)
	}
	slices.Reverse(reversed)
	return reversed
}

// clearMarks omits the removed pieces, and gives tone to the highlighted ones.
func (r Runs) clearMarks(tone Tone) Runs {
	var cleared Runs
	for _, run := range r {
		switch {
		case run.Tone == Highlighted:
			cleared = cleared.add(run.Count, tone)
		case run.Tone != Removed || run.Count < 0:
			cleared = cleared.add(run.Count, run.Tone)
		}
	}
	return cleared
}

func (r Runs) validate() error {
	if slices.ContainsFunc(r, func(run Run) bool { return run.Count < 0 }) {
		return fmt.Errorf("runs %v: a Count is negative, or a builder changed more pieces than there are", r)
	}
	return nil
}

func validateRuns(sequences ...Runs) error {
	var err error
	for _, runs := range sequences {
		err = errors.Join(err, runs.validate())
	}
	return err
}

// describe lists the runs: "3 counters", or "3 green counters and 1 crossed-out counter" if the tones matter.
func (r Runs) describe(noun string) string {
	if len(r) == 0 || len(r) == 1 && r[0].Tone == Primary {
		return english.FormatCount(r.Count(), noun)
	}
	phrases := make([]string, len(r))
	for index, run := range r {
		phrases[index] = fmt.Sprintf("%d %s %s", run.Count, describeCounterTone(run.Tone), english.Pluralize(run.Count, noun))
	}
	return english.FormatList(phrases...)
}

// describeCounterTone returns the adjective for a piece of tone.
func describeCounterTone(tone Tone) string {
	switch tone {
	case Primary:
		return "green"
	case Secondary:
		return "orange"
	case Tertiary:
		return "purple"
	case Highlighted:
		return "highlighted"
	case Removed:
		return "crossed-out"
	}
	return "plain"
}

// describeRowLabel returns ", labelled " and label, or "" if label is empty.
func describeRowLabel(label string) string {
	if label == "" {
		return ""
	}
	return ", labelled " + describeLabel(label)
}
