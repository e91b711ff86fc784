package generator

import (
	"math/big"
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// FormatDegrees formats an angle: "50°".
func FormatDegrees(degrees int) string { return strconv.Itoa(degrees) + "°" }

// NewAngle starts a typed question whose key is an angle of degrees.
func (g *Sampler) NewAngle(degrees int, prompt string, args ...any) *Draft {
	return g.NewTyped(FormatDegrees(degrees), prompt, args...).SetFormat(answer.AngleFormat)
}

// SetAngleScaffold sets a typed sub-question whose key is an angle of degrees.
func (d *Draft) SetAngleScaffold(degrees int, prompt string, args ...any) *Draft {
	d.SetScaffold(FormatDegrees(degrees), prompt, args...).q.Scaffold.AnswerFormat = answer.AngleFormat
	return d
}

// SetTolerance accepts a typed answer within tolerance of the key, which must be a number. span is the width of the
// interval that a blind guess comes from. Both are in units of 10^−places. The content tests allow a tolerance only if
// the prompt asks the pupil to estimate, or to measure on a diagram.
func (d *Draft) SetTolerance(tolerance, span, places int) *Draft {
	key := answer.ParseExactValue(d.q.Key)
	units, _ := scaleToInteger(new(big.Rat).Set(key), places)
	d.q.AcceptedRange = &item.Range{
		Low: FormatDecimal(units-tolerance, places), High: FormatDecimal(units+tolerance, places),
		Tolerance: FormatDecimal(tolerance, places), GuessCount: span / (2 * tolerance),
	}
	return d
}
