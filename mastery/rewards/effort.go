// Package rewards computes what a pupil earns: effort points, weekly goals, footholds and collectibles. No reward
// affects an estimate or the selection of a task.
package rewards

import (
	"time"

	"foothold/mastery/learner"
	"foothold/mastery/tutor"
	"foothold/models"
)

// The effort points of a question or remediation and of a lesson, and the number of drill answers that earn one point.
const QuestionPoints, LessonPoints, DrillAnswersPerPoint = 1, 3, 5

const (
	// An attempt is deliberate if it comes at least minAttemptDuration after the screen that it answers.
	minAttemptDuration = 3 * time.Second
	// minLessonDuration is less than anyone needs to read a lesson.
	minLessonDuration = 20 * time.Second
	// After maxGuessCount tasks of a study session with only instant answers, an instant correct answer is taken for luck.
	maxGuessCount = 2
)

// award is the points that one task earned.
type award struct {
	pupilID, studySessionID int64
	earnedAt                time.Time
	points                  int
}

// listAwards returns an award, which may have no points, for each task in attempts. attempts are in the order of
// models.Tx.ListUncachedAttempts.
func listAwards(attempts []models.EffortAttempt) (awards []award) {
	guessCounts := map[int64]int{} // by study session
	for len(attempts) > 0 {
		attemptCount := 1
		for attemptCount < len(attempts) && attempts[attemptCount].AttemptNumber > 1 {
			attemptCount++
		}
		task, last := attempts[:attemptCount], attempts[attemptCount-1]
		earned := award{pupilID: last.PupilID, studySessionID: last.StudySessionID, earnedAt: last.MadeAt}
		switch deliberate, isDeliberate := FindDeliberateAttempt(task); {
		case last.Purpose == learner.Lesson:
			if last.Outcome == learner.LessonWorked && last.MadeAt.Sub(last.IssuedAt) >= minLessonDuration {
				earned.points = LessonPoints
			}
		case isDeliberate:
			earned.points, earned.earnedAt = QuestionPoints, deliberate.MadeAt
		case IsSolvedAtOnce(task):
			if guessCounts[last.StudySessionID] < maxGuessCount {
				earned.points = QuestionPoints
			}
		case task[0].Action == tutor.Answer:
			guessCounts[last.StudySessionID]++
		}
		awards, attempts = append(awards, earned), attempts[attemptCount:]
	}
	return awards
}

// FindDeliberateAttempt returns the first deliberate answer among the attempts of one task. "I don't know" is an answer
// only in placement and assessments, which ask the pupil to say it.
func FindDeliberateAttempt(task []models.EffortAttempt) (_ models.EffortAttempt, isFound bool) {
	shownAt := task[0].IssuedAt
	for _, attempt := range task {
		isInvited := attempt.Action == tutor.DontKnow && (attempt.Purpose == learner.Placement || attempt.Purpose == learner.Assessment)
		if (attempt.Action == tutor.Answer || isInvited) && attempt.MadeAt.Sub(shownAt) >= minAttemptDuration {
			return attempt, true
		}
		shownAt = attempt.MadeAt
	}
	return models.EffortAttempt{}, false
}

// IsSolvedAtOnce reports whether the first attempt of task solved it. It is false in an assessment, whose tasks are never
// tutor.Solved, so points reveal no mark.
func IsSolvedAtOnce(task []models.EffortAttempt) bool {
	return task[0].Stage == tutor.Solved && (len(task) == 1 || task[1].Action == tutor.Report)
}

// ComputeDrillPoints returns the points for answers, those of one number facts drill. An answer counts if it is correct
// or deliberate.
func ComputeDrillPoints(answers []models.FactAnswer) int {
	answerCount := 0
	for _, answer := range answers {
		// RecallMillis is 0 after a pause.
		isDeliberate := answer.RecallMillis == 0 || answer.RecallMillis >= minAttemptDuration.Milliseconds()
		if answer.IsCorrect || isDeliberate && answer.SubmittedAnswer != "" {
			answerCount++
		}
	}
	return answerCount / DrillAnswersPerPoint
}

// sumPoints maps each of pupilIDs to the points earned since since, which is zero or the start of a week.
func sumPoints(tx *models.Tx, pupilIDs []int64, since time.Time) (map[int64]int, error) {
	// If CacheEffort commits between the two queries, this order omits a study session once. The other would count it twice.
	pointsByPupil, err := tx.SumStoredEffort(pupilIDs, since)
	if err != nil {
		return nil, err
	}
	attempts, err := tx.ListUncachedAttempts(pupilIDs)
	for _, earned := range listAwards(attempts) {
		if !earned.earnedAt.Before(since) {
			pointsByPupil[earned.pupilID] += earned.points
		}
	}
	return pointsByPupil, err
}

// SessionEffort is what one study session earned.
type SessionEffort struct {
	Points int
	// UnrewardedCount counts the tasks that were attempted and earned no points.
	UnrewardedCount int
}

// LoadSessionEffort returns the effort in studySessionID, whether or not it is voided.
func LoadSessionEffort(tx *models.Tx, studySessionID int64) (effort SessionEffort, err error) {
	attempts, err := tx.ListStudySessionAttempts(studySessionID)
	for _, earned := range listAwards(attempts) {
		if effort.Points += earned.points; earned.points == 0 {
			effort.UnrewardedCount++
		}
	}
	return effort, err
}
