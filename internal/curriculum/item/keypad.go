package item

import (
	"foothold/internal/answer"
	"foothold/internal/curriculum/item/keypads"
)

// Keypad returns the on-screen keys for typing the answer, or none if it needs the device's keyboard.
//
// The keys depend on the item template, or on a format that a teacher chose, and not on this question's key. If they
// cannot type the key or a buggy answer, as in a question from an older release, every key is shown.
func (q Question) Keypad() answer.Keypad {
	return q.selectKeypad(q.ToScaffold(""), q.FormatKeypadID(false), q.FindAnswerSymbols())
}

// ScaffoldKeypad is Keypad for s, which is the scaffold of q or a correction in the same task.
func (q Question) ScaffoldKeypad(s Scaffold) answer.Keypad {
	return q.selectKeypad(s, q.FormatKeypadID(true), answer.FindSymbols(s.Key))
}

// FormatKeypadID returns the id in keypads.Table of the question or, if isScaffold, of its scaffold.
func (q Question) FormatKeypadID(isScaffold bool) string {
	return keypads.FormatID(string(q.Skill), q.ItemTemplate, isScaffold)
}

// FindAnswerSymbols returns the symbols of the question's keys and buggy answers.
func (q Question) FindAnswerSymbols() answer.Symbols {
	symbols := answer.FindSymbols(q.listKeys()...)
	for _, buggy := range q.BuggyAnswers {
		symbols |= answer.FindSymbols(buggy.Answer)
	}
	return symbols
}

func (q Question) selectKeypad(asked Scaffold, keypadID string, requiredSymbols answer.Symbols) answer.Keypad {
	if asked.AnswerFormat.IsAlgebraic() {
		return q.buildAlgebraKeypad(asked)
	}
	if asked.AnswerFormat.IsText() || asked.IsStrict && asked.AnswerFormat.DescribeRequiredUnit(asked.Key) != "" {
		return nil
	}
	symbols, isBuiltin := keypads.FindSymbols(keypadID)
	if !isBuiltin {
		symbols = asked.AnswerFormat.Symbols() | answer.MinusSymbol
	}
	isFormatInferred := asked.IsStrict && (q.KeyFormat == nil || !q.KeyFormat.IsChosen)
	if isFormatInferred || requiredSymbols&^symbols != 0 {
		symbols = answer.AllSymbols
	}
	return asked.AnswerFormat.AddUnitKeys(symbols.BuildKeypad(), asked.Key)
}

// buildAlgebraKeypad offers every pronumeral that the question shows, so that the keys do not disclose which are needed.
func (q Question) buildAlgebraKeypad(asked Scaffold) answer.Keypad {
	extraSigns := ""
	switch {
	case asked.Prompt != "" || q.Level == 0 && !asked.IsStrict && q.Body.Kind != KindSolve:
		// The format of a scaffold or of a lesson's blank is inferred from its key, so it must not decide the signs.
		extraSigns = "+−()/²"
	case q.Body.Kind == KindSolve:
		extraSigns = workingSigns
	}
	return asked.AnswerFormat.BuildAlgebraKeypad(q.Body.Text()+"; "+asked.Prompt, asked.Key, extraSigns)
}
