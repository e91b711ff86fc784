package mensuration

import (
	"fmt"
	"math"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// Problem is a measure to be found, with its figure, its buggy values and its help. Item templates word it differently.
type Problem struct {
	Value float64
	Unit  Unit
	// Figure is needed to answer the question, unless IsFigureSupporting is set.
	Figure             diagram.Source
	IsFigureSupporting bool
	BuggyValues        []BuggyValue
	// Explain adds the hint, the scaffold and the worked solution, whose last line states Value.
	Explain func(*generator.Draft)
}

// BuggyValue is the measure that a misconception gives, and the feedback for it.
type BuggyValue struct {
	Misconception item.MisconceptionID
	Value         float64
	Feedback      string
}

// NewBuggyValue returns the value that misconception gives, with its feedback.
func NewBuggyValue(misconception item.MisconceptionID, value float64, feedback string, args ...any) BuggyValue {
	return BuggyValue{misconception, value, fmt.Sprintf(feedback, args...)}
}

// ListBuggyValues returns the value of Problem.BuggyValues.
func ListBuggyValues(values ...BuggyValue) []BuggyValue { return values }

// AsSupported returns a copy of p for a prompt that states all the data, so that Figure only supports it.
func (p Problem) AsSupported() Problem {
	p.IsFigureSupporting = true
	return p
}

// AddStep returns a copy of p whose answer, in unit, is the result of apply. The buggy values go through it too. The
// worked solution gains a line of calculation, which ends with an equals sign and that answer.
func (p Problem) AddStep(apply func(float64) float64, unit Unit, calculation string, args ...any) Problem {
	explain := p.Explain
	p.Value, p.Unit, p.BuggyValues = apply(p.Value), unit, slices.Clone(p.BuggyValues)
	for index := range p.BuggyValues {
		p.BuggyValues[index].Value = apply(p.BuggyValues[index].Value)
	}
	result := "{" + FormatNumber(p.Value) + "} " + string(unit)
	if unit == dollars {
		result = "{" + p.formatValue(p.Value) + "}"
	}
	p.Explain = func(d *generator.Draft) {
		explain(d)
		d.AddSolutionLine("%s = %s.", fmt.Sprintf(calculation, args...), result)
	}
	return p
}

// dollars is the Unit of a Problem whose answer is a cost.
const dollars Unit = "$"

// AddCost returns a copy of p whose answer is the cost at price dollars for each unit.
func (p Problem) AddCost(price int) Problem {
	return p.AddStep(func(value float64) float64 { return value * float64(price) }, dollars, "Multiply by the price: %s × $%d", FormatNumber(p.Value), price)
}

func (p Problem) formatValue(value float64) string {
	if p.Unit == dollars {
		return generator.FormatMoney(int(math.Round(100 * value)))
	}
	return FormatNumber(value)
}

// DraftQuestion returns p as a typed question. A buggy value is omitted unless it is positive and has at most three decimal places.
func (p Problem) DraftQuestion(g *generator.Sampler, prompt string, args ...any) *generator.Draft {
	d := g.NewTyped(p.formatValue(p.Value), prompt, args...)
	if p.Unit == dollars {
		d.SetFormat(answer.MoneyFormat)
	} else {
		d.SetUnit(string(p.Unit))
	}
	if p.IsFigureSupporting {
		d.SetModel(p.Figure)
	} else {
		d.SetDiagram(p.Figure)
	}
	for _, buggy := range p.BuggyValues {
		if buggy.Value > 0 && math.Abs(math.Remainder(1000*buggy.Value, 1)) < 1e-4 {
			d.AddBuggyAnswer(buggy.Misconception, p.formatValue(buggy.Value)).SetFeedback(buggy.Misconception, "%s", buggy.Feedback)
		}
	}
	p.Explain(d)
	return d
}

// BuildLessonQuestion returns the item template of an Ask step, in which figure has a measure of value in unit.
func BuildLessonQuestion(figure diagram.Source, value float64, unit Unit, prompt, hint string) func(*generator.Sampler) *generator.Draft {
	return func(g *generator.Sampler) *generator.Draft {
		return g.NewTyped(FormatNumber(value), "%s", prompt).SetUnit(string(unit)).SetDiagram(figure).SetHint("%s", hint)
	}
}
