package questionbank

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"foothold/internal/curriculum/item"
	"foothold/internal/questionbank/markup"
	"foothold/internal/spreadsheet"
)

// convertText returns a prompt or answer as plain text, and rejects the question if that loses meaning.
func (d *Draft) convertText(source string, format markup.Format) string {
	text, err := markup.Convert(source, format)
	if err != nil {
		d.Reject("%s", err)
	}
	d.hasEmphasis = d.hasEmphasis || text.HasEmphasis
	return text.Plain
}

// convertHelp is convertText for a hint, worked solution or feedback: it returns "" instead of rejecting the question.
func (d *Draft) convertHelp(source string, format markup.Format) string {
	text, err := markup.Convert(source, format)
	if unsupported, ok := errors.AsType[*markup.UnsupportedError](err); ok {
		d.AddNote("some help or feedback is left out: it has %s", unsupported.Content)
		return ""
	}
	return text.Plain
}

// convertMarkup converts every text of a question from a file that declares no format.
func (d *Draft) convertMarkup() {
	d.Question = mapQuestionTexts(d.Question,
		func(text string) string { return d.convertText(text, markup.Auto) },
		func(text string) string { return d.convertHelp(text, markup.Auto) })
}

// mapQuestionTexts returns a copy of q with mapText applied to its prompt and answers, and mapHelp to the rest.
func mapQuestionTexts(q item.Question, mapText, mapHelp func(string) string) item.Question {
	q.Body.Prompt, q.Key, q.Hint = mapText(q.Body.Prompt), mapText(q.Key), mapHelp(q.Hint)
	q.WorkedSolution = spreadsheet.SplitCell(mapHelp(strings.Join(q.WorkedSolution, "\n")), "\n")
	q.Body.Options, q.AlternativeKeys, q.BuggyAnswers = slices.Clone(q.Body.Options), slices.Clone(q.AlternativeKeys), slices.Clone(q.BuggyAnswers)
	for _, texts := range [][]string{q.Body.Options, q.AlternativeKeys} {
		for index, text := range texts {
			texts[index] = mapText(text)
		}
	}
	for index, buggyAnswer := range q.BuggyAnswers {
		q.BuggyAnswers[index].Answer, q.BuggyAnswers[index].FeedbackText = mapText(buggyAnswer.Answer), mapHelp(buggyAnswer.FeedbackText)
	}
	if q.AcceptedRange != nil {
		q.AcceptedRange = &item.Range{Low: mapText(q.AcceptedRange.Low), High: mapText(q.AcceptedRange.High)}
	}
	return q
}

type emphasisPatterns struct{ possible, certain, typed *regexp.Regexp }

var getEmphasisPatterns = sync.OnceValue(func() emphasisPatterns {
	const (
		style  = `(?:underlined|overlined|bold(?:ed|face)?|italics?|italici[sz]ed|highlighted)`
		colour = `(?:colou?r(?:ed)?|red|blue|green|yellow|orange|purple|pink|circled|boxed|marked|shaded|emphasi[sz]ed)`
		noun   = `(?:digit|number|numeral|figure|fraction|decimal|term|value|word|part|place|one|\d+)s?`
	)
	return emphasisPatterns{
		possible: regexp.MustCompile(`(?i)\b(?:` + style + `|underline|` + colour + ` ` + noun + `|(?:in|is|are) ` + colour + `)\b`),
		certain:  regexp.MustCompile(`(?i)\b(?:` + style + ` (?:digit|number|numeral|figure|fraction|term)s?|` + colour + ` digits?|digits? in ` + colour + `|` + noun + `(?: (?:that|which|is|are|shown|written|in))+ ` + style + `)\b`),
		typed:    regexp.MustCompile(`[\x{332}\x{305}\x{1d7ce}-\x{1d7ff}]|[_*\[(]\d+[_*\])]`),
	}
})

// validateEmphasisReference rejects a question that asks about emphasis which its plain text does not
// show, whether the conversion removed it or the file never held it.
func (d *Draft) validateEmphasisReference() {
	patterns, prompt := getEmphasisPatterns(), d.Question.Body.Prompt
	pattern := patterns.possible
	if !d.hasEmphasis {
		// Every match of certain has one of these words, and looking for them is much faster.
		if !spreadsheet.HasWord(prompt, "digit", "digits", "underlined", "overlined", "bold", "bolded", "boldface", "italic", "italics", "italicised",
			"italicized", "highlighted") {
			return
		}
		pattern = patterns.certain
	}
	if reference := pattern.FindString(prompt); reference != "" && (d.hasEmphasis || !patterns.typed.MatchString(prompt)) {
		d.Reject(`it refers to formatting (%s), which plain text cannot show; name that part in words, as in "the 3 in 538"`, spreadsheet.Quote(reference))
	}
}
