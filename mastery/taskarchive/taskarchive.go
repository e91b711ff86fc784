// Package taskarchive reduces a task that the pupil has moved on from to what its record needs. It does no I/O.
//
// An archived task has two parts. The summary is a learner.Task with the wording, the key and the buggy answers, and is
// stored as plain JSON. The details are the rest of the record, compressed. Only what a pupil is shown while a task is
// their latest is dropped: a question's hint, scaffold and help diagrams, and a lesson's lines, steps and diagrams.
package taskarchive

import (
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
	"foothold/mastery/learner"
)

// Entry is an issued task with the texts that are archived with it.
type Entry struct {
	Task learner.Task
	// Reason is why the task was selected, and FeedbackText is the tutor's last message.
	Reason, FeedbackText string
}

// details is the compressed part of an Entry. Its JSON names are a stored format.
type details struct {
	Diagram *diagram.Diagram `json:"picture,omitempty"`
	// BuggyAnswerFeedback is indexed as item.Question.BuggyAnswers is.
	BuggyAnswerFeedback []string `json:"says,omitempty"`
	WorkedSolution      []string `json:"working,omitempty"`
	// Hint is kept only for item.KindSolve, whose likely working quotes it.
	Hint            string                `json:"hint,omitempty"`
	BareCalculation *item.BareCalculation `json:"bare,omitempty"`
	// LaterSections follow the first of a lesson's outline, which is in the summary.
	LaterSections []item.LessonSection `json:"sections,omitempty"`
	Reason        string               `json:"reason,omitempty"`
	PupilYear     int                  `json:"pupil_year,omitzero"`
	RulesVersion  int                  `json:"rules,omitzero"`
	FeedbackText  string               `json:"said,omitempty"`
}

// Pack returns the summary and the details of entry, which it does not modify. The details are never empty.
func Pack(entry Entry) (summary learner.Task, packedDetails []byte, err error) {
	summary, moved := splitEntry(entry)
	text, err := json.Marshal(moved)
	if err != nil {
		return summary, nil, fmt.Errorf("encode task details: %w", err)
	}
	packedDetails, err = compress(text)
	return summary, packedDetails, err
}

func splitEntry(entry Entry) (summary learner.Task, moved details) {
	summary = entry.Task
	q := &summary.Question
	moved = details{
		Diagram: q.Body.Diagram, WorkedSolution: q.WorkedSolution, BareCalculation: q.BareCalculation,
		Reason: entry.Reason, PupilYear: summary.PupilYear, RulesVersion: summary.RulesVersion, FeedbackText: entry.FeedbackText,
	}
	q.Body.Diagram, q.WorkedSolution, q.BareCalculation, summary.PupilYear, summary.RulesVersion = nil, nil, nil, 0, 0
	if q.Body.Kind == item.KindSolve {
		moved.Hint = q.Hint
	}
	q.Hint, q.Scaffold, q.HelpDiagrams = "", nil, item.HelpDiagrams{}
	if slices.ContainsFunc(q.BuggyAnswers, func(buggy item.BuggyAnswer) bool { return buggy.FeedbackText != "" }) {
		q.BuggyAnswers = slices.Clone(q.BuggyAnswers)
		for index := range q.BuggyAnswers {
			moved.BuggyAnswerFeedback = append(moved.BuggyAnswerFeedback, q.BuggyAnswers[index].FeedbackText)
			q.BuggyAnswers[index].FeedbackText = ""
		}
	}
	if summary.Instruction != nil && len(summary.Instruction.Sections) > 0 {
		outline := buildOutline(summary.Instruction)
		summary.Instruction, moved.LaterSections = &item.Lesson{Sections: outline[:1]}, outline[1:]
	}
	return summary, moved
}

// buildOutline returns the problem and key of each section of lesson. The lesson's text and a replay read no more.
func buildOutline(lesson *item.Lesson) (outline []item.LessonSection) {
	for _, section := range lesson.Sections {
		problem := item.ItemBody{Kind: item.KindTyped, Prompt: section.Problem.Prompt, Display: section.Problem.Display}
		outline = append(outline, item.LessonSection{Phase: section.Phase, Problem: problem, Key: section.Key})
	}
	return outline
}

// Unpack reverses Pack, except for what that drops. It returns an error if either part is corrupt.
func Unpack(summary learner.Task, packedDetails []byte) (Entry, error) {
	text, err := decompress(packedDetails)
	if err != nil {
		return Entry{}, err
	}
	var moved details
	if err := json.Unmarshal(text, &moved); err != nil {
		return Entry{}, fmt.Errorf("decode task details: %w", err)
	}
	entry := Entry{Task: summary, Reason: moved.Reason, FeedbackText: moved.FeedbackText}
	task, q := &entry.Task, &entry.Task.Question
	q.Body.Diagram, q.WorkedSolution, q.BareCalculation, q.Hint = moved.Diagram, moved.WorkedSolution, moved.BareCalculation, moved.Hint
	task.PupilYear, task.RulesVersion = moved.PupilYear, moved.RulesVersion
	q.BuggyAnswers = slices.Clone(q.BuggyAnswers)
	for index := range min(len(q.BuggyAnswers), len(moved.BuggyAnswerFeedback)) {
		q.BuggyAnswers[index].FeedbackText = moved.BuggyAnswerFeedback[index]
	}
	var isValid bool
	if task.Instruction != nil {
		task.Instruction = &item.Lesson{Sections: slices.Concat(task.Instruction.Sections, moved.LaterSections)}
		isValid = len(task.Instruction.Sections) > 0
	} else {
		isValid = task.IsValid()
	}
	if !isValid {
		return Entry{}, errors.New("archived task lacks data that its type requires")
	}
	return entry, nil
}

// ValidateDetails returns an error if Pack cannot have returned packedDetails.
func ValidateDetails(packedDetails []byte) error {
	text, err := decompress(packedDetails)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, new(details), json.RejectUnknownMembers(true))
}
