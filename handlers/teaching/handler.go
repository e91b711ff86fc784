// Package teaching handles a class's dashboards, assignments, worksheets, reports and conversations.
package teaching

import (
	"foothold/mastery"
	"foothold/mastery/progress"
	"foothold/mastery/reteach"
)

// Handler holds the services that this package's routes call.
type Handler struct {
	Progress *progress.Service
	Reteach  *reteach.Service
	Engine   *mastery.Engine
	HasChat  bool // set if a language model is configured
}
