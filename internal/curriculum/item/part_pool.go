package item

import "slices"

// PoolPosition is where a custom question stood among its skill's questions when it was issued. It is stored with the
// question, so that editing the skill changes no earlier status.
type PoolPosition struct {
	// Level is the level that the teacher gave the question. Levels are all those in use in the skill, ascending.
	Level  int   `json:"level"`
	Levels []int `json:"levels"`
}

var poolPartNames = [MaxLevel]string{"the easier questions", "the middle questions", "the harder questions"}

// NewPoolParts returns the parts of a custom skill whose questions have levels: one for each, without its Generate
// and AnswerCount.
func NewPoolParts(levels []int) (parts []Part) {
	for index, name := range poolPartNames {
		if slices.Contains(levels, index+1) {
			parts = append(parts, Part{Index: index, Name: name, Includes: func(q Question) bool { return q.Pool != nil && q.Pool.Level == index+1 }})
		}
	}
	return parts
}

// ListPartsAtIssue returns the parts that the skill had when q was issued.
func (s *Skill) ListPartsAtIssue(q Question) []Part {
	switch {
	case q.Pool != nil:
		return NewPoolParts(q.Pool.Levels)
	case s.ID.IsCustom():
		return nil
	default:
		return s.Parts
	}
}
