package conversation

import (
	"cmp"
	"context"
	"strings"
	"time"

	"foothold/internal/apperror"
	"foothold/internal/llm"
	"foothold/mastery"
	"foothold/models"
)

// The storage limits stop a script from filling the disk. They are far above the limits of package llm, and above what
// a pupil can type. MaxStoredLength is in characters.
const (
	MaxStoredLength      = 10_000
	maxDailyMessageCount = 1000
)

// MessageInput is a message that a pupil has submitted.
type MessageInput struct {
	QuestionID int64
	// Position is the 1-based position that the pupil's page gave it. If the same Text is stored at or after Position,
	// the message is a repeat.
	Position int
	Text     string
}

// Result is the outcome of SendMessage.
type Result struct {
	// Screen is the latest screen of the question's study session.
	Screen mastery.PracticeScreen
	// ClosedReply is the reply if the conversation is closed, in which case the page has no thread to show it in.
	ClosedReply string
}

// SendMessage stores a message of pupilID and then its reply, even if the conversation is closed. It ignores a blank
// message. The message stays flagged unless the language model classifies it as ordinary talk about maths.
func (s *Service) SendMessage(ctx context.Context, pupilID int64, input MessageInput) (result Result, err error) {
	// Neither the message nor the reply is lost if the pupil's connection drops.
	detached := context.WithoutCancel(ctx)
	question, err := s.store.Read(detached).GetQuestion(pupilID, input.QuestionID)
	if err != nil {
		return result, err
	}
	if strings.TrimSpace(input.Text) != "" {
		if result.ClosedReply, err = s.storeAndReply(detached, question, input); err != nil {
			return result, err
		}
	}
	result.Screen, err = s.engine.ResumeSession(detached, pupilID, question.StudySessionID)
	return result, err
}

// storeAndReply stores input and its reply, unless input is a repeat. closedReply is "" if the conversation is open.
func (s *Service) storeAndReply(ctx context.Context, question models.Question, input MessageInput) (closedReply string, err error) {
	var stored storedMessage
	err = s.store.Write(ctx, func(tx *models.Tx) (err error) {
		stored, err = s.storeMessage(tx, question.PupilID, input)
		return err
	})
	if err != nil {
		return "", err
	}
	screen, err := s.engine.ResumeSession(ctx, question.PupilID, question.StudySessionID)
	if err != nil {
		return "", err
	}
	isOpen, err := s.isOpen(ctx, stored.pupil.ClassID, screen)
	if err != nil {
		return "", err
	}
	isOpen = isOpen && screen.QuestionID == question.ID

	message := stored.message
	if !stored.isRepeat {
		reply, err := s.buildReply(ctx, question, stored, isOpen)
		if err != nil {
			return "", err
		}
		message.Reply, message.Source, message.Reason, message.Flagged = reply.Text, string(reply.Source), string(reply.Reason), !reply.IsOrdinary
		if err := s.store.Write(ctx, func(tx *models.Tx) error { return tx.SaveChatReply(message) }); err != nil {
			return "", err
		}
	}
	if isOpen {
		return "", nil
	}
	return cmp.Or(message.Reply, llm.ClosedReply), nil
}

// storedMessage is a message with the state of its conversation when it arrived.
type storedMessage struct {
	pupil           models.Pupil
	message         models.ChatMessage
	earlierMessages []models.ChatMessage
	// dailyCount counts the pupil's earlier messages in the last 24 hours.
	dailyCount int
	isRepeat   bool
}

// storeMessage stores input as flagged, so that it reaches a teacher even if a later step fails. It locks the pupil's
// row, so that concurrent requests cannot exceed maxDailyMessageCount.
func (s *Service) storeMessage(tx *models.Tx, pupilID int64, input MessageInput) (stored storedMessage, err error) {
	if stored.pupil, err = tx.LockPupil(pupilID); err != nil {
		return stored, err
	}
	if stored.earlierMessages, err = tx.ListQuestionChat(input.QuestionID); err != nil {
		return stored, err
	}
	characters := []rune(strings.TrimSpace(input.Text))
	text := string(characters[:min(len(characters), MaxStoredLength)])
	for _, message := range stored.earlierMessages {
		if input.Position >= 1 && message.Position >= input.Position && message.Message == text {
			stored.message, stored.isRepeat = message, true
			return stored, nil
		}
	}
	if stored.dailyCount, err = tx.CountChatMessages(pupilID, s.engine.Now().Add(-24*time.Hour)); err != nil {
		return stored, err
	}
	if stored.dailyCount >= maxDailyMessageCount {
		return stored, &apperror.Error{Kind: apperror.ErrThrottled, Message: "That’s enough messages for today. Please talk to a grown-up."}
	}
	stored.message = models.ChatMessage{PupilID: pupilID, QuestionID: input.QuestionID, Position: len(stored.earlierMessages) + 1, Message: text, Flagged: true}
	err = tx.CreateChatMessage(&stored.message)
	return stored, err
}
