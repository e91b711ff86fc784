package answer

import (
	"encoding/json/v2"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// formatCases has, for each format, a key, another spelling of it that is correct, and an incorrect answer.
var formatCases = map[Format]struct{ key, correct, incorrect string }{
	AnyFormat:            {"3/4", "0.75", "0.34"},
	EquivalentFormat:     {"3/4", "6/8", "4/3"},
	ExactFormat:          {"6/8", "6 / 8", "7/8"},
	WholeFormat:          {"-1200", "-1 200", "1200"},
	DecimalFormat:        {"0.5", ".50", "0.05"},
	FractionFormat:       {"3/2", "1 2/4", "2/3"},
	SimplestFormat:       {"3/2", "1 1/2", "2/3"},
	MixedFormat:          {"2 1/2", "2 2/4", "1 1/2"},
	ImproperFormat:       {"5/2", "10/4", "3/2"},
	PercentFormat:        {"12.5%", "12.5", "125"},
	MoneyFormat:          {"$3.50", "3.50", "350"},
	ProbabilityFormat:    {"3/5", "0.6", "3/2"},
	AngleFormat:          {"50°", "50", "130"},
	RemainderFormat:      {"7 r 2", "7r2", "2 r 7"},
	RatioFormat:          {"2:3", "4:6", "3:2"},
	SimplestRatioFormat:  {"2:3", "2 : 3", "3:2"},
	TimeFormat:           {"3:15", "03:15", "3:50"},
	TwelveHourFormat:     {"3:15 pm", "03:15pm", "3:15 am"},
	TwentyFourHourFormat: {"15:15", "1515", "03:15"},
	DurationFormat:       {"1 h 30 min", "90 min", "130 min"},
	QuantityFormat:       {"150 cm", "1.5 m", "150 m"},
	SameUnitsFormat:      {"1 m 50 cm", "1m50cm", "1 m 5 cm"},
	ExpressionFormat:     {"2x + 6", "2(3 + x)", "2x + 3"},
	ExpandedFormat:       {"3x + 6", "x + 2x + 6", "3x + 2"},
	SimplifiedFormat:     {"x² − 3y", "-3y + x²", "2x - 3y"},
	FactorisedFormat:     {"2(x + 3)", "(3 + x)2", "2(x + 6)"},
	EquationFormat:       {"y = 2x + 3", "3 + 2x = y", "y = 3x + 2"},
	InequalityFormat:     {"x ≥ −2", "-2 ≤ x", "x > -2"},
	CoordinatesFormat:    {"(3, −2)", "3,-2", "(-2, 3)"},
	TextFormat:           {"Right angle", "right  ANGLE.", "acute angle"},
}

func TestEveryFormatConstantIsDeclaredOnce(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "formats.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var expected []Format
	for node := range ast.Preorder(file) {
		if spec, isValue := node.(*ast.ValueSpec); isValue && spec.Type != nil {
			id, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			expected = append(expected, Format(id))
		}
	}
	if actual := ListFormats(); !slices.Equal(actual, expected) {
		t.Errorf("ListFormats() = %q, expected the constants %q", actual, expected)
	}
}

// assertFieldsAreSet fails for each field of the struct declaration that is zero, other than optionalFields and flags.
func assertFieldsAreSet(t *testing.T, id Format, declaration any, optionalFields ...string) {
	t.Helper()
	for field, value := range reflect.ValueOf(declaration).Fields() {
		if value.IsZero() && value.Kind() != reflect.Bool && !slices.Contains(optionalFields, field.Name) {
			t.Errorf("format %q does not declare %s", id, field.Name)
		}
	}
}

func TestEveryFormatDeclaresEveryPart(t *testing.T) {
	for _, spec := range formats {
		assertFieldsAreSet(t, spec.id, spec, "id", "prefix", "suffix", "symbols")
		if spec.syntax != nil {
			assertFieldsAreSet(t, spec.id, spec.syntax)
		}
	}
}

func TestEveryFormatParsesComparesAndMarks(t *testing.T) {
	for _, format := range ListFormats() {
		test, hasCase := formatCases[format]
		if !hasCase {
			t.Errorf("format %q has no entry in formatCases", format)
			continue
		}
		if err := format.ValidateKey(test.key); err != nil {
			t.Errorf("format %q: ValidateKey(%q) = %v, expected nil", format, test.key, err)
		}
		for submitted, expected := range map[string]Verdict{test.key: Correct, test.correct: Correct, test.incorrect: Incorrect, "": Unreadable} {
			for name, actual := range map[string]Result{"Mark": Mark(test.key, submitted, format), "MarkStrict": MarkStrict(test.key, submitted, format)} {
				if actual.Verdict != expected || (actual.ValidationMessage != "") != (expected == Unreadable) {
					t.Errorf("%s(%q, %q, %q) = %+v, expected verdict %d", name, test.key, submitted, format, actual, expected)
				}
			}
			if actual := AreEquivalentIn(format, test.key, submitted); actual != (expected == Correct) {
				t.Errorf("AreEquivalentIn(%q, %q, %q) = %t, expected %t", format, test.key, submitted, actual, !actual)
			}
		}
	}
}

func TestEveryKeypadCanTypeACorrectAnswer(t *testing.T) {
	for format, test := range formatCases {
		keypad := format.AddUnitKeys((format.Symbols() | MinusSymbol).BuildKeypad(), test.key)
		if format.IsAlgebraic() {
			keypad = format.BuildAlgebraKeypad("", test.key, "")
		}
		// Only a mixed number needs its space.
		typed := test.correct
		if !strings.Contains(typed, "/") {
			typed = strings.ReplaceAll(typed, " ", "")
		}
		for _, character := range typed {
			typesCharacter := func(key KeypadKey) bool { return strings.ContainsRune(key.Text, character) }
			if !format.IsText() && !slices.ContainsFunc(keypad, typesCharacter) {
				t.Errorf("format %q has no key for %q of %q", format, character, test.correct)
			}
		}
	}
}

func TestUnknownFormatIsAnError(t *testing.T) {
	const unknown Format = "roman"
	if unknown.Validate() == nil || unknown.ValidateKey("4") == nil || json.Unmarshal([]byte(`"roman"`), new(Format)) == nil {
		t.Error("expected an error from each of Validate, ValidateKey and json.Unmarshal")
	}
	for _, actual := range []Result{Mark("4", "4", unknown), MarkStrict("4", "5", unknown)} {
		if actual.Verdict != Unreadable || actual.ValidationMessage == "" {
			t.Errorf("result = %+v, expected Unreadable with a message", actual)
		}
	}
}
