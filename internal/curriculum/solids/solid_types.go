package solids

import (
	"slices"
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/english"
)

// solidType is a named solid, whatever its proportions.
type solidType struct {
	kind      diagram.SolidKind
	sideCount int
	isCube    bool
}

var (
	cube              = solidType{diagram.PrismSolid, 4, true}
	box               = newPrism(4)
	triangularPrism   = newPrism(3)
	squarePyramid     = newPyramid(4)
	triangularPyramid = newPyramid(3)
	cylinder          = solidType{kind: diagram.CylinderSolid}
	cone              = solidType{kind: diagram.ConeSolid}
	sphere            = solidType{kind: diagram.SphereSolid}
)

func newPrism(sideCount int) solidType {
	return solidType{kind: diagram.PrismSolid, sideCount: sideCount}
}

func newPyramid(sideCount int) solidType {
	return solidType{kind: diagram.PyramidSolid, sideCount: sideCount}
}

// listPolyhedra returns the solids with flat faces that level asks about.
func listPolyhedra(level int) []solidType {
	return [][]solidType{
		{cube, box, squarePyramid, triangularPrism},
		{box, squarePyramid, triangularPrism, triangularPyramid, newPrism(5), newPyramid(5)},
		{triangularPyramid, newPrism(5), newPrism(6), newPrism(8), newPyramid(5), newPyramid(6)},
	}[level-1]
}

func (t solidType) String() string {
	switch {
	case t.isCube:
		return "cube"
	case t.sideCount == 0:
		return string(t.kind)
	case t == squarePyramid:
		return "square pyramid"
	}
	return [...]string{3: "triangular", "rectangular", "pentagonal", "hexagonal", "heptagonal", "octagonal"}[t.sideCount] + " " + string(t.kind)
}

// formatWithArticle returns the name after "a" or "an".
func (t solidType) formatWithArticle() string { return addArticle(t.String()) }

func addArticle(noun string) string {
	if strings.ContainsRune("aeiou", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}

func (t solidType) isPointed() bool {
	return t.kind == diagram.PyramidSolid || t.kind == diagram.ConeSolid
}

// baseName returns the shape of the base, or of any cut through a sphere.
func (t solidType) baseName() string {
	if t == box {
		return "rectangle"
	}
	return [...]string{0: "circle", 3: "triangle", "square", "pentagon", "hexagon", "heptagon", "octagon"}[t.sideCount]
}

// outlineName returns the shape that is seen from the front, which a cut through the axis also has.
func (t solidType) outlineName() string {
	switch {
	case t.isPointed():
		return "triangle"
	case t.isCube:
		return "square"
	case t == sphere:
		return "circle"
	}
	return "rectangle"
}

// swapFamily returns the pyramid with the base of a prism, or the reverse. It pairs the cone with the cylinder.
func (t solidType) swapFamily() solidType {
	switch t.kind {
	case diagram.PrismSolid:
		return newPyramid(t.sideCount)
	case diagram.PyramidSolid:
		return newPrism(t.sideCount)
	case diagram.CylinderSolid:
		return cone
	default:
		return cylinder
	}
}

// count returns how many of part a prism or a pyramid has.
func (t solidType) count(part diagram.SolidPart) int {
	return t.countAtEnds(part) + t.countAtSides(part)
}

func (t solidType) countAtEnds(part diagram.SolidPart) int {
	endCount := 2
	if t.isPointed() {
		endCount = 1
	}
	if part == diagram.SolidFaces {
		return endCount
	}
	return endCount * t.sideCount
}

func (t solidType) countAtSides(part diagram.SolidPart) int {
	switch {
	case part != diagram.SolidVertices:
		return t.sideCount
	case t.isPointed():
		return 1
	}
	return 0
}

// build returns t standing on its base, in everyday proportions.
func (t solidType) build() diagram.Solid {
	solid := diagram.NewSolid(t.kind, t.sideCount, 10, 12)
	switch t {
	case cube, sphere:
		solid.Length = solid.Width
	case box:
		solid.Width, solid.Depth, solid.Length = 14, 8, 6
	case squarePyramid:
		solid.Length = 10
	default:
		if t.sideCount > 0 {
			solid.Width = 14
		}
	}
	return solid
}

// sampleUpright returns t standing on its base, in proportions that vary more at higher levels.
func (t solidType) sampleUpright(g *generator.Sampler) diagram.Solid {
	solid := t.build()
	switch {
	case t == box:
		solid.Length = g.Pick(5, 6, 11, 17)
	case t.isPointed():
		solid.Length += g.SampleInt(-1, g.Level)
	case t != cube && t != sphere:
		solid.Length += g.SampleInt(0, 2*g.Level)
	}
	return solid
}

// sample is sampleUpright, but may lay a prism or a cylinder on its side.
func (t solidType) sample(g *generator.Sampler) diagram.Solid {
	solid := t.sampleUpright(g)
	if t.sideCount != 4 && t != sphere && !t.isPointed() && g.SampleOneIn(2) {
		solid.IsLying, solid.Length = true, solid.Length+6
	}
	return solid
}

// sampleOthers returns first, followed by types from pool up to count in all. A cube is a rectangular prism, so the
// result never has both.
func sampleOthers(g *generator.Sampler, count int, pool []solidType, first ...solidType) (chosen []solidType) {
	for _, t := range slices.Concat(first, g.Shuffle(pool...)) {
		if len(chosen) < count && !slices.ContainsFunc(chosen, func(other solidType) bool { return other.kind == t.kind && other.sideCount == t.sideCount }) {
			chosen = append(chosen, t)
		}
	}
	return chosen
}

func samplePanels(g *generator.Sampler, types []solidType) generator.LetteredPanels {
	var sources []diagram.Source
	for _, t := range types {
		sources = append(sources, t.sample(g).AsPanel())
	}
	return g.ShufflePanels(sources...)
}

// updatePanels returns composite with update applied to each panel that is a solid.
func updatePanels(composite *diagram.Composite, update func(diagram.Solid) diagram.Solid) *diagram.Composite {
	updated := &diagram.Composite{Panels: slices.Clone(composite.Panels)}
	for index, panel := range updated.Panels {
		updated.Panels[index].Diagram = update(*panel.Diagram.Solid).ToDiagram()
	}
	return updated
}

func markEnds(solid diagram.Solid) diagram.Solid {
	return solid.Mark(diagram.SolidFaces, diagram.EndGroup)
}

func markSides(solid diagram.Solid) diagram.Solid {
	return solid.Mark(diagram.SolidFaces, diagram.SideGroup)
}

// listChoices returns key, then the first of others that differ from it and from each other, up to count in all.
func listChoices(count int, key string, others ...string) []string {
	choices := []string{key}
	for _, other := range others {
		if len(choices) < count && !slices.Contains(choices, other) {
			choices = append(choices, other)
		}
	}
	return choices
}

// formatChoiceBlank returns the blank of a solution line in which the first of choices is correct.
func formatChoiceBlank(choices ...string) string { return "{" + strings.Join(choices, "|") + "}" }

func formatLetters(letters []string) string {
	return english.FormatList(slices.Sorted(slices.Values(letters))...)
}

// buildTent returns a long triangular prism that lies on its side.
func buildTent() diagram.Solid {
	tent := triangularPrism.build()
	tent.IsLying, tent.Length = true, 20
	return tent
}
