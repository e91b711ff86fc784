package item

import (
	"slices"
	"strings"

	"foothold/internal/answer"
)

// Scaffold is a simpler sub-question that leads to the answer. It is typed or a single choice.
type Scaffold struct {
	Prompt string `json:"ask"`
	// Options makes the scaffold a choice; without them it is typed.
	Options      []string      `json:"options,omitempty"`
	Key          string        `json:"key"`
	AnswerFormat answer.Format `json:"form,omitempty"`
	// IsStrict selects answer.MarkStrict, for a scaffold made from a custom question.
	IsStrict bool `json:"strict,omitzero"`
}

// CanConvertToScaffold reports whether ToScaffold preserves all that is needed to answer the question.
func (q Question) CanConvertToScaffold() bool {
	traits := q.Body.Traits()
	return q.Body.WithoutSupportingDiagram().Diagram == nil && !traits.IsOpenEnded && !q.HasTolerance() && (traits.IsFreeText || traits.IsSingleChoice)
}

// ToScaffold returns a scaffold with prompt and the question's key and options.
func (q Question) ToScaffold(prompt string) Scaffold {
	return Scaffold{Prompt: prompt, Options: q.Body.Options, Key: q.Key, AnswerFormat: q.AnswerFormat, IsStrict: q.KeyFormat != nil}
}

// Body returns what the pupil sees of the scaffold.
func (s Scaffold) Body() ItemBody {
	body := ItemBody{Kind: KindTyped, Prompt: s.Prompt, Options: s.Options}
	if len(s.Options) > 0 {
		body.Kind = KindChoice
	}
	return body
}

// Mark marks an answer to the scaffold.
func (s Scaffold) Mark(submitted string) answer.Result {
	submitted = strings.TrimSpace(submitted)
	if len(s.Options) > 0 {
		return markChoice(s.Options, []string{s.Key}, submitted)
	}
	if s.IsStrict {
		return answer.MarkStrict(s.Key, submitted, s.AnswerFormat)
	}
	result := answer.Mark(s.Key, submitted, s.AnswerFormat)
	// "How many tenths?" is fairly answered "7 tenths".
	if number, unit, found := strings.Cut(submitted, " "); found && result.Verdict == answer.Unreadable &&
		strings.Contains(strings.ToLower(s.Prompt), "how many "+strings.ToLower(unit)) {
		return answer.Mark(s.Key, number, s.AnswerFormat)
	}
	return result
}

// HasScaffoldWithSameKey reports whether the scaffold's key equals the question's, as it can in 25 ÷ 5.
func (q Question) HasScaffoldWithSameKey() bool {
	return q.Scaffold != nil && AreEquivalentOptions(q.Scaffold.Key, q.Key)
}

// HasScaffoldWithBuggyKey reports whether the scaffold's key is a buggy answer to the question. The tutor would then
// accept a number that it has just rejected.
func (q Question) HasScaffoldWithBuggyKey() bool {
	return q.Scaffold != nil && len(q.Scaffold.Options) == 0 && slices.ContainsFunc(q.BuggyAnswers, func(buggy BuggyAnswer) bool {
		return AreEquivalentOptions(q.Scaffold.Key, buggy.Answer)
	})
}
