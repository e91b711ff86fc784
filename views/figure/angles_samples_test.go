package figure

import (
	"errors"
	"testing"

	"foothold/internal/curriculum/item/diagram"
)

func TestAngleFiguresRender(t *testing.T) {
	type counts = map[string]int
	crossing := diagram.NewAngleFan(10).AddAngle(25, "25°", diagram.Primary).AddAngle(155, "", diagram.Blank).AddAngle(25, "y", diagram.Highlighted).AddAngle(155, "155°", diagram.Secondary)
	turn := diagram.Turn{Sprite: diagram.TurtleSprite, Start: 1, Landmarks: diagram.ListTurnLandmarks()[:4]}
	assertSamplesRender(t, []drawingSample{
		{"angle with a corner", diagram.NewAngle(20, 50).WithCorner().WithArmLength(50), counts{".tone-a": 1, ".dashed": 1}},
		{"angle with guides", diagram.NewAngle(0, 300).WithGuides(true, 90, 180, 270), counts{"text": 3}},
		{"crossing lines", crossing, counts{"path.piece": 3, "text": 3}},
		{"small right angle", diagram.NewAngle(135, 90).MarkRightAngle(0).Shrink(), counts{`svg[width="146"]`: 1}},
		{"protractor", diagram.NewProtractor(180, 130).ShadeScale(diagram.OuterScale, 130).WithLabel("50°"), counts{"text": 39, ".scale-band": 1}},
		{"tilted protractor", &diagram.Protractor{Arms: []int{0}, Dots: []int{33, 47, 133, 147}, Tilt: -20}, counts{"text": 42}},
		{"turn", turn.CountQuarters(3), counts{"text": 7, ".overlay": 3, ".arrow": 1}},
		{"flowchart", diagram.NewFlowchart(diagram.NewDecision("All sides equal?", diagram.NewOutcome("equilateral triangle"), diagram.NewDecision("?", diagram.NewOutcome("A"), diagram.NewOutcome("B")))).
			TakePath(false, true), counts{".taken": 2, ".tone-mark": 1}},
		{"small turn", &diagram.Turn{Sprite: diagram.FishSprite, QuarterCount: 4, IsAnticlockwise: true, IsSmall: true}, counts{`svg[width="146"]`: 1}},
	})
}

func TestAngleFiguresRejectFalseLabels(t *testing.T) {
	for _, source := range []diagram.Source{
		diagram.NewAngleFan(0).AddAngle(50, "130°", diagram.Primary),
		diagram.NewAngle(0, 80).MarkRightAngle(0),
		diagram.NewProtractor(180, 130).WithLabel("130°"),
	} {
		if d := source.ToDiagram(); !errors.Is(d.Validate(), diagram.ErrFalseArithmetic) {
			t.Errorf("Validate() = %v, expected ErrFalseArithmetic for: %s", d.Validate(), d.Describe())
		}
	}
}

func TestEverySpriteAndLandmarkHasAnIcon(t *testing.T) {
	for _, sprite := range diagram.ListSprites() {
		if len(turnSprites[sprite]) == 0 {
			t.Errorf("sprite %q has no icon", sprite)
		}
	}
	for _, landmark := range diagram.ListTurnLandmarks() {
		if len(turnLandmarks[landmark]) == 0 {
			t.Errorf("landmark %q has no icon", landmark)
		}
	}
}
