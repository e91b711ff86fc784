package mastery

import (
	"errors"
	"time"

	"foothold/internal/apperror"
	"foothold/mastery/learner"
	"foothold/models"
)

// LessonResumeTimeout replaces ResumeTimeout while the latest task is a lesson.
const LessonResumeTimeout = 14 * 24 * time.Hour

func isOpenLesson(q models.Question) bool {
	return q.Purpose == learner.Lesson && !q.Tutor.Stage.IsDone()
}

// canResume reports whether q, the latest task of its study session, is recent enough at now to return to.
func canResume(q models.Question, now time.Time) bool {
	timeout := ResumeTimeout
	if q.Purpose == learner.Lesson {
		timeout = LessonResumeTimeout
	}
	return now.Sub(q.IssuedAt) <= timeout
}

// prepareLesson counts lesson, which is about to be issued, in studySession. If the pupil left the same skill's lesson unfinished
// in another study session, lesson continues from there.
func prepareLesson(tx *models.Tx, studySession *models.StudySession, lesson *models.Question) error {
	earlier, err := tx.GetLatestLesson(lesson.PupilID, lesson.SkillID)
	switch {
	case err == nil && isOpenLesson(earlier) && canResume(earlier, lesson.IssuedAt) && !earlier.Task.IsUnreadable:
		lesson.Task.Instruction, lesson.TextHash, lesson.Tutor = earlier.Task.Instruction, earlier.TextHash, earlier.Tutor
	case err != nil && !errors.Is(err, apperror.ErrNotFound) && !errors.Is(err, models.ErrCorruptRow):
		return err
	}
	studySession.LessonCount++
	return tx.UpdateLessonCount(*studySession)
}
