// Package conversation stores the messages between a pupil and the language-model tutor about a question. A message
// counts as a hint request; no reply of the language model affects marking or the estimates.
package conversation

import (
	"context"
	"log/slog"

	"foothold/internal/llm"
	"foothold/mastery"
	"foothold/mastery/tutor"
	"foothold/models"
)

// Service runs the conversations of one school.
type Service struct {
	engine *mastery.Engine
	store  *models.Store
	tutor  *llm.Tutor
	log    *slog.Logger
}

// NewService returns a Service for the school of engine. If tutor is nil, every conversation is closed: no page offers
// one, and a message from a page that was rendered earlier is still stored and flagged.
func NewService(engine *mastery.Engine, tutor *llm.Tutor, log *slog.Logger) *Service {
	return &Service{engine: engine, store: engine.Store(), tutor: tutor, log: log}
}

// Thread is the conversation about one question.
type Thread struct {
	QuestionID int64
	Messages   []models.ChatMessage
}

// LoadThread returns the conversation about the question of screen, or nil if it is closed. Without a tutor it runs
// no query.
func (s *Service) LoadThread(ctx context.Context, pupil models.Actor, screen mastery.PracticeScreen) (*Thread, error) {
	if isOpen, err := s.isOpen(ctx, pupil.ClassID, screen); err != nil || !isOpen {
		return nil, err
	}
	messages, err := s.store.Read(ctx).ListQuestionChat(screen.QuestionID)
	return &Thread{QuestionID: screen.QuestionID, Messages: messages}, err
}

// isOpen reports whether a pupil of classID may send the tutor messages about screen.
func (s *Service) isOpen(ctx context.Context, classID int64, screen mastery.PracticeScreen) (bool, error) {
	if s.tutor == nil || screen.Question == nil || screen.StudySession.Kind != models.StudySessionPractice ||
		screen.StudySession.IsOver() || screen.Stage == tutor.Closed || screen.Stage == tutor.LessonRequested {
		return false, nil
	}
	return s.store.Read(ctx).IsChatEnabled(classID)
}
