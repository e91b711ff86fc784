package answer

import (
	"slices"
	"strings"

	"foothold/internal/answer/symbolic"
)

// algebraKeys are the keys of the algebraic formats besides digits and letters, in display order.
var algebraKeys = []KeypadKey{
	{"+", "+", "plus"}, {"-", "−", "minus"}, {"(", "(", "open bracket"}, {")", ")", "close bracket"},
	{"/", "/", "fraction line"}, {".", ".", "point"}, {"²", "□²", "squared"}, {"^", "^", "to the power of"}, {"=", "=", "equals"},
	{"<", "<", "is less than"}, {">", ">", "is greater than"}, {"≤", "≤", "is less than or equal to"}, {"≥", "≥", "is greater than or equal to"},
}

// BuildAlgebraKeypad returns the digits, the pronumerals of questionText, the signs of f and those in extraSigns, and
// then the delete key. It adds any letter or sign that key needs besides. f must be algebraic.
func (f Format) BuildAlgebraKeypad(questionText, key, extraSigns string) Keypad {
	declared, _ := f.getSpec().syntax.(algebraSyntax)
	keyText := strings.ReplaceAll(Normalize(strings.ReplaceAll(key, "×", "()")), "^2", "²")
	// The subject of a formula is a lone capital, which FindSpans does not take for algebra.
	_, afterCue, _ := strings.Cut(questionText, "formula for ")
	subject, _, _ := strings.Cut(afterCue, ",")
	if len(subject) > 1 {
		subject = ""
	}
	letters := keyText + strings.ToLower(subject)
	for _, span := range symbolic.FindSpans(questionText) {
		letters += questionText[span.Start:span.End]
	}
	var keys Keypad
	for letter := 'a'; letter <= 'z'; letter++ {
		text := string(letter)
		if capital := strings.ToUpper(text); strings.Contains(key+subject, capital) {
			text = capital
		}
		if strings.ContainsRune(letters, letter) {
			keys = append(keys, KeypadKey{text, text, "letter " + text})
		}
	}
	for _, sign := range algebraKeys {
		if strings.Contains(declared.signs+extraSigns, strings.TrimPrefix(sign.Label, "□")) || strings.Contains(keyText, sign.Text) {
			keys = append(keys, sign)
		}
	}
	keypad := NoSymbols.BuildKeypad()
	return slices.Insert(keypad, len(keypad)-1, keys...)
}

// IsLetter reports whether k types a pronumeral.
func (k KeypadKey) IsLetter() bool { return k.AccessibleName == "letter "+k.Text }
