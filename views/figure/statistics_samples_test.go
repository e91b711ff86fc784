package figure

import (
	"errors"
	"testing"

	"foothold/internal/curriculum/item/diagram"
)

func TestDataDisplaysRenderTheirStoredData(t *testing.T) {
	type counts = map[string]int
	pets, scale := []string{"Cats", "Fish", "Birds"}, diagram.NewGraphAxis("Children", 20, 5)
	trip := diagram.NewLineGraph("A bike ride", diagram.NewGraphAxis("Time (hours)", 60, 5).WithPlaces(1).LabelEvery(2), diagram.NewGraphAxis("Distance (km)", 60, 5)).
		AddSeries("Mia", diagram.GraphPoint{0, 0}, diagram.GraphPoint{20, 30}, diagram.GraphPoint{35, 30}, diagram.GraphPoint{60, 60})
	assertSamplesRender(t, []drawingSample{
		{"tally", diagram.NewTallyTable("Pet", pets, []int{29, 0, 7}).WithIcons().WithTotals().Mark(2).CountRows(0), counts{".data-row-mark": 3, `text:contains("28")`: 1}},
		{"cards", diagram.NewNumberCards(3, 5, 9, 120).Mark(1, 2).CrossOut(0, 3).WithNote("5 + 9 = 14"), counts{".tone-mark": 2, ".tone-gone": 2}},
		{"pictograph", diagram.NewPictograph("Pets", pets, []int{40, 6, 0}).WithKey("star", 4, "pets").CountRows(0).WithTotal(1, "6"), counts{".data-cover": 1, `text:contains("36")`: 1}},
		{"pictograph quarters", diagram.NewPictograph("Pets", pets, []int{1, 6, 7}).WithKey(diagram.SquareIcon, 4, "pets"), counts{".data-cover": 0, ".data-icon": 4}},
		{"columns", diagram.NewColumnGraph("Pets", scale, pets, []int{20, 5, 12}).WithSecondSeries("Year 5", "Year 6", []int{20, 0, 3}).Mark(3).ShowValues(0, 3), counts{".tone-a": 4, ".tone-b": 2, ".tone-mark": 1}},
		{"columns of pictures", diagram.NewColumnGraph("", diagram.NewGraphAxis("", 8, 1), pets, []int{8, 1, 3}).AsPictures().AsCompact(), counts{".data-icon": 3, ".stroke-graph-grid": 0}},
		{"columns uneven", diagram.NewColumnGraph("", diagram.NewUnevenAxis("Votes", 0, 50, 55, 60), pets, []int{50, 55, 60}).Widen(0), counts{`.tone-a[height="50"]`: 1, `.tone-a[height="150"]`: 1}},
		{"line graph", trip.AddSeries("Sam", diagram.GraphPoint{10, 0}, diagram.GraphPoint{50, 60}).MarkSegments(0, 1).AddReading(20, 30).AddNote(0, 0, "A").AddNote(60, 60, "Finish"), counts{".dot": 5, ".tone-b": 3, ".stroke-series-mark": 1}},
		{"dot plot", diagram.NewDotPlot("Goals", 10, []int{10, 0, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}).Mark(0).ShowCounts(0), counts{"text": 18, ".tone-mark": 1}},
		{"pie", diagram.NewPieChart("Pets", pets, []int{2, 1, 1}).WithLabel(0, "1/2").WithLabel(1, "25%").WithParts(4), counts{"path.piece": 3, ".dot": 0}},
		{"pie with callouts", diagram.NewPieChart("Pets", pets, []int{1, 1, 18}).WithLabel(0, "3").WithLabel(2, "54"), counts{".dot": 3}},
		{"stem plot", diagram.NewStemPlot("Scores", "points", 35, []int{12, 41, 15}).WithLeftSide("Emus", "Owls", []int{20, 22}).Mark(0).CrossOut(4), counts{".tone-mark": 1, ".tone-gone": 1, "text": 14}},
	})
}

func TestEveryIconHasAnOutline(t *testing.T) {
	for _, icon := range diagram.ListIcons() {
		if iconOutlines[icon].body == "" {
			t.Errorf("icon %q has no outline", icon)
		}
	}
}

func TestDataDisplaysRejectInconsistentData(t *testing.T) {
	names, axis := []string{"Cats", "Fish"}, diagram.NewGraphAxis("", 10, 2)
	for name, c := range map[string]struct {
		source            diagram.Source
		isFalseArithmetic bool
	}{
		"tally total":         {diagram.NewTallyTable("Pet", names, []int{7, 3}).WithTotal(0, "6"), true},
		"pictograph total":    {diagram.NewPictograph("", names, []int{8, 4}).WithKey("star", 4, "pets").WithTotal(0, "2"), true},
		"pie percentage":      {diagram.NewPieChart("", names, []int{1, 3}).WithLabel(0, "30%"), true},
		"pie counts":          {diagram.NewPieChart("", names, []int{1, 3}).WithLabel(0, "5").WithLabel(1, "10"), true},
		"card note":           {diagram.NewNumberCards(2, 3).WithNote("2 + 3 = 6"), true},
		"quarter of a star":   {diagram.NewPictograph("", names, []int{5, 4}).WithKey("star", 4, "pets"), false},
		"name without icon":   {diagram.NewPictograph("", []string{"Emus"}, []int{5}), false},
		"column above axis":   {diagram.NewColumnGraph("", axis, names, []int{11, 4}), false},
		"partial step":        {diagram.NewColumnGraph("", diagram.NewGraphAxis("", 9, 2), names, []int{1, 4}), false},
		"points out of order": {diagram.NewLineGraph("", axis, axis).AddSeries("", diagram.GraphPoint{4, 0}, diagram.GraphPoint{2, 2}), false},
		"sector off the mark": {diagram.NewPieChart("", names, []int{1, 2}).WithParts(4), false},
		"missing stack":       {diagram.NewDotPlot("", 0, []int{1, 2}).Mark(2), false},
		"missing leaf":        {diagram.NewStemPlot("", "", 12, []int{12}).Mark(1), false},
	} {
		if err := new(c.source.ToDiagram()).Validate(); err == nil || errors.Is(err, diagram.ErrFalseArithmetic) != c.isFalseArithmetic {
			t.Errorf("%s: Validate() = %v, expected an error, with ErrFalseArithmetic = %v", name, err, c.isFalseArithmetic)
		}
	}
}
