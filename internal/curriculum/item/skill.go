package item

import (
	"math/rand/v2"
	"strings"
)

// SkillID is a skill's permanent identifier: answers are stored under it.
type SkillID string

// FirstYear and LastYear are the range of the built-in skills' years.
const FirstYear, LastYear = 2, 8

// MaxLevel is the hardest level of every skill. The easiest is 1.
const MaxLevel = 3

// Framework is a curriculum that a code belongs to.
type Framework string

// The frameworks that built-in skills are coded against.
const (
	Australian Framework = "AC v9"
	CommonCore Framework = "Common Core"
)

// Code is one curriculum code.
type Code struct {
	Framework Framework
	ID        string
}

// NewCode infers the framework from id. Australian codes start with "AC": "AC9M4N01" in version 9, and
// "ACMNA077" in version 8, which a teacher may still enter. Any other, such as "4.NF.C.6", is Common Core.
func NewCode(id string) Code {
	if strings.HasPrefix(id, "AC") {
		return Code{Framework: Australian, ID: id}
	}
	return Code{Framework: CommonCore, ID: id}
}

// Skill is one knowledge component.
type Skill struct {
	ID SkillID
	// Name and Description are for parents: a few plain words, and one sentence.
	Name, Description string
	Topic             Topic
	// Strand is Topic.Strand() in a built-in skill, and empty in a custom one.
	Strand        Strand
	Year          int
	Prerequisites []SkillID
	Codes         []Code
	// Misconceptions are those that the skill's questions can detect.
	Misconceptions []MisconceptionID
	// PatternMisconceptions are those of Misconceptions that only an AnswerPattern detects. See IsBlockedBy.
	PatternMisconceptions []MisconceptionID
	// HomeActivity is a five-minute activity to do together.
	HomeActivity string
	// Parts must each be shown before the skill is secure.
	Parts []Part
	// Generate builds a question without its Skill and Level. Callers use GenerateQuestion.
	Generate func(r *rand.Rand, level int) Question
	// ListProbeSources returns where the questions that best detect one of Misconceptions come from, best first. The
	// result is shared, and must not be modified. It is nil in a custom skill. Callers use GenerateProbeQuestion.
	ListProbeSources func(MisconceptionID) []ProbeSource
	// GenerateLesson builds the skill's lesson. It is deterministic given the state of r, and nil in a custom skill.
	GenerateLesson func(r *rand.Rand) Lesson
}

// GenerateQuestion generates one question at level. It is deterministic given the state of r.
func (s *Skill) GenerateQuestion(r *rand.Rand, level int) Question {
	q := s.Generate(r, level)
	q.Skill, q.Level = s.ID, level
	return q
}

// HasLesson reports whether s is not nil and has a lesson.
func (s *Skill) HasLesson() bool { return s != nil && s.GenerateLesson != nil }

// GenerateSeededLesson returns the lesson that seed identifies. It requires HasLesson.
func (s *Skill) GenerateSeededLesson(seed uint64) *Lesson {
	return new(s.GenerateLesson(rand.New(rand.NewPCG(seed, 0))))
}

// CustomPrefix starts the IDs of custom skills and misconceptions, and the item templates of custom questions.
const CustomPrefix = "own-"

// IsCustom reports whether a teacher wrote the skill.
func (id SkillID) IsCustom() bool { return strings.HasPrefix(string(id), CustomPrefix) }

// ListSkillNames returns the name of each of skills.
func ListSkillNames(skills []*Skill) (names []string) {
	for _, skill := range skills {
		names = append(names, skill.Name)
	}
	return names
}
