package item

import (
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/condition"
	"foothold/internal/curriculum/item/diagram"
	"foothold/internal/curriculum/written"
)

// ItemBody is all that a pupil sees of a question. It never holds the key.
//
// All text is plain. Pages stack whatever parses as a fraction ("3/4", "1 1/2", "□/8").
type ItemBody struct {
	Kind   Kind   `json:"kind"`
	Prompt string `json:"prompt"`
	// Display is the expression or number that is shown in large type below the prompt.
	Display string `json:"display,omitempty"`
	// Options are the choices, or the elements to sort, already shuffled.
	Options []string `json:"options,omitempty"`
	// Stems are what the Options of a KindMatch question are paired with, in the order shown.
	Stems []string `json:"stems,omitempty"`
	// Working is the lines of a KindMistake question.
	Working []string `json:"lines,omitempty"`
	// Conditions are what the prompt of a KindOpen question asks for. They are not rendered.
	Conditions []condition.Condition `json:"fits,omitempty"`
	// Shading is the model of a KindShade question, which Diagram shows unshaded.
	Shading *Shading `json:"shading,omitempty"`
	// Plotting is what a KindPoints question asks for.
	Plotting *Plotting `json:"plotting,omitempty"`
	// Pieces are what the answer to a KindBuild question is made from.
	Pieces Pieces `json:"pieces,omitempty"`
	// Chart is the empty graph of a KindChart question.
	Chart *Chart `json:"chart,omitempty"`
	// Diagram illustrates the question, or is its input control: see Traits.IsAnsweredOnDiagram.
	Diagram *diagram.Diagram `json:"picture,omitempty"`
	// IsDiagramSupporting is set if the question can be answered without Diagram.
	IsDiagramSupporting bool `json:"picture_extra,omitzero"`
	// IsDiagramOptional is set if a supporting Diagram is hidden until the pupil asks for it.
	IsDiagramOptional bool `json:"picture_optional,omitzero"`
	// Columns is the written method that a question of KindColumns is answered in.
	Columns *written.Calculation `json:"columns,omitempty"`
	// AnswerPrefix and AnswerSuffix are units printed beside the answer box: "$", "%", "cm".
	AnswerPrefix string `json:"before,omitempty"`
	AnswerSuffix string `json:"after,omitempty"`
}

// WithoutSupportingDiagram returns b without a diagram that is not needed to answer it.
func (b ItemBody) WithoutSupportingDiagram() ItemBody {
	if b.IsDiagramSupporting || b.IsDiagramOptional {
		b.Diagram, b.IsDiagramSupporting, b.IsDiagramOptional = nil, false, false
	}
	return b
}

// Text is the question as one plain line. It does not depend on how the options were shuffled, or on whether the
// question's level adds a supporting diagram.
func (b ItemBody) Text() string { return b.WithoutSupportingDiagram().Describe() }

// Describe is Text with the description of a supporting diagram too.
func (b ItemBody) Describe() string {
	parts := []string{b.Prompt, b.Display, strings.Join(b.FormatLines(), PartSeparator)}
	if b.Diagram != nil {
		parts = append(parts, "["+b.Diagram.Describe()+"]")
	}
	if len(b.Options) > 0 {
		parts = append(parts, "("+strings.Join(slices.Sorted(slices.Values(b.FormatOptions())), PartSeparator)+")")
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// ListNumbers returns the numbers that b shows outside its options. Those of the display come first, because the wording
// of the prompt and of the diagram varies more within an item template.
func (b ItemBody) ListNumbers() []string {
	text := b.Display + " | " + b.Prompt
	if d := b.WithoutSupportingDiagram().Diagram; d != nil {
		text += " | " + d.Describe()
	}
	return slices.Collect(answer.FindNumbers(text))
}

// FormatLines returns Stems, or each line of Working after its name.
func (b ItemBody) FormatLines() []string {
	lines := slices.Clone(b.Stems)
	for index, line := range b.Working {
		lines = append(lines, FormatLineName(index)+": "+line)
	}
	return lines
}

// FindDuplicateOption returns an option that repeats an earlier one, in value or, if the Kind allows that, in text.
func (b ItemBody) FindDuplicateOption() (option string, found bool) {
	allowsEquivalent := b.Traits().AllowsEquivalentOptions
	for index, option := range b.Options {
		if slices.ContainsFunc(b.Options[:index], func(other string) bool {
			return option == other || !allowsEquivalent && AreEquivalentOptions(option, other)
		}) {
			return option, true
		}
	}
	return "", false
}

// AddUnits returns value with the text that stands before and after the answer box, unless value has it already.
func (b ItemBody) AddUnits(value string) string {
	if !strings.HasPrefix(value, b.AnswerPrefix) {
		value = b.AnswerPrefix + value
	}
	switch {
	case strings.HasSuffix(value, b.AnswerSuffix):
		return value
	case b.AnswerSuffix == "%" || b.AnswerSuffix == "°":
		return value + b.AnswerSuffix
	default:
		return value + " " + b.AnswerSuffix
	}
}

// isVisible reports whether text appears in the prompt, the display or the diagram's labels.
func (b ItemBody) isVisible(text string) bool {
	return ContainsPhrase(b.Prompt, text) || ContainsPhrase(b.Display, text) ||
		slices.ContainsFunc(b.Diagram.Layout().Labels, func(label string) bool { return strings.TrimSuffix(label, "°") == text || label == text })
}

func (b ItemBody) requireOptions() error {
	if len(b.Options) == 0 {
		return fmt.Errorf("kind %q requires options", b.Kind)
	}
	return nil
}
