package diagram

import (
	"reflect"
	"strings"
	"testing"
)

func TestEveryDiagramFieldIsAnOptionalFigure(t *testing.T) {
	for field := range reflect.TypeFor[Diagram]().Fields() {
		if field.Name == "AltText" || field.Name == "IsMistake" {
			continue
		}
		if !field.Type.Implements(reflect.TypeFor[Figure]()) {
			t.Errorf("Diagram.%s: %s lacks a method of Figure", field.Name, field.Type)
		}
		if tag := field.Tag.Get("json"); !strings.HasSuffix(tag, ",omitempty") || strings.HasPrefix(tag, ",") {
			t.Errorf("Diagram.%s: json tag = %q, expected a name and omitempty", field.Name, tag)
		}
	}
}

func TestValidateRejectsInconsistentFigures(t *testing.T) {
	for _, figure := range []Figure{
		FractionBars{{PartCount: 4, ShadedCount: 5}}, FractionBars{{PartCount: maxBarPartCount + 1}},
		&HundredGrid{ShadedCount: 101}, &NumberLine{Ticks: []string{"0", "3", "4"}},
		&PlaceValueChart{Rows: []string{"1.5"}}, &Array{RowCount: 3}, &Plane{AxisLimit: 4, Y: -5},
	} {
		if diagram := New(figure); diagram.Validate() == nil {
			t.Errorf("%T %+v: Validate() = nil, expected an error", figure, figure)
		}
	}
}
