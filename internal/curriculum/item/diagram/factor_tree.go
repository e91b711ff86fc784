package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// FactorTree is a Figure of a number that is split into factors. Node 0 is Root, and split k adds nodes 2k+1 and 2k+2.
type FactorTree struct {
	Root   int           `json:"root"`
	Splits []FactorSplit `json:"splits,omitempty"`
	// HiddenCount is the number of final splits that are not drawn. Their space is reserved.
	HiddenCount int `json:"hidden,omitzero"`
	// IsAsking shows the last visible node as Unknown.
	IsAsking bool `json:"ask,omitzero"`
	// HidesRings omits the rings around primes.
	HidesRings bool `json:"plain,omitzero"`
	// HighlightedNodes are node indexes.
	HighlightedNodes []int `json:"marks,omitempty"`
	// Result is a line beneath the tree, which equals Root.
	Result string `json:"result,omitempty"`
}

// FactorSplit splits the node at index Node into two factors.
type FactorSplit struct {
	Node  int `json:"node"`
	Left  int `json:"left"`
	Right int `json:"right"`
}

// FactorNode is what a FactorTree shows at one node. Label is empty if the node is hidden.
type FactorNode struct {
	Label                   string
	IsRinged, IsHighlighted bool
}

const maxSplitCount, maxTreeRoot = 7, 9999

// NewFactorTree returns a tree that is only root.
func NewFactorTree(root int) *FactorTree { return &FactorTree{Root: root} }

func (t *FactorTree) listValues() []int {
	values := []int{t.Root}
	for _, split := range t.Splits {
		values = append(values, split.Left, split.Right)
	}
	return values
}

// FindSplit returns the index of the split of node, or -1 if it is a leaf.
func (t *FactorTree) FindSplit(node int) int {
	return slices.IndexFunc(t.Splits, func(split FactorSplit) bool { return split.Node == node })
}

// findLeaf returns the first leaf that has value and is not among excludedNodes, or -1.
func (t *FactorTree) findLeaf(value int, excludedNodes []int) int {
	for node, nodeValue := range t.listValues() {
		if nodeValue == value && t.FindSplit(node) < 0 && !slices.Contains(excludedNodes, node) {
			return node
		}
	}
	return -1
}

// SplitLeaf returns a copy of t in which the first leaf of value is split into factor and value ÷ factor.
func (t FactorTree) SplitLeaf(value, factor int) *FactorTree {
	t.Splits = appendCopy(t.Splits, FactorSplit{t.findLeaf(value, nil), factor, value / factor})
	return &t
}

// SplitToPrimes returns a copy of t in which every leaf is split by its smallest prime factor until all are prime.
func (t *FactorTree) SplitToPrimes() *FactorTree {
	for node := 0; node <= 2*len(t.Splits); node++ {
		value := t.listValues()[node]
		if factor := findSmallestFactor(value); t.FindSplit(node) < 0 && factor < value {
			t = t.SplitLeaf(value, factor)
		}
	}
	return t
}

// findSmallestFactor returns the smallest factor of number above 1, or number if there is none.
func findSmallestFactor(number int) int {
	for factor := 2; factor*factor <= number; factor++ {
		if number%factor == 0 {
			return factor
		}
	}
	return number
}

// RevealSplits returns a copy of t that shows only its first count splits.
func (t FactorTree) RevealSplits(count int) *FactorTree {
	t.HiddenCount, t.IsAsking = max(len(t.Splits)-count, 0), false
	return &t
}

// AskSplit returns RevealSplits(count), with Unknown as the second factor of the last split shown.
func (t FactorTree) AskSplit(count int) *FactorTree {
	asking := t.RevealSplits(count)
	asking.IsAsking = true
	return asking
}

// WithoutRings returns a copy of t that does not show which numbers are prime.
func (t FactorTree) WithoutRings() *FactorTree {
	t.HidesRings = true
	return &t
}

// HighlightLeaves returns a copy of t with one leaf highlighted for each of values.
func (t FactorTree) HighlightLeaves(values ...int) *FactorTree {
	t.HighlightedNodes = nil
	for _, value := range values {
		t.HighlightedNodes = append(t.HighlightedNodes, t.findLeaf(value, t.HighlightedNodes))
	}
	return &t
}

// WithResult returns a copy of t with a line beneath it, such as "12 = 2 × 2 × 3".
func (t FactorTree) WithResult(format string, args ...any) *FactorTree {
	t.Result = fmt.Sprintf(format, args...)
	return &t
}

// ListNodes returns every node by index, hidden ones included.
func (t *FactorTree) ListNodes() []FactorNode {
	values := t.listValues()
	nodes, lastVisible := make([]FactorNode, len(values)), 2*(len(t.Splits)-t.HiddenCount)
	for index, value := range values {
		switch {
		case index > lastVisible:
		case index == lastVisible && t.IsAsking:
			nodes[index] = FactorNode{Label: Unknown}
		default:
			isPrime := value > 1 && findSmallestFactor(value) == value
			nodes[index] = FactorNode{FormatNumberLabel(value), isPrime && !t.HidesRings, slices.Contains(t.HighlightedNodes, index)}
		}
	}
	return nodes
}

// ToDiagram implements Source.
func (t *FactorTree) ToDiagram() Diagram { return New(t) }

// Describe implements Figure.
func (t *FactorTree) Describe() string {
	nodes, values := t.ListNodes(), t.listValues()
	describeNode := func(node FactorNode) string {
		text := describeLabel(node.Label) + describeHighlight(node.IsHighlighted)
		if node.IsRinged {
			text += ", ringed"
		}
		return text
	}
	text := "A factor tree that starts at " + describeNode(nodes[0]) + "."
	for index, split := range t.Splits {
		if left := nodes[2*index+1]; left.Label != "" && split.Node >= 0 && split.Node < len(values) {
			text += fmt.Sprintf(" %d splits into %s, and %s.", values[split.Node], describeNode(left), describeNode(nodes[2*index+2]))
		}
	}
	if t.Result != "" {
		text += " Beneath it: " + describeLabel(t.Result) + "."
	}
	return text
}

// Validate implements Figure. Each pair of factors must multiply to its node.
func (t *FactorTree) Validate() error {
	values := t.listValues()
	if slices.Min(values) < 1 || t.HiddenCount < 0 || t.HiddenCount > len(t.Splits) || slices.Contains(t.HighlightedNodes, -1) {
		return fmt.Errorf("factor tree %+v: expected positive numbers, HiddenCount within Splits, and a leaf for each highlight", *t)
	}
	errs := []error{validateEqual(t.ComputeValue(), t.Result)}
	for index, split := range t.Splits {
		if split.Node < 0 || split.Node > 2*index || t.FindSplit(split.Node) != index {
			return fmt.Errorf("factor tree of %d: split %+v: expected Node to be a leaf", t.Root, split)
		}
		if split.Left*split.Right != values[split.Node] {
			errs = append(errs, fmt.Errorf("%w: %d × %d = %d", ErrFalseArithmetic, split.Left, split.Right, values[split.Node]))
		}
	}
	return errors.Join(errs...)
}

// ComputeValue returns Root.
func (t *FactorTree) ComputeValue() string { return strconv.Itoa(t.Root) }

// Layout implements Figure.
func (t *FactorTree) Layout() Layout {
	layout := Layout{IsTooLarge: len(t.Splits) > maxSplitCount || slices.Max(t.listValues()) > maxTreeRoot || hasLongLabel(maxCaptionLineLength, t.Result)}
	for _, node := range t.ListNodes() {
		layout.Labels = append(layout.Labels, node.Label)
	}
	return layout
}
