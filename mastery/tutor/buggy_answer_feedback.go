package tutor

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/mastery/diagnosis"
)

// BeliefFunc returns the probability, before the current answer, that the pupil has misconception id.
type BeliefFunc func(id item.MisconceptionID) float64

const (
	// A misconception is favoured if its belief is at least minFavouredBelief, and minFavouredRatio times that of any
	// other which gives the same answer.
	minFavouredBelief, minFavouredRatio = .5, 2
	// minGuessProbability is the probability from which a blind guess is a likely cause: one of six options.
	minGuessProbability = 1. / 6
)

// formatBuggyAnswerFeedback returns the feedback of the likeliest misconception that gives a.submittedAnswer, or "" if
// none does. The feedback is tentative if another cause is as likely.
func formatBuggyAnswerFeedback(q item.Question, a attempt) string {
	matches := q.MatchBuggyAnswers(a.submittedAnswer)
	beliefs := map[item.MisconceptionID]float64{}
	for index, match := range matches {
		if match.FeedbackText == "" {
			matches[index].FeedbackText = formatRuleFeedback(q, match)
		}
		if a.getBelief != nil {
			beliefs[match.Misconception] = a.getBelief(match.Misconception)
		}
	}
	slices.SortStableFunc(matches, func(x, y item.BuggyAnswer) int {
		return cmp.Compare(beliefs[y.Misconception], beliefs[x.Misconception])
	})
	index := slices.IndexFunc(matches, func(match item.BuggyAnswer) bool { return match.FeedbackText != "" })
	if index < 0 {
		return ""
	}
	likeliest := matches[index]
	belief := beliefs[likeliest.Misconception]
	rivalIndex := slices.IndexFunc(matches, func(match item.BuggyAnswer) bool { return match.Misconception != likeliest.Misconception })
	isFavoured := belief >= minFavouredBelief && (rivalIndex < 0 || belief >= minFavouredRatio*beliefs[matches[rivalIndex].Misconception])
	if !isFavoured && (rivalIndex >= 0 || q.GuessProbability() >= minGuessProbability || isSlip(q, a.submittedAnswer)) {
		return formatTentatively(likeliest.FeedbackText)
	}
	return likeliest.FeedbackText
}

// formatRuleFeedback returns the feedback of a buggy answer that stores none: that of its rule or, if that would state
// the key, its built-in misconception's default.
func formatRuleFeedback(q item.Question, buggy item.BuggyAnswer) string {
	feedback := buggyrules.FormatFeedback(q, buggy)
	if m := curriculum.Builtin().Misconception(buggy.Misconception); feedback == "" && m != nil && !q.IsKeyRevealedBy(m.DefaultFeedback) {
		return m.DefaultFeedback
	}
	return feedback
}

// isSlip reports whether a typed answer is the key with one small error: it is off by one, one digit is slightly wrong,
// or two adjacent digits are swapped.
func isSlip(q item.Question, submittedAnswer string) bool {
	key, keyErr := answer.Parse(q.Key)
	submitted, submittedErr := answer.Parse(submittedAnswer)
	if !q.Body.Traits().IsFreeText || keyErr != nil || submittedErr != nil {
		return false
	}
	return isOffByOne(key.Rat(), submitted.Rat()) || diagnosis.IsNearMiss(key.String(), submitted.String()) || isTransposition(key.String(), submitted.String())
}

// isOffByOne is false if a or b is nil.
func isOffByOne(a, b *big.Rat) bool {
	return a != nil && b != nil && new(big.Rat).Abs(new(big.Rat).Sub(a, b)).Cmp(big.NewRat(1, 1)) == 0
}

func isTransposition(a, b string) bool {
	for index := range len(a) - 1 {
		if pair := a[index : index+2]; strings.Trim(pair, "0123456789") == "" && a[:index]+pair[1:]+pair[:1]+a[index+2:] == b {
			return true
		}
	}
	return false
}

// tentativePrefix asks no question, because the feedback that follows it may.
const tentativePrefix = "Maybe this will help. "

// assertionPattern matches the start of a sentence that states what the pupil did. Its group is the verb.
var assertionPattern = regexp.MustCompile(`^(?:It looks like you|You) (\w*[^e\W]ed|made|took|left|forgot|kept|wrote|went|found|gave|chose)\b`)

// formatTentatively turns a statement of what the pupil did into a guess, and prefixes any other feedbackText.
func formatTentatively(feedbackText string) string {
	if assertionPattern.MatchString(feedbackText) {
		return assertionPattern.ReplaceAllString(feedbackText, "Maybe you $1")
	}
	return tentativePrefix + feedbackText
}
