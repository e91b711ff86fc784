package questionbank

import (
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
	"foothold/mastery/content"
)

// declaresChoice reports whether the row's Kind is "choice", as in an export, whose key is an option's text.
func (r *questionRow) declaresChoice() bool {
	return spreadsheet.NormalizeForMatch(r.Text(kindColumn)) == string(item.KindChoice)
}

// readOptions returns the row's options by position; an empty cell keeps its position.
func (r *questionRow) readOptions() []string {
	options := make([]string, content.MaxOptions)
	for index := range options {
		options[index] = r.readMathCell(firstOptionColumn + index)
	}
	if list := r.readMathCell(optionListColumn); list != "" && strings.Join(options, "") == "" {
		if options = spreadsheet.SplitCell(list, "\n|;"); len(options) == 1 {
			options = spreadsheet.SplitCell(strings.ReplaceAll(list, ", ", "\n"), "\n")
		}
	} else if list != "" {
		r.noteUnreadCell(optionListColumn)
	}
	if r.declaresChoice() {
		return options
	}
	return removeOptionLabels(options)
}

// removeOptionLabels returns options without "A)", "B)" and so on, if every one has its own label.
func removeOptionLabels(options []string) []string {
	texts := make([]string, len(options))
	for index, option := range options {
		labelIndex, text, isLabelled := parseLabelledOption(option)
		if option != "" && (!isLabelled || labelIndex != index || text == "") {
			return options
		}
		texts[index] = text
	}
	return texts
}

func (r *questionRow) readAnswers(options []string) {
	q := &r.Question
	nonEmptyOptions := slices.DeleteFunc(slices.Clone(options), func(option string) bool { return option == "" })
	key, kind := r.readMathCell(keyColumn), spreadsheet.NormalizeForMatch(r.Text(kindColumn))
	q.Body.Kind = item.KindTyped
	switch kind {
	case "openended", "poll", "draw", "essay", "order", "ordering", "line", "reorder", "match", "matching":
		r.Reject("%s questions are not supported", strings.ToLower(r.Text(kindColumn)))
	case "fillintheblank":
		r.setAcceptedAnswers(nonEmptyOptions)
	}
	switch {
	case q.Key != "":
	case len(nonEmptyOptions) == 0:
		q.Key = key
		r.validateTypedKey(key)
	default:
		q.Body.Kind, q.Body.Options = item.KindChoice, nonEmptyOptions
		r.key = parseChoiceKey(key, options)
		r.key.isDeclaredText = r.declaresChoice()
		r.key.isHeadedAsPosition = strings.HasPrefix(spreadsheet.NormalizeForMatch(r.Heading(keyColumn)), "correct") && strings.Contains(r.Heading(firstOptionColumn), "1")
		if len(r.key.byPosition) > 1 && slices.Contains([]string{"checkbox", "checkboxes", "multiselect", "multipleselect", "multipleresponse"}, kind) {
			r.Reject("checkbox questions with several answers to tick are not supported")
		}
	}
}

// validateTypedKey rejects a row without options if key may be a negative in accounting format or an option's position.
func (r *questionRow) validateTypedKey(key string) {
	if getQuestionSheetPatterns().bracketedNumber.MatchString(key) && !r.Question.AnswerFormat.IsText() {
		r.Reject("the answer %s could be a spreadsheet's way of showing a negative number; write it with a minus sign or without the brackets", spreadsheet.Quote(key))
	}
	index, isLetter, isPosition := parseOptionPosition(key)
	if !isPosition || spreadsheet.NormalizeForMatch(r.Text(kindColumn)) == string(item.KindTyped) {
		return
	}
	// Any unread columns may hold lettered options. A small number is a common key, so it needs
	// a series of them, or headings that name options.
	headings := r.listUnreadHeadings()
	namedOptions := slices.DeleteFunc(slices.Clone(headings), func(heading string) bool { return !spreadsheet.HasWord(heading, "option", "choice", "alternative") })
	if index < countHeadingSeries(headings) || len(namedOptions) > max(index, 1) || isLetter && len(headings) > max(index, 1) {
		r.Reject(`the answer %s looks like the position of an option in a column that is not read; head the options "Option 1", "Option 2" and so on, or put "typed" in a Kind column`, spreadsheet.Quote(key))
	}
}

func (r *questionRow) listUnreadHeadings() []string {
	headings := slices.Clone(r.Headings())
	for column := range columnCount {
		if r.HasColumn(column) {
			if index := slices.Index(headings, r.Heading(column)); index >= 0 {
				headings = slices.Delete(headings, index, index+1)
			}
		}
	}
	return headings
}

// countHeadingSeries returns the length of the first series in headings such as "Alt 1", "Alt 2" or "Alt A", "Alt B", or 0.
func countHeadingSeries(headings []string) int {
	for start, heading := range headings {
		first := spreadsheet.NormalizeForMatch(heading)
		if !strings.HasSuffix(first, "1") && !strings.HasSuffix(first, "a") {
			continue
		}
		count := 1
		for start+count < len(headings) && spreadsheet.NormalizeForMatch(headings[start+count]) == first[:len(first)-1]+string(rune(first[len(first)-1])+rune(count)) {
			count++
		}
		if count > 1 {
			return count
		}
	}
	return 0
}

// refersToOptions reports whether prompt cannot be answered without options: "Which of these is prime?".
func refersToOptions(prompt string) bool {
	return !strings.ContainsAny(prompt, ",:\n") && strings.HasSuffix(prompt, "?") && spreadsheet.HasWord(prompt, "which") && spreadsheet.HasWord(prompt, "these", "following")
}

// convertToChoice makes the key and the buggy answers the options of a declared or implied choice. They are sorted, so
// that their order does not reveal the key.
func (r *questionRow) convertToChoice() {
	q := &r.Question
	_, parseErr := answer.Parse(q.Key)
	// Gimkit's sheet has no Kind column, and heads a choice's other options "Incorrect answer".
	isDeclaredChoice := spreadsheet.HasWord(r.Text(kindColumn), "choice") ||
		!r.HasColumn(kindColumn) && len(q.BuggyAnswers) > 0 && spreadsheet.HasWord(r.Heading(firstBuggyAnswerColumn), "incorrect")
	isWordKey := parseErr != nil && !strings.ContainsAny(q.Key, "0123456789")
	isImpliedChoice := r.Text(kindColumn) == "" && len(q.BuggyAnswers) > 0 && (isWordKey || refersToOptions(q.Body.Prompt))
	if q.Body.Traits().IsSingleChoice || !isDeclaredChoice && !isImpliedChoice {
		return
	}
	options := []string{q.Key}
	for _, buggyAnswer := range q.BuggyAnswers {
		options = append(options, buggyAnswer.Answer)
	}
	slices.Sort(options)
	options = slices.Compact(options)
	positional := slices.DeleteFunc(slices.Clone(options), func(option string) bool { return !item.IsPositionalOption(option) })
	q.Body.Kind, q.Body.Options = item.KindChoice, append(slices.DeleteFunc(options, item.IsPositionalOption), positional...)
	if !slices.Equal(q.Body.FormatOptions(), q.Body.Options) {
		r.Reject(`an option refers to others by letter or number, and wrong answers have no order; list them in "Option 1", "Option 2" and so on`)
	}
}
