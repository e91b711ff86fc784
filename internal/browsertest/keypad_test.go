package browsertest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
)

// matchKeypadTexts returns the text of each key of keypad that types submittedAnswer, preferring the longest key. It
// omits characters that have no key, such as a currency symbol.
func matchKeypadTexts(keypad answer.Keypad, submittedAnswer string) (texts []string) {
	for remainder := strings.ReplaceAll(submittedAnswer, "−", "-"); remainder != ""; {
		longest := ""
		for _, key := range keypad {
			if len(key.Text) > len(longest) && strings.HasPrefix(remainder+" ", key.Text) { // A unit's key ends in a space.
				longest = key.Text
			}
		}
		if longest != "" {
			texts = append(texts, longest)
		}
		remainder = remainder[min(max(len(longest), 1), len(remainder)):]
	}
	return texts
}

// The server issues questions at random, so clickAnswer must be able to enter the key of any skill.
func TestKeyOfEachTypedQuestionIsEnterableOnItsKeypad(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, skill := range curriculum.Builtin().Skills() {
		for index := range 90 {
			q := skill.GenerateQuestion(random, 1+index%item.MaxLevel)
			if q.Body.Kind != item.KindTyped && q.Body.Kind != item.KindOpen || len(q.Keypad()) == 0 {
				continue
			}
			entered := strings.Join(matchKeypadTexts(q.Keypad(), q.FormatFields(q.Key)[0]), "")
			if actual, expected := q.Mark(q.ParseAnswer([]string{entered})).Verdict, q.Mark(q.Key).Verdict; actual != expected {
				t.Errorf("skill %s: verdict on %q = %v, expected %v as for the key %q", skill.ID, entered, actual, expected, q.Key)
				break
			}
		}
	}
}
