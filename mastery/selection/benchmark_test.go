package selection_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
)

// selectionSample is a pupil's stored state before one task, with the answer that they gave to it.
type selectionSample struct {
	domain   *learner.DomainModel
	packed   learner.Packed
	input    selection.SelectionInput
	evidence learner.Evidence
}

// buildSamples simulates a pupil of each year on the built-in skills, at ten tasks a day, and
// returns the 50 tasks of each pupil that follow their first answerCount.
func buildSamples(b *testing.B, answerCount int) (samples []selectionSample) {
	for year := 3; year <= 7; year++ {
		p := newPupilWithGraph(b, curriculum.Builtin(), year)
		for index := range answerCount + 50 {
			if index%10 == 0 {
				p.advanceClock(day)
			}
			packed, err := p.learner.Encode()
			if err != nil {
				b.Fatal(err)
			}
			task := p.selectNextTask().Task
			evidence := learner.Evidence{Task: task, Outcome: learner.Correct, SubmittedAnswer: task.Question.Key, At: p.Now}
			if p.random.IntN(4) == 0 && len(task.Question.BuggyAnswers) > 0 {
				evidence.Outcome, evidence.SubmittedAnswer = learner.Incorrect, task.Question.BuggyAnswers[0].Answer
			}
			if index >= answerCount && task.Type() == learner.TaskQuestion {
				samples = append(samples, selectionSample{p.domain, packed, p.SelectionInput, evidence})
			}
			p.recordAnswer(task, func(item.Question) string { return evidence.SubmittedAnswer })
		}
	}
	return samples
}

// runOnSamples measures decoding a learner and passing it to operation, for pupils with 100 and 1,000 answers.
func runOnSamples(b *testing.B, operation func(*selectionSample, *learner.LearnerState) error) {
	for _, answerCount := range []int{100, 1000} {
		b.Run(fmt.Sprintf("answers=%d", answerCount), func(b *testing.B) {
			samples := buildSamples(b, answerCount)
			b.ReportAllocs()
			for index := 0; b.Loop(); index++ {
				sample := &samples[index%len(samples)]
				state, err := sample.packed.Decode()
				if err != nil {
					b.Fatal(err)
				}
				if err := operation(sample, state); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkDecodeAndSelect(b *testing.B) {
	random := rand.New(rand.NewPCG(3, 4))
	runOnSamples(b, func(sample *selectionSample, state *learner.LearnerState) error {
		selection.SelectNextTask(sample.domain, state, sample.input, random)
		return nil
	})
}

func BenchmarkDecodeRecordAndEncode(b *testing.B) {
	runOnSamples(b, func(sample *selectionSample, state *learner.LearnerState) error {
		sample.domain.Record(state, sample.evidence)
		_, err := state.Encode()
		return err
	})
}
