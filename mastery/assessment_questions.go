package mastery

import (
	"cmp"
	"fmt"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/testforms"
	"foothold/mastery/adaptivetest"
	"foothold/mastery/diagnosis"
	"foothold/mastery/learner"
	"foothold/mastery/selection"
	"foothold/models"
)

// GetAssessmentLength returns the maximum number of questions in one round of assessment.
func GetAssessmentLength(assessment models.Assessment) int {
	if assessment.IsAdaptive() {
		return cmp.Or(assessment.QuestionCount, adaptivetest.MaxQuestionCount)
	}
	return cmp.Or(assessment.QuestionCount, testforms.QuestionCount)
}

// LoadAssessmentSet returns the questions of setID in assessment. They must not be modified.
func LoadAssessmentSet(tx *models.Tx, assessment models.Assessment, setID testforms.SetID) ([]item.Question, error) {
	if assessment.IsDecimalStudy() {
		return testforms.ListQuestions(setID), nil
	}
	return tx.ListAssessmentQuestions(assessment.ID, string(setID))
}

// SelectAssessmentTask returns the task that follows the first completedCount of a round, for a pupil in pupilYear, or
// nil after the last. Only an adaptive assessment reads askedQuestions, and it may stop early.
func (m *VersionedDomainModel) SelectAssessmentTask(
	tx *models.Tx, assessment models.Assessment, assessmentSession models.AssessmentSession, pupilYear, completedCount int, askedQuestions []models.Question,
) (*selection.SelectedTask, error) {
	if completedCount >= GetAssessmentLength(assessment) {
		return nil, nil
	}
	if assessment.IsAdaptive() {
		pool, err := LoadAssessmentSet(tx, assessment, testforms.Spare)
		if err != nil {
			return nil, err
		}
		return m.selectAdaptiveTask(assessment, pool, pupilYear, askedQuestions), nil
	}
	setID := testforms.SetID(assessmentSession.TestFormOrder[assessmentSession.Round])
	reason := fmt.Sprintf("%s, set %c, problem %d.", assessment.RoundName(assessmentSession.Round), setID, completedCount+1)
	if assessment.IsDecimalStudy() {
		return newAssessmentTask(testforms.ListQuestions(setID)[completedCount], pupilYear, reason), nil
	}
	q, err := tx.GetAssessmentQuestion(assessment.ID, string(setID), completedCount+1)
	if err != nil {
		return nil, err
	}
	return newAssessmentTask(q, pupilYear, reason), nil
}

func (m *VersionedDomainModel) selectAdaptiveTask(assessment models.Assessment, pool []item.Question, pupilYear int, askedQuestions []models.Question) *selection.SelectedTask {
	answered := make([]diagnosis.AnswerObservation, len(askedQuestions))
	for i := range askedQuestions {
		answered[i] = diagnosis.AnswerObservation{Question: &askedQuestions[i].Task.Question, SubmittedAnswer: askedQuestions[i].SubmittedAnswer}
	}
	var q item.Question
	var hasNext bool
	if assessment.IsDecimalStudy() {
		q, hasNext = adaptivetest.SelectNextQuestion(m.Network, pool, answered)
	} else {
		q, hasNext = adaptivetest.SelectCoveringQuestion(m.Network, pool, answered, assessment.QuestionCount)
	}
	if !hasNext {
		return nil
	}
	return newAssessmentTask(q, pupilYear, "In a quick check, this question was expected to tell the most.")
}

func newAssessmentTask(q item.Question, pupilYear int, reason string) *selection.SelectedTask {
	selected := &selection.SelectedTask{Task: learner.NewQuestionTask(q, learner.Assessment, pupilYear), Reason: reason}
	selected.Task.HasNoCorrectOption = HasNoCorrectOption(q)
	return selected
}

// HasNoCorrectOption reports whether q is a choice whose key is not among its options, which a correction can cause.
func HasNoCorrectOption(q item.Question) bool {
	return q.Body.Traits().IsSingleChoice &&
		!slices.ContainsFunc(q.Body.Options, func(option string) bool { return q.Mark(option).Verdict == answer.Correct })
}
