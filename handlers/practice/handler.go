// Package practice handles a pupil's study sessions, and a teacher's preview of a skill.
package practice

import (
	"foothold/internal/conversation"
	"foothold/mastery"
	"foothold/mastery/assessment"
	"foothold/mastery/progress"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Progress      *progress.Service
	Assessments   *assessment.Service
	Engine        *mastery.Engine
	Conversations *conversation.Service
}
