// Package tutor is the dialogue state machine: given a task, its state and the pupil's input, it computes the next
// state and what to show. Each output is short and asks at most one question.
package tutor

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
)

// Action is what a pupil does. It is stored with each attempt.
type Action string

// The actions.
const (
	Answer   Action = "answer"
	Hint     Action = "hint"
	DontKnow Action = "dont-know"
	// Report is "this question looks wrong". It ends a lesson as Skip does, at the reported screen.
	Report Action = "report"
	// Chat is asking about the question in their own words.
	Chat Action = "chat"
	// RequestLesson is "Show me", which ends a question and asks for its skill's lesson.
	RequestLesson Action = "show-me"
	// Skip is "I know this", which ends a lesson. Back returns to its previous screen.
	Skip Action = "skip"
	Back Action = "back"
)

// Stage is where a pupil is in a task. It is stored with the task.
type Stage string

// A question's stages are Asking, Retrying, Scaffolding, Finishing; a remediation's are Asking, Explaining, Fixing.
const (
	Asking      Stage = ""
	Retrying    Stage = "retrying"
	Scaffolding Stage = "stepping"
	Finishing   Stage = "finishing"
	Explaining  Stage = "explaining"
	Fixing      Stage = "fixing"
	// Solved, SolutionShown and Closed end a task: with a correct answer, with the worked solution, or with neither.
	Solved        Stage = "solved"
	SolutionShown Stage = "shown"
	Closed        Stage = "closed"
	// LessonRequested ends a question, after which its skill's lesson is issued.
	LessonRequested Stage = "lesson-requested"
)

// A lesson's stages after Asking.
const (
	// LessonWatching becomes LessonAnswering with the first answer to one of the lesson's questions, correct or not.
	LessonWatching  Stage = "watching"
	LessonAnswering Stage = "answering"
	// LessonFinished and LessonTappedThrough end a lesson at its last screen, from LessonAnswering and from
	// LessonWatching. LessonSkipped ends it at any screen.
	LessonFinished      Stage = "finished"
	LessonTappedThrough Stage = "tapped-through"
	LessonSkipped       Stage = "skipped"
)

var finalStages = []Stage{Solved, SolutionShown, Closed, LessonRequested, LessonFinished, LessonTappedThrough, LessonSkipped}

// IsDone reports whether the task is over.
func (s Stage) IsDone() bool { return slices.Contains(finalStages, s) }

// State is the stored dialogue state of one task.
type State struct {
	Stage Stage `gorm:"column:stage"`
	// FailureCount counts the failures at the current stage.
	FailureCount int `gorm:"column:misses"`
	// FeedbackText is the tutor's latest message.
	FeedbackText string `gorm:"column:says"`
	// ScreenIndex is the index in item.Lesson.ListScreens of a lesson's current screen.
	ScreenIndex int `gorm:"column:lesson_screen"`
	// Entries is the working that the pupil last posted for an unfinished question. See item.Question.EncodeEntries.
	Entries string `gorm:"column:entries"`
}

// TutorInput is an action with the form's "answer" fields.
type TutorInput struct {
	Action Action
	Fields []string
	// GetBelief is nil if nothing is known of the pupil.
	GetBelief BeliefFunc
}

// Reply is the result of Respond.
type Reply struct {
	State State
	// SubmittedAnswer is the answer as text.
	SubmittedAnswer string
	// ValidationMessage is set if the input was not an attempt. State is then unchanged, except for its Entries.
	ValidationMessage string
}

// Respond applies input to a task that is not done, or a Report to one that is.
func Respond(task learner.Task, state State, input TutorInput) Reply {
	return applyEntries(task, state, input, computeReply(task, state, input))
}

