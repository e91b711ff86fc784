package results

import (
	"foothold/internal/locale"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// FormatFirstAction describes a first attempt, at a task with purpose, whose outcome is learner.HintRequested.
func FormatFirstAction(purpose learner.Purpose, action tutor.Action) string {
	if purpose == learner.Paper {
		return locale.Mark("Left blank")
	}
	switch action {
	case tutor.DontKnow:
		return locale.Mark("Said “I don’t know”")
	case tutor.RequestLesson:
		return locale.Mark("Asked to be shown how")
	case tutor.Report:
		return locale.Mark("Did not answer")
	default:
		return locale.Mark("Asked for help first")
	}
}

// FormatLessonOutcome describes a lesson with outcome.
func FormatLessonOutcome(outcome learner.Outcome) string {
	switch outcome {
	case learner.LessonWorked:
		return locale.Mark("Had the lesson")
	case learner.LessonTapped:
		return locale.Mark("Went through the lesson without answering")
	case learner.LessonSkipped:
		return locale.Mark("Skipped the lesson")
	case learner.Unanswered:
		return locale.Mark("Started the lesson")
	default:
		return locale.Mark("Not counted")
	}
}
