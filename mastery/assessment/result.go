package assessment

import (
	"context"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/progress"
	"foothold/models"
)

// Result is one pupil's answers in one round or paper quiz, marked and diagnosed without their other history.
type Result struct {
	Pupil   models.Pupil
	Answers []diagnosis.AnswerObservation
	// MarkedAnswers is parallel to Answers.
	MarkedAnswers []diagnosis.MarkedAnswer
	CorrectCount  int
	// Diagnosed holds the likely misconceptions. Suspected are those matched on two questions that could still be
	// slips.
	Diagnosed []progress.DiagnosedMisconception
	Suspected []*item.Misconception
}

// MarkQuiz marks and diagnoses the written answers of each of pupils, as `foothold diagnose` does.
func (s *Service) MarkQuiz(ctx context.Context, pupils []diagnosis.PupilHistory) ([]Result, error) {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return nil, err
	}
	results := make([]Result, len(pupils))
	for i, d := range domain.Network.DiagnosePupils(pupils) {
		results[i] = buildResult(domain, models.Pupil{GivenName: pupils[i].Name}, pupils[i].Observations, d)
	}
	return results, nil
}

// DiagnoseSheets diagnoses answers[i], the written answers of pupils[i], with the thresholds that apply when they are
// recorded.
func DiagnoseSheets(domain *mastery.VersionedDomainModel, pupils []models.Pupil, answers [][]diagnosis.AnswerObservation) []Result {
	results := make([]Result, len(pupils))
	for i, d := range domain.Network.DiagnoseAssessmentSessions(answers) {
		results[i] = buildResult(domain, pupils[i], answers[i], d)
	}
	return results
}

func buildResult(domain *mastery.VersionedDomainModel, pupil models.Pupil, observations []diagnosis.AnswerObservation, d diagnosis.Diagnosis) Result {
	result := Result{Pupil: pupil, Answers: observations, MarkedAnswers: d.MarkedAnswers}
	for _, marked := range d.MarkedAnswers {
		if marked.Verdict == answer.Correct {
			result.CorrectCount++
		}
	}
	for _, finding := range d.Findings {
		misconception := domain.SkillGraph.Misconception(finding.ID)
		if finding.IsLikely {
			diagnosed := progress.DiagnosedMisconception{Pupil: pupil, Misconception: misconception, Answers: result.selectEvidence(finding.ID)}
			result.Diagnosed = append(result.Diagnosed, diagnosed)
		} else {
			result.Suspected = append(result.Suspected, misconception)
		}
	}
	return result
}

// selectEvidence returns the answers that match id, preferring those that match the fewest other misconceptions.
// Nothing is redacted, because the round is finished and only teachers read a Result.
func (r Result) selectEvidence(id item.MisconceptionID) (answers []progress.DisclosedQuestion) {
	var indexes []int
	for index, marked := range r.MarkedAnswers {
		if slices.Contains(marked.MatchedMisconceptions, id) {
			indexes = append(indexes, index)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int {
		return len(r.MarkedAnswers[a].MatchedMisconceptions) - len(r.MarkedAnswers[b].MatchedMisconceptions)
	})
	for _, index := range indexes[:min(len(indexes), progress.MaxQuotedAnswers)] {
		observation := r.Answers[index]
		question := models.Question{ID: observation.QuestionID, PupilID: r.Pupil.ID, Task: learner.Task{Question: *observation.Question}, SubmittedAnswer: observation.SubmittedAnswer}
		answers = append(answers, progress.DisclosedQuestion{Question: question, HasLikelyWorking: question.ID != 0})
	}
	return answers
}

// hasMisconception reports whether id is among Diagnosed.
func (r Result) hasMisconception(id item.MisconceptionID) bool {
	return slices.ContainsFunc(r.Diagnosed, func(d progress.DiagnosedMisconception) bool { return d.Misconception.ID == id })
}

// GroupByMisconception groups the pupils of results by diagnosed misconception.
func GroupByMisconception(results []Result) []progress.MisconceptionGroup {
	var diagnosed []progress.DiagnosedMisconception
	for _, result := range results {
		diagnosed = append(diagnosed, result.Diagnosed...)
	}
	return progress.GroupByMisconception(diagnosed)
}
