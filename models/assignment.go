package models

import (
	"cmp"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/calendar"
	"foothold/internal/curriculum/item"
)

const (
	// MaxOverdueDays is how long an assignment stays in practice after its due date, so that an absent pupil can
	// complete it.
	MaxOverdueDays = 7
	// MaxAssignedSkills is the maximum number of skills in one assignment.
	MaxAssignedSkills = 20
	// MaxPendingAssignments is how many of a class's assignments may be due today or later: 25 a week for a school year.
	MaxPendingAssignments = 1000
	// maxPlannedYears is how far ahead an assignment may be due, which allows for planning all of next year.
	maxPlannedYears = 2
)

// Assignment is skills assigned to a group, to one pupil or, with GroupID and PupilID nil, to a whole class. It belongs
// to the class: it applies to a pupil who joins, and not to one who has left.
type Assignment struct {
	ID      int64          `gorm:"column:id"`
	ClassID int64          `gorm:"column:class_id"`
	GroupID *int64         `gorm:"column:group_id"`
	PupilID *int64         `gorm:"column:pupil_id"`
	Skills  []item.SkillID `gorm:"column:skills;serializer:json"`
	// ReleaseOn and DueOn are days in the school's time zone, as time.DateOnly. Only staff see it before ReleaseOn.
	ReleaseOn string `gorm:"column:release_on"`
	DueOn     string `gorm:"column:due_on"`
	// IsReplacement is set on a group's or a pupil's work that they do in place of the class's. See ReplacesAssignment.
	IsReplacement bool       `gorm:"column:instead"`
	CreatedAt     time.Time  `gorm:"column:created_at"`
	RemovedAt     *time.Time `gorm:"column:removed_at"` // set by RemoveAssignment
	// IsPrefilled is set on work that a sequence or a copy added, until a teacher edits it.
	IsPrefilled bool `gorm:"column:prefilled"`
	// LastQuestionID is the highest question ID at CreatedAt. It orders the questions of that second.
	LastQuestionID int64 `gorm:"column:last_question_id"`
}

// DueDate returns DueOn at midnight UTC. It is for formatting the date and is not an instant.
func (a Assignment) DueDate() time.Time {
	day, _ := time.Parse(time.DateOnly, a.DueOn) // validated when it was saved
	return day
}

// ReleaseDate is DueDate for ReleaseOn.
func (a Assignment) ReleaseDate() time.Time {
	day, _ := time.Parse(time.DateOnly, a.ReleaseOn)
	return day
}

// CountDaysUntilDue returns 0 on the due date and a negative count after it. now must be in the school's time zone.
func (a Assignment) CountDaysUntilDue(now time.Time) int {
	return calendar.CountDays(calendar.ToDay(now), a.DueDate())
}

// IsReleased reports whether ReleaseOn has begun. now must be in the school's time zone.
func (a Assignment) IsReleased(now time.Time) bool { return a.ReleaseOn <= now.Format(time.DateOnly) }

// HasEnded reports whether the assignment is more than MaxOverdueDays overdue, and so out of practice. now must be in
// the school's time zone.
func (a Assignment) HasEnded(now time.Time) bool { return a.CountDaysUntilDue(now) < -MaxOverdueDays }

// IsForClass reports whether the assignment is for the whole class.
func (a Assignment) IsForClass() bool { return a.GroupID == nil && a.PupilID == nil }

// ComputeOpenPeriod returns the period whose questions are the assignment's results: from its release, or its creation
// if that is later, until HasEnded. location is the school's.
func (a Assignment) ComputeOpenPeriod(location *time.Location) TimeRange {
	period := ComputeDayRange(a.ReleaseDate(), a.DueDate().AddDate(0, 0, MaxOverdueDays), location)
	if createdAt := a.CreatedAt.Truncate(time.Second); createdAt.After(period.From) {
		period.From = createdAt.In(location)
	}
	return period
}

// ReplacesAssignment reports whether the assignees of a do it in place of other, an assignment of the same class. A replacement
// that is not removed replaces the whole class's work that is released in its week, Monday to Sunday, or due on its due day.
func (a Assignment) ReplacesAssignment(other Assignment) bool {
	return a.IsReplacement && a.RemovedAt == nil && other.IsForClass() &&
		(a.DueOn == other.DueOn || calendar.GetMonday(a.ReleaseDate()).Equal(calendar.GetMonday(other.ReleaseDate())))
}

// ValidateDays returns ErrInvalid, for the field "release" or "due", unless DueOn is from today to maxPlannedYears ahead,
// and ReleaseOn is no later. now must be in the school's time zone.
func (a Assignment) ValidateDays(now time.Time) error {
	_, releaseErr := time.Parse(time.DateOnly, a.ReleaseOn)
	switch _, dueErr := time.Parse(time.DateOnly, a.DueOn); {
	case dueErr != nil || a.DueOn > now.AddDate(maxPlannedYears, 0, 0).Format(time.DateOnly):
		return apperror.Invalid("due", "Choose a due day within %d years.", maxPlannedYears)
	case a.DueOn < now.Format(time.DateOnly):
		return apperror.Invalid("due", "Choose today or a later day.")
	case releaseErr != nil:
		return apperror.Invalid("release", "Choose the day on which the work opens.")
	case a.DueOn < a.ReleaseOn:
		return apperror.Invalid("due", "The work opens on %s, so it cannot be due before then.", a.ReleaseDate().Format("2 January 2006"))
	}
	return nil
}

