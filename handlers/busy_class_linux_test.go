package handlers_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"foothold/handlers/handlertest"
	"foothold/internal/calendar"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/internal/demo/history"
	"foothold/internal/testfixture"
	"foothold/mastery/facts"
	"foothold/mastery/homework"
	"foothold/mastery/paper"
	"foothold/mastery/reteach"
	"foothold/mastery/rewards"
	"foothold/models"
)

var keptDirectory = flag.String("keep", "", "directory in which the benchmarks' SQLite schools are built once and then reused")

const (
	skillsPerWeek  = 3
	reteachAgeDays = 20
	quizSumCount   = 20
)

// openBusyClass returns a server over a school whose class has used every feature. A kept school is never modified.
func openBusyClass(b *testing.B, size benchmarkSize) *handlertest.App {
	options, kept := testfixture.NewDatabaseOptions(b), filepath.Join(*keptDirectory, size.String())
	if _, err := os.Stat(kept); *keptDirectory != "" && err == nil {
		testfixture.Must(b, os.CopyFS(options.Dir, os.DirFS(kept)))
		a := handlertest.NewAppWithSchool(b, testfixture.OpenAt(b, options))
		testfixture.Must(b, a.Options.Engine.ReplayStaleLearners(b.Context())) // in case an earlier build kept it
		return a
	}
	a := handlertest.NewAppWithSchool(b, testfixture.NewAt(b, options))
	seedBusyClass(a, size)
	if *keptDirectory != "" {
		testfixture.Must(b, os.CopyFS(kept, os.DirFS(options.Dir))) // nothing is writing, and the copy includes the WAL
	}
	return a
}

// seedBusyClass fills the class of a to size. Each pupil has had weekly work, three rounds of the decimal study, a paper quiz
// and a full history of drills, and is practising now. Every third has had a reteach.
func seedBusyClass(a *handlertest.App, size benchmarkSize) {
	now := a.GetSchoolNow()
	pupils := append(a.AddPupils(a.T, size.pupilCount-2, func(i int) models.Pupil {
		return models.Pupil{GivenName: fmt.Sprintf("Sim%02d", i+1), FamilyName: "Walker", Year: a.Class.Year}
	}), a.Pupil, a.Classmate)
	sessions := append(testfixture.ListDailySessions(now, size.answerCount), history.SimulatedSession{StartedAt: now.Add(-10 * time.Minute)})
	assignWeeklyWork(a, sessions)
	assessment := models.Assessment{ClassID: a.Class.ID, EndsAt: now.Add(-time.Hour).UTC()}
	for round := range models.AssessmentRoundCount {
		opensAt := now.AddDate(0, 0, 7*round-17).Add(time.Hour).UTC()
		assessment.RoundOpenTimes = append(assessment.RoundOpenTimes, opensAt)
		sessions = append(sessions, history.SimulatedSession{StartedAt: opensAt, Assessment: &assessment, FormOrder: testforms.ListSetOrders()[0]})
	}
	a.Write(a.T, func(tx *models.Tx) error { return tx.SaveAssessment(&assessment) })
	slices.SortFunc(sessions, func(a, b history.SimulatedSession) int { return a.StartedAt.Compare(b.StartedAt) })
	seedDrillHistories(a, pupils)
	testfixture.SeedSessions(a.T, a.Options.Engine, pupils, sessions)

	storeCompletions(a, pupils, sessions[0].StartedAt)
	recordSumsQuiz(a, pupils)
	testfixture.Must(a.T, a.Options.Engine.ReplayStaleLearners(a.T.Context())) // recording replays only part of a large class
	input := reteach.Input{Misconception: buggyrules.LongerIsLarger, Now: now.AddDate(0, 0, -reteachAgeDays)}
	for group := range slices.Chunk(pupils, 3) {
		input.PupilIDs = append(input.PupilIDs, group[0].ID)
	}
	input.PupilIDs = append(input.PupilIDs, a.Pupil.ID)
	_, err := reteach.NewService(a.Options.Engine).RecordReteach(a.T.Context(), a.Teacher.Actor(), a.Class, input)
	testfixture.Must(a.T, err)
	testfixture.Must(a.T, rewards.CacheEffort(a.T.Context(), a.Store))
}

