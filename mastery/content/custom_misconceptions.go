package content

import (
	"cmp"
	"context"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/learner"
	"foothold/models"
)

// MisconceptionDraft is a custom misconception that is being edited.
type MisconceptionDraft struct {
	Library
	Custom models.CustomMisconception
	// Pattern is the unexplained answer that a new misconception names, or nil.
	Pattern *item.AnswerPattern
}

// LoadMisconceptionDraft returns the custom misconception id, or if id is empty a new one that names pattern, which may be
// nil. It returns ErrForbidden if actor may not edit it.
func LoadMisconceptionDraft(tx *models.Tx, actor models.Actor, id item.MisconceptionID, pattern *item.AnswerPattern) (draft MisconceptionDraft, err error) {
	if draft.Library, err = LoadLibrary(tx); err != nil {
		return draft, err
	}
	if draft.Custom, err = findEditableMisconception(draft.CustomContent, actor, id); err != nil || id != "" || pattern == nil {
		return draft, err
	}
	draft.Pattern = pattern
	return draft, draft.ValidatePattern(*pattern)
}

func findEditableMisconception(content models.CustomContent, actor models.Actor, id item.MisconceptionID) (models.CustomMisconception, error) {
	if id == "" {
		return models.CustomMisconception{Authorship: models.NewAuthorship(actor)}, nil
	}
	misconception, err := content.FindMisconception(id)
	if err == nil && !misconception.IsEditableBy(actor) {
		err = apperror.ErrForbidden
	}
	return misconception, err
}

// SaveMisconception replaces the custom misconception id with misconception, or creates it if id is empty. It keeps the
// stored Authorship.
func SaveMisconception(ctx context.Context, engine *mastery.Engine, actor models.Actor, id item.MisconceptionID, misconception models.CustomMisconception) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error { return edit.saveMisconception(actor, id, &misconception) })
}

func (e *Edit) saveMisconception(actor models.Actor, id item.MisconceptionID, misconception *models.CustomMisconception) error {
	stored, err := findEditableMisconception(e.Before, actor, id)
	if err != nil {
		return err
	}
	misconception.ID, misconception.Authorship = stored.ID, stored.Authorship
	if err := e.SaveCustomMisconception(misconception); err != nil {
		return err
	}
	return e.RecordAudit(actor, "Saved the misconception “%s”", misconception.Name)
}

// DeleteMisconception deletes the custom misconception id and its pattern decisions. It returns ErrConflict if a custom
// question refers to it.
func DeleteMisconception(ctx context.Context, engine *mastery.Engine, actor models.Actor, id item.MisconceptionID) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error {
		misconception, err := findEditableMisconception(edit.Before, actor, id)
		if err != nil || misconception.ID == 0 {
			return cmp.Or(err, apperror.ErrNotFound)
		}
		for _, custom := range edit.Before.Questions {
			if learner.CanDetect(custom.Question, id) {
				return apperror.Conflict("", "A question of “%s” uses this misconception, so it has to stay.", edit.SkillGraph.Skill(custom.SkillID()).Name)
			}
		}
		for _, decision := range edit.Before.PatternDecisions {
			if decision.MisconceptionID != id {
				continue
			}
			if err := edit.deletePatternDecision(decision); err != nil {
				return err
			}
		}
		if err := edit.DeleteCustomMisconception(misconception.ID); err != nil {
			return err
		}
		return edit.RecordAudit(actor, "Deleted the misconception “%s”", misconception.Name)
	})
}
