package figure

import (
	"io"
	"reflect"
	"testing"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/views/viewtest"
)

// newStoredColumnLayout returns a calculation in columns, as questions that were issued before KindColumns store it.
func newStoredColumnLayout(maxExponent int, upperRow, operator, lowerRow string) diagram.Diagram {
	return diagram.New(&diagram.PlaceValueChart{MaxExponent: maxExponent, Rows: []string{upperRow, lowerRow}, Operator: operator})
}

func TestDiagramRendersItsData(t *testing.T) {
	for _, test := range []struct {
		d        diagram.Diagram
		selector string
		expected int
	}{
		{generator.NewFractionDiagram(7, 4), "rect.tone-a", 7},
		{generator.NewFractionDiagram(7, 4), "rect", 8},
		{generator.AddArrow(generator.NewNumberLineBetween("0", "1", 10), 3), `svg[x="31.82%"] .arrow`, 1},
		{newStoredColumnLayout(2, "905", "−", " 47"), `.place-digit[x="119"]:contains("5"), .place-digit[x="119"]:contains("7"), text:contains("−")`, 3},
		{newStoredColumnLayout(0, "17", "+", "07"), ".point", 2},
	} {
		page := viewtest.RenderDocument(t, Image(&test.d))
		if actual := page.Find(test.selector).Length(); actual != test.expected {
			t.Errorf("%s: %d of %s, expected %d", test.d.Describe(), actual, test.selector, test.expected)
		}
		if page.Find(`[role="img"]`).AttrOr("aria-label", "") == "" || page.Find("[style]").Length() > 0 {
			t.Errorf("%s: expected a text alternative and no inline style", test.d.Describe())
		}
	}
}

func TestEveryFigureHasAnSVGTemplate(t *testing.T) {
	for field := range reflect.TypeFor[diagram.Diagram]().Fields() {
		if field.Name == "AltText" || field.Name == "IsMistake" {
			continue
		}
		t.Run(field.Name, func(t *testing.T) {
			var d diagram.Diagram
			target := reflect.ValueOf(&d).Elem().FieldByIndex(field.Index)
			if field.Type.Kind() == reflect.Slice {
				target.Set(reflect.MakeSlice(field.Type, 1, 1))
			} else {
				target.Set(reflect.New(field.Type.Elem()))
			}
			if viewtest.RenderDocument(t, Image(&d)).Find(`[role="img"] > svg[aria-hidden="true"]`).Length() == 0 {
				t.Error(`the template renders no <svg aria-hidden="true">`)
			}
		})
	}
}

func TestUnknownDiagramFailsToRender(t *testing.T) {
	if Image(&diagram.Diagram{AltText: "A shape."}).Render(t.Context(), io.Discard) == nil {
		t.Error("error = nil, expected an unknown-diagram error")
	}
}
