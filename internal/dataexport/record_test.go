package dataexport

import (
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/reportcomment"
	"foothold/mastery/reteach"
	"foothold/models"
	"foothold/models/database"
	"foothold/views/document"
)

// pupilTablesSQL lists the tables that have a pupil id column, and those that refer transitively to one that does.
const pupilTablesSQL = `WITH RECURSIVE pupil_tables(name) AS (
		SELECT 'pupils'
		UNION SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name LIKE '%pupil_id'
		UNION SELECT t.name FROM pupil_tables, sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k."table" = pupil_tables.name
	) SELECT group_concat(name, ' ') FROM pupil_tables`

func TestEveryPupilTableIsExportedOrOmitted(t *testing.T) {
	dir := t.TempDir()
	testfixture.Open(t, database.Options{Dir: dir})
	db, err := sql.Open("sqlite", filepath.Join(dir, database.FileName))
	testfixture.Must(t, err)
	defer db.Close()
	var tableNames string
	testfixture.Must(t, db.QueryRowContext(t.Context(), pupilTablesSQL).Scan(&tableNames))

	var coveredTables []string
	for _, s := range listSections() {
		coveredTables = append(coveredTables, s.sourceTables...)
	}
	for _, omitted := range omissions {
		coveredTables = append(coveredTables, omitted.sourceTables...)
	}
	tables := strings.Fields(tableNames)
	for _, table := range tables {
		if !slices.Contains(coveredTables, table) {
			t.Errorf("table %s has pupil data: add it to listSections, or to omissions with a reason", table)
		}
	}
	for _, table := range coveredTables {
		if !slices.Contains(tables, table) {
			t.Errorf("table %s is listed, but has no pupil data", table)
		}
	}
}

func buildRecord(t testing.TB, school *testfixture.School) document.Record {
	t.Helper()
	record, err := Build(t.Context(), school.NewEngine(), school.Store.Read(t.Context()), school.Admin.Actor(), school.Pupil)
	testfixture.Must(t, err)
	return record
}

func TestEverySectionHasRowsMatchingItsColumns(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteDrill(t, school.Pupil, testfixture.RecallCorrectly)
	pupil, now, skills := school.Pupil, school.Clock.Now(), curriculum.Builtin().Skills()
	assessment := models.Assessment{ClassID: pupil.ClassID, RoundOpenTimes: []time.Time{now}, EndsAt: now.Add(time.Hour)}
	questions := school.CompleteTasks(t, pupil, skills[0].ID, 10, testfixture.AnswerCorrectly)
	school.Write(t, func(tx *models.Tx) error {
		_, err := tx.CreateLoginSession(pupil.Actor(), "iPad", time.Hour)
		return errors.Join(err, tx.SaveAssessment(&assessment),
			tx.CreatePaperQuiz(&models.PaperQuiz{ClassID: pupil.ClassID, Title: "Quiz"}, []models.PaperSheet{{PupilID: pupil.ID, Answers: []string{"7"}}}),
			tx.CreateAssignment(&models.Assignment{ClassID: pupil.ClassID, Skills: []item.SkillID{skills[0].ID}, DueOn: "2026-03-06"}, now),
			tx.SaveReportComments([]models.ReportComment{{PupilID: pupil.ID, PeriodID: "2026-1", Sentences: reportcomment.Comment{{Text: "Well done."}}}}),
			tx.LinkPupilIdentity(models.PupilIdentity{Issuer: "issuer", Subject: "subject", PupilID: pupil.ID}),
			tx.CreateChatMessage(&models.ChatMessage{PupilID: pupil.ID, QuestionID: questions[0].ID, Position: 1, Message: "why?"}))
	})
	_, err := reteach.NewService(school.NewEngine()).RecordReteach(t.Context(), school.Teacher.Actor(), school.Class,
		reteach.Input{Misconception: buggyrules.LongerIsLarger, PupilIDs: []int64{pupil.ID}, Now: now})
	testfixture.Must(t, err)
	school.AnswerAssessment(t, pupil, assessment.ID, 4, func(q item.Question) string { return q.BuggyAnswers[0].Answer })
	school.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.MovePupil(models.NewOperatorActor(), pupil, school.OtherClass), tx.MovePupil(models.NewOperatorActor(), pupil, school.Class))
	})

	school.Write(t, func(tx *models.Tx) error {
		return errors.Join(tx.SaveLTIPlatform(&models.LTIPlatform{Name: "Moodle", DeploymentIDs: []string{"1"}}),
			tx.CreateLTICourse(&models.LTICourse{PlatformID: 1, ClassID: pupil.ClassID}), tx.SaveLTIActivity(models.LTIActivity{CourseID: 1, AssignmentID: 1}),
			tx.SaveLTIScores([]models.LTIScore{{ActivityID: 1, PupilID: pupil.ID}}))
	})

	record := buildRecord(t, school)
	for _, s := range listSections() {
		index := slices.IndexFunc(record.Tables, func(table document.RecordTable) bool { return table.Title == s.title })
		if index < 0 {
			t.Errorf("section %q has no rows", s.title)
			continue
		}
		for _, row := range record.Tables[index].Rows {
			if len(row) != len(s.columns) {
				t.Errorf("section %q: row = %q, expected a cell for each of %q", s.title, row, s.columns)
			}
		}
	}
}

func TestOpenQuestionKeyIsRedacted(t *testing.T) {
	school := testfixture.New(t)
	completed := school.CompleteTasks(t, school.Pupil, "", 1, testfixture.AnswerCorrectly)[0]
	_, err := school.NewEngine().IssueNextQuestion(t.Context(), school.Pupil.ID, completed.StudySessionID)
	testfixture.Must(t, err)
	var keys []string
	for _, table := range buildRecord(t, school).Tables {
		if column := slices.Index(table.Columns, "Right answer"); column >= 0 {
			for _, row := range table.Rows {
				keys = append(keys, row[column])
			}
		}
	}
	if expected := []string{completed.Task.Question.Key, "(still open)"}; !slices.Equal(keys, expected) {
		t.Errorf("keys = %q, expected %q", keys, expected)
	}
}
