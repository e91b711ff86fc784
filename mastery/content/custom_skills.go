package content

import (
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// RetirementAction retires or restores a custom skill or question. Its value is the verb of the audit entry.
type RetirementAction string

// The actions.
const (
	Retire  RetirementAction = "Retired"
	Restore RetirementAction = "Restored"
)

// ListTopics lists the topics that a custom skill may have.
func ListTopics() []item.Topic {
	topics := []item.Topic{item.CustomTopic}
	for _, skills := range curriculum.Builtin().GroupByTopic() {
		topics = append(topics, skills[0].Topic)
	}
	return topics
}

// LoadEditableSkill returns the custom skill id, or a new skill if id is empty, with the Library of its possible
// prerequisites. It returns ErrForbidden if actor may not edit the skill.
func LoadEditableSkill(tx *models.Tx, actor models.Actor, id item.SkillID) (Library, models.CustomSkill, error) {
	library, err := LoadLibrary(tx)
	if err != nil {
		return library, models.CustomSkill{}, err
	}
	skill, err := findEditableSkill(library.CustomContent, actor, id)
	return library, skill, err
}

func findEditableSkill(content models.CustomContent, actor models.Actor, id item.SkillID) (models.CustomSkill, error) {
	if id == "" {
		return models.CustomSkill{Authorship: models.NewAuthorship(actor), Topic: item.CustomTopic}, nil
	}
	skill, err := content.FindSkill(id)
	if err == nil && !skill.IsEditableBy(actor) {
		err = apperror.ErrForbidden
	}
	return skill, err
}

// SaveSkill replaces the custom skill id with skill, or creates it if id is empty, and returns its ID. It keeps the
// stored Authorship and Retired, and drops any prerequisite that does not exist.
func SaveSkill(ctx context.Context, engine *mastery.Engine, actor models.Actor, id item.SkillID, skill models.CustomSkill) (item.SkillID, error) {
	err := ApplyEdit(ctx, engine, func(edit *Edit) error {
		stored, err := findEditableSkill(edit.Before, actor, id)
		if err != nil {
			return err
		}
		if !slices.Contains(ListTopics(), skill.Topic) {
			return apperror.Invalid("topic", "Choose a topic.")
		}
		var prerequisites []item.SkillID
		for _, other := range edit.SkillGraph.Skills() {
			if slices.Contains(skill.Prerequisites, other.ID) {
				prerequisites = append(prerequisites, other.ID)
			}
		}
		slices.Sort(prerequisites)
		skill.ID, skill.Authorship, skill.Retired, skill.Prerequisites = stored.ID, stored.Authorship, stored.Retired, prerequisites
		if err := edit.SaveCustomSkill(&skill); err != nil {
			return err
		}
		return edit.RecordAudit(actor, "Saved the skill “%s”", skill.Name)
	})
	return skill.SkillID(), err
}

// SetSkillRetirement applies action to the custom skill id.
func SetSkillRetirement(ctx context.Context, engine *mastery.Engine, actor models.Actor, id item.SkillID, action RetirementAction) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error {
		skill, err := findEditableSkill(edit.Before, actor, id)
		if err != nil {
			return err
		}
		skill.Retired = action == Retire
		if err := edit.SaveCustomSkill(&skill); err != nil {
			return err
		}
		return edit.RecordAudit(actor, "%s the skill “%s”", action, skill.Name)
	})
}
