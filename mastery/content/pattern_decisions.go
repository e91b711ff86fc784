package content

import (
	"context"
	"math/rand/v2"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/answerpattern"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// ValidatePattern returns ErrInvalid unless pattern is well formed and its skill is in the library.
func (l Library) ValidatePattern(pattern item.AnswerPattern) error {
	if !answerpattern.IsValid(pattern) || l.SkillGraph.Skill(pattern.Skill) == nil {
		return apperror.Invalid("", "This link does not describe a wrong answer on one of your skills. Choose one under Unexplained answers.")
	}
	return nil
}

// FindPatternExample returns a question that pattern, which is valid, covers, with its answer to that question.
func (l Library) FindPatternExample(pattern item.AnswerPattern) (example item.Question, incorrectAnswer string, found bool) {
	const sampleCount = 12
	var candidates []item.Question
	if custom, err := l.FindSkill(pattern.Skill); err == nil {
		for _, question := range l.ListQuestions(custom, false) {
			candidates = append(candidates, mastery.BuildServedQuestion(question, l.SkillGraph))
		}
	} else {
		random := rand.New(rand.NewPCG(1, 1))
		for index := range sampleCount {
			candidates = append(candidates, l.SkillGraph.Skill(pattern.Skill).GenerateTemplateQuestion(random, pattern.ItemTemplate, index%item.MaxLevel+1))
		}
	}
	for _, example = range candidates {
		if incorrectAnswer, found = answerpattern.ComputeAnswer(pattern, example); found {
			break
		}
	}
	return example, incorrectAnswer, found
}

// DismissPattern takes pattern off the list of unexplained answers.
func DismissPattern(ctx context.Context, engine *mastery.Engine, actor models.Actor, pattern item.AnswerPattern) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error { return edit.decidePattern(actor, pattern, "") })
}

// AttachPattern makes pattern a buggy answer of the existing misconception id.
func AttachPattern(ctx context.Context, engine *mastery.Engine, actor models.Actor, pattern item.AnswerPattern, id item.MisconceptionID) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error {
		if edit.SkillGraph.Misconception(id) == nil {
			return apperror.Invalid("misconception", "Choose a misconception from the list.")
		}
		return edit.decidePattern(actor, pattern, id)
	})
}

// NamePattern creates misconception, with pattern as its buggy answer.
func NamePattern(ctx context.Context, engine *mastery.Engine, actor models.Actor, pattern item.AnswerPattern, misconception models.CustomMisconception) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error {
		if err := edit.saveMisconception(actor, "", &misconception); err != nil {
			return err
		}
		return edit.decidePattern(actor, pattern, misconception.MisconceptionID())
	})
}

// UndoPatternDecision deletes the decision id, so that its answers are unexplained again.
func UndoPatternDecision(ctx context.Context, engine *mastery.Engine, actor models.Actor, id int64) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error {
		index := slices.IndexFunc(edit.Before.PatternDecisions, func(decision models.PatternDecision) bool { return decision.ID == id })
		if index < 0 {
			return apperror.ErrNotFound
		}
		decision := edit.Before.PatternDecisions[index]
		if !decision.IsEditableBy(actor) {
			return apperror.ErrForbidden
		}
		if err := edit.deletePatternDecision(decision); err != nil {
			return err
		}
		return edit.RecordAudit(actor, "Undid a decision on a wrong answer in “%s”", edit.formatSkillName(decision.Pattern.Skill))
	})
}

// decidePattern puts pattern down to the misconception id, or dismisses it if id is empty. Repeating a decision changes
// nothing, and a different one is a conflict.
func (e *Edit) decidePattern(actor models.Actor, pattern item.AnswerPattern, id item.MisconceptionID) error {
	if err := (Library{e.Before, e.SkillGraph}).ValidatePattern(pattern); err != nil {
		return err
	}
	for _, earlier := range e.Before.PatternDecisions {
		if earlier.Pattern == pattern && earlier.MisconceptionID == id {
			return nil
		} else if earlier.Pattern == pattern {
			return apperror.Conflict("", "This answer has already been named or dismissed. Undo that under Unexplained answers first.")
		}
	}
	decision := models.PatternDecision{Authorship: models.NewAuthorship(actor), Pattern: pattern, MisconceptionID: id}
	if err := e.CreatePatternDecision(&decision); err != nil {
		return err
	}
	if id == "" {
		return e.RecordAudit(actor, "Dismissed a wrong answer in “%s”", e.formatSkillName(pattern.Skill))
	}
	if err := e.scheduleReplay(decision); err != nil {
		return err
	}
	return e.RecordAudit(actor, "Put a wrong answer in “%s” down to a misconception", e.formatSkillName(pattern.Skill))
}

func (e *Edit) deletePatternDecision(decision models.PatternDecision) error {
	if err := e.DeletePatternDecision(decision.ID); err != nil || decision.MisconceptionID == "" {
		return err
	}
	return e.scheduleReplay(decision)
}

// scheduleReplay schedules the replay of each pupil whose answers decision may cover.
func (e *Edit) scheduleReplay(decision models.PatternDecision) error {
	pupilIDs, err := e.ListPupilIDsBySkill(decision.Pattern.Skill)
	e.stalePupilIDs = append(e.stalePupilIDs, pupilIDs...)
	return err
}

func (e *Edit) formatSkillName(id item.SkillID) string {
	if skill := e.SkillGraph.Skill(id); skill != nil {
		return skill.Name
	}
	return string(id)
}
