package models

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"foothold/internal/curriculum/item"
	"foothold/mastery/bkt"
)

// isAssigneeSQL holds for a row of assignments that is for a row of pupils in the same class.
const isAssigneeSQL = `(assignments.pupil_id IS NULL OR assignments.pupil_id = pupils.id)
	AND (group_id IS NULL OR group_id IN (SELECT group_id FROM group_members WHERE group_members.pupil_id = pupils.id))`

// AssignmentCompletion records that a pupil has finished an assignment. Their answers imply it, and it is stored so that
// no later replay or key correction undoes it. Voiding a study session deletes those that may depend on it.
type AssignmentCompletion struct {
	PupilID      int64     `gorm:"column:pupil_id"`
	AssignmentID int64     `gorm:"column:assignment_id"`
	CompletedAt  time.Time `gorm:"column:completed_at"`
	// IsMastered is set if every skill was finished on mastery, and not on effort.
	IsMastered bool `gorm:"column:mastered"`
}

// CreateAssignmentCompletions stores those of completions that are not stored yet.
func (tx *Tx) CreateAssignmentCompletions(completions []AssignmentCompletion) error {
	return insertMissingRows(tx, completions...)
}

// DeleteAssignmentCompletions deletes the stored completions of assignmentIDs. Call it when their skills or release change.
func (tx *Tx) DeleteAssignmentCompletions(assignmentIDs ...int64) error {
	return tx.db.Where("assignment_id IN ?", assignmentIDs).Delete(&AssignmentCompletion{}).Error
}

// ListAssignmentCompletions lists the stored completions of assignmentIDs. The caller authorises access.
func (tx *Tx) ListAssignmentCompletions(assignmentIDs []int64) ([]AssignmentCompletion, error) {
	return listRows[AssignmentCompletion](tx.db.Where("assignment_id IN ?", assignmentIDs))
}

// PupilAssignment is an assignment with one of the pupils to whom it applies.
type PupilAssignment struct {
	Assignment `gorm:"embedded"`
	AssigneeID int64 `gorm:"column:assignee_id"`
	// CompletedAt and IsMastered are those of the pupil's AssignmentCompletion, if there is one.
	CompletedAt *time.Time `gorm:"column:completed_at"`
	IsMastered  bool       `gorm:"column:mastered"`
	// TimeZone is the school's. Reading it here saves the next question a query.
	TimeZone string `gorm:"column:time_zone"`
}

// IsCompleted reports whether the pupil has a stored AssignmentCompletion.
func (a PupilAssignment) IsCompleted() bool { return a.CompletedAt != nil }

// Location returns the school's time zone.
func (a PupilAssignment) Location() *time.Location { return School{TimeZone: a.TimeZone}.Location() }

// ListAssignmentsOfPupils lists, soonest due first, the assignments for each of pupilIDs in their current class that are
// due on or after the date of dueFrom and released by that of releasedBy. It includes replaced ones, and not removed ones.
func (tx *Tx) ListAssignmentsOfPupils(pupilIDs []int64, dueFrom, releasedBy time.Time) ([]PupilAssignment, error) {
	return listRows[PupilAssignment](tx.db.Raw(`SELECT assignments.*, pupils.id AS assignee_id, completed_at,
			coalesce(mastered, FALSE) AS mastered, (SELECT time_zone FROM schools) AS time_zone
		FROM pupils JOIN assignments ON assignments.class_id = pupils.class_id
		LEFT JOIN assignment_completions ON assignment_completions.pupil_id = pupils.id AND assignment_id = assignments.id
		WHERE pupils.id IN ? AND due_on >= ? AND release_on <= ? AND removed_at IS NULL AND `+isAssigneeSQL+` ORDER BY due_on, assignments.id`,
		pupilIDs, dueFrom.Format(time.DateOnly), releasedBy.Format(time.DateOnly)))
}

