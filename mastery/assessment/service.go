// Package assessment generates, schedules, marks and reports on pretests, posttests and adaptive diagnostics, and marks
// paper quizzes. Package mastery issues their questions.
package assessment

import (
	"foothold/mastery"
	"foothold/models"
)

// Service plans one school's assessments and loads their results. It never writes.
type Service struct {
	engine *mastery.Engine
	store  *models.Store
}

// NewService returns a Service for the school of engine.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, store: engine.Store()}
}
