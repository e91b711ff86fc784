package figure

import (
	"math"

	"foothold/internal/curriculum/item/diagram"
)

const treeNodeRadius, minTreeWidth = 17.0, 200.0

// drawFactorTree gives each leaf its own column, and centres each other node above its factors.
func drawFactorTree(tree *diagram.FactorTree) *drawing {
	nodes, leafCount := tree.ListNodes(), float64(len(tree.Splits)+1)
	leafPitch := min(60, drawingWidth/leafCount)
	levelPitch := min(56, max(42, 220/leafCount))
	d := newDrawing(max(minTreeWidth, leafPitch*leafCount))
	width := d.bounds.width
	xs, ys, nextLeafX := make([]float64, len(nodes)), make([]float64, len(nodes)), (width-leafPitch*(leafCount-1))/2
	var positionNode func(node int, y float64)
	positionNode = func(node int, y float64) {
		if split := tree.FindSplit(node); split >= 0 {
			positionNode(2*split+1, y+levelPitch)
			positionNode(2*split+2, y+levelPitch)
			xs[node] = (xs[2*split+1] + xs[2*split+2]) / 2
		} else {
			xs[node], nextLeafX = nextLeafX, nextLeafX+leafPitch
		}
		ys[node] = y
		d.reserve(newCentredRectangle(xs[node], y, 2*treeNodeRadius, 2*treeNodeRadius))
	}
	positionNode(0, 0)
	for node := 1; node < len(nodes) && nodes[node].Label != ""; node++ {
		parent := tree.Splits[(node-1)/2].Node
		dx, dy := xs[node]-xs[parent], ys[node]-ys[parent]-13
		fraction := 1 - (treeNodeRadius+1)/math.Hypot(dx, dy)
		d.addPath("stroke-thin", "M# #l# #", xs[parent], ys[parent]+13, dx*fraction, dy*fraction)
	}
	for index, node := range nodes {
		area := newCentredRectangle(xs[index], ys[index], leafPitch, 2*treeNodeRadius)
		if node.IsRinged || node.IsHighlighted || node.Label == diagram.Unknown {
			area.width = min(leafPitch-2, max(area.height, estimateLabelWidth(node.Label, largeFontSize)+10))
			d.addNodeOutline(node, area)
		}
		d.addLabelInside(node.Label, area, largeFontSize)
	}
	d.addLineBeneath(tree.Result, width/2, d.bounds.bottom(), width)
	return d
}

// addNodeOutline adds a ring for a prime, and otherwise a box.
func (d *drawing) addNodeOutline(node diagram.FactorNode, area rectangle) {
	tone, cornerRadius := diagram.Blank, 4.0
	if node.IsRinged {
		tone, cornerRadius = diagram.Primary, treeNodeRadius
	}
	if node.IsHighlighted {
		tone = diagram.Highlighted
	}
	d.addCell(area, tone, cornerRadius)
}
