package answer

import (
	"math/big"
	"slices"
	"strings"
)

var (
	// questionLabel matches "Q1", "Question 2:", "#3", "4)", "5a.", "6. " and "b) " at the start of a question.
	questionLabel = compileLazily(`(?i)^(?:(?:q|qn|qu|question|no|#)\.? ?\d+[a-z]?(?: ?[.):]| [-–—] |\s)|(?:\d+[a-z]?|[a-z])\)|\d+[a-z]\.|(?:[1-9]\d{0,2}|[a-z])\.\)?\s)\s*`)
	// ambiguousLabel matches "(1) " and "1: ", which can also start an expression.
	ambiguousLabel = compileLazily(`(?i)^(?:\((?:\d+[a-z]?|[a-z])\)|\d+:)\s+`)
	spacedDecimal  = compileLazily(`\d\. \d`)
	operatorStart  = compileLazily(`^(?:[-−] |[+*×÷/:^]|x |of )`)
	instruction    = compileLazily(`(?i)^(what is|what['’]s|work out|calculate|evaluate|find|solve):? *|[?.]? *[(\[]\d+ marks?[)\]]$|[?.]$`)
	minorAmount    = compileLazily(`[\d.]+ ?(?:¢|(?:cents?|c|pence|p)\b)`)
	// trailingCurrency matches "1.20 €" and "5 dollars", but not "2 $5", where the symbol starts the next amount.
	trailingCurrency = compileLazily(`([\d.]+) ?([$£€]|(?:dollar|pound|euro)s?\b)($|[^\d.])`)
	operatorWord     = compileLazily(`\b(?:(?:a|one)[ -])?(half|third|quarter|fifth|tenth) of\b|\b(halve|double|twice|triple|plus|minus|take away|times|multiplied by|divided by|squared|cubed)\b`)
)

// operatorWords gives the arithmetic for each word that operatorWord captures.
var operatorWords = map[string]string{
	"half": "1/2 of", "third": "1/3 of", "quarter": "1/4 of", "fifth": "1/5 of", "tenth": "1/10 of", "halve": "1/2 of",
	"double": "2 ×", "twice": "2 ×", "triple": "3 ×", "plus": "+", "minus": "-", "take away": "-",
	"times": "×", "multiplied by": "×", "divided by": "÷", "squared": "^2", "cubed": "^3",
}

// TrimQuestionNumber removes a leading label such as "1. ", "1) " or "Q1 " from text.
func TrimQuestionNumber(text string) string {
	text = strings.TrimSpace(text)
	if label := questionLabel().FindString(text); label != "" {
		// In "2. 5 + 1. 5" each point is a decimal point.
		if spacedDecimal().MatchString(text[:min(len(text), len(label)+1)]) && spacedDecimal().MatchString(text[len(label):]) {
			return text
		}
		return text[len(label):]
	}
	label := ambiguousLabel().FindString(text)
	rest := text[len(label):]
	// "(5) - 3" and "12: 4" are expressions.
	if _, err := Parse(rest); err == nil || operatorStart().MatchString(rest) {
		return text
	}
	return rest
}

// TrimQuestionWording removes the question number and words such as "What is" from around an expression.
func TrimQuestionWording(text string) string {
	return instruction().ReplaceAllString(TrimQuestionNumber(text), "")
}

// ParsePromptExpression parses a prompt that is one arithmetic expression, after any question number.
// isBare is true for "1/2 + 1/4", and false if the expression has wording around it, as in "What is 3 × 0.4?".
func ParsePromptExpression(prompt string) (expression Expression, isBare, ok bool) {
	for index, text := range []string{TrimQuestionNumber(prompt), TrimQuestionWording(prompt)} {
		if expression, err := ParseExpression(text); err == nil && expression.Op != Leaf {
			return expression, index == 0, true
		}
	}
	return Expression{}, false, false
}

// PaperExpression is an expression from a paper quiz or an answers file.
type PaperExpression struct {
	Expression
	// currency is the symbol of the expression's amounts, or "". isInMinorUnit is set if all are in cents or pence.
	currency      string
	isInMinorUnit bool
}

// ParsePaperExpression is parseFileExpression for a question as a quiz words it: "Q1 47 + 38", "What is half of 18?", "£1.20 + 35p".
func ParsePaperExpression(text string) (parsed PaperExpression, err error) {
	text = operatorWord().ReplaceAllStringFunc(Normalize(TrimQuestionWording(text)), func(phrase string) string {
		groups := operatorWord().FindStringSubmatch(phrase)
		return operatorWords[groups[1]+groups[2]]
	})
	text = trailingCurrency().ReplaceAllStringFunc(text, moveCurrencyToFront)
	parsed.currency = findCurrency(text)
	text = minorAmount().ReplaceAllStringFunc(text, func(amount string) string {
		value, err := ParseQuantity(amount)
		switch {
		case err != nil:
			return amount
		case parsed.currency == "":
			parsed.isInMinorUnit = true
			return value.String()
		}
		return parsed.currency + formatMajorAmount(value.divideByHundred().rat)
	})
	parsed.Expression, err = parseFileExpression(text)
	return parsed, err
}

// moveCurrencyToFront rewrites a match of trailingCurrency: "5 dollars" becomes "$5".
func moveCurrencyToFront(amount string) string {
	groups := trailingCurrency().FindStringSubmatch(amount)
	index := slices.IndexFunc(currencies, func(c currency) bool { return c.symbol == groups[2] || strings.HasPrefix(c.major, groups[2]) })
	return currencies[index].symbol + groups[1] + groups[3]
}

// formatMajorAmount writes an amount of money with at least two decimal places.
func formatMajorAmount(amount *big.Rat) string {
	places, _ := amount.FloatPrec()
	return amount.FloatString(max(places, 2))
}
