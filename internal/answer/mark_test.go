package answer

import (
	"strings"
	"testing"
)

type markCase struct {
	key       string
	format    Format
	expected  Verdict
	submitted []string
}

func assertVerdicts(t *testing.T, cases []markCase) {
	t.Helper()
	for _, m := range cases {
		for _, submitted := range m.submitted {
			actual := Mark(m.key, submitted, m.format)
			if actual.Verdict != m.expected || (actual.ValidationMessage == "") != (m.expected >= Incorrect) {
				t.Errorf("Mark(%q, %q, %q) = %+v, expected verdict %d", m.key, submitted, m.format, actual, m.expected)
			}
		}
	}
}

func TestMarkAcceptsInputVariants(t *testing.T) {
	assertVerdicts(t, []markCase{
		{"3/4", AnyFormat, Correct, []string{".75", "0.750", "6/8", " 3 / 4 ", "¾", "3⁄4", `3\4`, "75%", "= 3/4", "0·75", "0. 75", "3 over 4", "3/4ths", "1.5/2", "３/４"}},
		{"9/4", AnyFormat, Correct, []string{"2 1/4", "2¼", "2 and 1/4", "2  1 / 4", "2¹⁄₄", "2.25", "1 5/4"}},
		{"9/4", AnyFormat, Incorrect, []string{"21/4", "2.14", "9/0", "0/0"}},
		{"-6", AnyFormat, Correct, []string{"-6", "−6", "–6", "- 6", "(−6)", "minus 6", "12/-2", "-6°C"}},
		{"-6", AnyFormat, Incorrect, []string{"6", "+6"}},
		{"-1.5", AnyFormat, Correct, []string{"-1 1/2", "−1½"}},
		{"34200", AnyFormat, Correct, []string{"34,200", "34 200", "34\u00a0200", "34, 200", "34200.", "034200", "34200 people", "\u200b34200"}},
		{"0.0217", AnyFormat, Correct, []string{"217/10,000", "217/10 000"}},
		{"1.125", AnyFormat, Correct, []string{"1 125/1000"}},
		{"2/3", AnyFormat, Incorrect, []string{"0.67", "0.6666666666666666"}},
		{"25", AnyFormat, Unreadable, []string{
			"", " ", "?", "?/?", "NaN", "Inf", "2,5", "0,025", "2 5", "2.5.0", "1/2/5", "20+5", "5x5", "25e0", "1e999999999", "0x19", "2_5",
			"25 tenths", "25 sixteenths", "25k", "25o", "5²", "25 or 26", "25:1", "--25", "25...", strings.Repeat("1", MaxLength+1),
		}},
	})
}

func TestMarkComparesValueBeforeFormat(t *testing.T) {
	assertVerdicts(t, []markCase{
		{"4", WholeFormat, FormatMismatch, []string{"8/2", "4.0"}},
		{"0.5", DecimalFormat, Correct, []string{".5", "0.50"}},
		{"0.5", DecimalFormat, FormatMismatch, []string{"1/2", "50%"}},
		{"0.5", DecimalFormat, Incorrect, []string{"1/5"}},
		{"3/2", FractionFormat, Correct, []string{"6/4", "1 1/2"}},
		{"3/2", FractionFormat, FormatMismatch, []string{"1.5"}},
		{"3/2", SimplestFormat, Correct, []string{"3/2", "1 1/2"}},
		{"3/2", SimplestFormat, FormatMismatch, []string{"6/4", "1 2/4", "1.5"}},
		{"2", SimplestFormat, FormatMismatch, []string{"2/1", "1 1/1"}},
		{"2 1/2", MixedFormat, Correct, []string{"2 2/4"}},
		{"2 1/2", MixedFormat, FormatMismatch, []string{"5/2", "1 3/2"}},
		{"5/2", ImproperFormat, Correct, []string{"10/4"}},
		{"5/2", ImproperFormat, FormatMismatch, []string{"2 1/2"}},
		{"12.5%", PercentFormat, Correct, []string{"12.5", "12.5 %", "12½", "12 1/2 per cent"}},
		{"12.5%", PercentFormat, FormatMismatch, []string{"1/8"}},
		{"12.5%", PercentFormat, Incorrect, []string{"0.125", "125"}},
		{"$3.50", MoneyFormat, Correct, []string{"3.50", "$ 3.50", "3.50$", "350c", "350 cents", "3.50 dollars"}},
		{"$3.50", MoneyFormat, FormatMismatch, []string{"3.5", "7/2"}},
		{"$3.50", MoneyFormat, Incorrect, []string{"350", "3.50c", "3.05"}},
		{"7 r 2", RemainderFormat, Correct, []string{"7r2", "7 R 2", "7 rem 2", "7 remainder 2"}},
		{"7 r 2", RemainderFormat, FormatMismatch, []string{"7.5", "7 1/2"}},
		{"7 r 2", RemainderFormat, Incorrect, []string{"7", "6 r 6", "2 r 7", "8.5"}},
		{"7", RemainderFormat, Correct, []string{"7 r 0"}},
		{"7.5", DecimalFormat, FormatMismatch, []string{"7 r 2"}},
		{"2:3", RatioFormat, Correct, []string{"4:6", "2 : 3", "2 to 3", "1:1.5"}},
		{"2:3", RatioFormat, Incorrect, []string{"3:2", "2:3:0", "0:0"}},
		{"2:3", RatioFormat, FormatMismatch, []string{"2/3"}},
		{"2:3", SimplestRatioFormat, FormatMismatch, []string{"4:6", "1:1.5"}},
		{"35 cm", AnyFormat, Correct, []string{"35", "35cm", "35 centimetres"}},
		{"35 cm", AnyFormat, FormatMismatch, []string{"35 m", "0.35 m"}},
		{"(3, −2)", TextFormat, Correct, []string{"3,-2", "( 3 , -2 )"}},
		{"Right angle", AnyFormat, Correct, []string{"right  ANGLE."}},
		{"10 am", AnyFormat, Incorrect, []string{"10 pm"}},
	})
}

