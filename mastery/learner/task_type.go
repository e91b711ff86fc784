package learner

import (
	"hash/fnv"
	"io"
	"slices"
)

// TaskType identifies what a Task asks of a pupil. It is derived from the fields that are set, and is not stored.
type TaskType string

// taskDefinitions lists the declaration of every TaskType. Each also has a dialogue in package tutor.
// A task has the type of the first that matches it; the last matches every task.
var taskDefinitions = []taskDefinition{lessonDefinition{}, remediationDefinition{}, questionDefinition{}}

// taskDefinition declares how one TaskType is stored, and how it changes a LearnerState.
type taskDefinition interface {
	taskType() TaskType
	matchesTask(t Task) bool
	isValid(t Task) bool
	formatText(t Task) string
	recordEvidence(d *DomainModel, l *LearnerState, e Evidence) *Effect
}

// ListTaskTypes returns every declared TaskType.
func ListTaskTypes() (taskTypes []TaskType) {
	for _, definition := range taskDefinitions {
		taskTypes = append(taskTypes, definition.taskType())
	}
	return taskTypes
}

func (t Task) definition() taskDefinition {
	return taskDefinitions[slices.IndexFunc(taskDefinitions, func(definition taskDefinition) bool { return definition.matchesTask(t) })]
}

// Type returns the task's type.
func (t Task) Type() TaskType { return t.definition().taskType() }

// IsValid reports whether the task has the data that rendering and marking it require.
func (t Task) IsValid() bool { return t.definition().isValid(t) }

// Text returns the task as one line of plain text.
func (t Task) Text() string { return t.definition().formatText(t) }

// HashText returns a positive number that identifies the Text of a task. It takes six bytes in SQLite, and is stored.
func HashText(text string) int64 {
	const discardedBitCount = 17
	digest := fnv.New64a()
	_, _ = io.WriteString(digest, text) // a hash never returns an error
	return int64(digest.Sum64()>>discardedBitCount) + 1
}
