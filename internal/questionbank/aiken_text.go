package questionbank

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"foothold/internal/spreadsheet"
)

// Aiken has no syntax for titles, instructions or explanations, and real files have all three.
// This file decides which of the lines between one answer and the next options are the prompt.

type aikenPatterns struct{ field, heading, instruction, task, sentenceStart *regexp.Regexp }

var getAikenPatterns = sync.OnceValue(func() aikenPatterns {
	return aikenPatterns{
		field: regexp.MustCompile(`^\**([A-Za-z][A-Za-z_ ]{1,24})\**:\** *(.*)$`),
		heading: regexp.MustCompile(`(?i)^(//|#+ |[-=*_~]{3,}$|(q|question) ?\d+[.:)]?$)|` +
			`^\W*(year|grade|unit|chapter|section|part|topic|week|term|lesson|level|name|date|class|title|subject|category)\b[^.?=]*$|` +
			`\b(quiz|test|worksheet|questions|review|revision|practice|homework|assessment)\b[^.?=]*$`),
		instruction:   regexp.MustCompile(`(?i)\b(quiz|worksheet|(each|every|all( \w+)?) questions?|(best|correct|right) (answer|option)|instructions|calculators?|good luck)\b[^?]*$`),
		task:          regexp.MustCompile(`(?i)^(work|calculate|round|simplify|solve|find|write|convert|evaluate|estimate|add|subtract|multiply|divide|expand|complete|look|use|if|given|what|which|how)\b`),
		sentenceStart: regexp.MustCompile(`^((Q|Question )?\d+[.:)] |\p{Lu}\pL* )`),
	}
})

// readPrompt takes the prompt from the end of lines, and names the rest as not read.
func (r *aikenReader) readPrompt(draft *Draft, lines []aikenLine) {
	if len(lines) == 0 {
		return
	}
	start := len(lines) - 1
	for start > 0 && isPromptLine(lines[start-1], lines[start]) {
		start--
	}
	r.skipLines(lines[:start], "a title or other text between questions")
	var texts []string
	for _, line := range lines[start:] {
		texts = append(texts, line.text)
	}
	draft.Row, draft.Question.Body.Prompt = lines[start].row, strings.Join(texts, "\n")
	if len(texts) > 1 {
		draft.AddNote("rows %d to %d are read as one question; remove any title or note among them", draft.Row, lines[len(lines)-1].row)
	}
}

// isPromptLine reports whether line belongs to the prompt that continues with next.
func isPromptLine(line, next aikenLine) bool {
	const maxTitleWords = 6
	patterns, text := getAikenPatterns(), line.text
	hasDigit, isNextComplete := strings.ContainsFunc(text, unicode.IsDigit), patterns.sentenceStart.MatchString(next.text)
	switch ending := text[len(text)-1]; {
	case !line.endsParagraph && unicode.IsLower([]rune(next.text)[0]) && !strings.HasPrefix(text, "//"):
		return true // a wrapped sentence
	case patterns.heading.MatchString(text), patterns.instruction.MatchString(text) && isNextComplete:
		return false
	case ending == '?':
		return !line.endsParagraph
	case ending == '.' || ending == '!':
		return !line.endsParagraph || hasDigit || !strings.ContainsFunc(next.text, unicode.IsDigit)
	case ending == ':' || ending == ',' || patterns.task.MatchString(text) || strings.Contains(text, "=") || !strings.ContainsFunc(text, unicode.IsLetter):
		return true
	}
	// What is left has no final punctuation: a title, or part of a sentence.
	return !line.endsParagraph && (!isNextComplete || hasDigit && line.row > 1 || len(strings.Fields(text)) > maxTitleWords)
}

// readTrailer consumes the lines after keyLine that belong to its question: explanations, scores and the like.
func (r *aikenReader) readTrailer(draft *Draft, keyLine aikenLine) {
	// The line above the next options is always the next prompt.
	candidateCount := r.countTextLines()
	if candidateCount < len(r.lines) {
		candidateCount--
	}
	for isAdjacent := !keyLine.endsParagraph; candidateCount > 0; isAdjacent = false {
		length := slices.IndexFunc(r.lines[:candidateCount], func(line aikenLine) bool { return line.endsParagraph }) + 1
		switch {
		case length == 0: // the paragraph runs into the next prompt, so only labelled lines can be told from it
			for ; isAdjacent && candidateCount > 0 && r.readField(draft, r.lines[0]); candidateCount-- {
				r.consumeLines(1)
			}
			return
		case !isAdjacent && !isHelpField(r.lines[0].text):
			return
		}
		r.readTrailingParagraph(draft, r.consumeLines(length))
		candidateCount -= length
	}
}

func (r *aikenReader) readTrailingParagraph(draft *Draft, lines []aikenLine) {
	isInSolution := false
	for index, line := range lines {
		switch label, _ := parseAikenField(line.text); {
		case r.readField(draft, line):
			isInSolution = slices.Contains(solutionLabels, label)
		case isInSolution:
			draft.Question.WorkedSolution = append(draft.Question.WorkedSolution, line.text)
		default:
			r.skipLines(lines[index:index+1], "extra lines after an answer")
		}
	}
}

var (
	solutionLabels = []string{"explanation", "answerexplanation", "feedback", "generalfeedback", "solution", "rationale", "working", "reason"}
	unusedLabels   = []string{"score", "point", "points", "mark", "marks", "difficulty", "level", "topic", "category", "tags", "type", "id", "time", "source", "reference"}
)

// parseAikenField parses a line such as "SCORE: 2". label is normalized, and empty unless it is known or in capitals.
func parseAikenField(text string) (label, value string) {
	match := getAikenPatterns().field.FindStringSubmatch(text)
	if match == nil {
		return "", ""
	}
	label = spreadsheet.NormalizeForMatch(match[1])
	isKnown := label == "hint" || slices.Contains(solutionLabels, label) || slices.Contains(unusedLabels, label)
	if !isKnown && (match[1] != strings.ToUpper(match[1]) || label == "question") {
		return "", ""
	}
	return label, match[2]
}

func isHelpField(text string) bool {
	label, _ := parseAikenField(text)
	return label == "hint" || slices.Contains(solutionLabels, label)
}

// readField stores an explanation or hint, or names another labelled line as not read. It is false for any other line.
func (r *aikenReader) readField(draft *Draft, line aikenLine) bool {
	label, value := parseAikenField(line.text)
	switch {
	case label == "":
		return false
	case label == "hint" && draft.Question.Hint == "":
		draft.Question.Hint = value
	case slices.Contains(solutionLabels, label):
		draft.Question.WorkedSolution = append(draft.Question.WorkedSolution, spreadsheet.SplitCell(value, "\n")...)
	default:
		r.skipLines([]aikenLine{line}, "extra lines after an answer")
	}
	return true
}
