package roster

import (
	"cmp"
	"errors"
	"strings"

	"foothold/internal/apperror"
	"foothold/internal/spreadsheet"
)

// NameOrder specifies which of two pasted columns is first. The zero value means unknown.
type NameOrder string

// The orders.
const (
	GivenFirst  NameOrder = "given"
	FamilyFirst NameOrder = "family"
)

// errUnknownNameOrder means that a list is two columns of names with neither a header nor a NameOrder.
var errUnknownNameOrder = errors.New("the order of the names is not known")

// maxPastedNames is far above the size of any class.
const maxPastedNames = 500

// ReadClassList reads text, a pasted list of one class's pupils. A pupil whose row has no year level gets defaultYear.
func ReadClassList(text string, order NameOrder, defaultYear int) (Roster, error) {
	if strings.TrimSpace(text) == "" {
		return Roster{}, apperror.Invalid("names", "Enter at least one name.")
	}
	parsed, err := readPastedNames(text, order)
	if errors.Is(err, errUnknownNameOrder) {
		return Roster{}, apperror.Invalid("order", "Say which name comes first, and add them again.")
	}
	if err != nil {
		return Roster{}, apperror.Invalid("names", "Nobody was added: %s", err)
	}
	if len(parsed.Pupils) > maxPastedNames {
		return Roster{}, apperror.Invalid("names", "That is %d names. Add up to %d to a class at a time.", len(parsed.Pupils), maxPastedNames)
	}
	var className string
	for i, row := range parsed.Pupils {
		if className = cmp.Or(className, row.ClassName); row.ClassName != "" && !strings.EqualFold(row.ClassName, className) {
			return Roster{}, apperror.Invalid("names", "That list has more than one class: %s and %s. Paste only this class’s rows.", className, row.ClassName)
		}
		parsed.Pupils[i].Year = cmp.Or(row.Year, defaultYear)
	}
	return parsed, nil
}

// readPastedNames is Read that also accepts two columns of names with no header, in the given order.
func readPastedNames(text string, order NameOrder) (Roster, error) {
	roster, err := Read(strings.NewReader(text), nil)
	if headerErr, ok := errors.AsType[*spreadsheet.HeaderError](err); !ok || headerErr.Preview.DetectedMapping.HeaderRow > 0 {
		return roster, err
	}
	switch list, hasOnlyNames := convertToNameList(text, order); {
	case !hasOnlyNames:
		return roster, err
	case order != GivenFirst && order != FamilyFirst:
		return Roster{}, errUnknownNameOrder
	default:
		return Read(strings.NewReader(list), nil)
	}
}

// convertToNameList rewrites each pair of cells in text as "Family, Given". ok is false if the second cell may not be a
// name, such as a class beside a full name.
func convertToNameList(text string, order NameOrder) (list string, ok bool) {
	var lines []string
	pairCount, fullNameCount := 0, 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if first, second, isPair := strings.Cut(strings.ReplaceAll(line, "\t", ","), ","); isPair {
			if strings.ContainsAny(first+second, ",0123456789") {
				return "", false
			}
			if pairCount++; len(strings.Fields(first)) > 1 && len(strings.Fields(second)) == 1 {
				fullNameCount++
			}
			if line = first + ", " + second; order == GivenFirst {
				line = second + ", " + first
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n"), pairCount > 0 && 2*fullNameCount <= pairCount
}
