package fluency

import (
	"slices"

	"foothold/mastery/facts"
	"foothold/models"
)

// Screen is what a drill's page shows. It holds no key of an unanswered fact.
type Screen struct {
	DrillID          int64
	Operation        facts.Operation
	Position, Length int
	// Expression is the current fact, such as "7 × 8".
	Expression string
	// WasCorrect is set if the answer that led to this fact was correct.
	WasCorrect bool
	// IsAnswerUnreadable is set if the submission was not a whole number, and so was not an attempt.
	IsAnswerUnreadable bool
	// IsSuperseded is set if the submission's fact already had a different answer, from another tab or device.
	IsSuperseded bool
	// Feedback is set after a miss, and Recap once the drill is finished.
	Feedback *Feedback
	Recap    *facts.Recap
}

// Feedback follows a miss. Both fields are empty if the disclosure rule withholds the fact.
type Feedback struct{ Equation, Strategy string }

func (r *drillRun) buildScreen() Screen {
	screen := Screen{DrillID: r.drill.ID, Operation: r.drill.Operation, Position: r.drill.Position, Length: r.drill.Length, Expression: r.drill.Fact}
	switch {
	case r.drill.Finished:
		recap := facts.BuildRecap(models.ParseFactAnswers(r.answers))
		recap.Corrected, recap.Missed = slices.DeleteFunc(recap.Corrected, r.pupil.IsWithheld), slices.DeleteFunc(recap.Missed, r.pupil.IsWithheld)
		screen.Recap = &recap
	case r.isAnswered():
		screen.Feedback = &Feedback{}
		if fact, isFact := facts.Parse(r.drill.Fact); isFact && !r.pupil.IsWithheld(fact) {
			screen.Feedback = &Feedback{fact.FormatEquation(), fact.FormatStrategy()}
		}
	default:
		screen.WasCorrect = len(r.answers) > 0 && r.answers[len(r.answers)-1].IsCorrect
	}
	return screen
}
