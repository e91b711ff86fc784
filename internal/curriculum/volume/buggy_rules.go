package volume

import (
	"slices"

	"foothold/internal/curriculum/item/diagram"
)

// countExposed returns how many cubes of stack show a face in its drawing, and how many faces they show.
func countExposed(stack diagram.CubeStack) (cubeCount, faceCount int) {
	for row, heights := range stack.Heights {
		for column, height := range heights {
			for layer := 1; layer <= height; layer++ {
				exposed := slices.DeleteFunc([]diagram.ViewDirection{diagram.FrontView, diagram.SideView, diagram.TopView},
					func(direction diagram.ViewDirection) bool { return !stack.IsFaceExposed(row, column, layer, direction) })
				cubeCount, faceCount = cubeCount+min(len(exposed), 1), faceCount+len(exposed)
			}
		}
	}
	return cubeCount, faceCount
}

// countVisibleCubes is the rule of MissesHiddenCubes.
func countVisibleCubes(stack diagram.CubeStack) int {
	cubeCount, _ := countExposed(stack)
	return cubeCount
}

// countVisibleSquares is the rule of CountsSquares.
func countVisibleSquares(stack diagram.CubeStack) int {
	_, faceCount := countExposed(stack)
	return faceCount
}

// addMeasurements is the rule of AddsMeasurements.
func addMeasurements(prism diagram.MeasuredPrism) int {
	if prism.HasAreaLabel {
		return computeEndArea(prism) + prism.Length
	}
	return prism.Width + prism.Height + prism.Length
}

// stopAtOneLayer is the rule of StopsAtArea: it returns the area of a box's base, or of another prism's end.
func stopAtOneLayer(prism diagram.MeasuredPrism) int {
	if prism.Profile == diagram.BoxProfile {
		return prism.Width * prism.Length
	}
	return computeEndArea(prism)
}

// treatAsBox is the rule of TreatsPrismAsBox.
func treatAsBox(prism diagram.MeasuredPrism) diagram.MeasuredPrism {
	return diagram.NewMeasuredPrism(diagram.BoxProfile, prism.Width, prism.Height, prism.Length, prism.Unit)
}

// convertByHundred is the rule of ConvertsByHundred. It returns the power of ten that a pupil uses in place of exponent.
func convertByHundred(exponent int) int { return exponent / 3 * 2 }

// skipConversion is the rule of VolumeIsLitres: the number of cubic units is given as litres.
func skipConversion(volume string) string { return volume }
