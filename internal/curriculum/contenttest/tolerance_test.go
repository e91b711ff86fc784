package contenttest

import (
	"testing"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestOnlyMeasuringAndEstimatingHaveATolerance(t *testing.T) {
	protractor, centred := new(diagram.NewProtractor(0, 50).ToDiagram()), item.Range{Low: "48", High: "52", Tolerance: "2", GuessCount: 45}
	for _, test := range []struct {
		prompt   string
		diagram  *diagram.Diagram
		accepted item.Range
		isValid  bool
	}{
		{"Measure the angle.", protractor, centred, true},
		{"Estimate the angle.", nil, centred, true},
		{"Measure the angle.", nil, centred, false},
		{"Work out the angle.", protractor, centred, false},
		{"Estimate the angle.", nil, item.Range{Low: "48", High: "52"}, false},
		{"Estimate the angle.", nil, item.Range{Low: "49", High: "53", Tolerance: "2", GuessCount: 45}, false},
		{"Estimate the angle.", nil, item.Range{Low: "10", High: "90", Tolerance: "40", GuessCount: 2}, false},
	} {
		q := item.Question{Key: "50°", AcceptedRange: &test.accepted, Body: item.ItemBody{Kind: item.KindTyped, Prompt: test.prompt, Diagram: test.diagram}}
		if err := validateTolerance(q); (err == nil) != test.isValid {
			t.Errorf("%q with %+v: error = %v, expected isValid = %t", test.prompt, test.accepted, err, test.isValid)
		}
	}
}

func TestArithmeticInDegreesIsEvaluated(t *testing.T) {
	if validateArithmetic("So y = 180° − 50° = 130°.") != nil || validateArithmetic("So y = 180° − 50° = 120°.") == nil {
		t.Error("expected an error for only the false equation")
	}
}