// assignWeeklyWork creates an assignment for each week of sessions, and sets their Assigned.
func assignWeeklyWork(a *handlertest.App, sessions []history.SimulatedSession) {
	var skillIDs []item.SkillID
	for _, skill := range curriculum.Builtin().Skills() {
		if skill.Year == a.Class.Year {
			skillIDs = append(skillIDs, skill.ID)
		}
	}
	weeks, assignedByMonday := slices.Collect(slices.Chunk(skillIDs, skillsPerWeek)), map[time.Time][]item.SkillID{}
	for i, session := range sessions {
		monday := calendar.GetMonday(session.StartedAt)
		if assignedByMonday[monday] == nil {
			assignedByMonday[monday] = a.CreateAssignment(models.Assignment{
				CreatedAt: monday.AddDate(0, 0, -1), ReleaseOn: monday.Format(time.DateOnly), DueOn: monday.AddDate(0, 0, calendar.DaysToFriday).Format(time.DateOnly),
			}, weeks[len(assignedByMonday)%len(weeks)]...).Skills
		}
		sessions[i].Assigned = assignedByMonday[monday]
	}
}

// storeCompletions stores the completions since from, as live practice would have.
func storeCompletions(a *handlertest.App, pupils []models.Pupil, from time.Time) {
	now := a.GetSchoolNow()
	workByPupil, err := homework.ListWorkSetBetween(a.Store.Read(a.T.Context()), curriculum.Builtin(), models.ListPupilIDs(pupils), calendar.ToDay(from), calendar.ToDay(now), now)
	testfixture.Must(a.T, err)
	for pupilID, work := range workByPupil {
		a.Write(a.T, func(tx *models.Tx) error {
			return tx.CreateAssignmentCompletions(homework.ListCompletions(pupilID, work))
		})
	}
}

// seedDrillHistories gives each of pupils a number facts history of the maximum size.
func seedDrillHistories(a *handlertest.App, pupils []models.Pupil) {
	var drills facts.History
	for round := range 8 {
		for index, fact := range facts.ListFacts(facts.Operations...) {
			drills = drills.Add(fact, facts.Observation{At: a.Clock.Now().AddDate(0, 0, round-8), IsCorrect: index%10 > 0, Recall: 3 * time.Second})
		}
	}
	for _, pupil := range pupils {
		a.Write(a.T, func(tx *models.Tx) error { return tx.AppendFactAnswers(pupil.ID, drills) })
	}
}

// recordSumsQuiz records a paper quiz of yesterday, with a third of its answers incorrect.
func recordSumsQuiz(a *handlertest.App, pupils []models.Pupil) {
	sums, edits := make([]string, quizSumCount), make([]paper.SheetEdit, len(pupils))
	for index := range sums {
		sums[index] = fmt.Sprint(23+index, "x", 7)
		for i, pupil := range pupils {
			edits[i].PupilID, edits[i].Cells = pupil.ID, append(edits[i].Cells, fmt.Sprint((23+index)*7+max(0, (i+index)%15-9)*7))
		}
	}
	a.RecordPaperQuiz(a.T, a.CreatePaperQuiz(a.T, strings.Join(sums, "\n"), edits...), 1, pupils...)
}

// buildBusyParams returns the path parameters of the rows that seedBusyClass created.
func buildBusyParams(a *handlertest.App) handlertest.Fields {
	tx := a.Store.Read(a.T.Context())
	assignments, err := tx.ListAssignments(a.Teacher.Actor(), a.Class.ID, a.Clock.Now().AddDate(0, 0, -7))
	testfixture.Must(a.T, err)
	// The assessment, the quiz and the reteach are the first rows of their tables.
	return handlertest.Fields{"check": "1", "quiz": "1", "reteach": "1", "assignment": fmt.Sprint(assignments[0].ID)}
}

// deleteEndedWork deletes the class's ended assignments, so that the sequence has skills left to set.
func deleteEndedWork(a *handlertest.App) {
	now := a.GetSchoolNow()
	a.Write(a.T, func(tx *models.Tx) error {
		assignments, err := tx.ListAssignments(a.Teacher.Actor(), a.Class.ID, now.AddDate(-10, 0, 0))
		var endedIDs []int64
		for _, assignment := range assignments {
			if assignment.HasEnded(now) {
				endedIDs = append(endedIDs, assignment.ID)
			}
		}
		return errors.Join(err, tx.DeleteAssignments(a.Class.ID, endedIDs))
	})
}
