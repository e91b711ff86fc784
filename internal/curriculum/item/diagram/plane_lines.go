package diagram

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// PlaneLine is a straight line across the whole of a Plane. It passes through Through, and through that point moved by Step.
type PlaneLine struct {
	Through GridPoint `json:"at,omitzero"`
	Step    GridPoint `json:"step"`
	Label   string    `json:"label,omitempty"`
	// IsMirror draws the line dashed.
	IsMirror bool `json:"mirror,omitzero"`
}

// SlopeTriangle is a right-angled triangle under or over a PlaneLine. From Start, it goes Step.X across and then Step.Y up.
type SlopeTriangle struct {
	Start     GridPoint `json:"at,omitzero"`
	Step      GridPoint `json:"step"`
	RunLabel  string    `json:"run,omitempty"`
	RiseLabel string    `json:"rise,omitempty"`
}

// AddLine adds the graph of y = (rise/run)x + intercept. run is positive, and label may be empty.
func (p Plane) AddLine(rise, run, intercept int, label string) Plane {
	return p.AddLineThrough(GridPoint{0, intercept}, GridPoint{run, rise}, label)
}

// AddLineThrough adds the line through point in the direction step, which may be vertical.
func (p Plane) AddLineThrough(point, step GridPoint, label string) Plane {
	p.Lines = appendCopy(p.Lines, PlaneLine{Through: point, Step: step, Label: label})
	return p
}

// AddMirror is AddLineThrough for a dashed mirror line.
func (p Plane) AddMirror(point, step GridPoint, label string) Plane {
	p.Lines = appendCopy(p.Lines, PlaneLine{point, step, label, true})
	return p
}

// AddSlopeTriangle adds a triangle from (x, y) on one of the lines, run squares right and then rise squares up. A number in
// either label is the length of that side.
func (p Plane) AddSlopeTriangle(x, y, run, rise int, runLabel, riseLabel string) Plane {
	p.Triangles = appendCopy(p.Triangles, SlopeTriangle{GridPoint{x, y}, GridPoint{run, rise}, runLabel, riseLabel})
	return p
}

// Contains reports whether point is on the line.
func (l PlaneLine) Contains(point GridPoint) bool {
	offset := point.SubtractPoint(l.Through)
	return offset.X*l.Step.Y == offset.Y*l.Step.X
}

// ClipLine returns the multiples of line.Step from line.Through at which it enters and leaves the grid. first is not less than
// last if it misses the grid.
func (p *Plane) ClipLine(line PlaneLine) (first, last float64) {
	low, high := p.ComputeCorners()
	first, last = math.Inf(-1), math.Inf(1)
	for _, axis := range [][3]int{{low.X - line.Through.X, high.X - line.Through.X, line.Step.X}, {low.Y - line.Through.Y, high.Y - line.Through.Y, line.Step.Y}} {
		if axis[2] != 0 {
			a, b := float64(axis[0])/float64(axis[2]), float64(axis[1])/float64(axis[2])
			first, last = max(first, min(a, b)), min(last, max(a, b))
		} else if axis[0] > 0 || axis[1] < 0 {
			return 0, 0
		}
	}
	return first, last
}

// describeLines gives the outermost grid points of each line, from which its gradient and intercept are still to be found.
func (p *Plane) describeLines() (text string) {
	for _, line := range p.Lines {
		name := " A line"
		if line.IsMirror {
			name = " A dashed line"
		}
		if line.Label != "" {
			name += " labelled " + describeLabel(line.Label)
		}
		entry, exit := p.ClipLine(line)
		first := int(math.Ceil(entry))
		last := max(first+1, int(math.Floor(exit)))
		text += name + " passes through " + line.Through.Add(line.Step.ScaleBy(first)).describePoint() + ", and through " + line.Through.Add(line.Step.ScaleBy(last)).describePoint() + "."
	}
	for _, triangle := range p.Triangles {
		text += " A right-angled triangle on the line starts " + triangle.Start.describePoint() + ", and goes " + triangle.Step.describePoint() + "."
	}
	return text
}

func (p *Plane) validateLines() error {
	for _, line := range p.Lines {
		if first, last := p.ClipLine(line); line.Step == (GridPoint{}) || first >= last {
			return fmt.Errorf("plane: line through %s with Step %s, expected it to cross the grid", line.Through, line.Step)
		}
		if !isEquationTrueAt(line.Label, line.Through) || !isEquationTrueAt(line.Label, line.Through.Add(line.Step)) {
			return fmt.Errorf("%w: label %q on the line through %s with Step %s", ErrFalseArithmetic, line.Label, line.Through, line.Step)
		}
	}
	for _, triangle := range p.Triangles {
		end := triangle.Start.Add(triangle.Step)
		if !p.Contains(triangle.Start, end) || !slices.ContainsFunc(p.Lines, func(line PlaneLine) bool { return line.Contains(triangle.Start) && line.Contains(end) }) {
			return fmt.Errorf("plane: triangle from %s to %s, expected both on one line and on the grid", triangle.Start, end)
		}
		run, rise := GridPoint{X: triangle.Step.X}, GridPoint{Y: triangle.Step.Y}
		if err := cmp.Or(validateGridLength(triangle.RunLabel, run.CountSteps()), validateGridLength(triangle.RiseLabel, rise.CountSteps())); err != nil {
			return err
		}
	}
	return nil
}

// getLinearTermPattern captures the sign, coefficient, denominator, variable and divisor of a term such as "-1/2x" or "+x/3".
var getLinearTermPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([+-]?)([\d.]*)(?:/(\d+))?([xy]?)(?:/(\d+))?`)
})

// isEquationTrueAt reports whether point satisfies label. It is true if label is not a linear equation in x and y.
func isEquationTrueAt(label string, point GridPoint) bool {
	left, right, _ := strings.Cut(strings.NewReplacer(" ", "", "−", "-").Replace(label), "=")
	difference := evaluateLinearTerms(left, point) - evaluateLinearTerms(right, point)
	return math.IsNaN(difference) || math.Abs(difference) < 1e-9
}

// evaluateLinearTerms returns the value of a sum of terms at point, or NaN if text is not one.
func evaluateLinearTerms(text string, point GridPoint) (sum float64) {
	parseFactor := func(digits string) float64 {
		factor, _ := strconv.ParseFloat(cmp.Or(digits, "1"), 64)
		return factor
	}
	for {
		parts := getLinearTermPattern().FindStringSubmatch(text)
		if parts[2]+parts[4] == "" {
			return math.NaN()
		}
		term := parseFactor(parts[1]+cmp.Or(parts[2], "1")) / parseFactor(parts[3]) / parseFactor(parts[5])
		switch parts[4] {
		case "x":
			term *= float64(point.X)
		case "y":
			term *= float64(point.Y)
		}
		if sum, text = sum+term, text[len(parts[0]):]; text == "" {
			return sum
		}
	}
}
