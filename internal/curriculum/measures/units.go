package measures

import (
	"strconv"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// attribute is what a unit measures.
type attribute struct{ name, meaning string }

var (
	lengthAttribute   = attribute{"length", "how long or tall something is"}
	massAttribute     = attribute{"mass", "how heavy something is"}
	capacityAttribute = attribute{"capacity", "how much something holds"}
)

// metricUnit is a unit, with an everyday benchmark of about its size.
type metricUnit struct {
	symbol, name, benchmark string
	attribute               attribute
}

var (
	millimetre = metricUnit{"mm", "millimetre", "a bank card's edge", lengthAttribute}
	centimetre = metricUnit{"cm", "centimetre", "a finger's width", lengthAttribute}
	metre      = metricUnit{"m", "metre", "one giant step", lengthAttribute}
	kilometre  = metricUnit{"km", "kilometre", "a 15-minute walk", lengthAttribute}
	milligram  = metricUnit{"mg", "milligram", "a grain of sugar", massAttribute}
	gram       = metricUnit{"g", "gram", "a paperclip", massAttribute}
	kilogram   = metricUnit{"kg", "kilogram", "a bag of flour", massAttribute}
	tonne      = metricUnit{"t", "tonne", "a small car", massAttribute}
	millilitre = metricUnit{"mL", "millilitre", "20 drops", capacityAttribute}
	litre      = metricUnit{"L", "litre", "a milk carton", capacityAttribute}
	kilolitre  = metricUnit{"kL", "kilolitre", "5 full baths", capacityAttribute}
	megalitre  = metricUnit{"ML", "megalitre", "a big public pool", capacityAttribute}

	// metricUnits lists the units of each attribute, smallest first.
	metricUnits = map[attribute][]metricUnit{
		lengthAttribute:   {millimetre, centimetre, metre, kilometre},
		massAttribute:     {milligram, gram, kilogram, tonne},
		capacityAttribute: {millilitre, litre, kilolitre, megalitre},
	}
)

// String returns the plural of the unit's name.
func (u metricUnit) String() string { return u.name + "s" }

// format returns amount, which is a number as text, with the unit's symbol.
func (u metricUnit) format(amount string) string { return amount + " " + u.symbol }

func (u metricUnit) formatCount(count int) string {
	return u.format(generator.FormatWholeNumber(count))
}

// unitPair is a large unit that is 10^places of a small one.
type unitPair struct {
	large, small metricUnit
	places       int
}

var (
	centimetresAndMillimetres = unitPair{centimetre, millimetre, 1}
	metresAndCentimetres      = unitPair{metre, centimetre, 2}
	metresAndMillimetres      = unitPair{metre, millimetre, 3}
	kilometresAndMetres       = unitPair{kilometre, metre, 3}
	kilogramsAndGrams         = unitPair{kilogram, gram, 3}
	tonnesAndKilograms        = unitPair{tonne, kilogram, 3}
	litresAndMillilitres      = unitPair{litre, millilitre, 3}
	kilolitresAndLitres       = unitPair{kilolitre, litre, 3}
)

func (p unitPair) factor() int { return generator.Pow10(p.places) }

// explainFactor adds the first step of a conversion, which is the size of the large unit.
func (p unitPair) explainFactor(d *generator.Draft, illustration diagram.Source) *generator.Draft {
	return d.SetScaffold(strconv.Itoa(p.factor()), "How many %s are in 1 %s?", p.small, p.large.name).
		SetFeedback(ConvertsByHundred, "Not every unit changes by 100. How many %s make 1 %s?", p.small, p.large.name).
		AddSolutionLine("1 %s is {%d} %s.", p.large.symbol, p.factor(), p.small.symbol).IllustrateLine(illustration)
}

// orderOptions returns two options with the correct one, which is first if isFirst is set, at index 0.
func orderOptions(isFirst bool, first, second string) []string {
	if isFirst {
		return generator.ListOptions(first, second)
	}
	return generator.ListOptions(second, first)
}

// formatChoiceBlank returns the blank of a solution line that offers options, the correct one first.
func formatChoiceBlank(options []string) string { return "{" + strings.Join(options, "|") + "}" }
