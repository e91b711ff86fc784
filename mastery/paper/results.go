package paper

import (
	"context"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/likelyworking"
	"foothold/mastery/assessment"
	"foothold/mastery/diagnosis"
	"foothold/mastery/progress"
	"foothold/models"
)

// Results are the marks and diagnoses of a quiz's drafts, each from that sheet alone.
type Results struct {
	Quiz
	// Rows has the sheets with answers, and those that are counted without any.
	Rows []ResultRow
	// QuestionScores is parallel to Questions.
	QuestionScores []Score
	Groups         []progress.MisconceptionGroup
}

// ResultRow is the result of one sheet.
type ResultRow struct {
	Sheet
	Cells []MarkedCell
	// Diagnosis is of the scored cells.
	Diagnosis assessment.Result
	// Analyses maps the index of each Incorrect cell to its explanation. It is nil for those beyond maxAnalysisCount.
	Analyses map[int]*likelyworking.Analysis
	// CanRecord is Quiz.CanRecord.
	CanRecord bool
}

// LoadResults is LoadQuiz, with its drafts marked and diagnosed. The answers of firstPupilID, which may be 0, are explained
// before the others.
func (s *Service) LoadResults(ctx context.Context, teacher models.Actor, classID, quizID, firstPupilID int64) (Results, error) {
	quiz, err := s.LoadQuiz(ctx, teacher, classID, quizID)
	if err != nil {
		return Results{}, err
	}
	quiz.applyPatternRules()
	results := Results{Quiz: quiz, QuestionScores: make([]Score, len(quiz.Questions))}
	var pupils []models.Pupil
	var observations [][]diagnosis.AnswerObservation
	for _, sheet := range quiz.Sheets {
		if !sheet.HasAnswers() && !sheet.IsCounted() {
			continue
		}
		row := ResultRow{Sheet: sheet, Cells: sheet.MarkCells(), CanRecord: quiz.CanRecord(sheet)}
		var scored []diagnosis.AnswerObservation
		for i, cell := range row.Cells {
			if cell.Mark.IsScored() {
				scored = append(scored, diagnosis.AnswerObservation{Question: cell.Question, SubmittedAnswer: cell.SubmittedAnswer})
			}
			if !quiz.IsIndividual() {
				results.QuestionScores[i].add(cell.Mark)
			}
		}
		results.Rows, pupils, observations = append(results.Rows, row), append(pupils, sheet.Pupil), append(observations, scored)
	}
	diagnoses := assessment.DiagnoseSheets(quiz.Domain, pupils, observations)
	for i := range diagnoses {
		results.Rows[i].Diagnosis = diagnoses[i]
	}
	results.Groups = assessment.GroupByMisconception(diagnoses)
	results.explainAnswers(firstPupilID)
	return results, nil
}

// applyPatternRules gives each question the answers that teachers have named, as recording does.
func (q Quiz) applyPatternRules() {
	apply := func(questions []item.Question) {
		for i := range questions {
			questions[i] = q.Domain.SkillGraph.ApplyPatternRules(questions[i])
		}
	}
	apply(q.Questions)
	for _, sheet := range q.Sheets {
		apply(sheet.Questions)
	}
}

// maxAnalysisCount bounds the distinct incorrect answers that one page explains. It exceeds MaxQuestionCount.
const maxAnalysisCount = 300

// explainAnswers sets the Analyses of each row, starting with that of firstPupilID.
func (r Results) explainAnswers(firstPupilID int64) {
	cache := map[diagnosis.AnswerObservation]*likelyworking.Analysis{}
	start := max(0, slices.IndexFunc(r.Rows, func(row ResultRow) bool { return row.PupilID == firstPupilID }))
	for offset := range r.Rows {
		row := &r.Rows[(start+offset)%len(r.Rows)]
		row.Analyses = map[int]*likelyworking.Analysis{}
		for i, cell := range row.Cells {
			key := diagnosis.AnswerObservation{Question: cell.Question, SubmittedAnswer: cell.SubmittedAnswer}
			if cell.Mark == Incorrect && cache[key] == nil && len(cache) < maxAnalysisCount {
				cache[key] = new(likelyworking.Analyze(r.Domain.SkillGraph, likelyworking.Attempt{Question: *cell.Question, SubmittedAnswer: cell.SubmittedAnswer}))
			}
			if cell.Mark == Incorrect {
				row.Analyses[i] = cache[key]
			}
		}
	}
}
