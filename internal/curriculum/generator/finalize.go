package generator

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// finalize completes the options and buggy answers, and reports whether the sample is accepted.
func (d *Draft) finalize() bool {
	d.normalizeBuggyAnswers()
	d.finalizeBareCalculation()
	d.finalizeDiagrams()
	if d.requiresDiagnostic && len(d.q.UndetectedMisconceptions) > 0 && !d.sampler.SampleOneIn(4) {
		d.isRejected = true
	}
	if d.optionCount > 0 {
		d.buildOptions()
	}
	d.finalizeColumns()
	d.filterBuggyAnswers()
	_, hasDuplicateOption := d.q.Body.FindDuplicateOption()
	_, hasTrivialAnswer := d.q.FindTrivialAnswer()
	return !d.isRejected && !hasDuplicateOption && !d.q.HasScaffoldWithSameKey() && !d.q.HasScaffoldWithBuggyKey() && !hasTrivialAnswer
}

func (d *Draft) normalizeBuggyAnswers() {
	q := &d.q
	var kept []item.BuggyAnswer
	for _, buggy := range q.BuggyAnswers {
		if magnitude, isNegative := strings.CutPrefix(buggy.Answer, "-"); isNegative {
			buggy.Answer = "−" + magnitude
		}
		for _, feedback := range d.feedback {
			if feedback.Misconception == buggy.Misconception {
				buggy.FeedbackText = feedback.FeedbackText
			}
		}
		isDuplicate := func(other item.BuggyAnswer) bool {
			return other.Misconception == buggy.Misconception && q.IsSameAnswer(other.Answer, buggy.Answer)
		}
		if q.IsSameAnswer(q.Key, buggy.Answer) {
			q.UndetectedMisconceptions = append(q.UndetectedMisconceptions, buggy.Misconception)
		} else if !slices.ContainsFunc(kept, isDuplicate) {
			kept = append(kept, buggy)
		}
	}
	q.BuggyAnswers = kept
	slices.Sort(q.UndetectedMisconceptions)
	// A misconception is still detected if one of its variants gives an incorrect answer.
	q.UndetectedMisconceptions = slices.DeleteFunc(slices.Compact(q.UndetectedMisconceptions), func(id item.MisconceptionID) bool {
		return slices.ContainsFunc(kept, func(buggy item.BuggyAnswer) bool { return buggy.Misconception == id })
	})
}

// filterBuggyAnswers drops the buggy answers that a pupil cannot submit, and rewrites the rest as they would be
// submitted.
func (d *Draft) filterBuggyAnswers() {
	if len(d.q.BuggyAnswers) == 0 || d.q.Body.Traits().IsFreeText {
		return
	}
	candidates, isExhaustive := d.q.ListCandidateAnswers()
	if !isExhaustive {
		d.q.BuggyAnswers = slices.DeleteFunc(d.q.BuggyAnswers, func(buggy item.BuggyAnswer) bool {
			return d.q.Mark(buggy.Answer).Verdict == answer.Unreadable
		})
		return
	}
	var kept []item.BuggyAnswer
	for _, buggy := range d.q.BuggyAnswers {
		index := slices.Index(candidates, buggy.Answer)
		if index < 0 {
			index = slices.IndexFunc(candidates, func(option string) bool { return item.AreEquivalentOptions(option, buggy.Answer) })
		}
		if index >= 0 && !d.q.IsSameAnswer(candidates[index], d.q.Key) {
			buggy.Answer = candidates[index]
			kept = append(kept, buggy)
		}
	}
	d.q.BuggyAnswers = kept
}

func areDistinct(options []string) bool {
	_, hasDuplicate := item.ItemBody{Options: options}.FindDuplicateOption()
	return !hasDuplicate
}
