package diagram

import (
	"errors"
	"fmt"
	"slices"
)

// SolidKind is the family of a Solid.
type SolidKind string

// The kinds of solid.
const (
	PrismSolid    SolidKind = "prism"
	PyramidSolid  SolidKind = "pyramid"
	CylinderSolid SolidKind = "cylinder"
	ConeSolid     SolidKind = "cone"
	SphereSolid   SolidKind = "sphere"
)

// SolidPart is faces, edges or vertices.
type SolidPart string

// The parts of a solid.
const (
	SolidFaces    SolidPart = "faces"
	SolidEdges    SolidPart = "edges"
	SolidVertices SolidPart = "vertices"
)

// SolidGroup selects some of a solid's parts.
type SolidGroup string

// The groups. EndGroup is the parts in the base, and in a prism's other end. SideGroup is all the others.
const (
	BaseGroup SolidGroup = "base"
	EndGroup  SolidGroup = "ends"
	SideGroup SolidGroup = "sides"
)

// Solid is a Figure of a right prism or pyramid, a cylinder, a cone or a sphere, or of its net. Hidden edges are dashed.
type Solid struct {
	Kind SolidKind `json:"kind"`
	// SideCount is the number of sides of the base, or 0 for a curved solid. Only a four-sided base may be irregular.
	SideCount int `json:"sides,omitzero"`
	// Width and Depth are the sides of a four-sided base. Otherwise Width is the diameter of the circle around the base.
	// Length is along the axis. They are in any one unit.
	Width  int `json:"w"`
	Depth  int `json:"d,omitzero"`
	Length int `json:"l"`
	// IsLying makes the axis horizontal.
	IsLying bool `json:"lying,omitzero"`
	// IsOpaque omits the hidden edges.
	IsOpaque    bool       `json:"opaque,omitzero"`
	MarkedPart  SolidPart  `json:"part,omitempty"`
	MarkedGroup SolidGroup `json:"group,omitempty"`
	// Slices are cuts parallel to the base, in tenths of Length from it. IsCutAlong adds one that contains the axis.
	Slices     []int `json:"slices,omitempty"`
	IsCutAlong bool  `json:"along,omitzero"`
	// HasSections also draws the face of each cut, flat.
	HasSections bool `json:"sections,omitzero"`
	// IsNet unfolds the solid. EndIndexes are the side faces to which a prism's two ends are then joined.
	IsNet      bool   `json:"net,omitzero"`
	EndIndexes [2]int `json:"joins,omitzero"`
	Note       string `json:"note,omitempty"`
	// IsPanel makes the figure small enough for a row of four.
	IsPanel bool `json:"small,omitzero"`
}

const maxSolidSideCount, maxSolidSliceCount = 8, 3

// NewSolid returns a solid that stands on its base. A four-sided base is a square.
func NewSolid(kind SolidKind, sideCount, width, length int) Solid {
	s := Solid{Kind: kind, SideCount: sideCount, Width: width, Length: length}
	if sideCount == 4 {
		s.Depth = width
	}
	return s
}

// IsPointed reports whether s narrows to an apex.
func (s Solid) IsPointed() bool { return s.Kind == PyramidSolid || s.Kind == ConeSolid }

// Mark returns a copy of s in which one group of part is highlighted.
func (s Solid) Mark(part SolidPart, group SolidGroup) Solid {
	s.MarkedPart, s.MarkedGroup = part, group
	return s
}

// Slice returns a copy of s that is cut parallel to its base at each of tenths.
func (s Solid) Slice(tenths ...int) Solid {
	s.Slices, s.IsCutAlong = tenths, false
	return s
}

// CutAlong returns a copy of s that is cut in half through its axis.
func (s Solid) CutAlong() Solid {
	s.Slices, s.IsCutAlong = nil, true
	return s
}

// WithSections returns a copy of s that shows the faces of its cuts.
func (s Solid) WithSections() Solid {
	s.HasSections = true
	return s
}

// AsOpaque returns a copy of s without its hidden edges.
func (s Solid) AsOpaque() Solid {
	s.IsOpaque = true
	return s
}

// Unfold returns the net of s.
func (s Solid) Unfold() Solid {
	s.IsNet = true
	return s
}

// WithNote returns a copy of s with the formatted note beneath it.
func (s Solid) WithNote(format string, args ...any) Solid {
	s.Note = fmt.Sprintf(format, args...)
	return s
}

// AsPanel returns a small copy of s.
func (s Solid) AsPanel() Solid {
	s.IsPanel = true
	return s
}

// ToDiagram implements Source.
func (s Solid) ToDiagram() Diagram { return New(&s) }

