package rates

import (
	"cmp"
	"math"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
)

// one is the number 1 in hundredths. Every count and amount in this package is in hundredths unless it is documented
// as whole.
const one = 100

func formatNumber(value int) string { return generator.FormatDecimal(value, 2) }

// measure is a unit of measurement. symbol is empty if the unit is written in words. label names it in a diagram.
type measure struct{ singular, plural, symbol, label string }

var (
	dollars     = measure{"dollar", "dollars", "$", "Dollars"}
	hours       = measure{"hour", "hours", "", "Hours"}
	minutes     = measure{"minute", "minutes", "", "Minutes"}
	seconds     = measure{"second", "seconds", "", "Seconds"}
	weeks       = measure{"week", "weeks", "", "Weeks"}
	litres      = measure{"litre", "litres", "L", "Litres"}
	kilograms   = measure{"kilogram", "kilograms", "kg", "Kilograms"}
	kilometres  = measure{"kilometre", "kilometres", "km", "Kilometres"}
	metres      = measure{"metre", "metres", "m", "Metres"}
	centimetres = measure{"centimetre", "centimetres", "cm", "cm"}
	words       = measure{"word", "words", "", "Words"}
	pages       = measure{"page", "pages", "", "Pages"}
)

// formatValue formats value for a calculation, with no unit other than a dollar sign.
func (m measure) formatValue(value int) string {
	if m == dollars {
		return generator.FormatMoney(value)
	}
	return formatNumber(value)
}

// formatQuantity formats value with its unit.
func (m measure) formatQuantity(value int) string {
	switch {
	case m == dollars:
		return generator.FormatMoney(value)
	case m.symbol != "":
		return formatNumber(value) + " " + m.symbol
	case value == one:
		return "1 " + m.singular
	}
	return formatNumber(value) + " " + m.plural
}

// formatBuggyAnswer formats the result of a buggy rule, which is in whole units. It rounds to two decimal places, unless
// result is not money and has exactly three.
func (m measure) formatBuggyAnswer(result float64) string {
	if thousandths := math.Round(1000 * result); m != dollars && math.Abs(1000*result-thousandths) < 1e-6 {
		return generator.FormatDecimal(int(thousandths), 3)
	}
	return m.formatValue(int(math.Round(one * result)))
}

// newQuestion starts a typed question whose key is a quantity in m.
func (m measure) newQuestion(g *generator.Sampler, key int, prompt string, args ...any) *generator.Draft {
	d := g.NewTyped(m.formatValue(key), prompt, args...)
	if m == dollars {
		return d.SetFormat(answer.MoneyFormat)
	}
	return d.SetUnit(cmp.Or(m.symbol, m.plural))
}

// bindLevel returns an item template that runs draftQuestion at level, whatever the level of its sampler.
func bindLevel(level int, draftQuestion func(*generator.Sampler) *generator.Draft) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		sampler := *g
		sampler.Level = level
		return draftQuestion(&sampler)
	}
}
