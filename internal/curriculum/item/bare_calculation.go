package item

import (
	"cmp"
	"regexp"
	"strings"

	"foothold/internal/answer"
)

// BareTemplate is the ItemTemplate of a question that BuildBareQuestion returns.
const BareTemplate = "bare-calculation"

// BareCalculation is the calculation of a word problem without its story. It has the word problem's numbers and key.
type BareCalculation struct {
	Prompt       string        `json:"prompt"`
	Display      string        `json:"display,omitempty"`
	Key          string        `json:"key"`
	AnswerFormat answer.Format `json:"form,omitempty"`
}

// operandPattern matches a signed or unsigned number in any notation. A subtraction sign is followed by a space.
var operandPattern = regexp.MustCompile(`−?\d(?:[\d\x{a0}./]| \d+/)*`)

// HasSameOperations reports whether c and other differ only in their numbers.
func (c BareCalculation) HasSameOperations(other BareCalculation) bool {
	return c.formatOperations() == other.formatOperations()
}

func (c BareCalculation) formatOperations() string {
	return operandPattern.ReplaceAllString(c.Prompt+" "+c.Display, "#")
}

// BuildBareQuestion returns a typed question that asks q.BareCalculation, which must not be nil.
func (q Question) BuildBareQuestion() Question {
	c := q.BareCalculation
	body := ItemBody{Kind: KindTyped, Prompt: c.Prompt, Display: c.Display}
	body.AnswerPrefix, body.AnswerSuffix = c.AnswerFormat.Affixes()
	return Question{
		Skill: q.Skill, Level: q.Level, ItemTemplate: BareTemplate, Body: body, Key: c.Key, AnswerFormat: c.AnswerFormat,
		Hint: "Write it down, and take it one step at a time.", WorkedSolution: q.listBareSolutionLines(),
	}
}

// listBareSolutionLines returns the equations of q.WorkedSolution, without the story around them, and then the key.
func (q Question) listBareSolutionLines() (lines []string) {
	for _, line := range q.WorkedSolution {
		_, afterLabel, _ := strings.Cut(line, ": ")
		if equation := cmp.Or(afterLabel, line); equationPattern.MatchString(equation) {
			lines = append(lines, equation)
		}
	}
	return append(lines, "So the answer is "+q.BareCalculation.Key+".")
}

// equationPattern matches a line that has an equals sign and no word but "of", or the "r" of a remainder.
var equationPattern = regexp.MustCompile(`^(?:\PL| of | r )+=(?:\PL| of | r )+$`)
