package paper

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/blueprint"
	"foothold/internal/curriculum/item"
	"foothold/mastery"
	"foothold/mastery/assessment"
	"foothold/models"
)

// MaxGeneratedCount is the limit on the questions of a quiz that is made from skills.
const MaxGeneratedCount = 40

// SkillQuizInput is a teacher's unvalidated description of a quiz on skills.
type SkillQuizInput struct {
	// Title defaults to the topic that the skills share.
	Title string
	// SkillIDs defaults to the skills of Topic that suit Year, which is 0 if it is not known.
	SkillIDs      []item.SkillID
	Topic         item.Topic
	Year          int
	QuestionCount int
	Seed          uint64
}

// CreateSkillQuiz samples the questions of input, and stores them as a quiz of classID. It also returns the skills that
// gave no question.
func (s *Service) CreateSkillQuiz(ctx context.Context, teacher models.Actor, classID int64, input SkillQuizInput) (quiz models.PaperQuiz, missing []*item.Skill, err error) {
	if input.QuestionCount < 1 || input.QuestionCount > MaxGeneratedCount {
		return quiz, nil, apperror.Invalid("questions", "Ask from 1 to %d questions.", MaxGeneratedCount)
	}
	domain, err := s.engine.GetDomainModel(ctx)
	if err != nil {
		return quiz, nil, err
	}
	skills, err := domain.ResolveSelectedSkills(input.SkillIDs)
	if err != nil {
		return quiz, nil, err
	}
	if len(skills) == 0 {
		skills = assessment.SelectTopicSkills(domain.SkillGraph.Skills(), input.Topic, input.Year)
	}
	if len(skills) == 0 {
		return quiz, nil, apperror.Invalid("topic", "Choose a topic, or tick at least one skill.")
	}
	questions := blueprint.Blueprint{Skills: skills, QuestionCount: input.QuestionCount, Seed: input.Seed, Filter: CanEnter}.SampleQuestions()
	if len(questions) == 0 {
		return quiz, nil, apperror.Invalid("skills", "The answers on those skills are drawn, so they can’t be typed into the grid. Choose others, or print a worksheet.")
	}
	// A wide diagram takes both columns of the sheet, and would leave a gap beside a question before it.
	isWide := func(q item.Question) bool { return q.Body.WithoutSupportingDiagram().Diagram.Layout().IsWide }
	questions = slices.Concat(slices.DeleteFunc(slices.Clone(questions), isWide), slices.DeleteFunc(questions, func(q item.Question) bool { return !isWide(q) }))
	err = s.store.Write(ctx, func(tx *models.Tx) error {
		pupils, err := tx.ListClassPupils(teacher, classID)
		if err != nil {
			return err
		}
		mastery.RenameMistakenCharacters(questions, pupils)
		if quiz, err = CreateQuiz(tx, classID, cmp.Or(strings.TrimSpace(input.Title), buildTitle(skills)), questions); err != nil {
			return err
		}
		return tx.RecordAudit(teacher, "Made paper quiz %s", quiz.Code)
	})
	return quiz, blueprint.ListMissingSkills(skills, questions), err
}

const defaultTitle = "Maths quiz"

// buildTitle returns the topic that skills share.
func buildTitle(skills []*item.Skill) string {
	if slices.ContainsFunc(skills, func(skill *item.Skill) bool { return skill.Topic != skills[0].Topic }) {
		return defaultTitle
	}
	return cmp.Or(string(skills[0].Topic), defaultTitle)
}
