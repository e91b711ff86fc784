package learner

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// Purpose is why a task was selected.
type Purpose string

// The purposes. They are stored with each task.
const (
	Placement Purpose = "placement"
	Practice  Purpose = "practice"
	Picked    Purpose = "picked"
	Assigned  Purpose = "assigned"
	Similar   Purpose = "similar"
	StepBack  Purpose = "step-back"
	Refresher Purpose = "refresher"
	Recheck   Purpose = "recheck"
	Probe     Purpose = "probe"
	Remediate Purpose = "remedy"
	Confirm   Purpose = "confirm"
	// RetentionCheck tests a misconception one or four weeks after a teacher has retaught it.
	RetentionCheck Purpose = "retention"
	// BareCalculation repeats a missed word problem's calculation, with new numbers and no story. It is never scored.
	BareCalculation Purpose = "bare"
	// Lesson is the purpose of every TaskLesson, so that a query can tell one without decoding its task.
	Lesson Purpose = "lesson"
	// Assessment is a question with no help and no feedback.
	Assessment Purpose = "check"
	// Paper is a question of a printed quiz, whose answer a teacher has entered. It has no help, feedback or timing.
	Paper Purpose = "paper"
)

// IsSummative reports whether a task with this purpose measures without teaching: the pupil gets no help or feedback.
func (p Purpose) IsSummative() bool { return p == Assessment || p == Paper }

// Task is one unit of work issued to a pupil. Type says which of its content fields applies.
type Task struct {
	// Question has only its Skill set, unless the type is TaskQuestion.
	Question    item.Question    `json:"question"`
	Remediation *RemediationTask `json:"lesson,omitempty"`
	Instruction *item.Lesson     `json:"instruction,omitempty"`
	Purpose     Purpose          `json:"purpose"`
	// PupilYear is the pupil's year level when the task was issued, or 0 if unknown. A replay uses it, so that
	// moving up a year changes no earlier estimate.
	PupilYear int `json:"pupil_year,omitzero"`
	// RulesVersion is CurrentRulesVersion when the task was issued. It is 0 in tasks stored before schema 13.
	RulesVersion int `json:"rules,omitzero"`
	// IsSkipDenied is set if the pupil has recently skipped a question by reporting it.
	IsSkipDenied bool `json:"no_pass,omitzero"`
	// IsAfterStepBack is set if the task returns to a picked or assigned skill from a StepBack task.
	IsAfterStepBack bool `json:"after_step_back,omitzero"`
	// IsAfterLesson is set if the task directly follows the lesson on its skill.
	IsAfterLesson bool `json:"after_lesson,omitzero"`
	// IsReportUpheld is set once a teacher has agreed with the pupil's report of this task.
	IsReportUpheld bool `json:"report_upheld,omitzero"`
	// HasNoCorrectOption is set on a choice whose corrected key was not among the options offered.
	HasNoCorrectOption bool `json:"no_correct_option,omitzero"`
	// IsLaterPlacement is set on a placement question in any strand but the first.
	IsLaterPlacement bool `json:"later_placement,omitzero"`
	// IsAfterPlacement is set on the first task after placement in the first strand.
	IsAfterPlacement bool `json:"after_placement,omitzero"`
	// IsUnreadable is set on the placeholder for a stored task that is corrupt.
	IsUnreadable bool `json:"unreadable,omitzero"`
}

// CurrentRulesVersion identifies the rules by which a new task can make a skill secure.
const CurrentRulesVersion = 2

// NewQuestionTask returns the task that asks q of a pupil in pupilYear.
func NewQuestionTask(q item.Question, purpose Purpose, pupilYear int) Task {
	return Task{Question: q, Purpose: purpose, PupilYear: pupilYear, RulesVersion: CurrentRulesVersion}
}

// NewUnreadableTask returns the placeholder that is shown instead of a corrupt stored task.
func NewUnreadableTask() Task {
	body := item.ItemBody{Kind: item.KindTyped, Prompt: item.UnreadableQuestionText}
	return Task{Question: item.Question{Body: body}, IsUnreadable: true}
}

// CanSkip reports whether reporting the task leaves it unscored. If that always held, a pupil could become secure by
// reporting every question that they cannot answer.
func (t Task) CanSkip() bool { return (!t.IsSkipDenied || t.IsReportUpheld) && t.Purpose != Assessment }

// FollowsHelp reports whether the task comes straight after a worked solution or a lesson on its skill.
func (t Task) FollowsHelp() bool { return t.Purpose == Similar || t.IsAfterLesson }

// Outcome is what a task counts as. The first attempt decides it, except that the last decides a lesson's.
type Outcome string

// The outcomes. They are stored with each task.
const (
	Unanswered Outcome = ""
	Correct    Outcome = "right"
	Incorrect  Outcome = "wrong"
	// HintRequested is a request for help, or "I don't know", before any answer. It is a failure only to the model.
	HintRequested Outcome = "helped"
	// Remediated is a remediation task that has been started.
	Remediated Outcome = "taught"
	// LessonWorked is a lesson that the pupil finished after answering in it, and LessonTapped one that they finished
	// without. LessonSkipped is one that they left early.
	LessonWorked  Outcome = "lesson-worked"
	LessonTapped  Outcome = "lesson-tapped"
	LessonSkipped Outcome = "lesson-skipped"
	// BareCorrect and BareMissed are the outcomes of a task whose purpose is BareCalculation.
	BareCorrect Outcome = "bare-right"
	BareMissed  Outcome = "bare-missed"
	// Unscored is a question that the pupil reported, or that a teacher voided.
	Unscored Outcome = "uncounted"
	// Unreadable is a question whose stored row is corrupt. It is not scored.
	Unreadable Outcome = "unreadable"
)

// ScoredOutcomes are the outcomes that update the estimate of a skill. The partial index
// questions_counted lists them in this order, so a change needs a migration.
var ScoredOutcomes = []Outcome{Correct, Incorrect, HintRequested}

// IsScored reports whether the outcome updates the estimate of a skill.
func (o Outcome) IsScored() bool { return slices.Contains(ScoredOutcomes, o) }
