package generator

import (
	"fmt"
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// LetteredPanels are two to four diagrams in random order, captioned from "A".
type LetteredPanels struct {
	// Letters has the caption of each argument of ShufflePanels.
	Letters   []string
	Composite *diagram.Composite
}

// ShufflePanels letters sources in random order.
func (g *Sampler) ShufflePanels(sources ...diagram.Source) LetteredPanels {
	panels := LetteredPanels{Letters: make([]string, len(sources)), Composite: &diagram.Composite{}}
	for position, index := range g.random.Perm(len(sources)) {
		panels.Letters[index] = string(rune('A' + position))
		panels.Composite.Panels = append(panels.Composite.Panels, diagram.Panel{Diagram: sources[index].ToDiagram(), Caption: panels.Letters[index]})
	}
	return panels
}

// NewPanelChoice starts a choice among the letters of panels. The key is the first argument of ShufflePanels.
func (g *Sampler) NewPanelChoice(panels LetteredPanels, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindChoice, panels.Letters[0], fmt.Sprintf(prompt, args...)).SetDiagram(panels.Composite)
	for _, panel := range panels.Composite.Panels {
		d.q.Body.Options = append(d.q.Body.Options, panel.Caption)
	}
	return d
}

// NewPanelSelection starts a select-all question on the letters of panels, in alphabetical order. The key is the first
// correctCount arguments of ShufflePanels.
func (g *Sampler) NewPanelSelection(panels LetteredPanels, correctCount int, prompt string, args ...any) *Draft {
	d := g.NewSelectAll(panels.Letters[:correctCount], panels.Letters[correctCount:], prompt, args...).SetDiagram(panels.Composite)
	slices.Sort(d.q.Body.Options)
	return d
}
