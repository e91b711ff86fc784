package figure

import "foothold/internal/curriculum/item/diagram"

// One unit of depth is drawn obliqueX to the right and obliqueY upwards.
const obliqueX, obliqueY = 0.45, 0.36

// drawCubeStack paints the cubes from the bottom, the back and the left, so that nearer ones cover the others.
func drawCubeStack(stack *diagram.CubeStack) *drawing {
	d := newDrawing(0)
	if stack.MaxHeight() == 0 {
		return d
	}
	rowCount, layerCount, layerPitch := float64(len(stack.Heights)), stack.MaxHeight(), 1.0
	if stack.IsSeparated {
		layerPitch += obliqueY*rowCount + 0.15
	}
	width, height := float64(len(stack.Heights[0]))+obliqueX*rowCount, layerPitch*float64(layerCount-1)+1+obliqueY*rowCount
	side := min(38, 250/width, 200/height)
	if stack.IsPanel {
		side = min(26, 120/width)
	}
	left := -side * width / 2
	d.reserve(rectangle{left, -side * height, side * width, side * height})
	for layer := 1; layer <= layerCount; layer++ {
		for row, heights := range stack.Heights {
			depth := rowCount - 1 - float64(row)
			for column, towerHeight := range heights {
				if towerHeight >= layer {
					d.addStackedCube(stack, row, column, layer, rectangle{left + side*(float64(column)+obliqueX*depth), -side * (layerPitch*float64(layer-1) + 1 + obliqueY*depth), side, side})
				}
			}
		}
	}
	if stack.HasDirections {
		frontX, sideX, sideY := left+side*float64(len(stack.Heights[0]))/2-6, -left+4, -side*obliqueY*rowCount/2
		d.addPath("stroke-arrow", "M# 20l5-8M# #h10", frontX-10, sideX+6, sideY)
		d.addArrowhead(frontX, 4, 5, -8)
		d.addArrowhead(sideX, sideY, -1, 0)
		d.addLabel("front", frontX-12, 30, nameFontSize)
		d.addLabel("side", sideX+16, sideY+15, nameFontSize)
	}
	d.addFigureNote(stack.Note, stack.IsPanel)
	return d
}

// addStackedCube adds the exposed faces of the cube whose front face is front.
func (d *drawing) addStackedCube(stack *diagram.CubeStack, row, column, layer int, front rectangle) {
	side, dx, dy := front.width, obliqueX*front.width, -obliqueY*front.width
	addFace := func(direction diagram.ViewDirection, path string) {
		if !stack.IsFaceExposed(row, column, layer, direction) && (direction != diagram.TopView || !stack.IsSeparated) {
			return
		}
		class := "piece cube-face solid-" + string(direction)
		if layer == stack.MarkedLayer || direction == stack.MarkedView {
			class = "piece cube-face tone-mark"
		}
		d.addPath(class, path)
	}
	addFace(diagram.FrontView, formatRectanglePath(front))
	addFace(diagram.SideView, formatPath("M# #l# #v#l# #z", front.right(), front.y, dx, dy, side, -dx, -dy))
	addFace(diagram.TopView, formatPath("M# #l# #h#l# #z", front.x, front.y, dx, dy, side, -dx, -dy))
}
