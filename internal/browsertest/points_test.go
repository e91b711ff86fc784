package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

func TestSeveralPointsArePlottedMovedAndMarked(t *testing.T) {
	t.Parallel()
	d := openTablet(t)
	d.EmulateTablet(0)
	d.signInByCard(d.server.URL, d.school.Pupil)
	row := d.showQuestion("translate-shapes", hasKind(item.KindPoints))
	q := d.getQuestion().Task.Question
	fields := q.FormatFields(q.Key)
	countSelected := func() int {
		return Evaluate[int](d.Browser, `document.querySelectorAll(".plot-points :checked").length`)
	}

	// The last point is tapped one square from its place, and then moved by a button.
	last, _ := diagram.ParseGridPoint(fields[len(fields)-1])
	for _, field := range fields[:len(fields)-1] {
		d.Tap(formatAnswerSelector(field))
	}
	for key, offset := range map[string]diagram.GridPoint{"ArrowLeft": {X: 1}, "ArrowRight": {X: -1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}} {
		if beside := last.Add(offset); q.Body.Diagram.Plane.Contains(beside) && !slices.Contains(fields, beside.String()) {
			d.Tap(formatAnswerSelector(beside.String()))
			d.Tap(".plot-keys " + formatValueSelector(key))
			break
		}
	}
	if actual := Evaluate[int](d.Browser, `document.querySelector(".plot-outline polygon").points.length`); actual != len(fields) || countSelected() != len(fields) {
		t.Errorf("outline has %d vertices for %d selected points, expected %d", actual, countSelected(), len(fields))
	}
	d.AssertAccessible("points-polygon")
	d.Press("Check")
	d.GetText(".tutor.good")

	// The checkboxes lie over their squares, and a tap beyond the count moves the selection.
	q = d.sampleQuestion("grid-references", func(q item.Question) bool { return q.ItemTemplate == "move" && q.Key != "A1" })
	d.replaceQuestion(row.ID, q)
	d.Tap(formatAnswerSelector("A1"))
	d.Tap(formatAnswerSelector(q.Key))
	offset := Evaluate[float64](d.Browser, `{ const square = document.querySelector('[value="A1"]').getBoundingClientRect(), grid = document.querySelector(".plot .grass").getBoundingClientRect();
		Math.hypot(square.left - grid.left, square.bottom - grid.bottom) }`)
	if countSelected() != 1 || offset > 3 {
		t.Errorf("%d squares are selected and A1 is %.1f pixels from the corner of the map, expected 1 and at most 3", countSelected(), offset)
	}
	d.SaveScreenshot("points-map")
	d.Press("Check")
	d.GetText(".tutor.good")

	q = d.sampleQuestion("first-quadrant", func(q item.Question) bool { return q.AnswerFormat == answer.CoordinatesFormat })
	d.replaceQuestion(row.ID, q)
	for _, character := range strings.ReplaceAll(q.Key, " ", "") {
		d.Tap(fmt.Sprintf(`.keypad button[value^="%c"]`, character))
	}
	d.Press("Check")
	d.GetText(".tutor.good")
}
