package generator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/buggyrules"
	"foothold/internal/curriculum/item"
	"foothold/internal/curriculum/item/diagram"
)

// ExpressionPrompt is the prompt above a bare expression.
const ExpressionPrompt = "Work it out."

// MissingNumberPrompt is the prompt above an equation with one □.
const MissingNumberPrompt = "What number goes in the box?"

// Draft builds a question. Its methods may be called in any order.
type Draft struct {
	sampler *Sampler
	q       item.Question
	// optionCount is the number of options to build from buggy answers and near misses, or 0 for none.
	optionCount         int
	nearMisses          []string
	reservedDistractors []string
	feedback            []item.BuggyAnswer
	// markedLines are the solution lines with their braces.
	markedLines []string
	// model is the argument of SetModel, or nil.
	model              *diagram.Diagram
	requiresDiagnostic bool
	isRejected         bool
}

func (g *Sampler) newDraft(kind item.Kind, key, prompt string) *Draft {
	return &Draft{sampler: g, q: item.Question{Key: key, Body: item.ItemBody{Kind: kind, Prompt: prompt}}}
}

// NewTyped starts a question whose answer is typed.
func (g *Sampler) NewTyped(key, prompt string, args ...any) *Draft {
	return g.newDraft(item.KindTyped, key, fmt.Sprintf(prompt, args...))
}

// NewExpression starts a typed question that displays expression, with the skill's buggy answers to it.
func (g *Sampler) NewExpression(expression, key string) *Draft {
	return g.newDraft(item.KindTyped, key, ExpressionPrompt).SetDisplay("%s", expression).ApplyBuggyRules(expression)
}

// NewMissingNumber starts a typed question that shows an equation with one □.
func (g *Sampler) NewMissingNumber(key, equation string, args ...any) *Draft {
	return g.newDraft(item.KindTyped, key, MissingNumberPrompt).SetDisplay(equation, args...)
}

// NewChoice starts a choice among exactly options, which has the correct one first and is shuffled.
func (g *Sampler) NewChoice(options []string, prompt string, args ...any) *Draft {
	d := g.newDraft(item.KindChoice, options[0], fmt.Sprintf(prompt, args...))
	d.q.Body.Options = g.Shuffle(options...)
	return d
}

// ListOptions returns the options for NewChoice.
func ListOptions(correct string, incorrect ...string) []string {
	return append([]string{correct}, incorrect...)
}

// ListYesNo returns the options of a choice whose key is "Yes" if isYes is set, and otherwise "No".
func ListYesNo(isYes bool) []string {
	if isYes {
		return ListOptions("Yes", "No")
	}
	return ListOptions("No", "Yes")
}

// NewLinePlacement starts a question that asks for number to be placed on line. It must fall on a tick with no label.
func (g *Sampler) NewLinePlacement(number string, line diagram.Diagram) *Draft {
	return g.newDraft(item.KindNumberLine, number, "Where does this number go on the line?").SetDisplay("%s", number).SetDiagram(line)
}

// SetPrompt replaces the prompt.
func (d *Draft) SetPrompt(prompt string, args ...any) *Draft {
	d.q.Body.Prompt = fmt.Sprintf(prompt, args...)
	return d
}

// SetDisplay sets the expression or number that is shown in large type below the prompt.
func (d *Draft) SetDisplay(display string, args ...any) *Draft {
	d.q.Body.Display = fmt.Sprintf(display, args...)
	return d
}

// SetDiagram sets a diagram that is needed to answer the question, and so is shown at every level. See SetModel.
func (d *Draft) SetDiagram(illustration diagram.Source) *Draft {
	d.q.Body.Diagram = new(illustration.ToDiagram())
	return d
}

// SetFormat sets the answer format, and prints its symbols beside the answer box. Beside a dollar sign,
// a decimal key is reformatted as money.
func (d *Draft) SetFormat(format answer.Format) *Draft {
	prefix, suffix := format.Affixes()
	d.q.AnswerFormat = format
	d.q.Body.AnswerPrefix, d.q.Body.AnswerSuffix = cmp.Or(prefix, d.q.Body.AnswerPrefix), cmp.Or(suffix, d.q.Body.AnswerSuffix)
	if prefix != "$" {
		return d
	}
	if key, err := answer.Parse(d.q.Key); err == nil && key.Notation() == answer.DecimalNotation && key.DecimalPlaces() <= 2 {
		cents, _ := scaleToInteger(key.Rat(), 2)
		d.q.Key = FormatMoney(cents)
	}
	return d
}

