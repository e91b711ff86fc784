package generator

import (
	"fmt"

	"foothold/internal/curriculum/item"
)

// NewChartBuilding starts a question that asks for the columns of chart to be built up to values. Call SetDiagram with
// the data.
func (g *Sampler) NewChartBuilding(chart *item.Chart, values []int, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindChart, item.FormatChartValues(values), fmt.Sprintf(prompt, args...))
	d.q.Body.Chart = chart
	return d
}
