// Package termreport builds pupils' one-page term reports, and saves and approves their comments.
package termreport

import (
	"slices"

	"foothold/internal/curriculum/item"
	"foothold/internal/locale"
	"foothold/mastery"
	"foothold/mastery/growth"
	"foothold/mastery/progress"
	"foothold/mastery/reportcomment"
	"foothold/mastery/yearlevel"
	"foothold/models"
)

// maxNameLength limits the given name in a report's sentences, which repeat it.
const maxNameLength = 30

// Service loads the reports of one school, and saves their comments.
type Service struct {
	engine   *mastery.Engine
	progress *progress.Service
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, progress: progress.NewService(engine)}
}

// Report is one pupil's report, as of the end of its period. It holds no question, answer or key.
type Report struct {
	progress.PupilProgress
	// ClassName and Levels.PupilYear are those of the period, even if the pupil has moved since.
	ClassName string
	Language  *locale.Language
	Levels    yearlevel.Comparison
	Growth    growth.Growth
	Effort    reportcomment.Effort
	// Learnt and AlreadyKnown became secure in the period, and are listed most advanced first. Only Learnt is progress.
	Learnt, AlreadyKnown []*item.Skill
	// Steps are the skills to work on, most urgent first.
	Steps     []Step
	MainTopic item.Topic
	// Draft is what the rules make of this report. Saved is zero if no comment has been saved.
	Draft reportcomment.Comment
	Saved models.ReportComment
}

// Step is a skill to work on.
type Step struct {
	Skill   *item.Skill
	IsStuck bool
	// Misconception is nil if none is likely.
	Misconception *item.Misconception
	// IsUnchanged is set if the skill has no answer after the period, so that its current state is that of the report.
	IsUnchanged bool
}

// FormatName returns the name by which a report's sentences refer to pupil.
func FormatName(pupil models.Pupil) string { return TruncateText(pupil.GivenName, maxNameLength) }

// TruncateText returns text, shortened with an ellipsis to maxLength characters if it is longer.
func TruncateText(text string, maxLength int) string {
	if runes := []rune(text); len(runes) > maxLength {
		return string(runes[:maxLength-1]) + "…"
	}
	return text
}

// GetWorkingComment returns the comment that a teacher sees: the saved one, or else the draft.
func (r Report) GetWorkingComment() reportcomment.Comment {
	if len(r.Saved.Sentences) > 0 {
		return r.Saved.Sentences
	}
	return r.Draft
}

// GetPublishedComment returns the comment on the report itself, which is empty until it is approved. In a family the
// parent is the teacher, and approves nothing.
func (r Report) GetPublishedComment(school models.School) reportcomment.Comment {
	if school.IsFamily() || r.Saved.IsApproved() {
		return r.GetWorkingComment()
	}
	return nil
}

// HasEvidenceChanged reports whether the rules would now draft something other than when the comment was saved.
func (r Report) HasEvidenceChanged() bool {
	return len(r.Saved.Sentences) > 0 && !r.Saved.Draft.Equal(r.Draft)
}

// FindActivitySkill returns the skill of the report's home activity: that of the first step that has one, or else of
// a skill that became secure. It returns nil if there is none.
func (r Report) FindActivitySkill() *item.Skill {
	var skills []*item.Skill
	for _, step := range r.Steps {
		skills = append(skills, step.Skill)
	}
	if len(skills) == 0 {
		skills = slices.Concat(r.Learnt, r.AlreadyKnown)
	}
	for _, skill := range skills {
		if skill.HomeActivity != "" {
			return skill
		}
	}
	return nil
}

func (r Report) draftComment() reportcomment.Comment {
	evidence := reportcomment.Evidence{
		Effort: r.Effort, Levels: r.Levels, MainTopic: string(r.MainTopic), LearntSkills: item.ListSkillNames(r.Learnt), KnownSkills: item.ListSkillNames(r.AlreadyKnown),
		HasGrown: r.Growth.IsSignificant() && r.Growth.Years > 0, HasHomeActivity: r.FindActivitySkill() != nil,
	}
	if len(r.Steps) > 0 {
		step := r.Steps[0]
		evidence.Step = reportcomment.Step{Skill: step.Skill.Name, IsStuck: step.IsStuck}
		if step.Misconception != nil {
			evidence.Step.Misconception = step.Misconception.ParentDescription
		}
	}
	return reportcomment.DraftComment(evidence)
}
