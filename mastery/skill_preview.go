package mastery

import (
	"math/rand/v2"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// SkillPreview lets an adult practise a skill as a pupil would. Nothing is stored: Skill, Level and Seed regenerate the
// question for each input.
type SkillPreview struct {
	Domain *VersionedDomainModel
	Skill  *item.Skill
	Level  int
	Seed   uint64
	// Position is the 1-based number of the question.
	Position int
	Tutor    tutor.State
	// SubmittedAnswer is that of the last attempt. ValidationMessage and RejectedAnswer are set when the last input
	// failed validation.
	SubmittedAnswer, ValidationMessage, RejectedAnswer string
}

// GenerateQuestion returns the current question, with its key.
func (p SkillPreview) GenerateQuestion() item.Question {
	return p.Skill.GenerateQuestion(rand.New(rand.NewPCG(p.Seed, uint64(p.Level))), p.Level)
}

func (p SkillPreview) generateTask() learner.Task {
	return learner.Task{Question: p.GenerateQuestion(), Purpose: learner.Picked}
}

// BuildScreen returns the screen that a pupil would see.
func (p SkillPreview) BuildScreen() PracticeScreen {
	question := models.Question{SkillID: p.Skill.ID, Position: p.Position, Task: p.generateTask(), Tutor: p.Tutor, SubmittedAnswer: p.SubmittedAnswer}
	screen := p.Domain.buildScreen(models.StudySession{Kind: models.StudySessionPractice}, question)
	screen.ValidationMessage, screen.RejectedAnswer = p.ValidationMessage, p.RejectedAnswer
	return screen
}

// ApplyInput returns the preview after input. If the question cannot be at the current stage, as when it has been
// edited meanwhile, it restarts instead.
func (p SkillPreview) ApplyInput(input tutor.TutorInput) SkillPreview {
	task, stages := p.generateTask(), []tutor.Stage{tutor.Asking, tutor.Retrying}
	if task.Question.Scaffold != nil {
		stages = append(stages, tutor.Scaffolding, tutor.Finishing)
	}
	if !slices.Contains(stages, p.Tutor.Stage) || input.Action == tutor.RequestLesson {
		p.Tutor = tutor.State{}
		return p
	}
	reply := tutor.Respond(task, p.Tutor, input)
	if p.Tutor = reply.State; reply.ValidationMessage != "" {
		p.ValidationMessage, p.RejectedAnswer = reply.ValidationMessage, reply.SubmittedAnswer
	} else {
		p.SubmittedAnswer = reply.SubmittedAnswer
	}
	return p
}

// AdvanceQuestion returns the preview of the next question, which differs if the level has more than one.
func (p SkillPreview) AdvanceQuestion() SkillPreview {
	const maxSampleCount = 10
	next, last := SkillPreview{Domain: p.Domain, Skill: p.Skill, Level: p.Level, Seed: p.Seed + 1, Position: p.Position + 1}, p.GenerateQuestion().Body.Text()
	for next.Seed-p.Seed < maxSampleCount && next.GenerateQuestion().Body.Text() == last {
		next.Seed++
	}
	return next
}
