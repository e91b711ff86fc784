package item

import "slices"

// RelationID identifies a way to compute an incorrect answer from a question. Its values are stored.
type RelationID string

// AnswerPattern is an incorrect answer that recurs in one skill. Package answerpattern finds and evaluates it.
type AnswerPattern struct {
	Skill SkillID `gorm:"column:skill_id"`
	// ItemTemplate is empty if the pattern covers every question of a custom skill.
	ItemTemplate string     `gorm:"column:shape"`
	Relation     RelationID `gorm:"column:relation"`
	// QuestionText and Key identify the question of a pattern that covers only one.
	QuestionText string `gorm:"column:question"`
	Key          string `gorm:"column:question_key"`
	// Answer is set if Relation does not compute it.
	Answer string `gorm:"column:given"`
}

// WithoutPatternAnswers returns q without the buggy answers that have IsFromPattern set.
func (q Question) WithoutPatternAnswers() Question {
	isFromPattern := func(buggy BuggyAnswer) bool { return buggy.IsFromPattern }
	if slices.ContainsFunc(q.BuggyAnswers, isFromPattern) {
		q.BuggyAnswers = slices.DeleteFunc(slices.Clone(q.BuggyAnswers), isFromPattern)
	}
	return q
}

// IsBlockedBy reports whether the misconception id must be ruled out before the skill can be secure.
func (s *Skill) IsBlockedBy(id MisconceptionID) bool {
	return slices.Contains(s.Misconceptions, id) && !slices.Contains(s.PatternMisconceptions, id)
}
