package item

import (
	"math/rand/v2"
	"slices"
)

// Part is one kind of question that a pupil must answer correctly before a skill is secure.
type Part struct {
	// Index identifies the part in learner state. It is unique within the skill.
	Index int
	// Name completes "can manage …" for a parent: "word problems".
	Name string
	// ItemTemplate is that of the part's questions, or "" if they have several.
	ItemTemplate string
	// Level is the part's full difficulty: the highest level at which it is offered. MinLevel is the lowest.
	Level, MinLevel int
	// AnswerCount is how many consecutive correct answers at full difficulty show the part, at most.
	AnswerCount int
	// MinAnswerCount is how many it takes even if they cannot be guesses; 0 means 1.
	MinAnswerCount int
	// Includes reports whether a question of the skill belongs to the part. No question belongs to two parts. It reads
	// only stored fields, so that a replay gives the same result.
	Includes func(Question) bool
	// IsTrivial, if set, reports whether one of the part's questions is too easy to show it, whatever its level.
	IsTrivial func(Question) bool
	// Generate builds one of the part's questions at the nearest offered level, which it sets. Callers use
	// Skill.GeneratePartQuestion.
	Generate func(r *rand.Rand, level int) Question
}

// CountRequiredAnswers returns how many consecutive correct answers like q show p, or 0 if q is below full difficulty.
func (p *Part) CountRequiredAnswers(q Question) int {
	if q.Level < p.Level || p.IsTrivial != nil && p.IsTrivial(q) {
		return 0
	}
	// Each count leaves a blind guesser a probability of at most 1/8.
	answerCount := 1
	switch probability := q.GuessProbability(); {
	case probability >= 1.0/2:
		answerCount = 3
	case probability > 1.0/20:
		answerCount = 2
	}
	return max(answerCount, p.MinAnswerCount)
}

// FindPart returns the part that q belongs to, or nil.
func (s *Skill) FindPart(q Question) *Part {
	for i := range s.Parts {
		if s.Parts[i].Includes(q) {
			return &s.Parts[i]
		}
	}
	return nil
}

// GeneratePartQuestion generates a question of part at the offered level nearest to level. At part.Level or above, the
// question has full difficulty.
func (s *Skill) GeneratePartQuestion(r *rand.Rand, part *Part, level int) Question {
	q := part.Generate(r, level)
	q.Skill = s.ID
	return q
}

// FindTemplatePart returns the first part whose questions come from itemTemplate, or nil.
func (s *Skill) FindTemplatePart(itemTemplate string) *Part {
	if index := slices.IndexFunc(s.Parts, func(part Part) bool { return part.ItemTemplate == itemTemplate }); index >= 0 {
		return &s.Parts[index]
	}
	return nil
}

// GenerateTemplateQuestion generates a question of itemTemplate at level, or any question if no part has that template.
func (s *Skill) GenerateTemplateQuestion(r *rand.Rand, itemTemplate string, level int) Question {
	if part := s.FindTemplatePart(itemTemplate); part != nil {
		return s.GeneratePartQuestion(r, part, level)
	}
	return s.GenerateQuestion(r, level)
}
