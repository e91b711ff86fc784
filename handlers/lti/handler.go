// Package lti handles LTI launches, a class's connected courses, and the admin's platforms.
package lti

import (
	"foothold/internal/lms"
	"foothold/internal/secret"
	"foothold/mastery"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	LMS       *lms.Service
	Engine    *mastery.Engine
	Passwords *secret.PasswordHasher
}
