package paper

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/apperror"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/models"
)

// ParseSums returns a question for each line of text that is not empty.
func ParseSums(text string) (questions []item.Question, err error) {
	for index, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if len(questions) == MaxQuestionCount {
			return nil, apperror.Invalid("sums", "A quiz may have %d sums.", MaxQuestionCount)
		}
		q, err := ParseSum(line)
		if err != nil {
			return nil, apperror.Invalid("sums", "Line %d, %s, is not a sum such as 3/5 + 1/4: %v.", index+1, spreadsheet.Quote(line), err)
		}
		questions = append(questions, q)
	}
	if len(questions) == 0 {
		return nil, apperror.Invalid("sums", "Type at least one sum.")
	}
	return questions, nil
}

// ParseSum returns the question that text, a sum as a quiz words it, asks. Its Skill is the built-in one that teaches
// such sums, or else buggyrules.ExpressionSkill.
func ParseSum(text string) (item.Question, error) {
	parsed, err := answer.ParsePaperExpression(text)
	if err != nil {
		return item.Question{}, err
	}
	expression := parsed.Expression
	q, err := buggyrules.BuildQuestion(expression)
	if err != nil {
		return q, err
	}
	isQuantity := isBinary(expression) && expression.Op == answer.Multiply && spreadsheet.HasWord(text, "of", "halve")
	if isQuantity {
		q.Body.Display = expression.Left.String() + " of " + expression.Right.String()
	}
	q.Skill = cmp.Or(matchSkill(expression, isQuantity), buggyrules.ExpressionSkill)
	return q, nil
}

// CreateSumsQuiz stores questions, from ParseSum, as a quiz of classID, with edits as its drafts.
func (s *Service) CreateSumsQuiz(ctx context.Context, teacher models.Actor, classID int64, title string, questions []item.Question, edits []SheetEdit) (models.PaperQuiz, error) {
	stored := models.PaperQuiz{ClassID: classID, Title: cmp.Or(strings.TrimSpace(title), defaultTitle), Questions: questions, HasOwnSums: true}
	if err := validateQuestions(questions); err != nil {
		return stored, err
	}
	err := s.store.Write(ctx, func(tx *models.Tx) error {
		if err := tx.CreatePaperQuiz(&stored, nil); err != nil {
			return err
		}
		quiz, err := s.loadQuiz(tx, teacher, classID, stored.ID)
		if err == nil {
			_, err = quiz.saveEdits(tx, edits)
		}
		if err != nil {
			return err
		}
		return tx.RecordAudit(teacher, "Made paper quiz %s", stored.Code)
	})
	return stored, err
}

// adaptKey returns q, or a copy whose key has a remainder if submitted has one and q is a division of whole numbers that
// asks for no notation. A replay marks by the stored key, which has only one notation.
func adaptKey(q *item.Question, submitted string) *item.Question {
	value, err := answer.Parse(submitted)
	if err != nil || value.Notation() != answer.RemainderNotation || q.AnswerFormat != answer.AnyFormat || q.KeyFormat != nil {
		return q
	}
	e, err := answer.ParseExpression(q.Body.Display)
	if err != nil || !isBinary(e) || e.Op != answer.Divide || e.Right.Number.WholePart().Sign() == 0 {
		return q
	}
	adapted := *q
	whole, remainder := new(big.Int).QuoRem(e.Left.Number.WholePart(), e.Right.Number.WholePart(), new(big.Int))
	if adapted.Key = fmt.Sprintf("%d r %d", whole, remainder); e.Mark(adapted.Key).Verdict != answer.Correct {
		return q
	}
	return &adapted
}
