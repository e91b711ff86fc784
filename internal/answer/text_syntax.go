package answer

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"
)

var (
	// synonyms gives a sign or phrase one spelling that a keyboard has, and removes signs that need not be typed.
	synonyms = strings.NewReplacer("×", "*", "÷", "/", "≤", "<=", "≥", ">=", "π", "pi", "√", "sqrt",
		" squared", "^2", " cubed", "^3", "a hundred", "one hundred", "a thousand", "one thousand",
		"°", "", "$", "", "£", "", "€", "", "'", "", "’", "")
	timesLetter   = compileLazily(`(\d) ?x ?(\d)`)
	thousandsMark = compileLazily(`[, ](\d{3})\b`)
	// wordHyphen needs several letters on each side, as "a-b" is algebra.
	wordHyphen     = compileLazily(`(\pL{3})-(\pL{2})`)
	leadingArticle = compileLazily(`^(?:an?|the) (\pL{4})`)
	separator      = compileLazily(`[ ,;&]+(?:and )?`)
	numberWord     = compileLazily(`\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(twen|thir|for|four|fif|six|seven|eigh|nine)t(y|een)|` +
		`hundred|thousand|million|half|halves|quarter|first|second|third|fifth|eighth|ninth|twelfth)(th)?s?\b`)
	equation = compileLazily(`^(?:([a-z]) ?= ?([^=]+)|([^=]+?) ?= ?([a-z]))$`)
)

// textSyntax is the syntax of TextFormat, and the fallback for a key that numberSyntax cannot parse.
type textSyntax struct{}

func (textSyntax) validateKey(string) error { return nil }

func (textSyntax) describeRequiredUnit(string) string { return "" }

func (textSyntax) areEquivalent(a, b string) bool {
	return normalizeForComparison(a) == normalizeForComparison(b)
}

func (s textSyntax) mark(key, submitted string) Result {
	switch {
	case len(submitted) > max(MaxLength, 2*len(key)):
		return Result{Unreadable, string(errTooLong)}
	case strings.TrimSpace(submitted) == "":
		return Result{Unreadable, string(errEmpty)}
	case s.areEquivalent(key, submitted):
		return Result{Verdict: Correct}
	}
	return Result{Verdict: Incorrect}
}

// markStrict marks submitted against a key that is not one number: words, a list, a compound measure or algebra.
func (s textSyntax) markStrict(key, submitted string) Result {
	result := s.mark(key, submitted)
	if result.Verdict != Incorrect {
		return result
	}
	if IsSameText(key, submitted) {
		return Result{Verdict: Correct}
	}
	for _, mark := range []func(key, submitted string) (Result, bool){markCompoundMeasure, markEquation, markExpression, markNumberWords} {
		if specific, ok := mark(key, submitted); ok {
			return specific
		}
	}
	return result
}

// normalizeSigns is Normalize with each sign as it is typed on a keyboard. An x between digits becomes "*".
func normalizeSigns(text string) string {
	text = synonyms.Replace(Normalize(text))
	if strings.Contains(text, "+") {
		// Expanded form, such as "4,000 + 200", is not a list.
		text = thousandsMark().ReplaceAllString(text, "$1")
	}
	// The second pass replaces matches that overlap, as in "2x2x3".
	for range 2 {
		text = timesLetter().ReplaceAllString(text, "$1*$2")
	}
	return text
}

// splitItems returns the words or list items of text, without a leading article and punctuation.
func splitItems(text string) []string {
	text = trimBrackets(strings.TrimRight(normalizeSigns(text), ".! "))
	text = leadingArticle().ReplaceAllString(wordHyphen().ReplaceAllString(text, "$1 $2"), "$1")
	return strings.Fields(separator().ReplaceAllString(text, " "))
}

// normalizeText joins the items of text. A separator is kept only before a number that follows a digit,
// so that "1, 2" equals "1 2" and differs from "12".
func normalizeText(text string) string {
	var joined strings.Builder
	isAfterDigit := false
	for _, item := range splitItems(text) {
		if isAfterDigit && getLeadingDigits(strings.TrimPrefix(item, "-")) != "" {
			joined.WriteByte(',')
		}
		joined.WriteString(item)
		isAfterDigit = getLeadingDigits(item[len(item)-1:]) != ""
	}
	return joined.String()
}

