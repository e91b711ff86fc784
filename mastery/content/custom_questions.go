package content

import (
	"cmp"
	"context"
	"slices"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/models"
)

// QuestionRef identifies a question of a custom skill. ItemTemplate is empty for a question that is not saved yet.
type QuestionRef struct {
	SkillID      item.SkillID
	ItemTemplate string
}

func findEditableQuestion(content models.CustomContent, actor models.Actor, ref QuestionRef) (models.CustomSkill, models.CustomQuestion, error) {
	skill, err := findEditableSkill(content, actor, ref.SkillID)
	if err != nil || ref.ItemTemplate == "" {
		return skill, models.CustomQuestion{CustomSkillID: skill.ID, Question: item.Question{Level: 1}}, err
	}
	custom, err := content.FindQuestion(skill, ref.ItemTemplate)
	return skill, custom, err
}

// QuestionInput is a custom question as its author submitted it.
type QuestionInput struct {
	Question item.Question
	// ImageID is the models.CustomImage of the question, or "" for none. ImageDescription is its text alternative.
	ImageID, ImageDescription string
	// IsSameQuestion is the isSameQuestion of Edit.CorrectQuestion.
	IsSameQuestion bool
	// AcceptsSuggestions makes LoadQuestionPreview add the suggested buggy answers to Question.
	AcceptsSuggestions bool
}

// QuestionPreview is a custom question that is being edited.
type QuestionPreview struct {
	Library
	Skill models.CustomSkill
	// Custom has the question as entered, and Draft has the result of validating it.
	Custom models.CustomQuestion
	Draft  QuestionDraft
	// Suggestions are the built-in buggy answers that Custom does not list.
	Suggestions    []item.BuggyAnswer
	IsSameQuestion bool
}

// LoadQuestionPreview previews input as the question ref, or the stored question if input is nil. If the key is empty
// and the prompt is an expression, it fills in the key. It returns ErrForbidden if actor may not edit the skill.
func LoadQuestionPreview(tx *models.Tx, actor models.Actor, ref QuestionRef, input *QuestionInput) (preview QuestionPreview, err error) {
	if preview.Library, err = LoadLibrary(tx); err != nil {
		return preview, err
	}
	if preview.Skill, preview.Custom, err = findEditableQuestion(preview.CustomContent, actor, ref); err != nil {
		return preview, err
	}
	q := &preview.Custom.Question
	if input != nil {
		preview.IsSameQuestion = input.IsSameQuestion
		if *q, _, err = input.loadQuestion(tx); err != nil {
			return preview, err
		}
	}
	key, suggestions := suggestAnswers(*q)
	if q.Key = cmp.Or(q.Key, key); input != nil && input.AcceptsSuggestions {
		addBuggyAnswers(q, suggestions)
	} else {
		preview.Suggestions = suggestions
	}
	preview.Draft = QuestionDraft{Question: *q}
	preview.Draft.Validate()
	return preview, nil
}

// addBuggyAnswers appends buggyAnswers to q, and to its options if it is a choice.
func addBuggyAnswers(q *item.Question, buggyAnswers []item.BuggyAnswer) {
	q.BuggyAnswers = append(q.BuggyAnswers, buggyAnswers...)
	for _, buggyAnswer := range buggyAnswers {
		if q.Body.Traits().IsSingleChoice && !slices.Contains(q.Body.Options, buggyAnswer.Answer) {
			q.Body.Options = append(q.Body.Options, buggyAnswer.Answer)
		}
	}
}

// BuildServedBody returns the draft as a pupil would see it.
func (p QuestionPreview) BuildServedBody() item.ItemBody {
	p.Custom.Question = p.Draft.Question
	return mastery.BuildServedQuestion(p.Custom, p.SkillGraph).Body
}

// SaveQuestion validates input and saves it as the question ref. It returns the QuestionDraft.Notes and the
// Edit.RemarkedCount.
func SaveQuestion(
	ctx context.Context, engine *mastery.Engine, actor models.Actor, ref QuestionRef, input QuestionInput,
) (notes []string, remarkedCount int, err error) {
	var draft QuestionDraft
	err = ApplyEdit(ctx, engine, func(edit *Edit) error {
		skill, custom, err := findEditableQuestion(edit.Before, actor, ref)
		if err != nil {
			return err
		}
		q, isImageMissing, err := input.loadQuestion(edit.Tx)
		if err != nil {
			return err
		}
		if draft = (QuestionDraft{Question: q}); isImageMissing {
			draft.Reject("its picture is no longer here, so choose it again")
		}
		if draft.Validate(); draft.RejectionReason != "" {
			return apperror.Invalid("", "The question can’t be saved: %s.", draft.RejectionReason)
		}
		previous := custom.Question.Body
		custom.Question = draft.Question
		if err := edit.saveQuestion(custom, input.IsSameQuestion); err != nil {
			return err
		}
		if err := edit.updateImages(custom, previous); err != nil {
			return err
		}
		remarkedCount = edit.RemarkedCount
		return edit.RecordAudit(actor, "Saved a question of “%s”; answers marked differently: %d", skill.Name, remarkedCount)
	})
	return draft.Notes, remarkedCount, err
}

// SetQuestionRetirement applies action to the saved question ref.
func SetQuestionRetirement(ctx context.Context, engine *mastery.Engine, actor models.Actor, ref QuestionRef, action RetirementAction) error {
	return ApplyEdit(ctx, engine, func(edit *Edit) error {
		skill, custom, err := findEditableQuestion(edit.Before, actor, ref)
		if err != nil || custom.ID == 0 {
			return cmp.Or(err, apperror.ErrNotFound)
		}
		custom.Retired = action == Retire
		if err := edit.UpdateCustomQuestion(custom); err != nil {
			return err
		}
		return edit.RecordAudit(actor, "%s a question of “%s”", action, skill.Name)
	})
}
