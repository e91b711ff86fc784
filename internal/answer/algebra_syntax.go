package answer

import (
	"errors"
	"strings"

	"foothold/internal/answer/symbolic"
)

// algebraSyntax is the syntax of an expression, an equation or an inequality. Equivalence is decided by normal form,
// and the written form is judged only afterwards.
type algebraSyntax struct {
	// statementKind is what an answer must be.
	statementKind statementKind
	// findFormDefect returns the validation message for actual, which is equivalent to key, or "" if its form is accepted.
	findFormDefect func(key, actual symbolic.Statement) string
	// signs are the labels of the format's keypad keys. See algebraKeys.
	signs string
}

// statementKind is the validation message that asks for one kind of statement.
type statementKind validationError

const (
	expressionKind statementKind = "Type just one expression, with no equals sign."
	equationKind   statementKind = "Write an equation, with one equals sign between its two sides."
	inequalityKind statementKind = "Write an inequality, with one of the signs <, >, ≤ or ≥."
)

const (
	errForeignLetters validationError = "Use only numbers, signs and the letters in the question."
	errRenamedLetter  validationError = "Use the same letter as the question."
)

// timesBetweenOperands matches an x that was typed for ×, if x is not a pronumeral of the question.
var timesBetweenOperands = compileLazily(`([\da-z)]) ?x ?([\da-z(])`)

// IsAlgebraic reports whether an answer in f is an expression, an equation or an inequality.
func (f Format) IsAlgebraic() bool {
	_, isAlgebraic := f.getSpec().syntax.(algebraSyntax)
	return isAlgebraic
}

// InferAlgebraFormat returns the format that accepts key in any order of its terms, or AnyFormat if key is not algebra.
// It serves the blanks and scaffolds of built-in skills, which declare no format.
func InferAlgebraFormat(key string) Format {
	if symbolic.IsAlgebra(key) {
		for _, format := range []Format{SimplifiedFormat, ExpressionFormat, EquationFormat, InequalityFormat} {
			if format.ValidateKey(key) == nil {
				return format
			}
		}
	}
	return AnyFormat
}

// parseAlgebra reads text as a pupil types it, in a question whose pronumerals are letters.
func parseAlgebra(text, letters string) (symbolic.Statement, error) {
	if len(text) > MaxLength {
		return symbolic.Statement{}, errTooLong
	}
	// Generating a question parses dozens of typeset statements, which need no Unicode normalisation.
	if strings.ContainsFunc(text, func(r rune) bool {
		return (r < ' ' || r > '~' || r == '\\') && !strings.ContainsRune("−×÷≤≥²", r)
	}) {
		text = Normalize(text)
	}
	if text = strings.Trim(strings.ReplaceAll(strings.ToLower(text), "$", ""), " ="); text == "" {
		return symbolic.Statement{}, errEmpty
	}
	if letters != "" && !strings.Contains(letters, "x") && strings.Contains(text, "x") {
		// The second pass replaces matches that overlap, as in "2xnx3".
		for range 2 {
			text = timesBetweenOperands().ReplaceAllString(text, "$1*$2")
		}
	}
	return symbolic.Parse(strings.TrimSuffix(text, "."))
}

// parseStatement is parseAlgebra for one statement of the kind that s requires. An expression may follow the name of
// its value, as in "y = 2x + 3".
func (s algebraSyntax) parseStatement(text, letters string) (symbolic.Statement, error) {
	statement, err := parseAlgebra(text, letters)
	if err != nil {
		return statement, err
	}
	kind := expressionKind
	switch subject := statement.Sides[0]; {
	case len(statement.Signs) == 0:
	case len(statement.Signs) > 1:
		kind = ""
	case statement.Signs[0] != symbolic.Equal:
		kind = inequalityKind
	case s.statementKind == expressionKind && subject.Kind == symbolic.Letter && !strings.Contains(letters, subject.Text):
		statement = symbolic.Statement{Sides: statement.Sides[1:]}
	default:
		kind = equationKind
	}
	if kind != s.statementKind {
		return statement, validationError(s.statementKind)
	}
	return statement, nil
}

func (s algebraSyntax) validateKey(key string) error {
	statement, err := s.parseStatement(key, "")
	if err == nil {
		_, err = statement.IsEquivalent(statement)
	}
	if err != nil {
		return errors.New("cannot be read as algebra: " + strings.TrimSuffix(err.Error(), "."))
	}
	if defect := s.findFormDefect(statement, statement); defect != "" {
		return errors.New("is not in the chosen form: " + strings.TrimSuffix(defect, "."))
	}
	return nil
}

func (algebraSyntax) describeRequiredUnit(string) string { return "" }

func (s algebraSyntax) areEquivalent(a, b string) bool {
	first, err := s.parseStatement(a, "")
	if err != nil {
		return false
	}
	second, err := s.parseStatement(b, first.ListLetters())
	isEquivalent, _ := first.IsEquivalent(second)
	return err == nil && isEquivalent
}

func (s algebraSyntax) markStrict(key, submitted string) Result { return s.mark(key, submitted) }

func (s algebraSyntax) mark(key, submitted string) Result {
	expected, err := s.parseStatement(key, "")
	if err != nil {
		return textSyntax{}.mark(key, submitted)
	}
	letters := expected.ListLetters()
	actual, err := s.parseStatement(submitted, letters)
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	isEquivalent, err := expected.IsEquivalent(actual)
	switch {
	case err != nil && !errors.Is(err, symbolic.ErrDivisionByZero):
		return Result{Unreadable, err.Error()}
	case !isEquivalent:
		return s.markInequivalent(key, submitted, letters, actual.ListLetters())
	}
	if defect := s.findFormDefect(expected, actual); defect != "" {
		return Result{FormatMismatch, defect}
	}
	return Result{Verdict: Correct}
}

// markInequivalent distinguishes an incorrect answer from words, and from the key in another letter.
func (s algebraSyntax) markInequivalent(key, submitted, keyLetters, submittedLetters string) Result {
	switch foreignCount := countForeignLetters(submittedLetters, keyLetters); {
	case foreignCount > 1:
		return Result{Unreadable, string(errForeignLetters)}
	case foreignCount == 1 && len(keyLetters) == 1 && len(submittedLetters) == 1 &&
		s.areEquivalent(key, strings.ReplaceAll(Normalize(submitted), submittedLetters, keyLetters)):
		return Result{FormatMismatch, string(errRenamedLetter)}
	}
	return Result{Verdict: Incorrect}
}

// countForeignLetters counts the elements of letters that are not in knownLetters.
func countForeignLetters(letters, knownLetters string) (foreignCount int) {
	for _, letter := range letters {
		if !strings.ContainsRune(knownLetters, letter) {
			foreignCount++
		}
	}
	return foreignCount
}
