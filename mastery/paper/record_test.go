package paper_test

import (
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"gotest.tools/v3/assert"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/testfixture"
	"foothold/mastery/learner"
	"foothold/mastery/paper"
	"foothold/mastery/rewards"
	"foothold/models"
)

const subtractionSums = "81-38\n72-45\n93-57\n64-29"

var buggyCells, correctCells = []string{"57", "33", "44", "45"}, []string{"43", "27", "36", "35"}

// derivedState is what a pupil's answers lead to, without the IDs of their rows.
type derivedState struct {
	Learner     testfixture.StoredLearnerState
	Transitions []models.StatusTransition
	Levels      []models.WorkingLevelEntry
	MatchCount  int
}

func loadDerivedState(t *testing.T, school *testfixture.School) derivedState {
	t.Helper()
	record, err := school.Store.Read(t.Context()).LoadPupilRecord(school.Pupil)
	assert.NilError(t, err)
	for i := range record.StatusTransitions {
		record.StatusTransitions[i].QuestionID = 0
	}
	for i := range record.WorkingLevels {
		record.WorkingLevels[i].QuestionID = 0
	}
	return derivedState{testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID), record.StatusTransitions, record.WorkingLevels, len(record.MisconceptionMatches)}
}

func saveCells(t *testing.T, school *testfixture.School, quiz models.PaperQuiz, edit paper.SheetEdit) []paper.Conflict {
	t.Helper()
	_, conflicts, err := school.NewPaperService().SaveAnswers(t.Context(), school.Teacher.Actor(), quiz.ClassID, quiz.ID, []paper.SheetEdit{edit})
	assert.NilError(t, err)
	return conflicts
}

func TestVoidingLeavesStateAsIfNeverRecorded(t *testing.T) {
	school := testfixture.New(t)
	school.CompleteTasks(t, school.Pupil, "subtract-regroup", 12, testfixture.AnswerCorrectly)
	school.Clock.Advance(72 * time.Hour)
	school.CompleteTasks(t, school.Pupil, "subtract-regroup", 2, testfixture.AnswerCorrectly)
	before, service, teacher := loadDerivedState(t, school), school.NewPaperService(), school.Teacher.Actor()
	quiz := school.CreatePaperQuiz(t, subtractionSums, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells})
	assert.DeepEqual(t, loadDerivedState(t, school), before)

	for _, void := range []func() error{
		func() error { return service.VoidSheet(t.Context(), teacher, quiz.ClassID, quiz.ID, school.Pupil.ID) },
		func() error {
			school.Write(t, func(tx *models.Tx) error {
				return tx.MovePupil(models.NewOperatorActor(), school.Pupil, school.OtherClass)
			})
			return service.VoidQuiz(t.Context(), teacher, quiz.ClassID, quiz.ID)
		},
	} {
		assert.Equal(t, school.RecordPaperQuiz(t, quiz, 1, school.Pupil), 1)
		recorded := loadDerivedState(t, school)
		assert.Assert(t, len(recorded.Transitions) > len(before.Transitions) && recorded.MatchCount >= len(buggyCells), "recorded = %+v", recorded)
		assert.NilError(t, void())
		assert.DeepEqual(t, loadDerivedState(t, school), before)
	}
}

func TestLateAndCorrectedRecordingEqualsPromptRecording(t *testing.T) {
	runSchool := func(isLate bool) derivedState {
		school := testfixture.New(t)
		school.Clock.Advance(2 * time.Hour) // noon in the school's time zone
		quiz := school.CreatePaperQuiz(t, subtractionSums, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells})
		// A second quiz stands in for later work, since selection would respond to the first.
		later := school.CreatePaperQuiz(t, "52-17\n91-46\n7x8", paper.SheetEdit{PupilID: school.Pupil.ID, Cells: []string{"35", "45", "56"}})
		if !isLate {
			school.RecordPaperQuiz(t, quiz, 0, school.Pupil)
		}
		school.Clock.Advance(48 * time.Hour)
		school.RecordPaperQuiz(t, later, 0, school.Pupil)
		if isLate {
			saveCells(t, school, quiz, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: correctCells})
			school.RecordPaperQuiz(t, quiz, 2, school.Pupil)
			saveCells(t, school, quiz, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells})
			assert.Equal(t, school.RecordPaperQuiz(t, quiz, 0, school.Pupil), 1)
		}
		assert.Equal(t, school.RecordPaperQuiz(t, quiz, 0, school.Pupil), 0)
		return loadDerivedState(t, school)
	}
	assert.DeepEqual(t, runSchool(true), runSchool(false))
}

func TestQuizTakenBeforePracticeIsAppliedBeforeIt(t *testing.T) {
	school := testfixture.New(t)
	engine := school.NewEngine()
	practised := school.CompleteTasks(t, school.Pupil, "subtract-regroup", 3, testfixture.AnswerCorrectly)
	open, err := engine.IssueNextQuestion(t.Context(), school.Pupil.ID, practised[0].StudySessionID)
	assert.NilError(t, err)
	school.RecordPaperQuiz(t, school.CreatePaperQuiz(t, subtractionSums, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells}), 3, school.Pupil)
	school.RecordPaperQuiz(t, school.CreatePaperQuiz(t, "7x8", paper.SheetEdit{PupilID: school.Pupil.ID, Cells: []string{"56"}}), 0, school.Pupil)

	tx := school.Store.Read(t.Context())
	state := testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID).Skills["subtract-regroup"]
	assert.Equal(t, state.CorrectStreak(), 3)
	assert.Equal(t, state.OpportunityCount, 7)
	firstPage, err := tx.ListSkillAnswers(school.Pupil.ID, "subtract-regroup", 0, 3)
	assert.NilError(t, err)
	assert.Equal(t, firstPage[2].ID, practised[0].ID)
	secondPage, err := tx.ListSkillAnswers(school.Pupil.ID, "subtract-regroup", firstPage[2].ID, 10)
	assert.NilError(t, err)
	assert.Equal(t, len(secondPage), len(buggyCells))
	var purposes []learner.Purpose
	assert.NilError(t, tx.ForEachScoredAnswer(func(a models.ScoredAnswer) error {
		purposes = append(purposes, a.Task.Purpose)
		return nil
	}))
	assert.Equal(t, purposes[0], learner.Paper)

	// The question that was open is still the one whose key is withheld, and can still be answered.
	latest, err := tx.ListLatestPracticeQuestions([]int64{school.Pupil.ID})
	assert.NilError(t, err)
	assert.Assert(t, !latest[0].Tutor.Stage.IsDone())
	assert.Equal(t, school.CompleteTasks(t, school.Pupil, "subtract-regroup", 2, testfixture.AnswerCorrectly)[0].ID, open.QuestionID)
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
}

