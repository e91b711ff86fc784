package questionbank

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/content"
)

// The columns of the exported sheet, which also match the headings of Kahoot and Quizizz.
const (
	skillColumn = iota
	levelColumn
	kindColumn
	promptColumn
	keyColumn
	alternativeKeysColumn
	rangeLowColumn
	rangeHighColumn
	answerFormatColumn
	hintColumn
	solutionColumn
	// These three are never exported.
	imageColumn
	secondPromptColumn
	optionListColumn
	// Each of these starts MaxOptions consecutive columns.
	firstOptionColumn
	firstBuggyAnswerColumn   = firstOptionColumn + content.MaxOptions
	firstMisconceptionColumn = firstBuggyAnswerColumn + content.MaxOptions
	firstFeedbackColumn      = firstMisconceptionColumn + content.MaxOptions
	columnCount              = firstFeedbackColumn + content.MaxOptions
)

func buildColumns() []spreadsheet.Column {
	promptNames := []string{"question text", "question stem", "question title", "prompt", "questions", "Question - max*", "stem", "problem", "text"}
	keyNames := []string{"Answer", "key", "right answer", "answers", "correct answer*", "correct option*", "correct choice", "correct response",
		"correct letter", "right option", "answer key", "correct", "ans"}
	columns := make([]spreadsheet.Column, columnCount)
	copy(columns, []spreadsheet.Column{
		skillColumn:           {Headings: []string{"Skill", "skill id", "skill name", "topic"}},
		levelColumn:           {Headings: []string{"Level"}},
		kindColumn:            {Headings: []string{"Kind", "question type", "type"}},
		promptColumn:          {Headings: append([]string{"Question"}, promptNames...), IsRequired: true},
		keyColumn:             {Headings: keyNames, IsRequired: true},
		alternativeKeysColumn: {Headings: []string{"Also accept", "other answers"}},
		rangeLowColumn:        {Headings: []string{"Accept from"}},
		rangeHighColumn:       {Headings: []string{"Accept to"}},
		answerFormatColumn:    {Headings: []string{"Form", "answer form"}},
		hintColumn:            {Headings: []string{"Hint", "hints", "hint 1"}},
		solutionColumn:        {Headings: []string{"Working", "answer explanation", "explanation", "solution", "hint 2"}},
		imageColumn:           {Headings: []string{"image link", "image", "image url", "question image", "picture"}},
		secondPromptColumn:    {Headings: promptNames},
		optionListColumn:      {Headings: []string{"options", "choices", "answer options", "answer choices"}},
	})
	for i := range content.MaxOptions {
		number, letter := strconv.Itoa(i+1), string(rune('A'+i))
		columns[firstOptionColumn+i].Headings = []string{"Option " + number, "answer " + number + "*", "choice " + number, "option " + letter,
			"answer " + letter, "choice " + letter,
			"opt " + number, "opt " + letter, "response " + number, "response " + letter, letter, number}
		columns[firstBuggyAnswerColumn+i].Headings = []string{"Wrong answer " + number, "wrong " + number, "distractor " + number,
			"incorrect answer " + number + "*", "incorrect " + number}
		columns[firstMisconceptionColumn+i].Headings = []string{"Misconception " + number}
		columns[firstFeedbackColumn+i].Headings = []string{"Feedback " + number}
	}
	columns[firstBuggyAnswerColumn].Headings = append(columns[firstBuggyAnswerColumn].Headings, "wrong answer", "wrong answers", "wrong", "distractors",
		"incorrect answer", "incorrect answers")
	columns[firstMisconceptionColumn].Headings = append(columns[firstMisconceptionColumn].Headings, "misconception", "misconceptions")
	columns[firstFeedbackColumn].Headings = append(columns[firstFeedbackColumn].Headings, "feedback")
	return columns
}

func readQuestionSheet(src io.Reader) (Bank, error) {
	table, err := spreadsheet.Read(src, spreadsheet.Layout{Columns: buildColumns(),
		Limits: spreadsheet.Limits{MaxBytes: MaxBytes, MaxRows: maxBankQuestions}, ReadsAllSheets: true})
	if err != nil {
		return Bank{}, err
	}
	var bank Bank
	var keys []choiceKey
	ordinals := map[string]int{}
	for table.Next() {
		ordinals[table.SheetName()]++
		row := questionRow{Table: table, Draft: Draft{Row: table.RowNumber(), Sheet: table.Location().Sheet}}
		row.readDraft(ordinals[table.SheetName()])
		bank.Drafts, keys = append(bank.Drafts, row.Draft), append(keys, row.key)
	}
	if len(bank.Drafts) == 0 {
		return Bank{}, table.Err()
	}
	keyNotes := resolveChoiceKeys(bank.Drafts, keys)
	bank.Notes = slices.Concat(table.ListNotes(), keyNotes, resolveDecimalMarks(bank.Drafts, table.Delimiter() == ';'))
	return bank, table.Err()
}

type questionRow struct {
	*spreadsheet.Table
	Draft
	// key is set for a row with options. Its meaning depends on the other rows.
	key choiceKey
}

type questionSheetPatterns struct{ questionNumber, formulaError, bracketedNumber *regexp.Regexp }

