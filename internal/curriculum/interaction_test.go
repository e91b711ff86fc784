package curriculum

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

func TestEveryKindRoundTripsItsAnswers(t *testing.T) {
	const sampleCount = 60
	random, isSampled := rand.New(rand.NewPCG(1, 1)), map[item.Kind]bool{}
	for _, skill := range Builtin().Skills() {
		for index := range sampleCount {
			q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
			isSampled[q.Body.Kind] = true
			assertInteractionConsistent(t, q)
		}
	}
	if actual, expected := slices.Sorted(maps.Keys(isSampled)), item.ListKinds(); !slices.Equal(actual, expected) {
		t.Errorf("kinds that built-in skills generate = %q, expected the declared kinds %q", actual, expected)
	}
}

func assertInteractionConsistent(t *testing.T, q item.Question) {
	t.Helper()
	if err := q.Validate(); err != nil {
		t.Fatalf("Validate() = %v for\n%s", err, q)
	}
	candidates, _ := q.ListCandidateAnswers()
	if isFreeText := q.Body.Traits().IsFreeText; !isFreeText && (len(candidates) == 0 || q.GuessProbability() == 0) {
		t.Errorf("candidates = %q, GuessProbability() = %v; expected both for\n%s", candidates, q.GuessProbability(), q)
	}
	for _, expected := range append(candidates, q.Key) {
		if actual := q.ParseAnswer(q.FormatFields(expected)); !q.IsSameAnswer(actual, expected) {
			t.Errorf("ParseAnswer(FormatFields(%q)) = %q for\n%s", expected, actual, q)
		}
	}
	// A number line posts the index of a tick.
	if fields := item.SplitParts(q.Key); q.Body.Kind != item.KindNumberLine && q.Mark(q.ParseAnswer(fields)).Verdict != answer.Correct {
		t.Errorf("posting the parts of the key, %q, is not correct for\n%s", fields, q)
	}
	if len(candidates) > 0 && !slices.ContainsFunc(candidates, func(candidate string) bool { return q.Mark(candidate).Verdict == answer.Incorrect }) {
		t.Errorf("candidates = %q, expected an incorrect one for\n%s", candidates, q)
	}
	if result := q.Mark(q.ParseAnswer(nil)); result.Verdict != answer.Unreadable || result.ValidationMessage == "" {
		t.Errorf("empty form: result = %+v, expected Unreadable with a message for\n%s", result, q)
	}
}
