package answer

import (
	"regexp"
	"strings"
	"sync"
)

// compileLazily defers compiling pattern until its first use, so that commands start quickly.
func compileLazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// The wording with which a normalised prompt asks for a format that the key alone does not show.
var (
	asksSimplest      = compileLazily(`simplif|simplest|(lowest|smallest) (terms|form)|\breduce|\bcancel`)
	asksDenominator   = compileLazily(`denominator|numerator|[_□?] ?[/:] ?\d|\d ?[/:] ?[_□?]|\b(in|into|as|to) (halves|thirds|quarters|[a-z]+ths)\b`)
	asksDecimalPlaces = compileLazily(`decimal place|\d ?d\.?p\b|significant fig|nearest (tenth|hundredth|thousandth)`)
	asksPercentage    = compileLazily(`\b(as|to|into|in|what|which) (a )?per ?cent|(is|find|calculate|out) the percentage|[_□] ?%`)
	asksRatio         = compileLazily(`\bratio|[a-z] : [a-z]|\bscale|proportion|simplif|simplest|lowest terms`)
	asksShares        = compileLazily(`\b(share|divide|split) .* in (the|a) ratio`)
	asks24HourTime    = compileLazily(`24.?h(ou)?r (time|clock)`)
	asksSet           = compileLazily(`\b(factors|multiples|primes|(prime|odd|even|square|which( two| three)?) numbers)\b`)
	asksOrder         = compileLazily(`\border|ascending|descending|(small|larg|bigg|low|high|great)est|\bnext|missing|pair`)
	asksAlgebra       = compileLazily(`simplif|expand|expression|like terms`)
	spacedList        = compileLazily(`\d, \d`)
	algebraicTerm     = compileLazily(`^-?[\d.]+[a-z]{1,3}$`)
)

// inferFormat returns the format in which a teacher's key is marked by default: the key's own notation, narrowed where
// prompt asks for more, such as lowest terms or a denominator.
func inferFormat(key, prompt string) Format {
	prompt = Normalize(prompt)
	if isTimeKey(key, prompt) {
		return TimeFormat
	}
	value, err := ParseQuantity(key)
	if err != nil || value.hasVariable() || spacedList().MatchString(key) || algebraicTerm().MatchString(Normalize(key)) && asksAlgebra().MatchString(prompt) {
		return TextFormat
	}
	switch format := value.notationFormat(); {
	case value.notation == RatioNotation:
		return inferRatioFormat(value, prompt)
	case format == FractionFormat && isSimplestFraction(value) && asksSimplest().MatchString(prompt):
		return SimplestFormat
	case value.denominator != nil && format != PercentFormat && (asksSimplest().MatchString(prompt) || asksDenominator().MatchString(prompt)):
		return ExactFormat
	case (format == WholeFormat || format == DecimalFormat) && value.unit == "" && asksPercentage().MatchString(prompt) && !strings.Contains(prompt, "as a decimal"):
		return PercentFormat
	case format == DecimalFormat && asksDecimalPlaces().MatchString(prompt) &&
		(strings.HasSuffix(value.decimals, "0") || asksDecimalPlaceCount(prompt, value.DecimalPlaces())):
		return ExactFormat
	default:
		return format
	}
}

// ResolveFormat returns the format that marks a teacher's key: chosen, or that of inferFormat if chosen is
// AnyFormat. EquivalentFormat and ExactFormat apply only to a numeric key, since no other has several notations.
func ResolveFormat(chosen Format, key, prompt string) Format {
	inferred := inferFormat(key, prompt)
	if chosen == AnyFormat || !inferred.IsNumeric() && (chosen == EquivalentFormat || chosen == ExactFormat) {
		return inferred
	}
	return chosen
}

// decimalPlacePatterns[n-1] matches a request to round to n decimal places.
var decimalPlacePatterns = []func() *regexp.Regexp{
	compileLazily(`\b(1|one) ?(decimal place|d\.?p\b)|nearest tenth`),
	compileLazily(`\b(2|two) ?(decimal place|d\.?p\b)|nearest hundredth`),
	compileLazily(`\b(3|three) ?(decimal place|d\.?p\b)|nearest thousandth`),
}

// asksDecimalPlaceCount reports whether prompt asks for placeCount decimal places, which must be positive.
func asksDecimalPlaceCount(prompt string, placeCount int) bool {
	return placeCount <= len(decimalPlacePatterns) && decimalPlacePatterns[placeCount-1]().MatchString(prompt)
}

// IsUnorderedList reports whether key is a list whose order does not matter, as in "List the factors of 6".
func IsUnorderedList(key, prompt string) bool {
	prompt = Normalize(prompt)
	return (strings.Contains(key, ",") || strings.Contains(key, " and ")) && asksSet().MatchString(prompt) && !asksOrder().MatchString(prompt)
}

// isTimeKey reports whether key is a time. "3:15" is one unless prompt asks for a ratio.
func isTimeKey(key, prompt string) bool {
	parsed, ok := parseTime(key)
	isFourDigitTime := len(key) == 4 && getLeadingDigits(key) == key && asks24HourTime().MatchString(prompt)
	return ok && parsed.minute < 60 &&
		(parsed.meridiem != "" || isFourDigitTime || strings.Contains(Normalize(key), "clock") || parsed.hasColon && !asksRatio().MatchString(prompt))
}

func inferRatioFormat(key Value, prompt string) Format {
	isRatioAsked := asksRatio().MatchString(prompt)
	switch {
	case key.unit != "" && !isRatioAsked:
		// A duration such as "1:30 hours".
		return TextFormat
	case isSimplestRatio(key) && asksSimplest().MatchString(prompt):
		return SimplestRatioFormat
	case isRatioAsked && !asksDenominator().MatchString(prompt) && !asksShares().MatchString(prompt):
		return RatioFormat
	}
	return ExactFormat
}

// notationFormat returns the format that requires the value's own notation.
func (v Value) notationFormat() Format {
	switch {
	case v.currency != "" && v.notation <= DecimalNotation && v.DecimalPlaces() <= 2:
		return MoneyFormat
	case v.notation == FractionNotation && v.numerator.Cmp(v.denominator) >= 0:
		return ImproperFormat
	}
	return [...]Format{
		WholeNotation: WholeFormat, DecimalNotation: DecimalFormat, FractionNotation: FractionFormat, MixedNotation: MixedFormat,
		QuotientNotation: ExactFormat, PercentNotation: PercentFormat, RatioNotation: RatioFormat, RemainderNotation: RemainderFormat,
	}[v.notation]
}
