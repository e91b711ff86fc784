package answer

import "slices"

// unitSyntax is implemented by the syntaxes whose answers have words that the pupil types: units, am and pm, or the punctuation of a point.
type unitSyntax interface {
	listUnitKeys(key string) []KeypadKey
}

// HasTypedUnits reports whether a unit, or am or pm, can be part of an answer in f.
func (f Format) HasTypedUnits() bool {
	_, hasUnits := f.getSpec().syntax.(unitSyntax)
	return hasUnits
}

// AddUnitKeys returns keypad with a key for each unit of the dimension of key, before its delete key.
func (f Format) AddUnitKeys(keypad Keypad, key string) Keypad {
	if s, hasUnits := f.getSpec().syntax.(unitSyntax); hasUnits {
		return slices.Insert(keypad, len(keypad)-1, s.listUnitKeys(key)...)
	}
	return keypad
}
