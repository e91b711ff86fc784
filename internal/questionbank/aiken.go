package questionbank

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

// Aiken is Moodle's format for choices: https://docs.moodle.org/en/Aiken_format

var getAikenKeyPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\**(?:correct answer|right answer|answer|ans|correct|key)\**(?: *[:：=]| +[-–—] | +([a-z][.)]?$))[* ]*(.*?)[* ]*$`)
})

// parseAikenKey returns what follows the label of a line such as "ANSWER: B".
func parseAikenKey(line string) (key string, ok bool) {
	match := getAikenKeyPattern().FindStringSubmatch(line)
	if match == nil {
		return "", false
	}
	return match[1] + match[2], true
}

// isAiken reports whether lines has an answer line below a lettered option, outside GIFT's braces.
func isAiken(lines []string) bool {
	hasOption, braceDepth := false, 0
	for _, line := range lines {
		if key, _ := parseAikenKey(line); key != "" && hasOption && braceDepth <= 0 && !strings.ContainsAny(line, "{}") {
			return true
		}
		if line == "" {
			braceDepth = 0
		}
		_, _, isOption := parseLabelledOption(line)
		hasOption, braceDepth = hasOption || isOption, braceDepth+strings.Count(line, "{")-strings.Count(line, "}")
	}
	return false
}

// aikenLine is a line that is not blank.
type aikenLine struct {
	row  int
	text string
	// endsParagraph means that a blank line or the end of the file follows.
	endsParagraph bool
	// optionIndex is the position that the line's letter gives it, or -1.
	optionIndex int
	isKey       bool
	// value is the text of an option or key, without its label.
	value string
}

type aikenReader struct {
	// lines holds what is still to be read.
	lines  []aikenLine
	unread spreadsheet.RowNotes
}

func readAiken(texts []string) Bank {
	var reader aikenReader
	for index, text := range texts {
		if text == "" {
			continue
		}
		line := aikenLine{row: index + 1, text: text, endsParagraph: index+1 == len(texts) || texts[index+1] == "", optionIndex: -1}
		line.value, line.isKey = parseAikenKey(text)
		if optionIndex, option, isOption := parseLabelledOption(text); isOption {
			line.optionIndex, line.value = optionIndex, option
		}
		reader.lines = append(reader.lines, line)
	}
	var bank Bank
	for len(reader.lines) > 0 {
		if draft, found := reader.readQuestion(); found {
			bank.Drafts = append(bank.Drafts, draft)
		}
	}
	bank.Notes = reader.unread.List()
	return bank
}

// consumeLines removes and returns the next count lines.
func (r *aikenReader) consumeLines(count int) (lines []aikenLine) {
	lines, r.lines = r.lines[:count], r.lines[count:]
	return lines
}

// countTextLines counts the lines before the next first option or key.
func (r *aikenReader) countTextLines() int {
	for index, line := range r.lines {
		// "A. Smith has 3 pens" is a prompt if another option A follows it.
		if line.isKey || line.optionIndex == 0 && (index+1 == len(r.lines) || r.lines[index+1].optionIndex != 0) {
			return index
		}
	}
	return len(r.lines)
}

// readQuestion consumes at least one line. found is false if only text without options was left.
func (r *aikenReader) readQuestion() (draft Draft, found bool) {
	textLines := r.consumeLines(r.countTextLines())
	if len(r.lines) == 0 {
		r.skipLines(textLines, "no options or answer follow")
		return draft, false
	}
	draft.Row, draft.Question.Body.Kind = r.lines[0].row, item.KindChoice
	r.readPrompt(&draft, textLines)
	r.readOptions(&draft)
	if len(r.lines) == 0 || !r.lines[0].isKey {
		draft.Reject(`its options are not followed by a line such as "ANSWER: B"`)
		return draft, true
	}
	keyLine := r.consumeLines(1)[0]
	draft.resolveAikenKey(keyLine.value)
	r.readTrailer(&draft, keyLine)
	return draft, true
}

func (r *aikenReader) readOptions(draft *Draft) {
	body := &draft.Question.Body
	for len(r.lines) > 0 && !r.lines[0].isKey {
		line := r.lines[0]
		isInsideQuestion := len(r.lines) > 1 && (r.lines[1].isKey || r.lines[1].optionIndex == len(body.Options))
		switch {
		case line.optionIndex >= 0:
			if line.optionIndex != len(body.Options) {
				draft.Reject("its options are not lettered A, B, C in order")
			}
			body.Options = append(body.Options, line.value)
		case !isInsideQuestion:
			return
		case !r.readField(draft, line):
			draft.Reject("row %d is neither an option nor the answer; keep each option on one line", line.row)
		}
		r.consumeLines(1)
	}
	if len(body.Options) < 2 {
		draft.Reject(`it needs two or more options, each on its own line that starts "A.", "B." and so on`)
	}
}

func (d *Draft) resolveAikenKey(text string) {
	switch key := parseChoiceKey(text, d.Question.Body.Options); {
	case key.byPosition == nil || !key.isLetter:
		d.Reject("the answer %s is not the letter of one of its options", spreadsheet.Quote(text))
	case len(slices.Compact(key.byPosition)) > 1:
		d.Reject(multipleAnswerReason)
	default:
		d.Question.Key = key.byPosition[0]
	}
}

func (r *aikenReader) skipLines(lines []aikenLine, reason string) {
	for _, line := range lines {
		r.unread.SkipRow(spreadsheet.Location{Row: line.row}, reason, line.text)
	}
}
