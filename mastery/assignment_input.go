package mastery

import (
	"cmp"
	"context"
	"slices"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/models"
)

// AssignmentInput is a teacher's unvalidated description of a new assignment.
type AssignmentInput struct {
	AssigneeKey string
	SkillIDs    []item.SkillID
	// ReleaseOn and DueOn are as time.DateOnly. An empty ReleaseOn is today.
	ReleaseOn, DueOn string
	// IsReplacement is that of models.Assignment. It is ignored for the whole class.
	IsReplacement bool
}

// CreateAssignment validates input, and stores it in class with an audit entry. now is in the school's time zone.
func (e *Engine) CreateAssignment(ctx context.Context, teacher models.Actor, class models.Class, input AssignmentInput, now time.Time) (assignment models.Assignment, err error) {
	domain, err := e.GetDomainModel(ctx)
	if err != nil {
		return assignment, err
	}
	err = e.store.Write(ctx, func(tx *models.Tx) error {
		assignee, err := tx.LoadAssignee(teacher, class, input.AssigneeKey)
		if err != nil {
			return err
		}
		if assignment, err = domain.BuildAssignment(class.ID, assignee, input, now); err != nil {
			return err
		}
		if err := tx.CreateAssignment(&assignment, now); err != nil {
			return err
		}
		assigneeText := "everyone"
		if assignee.GroupID != 0 {
			assigneeText = "a group"
		} else if assignee.PupilID != 0 {
			assigneeText = "a child"
		}
		return tx.RecordPupilAudit(teacher, assignee.PupilID, "Set %s for %s in %s", english.FormatCount(len(assignment.Skills), "skill"), assigneeText, class.Name)
	})
	return assignment, err
}

// BuildAssignment validates input, and returns it as an unsaved assignment for assignee in classID. now is in the
// school's time zone.
func (m *VersionedDomainModel) BuildAssignment(classID int64, assignee models.Assignee, input AssignmentInput, now time.Time) (models.Assignment, error) {
	assignment := models.Assignment{
		ClassID: classID, ReleaseOn: cmp.Or(input.ReleaseOn, now.Format(time.DateOnly)), DueOn: input.DueOn, IsReplacement: input.IsReplacement,
	}
	skills, err := m.ResolveSelectedSkills(input.SkillIDs)
	if err != nil {
		return assignment, err
	}
	if len(skills) == 0 {
		return assignment, apperror.Invalid("skills", "Tick at least one skill.")
	}
	for _, skill := range skills {
		assignment.Skills = append(assignment.Skills, skill.ID)
	}
	assignment.SetAssignee(assignee)
	return assignment, assignment.ValidateDays(now)
}

// ResolveSelectedSkills returns the skills of ids in teaching order. It returns apperror.ErrInvalid if one is not
// served, or if there are more than models.MaxAssignedSkills.
func (m *VersionedDomainModel) ResolveSelectedSkills(ids []item.SkillID) ([]*item.Skill, error) {
	if len(ids) > models.MaxAssignedSkills {
		return nil, apperror.Invalid("skills", "Tick up to %d skills at a time.", models.MaxAssignedSkills)
	}
	if slices.ContainsFunc(ids, func(id item.SkillID) bool { return m.SkillGraph.Skill(id) == nil }) {
		return nil, apperror.Invalid("skills", "One of those skills has been retired. Check your ticks and try again.")
	}
	return slices.DeleteFunc(slices.Clone(m.SkillGraph.Skills()), func(skill *item.Skill) bool { return !slices.Contains(ids, skill.ID) }), nil
}

// ListServedSkills returns the skills of ids that are not retired, in the same order.
func (m *VersionedDomainModel) ListServedSkills(ids []item.SkillID) (skills []*item.Skill) {
	for _, id := range ids {
		if skill := m.SkillGraph.Skill(id); skill != nil {
			skills = append(skills, skill)
		}
	}
	return skills
}
