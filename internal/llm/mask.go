package llm

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// maskPlaceholder replaces a number, an option or a key in text for the model.
const maskPlaceholder = "[hidden]"

var (
	numeralRun = compileLazily(`\pN+(?:[ ,./:⁄\x{a0}\x{202f}]\pN+)*`)
	// "this one" is matched as a unit, so that the pronoun is not masked.
	wordOrPronoun = compileLazily(`(?i)\b(?:this|that|which|each|other|next|first|second|last|top|middle|bottom|left|right) one\b|(?:[^\PLπ]|\p{Cf})+`)
	noOnePattern  = compileLazily(`(?i)\bno[ -]one\b`)
	// numberWord also matches common misspellings, and words that are run together ("fiftysix").
	numberWord = compileLazily(`^(zero|nought|one|two|three|thre|four|five|six|seven|sevn|eight|eigth|nine|ten|eleven|elevn|twelve?|twelf|` +
		`(twen|thir|ther|for|four|fif|fith|five|six|seven|eigh|eight|nine?)(ty|tey|ti|tie|tee?n)|` +
		`hundr[ei]d|hunderd|thousa?nd?|million|billion|dozen|twice|half|halve|third|quar?ter|fifth|ninth|eighth)+(th)?(e?s)?$`)
	// Place-value names are the vocabulary of a method, and not quantities.
	placeValueName = compileLazily(`^(one|(ten|hundred|thousand|million)(th)?)s$`)
	placeholderRun = compileLazily(`(?i)\[hidden\](?:(?:[ ,./-]|and|point|over)*\[hidden\])+`)
	wordCharacter  = compileLazily(`^\w$`)
)

// masker removes a question's values from free text. It masks every number and not only the
// question's own, so that an operand cannot be sent in parts ("50 and 6"), and so that whether a
// guess is masked does not depend on whether it is correct.
type masker struct {
	// phrases matches the question's options and keys. It is nil if there are none.
	phrases *regexp.Regexp
	// allowedNumerals are those of the parallel question, which the model already has.
	allowedNumerals []string
}

func newMasker(phrases []string) masker {
	var alternatives []string
	longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) }
	for _, phrase := range slices.SortedFunc(slices.Values(phrases), longestFirst) {
		if phrase = strings.ToValidUTF8(strings.TrimSpace(phrase), ""); phrase != "" {
			alternatives = append(alternatives, getBoundary(phrase[:1])+regexp.QuoteMeta(phrase)+getBoundary(phrase[len(phrase)-1:]))
		}
	}
	if len(alternatives) == 0 {
		return masker{}
	}
	return masker{phrases: regexp.MustCompile(`(?i)` + strings.Join(alternatives, "|"))}
}

// getBoundary returns the regular expression that stops a phrase ending in edge from matching inside a word.
func getBoundary(edge string) string {
	if wordCharacter().MatchString(edge) {
		return `\b`
	}
	return ""
}

// maskText replaces the phrases, each number word, and each numeral that is not in allowedNumerals.
func (m masker) maskText(text string) string {
	// "No one" matters when a message is screened for distress, and is neither an option nor a number.
	text = noOnePattern().ReplaceAllString(text, "nobody")
	text = m.maskPhrases(text)
	text = numeralRun().ReplaceAllStringFunc(text, func(numeral string) string {
		if slices.Contains(m.allowedNumerals, numeral) {
			return numeral
		}
		return maskPlaceholder
	})
	text = wordOrPronoun().ReplaceAllStringFunc(text, func(token string) string {
		if normalized := normalizeText(token); numberWord().MatchString(normalized) && !placeValueName().MatchString(normalized) {
			return maskPlaceholder
		}
		return token
	})
	// Masking the number of "3xy" leaves "xy" as a word, which may be an option.
	return placeholderRun().ReplaceAllString(m.maskPhrases(text), maskPlaceholder)
}

func (m masker) maskPhrases(text string) string {
	if m.phrases == nil {
		return text
	}
	return m.phrases.ReplaceAllString(text, maskPlaceholder)
}