func TestParseErrorNamesTheCause(t *testing.T) {
	for submitted, expected := range map[string]validationError{
		"": errEmpty, "1,5": errAmbiguousComma, "1.2.3": errMultiplePoints, "1/1/2": errMultipleSlashes,
		"3/5+1/4": errUnevaluated, "3 4": errMultipleNumbers, "dunno": errNotNumber,
	} {
		if _, err := Parse(submitted); err == nil || err.Error() != string(expected) {
			t.Errorf("Parse(%q) error = %v, expected %q", submitted, err, expected)
		}
	}
}

func TestAreEquivalentIsSymmetric(t *testing.T) {
	for pair, expected := range map[[2]string]bool{
		{"4/9", "8/18"}: true, {"07.50", "7.5"}: true, {"70", "7.0"}: false, {"0", "0.0"}: true,
		{"2/0", "2 / 0"}: true, {"2/0", "3/0"}: false, {"Yes", " yes"}: true,
		{"$0.40", "40c"}: true, {"40", "40%"}: false, {"5 m", "5 cm"}: false, {"3 tens", "3 tenths"}: false,
	} {
		if AreEquivalent(pair[0], pair[1]) != expected || AreEquivalent(pair[1], pair[0]) != expected {
			t.Errorf("AreEquivalent(%q): expected %v in both argument orders", pair, expected)
		}
	}
}

func TestParseKeepsWrittenParts(t *testing.T) {
	mixed, _ := Parse("-2 6/8")
	if mixed.Notation() != MixedNotation || !mixed.IsNegative() || mixed.WholePart().Int64() != 2 || mixed.Numerator().Int64() != 6 ||
		mixed.Denominator().Int64() != 8 || mixed.Rat().RatString() != "-11/4" {
		t.Errorf("-2 6/8 was parsed as %+v", mixed)
	}
	if decimal, _ := Parse(".050"); decimal.DecimalDigits() != "050" || decimal.DecimalPlaces() != 3 || decimal.String() != "0.050" {
		t.Errorf(".050 was parsed as %+v", decimal)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1 1/2", "−$1,200.50", "7 r 2", "2:3", "12½%", "2/0", "35 cm", "1.5/-2", "(3+4)²"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range []Format{AnyFormat, SimplestFormat, MixedFormat, PercentFormat, MoneyFormat, SimplestRatioFormat, RemainderFormat} {
			for _, key := range []string{"3/2", "2:3", "7 r 2", text} {
				if result := Mark(key, text, format); result.Verdict < Incorrect && result.ValidationMessage == "" {
					t.Fatalf("Mark(%q, %q, %q) has no ValidationMessage", key, text, format)
				}
			}
		}
		value, err := Parse(text)
		if err != nil || len(value.String()) > MaxLength {
			return
		}
		if reparsed, err := Parse(value.String()); err != nil || !reparsed.isEqual(value) {
			t.Fatalf("%q is formatted as %q, which parses as %q (%v)", text, value, reparsed, err)
		}
	})
}

func BenchmarkMark(b *testing.B) {
	for b.Loop() {
		Mark("17/20", "0.85", AnyFormat)
	}
}