// IsSameText reports whether two texts differ only in case, spacing, punctuation and how signs are typed.
func IsSameText(a, b string) bool {
	normalized := normalizeText(a)
	return normalizeForComparison(a) == normalizeForComparison(b) || normalized != "" && normalized == normalizeText(b)
}

// HasSameItems reports whether two lists have the same items in any order.
func HasSameItems(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values(splitItems(a))), slices.Sorted(slices.Values(splitItems(b))))
}

// splitEquation returns "x" and "5" for "x = 5" and "5 = x", and "" and text itself for any other text.
func splitEquation(text string) (variable, value string) {
	groups := equation().FindStringSubmatch(Normalize(text))
	if groups == nil {
		return "", text
	}
	return groups[1] + groups[4], groups[2] + groups[3]
}

// markEquation marks submitted against a key such as "x = 5". ok is false for any other key.
func markEquation(key, submitted string) (result Result, ok bool) {
	expectedVariable, expected := splitEquation(key)
	if expectedVariable == "" {
		return result, false
	}
	actualVariable, actual := splitEquation(submitted)
	result = MarkStrict(expected, actual, inferFormat(expected, ""))
	if result.Verdict == Correct && actualVariable != expectedVariable {
		result = Result{FormatMismatch, correctValuePrefix + "Start with " + expectedVariable + " ="}
	}
	return result, true
}

// markNumberWords asks again if only one of key and submitted spells its number in words. ok is false otherwise.
func markNumberWords(key, submitted string) (result Result, ok bool) {
	if _, err := ParseQuantity(submitted); err == nil && numberWord().MatchString(Normalize(key)) {
		return Result{Unreadable, "Use words in your answer."}, true
	}
	if strings.ContainsFunc(key, unicode.IsDigit) && !strings.ContainsFunc(submitted, unicode.IsDigit) && numberWord().MatchString(Normalize(submitted)) {
		return Result{Unreadable, "Use digits for the numbers in your answer."}, true
	}
	return result, false
}

var (
	// expressionSign matches a coefficient or an operator. "10-20" has neither: it may be an interval.
	expressionSign = compileLazily(`\d ?[a-z(]|[+*^]|[a-z] ?[-/]`)
	wordPattern    = compileLazily(`[a-z]{3}`)
	variableLetter = compileLazily(`[a-z]`)
	// expressionToken omits "+", which reordering adds or removes: "x - 2" and "-2 + x".
	expressionToken = compileLazily(`\^?[\d.]+|[^+ ]`)
)

// markExpression marks submitted against a key such as "3x + 3" or "2 × 2 × 3". The key's terms in any order
// are correct, and any other equal expression is asked again. ok is false unless both are equal expressions.
func markExpression(key, submitted string) (result Result, ok bool) {
	key, submitted = normalizeSigns(key), normalizeSigns(submitted)
	if !expressionSign().MatchString(key) || wordPattern().MatchString(key+" "+submitted) {
		return result, false
	}
	for _, offset := range []int{1, 38, 101} {
		expected, actual := evaluateExpression(key, offset), evaluateExpression(submitted, offset)
		if expected == nil || actual == nil || !areEqualRats(expected, actual) {
			return result, false
		}
	}
	if !slices.Equal(sortTokens(key), sortTokens(submitted)) {
		return Result{FormatMismatch, correctValuePrefix + "Write it the way that the question asks."}, true
	}
	return Result{Verdict: Correct}, true
}

// evaluateExpression returns the value of text, or nil if it has none. Each letter takes a distinct
// square plus offset, so that no simple relation such as a + c = 2b holds between letters.
func evaluateExpression(text string, offset int) *big.Rat {
	expression, err := ParseExpression(variableLetter().ReplaceAllStringFunc(text, func(letter string) string {
		root := int(letter[0]-'a') + 2
		return fmt.Sprintf("(%d)", root*root+offset)
	}))
	if err != nil {
		return nil
	}
	value, err := expression.Evaluate()
	if err != nil {
		return nil
	}
	return value
}

func sortTokens(text string) []string {
	return slices.Sorted(slices.Values(expressionToken().FindAllString(strings.ReplaceAll(text, "^ ", "^"), -1)))
}