// SetUnit prints a unit after the answer box.
func (d *Draft) SetUnit(unit string) *Draft {
	d.q.Body.AnswerSuffix = unit
	return d
}

// SetHint sets the first help.
func (d *Draft) SetHint(hint string, args ...any) *Draft {
	d.q.Hint = fmt.Sprintf(hint, args...)
	return d
}

// SetScaffold sets a typed sub-question. key must differ from the question's key. If it is a percentage, it may be
// typed without its sign.
func (d *Draft) SetScaffold(key, prompt string, args ...any) *Draft {
	d.q.Scaffold = &item.Scaffold{Prompt: fmt.Sprintf(prompt, args...), Key: key, AnswerFormat: answer.InferAlgebraFormat(key)}
	if strings.HasSuffix(key, "%") {
		d.q.Scaffold.AnswerFormat = answer.PercentFormat
	}
	return d
}

// SetChoiceScaffold sets a sub-question with options, the correct one first.
func (d *Draft) SetChoiceScaffold(options []string, prompt string, args ...any) *Draft {
	d.q.Scaffold = &item.Scaffold{Prompt: fmt.Sprintf(prompt, args...), Key: options[0], Options: d.sampler.Shuffle(options...)}
	d.isRejected = d.isRejected || !areDistinct(options)
	return d
}

// AddBuggyAnswer records the answer that misconception id gives. If that equals the key, id is listed as undetected
// instead.
func (d *Draft) AddBuggyAnswer(id item.MisconceptionID, buggyAnswer string) *Draft {
	d.q.BuggyAnswers = append(d.q.BuggyAnswers, item.BuggyAnswer{Misconception: id, Answer: buggyAnswer})
	return d
}

// SetFeedback sets the tutor's feedback for the buggy answers of misconception id, if the question has any.
func (d *Draft) SetFeedback(id item.MisconceptionID, feedback string, args ...any) *Draft {
	d.feedback = append(d.feedback, item.BuggyAnswer{Misconception: id, FeedbackText: fmt.Sprintf(feedback, args...)})
	return d
}

// ApplyBuggyRules adds the skill's buggy answers to the expression in text, such as the one behind a word problem.
func (d *Draft) ApplyBuggyRules(text string) *Draft {
	return d.applyRules(text, d.sampler.misconceptions...)
}

// ApplyBuggyRule adds the buggy answers that the rule of misconception id gives to an expression, if it fits.
func (d *Draft) ApplyBuggyRule(id item.MisconceptionID, expression string, args ...any) *Draft {
	return d.applyRules(fmt.Sprintf(expression, args...), id)
}

func (d *Draft) applyRules(text string, ids ...item.MisconceptionID) *Draft {
	if len(ids) == 0 {
		return d
	}
	expression, err := answer.ParseExpression(text)
	if err != nil {
		return d
	}
	buggyAnswers, undetected := buggyrules.ApplySelected(expression, func(id item.MisconceptionID) bool { return slices.Contains(ids, id) })
	d.q.BuggyAnswers = append(d.q.BuggyAnswers, buggyAnswers...)
	d.q.UndetectedMisconceptions = append(d.q.UndetectedMisconceptions, undetected...)
	return d
}

// ConvertToChoice converts a typed question into a choice of optionCount options. The distractors are its buggy
// answers, then nearMisses, then numbers close to the key.
func (d *Draft) ConvertToChoice(optionCount int, nearMisses ...string) *Draft {
	d.optionCount, d.nearMisses = optionCount, nearMisses
	return d
}

// ReserveDistractors gives distractors priority over the buggy answers when the question is converted to a choice. Use
// it if the buggy answers are all on one side of the key.
func (d *Draft) ReserveDistractors(distractors ...string) *Draft {
	d.reservedDistractors = distractors
	return d
}

// RequireDiagnostic rejects a sample with probability 3/4 if a misconception gives the correct answer. Some are kept,
// or a pupil could learn that the tempting answer is always incorrect.
func (d *Draft) RequireDiagnostic() *Draft {
	d.requiresDiagnostic = true
	return d
}

// Key returns the key as a worked solution states it, with commas between the parts of an order.
func (d *Draft) Key() string { return strings.ReplaceAll(d.q.Key, item.PartSeparator, ", ") }
