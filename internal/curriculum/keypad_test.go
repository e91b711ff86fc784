package curriculum

import (
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// typeOnKeypad returns what keypad enters for text. It drops every character that has no key.
func typeOnKeypad(keypad answer.Keypad, text string) (typed string) {
	if number, rest, found := strings.Cut(text, " "); found {
		unit, rest, _ := strings.Cut(rest, " ")
		if index := slices.IndexFunc(keypad, func(key answer.KeypadKey) bool { return key.Label == unit && strings.HasPrefix(key.Text, " ") }); index >= 0 {
			return typeOnKeypad(keypad, number) + keypad[index].Text + typeOnKeypad(keypad, rest)
		}
	}
	for _, character := range strings.NewReplacer("−", "-", " r ", "r").Replace(text) {
		isKey := func(key answer.KeypadKey) bool {
			return key.Text == string(character) || key.Label == string(character)
		}
		if index := slices.IndexFunc(keypad, isKey); index >= 0 {
			typed += keypad[index].Text
		}
	}
	return typed
}

func formatSymbolKeys(keypad answer.Keypad) (labels string) {
	for _, key := range keypad[len("1234567890"):] {
		if !key.IsLetter() { // The letters are those that the question shows.
			labels += key.Label
		}
	}
	return labels
}

// The seed differs from that of the table, so these questions are held out.
func TestKeypadTypesEveryAnswerAndIsIndependentOfTheKey(t *testing.T) {
	t.Parallel()
	for _, skill := range Builtin().Skills() {
		keysByID := map[string]string{}
		yieldTypedQuestions(skill, 2, 20, func(q item.Question, isScaffold bool) {
			id, keypad, key, mark := q.FormatKeypadID(isScaffold), q.Keypad(), q.Key, q.Mark
			if isScaffold {
				keypad, key, mark, q.BuggyAnswers = q.ScaffoldKeypad(*q.Scaffold), q.Scaffold.Key, q.Scaffold.Mark, nil
			}
			if typed := typeOnKeypad(keypad, key); mark(typed).Verdict != answer.Correct {
				t.Fatalf("%s: key %q is typed as %q, which is not marked correct", id, key, typed)
			}
			for _, buggy := range q.BuggyAnswers {
				if typed := typeOnKeypad(keypad, buggy.Answer); !q.IsSameAnswer(typed, buggy.Answer) {
					t.Fatalf("%s: buggy answer %q is typed as %q", id, buggy.Answer, typed)
				}
			}
			// A format whose answers have letters has its own signs.
			if format := q.AnswerFormat; isScaffold && q.Scaffold.AnswerFormat.IsAlgebraic() {
				id += string(q.Scaffold.AnswerFormat)
			} else if !isScaffold && format.IsAlgebraic() {
				id += string(format)
			}
			// Unit keys depend on the dimension, which the question states.
			format := q.AnswerFormat
			if isScaffold {
				format = q.Scaffold.AnswerFormat
			}
			if format.HasTypedUnits() {
				id += "/" + string(format) + formatSymbolKeys(format.AddUnitKeys(answer.NoSymbols.BuildKeypad(), key))
			}
			if expected, found := keysByID[id]; found && formatSymbolKeys(keypad) != expected {
				t.Fatalf("%s: keys = %q for the key %q, expected %q as for another key", id, formatSymbolKeys(keypad), key, expected)
			}
			keysByID[id] = formatSymbolKeys(keypad)
		})
	}
}

func TestKeypadHasOnlyTheKeysOfItsSkill(t *testing.T) {
	for skillID, expected := range map[item.SkillID]string{
		"times-tables": "⌫", "add-decimals": ".⌫", "add-like-fractions": "/space⌫", "add-integers": "−⌫",
	} {
		yieldTypedQuestions(Builtin().Skill(skillID), 2, 20, func(q item.Question, isScaffold bool) {
			// A question with a □ may ask for a part of a number.
			isCalculation := !isScaffold && q.Body.Display != "" && !strings.Contains(q.Body.Text(), "□") && q.Level > 0
			if actual := formatSymbolKeys(q.Keypad()); isCalculation && actual != expected {
				t.Fatalf("%s: keys = %q for %q, expected %q", skillID, actual, q.Body.Text(), expected)
			}
		})
	}
}

func TestKeypadOfAQuestionOutsideTheTable(t *testing.T) {
	const allKeys = "./space−:r⌫"
	newQuestion := func(key string, format answer.Format) item.Question {
		return item.Question{Skill: "times-tables", ItemTemplate: "unlisted", Body: item.ItemBody{Kind: item.KindTyped}, Key: key, AnswerFormat: format}
	}
	for name, test := range map[string]struct {
		question item.Question
		expected string
	}{
		"stored, with no format":       {newQuestion("4", answer.AnyFormat), allKeys},
		"inferred format":              {newQuestion("4", answer.AnyFormat).WithKeyFormat(), allKeys},
		"chosen format, positive key":  {newQuestion("4", answer.DecimalFormat).WithKeyFormat(), ".−⌫"},
		"chosen format, negative key":  {newQuestion("-4.5", answer.DecimalFormat).WithKeyFormat(), ".−⌫"},
		"key that its format excludes": {newQuestion("1/2", answer.WholeFormat), allKeys},
	} {
		if actual := formatSymbolKeys(test.question.Keypad()); actual != test.expected {
			t.Errorf("%s: keys = %q, expected %q", name, actual, test.expected)
		}
	}
}
