package simulate

import (
	"iter"
	"time"

	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// InputFunc returns a simulated pupil's input on task in state.
type InputFunc func(task learner.Task, state tutor.State, at time.Time) tutor.TutorInput

// Attempt is one valid input, with the tutor's reply.
type Attempt struct {
	Action tutor.Action
	Reply  tutor.Reply
	At     time.Time
}

// AttemptTask passes the inputs of sampleInput to the tutor until task is done, and yields each attempt.
// The attempts are interval apart, and the first is interval after start. An input that fails validation
// is replaced by tutor.DontKnow; the tests show that no built-in question causes one.
func AttemptTask(task learner.Task, sampleInput InputFunc, start time.Time, interval time.Duration) iter.Seq[Attempt] {
	return func(yield func(Attempt) bool) {
		for state, at := (tutor.State{}), start; !state.Stage.IsDone(); {
			at = at.Add(interval)
			input := sampleInput(task, state, at)
			reply := tutor.Respond(task, state, input)
			if reply.ValidationMessage != "" {
				input = tutor.TutorInput{Action: tutor.DontKnow}
				reply = tutor.Respond(task, state, input)
			}
			if !yield(Attempt{Action: input.Action, Reply: reply, At: at}) {
				return
			}
			state = reply.State
		}
	}
}

// BuildInput returns the input that answers what task asks in state with script, or that taps if it asks nothing.
func BuildInput(task learner.Task, state tutor.State, script Script) tutor.TutorInput {
	q := tutor.GetActiveQuestion(task, state)
	if q.Body.Kind == "" {
		return tutor.TutorInput{Action: tutor.Answer}
	}
	if submittedAnswer := script(q); submittedAnswer != "" {
		return tutor.TutorInput{Action: tutor.Answer, Fields: q.FormatFields(submittedAnswer)}
	}
	return tutor.TutorInput{Action: tutor.DontKnow}
}
