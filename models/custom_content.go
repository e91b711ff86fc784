package models

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"foothold/internal/apperror"
	"foothold/internal/curriculum/item"
)

// These limits exist because every server holds all custom content in memory.
const (
	maxCustomSkills         = 500
	maxCustomMisconceptions = 500
	maxCustomQuestions      = 20_000
	maxQuestionsInSkill     = 1000
	maxPatternDecisions     = 1000
	maxCustomTextLength     = 1000
)

// Authorship identifies the author of custom content.
type Authorship struct {
	AuthorID *int64 `gorm:"column:author_id"`
}

// NewAuthorship returns actor as the author. Content that a command imports has no author.
func NewAuthorship(actor Actor) Authorship {
	if actor.UserID == 0 {
		return Authorship{}
	}
	return Authorship{AuthorID: &actor.UserID}
}

// IsEditableBy is the one rule for who may change content: its author or an admin, or any teacher when it has no author.
func (a Authorship) IsEditableBy(actor Actor) bool {
	return actor.Role == RoleAdmin || actor.IsStaff() && (a.AuthorID == nil || *a.AuthorID == actor.UserID)
}

// CustomSkill is a skill that a teacher wrote.
type CustomSkill struct {
	ID int64 `gorm:"column:id"`
	Authorship
	Name          string         `gorm:"column:name"`
	Description   string         `gorm:"column:about"`
	Topic         item.Topic     `gorm:"column:topic"`
	Year          int            `gorm:"column:year"`
	Prerequisites []item.SkillID `gorm:"column:needs;serializer:json"`
	Codes         []string       `gorm:"column:codes;serializer:json"`
	HomeActivity  string         `gorm:"column:home"`
	Retired       bool           `gorm:"column:retired"`
}

// CustomMisconception is a misconception that a teacher wrote.
type CustomMisconception struct {
	ID int64 `gorm:"column:id"`
	Authorship
	Name              string   `gorm:"column:name"`
	ParentDescription string   `gorm:"column:may_think"`
	DefaultFeedback   string   `gorm:"column:nudge"`
	ReteachSteps      []string `gorm:"column:reteach;serializer:json"`
}

// CustomQuestion is a question of a CustomSkill, as the teacher entered it.
type CustomQuestion struct {
	ID            int64         `gorm:"column:id"`
	CustomSkillID int64         `gorm:"column:own_skill_id"`
	Question      item.Question `gorm:"column:question;serializer:json"`
	Retired       bool          `gorm:"column:retired"`
}

func formatCustomID(id int64) string { return item.CustomPrefix + strconv.FormatInt(id, 10) }

// SkillID returns the skill's ID in the skill graph.
func (s CustomSkill) SkillID() item.SkillID { return item.SkillID(formatCustomID(s.ID)) }

// MisconceptionID returns the misconception's ID in the skill graph.
func (m CustomMisconception) MisconceptionID() item.MisconceptionID {
	return item.MisconceptionID(formatCustomID(m.ID))
}

// SkillID returns the ID, in the skill graph, of the question's skill.
func (q CustomQuestion) SkillID() item.SkillID { return item.SkillID(formatCustomID(q.CustomSkillID)) }

// ItemTemplate returns the Question.ItemTemplate of the question's issued copies.
func (q CustomQuestion) ItemTemplate() string { return formatCustomID(q.ID) }

// CustomContent is all of a school's custom content, retired rows included, in order of creation.
type CustomContent struct {
	Skills           []CustomSkill
	Misconceptions   []CustomMisconception
	Questions        []CustomQuestion
	PatternDecisions []PatternDecision
}

// LoadCustomContent returns the school's custom content.
func (tx *Tx) LoadCustomContent() (CustomContent, error) {
	skills, errSkills := listRows[CustomSkill](tx.db.Order("id"))
	misconceptions, errMisconceptions := listRows[CustomMisconception](tx.db.Order("id"))
	questions, errQuestions := listRows[CustomQuestion](tx.db.Order("id"))
	decisions, errDecisions := tx.ListPatternDecisions()
	return CustomContent{skills, misconceptions, questions, decisions}, errors.Join(errSkills, errMisconceptions, errQuestions, errDecisions)
}

// FindSkill returns the skill whose SkillID is id, or ErrNotFound.
func (c CustomContent) FindSkill(id item.SkillID) (CustomSkill, error) {
	return findRow(c.Skills, func(skill CustomSkill) bool { return skill.SkillID() == id })
}