var getQuestionSheetPatterns = sync.OnceValue(func() questionSheetPatterns {
	return questionSheetPatterns{
		questionNumber:  regexp.MustCompile(`(?i)^(q|qn|question|no|#)?[.# ]*\d+(\.\d+|[a-z])?[.):]?$`),
		formulaError:    regexp.MustCompile(`^(#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|#{2,})|Err:\d+)$`),
		bracketedNumber: regexp.MustCompile(`^[$£€]? *\([$£€]?\d+(,\d{3})*(\.\d+)?%?\)$`),
	}
})

// readMathCell returns the text of column, and rejects the question if a spreadsheet converted it to a date or a
// formula error.
func (r *questionRow) readMathCell(column int) string {
	text := r.Text(column)
	switch {
	case text == "" || answer.Format(strings.ToLower(r.Text(answerFormatColumn))).IsText():
	case spreadsheet.IsSavedAsDate(text):
		r.Reject("%s %s", spreadsheet.Quote(text), spreadsheet.SavedAsDateAdvice)
	case getQuestionSheetPatterns().formulaError.MatchString(text):
		r.Reject("%s is a spreadsheet's error message; format the column as Text and type it again", spreadsheet.Quote(text))
	}
	return text
}

// readDraft fills in Draft from the current row. ordinal is the row's one-based index among its sheet's questions.
func (r *questionRow) readDraft(ordinal int) {
	q := &r.Question
	q.Skill = item.SkillID(r.Text(skillColumn))
	q.Hint, q.WorkedSolution = r.Text(hintColumn), spreadsheet.SplitCell(r.Text(solutionColumn), "\n")
	r.readPrompt(ordinal)
	if r.Text(imageColumn) != "" {
		r.Reject("it needs a picture")
	}
	r.readSettings()
	r.readBuggyAnswers()
	r.readAnswers(r.readOptions())
	q.AlternativeKeys = append(q.AlternativeKeys, spreadsheet.SplitCell(r.readMathCell(alternativeKeysColumn), "\n|")...)
	r.convertToChoice()
}

// readPrompt prefers a second column of question text where the first numbers or titles the questions.
func (r *questionRow) readPrompt(ordinal int) {
	column, unreadColumn := promptColumn, secondPromptColumn
	isNumber := getQuestionSheetPatterns().questionNumber.MatchString(r.Text(column))
	if r.Text(secondPromptColumn) != "" && (isNumber || r.Text(column) == "" || spreadsheet.HasWord(r.Heading(secondPromptColumn), "question")) {
		column, unreadColumn = unreadColumn, column
	}
	prompt := r.readMathCell(column)
	switch r.Question.Body.Prompt = prompt; {
	case strings.HasPrefix(prompt, "Text of the question"):
		r.Reject("it is the template's row of instructions")
	case isNumber && column == promptColumn && (unicode.IsLetter(rune(prompt[0])) || strings.TrimRight(prompt, ".):") == strconv.Itoa(ordinal)):
		r.Reject(`it is only a question number; head the column with the question's words "Question text"`)
	case !isNumber && r.Text(unreadColumn) != "":
		r.noteUnreadCell(unreadColumn)
	}
}

func (r *questionRow) noteUnreadCell(column int) {
	r.AddNote("%s, in the column %s, is not read", spreadsheet.Quote(r.Text(column)), spreadsheet.Quote(r.Heading(column)))
}

func (r *questionRow) readSettings() {
	q := &r.Question
	if text := r.Text(levelColumn); text != "" {
		if q.Level, _ = strconv.Atoi(text); q.Level < 1 || q.Level > item.MaxLevel {
			q.Level = 1
			r.AddNote("the level %s is not from 1 to %d, so it is taken as 1", spreadsheet.Quote(text), item.MaxLevel)
		}
	}
	q.AnswerFormat = answer.Format(strings.ReplaceAll(strings.ToLower(r.Text(answerFormatColumn)), " ", "-"))
	if low, high := r.readMathCell(rangeLowColumn), r.readMathCell(rangeHighColumn); low+high != "" {
		q.AcceptedRange = &item.Range{Low: low, High: high}
	}
}

// readBuggyAnswers reads one answer from each numbered column, or a list from an unnumbered "Wrong answers" column.
func (r *questionRow) readBuggyAnswers() {
	for i := range content.MaxOptions {
		answers, misconceptions := []string{r.readMathCell(firstBuggyAnswerColumn + i)}, []string{r.Text(firstMisconceptionColumn + i)}
		if !strings.ContainsAny(r.Heading(firstBuggyAnswerColumn+i), "123456789") {
			answers, misconceptions = spreadsheet.SplitCell(answers[0], "\n|;"), spreadsheet.SplitCell(misconceptions[0], "\n|;")
		}
		if len(misconceptions) > 0 && len(misconceptions) != len(answers) {
			r.AddNote("its wrong answers and misconceptions do not pair up, so the misconceptions are left out")
			misconceptions = nil
		}
		for index, text := range answers {
			buggyAnswer := item.BuggyAnswer{Answer: text, FeedbackText: r.Text(firstFeedbackColumn + i)}
			if misconceptions != nil {
				buggyAnswer.Misconception = item.MisconceptionID(misconceptions[index])
			}
			if text != "" {
				r.Question.BuggyAnswers = append(r.Question.BuggyAnswers, buggyAnswer)
			}
		}
	}
}
