package generator

import (
	"fmt"

	"foothold/internal/curriculum/item"
)

// The prompts of a bare division whose word problem rounds the quotient.
const (
	RoundUpPrompt   = "Work it out, then round up to a whole number."
	RoundDownPrompt = "Work it out, then round down to a whole number."
)

// PercentPrompt is the prompt of a bare calculation whose key is a percentage.
const PercentPrompt = "Work it out as a percentage."

// SetBareCalculation marks the question as a word problem, and sets the expression that gives its key.
func (d *Draft) SetBareCalculation(expression string, args ...any) *Draft {
	return d.SetBareQuestion(ExpressionPrompt, fmt.Sprintf(expression, args...))
}

// SetBareQuestion is SetBareCalculation for a calculation that needs its own prompt. display may be empty.
func (d *Draft) SetBareQuestion(prompt, display string) *Draft {
	d.q.BareCalculation = &item.BareCalculation{Prompt: prompt, Display: display}
	return d
}

// ConvertToStory makes the present prompt and display the bare calculation, and clears the display. Call SetPrompt
// with the story afterwards.
func (d *Draft) ConvertToStory() *Draft {
	return d.SetBareQuestion(d.q.Body.Prompt, d.q.Body.Display).SetDisplay("")
}

// finalizeBareCalculation copies the key and its format. It must precede buildOptions, which rewrites both.
func (d *Draft) finalizeBareCalculation() {
	if bare := d.q.BareCalculation; bare != nil {
		bare.Key, bare.AnswerFormat = d.q.Key, d.q.AnswerFormat
	}
}
