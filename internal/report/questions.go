package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/mastery/progress"
	"foothold/models"
)

const (
	maxRowCount = 20
	// minAnswerCount excludes rarely asked questions from the hardest.
	minAnswerCount = 3
	// Ranking adds priorAnswerCount pseudo-answers at priorCorrectRate, so that 2 of 20 is harder than 0 of 3.
	priorAnswerCount, priorCorrectRate = 4, 0.7
)

// loadExamples returns the questions of questionIDs, by ID, as teachers may see them.
func loadExamples(tx *models.Tx, questionIDs []int64) (map[int64]progress.DisclosedQuestion, error) {
	questions, err := tx.GetQuestionsByID(questionIDs)
	if err != nil {
		return nil, err
	}
	disclosed, err := progress.DiscloseQuestions(tx, progress.TeacherAudience, slices.Collect(maps.Values(questions)))
	examples := make(map[int64]progress.DisclosedQuestion, len(disclosed))
	for _, question := range disclosed {
		examples[question.ID] = question
	}
	return examples, err
}

func buildKeyCell(question progress.DisclosedQuestion) Cell {
	if question.Redaction != progress.NothingRedacted {
		return newTextCell("(still open)")
	}
	return newMathsCell(question.Task.Question.FormatKey())
}

func buildHardestQuestionsTable(tx *models.Tx, scope reportScope) (Table, error) {
	table := Table{
		Columns: slices.Concat([]string{"Question, or one like it", "Right answer", "Skill", "Level"}, answerCountColumns),
		Note: fmt.Sprintf("Built-in questions of one kind and level count together, and your own count singly. "+
			"Each was asked at least %d times, and the order allows for how often.", minAnswerCount),
	}
	counts, err := tx.CountAnswersByTemplate(scope.pupils, scope.period.Span())
	if err != nil {
		return table, err
	}
	counts = slices.DeleteFunc(counts, func(t models.TemplateAnswerCounts) bool { return t.Total < minAnswerCount || t.Correct == t.Total })
	computeSmoothedRate := func(t models.TemplateAnswerCounts) float64 {
		return (float64(t.Correct) + priorAnswerCount*priorCorrectRate) / float64(t.Total+priorAnswerCount)
	}
	slices.SortFunc(counts, func(a, b models.TemplateAnswerCounts) int {
		return cmp.Or(cmp.Compare(computeSmoothedRate(a), computeSmoothedRate(b)), cmp.Compare(b.ExampleID, a.ExampleID))
	})
	counts = counts[:min(maxRowCount, len(counts))]
	ids := make([]int64, len(counts))
	for i, templateCounts := range counts {
		ids[i] = templateCounts.ExampleID
	}
	examples, err := loadExamples(tx, ids)
	for _, templateCounts := range counts {
		if q, isFound := examples[templateCounts.ExampleID]; isFound {
			cells := []Cell{newQuestionCell(q.Question), buildKeyCell(q), scope.newSkillCell(q.SkillID), newCountCell(q.Level)}
			table.Rows = append(table.Rows, append(cells, buildAnswerCountCells(templateCounts.AnswerCounts)...))
		}
	}
	return table, err
}

// incorrectAnswerKey groups incorrect answers by the misconception that produces them or, if there is none, by
// textHash and submittedAnswer.
type incorrectAnswerKey struct {
	misconception   item.MisconceptionID
	textHash        int64
	submittedAnswer string
}

type incorrectAnswerGroup struct {
	incorrectAnswerKey
	pupilIDs    []int64
	answerCount int
	exampleID   int64
}

func buildIncorrectAnswersTable(tx *models.Tx, scope reportScope) (Table, error) {
	table := Table{
		Columns: []string{"Question, or one like it", "Answer given", "Right answer", "Misconception that gives it", "Pupils", "Times"},
		Note: "Answers that one misconception gives count together, whatever the numbers. Each was given at least twice. " +
			"One such answer can be a slip: Today says who likely holds each.",
	}
	groups, err := groupIncorrectAnswers(tx, scope)
	if err != nil {
		return table, err
	}
	ids := make([]int64, len(groups))
	for i, group := range groups {
		ids[i] = group.exampleID
	}
	examples, err := loadExamples(tx, ids)
	for _, group := range groups {
		misconceptionName := "None that we know"
		if misconception := scope.skillGraph.Misconception(group.misconception); misconception != nil {
			misconceptionName = misconception.Name
		}
		if q, isFound := examples[group.exampleID]; isFound {
			table.Rows = append(table.Rows, []Cell{
				newQuestionCell(q.Question), newMathsCell(q.SubmittedAnswer), buildKeyCell(q),
				newTextCell(misconceptionName), newCountCell(len(group.pupilIDs)), newCountCell(group.answerCount),
			})
		}
	}
	return table, err
}

// groupIncorrectAnswers returns up to maxRowCount groups of at least two answers, largest first.
func groupIncorrectAnswers(tx *models.Tx, scope reportScope) ([]*incorrectAnswerGroup, error) {
	groupsByKey := map[incorrectAnswerKey]*incorrectAnswerGroup{}
	err := tx.ForEachIncorrectAnswer(scope.pupils, scope.period.Span(), func(answer models.IncorrectAnswer) {
		key := incorrectAnswerKey{misconception: answer.MisconceptionID}
		if key.misconception == "" {
			key.textHash, key.submittedAnswer = answer.TextHash, answer.SubmittedAnswer
		}
		group := groupsByKey[key]
		if group == nil {
			group = &incorrectAnswerGroup{incorrectAnswerKey: key}
			groupsByKey[key] = group
		}
		if !slices.Contains(group.pupilIDs, answer.PupilID) {
			group.pupilIDs = append(group.pupilIDs, answer.PupilID)
		}
		group.answerCount, group.exampleID = group.answerCount+1, max(group.exampleID, answer.QuestionID)
	})
	maps.DeleteFunc(groupsByKey, func(_ incorrectAnswerKey, group *incorrectAnswerGroup) bool { return group.answerCount < 2 })
	groups := slices.SortedFunc(maps.Values(groupsByKey), func(a, b *incorrectAnswerGroup) int {
		return cmp.Or(b.answerCount-a.answerCount, len(b.pupilIDs)-len(a.pupilIDs),
			cmp.Compare(b.exampleID, a.exampleID), cmp.Compare(a.misconception, b.misconception))
	})
	return groups[:min(maxRowCount, len(groups))], err
}