// FindMisconception returns the misconception whose MisconceptionID is id, or ErrNotFound.
func (c CustomContent) FindMisconception(id item.MisconceptionID) (CustomMisconception, error) {
	return findRow(c.Misconceptions, func(m CustomMisconception) bool { return m.MisconceptionID() == id })
}

// FindQuestion returns the question of skill that has itemTemplate, or ErrNotFound.
func (c CustomContent) FindQuestion(skill CustomSkill, itemTemplate string) (CustomQuestion, error) {
	return findRow(c.Questions, func(q CustomQuestion) bool { return q.CustomSkillID == skill.ID && q.ItemTemplate() == itemTemplate })
}

// ListQuestions lists the questions of skill whose Retired equals retired.
func (c CustomContent) ListQuestions(skill CustomSkill, retired bool) (questions []CustomQuestion) {
	for _, question := range c.Questions {
		if question.CustomSkillID == skill.ID && question.Retired == retired {
			questions = append(questions, question)
		}
	}
	return questions
}

// ValidateSize returns ErrInvalid if the content exceeds a limit on its number of rows.
func (c CustomContent) ValidateSize() error {
	if len(c.Skills) > maxCustomSkills || len(c.Misconceptions) > maxCustomMisconceptions || len(c.Questions) > maxCustomQuestions {
		return apperror.Invalid("", "A school can have up to %d skills, %d misconceptions and %d questions of its own.",
			maxCustomSkills, maxCustomMisconceptions, maxCustomQuestions)
	}
	if len(c.PatternDecisions) > maxPatternDecisions {
		return apperror.Invalid("", "A school can name or dismiss up to %d wrong answers. Undo some under Unexplained answers.", maxPatternDecisions)
	}
	counts := map[int64]int{}
	for _, question := range c.Questions {
		if counts[question.CustomSkillID]++; counts[question.CustomSkillID] > maxQuestionsInSkill {
			return apperror.Invalid("", "A skill can have up to %d questions. Share them among several skills.", maxQuestionsInSkill)
		}
	}
	return nil
}

func validateTextLength(field, text string) error {
	if utf8.RuneCountInString(text) > maxCustomTextLength {
		return apperror.Invalid(field, "Keep this to %d characters or fewer.", maxCustomTextLength)
	}
	return nil
}

// Normalize normalises the skill's name, and returns the reason that SaveCustomSkill would reject the skill.
func (s *CustomSkill) Normalize() (err error) {
	if s.Name, err = normalizeName("name", "a name for the skill", s.Name); err != nil {
		return err
	}
	if s.Year < 1 || s.Year > MaxYear {
		return apperror.Invalid("year", "Choose a year level from 1 to %d.", MaxYear)
	}
	return errors.Join(validateTextLength("about", s.Description), validateTextLength("home", s.HomeActivity), validateTextLength("codes", strings.Join(s.Codes, " ")))
}

// SaveCustomSkill adds a skill, or replaces the one with its ID.
func (tx *Tx) SaveCustomSkill(skill *CustomSkill) error {
	if err := skill.Normalize(); err != nil {
		return err
	}
	return tx.db.Save(skill).Error
}

// Normalize normalises the misconception's name, and returns the reason that SaveCustomMisconception would reject it.
func (m *CustomMisconception) Normalize() (err error) {
	if m.Name, err = normalizeName("name", "a name for the misconception", m.Name); err != nil {
		return err
	}
	return errors.Join(validateTextLength("may_think", m.ParentDescription), validateTextLength("nudge", m.DefaultFeedback),
		validateTextLength("reteach", strings.Join(m.ReteachSteps, " ")))
}

// SaveCustomMisconception adds a misconception, or replaces the one with its ID.
func (tx *Tx) SaveCustomMisconception(m *CustomMisconception) error {
	if err := m.Normalize(); err != nil {
		return err
	}
	return tx.db.Save(m).Error
}

// DeleteCustomMisconception removes a misconception.
func (tx *Tx) DeleteCustomMisconception(id int64) error {
	return requireAffectedRow(tx.db.Where("id = ?", id).Delete(&CustomMisconception{}))
}

// CreateCustomQuestions adds questions.
func (tx *Tx) CreateCustomQuestions(questions []CustomQuestion) error {
	return insertRows(tx, questions)
}

// UpdateCustomQuestion replaces a question. Its issued copies stay as they are.
func (tx *Tx) UpdateCustomQuestion(question CustomQuestion) error {
	return requireAffectedRow(tx.db.Model(&question).Select("question", "retired").Updates(question))
}
