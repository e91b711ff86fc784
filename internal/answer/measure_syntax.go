package answer

import (
	"errors"
	"slices"
	"strings"

	"foothold/internal/english"
)

// maxMeasurePartCount bounds the numbers of one measure. "1 day 2 h 30 min 15 s" has the most.
const maxMeasurePartCount = 4

const (
	errNotMeasure  validationError = "I can't read that. Type a number, then its unit."
	errMissingUnit validationError = "Type a unit after each number."
)

var (
	measureUnitWord = compileLazily(`^([a-z]+(?:\^[23])?)\.?,? ?(?:and |& )?`)
	colonDuration   = compileLazily(`^(\d{1,3}) ?: ?(\d\d)(?: ?(?:h|hrs?|hours?))?$`)
)

// measure is a quantity as written: a Value with a unit for each of its parts, as in "1 m 50 cm".
type measure []Value

// scanMeasure reads "1.5 m", "24 square cm" or "1 h and 30 min". Only its last part may lack a unit. The error's text is a
// validation message.
func scanMeasure(text string) (parts measure, err error) {
	if len(text) > MaxLength {
		return nil, errTooLong
	}
	s := scanner{strings.TrimSuffix(Normalize(text), ".")}
	if s.rest == "" {
		return nil, errEmpty
	}
	for s.rest != "" {
		part, isNumber := s.scanUnsigned()
		if !isNumber || part.rat == nil || len(parts) == maxMeasurePartCount {
			return nil, errNotMeasure
		}
		rest := strings.TrimSpace(s.rest)
		part.unit, s.rest = rest, ""
		if groups := measureUnitWord().FindStringSubmatch(rest); groups != nil && part.findDimension() == nil {
			part.unit, s.rest = groups[1], rest[len(groups[0]):]
		}
		if part.unit != "" && part.findDimension() == nil {
			return nil, errNotMeasure
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// parseMeasureKey is scanMeasure for a key, all of whose parts must have units of one dimension.
func parseMeasureKey(key string) (parts measure, ok bool) {
	parts, err := scanMeasure(key)
	return parts, err == nil && sumParts(parts, parts[0]) != nil
}

func (m measure) isDuration() bool { return m[0].findDimension()["minutes"] != 0 }

// listUnits returns the standard name of each part's unit, reading abbreviations as in the dimension of reference.
func (m measure) listUnits(reference Value) (units []string) {
	for _, part := range m {
		units = append(units, part.resolveAbbreviation(reference).unitName())
	}
	return units
}

// parseAnswer reads submitted as an answer to m. A duration may also be written "1:25" or "1 h 25".
func (m measure) parseAnswer(submitted string) (measure, error) {
	if groups := colonDuration().FindStringSubmatch(Normalize(submitted)); groups != nil && m.isDuration() {
		submitted = groups[1] + " h " + groups[2]
		if m[len(m)-1].unitName() == "seconds" && m[0].unitName() != "hours" {
			submitted = groups[1] + " min " + groups[2]
		}
	}
	parts, err := scanMeasure(submitted)
	if err != nil {
		return nil, err
	}
	last := &parts[len(parts)-1]
	if last.unit == "" && len(parts) > 1 {
		last.unit = map[string]string{"hours": "minutes", "minutes": "seconds"}[parts[len(parts)-2].unitName()]
	}
	if last.unit == "" {
		return nil, errMissingUnit
	}
	return parts, nil
}

// measureSyntax is the syntax of a length, area, volume, capacity, mass or duration, with its units.
type measureSyntax struct {
	// requiresKeyUnits accepts only the key's own units. requiresDuration restricts keys to durations.
	requiresKeyUnits, requiresDuration bool
}

func (s measureSyntax) validateKey(key string) error {
	parts, isMeasure := parseMeasureKey(key)
	switch {
	case s.requiresDuration && (!isMeasure || !parts.isDuration()):
		return errors.New("is not a length of time such as 45 min or 1 h 20 min")
	case !isMeasure:
		return errors.New("is not a measurement such as 150 cm or 1 kg 200 g")
	}
	return nil
}

func (measureSyntax) describeRequiredUnit(string) string { return "its unit" }

func (measureSyntax) areEquivalent(a, b string) bool {
	return measureSyntax{}.mark(a, b).Verdict == Correct || measureSyntax{}.mark(b, a).Verdict == Correct
}

func (s measureSyntax) markStrict(key, submitted string) Result { return s.mark(key, submitted) }

// mark compares sizes exactly. A unit of another dimension is incorrect: 24 cm is not 24 cm².
func (s measureSyntax) mark(key, submitted string) Result {
	expected, isMeasure := parseMeasureKey(key)
	if !isMeasure {
		return Result{Unreadable, string(errNotMeasure)}
	}
	actual, err := expected.parseAnswer(submitted)
	if err != nil {
		return Result{Unreadable, err.Error()}
	}
	if size := sumParts(actual, expected[0]); size == nil || !areEqualRats(size, sumParts(expected, expected[0])) {
		return Result{Verdict: Incorrect}
	}
	units := expected.listUnits(expected[0])
	switch {
	case !s.requiresKeyUnits:
	case !slices.Equal(actual.listUnits(expected[0]), units):
		return Result{FormatMismatch, correctValuePrefix + "Give your answer in " + english.FormatList(units...) + "."}
	case !slices.EqualFunc(expected, actual, Value.isEqual):
		return Result{FormatMismatch, correctValuePrefix + "Make as many whole " + units[0] + " as you can."}
	}
	return Result{Verdict: Correct}
}

// measureKeyRows lists the keypad's units for each dimension, as a label and an accessible name. The first row that has
// the unit of a key's last part applies, so the keys do not show which unit of that dimension the key is in.
var measureKeyRows = [][][2]string{
	{{"mm", "millimetres"}, {"cm", "centimetres"}, {"m", "metres"}, {"km", "kilometres"}},
	{{"g", "grams"}, {"kg", "kilograms"}, {"t", "tonnes"}},
	{{"mL", "millilitres"}, {"L", "litres"}, {"kL", "kilolitres"}},
	{{"mm²", "square millimetres"}, {"cm²", "square centimetres"}, {"m²", "square metres"}, {"ha", "hectares"}, {"km²", "square kilometres"}},
	{{"mm³", "cubic millimetres"}, {"cm³", "cubic centimetres"}, {"m³", "cubic metres"}},
	{{"h", "hours"}, {"min", "minutes"}},
	{{"min", "minutes"}, {"s", "seconds"}},
	{{"weeks", "weeks"}, {"days", "days"}},
}

func (measureSyntax) listUnitKeys(key string) (keys []KeypadKey) {
	parts, isMeasure := parseMeasureKey(key)
	if !isMeasure {
		return nil
	}
	unitName := parts[len(parts)-1].unitName()
	for _, row := range measureKeyRows {
		if slices.ContainsFunc(row, func(names [2]string) bool { return names[0] == unitName || names[1] == unitName }) {
			for _, names := range row {
				keys = append(keys, KeypadKey{" " + names[0] + " ", names[0], names[1]})
			}
			break
		}
	}
	return keys
}