// listReleasedAssignments lists the assignments released by now that are for pupil in their current class, or that were
// ever for them alone or completed by them.
func (tx *Tx) listReleasedAssignments(pupil Pupil) ([]Assignment, error) {
	school, err := tx.GetSchool()
	if err != nil {
		return nil, err
	}
	isCurrent := gorm.Expr("removed_at IS NULL AND EXISTS (SELECT 1 FROM pupils WHERE pupils.id = ? AND pupils.class_id = assignments.class_id AND "+isAssigneeSQL+")", pupil.ID)
	return listRows[Assignment](tx.db.Where("release_on <= ?", tx.now().In(school.Location()).Format(time.DateOnly)).
		Where("(pupil_id = ? OR id IN (SELECT assignment_id FROM assignment_completions WHERE pupil_id = ?) OR class_id = ? AND ?)", pupil.ID, pupil.ID, pupil.ClassID, isCurrent).
		Order("due_on, id"))
}

// PracticeAttempt is an attempt with the columns of its question that the result of an assignment depends on.
type PracticeAttempt struct {
	EffortAttempt
	QuestionID int64
	SkillID    item.SkillID
	// Status is that of the skill after the question's first attempt, if Outcome is scored.
	Status bkt.Status
}

// LoadPracticeAttempts returns, by pupil ID, the attempts at the questions that were issued in periods, in the order issued
// and made. It omits lessons, assessments, paper quizzes, voided study sessions, corrupt rows, and what follows the departure
// of one of members. It makes one query.
func (tx *Tx) LoadPracticeAttempts(periods PeriodsByPupil, members []Pupil) (map[int64][]PracticeAttempt, error) {
	var periodArgs []any
	for pupilID, pupilPeriods := range periods {
		for _, period := range mergeTimeRanges(pupilPeriods) {
			periodArgs = append(periodArgs, pupilID, period.From.UTC(), period.Until.UTC())
		}
	}
	// The first row gives PostgreSQL the types of the columns, and CROSS JOIN makes SQLite start from the list.
	periodValues := gorm.Expr("VALUES (CAST(0 AS BIGINT), CAST(NULL AS TIMESTAMPTZ), CAST(NULL AS TIMESTAMPTZ))"+strings.Repeat(", (?, ?, ?)", len(periodArgs)/3), periodArgs...)
	query := tx.db.Raw(`SELECT questions.pupil_id, questions.id, skill_id, purpose, outcome, stage, status, issued_at, made_at, try, action
		FROM (?) AS requested CROSS JOIN questions CROSS JOIN sittings CROSS JOIN attempts
		WHERE questions.pupil_id = requested.column1 AND issued_at >= requested.column2 AND issued_at < requested.column3 AND `+isNotLessonSQL+` AND ?
		AND sittings.id = sitting_id AND kind = ? AND NOT voided AND question_id = questions.id`,
		periodValues, buildAnswerFilter(members), StudySessionPractice)
	attemptsByPupil := make(map[int64][]PracticeAttempt, len(periods))
	var a PracticeAttempt
	err := forEachScannableRow(query, func() { attemptsByPupil[a.PupilID] = append(attemptsByPupil[a.PupilID], a) },
		&a.PupilID, &a.QuestionID, (*string)(&a.SkillID), (*string)(&a.Purpose), (*string)(&a.Outcome), (*string)(&a.Stage), (*int)(&a.Status),
		&a.IssuedAt, &a.MadeAt, &a.AttemptNumber, (*string)(&a.Action))
	// SQLite returns this order already, but would sort again for an ORDER BY.
	for _, attempts := range attemptsByPupil {
		slices.SortFunc(attempts, func(a, b PracticeAttempt) int {
			return cmp.Or(a.IssuedAt.Compare(b.IssuedAt), cmp.Compare(a.QuestionID, b.QuestionID), cmp.Compare(a.AttemptNumber, b.AttemptNumber))
		})
	}
	return attemptsByPupil, err
}

// ListSkillTransitions lists the status transitions of pupilIDs on skills, oldest first. The caller authorises access.
func (tx *Tx) ListSkillTransitions(pupilIDs []int64, skills []item.SkillID) ([]StatusTransition, error) {
	return listRows[StatusTransition](tx.db.Where("pupil_id IN ? AND skill_id IN ?", pupilIDs, skills).Order("changed_at, question_id"))
}
