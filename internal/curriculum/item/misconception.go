package item

import "foothold/internal/curriculum/item/diagram"

// MisconceptionID is a misconception's permanent identifier: questions are stored with it.
type MisconceptionID string

// Family names the network that a misconception belongs to.
type Family string

// Cause is a latent cause that several misconceptions may share.
type Cause struct {
	Name  string
	Prior float64
}

// Misconception is a buggy rule that pupils are known to follow.
type Misconception struct {
	ID     MisconceptionID
	Name   string
	Family Family
	// Causes are its parents in the network.
	Causes []Cause
	// Prior is the prior probability that a pupil holds it.
	Prior float64
	// ParentDescription completes "Your child may think that ...".
	ParentDescription string
	// DefaultFeedback replies to a buggy answer that has no FeedbackText. It does not reveal the key.
	DefaultFeedback string
	// ReteachSteps is a ten-minute lesson for a small group, a line per step.
	ReteachSteps []string
	// Examples are the content of its remediation tasks.
	Examples []ErroneousExample
}

// ErroneousExample is a fictional character's solution with one incorrect step. The pupil finds the step, chooses its
// explanation, corrects the answer and then sees WorkedSolution.
type ErroneousExample struct {
	CharacterName string `json:"who"`
	Problem       string `json:"problem"`
	// Diagram is what Problem refers to, or nil.
	Diagram *diagram.Diagram `json:"picture,omitempty"`
	Steps   []string         `json:"steps"`
	// ErrorIndex is the index in Steps of the first incorrect step.
	ErrorIndex int `json:"wrong"`
	// Explanation is the true explanation; Distractors are plausible false ones.
	Explanation string   `json:"why"`
	Distractors []string `json:"not_why"`
	// Correction asks for the correct answer to Problem.
	Correction     Scaffold `json:"fix"`
	WorkedSolution []string `json:"working"`
}
