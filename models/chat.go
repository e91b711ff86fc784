package models

import (
	"cmp"
	"time"

	"gorm.io/gorm"

	"foothold/mastery/learner"
)

type chatClass struct {
	ClassID int64 `gorm:"column:class_id;primaryKey;autoIncrement:false"`
}

// ChatMessage is a pupil's message to the tutor about a question, with the reply.
type ChatMessage struct {
	ID         int64     `gorm:"column:id"`
	PupilID    int64     `gorm:"column:pupil_id"`
	QuestionID int64     `gorm:"column:question_id"`
	Position   int       `gorm:"column:position"` // in the question's conversation, from 1
	CreatedAt  time.Time `gorm:"column:created_at"`
	// Flagged is set until the language model has classified the message as on topic, or a teacher has followed it up.
	Flagged bool `gorm:"column:flagged"`
	// Source and Reason record what produced the reply, and why it was not the language model.
	Source  string `gorm:"column:source"`
	Reason  string `gorm:"column:reason"`
	Message string `gorm:"column:message"`
	Reply   string `gorm:"column:reply"`

	PupilName string `gorm:"column:pupil_name;->"`
	// Question is the text of the question, which AfterFind derives from Task and Details.
	Question string       `gorm:"column:legacy_text;->"`
	Task     learner.Task `gorm:"column:task;serializer:task_json;->"`
	Details  []byte       `gorm:"column:details;->"`
}

// AfterFind is GORM's hook for each scanned row.
func (m *ChatMessage) AfterFind(*gorm.DB) error {
	// The task has the key, which no reader of a conversation needs.
	m.Question, m.Task, m.Details = cmp.Or(m.Question, expandTask(m.Task, m.Details).Task.Text()), learner.Task{}, nil
	return nil
}

// IsChatEnabled reports whether a class's teacher has turned conversations on.
func (tx *Tx) IsChatEnabled(classID int64) (bool, error) {
	rows, err := listRows[chatClass](tx.db.Where("class_id = ?", classID))
	return len(rows) > 0, err
}

// SetChatEnabled enables or disables a class's conversations.
func (tx *Tx) SetChatEnabled(classID int64, isEnabled bool) error {
	if isEnabled {
		return insertMissingRows(tx, chatClass{classID})
	}
	return tx.db.Delete(&chatClass{classID}).Error
}

// CreateChatMessage inserts message and sets its ID.
func (tx *Tx) CreateChatMessage(message *ChatMessage) error { return tx.db.Create(message).Error }

// SaveChatReply saves a message's reply and its flag.
func (tx *Tx) SaveChatReply(message ChatMessage) error {
	return tx.db.Model(&ChatMessage{ID: message.ID}).Select("flagged", "source", "reason", "reply").Updates(message).Error
}

// ListQuestionChat returns the messages about one question, in order.
func (tx *Tx) ListQuestionChat(questionID int64) ([]ChatMessage, error) {
	return listRows[ChatMessage](tx.db.Where("question_id = ?", questionID).Order("position"))
}

// CountChatMessages counts a pupil's messages created at or after since.
func (tx *Tx) CountChatMessages(pupilID int64, since time.Time) (int, error) {
	return countRows(tx.db.Model(&ChatMessage{}).Where("pupil_id = ? AND created_at >= ?", pupilID, since.UTC()))
}

// selectChat is the one access rule for conversations: a pupil's teachers may read them, and being a guardian grants no
// access.
func (tx *Tx) selectChat(actor Actor) *gorm.DB {
	return tx.selectPupils(actor, IsTeacher).
		Joins("JOIN chat_messages ON chat_messages.pupil_id = pupils.id").
		Joins("JOIN questions ON questions.id = chat_messages.question_id").
		Select("chat_messages.*, " + pupilNameSQL + " AS pupil_name, task, details, legacy_text")
}

// ListClassChat lists up to limit of a class's messages with an ID below beforeID, newest first. A beforeID of 0 starts
// at the newest.
func (tx *Tx) ListClassChat(actor Actor, classID, beforeID int64, limit int) ([]ChatMessage, error) {
	query := tx.selectChat(actor).Where("pupils.class_id = ?", classID)
	return listRows[ChatMessage](filterBeforeID(query, "chat_messages.id", beforeID).Order("chat_messages.id DESC").Limit(limit))
}

// ListPupilChat lists all of a pupil's messages, oldest first, if actor teaches the pupil.
func (tx *Tx) ListPupilChat(actor Actor, pupilID int64) ([]ChatMessage, error) {
	return listRows[ChatMessage](tx.selectChat(actor).Where("pupils.id = ?", pupilID).Order("chat_messages.id"))
}

// DistressSource is the Source of a message that suggests distress.
const DistressSource = "distress"

const isDistressSQL = "chat_messages.source = '" + DistressSource + "'"

// selectFlaggedChat selects the messages that actor must follow up. For a leader, those are only from the classes that they teach.
func (tx *Tx) selectFlaggedChat(actor Actor) *gorm.DB {
	actor.IsLeader = false
	return tx.selectChat(actor).Where("chat_messages.id IN (?)", tx.db.Model(&ChatMessage{}).Where("flagged").Select("id"))
}

// ListFlaggedChat lists up to limit of the flagged messages that actor may read: those that suggest distress, then the
// others, each oldest first.
func (tx *Tx) ListFlaggedChat(actor Actor, limit int) ([]ChatMessage, error) {
	return listRows[ChatMessage](tx.selectFlaggedChat(actor).Order(isDistressSQL + " DESC, chat_messages.id").Limit(limit))
}

// FlagCounts counts flagged messages, and those among them that suggest distress.
type FlagCounts struct {
	Total    int `gorm:"column:total"`
	Distress int `gorm:"column:distress"`
}

// CountFlaggedChat counts the flagged messages that actor may read.
func (tx *Tx) CountFlaggedChat(actor Actor) (counts FlagCounts, err error) {
	err = tx.selectFlaggedChat(actor).Select("count(*) AS total, count(*) FILTER (WHERE " + isDistressSQL + ") AS distress").Scan(&counts).Error
	return counts, err
}

// ClearChatFlags records that a pupil's messages with the given ids have been followed up.
func (tx *Tx) ClearChatFlags(pupilID int64, ids []int64) error {
	return requireAffectedRow(tx.db.Model(&ChatMessage{}).Where("id IN ? AND pupil_id = ?", ids, pupilID).Update("flagged", false))
}
