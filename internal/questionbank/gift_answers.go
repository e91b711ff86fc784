package questionbank

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/questionbank/markup"
	"foothold/internal/spreadsheet"
	"foothold/mastery/content"
)

// giftReader parses one GIFT question into its Draft.
type giftReader struct {
	Draft
	// format is the question's text format, which its answers inherit.
	format markup.Format
}

const fullCreditWeight = 100

// giftAnswer is one answer, its text and feedback still as written.
type giftAnswer struct {
	text, feedback string
	weight         float64
	isOption       bool // written with ~, which makes the question a choice
}

func (g *giftReader) readAnswers(text string) {
	text, generalFeedback, _ := cutUnescaped(text, "####")
	text = strings.TrimSpace(text)
	g.Question.WorkedSolution = spreadsheet.SplitCell(g.convertGIFTHelp(generalFeedback), "\n")
	g.Question.Body.Kind = item.KindTyped
	switch isTrue, isTrueFalse := parseGIFTVerdict(text); {
	case text == "":
		g.Reject("essay questions are not supported")
	case text[0] == '#':
		g.readNumeric(g.splitAnswers(text[1:]))
	case isTrueFalse:
		_, feedback, _ := cutUnescaped(text, "#")
		g.readTrueFalse(isTrue, feedback)
	case isGIFTMatching(text):
		g.Reject("matching questions are not supported")
	default:
		g.readAnswerList(g.splitAnswers(text))
	}
}

// parseGIFTVerdict reads the T, TRUE, F or FALSE that starts a true/false question's answers.
func parseGIFTVerdict(text string) (isTrue, found bool) {
	verdict, _, _ := cutUnescaped(text, "#")
	verdict = strings.ToUpper(strings.TrimSpace(verdict))
	return strings.HasPrefix(verdict, "T"), slices.Contains([]string{"T", "TRUE", "F", "FALSE"}, verdict)
}

// splitAnswers parses a list of answers, and rejects the question if a control character in it is ambiguous.
func (g *giftReader) splitAnswers(text string) []giftAnswer {
	if text = strings.TrimSpace(text); !strings.HasPrefix(text, "=") && !strings.HasPrefix(text, "~") {
		text = "=" + text
	}
	separators, literals, ok := findGIFTSeparators(text)
	answers := cutGIFTAnswers(text, separators)
	if len(literals) > 0 {
		g.AddNote("an = inside an answer or its feedback is read as part of the text")
		ok = ok && !slices.ContainsFunc(answers, func(parsed giftAnswer) bool { return indexUnescaped(parsed.feedback, "#") >= 0 })
	}
	if !ok {
		g.Reject(`an = or ~ could start an answer or be part of one; write \= or \~ inside an answer, and put each answer on its own line`)
	}
	return answers
}

func parseGIFTAnswer(text string) giftAnswer {
	parsed := giftAnswer{isOption: text[0] == '~'}
	weight, rest, hasWeight := cutGIFTWeight(text[1:])
	if parsed.weight = weight; !hasWeight && !parsed.isOption {
		parsed.weight = fullCreditWeight
	}
	parsed.text, parsed.feedback, _ = cutUnescaped(rest, "#")
	return parsed
}

// cutGIFTWeight removes a leading percentage such as "%50%" from text.
func cutGIFTWeight(text string) (weight float64, rest string, found bool) {
	match := getGIFTPatterns().weight.FindStringSubmatch(text)
	if match == nil {
		return 0, text, false
	}
	weight, _ = strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64) // the pattern admits only numbers
	return weight, text[len(match[0]):], true
}

// hasUnescapedHash reports whether the answer's feedback looks like the end of its text, as in "Shape #2".
func (a giftAnswer) hasUnescapedHash() bool {
	number := strings.TrimRight(a.feedback, " \n")
	return number != "" && spreadsheet.HasOnlyDigits(number) && answer.ParseExactValue(a.text) == nil
}

func (g *giftReader) convertGIFTText(text string) string {
	return g.convertText(decodeGIFTText(text, g.format))
}

func (g *giftReader) convertGIFTHelp(text string) string {
	return g.convertHelp(decodeGIFTText(text, g.format))
}

// readTrueFalse uses only the first feedback, which in GIFT is for the incorrect answer.
func (g *giftReader) readTrueFalse(isTrue bool, feedback string) {
	correct, incorrect := "True", "False"
	g.Question.Body.Kind, g.Question.Body.Options = item.KindChoice, []string{correct, incorrect}
	if !isTrue {
		correct, incorrect = incorrect, correct
	}
	g.Question.Key = correct
	feedback, _, _ = cutUnescaped(feedback, "#")
	g.addBuggyAnswer(incorrect, giftAnswer{feedback: feedback})
}

