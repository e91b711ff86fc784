// Package content validates and edits the skills, misconceptions and questions that a school writes.
package content

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"foothold/internal/apperror"
	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// Edit is one transaction on a school's custom content.
type Edit struct {
	*models.Tx
	// Before is the content at the start of the edit, and SkillGraph is the graph of all its skills.
	Before     models.CustomContent
	SkillGraph *curriculum.SkillGraph
	// RemarkedCount counts the earlier answers whose outcome the edit has changed.
	RemarkedCount int
	stalePupilIDs []int64
}

// ApplyEdit runs change in a transaction. It rejects an inconsistent result, such as a cycle of
// prerequisites, and replays the pupils whose estimates the change affects.
func ApplyEdit(ctx context.Context, engine *mastery.Engine, change func(*Edit) error) error {
	return engine.WriteAndReplay(ctx, func(tx *models.Tx) (stalePupilIDs []int64, err error) {
		if _, err := tx.LockDomainRevision(); err != nil {
			return nil, err
		}
		edit := Edit{Tx: tx}
		if edit.Before, err = tx.LoadCustomContent(); err != nil {
			return nil, err
		}
		if edit.SkillGraph, err = mastery.BuildFullSkillGraph(edit.Before); err != nil {
			return nil, err
		}
		if err = change(&edit); err == nil {
			err = edit.finalize()
		}
		return edit.stalePupilIDs, err
	})
}

// finalize validates the edited content, marks the affected pupils stale, and increments the domain revision.
func (e *Edit) finalize() error {
	content, err := e.LoadCustomContent()
	if err != nil || reflect.DeepEqual(content, e.Before) && len(e.stalePupilIDs) == 0 {
		return err
	}
	if err := errors.Join(content.ValidateSize(), validateNames(content)); err != nil {
		return err
	}
	after, err := mastery.BuildServedSkillGraph(content)
	if err != nil {
		return apperror.Invalid("needs", "That can’t be saved: %s.", err)
	}
	before, err := mastery.BuildServedSkillGraph(e.Before)
	if err != nil {
		return err
	}
	// Old answers can still show a deleted misconception, although no question has it now.
	hasDeletedMisconception := len(content.Misconceptions) < len(e.Before.Misconceptions)
	var changedSkillIDs []item.SkillID
	for _, custom := range content.Skills {
		if hasDeletedMisconception || !isSameForReplay(before.Skill(custom.SkillID()), after.Skill(custom.SkillID())) {
			changedSkillIDs = append(changedSkillIDs, custom.SkillID())
		}
	}
	pupilIDs, err := e.ListPupilIDsByCustomSkills(changedSkillIDs)
	if err != nil {
		return err
	}
	e.stalePupilIDs = slices.Compact(slices.Sorted(slices.Values(append(e.stalePupilIDs, pupilIDs...))))
	if err := e.MarkStale(e.stalePupilIDs); err != nil {
		return err
	}
	return e.IncrementDomainRevision()
}

// isSameForReplay reports whether a and b are equal in every field that a replay reads.
func isSameForReplay(a, b *item.Skill) bool {
	if a == nil || b == nil {
		return a == b
	}
	return slices.Equal(a.Prerequisites, b.Prerequisites) && slices.Equal(a.Misconceptions, b.Misconceptions)
}

// validateNames rejects duplicate names, since a question sheet refers to skills and misconceptions by name.
func validateNames(content models.CustomContent) error {
	isSeen := map[string]bool{}
	validateUnique := func(kind, name string) error {
		key := kind + strings.ToLower(name)
		if isSeen[key] {
			return apperror.Conflict("name", "Your school already has a %s called “%s”.", kind, name)
		}
		isSeen[key] = true
		return nil
	}
	var err error
	for _, skill := range content.Skills {
		err = errors.Join(err, validateUnique("skill", skill.Name))
	}
	for _, misconception := range content.Misconceptions {
		err = errors.Join(err, validateUnique("misconception", misconception.Name))
	}
	return err
}

// saveQuestion creates custom if its ID is 0, or else calls CorrectQuestion. It rejects a duplicate, so a repeated
// submit adds one question.
func (e *Edit) saveQuestion(custom models.CustomQuestion, isSameQuestion bool) error {
	for _, other := range e.Before.Questions {
		if other.ID != custom.ID && other.CustomSkillID == custom.CustomSkillID && BuildWordingKey(other.Question.Body) == BuildWordingKey(custom.Question.Body) {
			return apperror.Conflict("prompt", "This skill already has that question, in use or retired.")
		}
	}
	if custom.ID == 0 {
		return e.CreateCustomQuestions([]models.CustomQuestion{custom})
	}
	return e.CorrectQuestion(custom, isSameQuestion)
}

// BuildWordingKey returns a key that is equal for two bodies of the same question, whatever the order of their options.
func BuildWordingKey(body item.ItemBody) string {
	return strings.Join(append([]string{body.Prompt, body.Display, getImageID(body)}, slices.Sorted(slices.Values(body.Options))...), "\x00")
}
