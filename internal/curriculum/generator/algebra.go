package generator

import (
	"cmp"
	"fmt"
	"strings"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item"
)

// Term is an integer multiple of Letters, such as "x" or "x²y". Letters is "" for a constant.
type Term struct {
	Coefficient int
	Letters     string
}

// NewTerm returns a Term.
func NewTerm(coefficient int, letters string) Term { return Term{coefficient, letters} }

// String formats t as a textbook does: "3x", "x", "−x", "−4", "0".
func (t Term) String() string {
	switch {
	case t.Letters == "" || t.Coefficient == 0:
		return FormatWholeNumber(t.Coefficient)
	case t.Coefficient == 1:
		return t.Letters
	case t.Coefficient == -1:
		return "−" + t.Letters
	}
	return FormatWholeNumber(t.Coefficient) + t.Letters
}

// ScaleBy returns t multiplied by factor.
func (t Term) ScaleBy(factor int) Term { return Term{factor * t.Coefficient, t.Letters} }

// Abs returns t without its sign.
func (t Term) Abs() Term { return Term{max(t.Coefficient, -t.Coefficient), t.Letters} }

// FormatSigned returns t as it follows another term: "+ 3x", "− 4".
func (t Term) FormatSigned() string {
	if t.Coefficient < 0 {
		return "− " + t.Abs().String()
	}
	return "+ " + t.String()
}

// FormatFactor returns t as it follows a sign: "3x", "(−4)".
func (t Term) FormatFactor() string {
	if t.Coefficient < 0 {
		return "(" + t.String() + ")"
	}
	return t.String()
}

// FormatTerms returns the sum of terms in the given order, without any that are zero: "3x − y + 4".
func FormatTerms(terms ...Term) (sum string) {
	for _, term := range terms {
		switch {
		case term.Coefficient == 0:
		case sum == "":
			sum = term.String()
		default:
			sum += " " + term.FormatSigned()
		}
	}
	return cmp.Or(sum, "0")
}

// FormatLinear returns coefficient × letter + constant: "2x + 3", "−x", "5".
func FormatLinear(coefficient int, letter string, constant int) string {
	return FormatTerms(Term{coefficient, letter}, Term{constant, ""})
}

// SampleLetter returns a pronumeral that cannot be read as a word or a unit.
func (g *Sampler) SampleLetter() string { return g.Pick("x", "x", "n", "y", "k", "p") }

// NewSolving starts a question in which the pupil solves problem, a linear equation or inequality, line by line.
// solution is its last line: "x = 4". A buggy answer is any line that the misconception leads to.
func (g *Sampler) NewSolving(problem, solution string) *Draft {
	noun, format := "inequality", answer.InequalityFormat
	if strings.Contains(problem, "=") {
		noun, format = "equation", answer.EquationFormat
	}
	return g.newDraft(item.KindSolve, solution, fmt.Sprintf("Solve this %s.", noun)).SetDisplay("%s", problem).SetFormat(format)
}

// AddExplainedBuggyAnswer is AddBuggyAnswer with feedback for that answer alone, for a misconception that can act at
// several steps of one question.
func (d *Draft) AddExplainedBuggyAnswer(id item.MisconceptionID, buggyAnswer, feedback string) *Draft {
	d.q.BuggyAnswers = append(d.q.BuggyAnswers, item.BuggyAnswer{Misconception: id, Answer: buggyAnswer, FeedbackText: feedback})
	return d
}

// SetScaffoldFormat sets the answer format of the typed scaffold, which must be set already.
func (d *Draft) SetScaffoldFormat(format answer.Format) *Draft {
	d.q.Scaffold.AnswerFormat = format
	return d
}
