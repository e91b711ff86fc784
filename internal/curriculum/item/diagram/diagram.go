// Package diagram declares the data of each diagram type, with its text alternative and validation.
// The SVG templates are in views/figure.
package diagram

import (
	"errors"
	"fmt"
	"reflect"
)

// Diagram is the stored form of one Figure. Its fields after IsMistake are the list of diagram types:
// each implements Figure and has a template in views/figure, and exactly one is set.
type Diagram struct {
	// AltText, if set, replaces the default text alternative. Read it through Describe.
	AltText string `json:"alt,omitempty"`
	// IsMistake is set if the diagram shows an incorrect claim, whose arithmetic may be false.
	IsMistake bool `json:"mistake,omitzero"`

	Circles    FractionCircles   `json:"circles,omitempty"`
	Composite  *Composite        `json:"composite,omitempty"`
	BarModel   *BarModel         `json:"bar_model,omitempty"`
	Area       *AreaModel        `json:"area,omitempty"`
	UnitSquare *UnitSquare       `json:"unit_square,omitempty"`
	Balance    *Balance          `json:"balance,omitempty"`
	DoubleLine *DoubleNumberLine `json:"double_line,omitempty"`
	Table      *Table            `json:"table,omitempty"`
	FactorTree *FactorTree       `json:"tree,omitempty"`
	Venn       *Venn             `json:"venn,omitempty"`
	Lists      *NumberLists      `json:"lists,omitempty"`
	Steps      *ExpressionSteps  `json:"steps,omitempty"`
	Flow       *Flow             `json:"flow,omitempty"`

	Bars  FractionBars     `json:"bars,omitempty"`
	Grid  *HundredGrid     `json:"grid,omitempty"`
	Line  *NumberLine      `json:"line,omitempty"`
	Chart *PlaceValueChart `json:"chart,omitempty"`
	Array *Array           `json:"array,omitempty"`
	Plane *Plane           `json:"plane,omitempty"`

	Columns *Columns       `json:"columns,omitempty"`
	Upload  *UploadedImage `json:"image,omitempty"`

	Blocks      *Blocks        `json:"blocks,omitempty"`
	Money       *Money         `json:"money,omitempty"`
	Groups      *CounterGroups `json:"groups,omitempty"`
	Pairs       *CounterPairs  `json:"pairs,omitempty"`
	Frames      *TenFrames     `json:"frames,omitempty"`
	Jumps       *JumpLine      `json:"jumps,omitempty"`
	NumberChart *NumberChart   `json:"numbers,omitempty"`

	// Algebra.
	Tiles      *AlgebraTiles   `json:"algebra_tiles,omitempty"`
	Inequality *InequalityLine `json:"inequality,omitempty"`

	// Time and measuring instruments.
	Clock    *Clock        `json:"clock,omitempty"`
	Digital  *DigitalClock `json:"digital,omitempty"`
	Calendar *Calendar     `json:"calendar,omitempty"`
	Ruler    *Ruler        `json:"ruler,omitempty"`
	Gauge    *Gauge        `json:"gauge,omitempty"`
	UnitRows UnitRows      `json:"unit_rows,omitempty"`
	Amounts  *Amounts      `json:"amounts,omitempty"`

	// Plane geometry.
	Geometry *Geometry `json:"geometry,omitempty"`

	// Angles.
	Fan        *AngleFan   `json:"fan,omitempty"`
	Protractor *Protractor `json:"protractor,omitempty"`
	Flowchart  *Flowchart  `json:"flowchart,omitempty"`
	Turn       *Turn       `json:"turn,omitempty"`

	// Maps and grids.
	Map     *GridMap   `json:"map,omitempty"`
	Space   *SpaceGrid `json:"space,omitempty"`
	Rosette *Rosette   `json:"rosette,omitempty"`
	TileFan *TileFan   `json:"tile_fan,omitempty"`

	// Solids.
	Solid   *Solid         `json:"solid,omitempty"`
	Prism   *MeasuredPrism `json:"prism,omitempty"`
	Cubes   *CubeStack     `json:"cubes,omitempty"`
	Squares *SquarePattern `json:"squares,omitempty"`

	// Data.
	Tally       *TallyTable  `json:"tally,omitempty"`
	Cards       *DataCards   `json:"cards,omitempty"`
	Pictograph  *Pictograph  `json:"pictograph,omitempty"`
	ColumnGraph *ColumnGraph `json:"column_graph,omitempty"`
	LineGraph   *LineGraph   `json:"line_graph,omitempty"`
	DotPlot     *DotPlot     `json:"dot_plot,omitempty"`
	Pie         *PieChart    `json:"pie,omitempty"`
	StemPlot    *StemPlot    `json:"stem_plot,omitempty"`

	// Chance.
	Device      *ChanceDevice `json:"device,omitempty"`
	ChanceScale *ChanceScale  `json:"chance_scale,omitempty"`
	OutcomeTree *OutcomeTree  `json:"outcome_tree,omitempty"`
	CountVenn   *CountVenn    `json:"count_venn,omitempty"`
}

