package item

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
)

// KindMatch is answered by pairing each of ItemBody.Stems with a different one of ItemBody.Options. It posts one field
// per stem, as FormatPair writes it.
const KindMatch Kind = "match"

// PairSeparator joins a stem and its partner.
const PairSeparator = " → "

const (
	minStemCount    = 3
	maxPartnerCount = 5
)

// FormatPair returns one part of the answer to a KindMatch question.
func FormatPair(stem, partner string) string { return stem + PairSeparator + partner }

// FormatMatching returns the answer that pairs each of stems with the element of partners at its index.
func FormatMatching(stems, partners []string) string {
	var pairs []string
	for index := range min(len(stems), len(partners)) {
		pairs = append(pairs, FormatPair(stems[index], partners[index]))
	}
	return strings.Join(pairs, PartSeparator)
}

// SplitMatching is the inverse of FormatMatching.
func SplitMatching(submitted string) (stems, partners []string) {
	for _, pair := range SplitParts(submitted) {
		stem, partner, _ := strings.Cut(pair, PairSeparator)
		stems, partners = append(stems, stem), append(partners, partner)
	}
	return stems, partners
}

type matchInteraction struct{}

func (matchInteraction) traits() Traits { return Traits{IsMultipart: true} }

func (matchInteraction) validateBody(body ItemBody) error {
	if len(body.Stems) < minStemCount || len(body.Options) < len(body.Stems) || len(body.Options) > maxPartnerCount {
		return fmt.Errorf("kind %q has %d stems and %d options, expected %d <= stems <= options <= %d",
			body.Kind, len(body.Stems), len(body.Options), minStemCount, maxPartnerCount)
	}
	return nil
}

func (matchInteraction) validateKey(q Question) error {
	if !isDistinctSubset(q.Body.Stems, q.Body.Stems) {
		return fmt.Errorf("stems %q are not distinct", q.Body.Stems)
	}
	return nil
}

// parseAnswer puts the pairs in the order of the stems.
func (matchInteraction) parseAnswer(q Question, fields []string) string {
	findStemIndex := func(pair string) int {
		stem, _, _ := strings.Cut(pair, PairSeparator)
		return slices.Index(q.Body.Stems, stem)
	}
	pairs := normalizeFields(fields)
	slices.SortStableFunc(pairs, func(a, b string) int { return findStemIndex(a) - findStemIndex(b) })
	return strings.Join(pairs, PartSeparator)
}

func (matchInteraction) formatFields(_ Question, submitted string) []string {
	return SplitParts(submitted)
}

func (m matchInteraction) mark(q Question, submitted string) answer.Result {
	stems, partners := SplitMatching(submitted)
	switch {
	case !hasSameElements(stems, q.Body.Stems):
		return rejectAnswer("Give each one a partner, then check.")
	case !isDistinctSubset(partners, q.Body.Options):
		return rejectAnswer("Use each partner only once.")
	}
	return newResult(m.isSameAnswer(q, q.Key, submitted))
}

func (matchInteraction) isSameAnswer(_ Question, a, b string) bool {
	return hasSameElements(SplitParts(a), SplitParts(b))
}

func (matchInteraction) countGuesses(body ItemBody) int {
	arrangementCount := 1
	for index := range body.Stems {
		arrangementCount *= len(body.Options) - index
	}
	return arrangementCount
}

// listCandidateAnswers returns the key with each two partners swapped.
func (matchInteraction) listCandidateAnswers(q Question) (candidates []string, isExhaustive bool) {
	stems, partners := SplitMatching(q.Key)
	for i := range partners {
		for j := range i {
			swapped := slices.Clone(partners)
			swapped[i], swapped[j] = swapped[j], swapped[i]
			candidates = append(candidates, FormatMatching(stems, swapped))
		}
	}
	return candidates, false
}

// isKeyRevealedBy is true if helpText names both members of so many pairs that the last is left by elimination.
func (matchInteraction) isKeyRevealedBy(q Question, helpText string) bool {
	stems, partners := SplitMatching(q.Key)
	namedCount := 0
	for index, stem := range stems {
		if ContainsPhrase(helpText, stem) && ContainsPhrase(helpText, partners[index]) {
			namedCount++
		}
	}
	return namedCount >= len(stems)-1
}
