package mastery

import (
	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
)

// LessonPreview plays the lesson of Skill for an adult. Nothing is stored: Seed regenerates the lesson for each input.
type LessonPreview struct {
	// Skill has a GenerateLesson.
	Skill *item.Skill
	Seed  uint64
	// ScreenIndex and FailureCount are those of tutor.State. An index out of range selects the nearest screen.
	ScreenIndex, FailureCount int
}

// BuildScreen returns the screen that follows input, or the screen at ScreenIndex if input is nil.
func (p LessonPreview) BuildScreen(input *tutor.TutorInput) PracticeScreen {
	task := learner.Task{Instruction: p.Skill.GenerateSeededLesson(p.Seed)}
	reply := tutor.Reply{State: tutor.State{Stage: tutor.LessonWatching, ScreenIndex: p.ScreenIndex}}
	if input != nil && input.Action != tutor.Skip {
		reply.State.FailureCount = p.FailureCount
		if reply = tutor.Respond(task, reply.State, *input); input.Action == tutor.DontKnow {
			reply.State.FeedbackText = "" // an adult who shows the answer has not failed
		}
	}
	screen := PracticeScreen{TutorOutput: tutor.BuildOutput(task, reply.State), SkillName: p.Skill.Name}
	if reply.ValidationMessage != "" {
		screen.ValidationMessage, screen.RejectedAnswer = reply.ValidationMessage, reply.SubmittedAnswer
	}
	return screen
}
