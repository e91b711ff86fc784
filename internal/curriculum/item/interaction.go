package item

import (
	"fmt"
	"maps"
	"slices"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

// Kind identifies the interaction by which a pupil answers a question. It is stored with the question.
type Kind string

// interactions lists the declaration of every Kind. Each also has a view in views/question.
var interactions = map[Kind]interaction{
	KindClock:      clockInteraction{},
	KindColumns:    columnsInteraction{},
	KindTyped:      typedInteraction{},
	KindChoice:     choiceInteraction{},
	KindOrder:      orderInteraction{},
	KindNumberLine: numberLineInteraction{},
	KindSelectAll:  selectAllInteraction{},
	KindMatch:      matchInteraction{},
	KindMistake:    mistakeInteraction{},
	KindShade:      shadeInteraction{},
	KindChart:      chartInteraction{},
	KindBuild:      buildInteraction{},
	KindPoints:     pointsInteraction{},
	KindPlot:       plotInteraction{},
	KindSolve:      solveInteraction{},
	KindOpen:       openInteraction{},
}

// interaction declares everything that depends on a question's Kind, except its HTML.
// The methods of Question and ItemBody that call it document each part.
type interaction interface {
	traits() Traits
	validateBody(body ItemBody) error
	validateKey(q Question) error
	// parseAnswer receives at least one field.
	parseAnswer(q Question, fields []string) string
	formatFields(q Question, submitted string) []string
	mark(q Question, submitted string) answer.Result
	isSameAnswer(q Question, a, b string) bool
	// countGuesses returns the number of answers that a blind guess picks from, or 0 if it is unbounded.
	countGuesses(body ItemBody) int
	listCandidateAnswers(q Question) (candidates []string, isExhaustive bool)
	isKeyRevealedBy(q Question, helpText string) bool
}

// keyIllustrator is implemented by the interactions whose answer is given on a model.
type keyIllustrator interface {
	illustrateKey(q Question) diagram.Diagram
}

// Traits are the properties of a Kind that other packages test, instead of comparing kinds.
type Traits struct {
	// IsFreeText is set if the pupil types the answer, so it can contain a slip and needs an answer format.
	IsFreeText bool
	// IsSingleChoice is set if the answer is exactly one element of ItemBody.Options.
	IsSingleChoice bool
	// IsMultipart is set if the answer is several parts joined by PartSeparator.
	IsMultipart bool
	// IsAnsweredOnDiagram is set if ItemBody.Diagram is the input control.
	IsAnsweredOnDiagram bool
	// IsOpenEnded is set if the key is one example among correct answers that differ in value or notation.
	IsOpenEnded bool
	// AllowsEquivalentOptions is set if two of ItemBody.Options may be equal in value.
	AllowsEquivalentOptions bool
}

// ListKinds returns every declared Kind, sorted.
func ListKinds() []Kind { return slices.Sorted(maps.Keys(interactions)) }

func (b ItemBody) interaction() interaction {
	if declared, found := interactions[b.Kind]; found {
		return declared
	}
	return unknownInteraction{}
}

// Traits returns the traits of the body's Kind. An unknown Kind has none.
func (b ItemBody) Traits() Traits { return b.interaction().traits() }

// Validate returns an error if the body cannot be rendered and marked: its Kind or diagram type is
// unknown, or it lacks data that its Kind requires.
func (b ItemBody) Validate() error {
	if b.Diagram != nil {
		if _, err := b.Diagram.Figure(); err != nil {
			return err
		}
	}
	return b.interaction().validateBody(b)
}

// Validate applies ItemBody.Validate and the authoring rules for a generated question: the key is
// marked correct and suits the Kind, and the diagram is consistent.
func (q Question) Validate() error {
	if err := q.Body.Validate(); err != nil {
		return err
	}
	if q.Mark(q.Key).Verdict != answer.Correct {
		return fmt.Errorf("key %q is not marked correct", q.Key)
	}
	for _, d := range q.HelpDiagrams.List() {
		if err := d.Validate(); err != nil {
			return err
		}
	}
	if err := q.Body.interaction().validateKey(q); err != nil || q.Body.Diagram == nil {
		return err
	}
	return q.Body.Diagram.Validate()
}

// ParseAnswer converts the posted "answer" fields to the answer as text, or "" if they hold none.
func (q Question) ParseAnswer(fields []string) string {
	if len(fields) == 0 {
		return ""
	}
	return q.Body.interaction().parseAnswer(q, fields)
}

// FormatFields returns the "answer" fields that post submitted. It is the inverse of ParseAnswer.
func (q Question) FormatFields(submitted string) []string {
	return q.Body.interaction().formatFields(q, submitted)
}

// Mark marks submitted, which is a result of ParseAnswer.
func (q Question) Mark(submitted string) answer.Result {
	return q.Body.interaction().mark(q, submitted)
}

// IsSameAnswer reports whether a and b are the same answer to the question.
func (q Question) IsSameAnswer(a, b string) bool { return q.Body.interaction().isSameAnswer(q, a, b) }

// GuessProbability returns the probability that a blind guess is correct. It is 0 if the guesses are unbounded.
func (q Question) GuessProbability() float64 {
	if q.AcceptedRange != nil && q.AcceptedRange.GuessCount > 0 {
		return 1 / float64(q.AcceptedRange.GuessCount)
	}
	if guessCount := q.Body.interaction().countGuesses(q.Body); guessCount > 0 {
		return 1 / float64(guessCount)
	}
	return 0
}

// ListCandidateAnswers returns a new slice of answers that the input control can post.
// If isExhaustive is set, it can post no other.
func (q Question) ListCandidateAnswers() (candidates []string, isExhaustive bool) {
	return q.Body.interaction().listCandidateAnswers(q)
}

// IsKeyRevealedBy reports whether helpText states the key. Repeating a number from the body does not.
func (q Question) IsKeyRevealedBy(helpText string) bool {
	return q.Body.interaction().isKeyRevealedBy(q, helpText)
}

// IllustrateKey returns the model with the key shaded, built or placed on it, or nil if the Kind has no such model.
func (q Question) IllustrateKey() *diagram.Diagram {
	if illustrator, found := q.Body.interaction().(keyIllustrator); found {
		return new(illustrator.illustrateKey(q))
	}
	return nil
}

// unknownInteraction handles a Kind that is not in interactions: validation fails, and no answer is an attempt.
type unknownInteraction struct{}

func (unknownInteraction) validateBody(body ItemBody) error {
	return fmt.Errorf("unknown question kind %q", body.Kind)
}

func (unknownInteraction) mark(Question, string) answer.Result {
	return answer.Result{Verdict: answer.Unreadable, ValidationMessage: UnreadableQuestionText}
}

func (u unknownInteraction) validateKey(q Question) error                 { return u.validateBody(q.Body) }
func (unknownInteraction) traits() Traits                                 { return Traits{} }
func (unknownInteraction) parseAnswer(Question, []string) string          { return "" }
func (unknownInteraction) formatFields(Question, string) []string         { return nil }
func (unknownInteraction) isSameAnswer(Question, string, string) bool     { return false }
func (unknownInteraction) countGuesses(ItemBody) int                      { return 0 }
func (unknownInteraction) listCandidateAnswers(Question) ([]string, bool) { return nil, true }
func (unknownInteraction) isKeyRevealedBy(Question, string) bool          { return false }

// UnreadableQuestionText is what a pupil is told of a question that cannot be rendered or marked.
const UnreadableQuestionText = "Foothold can’t read this question."
