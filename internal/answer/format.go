package answer

import "fmt"

// Format is the notation in which a question requires its answer. Each one is declared in formats.
type Format string

// formatSpec is the declaration of a Format. Only prefix, suffix and symbols are optional.
type formatSpec struct {
	id Format
	// label names the format in a teacher's menu. description follows a key, as in "Accepts 3/4 or an equal fraction".
	label, description string
	// prefix and suffix are printed beside the answer box.
	prefix, suffix string
	// symbols are those of the format's own notation.
	symbols Symbols
	syntax  syntax
}

// syntax parses, compares and marks the answers of a format, and has its validation messages.
// Its methods implement Format.ValidateKey, AreEquivalentIn, Mark, MarkStrict and Format.DescribeRequiredUnit.
type syntax interface {
	validateKey(key string) error
	areEquivalent(a, b string) bool
	mark(key, submitted string) Result
	markStrict(key, submitted string) Result
	describeRequiredUnit(key string) string
}

// ListFormats returns every Format in the order of a teacher's menu, AnyFormat first.
func ListFormats() []Format {
	ids := make([]Format, len(formats))
	for i := range formats {
		ids[i] = formats[i].id
	}
	return ids
}

// getSpec returns the declaration of f, or one that accepts no answer if f is unknown.
func (f Format) getSpec() *formatSpec {
	for i := range formats {
		if formats[i].id == f {
			return &formats[i]
		}
	}
	return &formatSpec{syntax: unknownSyntax{f}}
}

// Validate returns an error if f is not declared.
func (f Format) Validate() error {
	if unknown, isUnknown := f.getSpec().syntax.(unknownSyntax); isUnknown {
		return unknown.validateKey("")
	}
	return nil
}

// UnmarshalText rejects an unknown format, so that a stored question is never marked by another format's rules.
func (f *Format) UnmarshalText(text []byte) error {
	*f = Format(text)
	return f.Validate()
}

// Label returns the name of f in a teacher's menu.
func (f Format) Label() string { return f.getSpec().label }

// Description returns the words that follow a key to tell a teacher what f accepts.
func (f Format) Description() string { return f.getSpec().description }

// Affixes returns the symbols that f prints before and after the answer box.
func (f Format) Affixes() (prefix, suffix string) { return f.getSpec().prefix, f.getSpec().suffix }

// Symbols returns the symbols with which a value that is not negative is written in f. They are AllSymbols if f has no
// notation of its own.
func (f Format) Symbols() Symbols { return f.getSpec().symbols }

// IsNumeric reports whether an answer in f is one Value, which has other notations and may have a unit.
func (f Format) IsNumeric() bool {
	_, isNumeric := f.getSpec().syntax.(numberSyntax)
	return isNumeric
}

// IsText reports whether an answer in f is free text.
func (f Format) IsText() bool {
	_, isText := f.getSpec().syntax.(textSyntax)
	return isText
}

// ValidateKey returns an error if f cannot parse key. The error's text completes "the answer KEY ..." for a teacher.
func (f Format) ValidateKey(key string) error { return f.getSpec().syntax.validateKey(key) }

// DescribeRequiredUnit tells a teacher what MarkStrict requires after the digits of key, such as
// "its unit" or "am or pm". It returns "" if nothing is required. No keypad has keys for a unit.
func (f Format) DescribeRequiredUnit(key string) string {
	return f.getSpec().syntax.describeRequiredUnit(key)
}

// unknownSyntax stands for an undeclared format. No answer in it is an attempt.
type unknownSyntax struct{ format Format }

func (s unknownSyntax) validateKey(string) error {
	return fmt.Errorf("unknown answer format %q", s.format)
}

func (unknownSyntax) areEquivalent(_, _ string) bool { return false }

func (unknownSyntax) mark(_, _ string) Result {
	return Result{Unreadable, "I can't mark this question."}
}

func (s unknownSyntax) markStrict(key, submitted string) Result { return s.mark(key, submitted) }

func (unknownSyntax) describeRequiredUnit(string) string { return "" }
