package answerlog

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

// paperQuestion is one distinct question of an answers file.
type paperQuestion struct {
	// text is the cell as the file has it.
	text       string
	expression answer.PaperExpression
	item       item.Question
}

func (r *answersReader) parseQuestion(text string) (*paperQuestion, error) {
	if question, found := r.questions[text]; found {
		return question, nil
	}
	if text == "" {
		return nil, errors.New("there is no question")
	}
	if spreadsheet.IsSavedAsDate(text) {
		return nil, fmt.Errorf("the question %s %s", spreadsheet.Quote(text), spreadsheet.SavedAsDateAdvice)
	}
	expression, err := answer.ParsePaperExpression(replaceDecimalCommas(r.table.Delimiter(), text, false))
	if err != nil {
		return nil, fmt.Errorf("the question %s is not a sum such as 3/5+1/4: %w", spreadsheet.Quote(text), err)
	}
	question := &paperQuestion{text: text, expression: expression}
	if question.item, err = buggyrules.BuildQuestion(expression.Expression); err != nil {
		return nil, fmt.Errorf("the question %w", err)
	}
	r.questions[text] = question
	return question, nil
}

// The ways in which a spreadsheet reformats a number when it saves a CSV file.
var (
	exponentNumberPattern  = regexp.MustCompile(`^-?\d(\.\d+)?[eE][-+]\d\d$`)
	bracketedNumberPattern = regexp.MustCompile(`^\([$£€]?[\d.,]+\)$`)
	pointGroupedPattern    = regexp.MustCompile(`^-?[1-9]\d{0,2}(\.\d{3})+$`)
	// decimalCommaPattern matches a comma that cannot separate thousands: "2,5", "0,125", "1,2345", "1234,567".
	decimalCommaPattern = regexp.MustCompile(`\d,(\d\d?|\d{4,})(\D|$)|(^|[^\d,])(0|\d{4,}),\d`)
)

// normalizeAnswer returns the answer to mark for cell, from the current row.
func (r *answersReader) normalizeAnswer(question *paperQuestion, cell string) (string, error) {
	cell, err := reverseFormatting(r.table.Delimiter(), question.item.Key, cell)
	if err != nil {
		return "", r.table.Errorf("%v", err)
	}
	return question.expression.NormalizeAnswer(cell), nil
}

// validateNotDate returns an error if a spreadsheet has turned cell into a date. A pupil can write 1/2/12; a
// spreadsheet's dates are longer or have letters.
func validateNotDate(cell string) error {
	if spreadsheet.IsSavedAsDate(cell) && (len(cell) > len("12/12/12") || strings.Count(cell, "/") != 2) {
		return fmt.Errorf("the answer %s %s", spreadsheet.Quote(cell), spreadsheet.SavedAsDateAdvice)
	}
	return nil
}

// reverseFormatting reverses a spreadsheet's formatting of cell, an answer to a question whose key is a number, in a file
// that is separated by delimiter.
func reverseFormatting(delimiter byte, key, cell string) (string, error) {
	isKeyWhole, isKeyNegative := !strings.ContainsAny(key, "./"), strings.HasPrefix(key, "-")
	switch err := validateNotDate(cell); {
	case err != nil:
		return "", err
	case isKeyNegative && bracketedNumberPattern.MatchString(cell):
		return "", fmt.Errorf("the answer %s could be a negative in a spreadsheet's accounting format; write it with a minus sign, or without brackets", spreadsheet.Quote(cell))
	case delimiter == ';' && isKeyWhole && len(strings.TrimPrefix(key, "-")) > 3 && pointGroupedPattern.MatchString(cell):
		return strings.ReplaceAll(cell, ".", ""), nil
	}
	cell = replaceDecimalCommas(delimiter, cell, !isKeyWhole)
	if exponentNumberPattern.MatchString(cell) {
		value, _ := new(big.Rat).SetString(cell) // the pattern admits only valid numbers
		return answer.FormatDecimal(value), nil
	}
	return cell, nil
}

// replaceDecimalCommas turns commas into points in a semicolon-separated file, which is how spreadsheets
// save in decimal-comma locales. "1,125" could also be thousands, so it is replaced only if isFractionExpected.
func replaceDecimalCommas(delimiter byte, text string, isFractionExpected bool) string {
	if delimiter != ';' || !strings.Contains(text, ",") {
		return text
	}
	if decimalCommaPattern.MatchString(text) || isFractionExpected && !strings.ContainsAny(text, "./") {
		return strings.ReplaceAll(text, ",", ".")
	}
	return text
}

// validateNumbering rejects questions numbered without a space ("1.47+38", "2.81-38", "3.26+17"), which
// read as decimals. It takes minQuestionCount in sequence, and an answer that is correct without the number.
func (r *answersReader) validateNumbering() error {
	const minQuestionCount = 3
	numbers := map[int]bool{}
	for text := range r.questions {
		prefix, _, _ := strings.Cut(text, ".")
		if number, err := strconv.Atoi(prefix); err == nil && number >= 1 && number <= len(r.questions) && answer.TrimQuestionNumber(text) == text {
			numbers[number] = true
		}
	}
	if len(numbers) < max(len(r.questions), minQuestionCount) {
		return nil
	}
	index := slices.IndexFunc(r.Rows, func(row AnswerRow) bool {
		_, text, _ := strings.Cut(row.Question, ".")
		expression, err := answer.ParsePaperExpression(text)
		return err == nil && expression.Mark(row.Answer).Verdict == answer.Correct
	})
	if index < 0 {
		return nil
	}
	return fmt.Errorf(`%s could start with a question number or a decimal; write a question number as "1) "`, spreadsheet.Quote(r.Rows[index].Question))
}

// isAbsence reports whether a cell says that the pupil did not sit the quiz.
func isAbsence(text string) bool {
	if strings.ContainsAny(text, "0123456789") {
		return false
	}
	return spreadsheet.HasWord(text, "absent", "abs", "away", "sick", "ill", "excused", "exempt") ||
		slices.Contains([]string{"a", "ab", "na", "dns", "didnotsit", "notsat", "nothere", "notpresent"}, spreadsheet.NormalizeForMatch(text))
}

// isSummaryRow reports whether name labels totals or the answer key, and not a pupil.
func isSummaryRow(name string) bool {
	return spreadsheet.IsLabel(name) || spreadsheet.HasWord(name, "answer", "answers", "correct", "average", "mean", "median", "solutions") || strings.EqualFold(name, "key")
}
