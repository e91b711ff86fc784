package questionbank

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/importplan"
	"foothold/internal/spreadsheet"
	"foothold/mastery"
	"foothold/mastery/content"
	"foothold/models"
)

// Import runs Apply in an edit of its own, and also returns that edit's RemarkedCount.
func Import(ctx context.Context, engine *mastery.Engine, actor models.Actor, bank Bank, options ImportOptions) (plan Plan, remarkedCount int, err error) {
	err = content.ApplyEdit(ctx, engine, func(edit *content.Edit) (err error) {
		plan, err = Apply(edit, actor, bank, options)
		remarkedCount = edit.RemarkedCount
		return err
	})
	return plan, remarkedCount, err
}

// Apply imports bank within edit, and returns the applied plan.
func Apply(edit *content.Edit, actor models.Actor, bank Bank, options ImportOptions) (Plan, error) {
	plan, err := BuildPlan(edit.Before, actor, bank, options)
	if err != nil || !plan.CountOutcomes().HasChanges() {
		return plan, err
	}
	customContent, err := plan.saveSkillsAndMisconceptions(edit)
	if err != nil {
		return plan, err
	}
	// Planning again gives each question the ids of the skill and misconceptions just created.
	resolved, err := BuildPlan(customContent, actor, bank, options)
	if err != nil {
		return plan, err
	}
	var added []models.CustomQuestion
	for _, change := range resolved.Changes {
		switch change.Outcome {
		case importplan.Added:
			added = append(added, change.stored)
		case importplan.Changed:
			if err := edit.CorrectQuestion(change.stored, false); err != nil {
				return plan, err
			}
		default:
		}
	}
	if err := edit.CreateCustomQuestions(added); err != nil {
		return plan, err
	}
	return plan, edit.RecordAudit(actor, "Imported questions: %s", plan.CountOutcomes().FormatApplied())
}

func (p Plan) saveSkillsAndMisconceptions(edit *content.Edit) (models.CustomContent, error) {
	for i := range p.NewSkills {
		if err := edit.SaveCustomSkill(&p.NewSkills[i]); err != nil {
			return models.CustomContent{}, err
		}
	}
	for i := range p.NewMisconceptions {
		if err := edit.SaveCustomMisconception(&p.NewMisconceptions[i]); err != nil {
			return models.CustomContent{}, err
		}
	}
	return edit.LoadCustomContent()
}

// validate applies the store's validation to customContent as the plan would leave it.
func (p Plan) validate(customContent models.CustomContent) error {
	newSkillIDs := map[string]int64{}
	for index, skill := range p.NewSkills {
		if err := skill.Normalize(); err != nil {
			return apperror.Invalid("", "The skill %s can’t be made. %s", spreadsheet.Quote(p.NewSkills[index].Name), err)
		}
		newSkillIDs[p.NewSkills[index].Name] = -int64(index + 1) // distinct from every stored ID
	}
	for index, misconception := range p.NewMisconceptions {
		if err := misconception.Normalize(); err != nil {
			return apperror.Invalid("", "The misconception %s can’t be made. %s", spreadsheet.Quote(p.NewMisconceptions[index].Name), err)
		}
	}
	customContent.Skills, customContent.Misconceptions = slices.Concat(customContent.Skills, p.NewSkills), slices.Concat(customContent.Misconceptions, p.NewMisconceptions)
	customContent.Questions = slices.Clip(customContent.Questions)
	for _, change := range p.Changes {
		if change.Outcome == importplan.Added {
			customContent.Questions = append(customContent.Questions, models.CustomQuestion{CustomSkillID: cmp.Or(change.stored.CustomSkillID, newSkillIDs[change.SkillName])})
		}
	}
	return customContent.ValidateSize()
}
