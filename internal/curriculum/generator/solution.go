package generator

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// AddSolutionLine adds a line to the worked solution. The last line states the key.
//
// Braces mark the blank that a pupil fills in when the line is part of a faded example: "3 × 4 = {12}" is typed, and
// "0.7 is {larger|smaller}" is a choice with its correct option first. A line has at most one blank.
func (d *Draft) AddSolutionLine(line string, args ...any) *Draft {
	markedLine := fmt.Sprintf(line, args...)
	d.markedLines = append(d.markedLines, markedLine)
	if blank, found := parseBlank(markedLine); found {
		markedLine = blank.fill(blank.options[0])
	}
	d.q.WorkedSolution = append(d.q.WorkedSolution, markedLine)
	return d
}

// blank is a solution line that is split at its braces.
type blank struct {
	prefix, suffix string
	// options has the correct text first. It has no other element if the blank is typed.
	options []string
}

func parseBlank(markedLine string) (parsed blank, found bool) {
	prefix, rest, _ := strings.Cut(markedLine, "{")
	options, suffix, found := strings.Cut(rest, "}")
	if !found {
		return blank{}, false
	}
	return blank{prefix, suffix, strings.Split(options, "|")}, true
}

func (b blank) fill(text string) string { return b.prefix + text + b.suffix }

// SetModel sets a diagram that supports the question but is not needed to answer it. It is shown at level 1 and
// offered at level 2. At level 3 it appears only with the hint.
func (d *Draft) SetModel(model diagram.Source) *Draft {
	d.model = new(model.ToDiagram())
	return d
}

// IllustrateHint sets the diagram that is shown with the hint. It must not reveal the key.
func (d *Draft) IllustrateHint(illustration diagram.Source) *Draft {
	d.q.HelpDiagrams.Hint = new(illustration.ToDiagram())
	return d
}

// IllustrateScaffold sets the diagram that is shown with the scaffold. It must reveal neither key.
func (d *Draft) IllustrateScaffold(illustration diagram.Source) *Draft {
	d.q.HelpDiagrams.Scaffold = new(illustration.ToDiagram())
	return d
}

// IllustrateLine sets the diagram of the solution line that was added last.
func (d *Draft) IllustrateLine(illustration diagram.Source) *Draft {
	diagrams := make([]*diagram.Diagram, len(d.q.WorkedSolution))
	copy(diagrams, d.q.HelpDiagrams.SolutionLines)
	diagrams[len(diagrams)-1] = new(illustration.ToDiagram())
	d.q.HelpDiagrams.SolutionLines = diagrams
	return d
}

// finalizeDiagrams places the model according to the level. If the model or a help diagram is too large to render,
// all of them are omitted, because the remaining ones would not match the text.
func (d *Draft) finalizeDiagrams() {
	q := &d.q
	isTooLarge := func(illustration *diagram.Diagram) bool { return illustration.Layout().IsTooLarge }
	if isTooLarge(d.model) || slices.ContainsFunc(q.HelpDiagrams.List(), isTooLarge) {
		d.model, q.HelpDiagrams = nil, item.HelpDiagrams{}
	}
	switch {
	case d.model == nil || q.Body.Diagram != nil:
	case d.sampler.Level < item.MaxLevel:
		q.Body.Diagram, q.Body.IsDiagramSupporting, q.Body.IsDiagramOptional = d.model, true, d.sampler.Level > 1
	case q.HelpDiagrams.Hint == nil:
		q.HelpDiagrams.Hint = d.model
	}
	if q.Body.Diagram != nil {
		q.Body.Diagram = new(q.Body.Diagram.WithAltText(q.Body.Diagram.Describe()))
	}
}
