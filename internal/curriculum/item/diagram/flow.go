package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Flow is a Figure of a chain of values with operations between them, which may end in a decision.
type Flow struct {
	Start string     `json:"start"`
	Steps []FlowStep `json:"steps,omitempty"`
	// HighlightedValue is the index of the highlighted value plus one, or 0 for none. Start has index 0.
	HighlightedValue int           `json:"mark,omitzero"`
	Decision         *FlowDecision `json:"decision,omitempty"`
}

// FlowStep is an operation and its result. Inverse labels an arrow back to the previous value.
type FlowStep struct {
	Operation string `json:"op,omitempty"`
	Value     string `json:"value,omitempty"`
	Inverse   string `json:"back,omitempty"`
}

// FlowDecision is a question about the last value of a Flow, with a step for each answer.
type FlowDecision struct {
	Question string   `json:"question"`
	Yes      FlowStep `json:"yes"`
	No       FlowStep `json:"no"`
	// IsYes is the answer, whose branch is highlighted. It is nil until the question is answered.
	IsYes *bool `json:"is_yes,omitzero"`
}

// Limits of a Flow. maxFlowLength is for its values together, each counted as the longest of them or of its operations.
const maxFlowValueCount, maxFlowLength, maxFlowQuestionLength, maxBranchLength = 7, 42, 28, 16

// NewFlow returns a chain of one value.
func NewFlow(start string) *Flow { return &Flow{Start: start} }

// AddStep returns a copy of f with an arrow labelled operation to value. Either may be empty or Unknown.
func (f Flow) AddStep(operation, value string) *Flow {
	f.Steps = appendCopy(f.Steps, FlowStep{Operation: operation, Value: value})
	return &f
}

// WithValue returns a copy of f in which the value at index is label, and is highlighted. Start has index 0.
func (f Flow) WithValue(index int, label string) *Flow {
	if index == 0 {
		f.Start = label
	} else {
		f.Steps = updateCopy(f.Steps, index-1, func(step *FlowStep) { step.Value = label })
	}
	return f.HighlightValue(index)
}

// HighlightValue returns a copy of f in which only the value at index is highlighted. An index of −1 highlights none.
func (f Flow) HighlightValue(index int) *Flow {
	f.HighlightedValue = index + 1
	return &f
}

// WithOperation returns a copy of f with label on the arrow from the value at index.
func (f Flow) WithOperation(index int, label string) *Flow {
	f.Steps = updateCopy(f.Steps, index, func(step *FlowStep) { step.Operation = label })
	return &f
}

// WithInverse returns a copy of f with an arrow labelled label back to the value at index.
func (f Flow) WithInverse(index int, label string) *Flow {
	f.Steps = updateCopy(f.Steps, index, func(step *FlowStep) { step.Inverse = label })
	return &f
}

// WithDecision returns a copy of f that ends in question, with an operation for each answer.
func (f Flow) WithDecision(question, yesOperation, noOperation string) *Flow {
	f.Decision = &FlowDecision{Question: question, Yes: FlowStep{Operation: yesOperation}, No: FlowStep{Operation: noOperation}}
	return &f
}

// TakeBranch returns a copy of f, which must have a decision, with the branch for isYes highlighted and ending in value.
func (f Flow) TakeBranch(isYes bool, value string) *Flow {
	f.Decision = f.WithDecision(f.Decision.Question, f.Decision.Yes.Operation, f.Decision.No.Operation).Decision
	if f.Decision.IsYes = &isYes; isYes {
		f.Decision.Yes.Value = value
	} else {
		f.Decision.No.Value = value
	}
	return f.HighlightValue(-1)
}

// ListValues returns Start and the value of every step.
func (f *Flow) ListValues() []string {
	values := []string{f.Start}
	for _, step := range f.Steps {
		values = append(values, step.Value)
	}
	return values
}

// ListOperations returns the operation and the inverse of every step.
func (f *Flow) ListOperations() (operations []string) {
	for _, step := range f.Steps {
		operations = append(operations, step.Operation, step.Inverse)
	}
	return operations
}

// ToDiagram implements Source.
func (f *Flow) ToDiagram() Diagram { return New(f) }

func (s FlowStep) describe() string {
	return cmp.Or(strings.ReplaceAll(s.Operation, Unknown, describeLabel(Unknown)), "an arrow") + " leads to " + describeLabel(cmp.Or(s.Value, "an empty box"))
}

// Describe implements Figure.
func (f *Flow) Describe() string {
	text := "A flow diagram starts at " + describeLabel(cmp.Or(f.Start, "an empty box")) + describeHighlight(f.HighlightedValue == 1) + "."
	for index, step := range f.Steps {
		text += " Then " + step.describe() + describeHighlight(f.HighlightedValue == index+2) + "."
		if step.Inverse != "" {
			text += " An arrow back shows " + describeLabel(step.Inverse) + "."
		}
	}
	if d := f.Decision; d != nil {
		text += fmt.Sprintf(" Then it asks: %s If yes, %s%s. If no, %s%s.", d.Question,
			d.Yes.describe(), describeHighlight(d.IsYes != nil && *d.IsYes), d.No.describe(), describeHighlight(d.IsYes != nil && !*d.IsYes))
	}
	return text
}

// Validate implements Figure. Every operation and inverse must agree with the values that it joins.
func (f *Flow) Validate() error {
	values := f.ListValues()
	hasInverse := slices.ContainsFunc(f.Steps, func(step FlowStep) bool { return step.Inverse != "" })
	if len(f.Steps) == 0 && f.Decision == nil || hasInverse && f.Decision != nil || f.HighlightedValue > len(values) {
		return fmt.Errorf("flow %+v: expected a step or a Decision, no Inverse with a Decision, and HighlightedValue among the values", *f)
	}
	var errs []error
	for index, step := range f.Steps {
		errs = append(errs, validateOperation(values[index], step.Operation, step.Value), validateOperation(step.Value, step.Inverse, values[index]))
	}
	if f.Decision != nil {
		for _, step := range []FlowStep{f.Decision.Yes, f.Decision.No} {
			errs = append(errs, validateOperation(values[len(f.Steps)], step.Operation, step.Value))
		}
	}
	return errors.Join(errs...)
}

// ComputeValue returns "", because the unknown may be any of the values.
func (f *Flow) ComputeValue() string { return "" }

// Layout implements Figure.
func (f *Flow) Layout() Layout {
	values := f.ListValues()
	labels := slices.Concat(values, f.ListOperations())
	layout := Layout{Labels: labels, IsTooLarge: len(values) > maxFlowValueCount || hasLongLabel(min(maxFlowLength/len(values), maxBranchLength), labels...)}
	if d := f.Decision; d != nil {
		branchLabels := []string{d.Yes.Operation, d.Yes.Value, d.No.Operation, d.No.Value}
		layout.Labels = slices.Concat(labels, branchLabels)
		layout.IsTooLarge = layout.IsTooLarge || hasLongLabel(maxFlowQuestionLength, d.Question) || hasLongLabel(maxBranchLength, branchLabels...)
	}
	return layout
}
