// Package item defines skills, questions and misconceptions, and declares each kind of interaction.
package item

import (
	"strconv"

	"foothold/internal/answer"
	"foothold/internal/curriculum/item/diagram"
)

// Question is one question with its key, its buggy answers and its help. It is stored whole when issued, so its JSON
// names are a stored format.
type Question struct {
	Skill SkillID `json:"skill"`
	Level int     `json:"level"`
	// ItemTemplate names the generator within the skill. See DifficultyKey.
	ItemTemplate string   `json:"shape"`
	Body         ItemBody `json:"face"`
	// Key is the correct answer as a pupil would write it: a value, an option's text, or parts joined by PartSeparator.
	Key string `json:"key"`
	// AlternativeKeys lists other accepted answers, for custom questions.
	AlternativeKeys []string      `json:"also,omitempty"`
	AnswerFormat    answer.Format `json:"form,omitempty"`
	// AcceptedRange accepts any value in a range, for custom questions and for a built-in measurement or estimate.
	AcceptedRange *Range `json:"within,omitempty"`
	// KeyFormat is set when a teacher's typed question is issued. A copy stored without one is marked
	// by answer.Mark, as it was when the pupil answered it.
	KeyFormat *KeyFormat `json:"format,omitempty"`
	// BuggyAnswers are the incorrect answers that misconceptions produce. Two may produce the same one.
	BuggyAnswers []BuggyAnswer `json:"faults,omitempty"`
	// UndetectedMisconceptions lists the misconceptions that produce the correct answer to this question.
	UndetectedMisconceptions []MisconceptionID `json:"agrees,omitempty"`
	// Pool is set on a custom question whose skill had several levels.
	Pool *PoolPosition `json:"pool,omitempty"`
	// Hint is the first help. Neither it nor Scaffold reveals the key.
	Hint     string    `json:"hint,omitempty"`
	Scaffold *Scaffold `json:"step,omitempty"`
	// WorkedSolution has a short line per step. The last states the key.
	WorkedSolution []string     `json:"working,omitempty"`
	HelpDiagrams   HelpDiagrams `json:"help_pictures,omitzero"`
	// BareCalculation is set on a built-in word problem.
	BareCalculation *BareCalculation `json:"bare,omitempty"`
}

// Range is the numbers from Low to High, both included.
type Range struct {
	Low  string `json:"low"`
	High string `json:"high"`
	// Tolerance is the distance from the key to each end. It is set only on a built-in question.
	Tolerance string `json:"tolerance,omitempty"`
	// GuessCount is how many such ranges fit among the answers that a blind guess comes from, or 0 if that is unknown.
	GuessCount int `json:"guesses,omitzero"`
}

// PartSeparator joins the parts of a multipart answer.
const PartSeparator = "; "

// BuggyAnswer is the answer that a misconception gives to one question.
type BuggyAnswer struct {
	Misconception MisconceptionID `json:"misconception"`
	Answer        string          `json:"answer"`
	// FeedbackText is the tutor's reply to this answer. If it is empty, the misconception's DefaultFeedback, or the
	// feedback of its rule, is used.
	FeedbackText string `json:"says,omitempty"`
	// IsFromPattern is set if a teacher's AnswerPattern gives the answer. It counts only while that pattern exists.
	IsFromPattern bool `json:"named,omitzero"`
}

// DifficultyKey identifies the questions that share a fitted difficulty: "skill/template/level".
func (q Question) DifficultyKey() string {
	return string(q.Skill) + "/" + q.ItemTemplate + "/" + strconv.Itoa(q.Level)
}

// ListHelpTexts returns every text that a pupil may be shown before the worked solution.
func (q Question) ListHelpTexts() []string {
	helpTexts := []string{q.Hint}
	if q.Scaffold != nil {
		helpTexts = append(helpTexts, q.Scaffold.Prompt, q.Scaffold.Key)
	}
	for _, d := range []*diagram.Diagram{q.Body.Diagram, q.HelpDiagrams.Hint, q.HelpDiagrams.Scaffold} {
		if d != nil {
			helpTexts = append(helpTexts, d.Describe())
		}
	}
	for _, buggy := range q.BuggyAnswers {
		helpTexts = append(helpTexts, buggy.FeedbackText)
	}
	return helpTexts
}

// FormatWorkedSolution returns WorkedSolution, or a line that states the key if a custom question has none.
func (q Question) FormatWorkedSolution() []string {
	if len(q.WorkedSolution) == 0 {
		return []string{"The answer is " + q.Key + "."}
	}
	return q.WorkedSolution
}
