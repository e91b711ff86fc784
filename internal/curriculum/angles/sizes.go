package angles

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// Benchmark angles, in degrees.
const rightAngle, straightAngle, fullTurn = 90, 180, 360

// The results of comparing two angles, as options.
const smaller, same, larger = "smaller", "the same", "larger"

// shortArmLength is the diagram.AngleFan.ArmLength of an angle with short arms.
const shortArmLength = 45

// angleClass is the name of a range of sizes.
type angleClass string

const (
	acute      angleClass = "acute angle"
	right      angleClass = "right angle"
	obtuse     angleClass = "obtuse angle"
	straight   angleClass = "straight angle"
	reflex     angleClass = "reflex angle"
	revolution angleClass = "revolution"
)

func (c angleClass) String() string { return string(c) }

// formatWithArticle returns "an acute angle" or "a revolution".
func (c angleClass) formatWithArticle() string {
	if c == acute || c == obtuse {
		return "an " + string(c)
	}
	return "a " + string(c)
}

func classifyAngle(degrees int) angleClass {
	switch {
	case degrees < rightAngle:
		return acute
	case degrees == rightAngle:
		return right
	case degrees < straightAngle:
		return obtuse
	case degrees == straightAngle:
		return straight
	case degrees < fullTurn:
		return reflex
	}
	return revolution
}

// sampleMultiple returns a multiple of step from low to high.
func sampleMultiple(g *generator.Sampler, low, high, step int) int {
	return step * g.SampleInt((low+step-1)/step, high/step)
}

// sampleSize returns an angle of class. It comes closer to the ends of the class as the level rises.
func (c angleClass) sampleSize(g *generator.Sampler) int {
	margin := g.SelectByLevel(30, 20, 15)
	switch c {
	case acute:
		return sampleMultiple(g, g.SelectByLevel(25, 25, 40), rightAngle-margin, 5)
	case right:
		return rightAngle
	case obtuse:
		return sampleMultiple(g, rightAngle+margin, 155, 5)
	case straight:
		return straightAngle
	case reflex:
		return sampleMultiple(g, straightAngle+margin+5, 325, 5)
	}
	return fullTurn
}

// sampleDirection returns the direction of a first arm: level at level 1, level or upright at level 2, and then tilted.
func sampleDirection(g *generator.Sampler) int {
	return g.SelectByLevel(0, rightAngle*g.SampleInt(0, 3), rightAngle*g.SampleInt(0, 3)+g.Pick(15, 30, 45, 60, 75))
}

// sampleFan returns an angle of degrees in the orientation of the level, opening either way.
func sampleFan(g *generator.Sampler, degrees int) *diagram.AngleFan {
	fan := diagram.NewAngle(sampleDirection(g), degrees)
	if g.SampleOneIn(2) {
		fan.Start, fan.IsClockwise = (straightAngle+fullTurn-fan.Start)%fullTurn, true
	}
	return fan
}

// shuffleFans letters fans in random order, at the size of panels.
func shuffleFans(g *generator.Sampler, fans ...*diagram.AngleFan) generator.LetteredPanels {
	sources := make([]diagram.Source, len(fans))
	for index, fan := range fans {
		sources[index] = fan.Shrink()
	}
	return g.ShufflePanels(sources...)
}

// changeFans returns a copy of panels in which change has replaced each fan.
func changeFans(panels generator.LetteredPanels, change func(*diagram.AngleFan) *diagram.AngleFan) *diagram.Composite {
	changed := &diagram.Composite{}
	for _, panel := range panels.Composite.Panels {
		changed.Panels = append(changed.Panels, diagram.Panel{Diagram: change(panel.Diagram.Fan).ToDiagram(), Caption: panel.Caption})
	}
	return changed
}

// highlightSize returns a change for changeFans that adds a square corner, and highlights an angle of degrees.
func highlightSize(degrees int) func(*diagram.AngleFan) *diagram.AngleFan {
	return func(fan *diagram.AngleFan) *diagram.AngleFan {
		if fan.Angles[0].Degrees == degrees {
			fan = fan.WithAngle(0, "", diagram.Highlighted)
		}
		return fan.WithCorner()
	}
}

// compareSizes returns how a compares with b.
func compareSizes(a, b int) string {
	switch {
	case a < b:
		return smaller
	case a > b:
		return larger
	}
	return same
}

// listComparisons returns the three results of a comparison, with that of a and b first.
func listComparisons(a, b int) []string {
	return generator.ListKeyFirst(compareSizes(a, b), smaller, same, larger)
}
