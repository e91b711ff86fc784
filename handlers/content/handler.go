// Package content handles the skill library and a school's custom content.
package content

import (
	"foothold/mastery"
	"foothold/mastery/mistakes"
	"foothold/mastery/training"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Training *training.Service
	Mistakes *mistakes.Service
	Engine   *mastery.Engine
}
