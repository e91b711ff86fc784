package volume

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
)

// computeEndArea returns the area of the front face of prism. The samplers keep it whole.
func computeEndArea(prism diagram.MeasuredPrism) int {
	switch prism.Profile {
	case diagram.WedgeProfile, diagram.TentProfile:
		return prism.Width * prism.Height / 2
	case diagram.TrapeziumProfile:
		return (prism.Width + prism.Top) * prism.Height / 2
	case diagram.StepProfile:
		return prism.Top*prism.Height + (prism.Width-prism.Top)*prism.Level
	default:
		return prism.Width * prism.Height
	}
}

func computeVolume(prism diagram.MeasuredPrism) int { return computeEndArea(prism) * prism.Length }

// formatMeasure formats a length, an area or a volume of prism, for a dimensionCount of 1, 2 or 3, without its unit.
func formatMeasure(prism diagram.MeasuredPrism, value, dimensionCount int) string {
	return generator.FormatDecimal(value, dimensionCount*prism.Places)
}

func newBox(width, length, height int, unit string) diagram.MeasuredPrism {
	return diagram.NewMeasuredPrism(diagram.BoxProfile, width, height, length, unit)
}

// newVolumeQuestion starts a question that asks for the volume of prism, with the buggy answers that any prism has.
func newVolumeQuestion(g *generator.Sampler, prism diagram.MeasuredPrism, prompt string, args ...any) *generator.Draft {
	d := g.NewTyped(formatMeasure(prism, computeVolume(prism), 3), prompt, args...).SetUnit(prism.Unit + "³")
	if prism.HasAreaLabel || prism.Top == 0 {
		d.AddBuggyAnswer(AddsMeasurements, formatMeasure(prism, addMeasurements(prism), 1))
	}
	return d
}
