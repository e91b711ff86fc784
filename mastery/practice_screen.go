package mastery

import (
	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// PracticeScreen is what the practice page shows at one point of a study session. It contains no answer key.
type PracticeScreen struct {
	tutor.TutorOutput
	StudySession models.StudySession
	QuestionID   int64
	// Position is the 1-based number of the question. For a lesson it is that of the question that follows.
	Position int
	// AttemptNumber is the value that the next Submission must carry.
	AttemptNumber int
	SkillName     string
	// IsNewlySecure is set when this answer made the skill secure.
	IsNewlySecure bool
	// CanReportAfterKey is set when the task has ended with its key shown, and can still be reported.
	CanReportAfterKey bool
	// FirstAnswer is set at the stage tutor.Retrying.
	FirstAnswer string
	// IsSuperseded is set when the input was ignored, because another tab had already submitted a different one.
	IsSuperseded bool
	// ValidationMessage and RejectedAnswer are set when the input failed validation, and so was not an attempt.
	ValidationMessage, RejectedAnswer string
}

func (m *VersionedDomainModel) buildScreen(studySession models.StudySession, q models.Question) PracticeScreen {
	screen := PracticeScreen{
		TutorOutput: tutor.BuildOutput(q.Task, q.Tutor), StudySession: studySession,
		QuestionID: q.ID, Position: q.Position - studySession.LessonCount, AttemptNumber: q.AttemptCount + 1, CanReportAfterKey: canReportAfterKey(q),
		IsNewlySecure: q.IsSecured && studySession.Kind != models.StudySessionAssessment,
	}
	if q.Purpose == learner.Lesson {
		screen.Position++
	}
	// A preview has no study session in which to issue the lesson.
	screen.CanRequestLesson = screen.CanRequestLesson && q.ID != 0
	if q.Tutor.Stage == tutor.Retrying {
		screen.FirstAnswer = q.SubmittedAnswer
	}
	// A name such as "When multiplying makes smaller" would be a hint in an assessment.
	if skill := m.SkillGraph.Skill(q.SkillID); skill != nil && studySession.Kind != models.StudySessionAssessment {
		screen.SkillName = skill.Name
	}
	return screen
}
