package learner

import (
	"hash/crc32"
	"slices"
	"time"

	"foothold/internal/curriculum/item"
)

const (
	// MinLessonInterval is how long after a lesson has counted as a learning opportunity the same skill's lesson can count again.
	MinLessonInterval = 60 * time.Hour
	// followUpCount is how many questions follow a lesson while they are correct. One follows a skipped lesson.
	followUpCount = 2
)

// Lessons is a pupil's history of lessons.
type Lessons struct {
	// Skills has an entry for each skill whose lesson has ended, until the skill is secure.
	Skills []SkillLessons `json:"skills,omitempty"`
	// FollowUp belongs to the latest lesson.
	FollowUp LessonFollowUp `json:"follow_up,omitzero"`
}

// SkillLessons is a pupil's history of one skill's lesson. Its times are in Unix seconds.
type SkillLessons struct {
	Skill item.SkillID `json:"id"`
	// Count and EndedAt include skipped lessons.
	Count   int   `json:"n"`
	EndedAt int64 `json:"at"`
	// CreditedAt is when a lesson last counted as a learning opportunity. IsPending is set from then until the next scored
	// answer on the skill.
	CreditedAt int64 `json:"credited,omitzero"`
	IsPending  bool  `json:"pending,omitzero"`
}

// LessonFollowUp is the questions that follow a lesson on Skill.
type LessonFollowUp struct {
	Skill item.SkillID `json:"id"`
	// RemainingCount falls to 0 at a failure, or at other work.
	RemainingCount int  `json:"left,omitzero"`
	WasSkipped     bool `json:"skipped,omitzero"`
	// ExampleHashes identify the lesson's examples, whose answers the pupil has seen.
	ExampleHashes []uint32 `json:"examples,omitempty"`
}

// IsExample reports whether q is one of the lesson's examples.
func (followUp LessonFollowUp) IsExample(q item.Question) bool {
	return q.Skill == followUp.Skill && slices.Contains(followUp.ExampleHashes, computeExampleHash(q.Body, q.Key))
}

// computeExampleHash ignores the diagram, since a lesson adds one to a question that has none.
func computeExampleHash(problem item.ItemBody, key string) uint32 {
	return crc32.ChecksumIEEE([]byte(problem.Prompt + problem.Display + key))
}

// Find returns the entry of skill, or nil.
func (lessons Lessons) Find(skill item.SkillID) *SkillLessons {
	if index := slices.IndexFunc(lessons.Skills, func(entry SkillLessons) bool { return entry.Skill == skill }); index >= 0 {
		return &lessons.Skills[index]
	}
	return nil
}

func (entry SkillLessons) canCredit(at time.Time) bool {
	return at.Sub(time.Unix(entry.CreditedAt, 0)) >= MinLessonInterval
}

// addLesson adds o, the end of a lesson. It leaves FollowUp.ExampleHashes unchanged.
func (lessons *Lessons) addLesson(o *Observation) {
	skill := o.Skill
	if lessons.Find(skill) == nil {
		lessons.Skills = append(lessons.Skills, SkillLessons{Skill: skill})
	}
	entry := lessons.Find(skill)
	entry.Count, entry.EndedAt = entry.Count+1, o.At.Unix()
	if o.Outcome == LessonWorked && entry.canCredit(o.At) {
		entry.CreditedAt, entry.IsPending = o.At.Unix(), true
	}
	lessons.FollowUp = LessonFollowUp{Skill: skill, RemainingCount: followUpCount, ExampleHashes: lessons.FollowUp.ExampleHashes}
	if o.Outcome == LessonSkipped {
		lessons.FollowUp.RemainingCount, lessons.FollowUp.WasSkipped = 1, true
	}
}

func listExampleHashes(lesson *item.Lesson) (hashes []uint32) {
	for _, section := range lesson.Sections {
		if section.Key != "" {
			hashes = append(hashes, computeExampleHash(section.Problem, section.Key))
		}
	}
	return hashes
}

// addAnswer adds o, a scored answer. isSecure is the state of its skill afterwards.
func (lessons *Lessons) addAnswer(o *Observation, isSecure bool) {
	skill, followUp := o.Skill, &lessons.FollowUp
	switch {
	case o.IsPaper: // it may be recorded while the pupil is in the follow-up
	case skill != followUp.Skill || o.Outcome != Correct || isSecure:
		followUp.RemainingCount = 0
	default:
		followUp.RemainingCount = max(0, followUp.RemainingCount-1)
	}
	entry := lessons.Find(skill)
	if entry == nil {
		return
	}
	// Every answer decodes and encodes the entries, so one that can no longer affect anything is deleted.
	if entry.IsPending = false; isSecure && entry.canCredit(o.At) {
		lessons.Skills = slices.DeleteFunc(lessons.Skills, func(other SkillLessons) bool { return other.Skill == skill })
	}
}
