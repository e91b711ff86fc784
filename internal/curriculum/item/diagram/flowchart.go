package diagram

import (
	"fmt"
	"slices"
)

// Flowchart is a Figure of a tree of yes or no questions that ends in outcomes.
type Flowchart struct {
	Root FlowchartNode `json:"root"`
	// Path is the answers given so far, from Root. Its arrows and the node that it reaches are highlighted.
	Path []bool `json:"path,omitempty"`
}

// FlowchartNode is a question with its two Branches, yes first, or an outcome with none.
type FlowchartNode struct {
	Text     string          `json:"text"`
	Branches []FlowchartNode `json:"next,omitempty"`
}

const maxFlowchartOutcomeCount, maxFlowchartTextLength = 4, 34

// NewFlowchart returns a flowchart in which no question has been answered.
func NewFlowchart(root FlowchartNode) *Flowchart { return &Flowchart{Root: root} }

// NewDecision returns a node that asks question.
func NewDecision(question string, yes, no FlowchartNode) FlowchartNode {
	return FlowchartNode{question, []FlowchartNode{yes, no}}
}

// NewOutcome returns a node at which a flowchart ends.
func NewOutcome(text string) FlowchartNode { return FlowchartNode{Text: text} }

// TakePath returns a copy of f with answers as its Path.
func (f Flowchart) TakePath(answers ...bool) *Flowchart {
	f.Path = answers
	return &f
}

// Follow returns the node that answers lead to from n. It stops at an outcome.
func (n FlowchartNode) Follow(answers ...bool) FlowchartNode {
	switch {
	case len(answers) == 0 || len(n.Branches) != 2:
		return n
	case answers[0]:
		return n.Branches[0].Follow(answers[1:]...)
	}
	return n.Branches[1].Follow(answers[1:]...)
}

// ListNodes returns n and every node beneath it, in pre-order.
func (n FlowchartNode) ListNodes() []FlowchartNode {
	nodes := []FlowchartNode{n}
	for _, branch := range n.Branches {
		nodes = append(nodes, branch.ListNodes()...)
	}
	return nodes
}

// ToDiagram implements Source.
func (f *Flowchart) ToDiagram() Diagram { return New(f) }

func (n FlowchartNode) describeNode() string {
	switch {
	case n.Text == Unknown:
		return "the box with a question mark"
	case len(n.Branches) > 0:
		return "“" + n.Text + "”"
	}
	return n.Text
}

// Describe implements Figure.
func (f *Flowchart) Describe() string {
	text := "A flowchart starts at " + f.Root.describeNode() + "."
	for _, node := range f.Root.ListNodes() {
		if len(node.Branches) == 2 {
			text += fmt.Sprintf(" From %s, yes leads to %s and no leads to %s.", node.describeNode(), node.Branches[0].describeNode(), node.Branches[1].describeNode())
		}
	}
	if len(f.Path) > 0 {
		text += " The route to " + f.Root.Follow(f.Path...).describeNode() + " is highlighted."
	}
	return text
}

// Validate implements Figure.
func (f *Flowchart) Validate() error {
	isInvalid := func(node FlowchartNode) bool {
		return node.Text == "" || len(node.Branches) != 0 && len(node.Branches) != 2
	}
	if len(f.Root.Branches) == 0 || slices.ContainsFunc(f.Root.ListNodes(), isInvalid) {
		return fmt.Errorf("flowchart %+v: expected a question at Root, and Text and 0 or 2 Branches in every node", f.Root)
	}
	if len(f.Path) > 0 && len(f.Root.Follow(f.Path[:len(f.Path)-1]...).Branches) == 0 {
		return fmt.Errorf("flowchart: Path = %v continues past an outcome", f.Path)
	}
	return nil
}

// ComputeValue returns "", because a flowchart is not a number.
func (f *Flowchart) ComputeValue() string { return "" }

// Layout implements Figure.
func (f *Flowchart) Layout() Layout {
	var labels []string
	for _, node := range f.Root.ListNodes() {
		labels = append(labels, node.Text)
	}
	return Layout{IsWide: true, Labels: labels, IsTooLarge: len(labels) >= 2*maxFlowchartOutcomeCount || hasLongLabel(maxFlowchartTextLength, labels...)}
}
