// Package questionbank imports questions from GIFT, Aiken and spreadsheets, and exports them as a spreadsheet.
package questionbank

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/content"
)

// MaxBytes bounds a question bank, and the uncompressed size of an xlsx.
const MaxBytes = 16 << 20

const maxBankQuestions = 10_000

var fileLimits = spreadsheet.Limits{MaxBytes: MaxBytes, MaxRows: 200_000}

// Draft is one question of a bank, with its location and validation result.
type Draft struct {
	// Row is the sheet's row or the text's line where the question starts.
	Row int
	// Sheet names Row's sheet when several are read.
	Sheet string
	Title string
	// In QuestionDraft, the skill and the misconceptions are as the file wrote them: an id, a name or nothing.
	content.QuestionDraft

	// isPlainText means that the markup in Question has been converted, and hasEmphasis that some was emphasis.
	isPlainText, hasEmphasis bool
	// literal is Question before finalize changed or rejected it, or nil. A stored question is exported in that form.
	literal *item.Question
}

// Location is where the question starts.
func (d Draft) Location() spreadsheet.Location {
	return spreadsheet.Location{Sheet: d.Sheet, Row: d.Row}
}

// FormatLabel returns the quoted title, or else the prompt, to identify the question in a report.
func (d Draft) FormatLabel() string {
	if d.Title != "" {
		return spreadsheet.Quote(d.Title)
	}
	return spreadsheet.Quote(d.Question.Body.Prompt)
}

// Bank is a file of questions as read, skipped ones included.
type Bank struct {
	Drafts []Draft
	// Notes are about the file as a whole.
	Notes []string
}

// Read reads the sheet that Write writes, a Kahoot or Quizizz sheet, GIFT or Aiken. It detects the format from the
// content.
func Read(src io.Reader) (Bank, error) {
	data, err := fileLimits.ReadAll(src)
	if err != nil {
		return Bank{}, err
	}
	bank, err := readQuestionSheet(bytes.NewReader(data))
	if headerErr, ok := errors.AsType[*spreadsheet.HeaderError](err); ok && !spreadsheet.IsZip(data) {
		bank, err = readQuestionText(data, headerErr)
	}
	switch {
	case err != nil:
		return Bank{}, err
	case len(bank.Drafts) > maxBankQuestions:
		return Bank{}, fmt.Errorf("%w: it has more than %d questions", spreadsheet.ErrTooLarge, maxBankQuestions)
	case len(bank.Drafts)+len(bank.Notes) == 0:
		return Bank{}, errors.New("the file has no questions in it")
	}
	for i := range bank.Drafts {
		bank.Drafts[i].finalize()
	}
	return bank, nil
}

// finalize applies the steps that are common to all formats.
func (d *Draft) finalize() {
	literal := d.Question
	literal.Level = max(literal.Level, 1)
	if !d.isPlainText {
		d.convertMarkup()
	}
	d.validateEmphasisReference()
	d.replaceOptionLetters()
	if body := d.Question.Body; !slices.Equal(body.FormatOptions(), body.Options) {
		d.AddNote("an option refers to others, so pupils see them labelled and in this order")
	}
	if d.Validate(); d.RejectionReason != "" || !reflect.DeepEqual(literal, d.Question) {
		d.literal = &literal
	}
}

func readQuestionText(data []byte, headerErr *spreadsheet.HeaderError) (Bank, error) {
	lines, encodingNotes, err := spreadsheet.ReadLines(bytes.NewReader(data), fileLimits)
	if err != nil {
		return Bank{}, err
	}
	var bank Bank
	switch lines = removeCodeFences(lines); {
	case isAiken(lines):
		bank = readAiken(lines)
	case slices.ContainsFunc(lines, isGIFTLine):
		bank = readGIFT(lines)
	default:
		return Bank{}, fmt.Errorf(`this is not GIFT or Aiken (with lines such as "A. 54" and "ANSWER: A"), and as a sheet: %w`, headerErr)
	}
	bank.Notes = slices.Concat(encodingNotes, bank.Notes, resolveDecimalMarks(bank.Drafts, false))
	return bank, nil
}

// removeCodeFences empties the Markdown fence lines around text copied from a chat or a README, keeping the line
// numbers.
func removeCodeFences(lines []string) []string {
	for i, line := range lines {
		if strings.HasPrefix(line, "```") {
			lines[i] = ""
		}
	}
	return lines
}

// setAcceptedAnswers makes answers[0] the key, and the rest alternative keys.
func (d *Draft) setAcceptedAnswers(answers []string) {
	if len(answers) > 0 {
		d.Question.Key = answers[0]
		d.Question.AlternativeKeys = append(d.Question.AlternativeKeys, answers[1:]...)
	}
}
