package questionbank

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

type decimalPatterns struct{ number, commaNumber, pointNumber *regexp.Regexp }

var getDecimalPatterns = sync.OnceValue(func() decimalPatterns {
	return decimalPatterns{
		// A pair in brackets is matched with them: it may be coordinates, so it fits neither convention.
		number:      regexp.MustCompile(`\(-?\d+,\d+\)|\d+(?:[.,]\d+)+`),
		commaNumber: regexp.MustCompile(`^(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?$`),
		pointNumber: regexp.MustCompile(`^(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?$`),
	}
})

func listSeparatedNumbers(text string) []string {
	if !strings.ContainsAny(text, ".,") {
		return nil
	}
	return getDecimalPatterns().number.FindAllString(text, -1)
}

// classifyNumber reports whether number is valid with a decimal comma, and with a decimal point. "1,125" is both.
func classifyNumber(number string) (fitsComma, fitsPoint bool) {
	return getDecimalPatterns().commaNumber.MatchString(number), getDecimalPatterns().pointNumber.MatchString(number)
}

// resolveDecimalMarks decides from all of drafts whether "1,125" is a decimal, and returns notes on the file. A
// spreadsheet saves semicolons where the comma is the decimal mark, so such a file is converted to points if its
// numbers agree. Where the mark is ambiguous, a typed answer that depends on it is rejected.
func resolveDecimalMarks(drafts []Draft, hasSemicolons bool) (notes []string) {
	commaExample, hasPoint := findDecimalMarks(drafts, hasSemicolons)
	switch {
	case commaExample == "" && (hasPoint || !hasSemicolons):
		return nil
	case commaExample != "" && !hasPoint && hasSemicolons:
		for index := range drafts {
			drafts[index].convertDecimalCommas()
		}
		return []string{"The file has decimal commas, as in " + spreadsheet.Quote(commaExample) + ", so 1,125 is read as 1.125 and 1.250 as 1250."}
	}
	for index := range drafts {
		for _, number := range listSeparatedNumbers(strings.Join(listTypedAnswers(drafts[index].Question), " ")) {
			if fitsComma, fitsPoint := classifyNumber(number); fitsComma && fitsPoint && (hasSemicolons || !hasPoint || strings.Contains(number, ",")) {
				drafts[index].Reject("%s is ambiguous, as this file may have decimal commas; write every decimal with a point and thousands with no mark, and save as .xlsx or with commas between cells", spreadsheet.Quote(number))
			}
		}
	}
	return nil
}

// findDecimalMarks returns a number that can only have a decimal comma, and whether any can only have a point.
func findDecimalMarks(drafts []Draft, hasSemicolons bool) (commaExample string, hasPoint bool) {
	for _, draft := range drafts {
		body := draft.Question.Body
		// In a prompt or option "2,3" may be a list, so other evidence is needed: a leading zero, or semicolons.
		numbers := slices.DeleteFunc(listSeparatedNumbers(body.Prompt+" "+strings.Join(body.Options, " ")), func(number string) bool {
			return number[0] != '0' && (!hasSemicolons || !slices.Contains(body.Options, number))
		})
		for _, number := range append(numbers, listSeparatedNumbers(strings.Join(listTypedAnswers(draft.Question), " "))...) {
			fitsComma, fitsPoint := classifyNumber(number)
			if hasPoint = hasPoint || fitsPoint && !fitsComma; fitsComma && !fitsPoint && commaExample == "" {
				commaExample = number
			}
		}
	}
	return commaExample, hasPoint
}

func listTypedAnswers(q item.Question) []string {
	if q.Body.Traits().IsSingleChoice {
		return nil
	}
	answers := append([]string{q.Key}, q.AlternativeKeys...)
	for _, buggyAnswer := range q.BuggyAnswers {
		answers = append(answers, buggyAnswer.Answer)
	}
	if q.AcceptedRange != nil {
		answers = append(answers, q.AcceptedRange.Low, q.AcceptedRange.High)
	}
	return answers
}

func (d *Draft) convertDecimalCommas() {
	convert := func(text string) string {
		return getDecimalPatterns().number.ReplaceAllStringFunc(text, func(number string) string {
			if number[0] == '(' {
				d.AddNote("%s is left as written: it could be a decimal or a pair of numbers", spreadsheet.Quote(number))
			}
			if fitsComma, _ := classifyNumber(number); !fitsComma {
				return number
			}
			return strings.ReplaceAll(strings.ReplaceAll(number, ".", ""), ",", ".")
		})
	}
	d.Question = mapQuestionTexts(d.Question, convert, convert)
}
