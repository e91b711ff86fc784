package diagram

import (
	"fmt"
	"math/big"
	"strings"
)

// measurement is a label, with the positive length that it labels and the index of its row.
type measurement struct {
	label          string
	size, rowIndex int
}

// validateProportions returns ErrFalseArithmetic unless the numeric labels in each unit are proportional to their sizes.
// Fractions and percentages are compared only within a row, because each row may have its own whole.
func validateProportions(measurements []measurement) error {
	type scaleKey struct {
		unit     string
		rowIndex int
	}
	type scale struct {
		valuePerSize *big.Rat
		source       measurement
	}
	scaleByKey := map[scaleKey]scale{}
	for _, m := range measurements {
		if err := validateEqual(m.label); err != nil {
			return err
		}
		q := parseQuantity(m.label)
		if q.value == nil {
			continue
		}
		key := scaleKey{unit: q.unit}
		switch {
		case q.unit == "%":
			key.rowIndex = m.rowIndex
		case q.unit == "" && strings.Contains(m.label, "/") && !strings.Contains(m.label, "of"):
			key = scaleKey{"/", m.rowIndex}
		}
		valuePerSize := new(big.Rat).Quo(q.value.Abs(q.value), big.NewRat(int64(m.size), 1))
		if first, exists := scaleByKey[key]; exists && first.valuePerSize.Cmp(valuePerSize) != 0 {
			return fmt.Errorf("%w: label %q has size %d, but label %q has size %d", ErrFalseArithmetic, first.source.label, first.source.size, m.label, m.size)
		}
		scaleByKey[key] = scale{valuePerSize, m}
	}
	return nil
}
