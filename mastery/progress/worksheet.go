package progress

import (
	"context"
	"errors"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

const defaultWorksheetQuestionCount, maxWorksheetQuestionCount = 12, 60

// WorksheetInput is a teacher's unvalidated description of a new worksheet.
type WorksheetInput struct {
	AssigneeKey string
	// PupilIDs, if set, narrows the assignee. It describes a SuggestedGroup, which has no key.
	PupilIDs []int64
	// SkillIDs defaults to the assignee's weakest skills.
	SkillIDs      []item.SkillID
	Misconception item.MisconceptionID
	Seed          uint64
}

// Worksheet is the questions of a WorksheetPlan.
type Worksheet struct {
	Domain   *mastery.VersionedDomainModel
	Plan     WorksheetPlan
	Sections []WorksheetSection
	// PupilName is printed with the questions, and AssigneeName only on the answer key, because a group's name may be a
	// label that its pupils should not read. Both are empty if the assignee has left the class.
	PupilName, AssigneeName string
}

// PlanWorksheet selects skills and levels for input from the current statuses of its pupils in class.
func (s *Service) PlanWorksheet(ctx context.Context, teacher models.Actor, class models.Class, input WorksheetInput) (WorksheetPlan, error) {
	domain, errDomain := s.engine.GetDomainModel(ctx)
	assignee, errAssignee := s.store.Read(ctx).LoadAssignee(teacher, class, input.AssigneeKey)
	if err := errors.Join(errDomain, errAssignee); err != nil {
		return WorksheetPlan{}, err
	}
	if len(input.PupilIDs) > 0 {
		assignee.Pupils = slices.DeleteFunc(assignee.Pupils, func(pupil models.Pupil) bool { return !slices.Contains(input.PupilIDs, pupil.ID) })
	}
	skills, errSkills := domain.ResolveSelectedSkills(input.SkillIDs)
	pupils, errProgress := s.ListPupilProgress(ctx, assignee.Pupils...)
	if err := errors.Join(errSkills, errProgress); err != nil {
		return WorksheetPlan{}, err
	}
	if len(skills) == 0 {
		skills = selectWeakestSkills(domain, pupils, input.Misconception)
	}
	if len(skills) == 0 {
		return WorksheetPlan{}, apperror.Invalid("skills", "No skill is shaky or stuck for %s just now. Tick the skills that you want.", assignee.Name)
	}
	return WorksheetPlan{
		AssigneeKey: input.AssigneeKey, Parts: buildWorksheetParts(skills, pupils), Misconception: input.Misconception,
		QuestionCount: defaultWorksheetQuestionCount, Seed: input.Seed,
	}, nil
}

// GenerateWorksheet validates plan, and generates its questions.
func (s *Service) GenerateWorksheet(ctx context.Context, teacher models.Actor, class models.Class, plan WorksheetPlan) (Worksheet, error) {
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return Worksheet{}, err
	}
	if err := plan.validate(domain.SkillGraph); err != nil {
		return Worksheet{}, err
	}
	assignee, err := s.store.Read(ctx).LoadAssignee(teacher, class, plan.AssigneeKey)
	if err != nil && !errors.Is(err, apperror.ErrInvalid) {
		return Worksheet{}, err
	}
	worksheet := Worksheet{Domain: domain, Plan: plan, Sections: plan.generateSections(domain.SkillGraph), AssigneeName: assignee.Name}
	if assignee.PupilID != 0 {
		worksheet.PupilName = assignee.Name
	}
	return worksheet, nil
}

func (p WorksheetPlan) validate(skillGraph *curriculum.SkillGraph) error {
	if len(p.Parts) == 0 || len(p.Parts) > models.MaxAssignedSkills || p.QuestionCount < 1 || p.QuestionCount > maxWorksheetQuestionCount {
		return apperror.Invalid("", "A worksheet has 1 to %d skills and 1 to %d questions. Check that you have its whole address.",
			models.MaxAssignedSkills, maxWorksheetQuestionCount)
	}
	if slices.ContainsFunc(p.Parts, func(part WorksheetPart) bool { return skillGraph.Skill(part.SkillID) == nil }) {
		return &apperror.Error{Kind: apperror.ErrNotFound, Message: "One of this worksheet’s skills has been retired, or its address is incomplete."}
	}
	return nil
}