func TestPaperIsNotPracticeForPlacementPointsOrFacts(t *testing.T) {
	school := testfixture.New(t)
	quiz := school.CreatePaperQuiz(t, "7x8\n6x9\n4x7\n8x6\n3x3\n1/2+0.3", paper.SheetEdit{PupilID: school.Pupil.ID, Cells: []string{"56", "", "?", "absent", "8", "0.8"}},
		paper.SheetEdit{PupilID: school.Classmate.ID, Cells: []string{"56"}, IsAbsent: true})
	assert.Equal(t, school.RecordPaperQuiz(t, quiz, 0, school.Pupil, school.Classmate), 1)

	tx := school.Store.Read(t.Context())
	record, err := tx.LoadPupilRecord(school.Pupil)
	assert.NilError(t, err)
	outcomesByPosition := map[int]learner.Outcome{}
	for _, q := range record.Questions {
		outcomesByPosition[q.Position] = q.Outcome
	}
	assert.DeepEqual(t, outcomesByPosition, map[int]learner.Outcome{1: learner.Correct, 2: learner.HintRequested, 5: learner.Incorrect})
	assert.Equal(t, len(testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID).Facts.Pack()), len(learner.New().Facts.Pack()))
	achievements, err := rewards.LoadAchievements(tx, school.Pupil.ID)
	assert.NilError(t, err)
	assert.Equal(t, achievements[school.Pupil.ID].Totals[rewards.EffortPoints], 0)
	activity, err := school.NewProgressService().LoadClassActivity(t.Context(), school.Teacher.Actor(), school.Class.ID, school.Clock.Now())
	assert.NilError(t, err)
	assert.Equal(t, len(activity.NotStarted), 2)

	assert.Equal(t, school.CompleteTasks(t, school.Pupil, "", 1, testfixture.AnswerCorrectly)[0].Purpose, learner.Placement)
	testfixture.AssertReplayEqualsLive(t, school, school.Pupil)
	school.Write(t, func(tx *models.Tx) error {
		return tx.ErasePupil(school.Admin.Actor(), school.Pupil.ID, school.Pupil.Name())
	})
	sheets, err := tx.ListPaperSheets(quiz.ID)
	assert.NilError(t, err)
	assert.Equal(t, len(sheets), 1)
}

func TestConcurrentRecordingCountsOnce(t *testing.T) {
	school := testfixture.New(t)
	quiz := school.CreatePaperQuiz(t, subtractionSums, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells})
	input := paper.RecordInput{Day: "2026-02-27", PupilIDs: []int64{school.Pupil.ID}, Now: school.Clock.Now()}
	var group errgroup.Group
	for range 3 {
		group.Go(func() error {
			_, err := school.NewPaperService().RecordSheets(t.Context(), school.Teacher.Actor(), quiz.ClassID, quiz.ID, input)
			return err
		})
	}
	assert.NilError(t, group.Wait())
	assert.Equal(t, testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID).Skills["subtract-regroup"].OpportunityCount, len(buggyCells))
}

func TestSupersededSessionCannotBeRestored(t *testing.T) {
	school := testfixture.New(t)
	quiz := school.CreatePaperQuiz(t, subtractionSums, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells})
	school.RecordPaperQuiz(t, quiz, 0, school.Pupil)
	sheets, err := school.Store.Read(t.Context()).ListPaperSheets(quiz.ID)
	assert.NilError(t, err)
	saveCells(t, school, quiz, paper.SheetEdit{PupilID: school.Pupil.ID, Cells: buggyCells, IsAbsent: true})
	assert.Equal(t, school.RecordPaperQuiz(t, quiz, 0, school.Pupil), 1)
	assert.ErrorIs(t, school.NewEngine().SetSessionVoided(t.Context(), school.Teacher.Actor(), school.Pupil.ID, *sheets[0].StudySessionID, false), apperror.ErrConflict)
	assert.Equal(t, len(testfixture.LoadLearnerState(t, school.Store, school.Pupil.ID).Skills), 0)
}

func TestCorrectedKeyReachesAPrintedCopy(t *testing.T) {
	f := testfixture.NewCustomSkillFixture(t)
	service := f.NewPaperService()
	stored, _, err := service.CreateSkillQuiz(t.Context(), f.Teacher.Actor(), f.Class.ID, paper.SkillQuizInput{SkillIDs: []item.SkillID{"own-1"}, QuestionCount: 1})
	assert.NilError(t, err)
	f.EditQuestions(func(q *item.Question) { q.Key = "98765" })
	quiz, err := service.LoadQuiz(t.Context(), f.Teacher.Actor(), f.Class.ID, stored.ID)
	assert.NilError(t, err)
	assert.Equal(t, quiz.Questions[0].Key, "98765")
}