func isGIFTMatching(text string) bool {
	return indexUnescaped(text, "~") < 0 && strings.Count(text, "->") > 1
}

func (g *giftReader) readAnswerList(answers []giftAnswer) {
	isChoice := slices.ContainsFunc(answers, func(a giftAnswer) bool { return a.isOption })
	var correct []string
	for _, entry := range answers {
		text := spreadsheet.CollapseWhitespace(g.convertGIFTText(entry.text))
		if isChoice {
			g.Question.Body.Kind, g.Question.Body.Options = item.KindChoice, append(g.Question.Body.Options, text)
		}
		// In a short answer Moodle reads * as a wildcard. Between two operands it is taken as multiplication.
		switch hasWildcard := !isChoice && strings.Trim(text, "*") != text; {
		case entry.hasUnescapedHash():
			g.Reject(`the # in %s could start feedback or be part of the answer; write \# inside an answer`, spreadsheet.Quote(entry.text+"#"+entry.feedback))
		case hasWildcard && entry.weight >= fullCreditWeight:
			g.Reject("the answer %s has a * wildcard, which is not supported; list each right answer", spreadsheet.Quote(text))
		case hasWildcard:
			g.AddNote("feedback for the wildcard %s is left out", spreadsheet.Quote(text))
		case entry.weight >= fullCreditWeight:
			correct = append(correct, text)
		default:
			g.addBuggyAnswer(text, entry)
		}
	}
	switch {
	case isChoice && correct == nil && slices.ContainsFunc(answers, func(a giftAnswer) bool { return a.weight > 0 }):
		g.Reject(multipleAnswerReason)
	case isChoice && len(correct) > 1:
		g.AddNote(`%d options start with =, so any of them is right; write \= for an = inside an option`, len(correct))
	}
	g.setAcceptedAnswers(correct)
}

func (g *giftReader) addBuggyAnswer(text string, incorrect giftAnswer) {
	if incorrect.weight > 0 {
		g.AddNote("an answer for part marks counts as wrong")
	}
	if feedback := spreadsheet.CollapseWhitespace(g.convertGIFTHelp(incorrect.feedback)); feedback != "" && text != "" && len(g.Question.BuggyAnswers) < content.MaxOptions {
		g.Question.BuggyAnswers = append(g.Question.BuggyAnswers, item.BuggyAnswer{Answer: text, FeedbackText: feedback})
	}
}

func (g *giftReader) readNumeric(answers []giftAnswer) {
	var correct []string
	for _, entry := range answers {
		midpoint, low, high := parseGIFTNumber(strings.TrimSpace(entry.text))
		switch {
		case entry.weight < fullCreditWeight && (midpoint == "" || low != high):
			g.addBuggyAnswer("", entry)
		case entry.weight < fullCreditWeight:
			g.addBuggyAnswer(midpoint, entry)
		case midpoint == "":
			g.Reject("%s is not a number or a range", spreadsheet.Quote(entry.text))
		case low != high && g.Question.AcceptedRange != nil:
			g.Reject("numeric questions with two ranges are not supported")
		default:
			correct = append(correct, midpoint)
			if low != high {
				g.Question.AcceptedRange = &item.Range{Low: low, High: high}
			}
		}
	}
	g.setAcceptedAnswers(correct)
}

// parseGIFTNumber parses "7", "7:0.5" (a tolerance) or "6..8". midpoint is empty for any other text.
func parseGIFTNumber(text string) (midpoint, low, high string) {
	if low, high, isRange := strings.Cut(text, ".."); isRange {
		lowValue, highValue := answer.ParseExactValue(low), answer.ParseExactValue(high)
		if lowValue == nil || highValue == nil {
			return "", "", ""
		}
		sum := new(big.Rat).Add(lowValue, highValue)
		return answer.FormatDecimal(sum.Mul(sum, big.NewRat(1, 2))), answer.FormatDecimal(lowValue), answer.FormatDecimal(highValue)
	}
	midpoint, tolerance, ok := strings.Cut(text, ":")
	if !ok {
		tolerance = "0"
	}
	value, toleranceValue := answer.ParseExactValue(midpoint), answer.ParseExactValue(tolerance)
	if value == nil || toleranceValue == nil {
		return "", "", ""
	}
	return strings.TrimSpace(midpoint), answer.FormatDecimal(new(big.Rat).Sub(value, toleranceValue)), answer.FormatDecimal(new(big.Rat).Add(value, toleranceValue))
}
