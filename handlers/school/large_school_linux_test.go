package school_test

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/testfixture"
	"foothold/models"
	"foothold/models/database"
)

const (
	// simulatedPupilCount pupils are simulated, and each other pupil is a copy of one of them.
	simulatedPupilCount = 10
	// historyLength gives over 1,000 scored answers a pupil, since some tasks are not scored.
	historyLength  = 1100
	classSize      = 25
	retaughtCount  = 5 // in each class
	reteachAgeDays = 10
	// copyIDOffset separates the row IDs of consecutive copies. It exceeds every ID of the simulated rows.
	copyIDOffset = 100_000
)

// newBenchmarkClock returns a clock at a Friday in term.
func newBenchmarkClock() *testfixture.Clock {
	clock := testfixture.NewClock()
	clock.Advance(4 * handlertest.Day)
	return clock
}

// buildLargeSchool adds pupilCount pupils of Years 3 to 7 to a new school at options, and an open reteach to each class.
func buildLargeSchool(b *testing.B, options database.Options, pupilCount int) {
	school := testfixture.NewAt(b, options)
	school.Clock.Advance(newBenchmarkClock().Now().Sub(school.Clock.Now()))
	const yearCount = 5
	classes, pupils := make([]models.Class, pupilCount/classSize), make([]models.Pupil, pupilCount)
	school.Write(b, func(tx *models.Tx) (err error) {
		for i := range classes {
			classes[i].Name = fmt.Sprint("Class ", i+1)
			err = errors.Join(err, tx.CreateClass(&classes[i]))
		}
		for i := range pupils {
			pupils[i] = models.Pupil{GivenName: fmt.Sprint("Pupil", i), FamilyName: "Walker", Year: 3 + i%yearCount, ClassID: classes[i/classSize].ID}
		}
		return errors.Join(err, tx.CreatePupils(pupils))
	})
	testfixture.SeedHistory(b, school.NewEngine(), pupils[:simulatedPupilCount], historyLength)
	taughtAt := school.Clock.Now().AddDate(0, 0, -reteachAgeDays)
	school.Write(b, func(tx *models.Tx) (err error) {
		for i, class := range classes {
			reteach := models.Reteach{
				ClassID: class.ID, MisconceptionID: buggyrules.LongerIsLarger, TaughtOn: taughtAt.Format(time.DateOnly), TaughtAt: taughtAt, EndsAt: taughtAt.AddDate(0, 1, 0),
			}
			errCreate := tx.GetOrCreateReteach(&reteach)
			_, errAdd := tx.AddReteachPupils(reteach.ID, models.ListPupilIDs(pupils[i*classSize:][:retaughtCount]))
			err = errors.Join(err, errCreate, errAdd)
		}
		return err
	})
	db := testfixture.OpenSQL(b, options)
	defer db.Close()
	for _, table := range []string{"sittings", "questions", "attempts", "learners", "sightings", "milestones", "working_levels"} {
		statement := buildCopyStatement(b, db, table, pupils[simulatedPupilCount-1].ID)
		for copyIndex := 1; copyIndex < pupilCount/simulatedPupilCount; copyIndex++ {
			_, err := db.ExecContext(b.Context(), statement, copyIndex)
			testfixture.Must(b, err)
		}
	}
}

// buildCopyStatement returns an INSERT that copies the simulated rows of table to the pupils of the copy index $1. To build
// quickly, it omits repeated attempts, and keeps a question's task only if a follow-up may read that.
func buildCopyStatement(b *testing.B, db *sql.DB, table string, lastSimulatedPupilID int64) string {
	rows, err := db.QueryContext(b.Context(), "SELECT * FROM "+table+" LIMIT 0")
	testfixture.Must(b, err)
	columns, err := rows.Columns()
	testfixture.Must(b, errors.Join(err, rows.Err(), rows.Close()))
	columns = slices.DeleteFunc(columns, func(column string) bool { return column == "reached_at" }) // it is generated
	condition := fmt.Sprint("pupil_id <= ", lastSimulatedPupilID)
	for i, column := range columns {
		switch column {
		case "id":
			condition = fmt.Sprint("id < ", copyIDOffset)
			fallthrough
		case "sitting_id", "question_id":
			columns[i] = fmt.Sprint(column, " + $1 * ", copyIDOffset)
		case "pupil_id":
			columns[i] = fmt.Sprint(column, " + $1 * ", simulatedPupilCount)
		case "try":
			condition += " AND try = 1"
		case "task", "details":
			columns[i] = fmt.Sprintf("CASE WHEN issued_at > %d AND pupil_id + $1 * %d IN (SELECT pupil_id FROM reteach_pupils) THEN %s ELSE '' END",
				newBenchmarkClock().Now().AddDate(0, 0, -reteachAgeDays-1).UnixMicro(), simulatedPupilCount, column)
		}
	}
	return "INSERT INTO " + table + " SELECT " + strings.Join(columns, ", ") + " FROM " + table + " WHERE " + condition
}
