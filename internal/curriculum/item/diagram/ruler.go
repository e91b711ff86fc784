package diagram

import (
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/english"
)

// LongObject names the picture of something whose length is measured.
type LongObject string

// The objects. They are stored with each diagram.
const (
	Pencil LongObject = "pencil"
	Crayon LongObject = "crayon"
	Ribbon LongObject = "ribbon"
	Straw  LongObject = "straw"
)

// ListLongObjects returns every LongObject.
func ListLongObjects() []LongObject { return []LongObject{Pencil, Crayon, Ribbon, Straw} }

// Ruler is a Figure of a centimetre ruler with objects along it. Positions are in millimetres.
type Ruler struct {
	// Start is above 0 on a ruler that is broken off.
	Start          int           `json:"from,omitzero"`
	End            int           `json:"to"`
	HasMillimetres bool          `json:"mm,omitzero"`
	Objects        []RulerObject `json:"objects,omitempty"`
	// Interval is empty, or holds the ends of a highlighted length. Its whole centimetres are numbered if IsCounted is set.
	Interval  []int `json:"span,omitempty"`
	IsCounted bool  `json:"counted,omitzero"`
	// Pointers are the positions of arrows beneath the ruler.
	Pointers []int `json:"arrows,omitempty"`
}

// RulerObject is an object that lies from Start to End.
type RulerObject struct {
	Object LongObject `json:"is"`
	Start  int        `json:"from,omitzero"`
	End    int        `json:"to"`
}

// Limits of a Ruler, in millimetres, at which its marks are legible on a phone.
const maxRulerLength, maxMillimetreRulerLength, maxRulerObjectCount = 150, 80, 3

// AddObject adds object above the others.
func (r Ruler) AddObject(object LongObject, start, end int) Ruler {
	r.Objects = appendCopy(r.Objects, RulerObject{object, start, end})
	return r
}

// ShadeRange highlights the ruler from start to end.
func (r Ruler) ShadeRange(start, end int) Ruler {
	r.Interval, r.IsCounted = []int{start, end}, false
	return r
}

// Count is Shade with each centimetre numbered.
func (r Ruler) Count(start, end int) Ruler {
	r.Interval, r.IsCounted = []int{start, end}, true
	return r
}

// PointAt replaces the arrows with one at each of positions.
func (r Ruler) PointAt(positions ...int) Ruler {
	r.Pointers = positions
	return r
}

// ToDiagram implements Source.
func (r Ruler) ToDiagram() Diagram { return New(&r) }

func describeRulerPosition(position int) string {
	if position%10 == 0 {
		return fmt.Sprintf("the mark numbered %d", position/10)
	}
	return fmt.Sprintf("%s after %d", english.FormatCount(position%10, "small space"), position/10)
}

// Describe implements Figure.
func (r *Ruler) Describe() string {
	text := fmt.Sprintf("A centimetre ruler, numbered from %d to %d.", r.Start/10, r.End/10)
	if r.HasMillimetres {
		text += " Each centimetre has ten small spaces."
	}
	for _, object := range r.Objects {
		text += fmt.Sprintf(" A %s lies from %s to %s.", object.Object, describeRulerPosition(object.Start), describeRulerPosition(object.End))
	}
	if len(r.Interval) == 2 {
		text += fmt.Sprintf(" It is highlighted from %s to %s.", describeRulerPosition(r.Interval[0]), describeRulerPosition(r.Interval[1]))
	}
	for _, position := range r.Pointers {
		text += " An arrow points to " + describeRulerPosition(position) + "."
	}
	return text
}

// Validate implements Figure. Every position must be at a mark.
func (r *Ruler) Validate() error {
	if r.Start < 0 || r.Start >= r.End || r.Start%10 != 0 || r.End%10 != 0 {
		return fmt.Errorf("ruler: Start = %d, End = %d, expected ascending whole centimetres", r.Start, r.End)
	}
	positions := slices.Concat(r.Interval, r.Pointers)
	for _, object := range r.Objects {
		if object.Start >= object.End || !slices.Contains(ListLongObjects(), object.Object) {
			return fmt.Errorf("ruler: object %+v: expected a known object with Start below End", object)
		}
		positions = append(positions, object.Start, object.End)
	}
	for _, position := range positions {
		if position < r.Start || position > r.End || !r.HasMillimetres && position%10 != 0 {
			return fmt.Errorf("ruler: position %d mm is not at a mark from %d to %d", position, r.Start, r.End)
		}
	}
	return nil
}

// ComputeValue returns "", because a length can be read in more than one unit.
func (r *Ruler) ComputeValue() string { return "" }

// Layout implements Figure.
func (r *Ruler) Layout() Layout {
	length := r.End - r.Start
	layout := Layout{IsWide: true, IsTooLarge: length > maxRulerLength || r.HasMillimetres && length > maxMillimetreRulerLength || len(r.Objects) > maxRulerObjectCount}
	for position := r.Start; position <= r.End && !layout.IsTooLarge; position += 10 {
		layout.Labels = append(layout.Labels, strconv.Itoa(position/10))
	}
	return layout
}
