package tutor

import (
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// maxMistakeCount is how many incorrect steps of one question get feedback before the scaffold.
const maxMistakeCount = 3

// applyEntries returns reply with the working that input posts for a written method or an equation. If that is an incorrect answer,
// the feedback is about its first incorrect step.
func applyEntries(task learner.Task, previous State, input TutorInput, reply Reply) Reply {
	q := dialogues[task.Type()].getQuestion(task, previous)
	if q == nil || reply.State.Stage.IsDone() || reply.State.ScreenIndex != previous.ScreenIndex {
		return reply
	}
	// At the scaffold, the fields hold the scaffold's answer.
	reply.State.Entries = q.EncodeEntries(input.Fields)
	if reply.State.Entries == "" || previous.Stage == Scaffolding {
		reply.State.Entries = previous.Entries
		return reply
	}
	if input.Action != Answer || reply.ValidationMessage != "" {
		return reply
	}
	mistake, found := q.FindMistake(reply.State.Entries)
	if !found {
		return reply
	}
	if task.Type() == learner.TaskLesson {
		reply.State.FeedbackText = retryPrefix + mistake.FeedbackText
		return reply
	}
	// A pupil who has corrected the last mistake is making progress, and does not need the scaffold yet.
	previousMistake, _ := q.FindMistake(previous.Entries)
	hasProgressed := mistake.StepIndex > previousMistake.StepIndex && previous.FailureCount < maxMistakeCount
	if previous.Stage == Asking || previous.Stage == Retrying && (previous.FailureCount == 0 || hasProgressed) {
		reply.State = State{Stage: Retrying, FailureCount: previous.FailureCount + 1, FeedbackText: retryPrefix + mistake.FeedbackText, Entries: reply.State.Entries}
	}
	return reply
}

// restoreEntries returns the working in state, with the cell or line that its feedback refers to, if it refers to one.
func restoreEntries(q item.Question, state State) item.Entries {
	if state.Entries == "" {
		return item.Entries{}
	}
	if mistake, found := q.FindMistake(state.Entries); found && strings.HasSuffix(state.FeedbackText, mistake.FeedbackText) {
		return q.DecodeEntries(state.Entries, &mistake)
	}
	return q.DecodeEntries(state.Entries, nil)
}
