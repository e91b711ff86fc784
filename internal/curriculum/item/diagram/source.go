package diagram

import "slices"

// Source is a Diagram, or a figure that converts to one. Generators accept it, so that a builder chain needs no wrapper.
type Source interface {
	ToDiagram() Diagram
}

// ToDiagram implements Source.
func (d Diagram) ToDiagram() Diagram { return d }

// AsMistake returns the diagram of an incorrect claim. Its Validate ignores ErrFalseArithmetic.
func AsMistake(source Source) Diagram {
	d := source.ToDiagram()
	d.IsMistake = true
	return d
}

// appendCopy appends to a copy of elements, so that a builder method never writes to an array that its receiver shares.
func appendCopy[T any](elements []T, added ...T) []T { return slices.Concat(elements, added) }

// updateCopy returns a copy of elements in which update has changed the element at index.
func updateCopy[T any](elements []T, index int, update func(*T)) []T {
	elements = slices.Clone(elements)
	update(&elements[index])
	return elements
}