// CreateAssignment inserts assignment, or saves it again if it has an ID. An empty ReleaseOn is today. If it duplicates a
// stored assignment, it is replaced by that one, which takes its IsReplacement. now must be in the school's time zone.
func (tx *Tx) CreateAssignment(assignment *Assignment, now time.Time) error {
	if err := tx.LockRoster(); err != nil {
		return err
	}
	today := now.Format(time.DateOnly)
	assignment.ReleaseOn = cmp.Or(assignment.ReleaseOn, min(today, assignment.DueOn))
	assignment.IsReplacement = assignment.IsReplacement && !assignment.IsForClass()
	dueTogether, errDue := listRows[Assignment](tx.db.Where("class_id = ? AND due_on = ? AND removed_at IS NULL", assignment.ClassID, assignment.DueOn))
	pendingCount, errCount := countRows(tx.db.Model(&Assignment{}).Where("class_id = ? AND due_on >= ? AND removed_at IS NULL", assignment.ClassID, today))
	if err := cmp.Or(errDue, errCount); err != nil {
		return err
	}
	if index := slices.IndexFunc(dueTogether, func(other Assignment) bool { return assignment.isDuplicateOf(other, today) }); index >= 0 {
		dueTogether[index].IsReplacement = assignment.IsReplacement
		*assignment = dueTogether[index]
	} else if pendingCount >= MaxPendingAssignments {
		return apperror.Conflict("", "A class can have up to %d pieces of work waiting. Remove one first.", MaxPendingAssignments)
	} else if assignment.ID == 0 {
		if err := scanRow(tx.db.Model(&Question{}).Select("coalesce(max(id), 0)"), &assignment.LastQuestionID); err != nil {
			return err
		}
	}
	return tx.db.Save(assignment).Error
}

// isDuplicateOf treats all release days up to today as the same.
func (a Assignment) isDuplicateOf(other Assignment, today string) bool {
	return a.DueOn == other.DueOn && max(a.ReleaseOn, today) == max(other.ReleaseOn, today) &&
		slices.Equal(a.Skills, other.Skills) && a.FormatAssigneeKey() == other.FormatAssigneeKey()
}

// GetAssignment returns an assignment, even a removed one. The caller authorises access to its class.
func (tx *Tx) GetAssignment(id int64) (Assignment, error) {
	return getRow[Assignment](tx.db.Where("id = ?", id))
}

// GetClassAssignment is GetAssignment for one of the assignments of classID.
func (tx *Tx) GetClassAssignment(classID, id int64) (Assignment, error) {
	return getRow[Assignment](tx.db.Where("id = ? AND class_id = ?", id, classID))
}

// ListAssignments lists the assignments of a class that actor teaches that are due on or after from, soonest first. It
// includes removed and unreleased ones.
func (tx *Tx) ListAssignments(actor Actor, classID int64, from time.Time) ([]Assignment, error) {
	return listRows[Assignment](tx.db.Where("class_id = ? AND due_on >= ?", classID, from.Format(time.DateOnly)).
		Where("class_id IN (?)", tx.selectClasses(actor).Select("classes.id")).Order("due_on, id"))
}

// ListReplacements lists the assignments of classID that may replace one that is released on or after from.
func (tx *Tx) ListReplacements(classID int64, from time.Time) ([]Assignment, error) {
	return listRows[Assignment](tx.db.Where("class_id = ? AND due_on >= ? AND instead AND removed_at IS NULL",
		classID, calendar.GetMonday(from).Format(time.DateOnly)).Order("due_on, id"))
}

// RescheduleAssignment validates and sets the days of one of a class's assignments. An empty releaseOn keeps the stored
// one. Another releaseOn starts the work again, so it deletes the completions. now must be in the school's time zone.
func (tx *Tx) RescheduleAssignment(classID, id int64, releaseOn, dueOn string, now time.Time) error {
	stored, err := getRow[Assignment](tx.db.Where("id = ? AND class_id = ? AND removed_at IS NULL", id, classID))
	if err != nil {
		return err
	}
	moved := Assignment{ID: id, ReleaseOn: cmp.Or(releaseOn, stored.ReleaseOn), DueOn: dueOn}
	if err := moved.ValidateDays(now); err != nil {
		return err
	}
	if moved.ReleaseOn != stored.ReleaseOn {
		if moved.ReleaseOn < now.Format(time.DateOnly) {
			return apperror.Invalid("release", "Choose today or a later day for the work to open.")
		}
		if err := tx.DeleteAssignmentCompletions(id); err != nil {
			return err
		}
	}
	return tx.db.Model(&moved).Select("release_on", "due_on").Updates(moved).Error
}

// RemoveAssignment soft-deletes one of a class's assignments until RestoreAssignment. Pupils' answers are kept.
func (tx *Tx) RemoveAssignment(classID, id int64) error {
	return requireAffectedRow(tx.db.Model(&Assignment{}).Where("id = ? AND class_id = ?", id, classID).Update("removed_at", tx.now()))
}

// RestoreAssignment undoes RemoveAssignment, keeping the assignment's progress. now must be in the school's time zone.
func (tx *Tx) RestoreAssignment(classID, id int64, now time.Time) error {
	assignment, err := tx.GetClassAssignment(classID, id)
	if err != nil {
		return err
	}
	assignment.RemovedAt = nil
	return tx.CreateAssignment(&assignment, now)
}