// describeBase describes the base by its sides, in words, so that it states neither a name nor a count.
func (s *Solid) describeBase() string {
	switch {
	case s.SideCount == 0:
		return "a round flat face"
	case s.SideCount == 4 && s.Width != s.Depth:
		return "a flat face with two long sides and two short sides"
	}
	return "a flat face with " + [...]string{3: "three", "four", "five", "six", "seven", "eight"}[s.SideCount] + " equal sides"
}

func (s *Solid) describeForm() string {
	sideFace := "an oblong face"
	if s.SideCount == 4 && s.Width == s.Length && s.Depth == s.Length {
		sideFace = "a face of the same shape and size"
	}
	switch {
	case s.Kind == SphereSolid:
		return "A solid that is curved all over, and round from every side."
	case s.IsNet && s.Kind == ConeSolid:
		return "A flat pattern: a fan shape, with " + s.describeBase() + " on its curved side."
	case s.IsNet && s.Kind == CylinderSolid:
		return "A flat pattern: an oblong, with " + s.describeBase() + " above it and another below."
	case s.IsNet && s.Kind == PyramidSolid:
		return "A flat pattern: " + s.describeBase() + ", with a three-sided face on each side."
	case s.IsNet:
		return "A flat pattern: " + s.describeBase() + " above a strip, and another below. The strip has " + sideFace + " for each of their sides."
	case s.Kind == ConeSolid:
		return "A solid that stands on " + s.describeBase() + ". A curved surface rises from it to a point."
	case s.Kind == PyramidSolid:
		return "A solid that stands on " + s.describeBase() + ". A three-sided face rises from each side, and they meet at a point."
	case s.Kind == CylinderSolid:
		return "A solid with " + s.describeBase() + " at each end, joined by a curved surface."
	}
	return "A solid with " + s.describeBase() + " at each end. Each side is joined to the other end by " + sideFace + "."
}

// Describe implements Figure. It does not name the solid.
func (s *Solid) Describe() string {
	text := s.describeForm()
	if s.IsLying && !s.IsNet {
		text += " It lies on its side."
	}
	if s.MarkedPart != "" {
		text += fmt.Sprintf(" The %s of its %s are highlighted.", s.MarkedPart, s.MarkedGroup)
	}
	switch {
	case s.IsCutAlong:
		text += " It is cut in half, at right angles to its base."
	case len(s.Slices) > 0 && s.Kind == SphereSolid:
		text += " It is cut straight across."
	case len(s.Slices) > 0:
		text += " It is cut across, parallel to its base."
	}
	if s.HasSections {
		text += " The cut faces are shown flat beside it."
	}
	return text + describeFigureNote(s.Note)
}

// Validate implements Figure.
func (s *Solid) Validate() error {
	isCurved := slices.Contains([]SolidKind{CylinderSolid, ConeSolid, SphereSolid}, s.Kind) && s.SideCount == 0
	isPolyhedron := (s.Kind == PrismSolid || s.Kind == PyramidSolid) && s.SideCount >= 3 && s.SideCount <= maxSolidSideCount
	switch {
	case !isCurved && !isPolyhedron:
		return fmt.Errorf("solid: Kind = %q with SideCount = %d, expected a curved solid with 0 or a polyhedron with 3 to %d", s.Kind, s.SideCount, maxSolidSideCount)
	case min(s.Width, s.Length) < 1 || (s.SideCount == 4) != (s.Depth > 0) || s.Kind == PyramidSolid && s.SideCount == 4 && s.Depth != s.Width:
		return fmt.Errorf("solid: Width, Depth, Length = %d, %d, %d, expected positive sizes, with a Depth only for four sides, and a regular pyramid", s.Width, s.Depth, s.Length)
	case s.Kind == SphereSolid && (s.IsNet || s.IsCutAlong || s.Width != s.Length):
		return errors.New("solid: a sphere has IsNet, IsCutAlong or a Length other than its Width")
	case slices.ContainsFunc(s.Slices, func(tenth int) bool { return tenth < 1 || tenth > 9 }):
		return fmt.Errorf("solid: Slices = %v, expected 1 to 9", s.Slices)
	case min(s.EndIndexes[0], s.EndIndexes[1]) < 0 || max(s.EndIndexes[0], s.EndIndexes[1]) >= max(s.SideCount, 1):
		return fmt.Errorf("solid: EndIndexes = %v, expected indexes below SideCount (%d)", s.EndIndexes, s.SideCount)
	}
	return validateEqual(s.Note)
}

// ComputeValue returns "", because a solid is not a number.
func (s *Solid) ComputeValue() string { return "" }

// Layout implements Figure.
func (s *Solid) Layout() Layout {
	return Layout{IsTooLarge: len(s.Slices) > maxSolidSliceCount || hasLongLabel(maxFigureNoteLength, s.Note)}
}
