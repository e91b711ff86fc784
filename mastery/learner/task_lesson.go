package learner

import (
	"slices"

	"foothold/internal/curriculum/item"
)

// TaskLesson plays Task.Instruction. It is never evidence of knowing a skill.
const TaskLesson TaskType = "lesson"

// NewLessonTask returns the task that plays lesson, which teaches skill, to a pupil in pupilYear.
func NewLessonTask(skill item.SkillID, lesson item.Lesson, pupilYear int) Task {
	task := NewQuestionTask(item.Question{Skill: skill}, Lesson, pupilYear)
	task.Instruction = &lesson
	return task
}

type lessonDefinition struct{}

func (lessonDefinition) taskType() TaskType      { return TaskLesson }
func (lessonDefinition) matchesTask(t Task) bool { return t.Instruction != nil }
func (lessonDefinition) isValid(t Task) bool     { return t.Instruction.Validate() == nil }

func (lessonDefinition) formatText(t Task) string {
	if len(t.Instruction.Sections) == 0 {
		return "Lesson"
	}
	return "Lesson: " + t.Instruction.Sections[0].Problem.Prompt
}

// recordEvidence changes no estimate or belief: the next answer on the skill reads Lessons.
func (lessonDefinition) recordEvidence(d *DomainModel, l *LearnerState, e Evidence) *Effect {
	if !slices.Contains([]Outcome{LessonWorked, LessonTapped, LessonSkipped}, e.Outcome) {
		return nil
	}
	l.SelectionState.Lessons.FollowUp.ExampleHashes = listExampleHashes(e.Task.Instruction)
	// After a lesson, a bare calculation would no longer differ from the missed word problem only by its story.
	l.SelectionState.WordProblems.MissedCalculation = nil
	return new(d.ApplyObservation(l, new(newObservation(l, e))))
}
