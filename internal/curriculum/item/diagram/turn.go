package diagram

import (
	"fmt"
	"slices"

	"foothold/internal/english"
)

// Turn is a Figure of a sprite, seen from above, that turns on the spot in quarters.
type Turn struct {
	Sprite Sprite `json:"sprite"`
	// Start is the direction before the turn, in quarters clockwise from up.
	Start int `json:"from,omitzero"`
	// QuarterCount is the size of the turn that has been made, from 0 to 4.
	QuarterCount    int  `json:"quarters,omitzero"`
	IsAnticlockwise bool `json:"acw,omitzero"`
	// HasCue shows the direction of a turn that is still to be made.
	HasCue bool `json:"cue,omitzero"`
	// IsCounted shades and numbers each quarter of the turn.
	IsCounted bool `json:"counted,omitzero"`
	// Landmarks is empty, or has what is in each direction, clockwise from up.
	Landmarks []TurnLandmark `json:"around,omitempty"`
	// IsSmall draws the figure at the size of one of four panels.
	IsSmall bool `json:"small,omitzero"`
}

// Sprite is what turns in a Turn. Its value is its name.
type Sprite string

// The sprites.
const (
	TurtleSprite Sprite = "turtle"
	RocketSprite Sprite = "rocket"
	PlaneSprite  Sprite = "plane"
	FishSprite   Sprite = "fish"
	ArrowSprite  Sprite = "arrow"
)

// ListSprites returns every Sprite.
func ListSprites() []Sprite {
	return []Sprite{TurtleSprite, RocketSprite, PlaneSprite, FishSprite, ArrowSprite}
}

// TurnLandmark is something that a sprite can face. Its value is its name.
type TurnLandmark string

// ListTurnLandmarks returns every TurnLandmark.
func ListTurnLandmarks() []TurnLandmark {
	return []TurnLandmark{"tree", "house", "flag", "boat", "star", "kite"}
}

// WithQuarters returns a copy of t that has turned by quarterCount, and has no cue.
func (t Turn) WithQuarters(quarterCount int) *Turn {
	t.QuarterCount, t.HasCue = quarterCount, false
	return &t
}

// CountQuarters returns a copy of t that has turned by quarterCount, with each quarter numbered.
func (t Turn) CountQuarters(quarterCount int) *Turn {
	t.IsCounted = true
	return t.WithQuarters(quarterCount)
}

// ComputeEnd returns the direction after the turn, in quarters clockwise from up.
func (t *Turn) ComputeEnd() int {
	if t.IsAnticlockwise {
		return (t.Start + 4 - t.QuarterCount) % 4
	}
	return (t.Start + t.QuarterCount) % 4
}

// ToDiagram implements Source.
func (t *Turn) ToDiagram() Diagram { return New(t) }

func describeQuarterDirection(direction int) string {
	return [...]string{"up", "right", "down", "left"}[direction&3]
}

// Describe implements Figure.
func (t *Turn) Describe() string {
	start, rotation := describeQuarterDirection(t.Start), describeRotation(!t.IsAnticlockwise)
	text := fmt.Sprintf("The %s faces %s.", t.Sprite, start)
	switch {
	case t.QuarterCount > 0:
		text = fmt.Sprintf("The %s faced %s at the start. A curved arrow goes %s until it faces %s.", t.Sprite, start, rotation, describeQuarterDirection(t.ComputeEnd()))
	case t.HasCue:
		text += " A short curved arrow points " + rotation + "."
	}
	if t.IsCounted {
		text += " The path is shaded in " + english.FormatCount(t.QuarterCount, "equal part") + "."
	}
	for direction, landmark := range t.Landmarks {
		text += fmt.Sprintf(" The %s is %s.", landmark, [...]string{"above it", "on the right", "below it", "on the left"}[direction&3])
	}
	return text
}

// Validate implements Figure.
func (t *Turn) Validate() error {
	isUnknown := func(landmark TurnLandmark) bool { return !slices.Contains(ListTurnLandmarks(), landmark) }
	if !slices.Contains(ListSprites(), t.Sprite) || len(t.Landmarks) != 0 && len(t.Landmarks) != 4 || slices.ContainsFunc(t.Landmarks, isUnknown) {
		return fmt.Errorf("turn %+v: expected a known Sprite, and 0 or 4 known Landmarks", *t)
	}
	if t.Start < 0 || t.Start > 3 || t.QuarterCount < 0 || t.QuarterCount > 4 {
		return fmt.Errorf("turn %+v: expected a Start from 0 to 3, and a QuarterCount from 0 to 4", *t)
	}
	return nil
}

// ComputeValue returns "", because a turn is named in words.
func (t *Turn) ComputeValue() string { return "" }

// Layout implements Figure.
func (t *Turn) Layout() Layout { return Layout{} }