// Figure is the data of one diagram type, and declares everything about that type except its SVG.
type Figure interface {
	// Describe returns the text alternative. It states what a sighted pupil sees, and leaves the same reasoning to do.
	Describe() string
	// Validate returns an error if the data is inconsistent.
	Validate() error
	// ComputeValue returns the number that the figure represents, or "" if there is none. Content tests compare it with the key.
	ComputeValue() string
	Layout() Layout
}

// Layout is what pages and help texts need to know about a rendered Figure.
type Layout struct {
	// IsWide is set if the figure needs both columns of a printed page.
	IsWide bool
	// IsTooLarge is set if the figure has too many elements to be legible. A generator omits such a figure from help.
	IsTooLarge bool
	// RepeatsDisplay is set if the figure adds nothing to ItemBody.Display, so that a summary omits it.
	RepeatsDisplay bool
	// ReplacesDisplay is set if ItemBody.Display is kept only for screen readers.
	ReplacesDisplay bool
	// Labels are the values written on the figure. A hint that repeats one does not reveal the key.
	Labels []string
}

// New returns a Diagram of figure.
// It panics if Diagram has no field of figure's type.
func New(figure Figure) Diagram {
	var d Diagram
	fields := reflect.ValueOf(&d).Elem()
	for index := range fields.NumField() {
		if field := fields.Field(index); field.Type() == reflect.TypeOf(figure) {
			field.Set(reflect.ValueOf(figure))
			return d
		}
	}
	panic(fmt.Sprintf("Diagram has no field of type %T", figure))
}

// ErrUnknownType means that no field of a Diagram holds a Figure.
var ErrUnknownType = errors.New("unknown diagram type: no figure field is set")

// Figure returns the field that is set. There is none, and it returns an error, if the stored JSON had an unknown diagram type.
func (d *Diagram) Figure() (Figure, error) {
	fields := reflect.ValueOf(d).Elem()
	for index := range fields.NumField() {
		if field := fields.Field(index); !field.IsZero() {
			if figure, isFigure := reflect.TypeAssert[Figure](field); isFigure {
				return figure, nil
			}
		}
	}
	return nil, ErrUnknownType
}

// Describe returns the text alternative: AltText if it is set, and otherwise the figure's own.
func (d *Diagram) Describe() string {
	if d.AltText == "" {
		if figure, err := d.Figure(); err == nil {
			return figure.Describe()
		}
	}
	return d.AltText
}

// WithAltText returns a copy of d with altText as its text alternative.
func (d Diagram) WithAltText(altText string) Diagram {
	d.AltText = altText
	return d
}

// Layout returns the figure's layout, or the zero Layout if d is nil or has no figure.
func (d *Diagram) Layout() Layout {
	if d != nil {
		if figure, err := d.Figure(); err == nil {
			return figure.Layout()
		}
	}
	return Layout{}
}

// Validate returns an error unless the diagram has a valid figure of a legible size.
func (d *Diagram) Validate() error {
	figure, err := d.Figure()
	if err != nil {
		return err
	}
	if figure.Layout().IsTooLarge {
		return fmt.Errorf("diagram %T is too large to render: %s", figure, figure.Describe())
	}
	if err := figure.Validate(); !d.IsMistake || !errors.Is(err, ErrFalseArithmetic) {
		return err
	}
	return nil
}
