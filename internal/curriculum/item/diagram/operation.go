package diagram

import (
	"cmp"
	"fmt"
	"strings"
)

// OperationArrow is an arrow with a label such as "× 3". With an empty Label it is not drawn, but its space is reserved.
type OperationArrow struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Label string `json:"label,omitempty"`
}

const maxOperationLength = 10

var operationsByWord = map[string]string{"double": "× 2", "halve": "÷ 2", "square": "^ 2", "triple": "× 3"}

// validateOperation returns ErrFalseArithmetic unless operation turns input into output. It accepts labels that it cannot evaluate.
func validateOperation(input, operation, output string) error {
	from, to := parseQuantity(input), parseQuantity(output)
	symbolic := cmp.Or(operationsByWord[strings.ToLower(operation)], operation)
	isScaling := strings.IndexAny(symbolic, "×÷^") == 0
	// "+ 10%" may mean a tenth of input.
	isAddition := strings.IndexAny(symbolic, "+−-") == 0 && (from.unit == "%") == strings.Contains(symbolic, "%")
	if !from.isComparableWith(to) || !isScaling && !isAddition {
		return nil
	}
	result := parseQuantity("(" + from.value.RatString() + ") " + symbolic)
	if result.value != nil && (result.unit == "" || result.unit == from.unit) && result.value.Cmp(to.value) != 0 {
		return fmt.Errorf("%w: %s %s gives %s", ErrFalseArithmetic, input, operation, output)
	}
	return nil
}
