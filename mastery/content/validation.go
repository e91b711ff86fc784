package content

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

const (
	maxPromptLength = 2000
	maxAnswerLength = 300
)

// MaxOptions is the maximum number of options, and of buggy answers, in a question.
const MaxOptions = 8

// QuestionDraft is a custom question that has not been saved, with the result of validating it.
type QuestionDraft struct {
	Question item.Question
	// RejectionReason is the reason that Question cannot be used, or empty if it can.
	RejectionReason string
	// Notes are warnings for the author.
	Notes []string
}

// Reject sets RejectionReason, unless it is already set.
func (d *QuestionDraft) Reject(format string, args ...any) {
	if d.RejectionReason == "" {
		d.RejectionReason = fmt.Sprintf(format, args...)
	}
}

// AddNote appends to Notes, unless the note is a duplicate.
func (d *QuestionDraft) AddNote(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(d.Notes, note) {
		d.Notes = append(d.Notes, note)
	}
}

// Validate normalises Question, and rejects it if it breaks a rule. Forms and every file format share these rules.
func (d *QuestionDraft) Validate() {
	q := &d.Question
	q.Level = max(q.Level, 1)
	d.splitAlternatives()
	switch {
	case q.Body.Prompt == "":
		d.Reject("it has no question text")
	case utf8.RuneCountInString(q.Body.Prompt) > maxPromptLength:
		d.Reject("the question is longer than %d letters", maxPromptLength)
	case q.Key == "":
		d.Reject("it has no right answer")
	case utf8.RuneCountInString(q.Hint+strings.Join(q.WorkedSolution, "")) > maxPromptLength:
		d.Reject("its hint and working are longer than %d letters", maxPromptLength)
	case q.Body.Diagram != nil && q.Body.Diagram.Describe() == "":
		d.Reject("its picture needs a description, for pupils who cannot see it")
	case q.Body.Diagram != nil && utf8.RuneCountInString(q.Body.Diagram.Describe()) > maxPromptLength:
		d.Reject("its picture’s description is longer than %d letters", maxPromptLength)
	case len(q.AlternativeKeys) > 2*MaxOptions || len(q.BuggyAnswers) > MaxOptions:
		d.Reject("it lists more than %d other right answers or %d wrong ones", 2*MaxOptions, MaxOptions)
	case q.AnswerFormat.Validate() != nil:
		d.Reject("the form %s is not one of %q", spreadsheet.Quote(string(q.AnswerFormat)), answer.ListFormats()[1:])
	case q.AcceptedRange != nil && !isValidRange(*q.AcceptedRange):
		d.Reject("%s to %s is not a range of numbers", spreadsheet.Quote(q.AcceptedRange.Low), spreadsheet.Quote(q.AcceptedRange.High))
	}
	if d.RejectionReason != "" {
		return
	}
	for _, text := range slices.Concat([]string{q.Key}, q.AlternativeKeys, q.Body.Options) {
		if utf8.RuneCountInString(text) > maxAnswerLength {
			d.Reject("an answer is longer than %d letters", maxAnswerLength)
		}
	}
	if q.Body.Traits().IsSingleChoice {
		d.validateOptions()
	} else {
		d.validateTypedKey()
	}
	if d.RejectionReason == "" {
		d.validateBuggyAnswers()
		d.verifyExpressionKey()
	}
}

// splitAlternatives splits a typed key such as "3/4 or 0.75" into Key and AlternativeKeys.
func (d *QuestionDraft) splitAlternatives() {
	q := &d.Question
	alternatives := strings.Split(strings.ReplaceAll(q.Key, " OR ", " or "), " or ")
	isText := func(text string) bool {
		_, err := answer.ParseQuantity(text)
		return err != nil
	}
	if q.Body.Traits().IsSingleChoice || q.AnswerFormat.IsText() || len(alternatives) < 2 || slices.ContainsFunc(alternatives, isText) {
		return
	}
	d.AddNote("each answer in %s is accepted", spreadsheet.Quote(q.Key))
	q.Key, q.AlternativeKeys = alternatives[0], append(alternatives[1:], q.AlternativeKeys...)
}

func (d *QuestionDraft) validateOptions() {
	options := d.Question.Body.Options
	switch {
	case len(options) < 2:
		d.Reject("it needs at least two options")
	case len(options) > MaxOptions:
		d.Reject("it has more than %d options", MaxOptions)
	case slices.Contains(options, ""):
		d.Reject("an option is empty")
	case len(slices.Compact(slices.Sorted(slices.Values(options)))) < len(options):
		d.Reject("two options are the same")
	case slices.ContainsFunc(append([]string{d.Question.Key}, d.Question.AlternativeKeys...), func(key string) bool { return !slices.Contains(options, key) }):
		d.Reject("a right answer is not one of the options")
	}
}

func (d *QuestionDraft) validateTypedKey() {
	q, format := d.Question, d.Question.AnswerFormat
	// A key is validated as text only if the teacher chose text, so that a mistyped number is reported.
	if resolved := answer.ResolveFormat(format, q.Key, q.Body.Prompt); !resolved.IsText() {
		format = resolved
	}
	_, parseErr := answer.ParseQuantity(q.Key)
	isTextByDefault := format == answer.AnyFormat && parseErr != nil && !isMalformedNumber(q.Key)
	switch err := format.ValidateKey(q.Key); {
	case err != nil && !isTextByDefault:
		d.Reject("the answer %s %s", spreadsheet.Quote(q.Key), err)
	case isTextByDefault && strings.ContainsFunc(q.Key, unicode.IsDigit):
		d.AddNote("%s is not one number, so it is marked as text", spreadsheet.Quote(q.Key))
	}
}

// isMalformedNumber reports whether key, which does not parse, was meant as one number. "5,10,15" is a list.
func isMalformedNumber(key string) bool {
	isList := strings.Count(key, ",") > 1 && !strings.Contains(key, ",00")
	return !isList && strings.Trim(key, "0123456789.,/-") == "" && strings.ContainsFunc(key, unicode.IsDigit)
}

func (d *QuestionDraft) validateBuggyAnswers() {
	q := d.Question.WithKeyFormat()
	for i, buggyAnswer := range q.BuggyAnswers {
		isDuplicate := slices.ContainsFunc(q.BuggyAnswers[:i], func(earlier item.BuggyAnswer) bool {
			return earlier.Misconception == buggyAnswer.Misconception && q.IsSameAnswer(earlier.Answer, buggyAnswer.Answer)
		})
		switch verdict := q.Mark(buggyAnswer.Answer).Verdict; {
		case utf8.RuneCountInString(buggyAnswer.Answer+buggyAnswer.FeedbackText) > maxPromptLength:
			d.Reject("a wrong answer's feedback is longer than %d letters", maxPromptLength)
		case isDuplicate:
			d.Reject("the wrong answer %s is listed twice", spreadsheet.Quote(buggyAnswer.Answer))
		case verdict == answer.Correct:
			d.Reject("the wrong answer %s would be marked right", spreadsheet.Quote(buggyAnswer.Answer))
		case verdict == answer.FormatMismatch:
			d.AddNote("the wrong answer %s is not marked wrong: a pupil who gives it is asked to write it another way", spreadsheet.Quote(buggyAnswer.Answer))
		case verdict == answer.Unreadable:
			d.AddNote("no pupil can give the wrong answer %s here", spreadsheet.Quote(buggyAnswer.Answer))
		}
	}
}

func isValidRange(bounds item.Range) bool {
	low, high := answer.ParseExactValue(bounds.Low), answer.ParseExactValue(bounds.High)
	return low != nil && high != nil && low.Cmp(high) <= 0
}