func computeReply(task learner.Task, state State, input TutorInput) Reply {
	if !dialogues[task.Type()].acceptsAction(input.Action) && (input.Action != RequestLesson || !canRequestLesson(task)) {
		return Reply{State: state, ValidationMessage: "Type or choose an answer."}
	}
	var reply Reply
	isCorrect := false
	switch input.Action {
	case Answer:
		var result answer.Result
		reply.SubmittedAnswer, result = markFields(task, state, input.Fields)
		if result.Verdict != answer.Correct && result.Verdict != answer.Incorrect {
			return Reply{State: state, SubmittedAnswer: reply.SubmittedAnswer, ValidationMessage: result.ValidationMessage}
		}
		isCorrect = result.Verdict == answer.Correct
	case Report:
		if task.Type() == learner.TaskLesson {
			state = State{Stage: LessonSkipped, ScreenIndex: state.ScreenIndex}
		} else if !state.Stage.IsDone() {
			state = State{Stage: Closed}
		}
		state.FeedbackText = "Thanks for telling me. I'll ask a grown-up to look at it."
		return Reply{State: state}
	case Hint, Chat:
		if task.Purpose == learner.Assessment {
			return Reply{State: state, ValidationMessage: "There are no hints in a check. Have a go, or choose “I don't know”."}
		}
	}
	if task.Purpose == learner.Assessment {
		reply.State = State{Stage: Closed, FeedbackText: "Saved."}
	} else {
		reply.State = dialogues[task.Type()].computeNextState(task, state, attempt{input.Action, reply.SubmittedAnswer, isCorrect, input.GetBelief})
	}
	return reply
}

// Matches reports whether input is the one that was stored as action and submittedAnswer, at any stage of task.
func (input TutorInput) Matches(task learner.Task, action Action, submittedAnswer string) bool {
	isParsedBy := func(q *item.Question) bool { return submittedAnswer == q.ParseAnswer(input.Fields) }
	return input.Action == action &&
		(action != Answer || submittedAnswer == parseScaffoldAnswer(input.Fields) || slices.ContainsFunc(listQuestions(task), isParsedBy))
}

// listQuestions returns task.Question, and the questions of its lesson if it has one.
func listQuestions(task learner.Task) []*item.Question {
	questions := []*item.Question{&task.Question}
	if task.Instruction != nil {
		for _, screen := range task.Instruction.ListScreens() {
			if screen.Step != nil && screen.Step.Question != nil {
				questions = append(questions, screen.Step.Question)
			}
		}
	}
	return questions
}

func parseScaffoldAnswer(fields []string) string { return strings.TrimSpace(strings.Join(fields, " ")) }

// ClassifyAttempt returns the outcome of task from its deciding attempt: the first, or the last of a lesson. Only a
// lesson reads stage, the one that it ended at.
func ClassifyAttempt(task learner.Task, stage Stage, action Action, submittedAnswer string) learner.Outcome {
	if task.HasNoCorrectOption || action == Report && task.CanSkip() && task.Type() != learner.TaskLesson {
		return learner.Unscored
	}
	return task.ConvertOutcome(dialogues[task.Type()].classifyAttempt(task, stage, action, submittedAnswer))
}

// markFields parses and marks an answer to the question that state asks. If it asks none, any fields are correct.
func markFields(task learner.Task, state State, fields []string) (string, answer.Result) {
	if scaffold := getActiveScaffold(task, state.Stage); scaffold != nil {
		submittedAnswer := parseScaffoldAnswer(fields)
		return submittedAnswer, scaffold.Mark(submittedAnswer)
	}
	q := dialogues[task.Type()].getQuestion(task, state)
	if q == nil {
		return "", answer.Result{Verdict: answer.Correct}
	}
	submittedAnswer := q.ParseAnswer(fields)
	return submittedAnswer, q.Mark(submittedAnswer)
}

// canRequestLesson reports whether task takes RequestLesson. A custom skill has no lesson.
func canRequestLesson(task learner.Task) bool {
	skill := task.Question.Skill
	return task.Type() == learner.TaskQuestion && task.Purpose != learner.Assessment && skill != "" && !skill.IsCustom()
}

// IsDecidingAttempt reports whether attempt number attemptNumber, which leaves a task with purpose at stage, decides its outcome.
func IsDecidingAttempt(purpose learner.Purpose, attemptNumber int, stage Stage) bool {
	if purpose == learner.Lesson {
		return stage.IsDone()
	}
	return attemptNumber == 1
}

// ListFinalStages returns the stages at which a task is over.
func ListFinalStages() []Stage { return slices.Clone(finalStages) }
